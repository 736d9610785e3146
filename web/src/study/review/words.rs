//! A review in words.

use plyground_jobs::review::{Grade, Graded, Luck, WON};
use plyground_words::{Lang, say};

use crate::games::Table;
use crate::play::players;

/// A guess that leaves this many times more or fewer codes than on average has met with luck.
const SURPRISE: f64 = 1.5;

pub fn grade(grade: Grade, lang: Lang) -> String {
    match grade {
        Grade::Forced => lang.pick("Forced", "Forcé"),
        Grade::Indifferent => lang.pick("No better move", "Rien de mieux"),
        Grade::Best => lang.pick("Best", "Le meilleur"),
        Grade::Good => lang.pick("Good", "Bon"),
        Grade::Inaccuracy => lang.pick("Inaccuracy", "Imprécision"),
        Grade::Mistake => lang.pick("Mistake", "Erreur"),
        Grade::Blunder => lang.pick("Blunder", "Gaffe"),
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
pub fn verdict(table: &dyn Table, graded: &Graded, number: usize, lang: Lang) -> (String, String) {
    let (played, name) = (table.notation(graded.plies.0), grade(graded.grade, lang).to_lowercase());
    let trust =
        if graded.exact { lang.pick("exact", "exact") } else { lang.pick("estimated", "estimé") };
    let heading = say!(lang, "Move {number}: {name} ({trust})", "Coup {number} : {name} ({trust})");
    let player = &players::names(table, lang)[graded.seat];
    let line = match graded.luck {
        Some(luck) => guess(graded, &played, luck, lang),
        None => {
            say!(lang, "{player}: {played}. ", "{player} : coup « {played} ». ")
                + &comparison(table, graded, lang)
        }
    };
    (heading, line)
}

/// A value as a link would write it.
pub fn plain(value: f64, is_exact: bool) -> String {
    let size = Lang::plain_fixed(value.abs(), u32::from(!is_exact));
    if value < 0.0 { format!("-{size}") } else { size }
}

fn comparison(table: &dyn Table, graded: &Graded, lang: Lang) -> String {
    let (best, (most, worth)) = (&graded.best, graded.worth);
    let [most, worth] =
        [most, worth].map(|it| (table.info().study.outlook)(&plain(it, graded.exact), lang));
    match graded.grade {
        Grade::Forced => lang.pick("It was the only move.", "C’était le seul coup."),
        Grade::Indifferent => {
            say!(lang, "Every move meant {worth}.", "Tous les coups donnaient {worth}.")
        }
        Grade::Best if table.seats().len() != 2 => {
            lang.pick("No move looked better.", "Aucun coup ne paraissait meilleur.")
        }
        _ if table.seats().len() != 2 && graded.worth.1 <= -WON => say!(
            lang,
            "{best} looked far better: a win was at stake.",
            "{best} paraissait bien meilleur : la victoire était en jeu."
        ),
        _ if table.seats().len() != 2 => {
            let loss = lang.fixed(-graded.worth.1, 1);
            say!(lang, "{best} looked better, by {loss}.", "{best} paraissait meilleur, de {loss}.")
        }
        Grade::Best => say!(
            lang,
            "With best play, that means {worth}.",
            "Si chacun joue au mieux ensuite, il donne {worth}."
        ),
        _ => say!(
            lang,
            "With best play, that means {worth}, where {best} meant {most}.",
            "Si chacun joue au mieux ensuite, il donne {worth} ; « {best} » donnait {most}."
        ),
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
            return say!(
                lang,
                "{played} was the only code left.",
                "{played} était le seul code restant."
            );
        }
        (1, _) => {
            return say!(
                lang,
                "Only {best} was left, so {played} could not win.",
                "Il ne restait que {best} : {played} ne pouvait pas gagner."
            );
        }
        (_, Grade::Best) => say!(
            lang,
            "Skill: of {codes} codes, {played} leaves {mean} on average, and no guess that was \
             tried leaves fewer.",
            "Le choix : sur {codes} codes, {played} en laisse {mean} en moyenne, et aucune \
             proposition essayée ne fait mieux."
        ),
        _ => say!(
            lang,
            "Skill: of {codes} codes, {played} leaves {mean} on average, and {best} leaves \
             {least}.",
            "Le choix : sur {codes} codes, {played} en laisse {mean} en moyenne, et {best} en \
             laisse {least}."
        ),
    };
    let outcome = match lang.number(left.into()) {
        _ if left == 0 => lang.pick("it was the code", "c’était le code"),
        left => say!(lang, "it left {left}", "il en est resté {left}"),
    };
    let fortune = match f64::from(left) / graded.worth.1 {
        share if share * SURPRISE < 1.0 => lang.pick("which was lucky", "un coup de chance"),
        share if share > SURPRISE => lang.pick("which was unlucky", "pas de chance"),
        _ => lang.pick("about as expected", "comme on pouvait s’y attendre"),
    };
    say!(lang, "{skill} Luck: {outcome}, {fortune}.", "{skill} Le hasard : {outcome}, {fortune}.")
}

/// What the grades rest on.
pub fn method(grades: &[Graded], players: usize, lang: Lang) -> String {
    let count = grades.len();
    let part = (grades[0].plies.0 > 0).then(|| {
        say!(
            lang,
            "Only the last {count} moves are graded. ",
            "Seuls les {count} derniers coups sont notés. "
        )
    });
    part.unwrap_or_default()
        + &match (grades[0].luck.is_some(), grades.iter().all(|it| it.exact)) {
            (true, _) => lang.pick(
                "A grade counts the codes that a guess leaves on average, whatever the secret was.",
                "La note compte les codes qu’une proposition laisse en moyenne, quel que soit le \
                 secret.",
            ),
            (_, true) => lang.pick(
                "The grades are exact: the game is read to its end.",
                "Les notes sont exactes : la partie est lue jusqu’au bout.",
            ),
            _ if players != 2 => lang.pick(
                "The grades are estimates from a short search. A loss is counted in rows.",
                "Les notes sont estimées par une courte recherche. La perte se compte en rangées.",
            ),
            _ => lang.pick(
                "The grades are estimates from a short search. A lead is counted in moves.",
                "Les notes sont estimées par une courte recherche. L’avance se compte en coups.",
            ),
        }
}
