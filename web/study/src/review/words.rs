//! A review in words.

use plyground_jobs::review::{Grade, Graded, Luck, WON};
use plyground_words::{Lang, say};

use crate::subject::Subject;

/// A guess that leaves this many times more or fewer codes than on average has met with luck.
const SURPRISE: f64 = 1.5;

pub fn grade(grade: Grade, lang: Lang) -> String {
    match grade {
        Grade::Forced => say!(lang, "Forced"),
        Grade::Indifferent => say!(lang, "No better move"),
        Grade::Best => say!(lang, "Best"),
        Grade::Good => say!(lang, "Good"),
        Grade::Inaccuracy => say!(lang, "Inaccuracy"),
        Grade::Mistake => say!(lang, "Mistake"),
        Grade::Blunder => say!(lang, "Blunder"),
    }
}

/// As in chess notation.
pub fn sign(grade: Grade) -> &'static str {
    ["", "=", "✓", "", "?!", "?", "??"][grade as usize]
}

pub fn class(grade: Grade) -> &'static str {
    ["", "", "sound", "", "slight", "grave", "grave"][grade as usize]
}

/// A heading and a line about one move.
pub fn verdict(subject: &Subject, graded: &Graded, number: usize, lang: Lang) -> (String, String) {
    let (played, name) =
        (subject.notation(graded.plies.0), grade(graded.grade, lang).to_lowercase());
    let trust = if graded.exact { say!(lang, "exact") } else { say!(lang, "estimated") };
    let heading = say!(lang, "Move {number}: {name} ({trust})");
    let player = &subject.names(lang)[graded.seat];
    let line = match graded.luck {
        Some(luck) => guess(graded, &played, luck, lang),
        None => say!(lang, "{player}: {played}. ") + &comparison(subject, graded, lang),
    };
    (heading, line)
}

/// A value as a link would write it.
pub fn plain(value: f64, is_exact: bool) -> String {
    let size = Lang::plain_fixed(value.abs(), u32::from(!is_exact));
    if value < 0.0 { format!("-{size}") } else { size }
}

fn comparison(subject: &Subject, graded: &Graded, lang: Lang) -> String {
    let (best, (most, worth)) = (&graded.best, graded.worth);
    let [most, worth] =
        [most, worth].map(|it| (subject.search_info.assessment)(&plain(it, graded.exact), lang));
    match graded.grade {
        Grade::Forced => say!(lang, "It was the only move."),
        Grade::Indifferent => {
            say!(lang, "Every move meant {worth}.")
        }
        Grade::Best if subject.seats().len() != 2 => {
            say!(lang, "No move looked better.")
        }
        _ if subject.seats().len() != 2 && graded.worth.1 <= -WON => {
            say!(lang, "{best} looked far better: a win was at stake.")
        }
        _ if subject.seats().len() != 2 => {
            let loss = lang.fixed(-graded.worth.1, 1);
            say!(lang, "{best} looked better, by {loss}.")
        }
        Grade::Best => say!(lang, "With best play, that means {worth}."),
        _ => say!(lang, "With best play, that means {worth}, where {best} meant {most}."),
    }
}

fn guess(
    graded: &Graded,
    played: &str,
    Luck { codes: (before, left) }: Luck,
    lang: Lang,
) -> String {
    let ([least, mean], best) =
        ([graded.worth.0, graded.worth.1].map(|it| lang.fixed(it, 1)), &graded.best);
    let codes = lang.number(before.into());
    let skill = match (before, graded.grade) {
        (1, Grade::Best) => {
            return say!(lang, "{played} was the only code left.");
        }
        (1, _) => {
            return say!(lang, "Only {best} was left, so {played} could not win.");
        }
        (_, Grade::Best) => say!(
            lang,
            "Skill: of {codes} codes, {played} leaves {mean} on average, and no guess that was \
             tried leaves fewer."
        ),
        _ => say!(
            lang,
            "Skill: of {codes} codes, {played} leaves {mean} on average, and {best} leaves \
             {least}."
        ),
    };
    let outcome = match lang.number(left.into()) {
        _ if left == 0 => say!(lang, "it was the code"),
        left => say!(lang, "it left {left}"),
    };
    let fortune = match f64::from(left) / graded.worth.1 {
        share if share * SURPRISE < 1.0 => say!(lang, "which was lucky"),
        share if share > SURPRISE => say!(lang, "which was unlucky"),
        _ => say!(lang, "about as expected"),
    };
    say!(lang, "{skill} Luck: {outcome}, {fortune}.")
}

/// What the grades rest on.
pub fn method(grades: &[Graded], players: usize, lang: Lang) -> String {
    let count = grades.len();
    let part =
        (grades[0].plies.0 > 0).then(|| say!(lang, "Only the last {count} moves are graded. "));
    part.unwrap_or_default()
        + &match (grades[0].luck.is_some(), grades.iter().all(|it| it.exact)) {
            (true, _) => say!(
                lang,
                "A grade counts the codes that a guess leaves on average, whatever the secret was."
            ),
            (_, true) => say!(lang, "The grades are exact: the game is read to its end."),
            _ if players != 2 => say!(
                lang,
                "The grades are estimates from a short search. A loss is counted in rows."
            ),
            _ => say!(
                lang,
                "The grades are estimates from a short search. A lead is counted in moves."
            ),
        }
}
