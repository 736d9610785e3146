//! A position's evaluation, term by term.

use plyground_engine::checkers::{Checkers, Term};
use plyground_engine::search::Options;
use plyground_engine::{Record, Strategy};
use plyground_model::AnyRecord;
use plyground_play::Presented;
use plyground_ui::figures::{self, Figure, Sheet};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::subject::Subject;

pub fn card(search: Strategy, root: &Subject, node: &Subject, lang: Lang) -> Option<Html> {
    let typed = <dyn AnyRecord>::as_game::<Checkers>;
    let (root, node) = (typed(&**root)?, typed(&**node)?);
    let game = root.rules();
    let note = match (search, game.players()) {
        (Strategy::Greedy, _) => say!(lang, "The value is the rows that the move gains."),
        (_, 2) => say!(lang, "An estimate is Blue’s sum less Red’s."),
        _ => say!(lang, "A lead is the mean of the others’ sums, less one’s own."),
    };
    let centre = game
        .terms(search, root.position(), root.position(), 0)
        .into_iter()
        .find(|&(term, _)| term == Term::Centre);
    let taste = centre.filter(|_| search == Strategy::RearThree).map(|(_, cost)| {
        match cost.to_string().starts_with('-') {
            true => say!(lang, " The centre is crowded, so it prefers the sides."),
            false => say!(lang, " The centre has room, so it prefers the centre."),
        }
    });
    let table = |search, caption| figures::table(&sheet(search, root, node, lang), caption);
    let tuned = (game.players() == 2)
        .then(|| table(Strategy::Best, say!(lang, "As “best” sees it, in moves")));
    let own = Options::of(search).is_none().then_some("own");
    let place = classes!("comes-last", "not-in-lesson", "not-projected");
    Some(html! {
        <section class={classes!("card", "results", "terms", own, place)}>
            {table(search, say!(lang, "Still to do here, in rows"))}
            <p class="note">{note}{taste}</p>
            {tuned}
        </section>
    })
}

fn sheet(search: Strategy, root: &Record<Checkers>, node: &Record<Checkers>, lang: Lang) -> Sheet {
    let terms =
        |seat| root.rules().terms(search, root.position(), node.position(), seat).into_iter();
    let headings = terms(0).map(|(term, _)| match term {
        Term::Rows => say!(lang, "Rows left"),
        Term::Stragglers => say!(lang, "Stragglers"),
        Term::Centre => say!(lang, "Centre"),
        Term::Holes => say!(lang, "Holes"),
        Term::Formation => say!(lang, "Formation"),
    });
    let rows = (0..root.rules().players()).map(|seat| {
        let costs = terms(seat).map(|(_, cost)| lang.decimal(&cost.to_string()));
        [root.side_name(seat, lang)].into_iter().chain(costs).map(Figure::Words).collect()
    });
    let heading = [say!(lang, "Player")].into_iter().chain(headings).map(Figure::Words).collect();
    [heading].into_iter().chain(rows).collect()
}
