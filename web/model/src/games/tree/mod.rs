//! Playing on a tree.

mod answers;
mod check;
mod outline;
mod view;

use plyground_engine::search::Evaluation;
use plyground_engine::tree::Tree;
use plyground_engine::{Link, Record, Rules, Strategy};
use plyground_jobs::{MoveOrder, Watch, is_left_to_chance};
use plyground_words::Lang;

use crate::draft::NoDraft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::playable::{Contested, GameInfo, Playable, Programmable, Shareable, rules_of};
use crate::record::AnyRecord;
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

pub use answers::{Answers, Blank, address, plain};
pub use check::{Mistake, Why, first_mistake, judge, number_in, sign_fits};
pub use outline::{Node, Outline};
pub use view::{EXERCISES, TreeView};

/// In nodes.
pub const LARGEST_EXERCISE: usize = 200;

/// The rules of the trees that the page offers.
pub const TEXTBOOK: [&str; 6] = [
    "nodes=[[3,12,8],[2,4,6],[14,5,2]]",
    "nodes=[[5,6],[3,9]]",
    "nodes=[[5,6],[5,9]]",
    "nodes=[6,[[[4,9],[7,8]],10]]",
    "nodes=[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
    "nodes=[[4,6],[0,30]]&layers=max,chance&probabilities=,,1/2,1/2,,4/5,1/5",
];

/// The search that the Practise tab asks for. A tree with chance nodes leaves no choice.
pub fn exercise(record: &dyn AnyRecord, view: &View) -> Watch {
    let has_chance = record.as_game::<Tree>().is_some_and(|it| it.rules().is_stochastic());
    let chosen = view.own.get::<TreeView>().exercise.unwrap_or(Strategy::AlphaBeta);
    let order = if view.search.is_reversed() { MoveOrder::Reversed } else { MoveOrder::Listed };
    let watch =
        Watch::new(record.start().link(), if has_chance { Strategy::Expectimax } else { chosen });
    Watch { order, conventions: view.search.conventions(), ..watch }
}

impl Playable for Tree {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[Tab::Play, Tab::Edit, Tab::Search, Tab::Compare, Tab::Practise, Tab::Code],
        parts: &[Part::Arena],
        growths: &[Growth::Depth],
        searches: None,
        help: None,
        has_a_clock: false,
        measure: Measure::Moves,
        own_view: OwnView::new::<TreeView>,
    };
    type Draft = NoDraft;

    /// A child is named for its place, which is also the key that picks it.
    fn react(record: &Record<Self>, _: NoDraft, input: &Input, _: Lang) -> Option<Intent> {
        Intent::play_as_named(record, input)
    }
}

impl Shareable for Tree {
    fn artefacts(record: &Record<Self>, view: &View) -> Vec<Artefact> {
        let (tree, TreeView { answers, .. }) = (rules_of(record), view.own.get());
        let is_this = |rules| {
            let preset = Link::parse(&format!("tree?{rules}")).unwrap_or_default();
            ["nodes", "names", "layers", "probabilities"]
                .iter()
                .all(|key| preset.get(key) == tree.get(key))
        };
        let is_handmade = !TEXTBOOK.iter().any(is_this);
        let attempt = (answers != Answers::default()).then(|| {
            let link = view.working_on(Tab::Practise, tree.clone());
            Artefact::new(Kind::Attempt, &link).on(&tree).made_of(answers.filled(), 1)
        });
        is_handmade.then(|| Artefact::new(Kind::Tree, &tree)).into_iter().chain(attempt).collect()
    }

    /// Whoever is shown a tree or its search can search it by hand.
    fn activity(record: &Record<Self>, tab: Tab) -> Tab {
        let is_small = || Outline::of(&record.link()).items.len() <= LARGEST_EXERCISE;
        if tab == Tab::Practise || tab != Tab::Play && is_small() {
            Tab::Practise
        } else {
            Tab::Play
        }
    }
}

impl Programmable for Tree {
    fn is_left_to_chance(record: &Record<Self>) -> bool {
        is_left_to_chance(record)
    }
}

impl Contested for Tree {}
