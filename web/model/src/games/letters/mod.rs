//! Playing Letters.

mod entered;

use plyground_engine::letters::Letters;
use plyground_engine::{Link, Record, Rules};
use plyground_words::{Lang, say};

use crate::draft::NoDraft;
use crate::input::{Input, Intent};
use crate::playable::{GameInfo, Playable, rules_of};
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::kind::Kind;
use crate::work::piece::Piece;

pub use entered::Entered;

impl Playable for Letters {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[Tab::Play, Tab::Review, Tab::Edit, Tab::Search, Tab::Compare],
        parts: &[Part::Arena],
        growths: &[Growth::Size, Growth::Depth],
        searches: None,
        help: Some(|lang| say!(lang, "Show the secret")),
        own_view: OwnView::new::<()>,
    };
    type Draft = NoDraft;

    /// A tile is named for its letter, which is also the key that takes it.
    fn react(record: &Record<Self>, _: NoDraft, input: &Input, _: Lang) -> Option<Intent> {
        let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
        record.rules().parse_move(name).ok().map(Intent::play)
    }

    /// A dealt game is dealt afresh; someone's own puzzle is played again.
    fn prepare_rematch(record: &Record<Self>, link: &mut Link) {
        if record.rules().is_dealt() {
            link.remove("pile");
            link.remove("words");
            if link.get("lang").is_some() {
                link.remove("deck");
            }
        }
    }

    fn pieces(record: &Record<Self>, _view: &View) -> Vec<Piece> {
        let words = record.rules().words().iter().map(|word| word.text());
        let list = || Piece::new(Kind::Words, &rules_of(record)).made_of_words(words);
        Vec::from_iter((!record.rules().is_dealt()).then(list))
    }
}
