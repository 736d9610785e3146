//! What a game adds to its rules, so that a person can play it on the page.

use plyground_engine::{Link, Record, Rules, Seat, Strategy};
use plyground_words::Lang;

use crate::draft::Draft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::notation::Printed;
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;

/// What a link to a game may ask for.
pub struct GameInfo {
    pub name: &'static str,
    pub tabs: &'static [Tab],
    pub parts: &'static [Part],
    /// The first is the usual one.
    pub growths: &'static [Growth],
    /// The searches that can be watched, where they are not the first seat's strategies.
    pub searches: Option<&'static [Strategy]>,
    /// If it has help to give while it is played, the name of its button.
    pub help: Option<fn(Lang) -> String>,
    /// Whether `best` thinks against the clock, and so may play otherwise on another machine.
    pub has_a_clock: bool,
    /// What its results are counted in.
    pub measure: Measure,
    /// Makes the part of the view that is its own.
    pub own_view: fn() -> OwnView,
}

impl GameInfo {
    /// Then its Practise tab is an exercise on that graph.
    pub fn has_a_graph(&self) -> bool {
        self.tabs.contains(&Tab::Graph)
    }

    /// The tab that stands for this one in the row of tabs. Search leads to the graph.
    pub fn listed_as(&self, tab: Tab) -> Tab {
        if self.has_a_graph() && matches!(tab, Tab::Graph | Tab::Practise) {
            Tab::Search
        } else {
            tab
        }
    }

    pub fn listed_tabs(&self) -> impl Iterator<Item = Tab> {
        self.tabs.iter().copied().filter(|&tab| self.listed_as(tab) == tab)
    }
}

pub trait Playable: Shareable + Contested + Programmable {
    const INFO: &'static GameInfo;
    type Draft: Draft + Clone + Default;

    /// What a press or a key means. A key may stand for a word of the reader's language.
    fn react(
        record: &Record<Self>,
        draft: Self::Draft,
        input: &Input,
        lang: Lang,
    ) -> Option<Intent>;

    /// Removes from the link of the next game whatever should not be the same again.
    fn prepare_rematch(_record: &Record<Self>, _link: &mut Link) {}

    /// Notes in its view that a move was made in this tab.
    fn note_a_move(_tab: Tab, _view: &mut OwnView) {}

    /// Adds a game's result to what its view counts from game to game, as the next one starts.
    fn carry_over(_record: &Record<Self>, _view: &mut OwnView) {}

    fn duty(_record: &Record<Self>, _seat: usize) -> Duty {
        Duty::Moves
    }
}

/// What a game gives to My work and to Share.
pub trait Shareable: Rules {
    /// The work that it holds besides the game's moves, such as a word list or a trained machine.
    fn artefacts(_record: &Record<Self>, _view: &View) -> Vec<Artefact> {
        Vec::new()
    }

    /// The tab in which someone else can do for themselves what this one shows.
    fn activity(_record: &Record<Self>, tab: Tab) -> Tab {
        if tab.is_an_activity() { tab } else { Tab::Play }
    }

    /// The game that they start from.
    fn afresh(record: &Record<Self>, _activity: Tab) -> Link {
        let is_watched = !record.seats().contains(&Seat::Human);
        start_of(record, is_watched.then_some(0))
    }

    /// Whether sending the screen as it is would spoil the game.
    fn has_a_secret(_record: &Record<Self>) -> bool {
        false
    }
}

/// What a game gives to stars, challenges and results. By default it has none of them.
pub trait Contested: Rules {
    fn opposition(_record: &Record<Self>) -> Opposition {
        Opposition::None
    }

    /// A seat's [`Feat::count`](crate::Feat::count).
    fn count(record: &Record<Self>, seat: usize) -> u32 {
        let before_each = &record.positions()[..record.cursor()];
        before_each.iter().filter(|position| record.rules().turn(position) == seat).count() as u32
    }

    /// Whether it is large enough for a win to deserve a star.
    fn is_full_size(_record: &Record<Self>) -> bool {
        false
    }

    /// Whether a seat's play shows that the game needs its prompts no longer.
    fn is_understood(_record: &Record<Self>, _seat: usize) -> bool {
        false
    }
}

/// What a game tells whoever seats a pupil's program.
pub trait Programmable: Rules {
    /// The game so far, with nothing from which a secret follows.
    fn seen_by_a_program(record: &Record<Self>) -> Link {
        plyground_jobs::open_link(record)
    }

    /// Whether the next move is drawn by lot, whoever has the seat.
    fn is_left_to_chance(_record: &Record<Self>) -> bool {
        false
    }
}

/// What a person who plays alone is up against.
#[derive(Clone, PartialEq)]
pub enum Opposition {
    /// The computers in the other seats.
    Seated,
    /// A computer that plays this game afterwards, from the person's own seat.
    Rival(Link),
    None,
}

/// The link of the same game with no moves, and perhaps with a person in another seat.
pub fn start_of<R: Rules>(record: &Record<R>, person: Option<usize>) -> Link {
    let mut link = record.link();
    ["moves", "at"].into_iter().for_each(|key| link.remove(key));
    if let Some(seat) = person.filter(|&seat| record.seats()[seat] != Seat::Human) {
        let mut seats = record.seats().to_vec();
        seats[seat] = Seat::Human;
        link.set("seats", seats.print());
    }
    link
}

/// The link of the rules alone, which stays the same from one game to the next.
pub fn rules_of<R: Rules>(record: &Record<R>) -> Link {
    let mut link = Link::new(R::NAME);
    record.rules().write(&mut link);
    link
}

/// What a seat does in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Moves,
    /// It never has to move.
    Watches,
    /// It tells the page what the page cannot see. What it has said is checked as a whole, and can
    /// be corrected at any time.
    Reports,
}
