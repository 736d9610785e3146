//! Mastermind's words.

use plyground_engine::Strategy;
use plyground_engine::mastermind::{Answer, BREAKER, Code, Mastermind, Move};
use plyground_engine::{Outcome, Record, Seat};
use plyground_model::Ending;
use plyground_model::games::mastermind::draft::{Mode, PegDraft};
use plyground_model::games::mastermind::entry::{Entry, is_on_trust};
use plyground_words::{Lang, count, say};

use crate::form::{Control, Field, Preset};
use crate::listing::ContestWords;

pub static CONTEST: ContestWords = ContestWords {
    opponent: |lang| say!(lang, "Level to match"),
    level: |level, lang| match level {
        Strategy::Easy => say!(lang, "overlooks some of its clues."),
        Strategy::Medium => say!(lang, "guesses any code that fits its clues."),
        Strategy::Hard => say!(lang, "makes the guess that is surest to rule out many codes."),
        _ => say!(lang, "needs the fewest guesses on average."),
    },
    star: |lang| {
        say!(
            lang,
            "The computer tries the same code after you. Need no more guesses than it does, with no hint or \
            undo, to earn that level’s star."
        )
    },
    feat: |feat, lang| {
        let guesses = guesses(feat.count as usize, lang);
        match feat.ending {
            Ending::Won => say!(lang, "found in {guesses}"),
            _ => say!(lang, "not found in {guesses}"),
        }
    },
    par: |par, lang| {
        count!(
            lang,
            par.into(),
            "Par for this code: {count} guess",
            "Par for this code: {count} guesses"
        )
    },
};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Break the code")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(
            say!(lang, "Classic"),
            "pegs=4&colours=6&seats=random,human&pool=all&samples=100",
        ),
        Preset::new(say!(lang, "The computer breaks your code"), "seats=human,hard&code=ask"),
        Preset::new(say!(lang, "Assistant for a real board"), "seats=human,best"),
        Preset::new(say!(lang, "Against an evil maker"), "seats=evil,human"),
        Preset::new(say!(lang, "4 pegs, 8 colours"), "pegs=4&colours=8"),
        Preset::new(say!(lang, "5 pegs, 8 colours"), "pegs=5&colours=8&rows=12"),
        Preset::new(say!(lang, "Bulls and Cows"), "colours=10&repeats=no"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let repeats = vec![("yes", say!(lang, "allowed")), ("no", say!(lang, "not allowed"))];
    vec![
        Field::new("pegs", say!(lang, "Pegs"), Control::Number(1, 7)),
        Field::new("colours", say!(lang, "Colours"), Control::Number(2, 10)),
        Field::new("repeats", say!(lang, "Repeated colours"), Control::Choice(repeats)),
        Field::new("rows", say!(lang, "Guesses"), Control::Number(1, 30)),
        Field::new("pool", pool(lang), Control::Choice(pools(lang))),
        Field::new(
            "opening",
            say!(lang, "Its first guess"),
            Control::Text(say!(lang, "Such as 1123. Empty, it chooses.")),
        ),
        Field::new("samples", say!(lang, "Monte Carlo’s pairs"), Control::Number(1, 10_000)),
    ]
}

pub fn pool(lang: Lang) -> String {
    say!(lang, "The computer tries")
}

pub fn pools(lang: Lang) -> Vec<(&'static str, String)> {
    vec![("all", say!(lang, "all codes")), ("possible", say!(lang, "possible codes"))]
}

pub fn codes(count: u32, lang: Lang) -> String {
    count!(lang, count.into(), "{count} code", "{count} codes")
}

pub fn guesses(count: usize, lang: Lang) -> String {
    count!(lang, count as u64, "{count} guess", "{count} guesses")
}

/// `1 1 2 2`, which a screen reader does not read as a number.
pub fn spaced(digits: impl ToString) -> String {
    digits.to_string().chars().map(String::from).collect::<Vec<_>>().join("\u{a0}")
}

pub fn rules(game: &Mastermind, lang: Lang) -> [String; 3] {
    let pegs = count!(lang, game.shape().pegs().into(), "{count} peg", "{count} pegs");
    let guesses = guesses(game.rows(), lang);
    [
        match game.shape().repeats() {
            true => say!(lang, "Find the secret code of {pegs} in {guesses}. A colour may repeat."),
            false => say!(lang, "Find the secret code of {pegs} in {guesses}. No colour repeats."),
        },
        say!(lang, "A black peg: a right colour in the right place. It does not say which."),
        say!(lang, "A white peg: a right colour in the wrong place."),
    ]
}

pub fn earned(guess: Code, pegs: Answer, lang: Lang) -> String {
    let (guess, pegs) = (spaced(guess), answer(pegs, lang));
    say!(lang, "{guess} earned {pegs}.")
}

