//! Chinese Checkers in the Search and Compare tabs.

use plyground_engine::checkers::Checkers;
use plyground_engine::search::Evaluation;
use plyground_engine::{Decimal, Strategy};
use plyground_jobs::review::WON;
use plyground_words::Lang;

use crate::games::{Preset, Study};

pub static STUDY: Study = Study {
    plies: Checkers::DEFAULT_DEPTH,
    outlook: |value, lang| match Decimal::parse(value).map(f64::from) {
        Ok(lead) if lead >= WON => lang.pick("a win", "une victoire"),
        Ok(lead) if lead <= -WON => lang.pick("a loss", "une défaite"),
        _ => (Study::USUAL.outlook)(value, lang),
    },
    meaning,
    example: Some(|lang| {
        Preset::new(
            lang.pick("Try one marble each", "Essayer un pion chacun"),
            "start=j5;h5&depth=2",
        )
    }),
    ..Study::USUAL
};

fn meaning(search: Strategy, lang: Lang) -> String {
    let (english, french) = match search {
        Strategy::Greedy => (
            "A value is the rows that a move gains. Of equal moves, the rearmost marble’s comes first.",
            "Une valeur est le nombre de rangées qu’un coup gagne. À égalité, le pion le plus en arrière passe d’abord.",
        ),
        Strategy::RearThree => (
            "Each side tries three advances of each of its three rearmost marbles, which are ringed. A value is Red’s lead in rows.",
            "Chaque camp essaie jusqu’à trois avancées pour ses trois derniers pions, entourés. Une valeur est l’avance de Rouge, en rangées.",
        ),
        Strategy::LongRun => (
            "Each side tries one advance of each ringed marble, until one enters its goal. A value is Red’s lead in rows.",
            "Chacun essaie une avancée par pion cerclé, jusqu’à ce qu’un pion arrive. Une valeur est l’avance de Rouge, en rangées.",
        ),
        Strategy::Maxn => (
            "Each player tries its six best moves, for itself. A node has a score for each: its lead on the others, in rows.",
            "Chacun essaie ses six meilleurs coups, pour lui-même. Un nœud a un score par joueur : son avance sur les autres, en rangées.",
        ),
        Strategy::Paranoid => (
            "The mover (MAX) takes all the others for one enemy (MIN). Each tries six moves. A value is MAX’s lead, in rows.",
            "Le joueur (MAX) prend tous les autres pour un seul ennemi (MIN). Chacun essaie six coups. Une valeur est l’avance de MAX, en rangées.",
        ),
        Strategy::BestReply => (
            "Between MAX’s moves only one rival (MIN) plays, with one of the six best replies of them all. A value is MAX’s lead, in rows.",
            "Entre deux coups de MAX, un seul rival (MIN) joue l’une des six meilleures répliques. Une valeur est l’avance de MAX, en rangées.",
        ),
        _ => (
            "A value is how many rows Red (MAX) is ahead of Blue (MIN). Near 2,000, it is a win.",
            "Une valeur est l’avance de Rouge (MAX) sur Bleu (MIN), en rangées. Près de 2 000, c’est la victoire.",
        ),
    };
    lang.pick(english, french)
}
