//! Mastermind's words.

use plyground_engine::mastermind::{Answer, BREAKER, Code, Mastermind, Move};
use plyground_engine::{Outcome, Record, Seat};
use plyground_words::{Lang, say};

use super::draft::{Draft, Mode};
use super::entry::Entry;
use crate::games::{Control, Field, Presented, Preset};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Break a secret code, or set one and watch the computer break it.",
        "Trouvez un code secret, ou cachez-en un que l’ordinateur cherchera.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(
            lang.pick("Classic", "Classique"),
            "pegs=4&colours=6&seats=random,human&pool=all&samples=100",
        ),
        Preset::new(
            lang.pick("The computer breaks your code", "L’ordinateur cherche votre code"),
            "seats=human,hard&code=ask",
        ),
        Preset::new(
            lang.pick("Assistant for a real board", "Assistant pour un vrai plateau"),
            "seats=human,best",
        ),
        Preset::new(
            lang.pick("Against an evil maker", "Contre un codeur diabolique"),
            "seats=evil,human",
        ),
        Preset::new(lang.pick("4 pegs, 8 colours", "4 boules, 8 couleurs"), "pegs=4&colours=8"),
        Preset::new(
            lang.pick("5 pegs, 8 colours", "5 boules, 8 couleurs"),
            "pegs=5&colours=8&rows=12",
        ),
        Preset::new(lang.pick("Bulls and Cows", "Taureaux et vaches"), "colours=10&repeats=no"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let repeats = vec![
        ("yes", lang.pick("allowed", "permis")),
        ("no", lang.pick("not allowed", "interdits")),
    ];
    vec![
        Field::new("pegs", lang.pick("Pegs", "Boules"), Control::Number(1, 7)),
        Field::new("colours", lang.pick("Colours", "Couleurs"), Control::Number(2, 10)),
        Field::new("repeats", lang.pick("Repeated colours", "Doublons"), Control::Choice(repeats)),
        Field::new("rows", lang.pick("Guesses", "Propositions"), Control::Number(1, 30)),
        Field::new("pool", pool(lang), Control::Choice(pools(lang))),
        Field::new(
            "opening",
            lang.pick("Its first guess", "Sa première proposition"),
            Control::Text(lang.pick(
                "Such as 1123. Empty, it chooses.",
                "Par exemple 1123. Si c’est vide, il choisit.",
            )),
        ),
        Field::new(
            "samples",
            lang.pick("Monte Carlo’s pairs", "Paires de Monte-Carlo"),
            Control::Number(1, 10_000),
        ),
    ]
}

pub fn pool(lang: Lang) -> String {
    lang.pick("The computer tries", "L’ordinateur essaie")
}

pub fn pools(lang: Lang) -> Vec<(&'static str, String)> {
    vec![
        ("all", lang.pick("all codes", "tous les codes")),
        ("possible", lang.pick("possible codes", "les codes possibles")),
    ]
}

pub fn codes(count: u32, lang: Lang) -> String {
    lang.count(count.into(), ["code", "codes"], ["code", "codes"])
}

pub fn guesses(count: usize, lang: Lang) -> String {
    lang.count(count as u64, ["guess", "guesses"], ["proposition", "propositions"])
}

/// `1 1 2 2`, which a screen reader does not read as a number.
pub fn spaced(digits: impl ToString) -> String {
    digits.to_string().chars().map(String::from).collect::<Vec<_>>().join("\u{a0}")
}

pub fn rules(game: &Mastermind, lang: Lang) -> [String; 3] {
    let pegs = lang.count(game.shape().pegs().into(), ["peg", "pegs"], ["boule", "boules"]);
    let guesses = guesses(game.rows(), lang);
    [
        match game.shape().repeats() {
            true => say!(
                lang,
                "Find the secret code of {pegs} in {guesses}. A colour may repeat.",
                "Trouvez le code secret de {pegs} en {guesses}. Une couleur peut se répéter."
            ),
            false => say!(
                lang,
                "Find the secret code of {pegs} in {guesses}. No colour repeats.",
                "Trouvez le code secret de {pegs} en {guesses}. Aucune couleur ne se répète."
            ),
        },
        lang.pick(
            "A black peg: a right colour in the right place. It does not say which.",
            "Un pion noir : une bonne couleur à la bonne place, sans dire laquelle.",
        ),
        lang.pick(
            "A white peg: a right colour in the wrong place.",
            "Un pion blanc : une bonne couleur à la mauvaise place.",
        ),
    ]
}

pub fn earned(guess: Code, pegs: Answer, lang: Lang) -> String {
    let (guess, pegs) = (spaced(guess), answer(pegs, lang));
    say!(lang, "{guess} earned {pegs}.", "{guess} donne {pegs}.")
}

pub fn submit(entry: Entry, draft: &Draft, lang: Lang) -> String {
    match (draft.mode, entry) {
        (Mode::Correcting(_) | Mode::Revealed, _) => lang.pick("Correct", "Corriger"),
        (Mode::Revealing, _) => lang.pick("Check", "Vérifier"),
        (_, Entry::Secret) => lang.pick("Hide it", "Le cacher"),
        (_, Entry::Guess) => lang.pick("Guess", "Proposer"),
        (_, Entry::Answer) if draft.pegs.is_empty() => lang.pick("No pegs", "Aucun pion"),
        (_, Entry::Answer) => lang.pick("Answer", "Répondre"),
    }
}