pub fn submit(entry: Entry, draft: &PegDraft, lang: Lang) -> String {
    match (draft.mode, entry) {
        (Mode::Correcting(_) | Mode::Revealed, _) => say!(lang, "Correct"),
        (Mode::Revealing, _) => say!(lang, "Check"),
        (_, Entry::Secret) => say!(lang, "Hide it"),
        (_, Entry::Guess) => say!(lang, "Guess"),
        (_, Entry::Answer) if draft.pegs.is_empty() => say!(lang, "No pegs"),
        (_, Entry::Answer) => say!(lang, "Answer"),
    }
}

pub fn advice(guess: &str, lang: Lang) -> String {
    let guess = spaced(guess);
    say!(lang, "Hint: try {guess}.")
}

/// A person who is about to guess hears of the pegs from their prompt.
pub fn narration(record: &Record<Mastermind>, player: &str, lang: Lang) -> Option<String> {
    match (record.last_move()?.1, record.position().unanswered()) {
        (Move::Guess(guess), Some(_)) => {
            let guess = spaced(guess);
            // On trust, a person may have put another guess in place of the computer's.
            Some(match is_on_trust(record) {
                true => say!(lang, "The guess is {guess}."),
                false => say!(lang, "{player} guessed {guess}."),
            })
        }
        _ if record.seats()[BREAKER] == plyground_engine::Seat::Human => None,
        _ => record.position().rows().last().map(|row| earned(row.guess, row.answer, lang)),
    }
}

pub fn ending(record: &Record<Mastermind>, lang: Lang) -> String {
    let guesses = guesses(record.position().rows().len(), lang);
    match (record.outcome(), record.rules().secret().code().map(spaced)) {
        (Some(Outcome::Win(BREAKER)), _) => {
            say!(lang, "The code was broken in {guesses}.")
        }
        (_, Some(code)) => say!(lang, "The rows ran out. The code was {code}."),
        (_, None) => say!(lang, "The rows ran out."),
    }
}

pub fn answer(Answer { black, white }: Answer, lang: Lang) -> String {
    let black = count!(lang, black.into(), "{count} black", "{count} black");
    let white = count!(lang, white.into(), "{count} white", "{count} white");
    format!("{black}, {white}")
}

pub fn board(lang: Lang) -> String {
    say!(lang, "Guesses and their pegs")
}

pub fn secret(code: Code, lang: Lang) -> String {
    let code = spaced(code);
    say!(lang, "The secret code: {code}")
}

pub fn row(row: usize, guess: Code, pegs: Option<Answer>, lang: Lang) -> String {
    let (row, guess) = (row + 1, spaced(guess));
    let pegs = pegs.map(|pegs| answer(pegs, lang)).unwrap_or_default();
    say!(lang, "Row {row}: {guess}. {pegs}")
}

/// `1b 2w`, for where there is little room.
pub fn short_answer(Answer { black, white }: Answer, lang: Lang) -> String {
    say!(lang, "{black}b\u{a0}{white}w")
}

pub fn colour(digit: char, is_crossed: bool, lang: Lang) -> String {
    match is_crossed {
        true => say!(lang, "Colour {digit}, crossed out"),
        false => say!(lang, "Colour {digit}"),
    }
}

pub fn reveal(lang: Lang) -> String {
    say!(lang, "Enter the real code")
}

pub fn copy(row: usize, lang: Lang) -> String {
    let row = row + 1;
    say!(lang, "Copy row {row}")
}

pub fn correct(row: usize, lang: Lang) -> String {
    let row = row + 1;
    say!(lang, "Correct row {row}")
}

pub fn remove(place: usize, digit: char, lang: Lang) -> String {
    let place = place + 1;
    say!(lang, "Take back {digit} from place {place}")
}

pub fn goal(record: &Record<Mastermind>, lang: Lang) -> String {
    let guesses = guesses(record.rules().rows(), lang);
    match record.seats()[BREAKER] {
        Seat::Human => say!(lang, "Find the hidden code in {guesses}."),
        _ => say!(lang, "The computer has {guesses} to find the hidden colours."),
    }
}

/// What an answer says, for someone who has yet to learn the pegs.
pub fn meaning(Answer { black, white }: Answer, lang: Lang) -> String {
    match (black, white) {
        (0, 0) => say!(lang, "None of these colours is in the code"),
        (_, 0) => count!(
            lang,
            black.into(),
            "{count} is in the right place",
            "{count} are in the right place"
        ),
        (0, _) => count!(
            lang,
            white.into(),
            "{count} right colour, in the wrong place",
            "{count} right colours, in the wrong place"
        ),
        _ => say!(lang, "{black} in the right place, {white} in the wrong place"),
    }
}

/// The pegs without their guesses.
pub fn score_card(record: &Record<Mastermind>) -> String {
    let rows = record.position().rows();
    let pegs = rows.iter().map(|row| {
        format!(" {}{}", "●".repeat(row.answer.black.into()), "○".repeat(row.answer.white.into()))
    });
    let pegs: Vec<String> =
        pegs.map(|pegs| if pegs == " " { " ·".to_owned() } else { pegs }).collect();
    pegs.join(" →").trim().to_owned()
}
