//! The keys of Mastermind's own tabs. docs/links.md gives their meaning.

use plyground_engine::Strategy;
use plyground_engine::mastermind::puzzle::Difficulty;
use plyground_engine::mastermind::{Answer, Code, Mastermind, Row, Shape};

use crate::key::{Key, Visitor};
use crate::notation::{Named, Printed, list, moves, named, number, one_of, printed_as_displayed};
use crate::view::{Allowed, Keys, Tab};

/// As many series as a chart can tell apart.
pub const MOST_SIDE_BY_SIDE: usize = 5;
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MastermindView {
    /// The colours that the player has crossed out.
    pub crossed: Colours,
    pub search: BreakerView,
    pub statistics: StatisticsView,
    pub puzzle: PuzzleView,
}

/// What the Search tab shows of a breaker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BreakerView {
    pub strategy: Option<Strategy>,
    /// How many of the game's rows have been played.
    pub after: Option<u32>,
    /// The step of the elimination, from 1.
    pub elimination_step: Option<u32>,
    /// The answers that are open in the strategy's tree.
    pub branch: Vec<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatisticsView {
    pub strategies: Vec<Strategy>,
    pub topic: Option<Topic>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleView {
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u32>,
    /// Its rows, written as moves. They beat the seed.
    pub clues: Vec<String>,
    /// What stands for each colour, if the puzzle came from a sheet of clues.
    pub symbols: Vec<String>,
    pub attempt: Colours,
    /// For each place, the colours crossed out, as bits.
    pub notes: Vec<u16>,
    /// The step of the solution, from 1, if that is showing.
    pub solution_step: Option<u32>,
}

const LONGEST_SYMBOL: usize = 12;

/// Written as their digits: `25`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Colours(pub Vec<u8>);

named! {
    /// What the Statistics tab can show.
    pub enum Topic {
        Guesses = "guesses",
        Turns = "turns",
        Answers = "answers",
        Secrets = "secrets",
        Variety = "variety",
        Colours = "colours",
        Pegs = "pegs",
        Samples = "samples",
    }
}

impl Keys for MastermindView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        visitor.visit(Key::of_the_game("marks").recording(Tab::Play), &mut self.crossed, |it| {
            Ok(Colours::read(it))
        });
        self.search.each_key(visitor, allowed);
        self.statistics.each_key(visitor, allowed);
        self.puzzle.each_key(visitor, allowed);
    }
}

impl Keys for BreakerView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        visitor.visit(Key::lasting("strategy"), &mut self.strategy, |text| {
            Strategy::parse(text, &allowed.strategies)
        });
        visitor.visit(Key::of_the_position("after"), &mut self.after, |text| {
            number(text, 0..=Mastermind::MOST_ROWS)
        });
        visitor.visit(Key::of_the_position("sieve"), &mut self.elimination_step, |text| {
            number(text, 1..=100)
        });
        visitor.visit(Key::of_the_position("branch"), &mut self.branch, |text| {
            Ok(Vec::from_iter(text.split(',').map_while(|answer| Answer::parse(answer).ok())))
        });
    }
}

impl Keys for StatisticsView {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        visitor.visit(Key::lasting("strategies"), &mut self.strategies, |text| {
            list(text, MOST_SIDE_BY_SIDE, |name| Strategy::parse(name, &allowed.strategies))
        });
        visitor.visit(Key::lasting("figure"), &mut self.topic, |text| one_of(text, Topic::ALL));
    }
}

impl Keys for PuzzleView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        visitor.visit(Key::lasting("level").setting_up(Tab::Puzzles), &mut self.difficulty, |it| {
            one_of(it, &DIFFICULTIES)
        });
        visitor.visit(Key::of_the_game("puzzle").setting_up(Tab::Puzzles), &mut self.seed, |it| {
            number(it, 0..=u32::MAX)
        });
        visitor.visit(
            Key::of_the_game("clues").setting_up(Tab::Puzzles),
            &mut self.clues,
            |text| Ok(moves(text)),
        );
        let symbols = Key::of_the_game("symbols").setting_up(Tab::Puzzles).keeping_case();
        visitor.visit(symbols, &mut self.symbols, |text| {
            list(text, Code::MOST_COLOURS, |it| {
                Ok(it.chars().take(LONGEST_SYMBOL).collect::<String>())
            })
        });
        visitor.visit(
            Key::of_the_game("attempt").recording(Tab::Puzzles),
            &mut self.attempt,
            |it| Ok(Colours::read(it)),
        );
        visitor.visit(Key::of_the_game("notes").recording(Tab::Puzzles), &mut self.notes, |text| {
            Ok(Vec::from_iter(text.split(',').map(|bits| bits.parse::<u16>().unwrap_or(0))))
        });
        visitor.visit(
            Key::of_the_game("worked").recording(Tab::Puzzles),
            &mut self.solution_step,
            |text| number(text, 1..=100_000),
        );
    }
}

impl PuzzleView {
    /// Each peg of the attempt, and each colour that is crossed out.
    pub(super) fn marks(&self) -> Vec<String> {
        let pegs = (0..self.attempt.0.len()).map(|place| place.to_string());
        let crossed = self.notes.iter().enumerate().flat_map(|(place, &bits)| {
            (0..u16::BITS)
                .filter(move |colour| bits >> colour & 1 == 1)
                .map(move |it| format!("{place} {it}"))
        });
        pegs.chain(crossed).collect()
    }

    /// Its rows, unless one cannot be read.
    pub fn rows(&self, shape: Shape) -> Option<Vec<Row>> {
        let row = |clue: &String| {
            let (guess, answer) = clue.split_once(':')?;
            Some(Row { guess: shape.parse_code(guess).ok()?, answer: Answer::parse(answer).ok()? })
        };
        self.clues.iter().map(row).collect()
    }

    /// Drops the puzzle and the work on it, so that another can come.
    pub fn clear(&mut self) {
        *self = Self { difficulty: self.difficulty, seed: self.seed, ..Self::default() };
    }
}

impl Colours {
    fn read(text: &str) -> Self {
        Self(text.chars().filter_map(Code::colour_of).collect())
    }

    pub fn contains(&self, colour: u8) -> bool {
        self.0.contains(&colour)
    }

    pub(super) fn toggle(&mut self, colour: u8) {
        if self.contains(colour) {
            self.0.retain(|&other| other != colour);
        } else {
            self.0.push(colour);
        }
    }
}

impl Printed for Colours {
    fn print(&self) -> String {
        self.0.iter().copied().map(Code::digit_of).collect()
    }
}

printed_as_displayed!(Answer);

impl Named for Difficulty {
    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
