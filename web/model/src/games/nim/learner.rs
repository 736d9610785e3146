//! The machine with its history, as the link holds them.

use plyground_engine::nim::{Machine, Nim, Opponent, Theory};
use plyground_engine::{Error, Fault, Link, Outcome, Place, Record, Rules};

use super::history::History;
use super::view::{MachineView, Memory, RULE_KEYS, Starter};

/// The machine plays Blue.
pub const SEAT: usize = 1;

#[derive(Clone, PartialEq)]
pub struct Learner {
    pub machine: Machine,
    pub history: History,
    /// The start of each of its games.
    pub start: Record<Nim>,
    /// Whether its side can win against perfect play.
    pub can_win: bool,
    /// Why the link's cups were set aside.
    pub damage: Option<Error>,
}

impl Learner {
    /// Cups that were filled under other rules stay in the link, for when those come back.
    pub fn read(game: &Record<Nim>, view: &MachineView) -> Result<Self, Error> {
        let first_wins = Theory::new(game.rules()).is_won(&game.rules().start());
        let starts = view.starter.map_or(first_wins, |who| who == Starter::Machine);
        let mut link = Link::new(Nim::NAME);
        game.rules().write(&mut link);
        link.set("first", if starts { 1 + SEAT } else { 2 - SEAT });
        link.set("seats", "human,human");
        link.set("seed", game.seed());
        let start = Record::<Nim>::read(&link)?;
        let (machine, history) = (Machine::new(start.rules())?, History::default());
        let mut learner =
            Self { machine, history, start, can_win: starts == first_wins, damage: None };
        if view.memory.rules == learner.rules_name() {
            learner.damage = learner.recall(&view.memory).err();
        }
        Ok(learner)
    }

    fn recall(&mut self, Memory { cups, wins, .. }: &Memory) -> Result<(), Error> {
        let blame = |key, value: &str, fault| Error {
            place: Place::Key { key, value: value.to_owned() },
            fault,
        };
        let machine =
            Machine::read(self.start.rules(), cups).map_err(|it| blame("cups", cups, it))?;
        let unlike =
            || blame("wins", wins, Fault::NotLike { found: wins.to_owned(), example: "12:1,3,2" });
        self.history = History::read(wins).ok_or_else(unlike)?;
        self.machine = machine;
        Ok(())
    }

    /// The rules that the link's cups are for, if they are not these.
    pub fn other_game(&self, memory: &Memory) -> Option<Link> {
        memory.game().filter(|_| memory.rules != self.rules_name())
    }

    fn rules_name(&self) -> String {
        let link = self.start.link();
        RULE_KEYS.map(|key| link.get(key).unwrap_or_default()).join(":")
    }

    pub fn memory(&self) -> Memory {
        let (cups, wins) = (self.machine.to_string(), self.history.to_string());
        Memory { rules: self.rules_name(), cups, wins }
    }

    pub fn starts(&self) -> bool {
        self.start.turn() == SEAT
    }

    /// The seed of its next game.
    pub fn seed(&self) -> u32 {
        self.start.seed().wrapping_add(self.history.games)
    }

    pub fn train(&mut self, opponent: Opponent, games: u32) {
        for _ in 0..games.min(History::MOST_GAMES - self.history.games) {
            let seed = self.seed();
            self.history.add(self.machine.train(SEAT, opponent, seed));
        }
    }

    /// Learns from a game, if it is over.
    pub fn learn(&mut self, game: &Record<Nim>) {
        if self.history.games < History::MOST_GAMES
            && self.machine.learn(game.moves(), SEAT).is_ok()
        {
            self.history.add(game.outcome() == Some(Outcome::Win(SEAT)));
        }
    }
}
