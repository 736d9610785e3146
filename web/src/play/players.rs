//! What to call the players and their strategies.

use plyground_engine::{Seat, Strategy};
use plyground_words::Lang;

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
        _ if only_person(table) == Some(seat) => lang.pick("You", "Vous"),
        _ if is_the_computer(table, seat) => lang.pick("Computer", "Ordinateur"),
        _ => table.side_name(seat, lang),
    };
    (0..table.seats().len()).map(name).collect()
}

/// A seat as the subject of a sentence.
pub fn subject(table: &dyn Table, seat: usize, lang: Lang) -> String {
    if is_the_computer(table, seat) {
        lang.pick("The computer", "L’ordinateur")
    } else {
        table.side_name(seat, lang)
    }
}

pub fn strategy_name(strategy: Strategy, lang: Lang) -> String {
    let (english, french) = match strategy {
        Strategy::Easy => ("easy", "facile"),
        Strategy::Medium => ("medium", "moyen"),
        Strategy::Hard => ("hard", "difficile"),
        Strategy::Best => ("best", "expert"),
        Strategy::Random => ("random", "au hasard"),
        Strategy::Minimax => ("minimax", "minimax"),
        Strategy::AlphaBeta => ("alpha-beta", "alpha-bêta"),
        Strategy::Memo => ("minimax + memo", "minimax + carnet"),
        Strategy::AlphaBetaMemo => ("alpha-beta + memo", "alpha-bêta + carnet"),
        Strategy::FirstWin => ("first win", "premier gain"),
        Strategy::Greedy => ("greedy", "glouton"),
        Strategy::RearThree => ("rear three", "trois derniers"),
        Strategy::LongRun => ("long run", "longue course"),
        Strategy::Maxn => ("maxⁿ", "maxⁿ"),
        Strategy::Paranoid => ("paranoid", "paranoïaque"),
        Strategy::BestReply => ("best reply", "meilleure réplique"),
        Strategy::First => ("first possible", "premier possible"),
        Strategy::WorstCase => ("worst case", "pire cas"),
        Strategy::ExpectedSize => ("expected size", "taille moyenne"),
        Strategy::Entropy => ("entropy", "entropie"),
        Strategy::MostParts => ("most parts", "max. de groupes"),
        Strategy::MonteCarlo => ("Monte Carlo", "Monte-Carlo"),
        Strategy::Optimal => ("optimal", "optimal"),
        Strategy::Evil => ("evil", "diabolique"),
    };
    lang.pick(english, french)
}
