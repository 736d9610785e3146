//! Playing Letters.

mod entered;

use plyground_engine::letters::Letters;
use plyground_engine::{Link, Record, Rules};
use plyground_words::{Lang, say};

use crate::draft::NoDraft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::playable::{
    Contested, GameInfo, Opposition, Playable, Programmable, Shareable, rules_of,
};
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

pub use entered::Entered;

impl Playable for Letters {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[
            Tab::Play,
            Tab::Review,
            Tab::Edit,
            Tab::Search,
            Tab::Compare,
            Tab::Graph,
            Tab::Practise,
            Tab::Code,
        ],
        parts: &[Part::Arena],
        growths: &[Growth::Size, Growth::Depth],
        searches: None,
        help: Some(|lang| say!(lang, "Show the secret")),
        has_a_clock: false,
        measure: Measure::Points,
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
}

impl Shareable for Letters {
    fn artefacts(record: &Record<Self>, _view: &View) -> Vec<Artefact> {
        let words = record.rules().words().iter().map(|word| word.text());
        let list = || Artefact::new(Kind::Words, &rules_of(record)).made_of_words(words);
        Vec::from_iter((!record.rules().is_dealt()).then(list))
    }
}

impl Programmable for Letters {}

impl Contested for Letters {
    fn opposition(_record: &Record<Self>) -> Opposition {
        Opposition::Seated
    }

    fn count(record: &Record<Self>, _seat: usize) -> u32 {
        let [first, second] = [0, 1].map(|seat| record.rules().score(record.position(), seat));
        first.abs_diff(second)
    }

    fn is_full_size(record: &Record<Self>) -> bool {
        record.rules().is_dealt() && record.rules().pile().len() >= 8
    }

    fn is_understood(record: &Record<Self>, seat: usize) -> bool {
        record.outcome().is_some() && record.rules().score(record.position(), seat) > 0
    }
}
