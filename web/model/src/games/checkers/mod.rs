//! Playing Chinese Checkers.

mod view;

use std::fmt;

use plyground_engine::checkers::{Checkers, Hole, HoleSet, Move};
use plyground_engine::{Link, Record, Rules};
use plyground_words::Lang;

use crate::draft::Draft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::playable::{
    Contested, GameInfo, Opposition, Playable, Programmable, Shareable, rules_of,
};
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

pub use view::CheckersView;

/// The hole of the marble that is picked up.
#[derive(Clone, Copy, Default)]
pub struct Picked(pub Option<Hole>);

impl Draft for Picked {
    fn read(stored: &str) -> Self {
        Self(Hole::parse(stored).ok())
    }
}

impl fmt::Display for Picked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|hole| hole.fmt(out))
    }
}

impl Playable for Checkers {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[
            Tab::Play,
            Tab::Review,
            Tab::Edit,
            Tab::Analyse,
            Tab::Search,
            Tab::Compare,
            Tab::Code,
        ],
        parts: &[Part::Arena],
        growths: &[Growth::Depth],
        searches: None,
        help: None,
        has_a_clock: true,
        measure: Measure::Moves,
        own_view: OwnView::new::<CheckersView>,
    };
    type Draft = Picked;

    /// Targets are named for their holes.
    fn react(record: &Record<Self>, picked: Picked, input: &Input, _: Lang) -> Option<Intent> {
        let name = match input {
            Input::Lift(name) => return Some(Intent::draft(Picked(Hole::parse(name).ok()))),
            // A marble that is put back where it was stays picked up, as after a tap.
            Input::Drop { from, onto, .. } => onto.as_ref().filter(|&onto| onto != from)?,
            Input::Press { name, .. } => name,
            Input::Key(key) if key == "Escape" => "",
            _ => return None,
        };
        let is_own = |hole| record.position().army(record.turn()).contains(hole);
        Some(match Hole::parse(name) {
            _ if name.is_empty() => Intent::draft(Picked(None)),
            Ok(hole) if picked.0 == Some(hole) => Intent::draft(Picked(None)),
            Ok(hole) if is_own(hole) => Intent::draft(Picked(Some(hole))),
            Ok(hole) => Intent::play(format!("{picked}-{hole}")),
            Err(_) => Intent::play(name),
        })
    }

    /// Only the game that was begun under the first release's rule goes on under it.
    fn prepare_rematch(_record: &Record<Self>, link: &mut Link) {
        link.remove("majority");
    }
}

impl Shareable for Checkers {
    fn artefacts(record: &Record<Self>, _view: &View) -> Vec<Artefact> {
        Vec::from_iter(is_set_up(record).then(|| Artefact::new(Kind::Position, &rules_of(record))))
    }
}

impl Programmable for Checkers {}

impl Contested for Checkers {
    fn opposition(_record: &Record<Self>) -> Opposition {
        Opposition::Seated
    }

    fn is_full_size(record: &Record<Self>) -> bool {
        !is_set_up(record)
    }

    /// The seat has just made a chain of jumps.
    fn is_understood(record: &Record<Self>, seat: usize) -> bool {
        let (game, Some((before, Move::Piece { from, to }))) = (record.rules(), record.last_move())
        else {
            return false;
        };
        game.turn(before) == seat && game.route(before, from, to).len() > 2
    }
}

fn is_set_up(record: &Record<Checkers>) -> bool {
    let (game, start) = (record.rules(), &record.positions()[0]);
    (0..game.players()).any(|seat| start.army(seat) != game.home(seat).holes())
}

pub fn armies(record: &Record<Checkers>) -> Vec<HoleSet> {
    (0..record.rules().players()).map(|seat| record.position().army(seat)).collect()
}

/// The same rules and seats, starting from these armies with this seat to move.
pub fn set_up(record: &Record<Checkers>, armies: &[HoleSet], first: usize) -> Link {
    let holes = |army: &HoleSet| army.map(|hole| hole.to_string()).collect::<Vec<_>>().join(",");
    let mut link = record.link();
    ["moves", "at"].into_iter().for_each(|key| link.remove(key));
    link.set("start", armies.iter().map(holes).collect::<Vec<_>>().join(";"));
    link.set("first", first + 1);
    Checkers::prepare_rematch(record, &mut link);
    link
}
