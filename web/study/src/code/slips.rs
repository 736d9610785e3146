//! The usual slips, in words.

use plyground_coding::Slip;
use plyground_words::{Lang, say};

use super::failure::as_python;

/// Its name, and what shows it.
pub fn words(slip: &Slip, lang: Lang) -> (String, String) {
    match slip {
        Slip::WrongSign => (
            say!(lang, "A wrong sign"),
            say!(
                lang,
                "A call returns a value with its sign turned round. Values are all for MAX, or all for the mover."
            ),
        ),
        Slip::Swapped => (
            say!(lang, "MAX and MIN swapped"),
            say!(lang, "A call keeps the value that is worst for the player who chooses there."),
        ),
        Slip::CutTooEarly(played) => {
            let played = as_python(played);
            (
                say!(lang, "A cut too early"),
                say!(
                    lang,
                    "A call never tries the move {played}, which would have changed its value."
                ),
            )
        }
        Slip::CutNeverMade => (
            say!(lang, "A cut that is never made"),
            say!(
                lang,
                "A call goes on to more moves, though it already has a value outside its window."
            ),
        ),
        Slip::WindowNotPassed => (
            say!(lang, "A window not passed down"),
            say!(
                lang,
                "A call is given an α or a β that misses what was found above it, so it cannot cut."
            ),
        ),
        Slip::ChangedInPlace => (
            say!(lang, "A position changed in place"),
            say!(
                lang,
                "A move is played on top of the last one. Give the result of play a name of its own."
            ),
        ),
        Slip::SamePosition => (
            say!(lang, "The same position again"),
            say!(
                lang,
                "position.play(move) does not change the position. Pass on the new one that it returns."
            ),
        ),
        Slip::MemoForgetsTurn => (
            say!(lang, "A memo that forgets whose turn it is"),
            say!(lang, "A call reuses the value of the same board with the other player to move."),
        ),
        Slip::NotWeighted => (
            say!(lang, "Not the weighted sum"),
            say!(
                lang,
                "A chance node is worth each child’s value times its probability, all added up."
            ),
        ),
        Slip::WrongMove(played) => {
            let played = as_python(played);
            (
                say!(lang, "Not the best move"),
                say!(
                    lang,
                    "The values below hold together, but the move {played} is better than the one chosen."
                ),
            )
        }
        Slip::Averages => (
            say!(lang, "An average in place of a choice"),
            say!(lang, "A call takes the mean of its moves, where a player would choose the best."),
        ),
        Slip::Other(due) => {
            let due = number(*due, lang);
            (
                say!(lang, "A value that differs"),
                say!(lang, "From what lies below it, the engine would have a call return {due}."),
            )
        }
    }
}

/// With three decimals at most.
pub fn number(value: f64, lang: Lang) -> String {
    match value {
        1e300.. => "+∞".to_owned(),
        ..=-1e300 => "−∞".to_owned(),
        _ => lang.decimal(&((value * 1e3).round() / 1e3 + 0.0).to_string()),
    }
}
