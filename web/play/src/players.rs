//! What to call the players and their strategies.

use plyground_engine::{Seat, Strategy};
use plyground_words::{Lang, say};

use crate::presented::Presented;

/// The seat of the one person at the table, who is "you".
pub fn only_person(record: &dyn Presented) -> Option<usize> {
    let mut people = (0..record.seats().len()).filter(|&seat| record.seats()[seat] == Seat::Human);
    people.next().filter(|_| people.next().is_none())
}

/// Whether this seat is "the computer": one person's only opponent.
pub fn is_the_computer(record: &dyn Presented, seat: usize) -> bool {
    record.seats().len() == 2 && only_person(record) == Some(1 - seat)
}

/// A short name for each seat.
pub fn names(record: &dyn Presented, lang: Lang) -> Vec<String> {
    let name = |seat| match seat {
        _ if only_person(record) == Some(seat) => say!(lang, "You"),
        _ if is_the_computer(record, seat) => say!(lang, "Computer"),
        _ => record.side_name(seat, lang),
    };
    (0..record.seats().len()).map(name).collect()
}

/// A seat as the subject of a sentence.
pub fn subject(record: &dyn Presented, seat: usize, lang: Lang) -> String {
    if is_the_computer(record, seat) {
        say!(lang, "The computer")
    } else {
        record.side_name(seat, lang)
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
        Strategy::Expectimax => say!(lang, "expectimax"),
        Strategy::Mcts => say!(lang, "Monte Carlo (UCT)"),
        Strategy::Deepening => say!(lang, "deepening"),
        Strategy::Negamax => say!(lang, "negamax"),
        Strategy::Evil => say!(lang, "evil"),
    }
}