pub fn advice(guess: &str, lang: Lang) -> String {
    let guess = spaced(guess);
    say!(lang, "Hint: try {guess}.", "Indice : essayez {guess}.")
}

/// A person who is about to guess hears of the pegs from their prompt.
pub fn narration(record: &Record<Mastermind>, player: &str, lang: Lang) -> Option<String> {
    match (record.last_move()?.1, record.position().unanswered()) {
        (Move::Guess(guess), Some(_)) => {
            let guess = spaced(guess);
            // On trust, a person may have put another guess in place of the computer's.
            Some(match record.is_on_trust() {
                true => say!(lang, "The guess is {guess}.", "La proposition est {guess}."),
                false => say!(lang, "{player} guessed {guess}.", "{player} propose {guess}."),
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
            say!(lang, "The code was broken in {guesses}.", "Le code a été trouvé en {guesses}.")
        }
        (_, Some(code)) => say!(
            lang,
            "The rows ran out. The code was {code}.",
            "Il ne reste plus de ligne. Le code était {code}."
        ),
        (_, None) => lang.pick("The rows ran out.", "Il ne reste plus de ligne."),
    }
}

pub fn answer(Answer { black, white }: Answer, lang: Lang) -> String {
    let black = lang.count(black.into(), ["black", "black"], ["noir", "noirs"]);
    let white = lang.count(white.into(), ["white", "white"], ["blanc", "blancs"]);
    format!("{black}, {white}")
}

pub fn board(lang: Lang) -> String {
    lang.pick("Guesses and their pegs", "Propositions et leurs pions")
}

pub fn secret(code: Code, lang: Lang) -> String {
    let code = spaced(code);
    say!(lang, "The secret code: {code}", "Le code secret : {code}")
}

pub fn row(row: usize, guess: Code, pegs: Option<Answer>, lang: Lang) -> String {
    let (row, guess) = (row + 1, spaced(guess));
    let pegs = pegs.map(|pegs| answer(pegs, lang)).unwrap_or_default();
    say!(lang, "Row {row}: {guess}. {pegs}", "Ligne {row} : {guess}. {pegs}")
}

/// `1b 2w`, for where there is little room.
pub fn short_answer(Answer { black, white }: Answer, lang: Lang) -> String {
    say!(lang, "{black}b\u{a0}{white}w", "{black}n\u{a0}{white}b")
}

pub fn colour(digit: char, is_crossed: bool, lang: Lang) -> String {
    match is_crossed {
        true => say!(lang, "Colour {digit}, crossed out", "Couleur {digit}, barrée"),
        false => say!(lang, "Colour {digit}", "Couleur {digit}"),
    }
}

pub fn reveal(lang: Lang) -> String {
    lang.pick("Enter the real code", "Entrez le vrai code")
}

pub fn copy(row: usize, lang: Lang) -> String {
    let row = row + 1;
    say!(lang, "Copy row {row}", "Copier la ligne {row}")
}

pub fn correct(row: usize, lang: Lang) -> String {
    let row = row + 1;
    say!(lang, "Correct row {row}", "Corriger la ligne {row}")
}

pub fn remove(place: usize, digit: char, lang: Lang) -> String {
    let place = place + 1;
    say!(lang, "Take back {digit} from place {place}", "Retirer le {digit} de la place {place}")
}

pub fn goal(record: &Record<Mastermind>, lang: Lang) -> String {
    let guesses = guesses(record.rules().rows(), lang);
    match record.seats()[BREAKER] {
        Seat::Human => say!(
            lang,
            "Find the hidden colours, in order, within {guesses}.",
            "Trouvez les couleurs cachées, dans l’ordre, en {guesses} au plus."
        ),
        _ => say!(
            lang,
            "The computer has {guesses} to find the hidden colours.",
            "L’ordinateur a {guesses} pour trouver les couleurs cachées."
        ),
    }
}

/// The pegs without their guesses. It is empty until the game ends.
pub fn score_card(record: &Record<Mastermind>, lang: Lang) -> String {
    let rows = record.position().rows();
    let guesses = guesses(rows.len(), lang);
    let verdict = match record.outcome() {
        Some(Outcome::Win(BREAKER)) => say!(
            lang,
            "Mastermind: found in {guesses}. Can you do better?",
            "Mastermind : trouvé en {guesses}. Qui fait mieux ?"
        ),
        Some(_) => say!(
            lang,
            "Mastermind: not found in {guesses}. Can you do it?",
            "Mastermind : pas trouvé en {guesses}. Qui y arrive ?"
        ),
        None => return String::new(),
    };
    let pegs = rows.iter().map(|row| {
        format!(" {}{}", "●".repeat(row.answer.black.into()), "○".repeat(row.answer.white.into()))
    });
    let pegs: Vec<String> =
        pegs.map(|pegs| if pegs == " " { " ·".to_owned() } else { pegs }).collect();
    format!("{verdict}\n{}", pegs.join(" →").trim())
}
