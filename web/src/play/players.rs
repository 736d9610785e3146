//! What to call the players and their strategies.

use plyground_engine::{Seat, Strategy};
use plyground_words::{Lang, say};

use crate::games::Table;

/// The seat of the one person at the table, who is "you".
pub fn only_person(table: &dyn Table) -> Option<usize> {
    let mut people = (0..table.seats().len()).filter(|&seat| table.seats()[seat] == Seat::Human);
    people.next().filter(|_| people.next().is_none())
}

/// Whether this seat is "the computer": one person's only opponent.
pub fn is_the_computer(table: &dyn Table, seat: usize) -> bool {
    table.seats().len() == 2 && only_person(table) == Some(1 - seat)
}

/// A short name for each seat.
pub fn names(table: &dyn Table, lang: Lang) -> Vec<String> {
    let name = |seat| match seat {
        _ if only_person(table) == Some(seat) => say!(lang, "You"),
        _ if is_the_computer(table, seat) => say!(lang, "Computer"),
        _ => table.side_name(seat, lang),
    };
    (0..table.seats().len()).map(name).collect()
}

/// A seat as the subject of a sentence.
pub fn subject(table: &dyn Table, seat: usize, lang: Lang) -> String {
    if is_the_computer(table, seat) {
        say!(lang, "The computer")
    } else {
        table.side_name(seat, lang)
    }
}

pub fn strategy_name(strategy: Strategy, lang: Lang) -> String {
    match strategy {
        Strategy::Easy => say!(lang, "easy"),
        Strategy::Medium => say!(lang, "medium"),
        Strategy::Hard => say!(lang, "hard"),
        Strategy::Best => say!(lang, "best"),
        Strategy::Random => say!(lang, "random"),
        Strategy::Minimax => say!(lang, "minimax"),
        Strategy::AlphaBeta => say!(lang, "alpha-beta"),
        Strategy::Memo => say!(lang, "minimax + memo"),
        Strategy::AlphaBetaMemo => say!(lang, "alpha-beta + memo"),
        Strategy::FirstWin => say!(lang, "first win"),
        Strategy::Greedy => say!(lang, "greedy"),
        Strategy::RearThree => say!(lang, "rear three"),
        Strategy::LongRun => say!(lang, "long run"),
        Strategy::Maxn => say!(lang, "maxⁿ"),
        Strategy::Paranoid => say!(lang, "paranoid"),
        Strategy::BestReply => say!(lang, "best reply"),
        Strategy::First => say!(lang, "first possible"),
        Strategy::WorstCase => say!(lang, "worst case"),
        Strategy::ExpectedSize => say!(lang, "expected size"),
        Strategy::Entropy => say!(lang, "entropy"),
        Strategy::MostParts => say!(lang, "most parts"),
        Strategy::MonteCarlo => say!(lang, "Monte Carlo"),
        Strategy::Optimal => say!(lang, "optimal"),
        Strategy::Evil => say!(lang, "evil"),
    }
}
