//! Chinese Checkers in the Search and Compare tabs.

use plyground_engine::checkers::{Checkers, Move};
use plyground_engine::search::Evaluation;
use plyground_engine::{Decimal, Link, Rules, Strategy};
use plyground_jobs::review::WON;
use plyground_model::AnyRecord;
use plyground_model::games::checkers::{armies, set_up};
use plyground_play::Preset;
use plyground_words::{Lang, say};

use crate::search_info::{Miniature, SearchInfo};

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    plies: Checkers::DEFAULT_DEPTH,
    miniature: Some(Miniature::Square),
    assessment: |value, lang| match Decimal::parse(value).map(f64::from) {
        Ok(lead) if lead >= WON => say!(lang, "a win"),
        Ok(lead) if lead <= -WON => say!(lang, "a loss"),
        _ => (SearchInfo::USUAL.assessment)(value, lang),
    },
    meaning,
    sketch,
    example: Some(|lang| Preset::new(say!(lang, "Try one marble each"), "start=j5;h5&depth=2")),
    ..SearchInfo::USUAL
};

fn meaning(search: Strategy, lang: Lang) -> String {
    match search {
        Strategy::Greedy => say!(
            lang,
            "A value is the rows that a move gains. Of equal moves, the rearmost marble’s comes first."
        ),
        Strategy::RearThree => say!(
            lang,
            "Each side tries three advances of each of its three rearmost marbles, which are \
             ringed. A value is Red’s lead in rows."
        ),
        Strategy::LongRun => say!(
            lang,
            "Each side tries one advance of each ringed marble, until one enters its goal. A \
             value is Red’s lead in rows."
        ),
        Strategy::Maxn => say!(
            lang,
            "Each player tries its six best moves, for itself. A node has a score for each: its \
             lead on the others, in rows."
        ),
        Strategy::Paranoid => say!(
            lang,
            "The mover (MAX) takes all the others for one enemy (MIN). Each tries six moves. A \
             value is MAX’s lead, in rows."
        ),
        Strategy::BestReply => say!(
            lang,
            "Between MAX’s moves only one rival (MIN) plays, with one of the six best replies of \
             them all. A value is MAX’s lead, in rows."
        ),
        _ => say!(
            lang,
            "A value is how many rows Red (MAX) is ahead of Blue (MIN). Near 2,000, it is a win."
        ),
    }
}

fn sketch(record: &dyn AnyRecord, path: &[&str]) -> Option<Link> {
    let record = record.as_game::<Checkers>()?;
    let (mut armies, mut last) = (armies(record), None);
    for played in path {
        if let Move::Piece { from, to } = record.rules().parse_move(played).ok()? {
            last = armies.iter().position(|army| army.contains(from));
            armies[last?] = armies[last?].moved(from, to);
        }
    }
    // After a reply by any of the others, the turn is back with the seat that searches.
    let is_reply = last != Some(record.turn());
    Some(set_up(record, &armies, (record.turn() + usize::from(!is_reply)) % armies.len()))
}
