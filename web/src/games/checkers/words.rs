//! Chinese Checkers' words.

use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::{Link, Outcome, Record};
use plyground_words::{Lang, say};

use super::{must_pass, previewed_route};
use crate::games::{Control, Field, Preset, Scene};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Hop your ten marbles across the star before the other side does.",
        "De saut en saut, traversez l’étoile avec vos dix pions avant l’adversaire.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(lang.pick("Classic", "Classique"), "corners=closed&jumps=short"),
        Preset::new(lang.pick("Long jumps", "Grands sauts"), "jumps=long"),
        Preset::new(lang.pick("The whole star", "Toute l’étoile"), "corners=open"),
        Preset::new(
            lang.pick("Quick: six marbles", "Rapide : six pions"),
            "start=o1,o2,o3,p1,p2,q1;a1,b1,b2,c1,c2,c3",
        ),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let corners = vec![
        ("closed", lang.pick("closed", "fermées")),
        ("through", lang.pick("may be jumped through", "on peut les traverser")),
        ("open", lang.pick("open", "ouvertes")),
    ];
    let jumps = vec![
        ("short", lang.pick("over a neighbour", "par-dessus un voisin")),
        ("long", lang.pick("over a distant marble too", "aussi par-dessus un pion éloigné")),
    ];
    vec![
        Field::new(
            "corners",
            lang.pick("Side points", "Pointes latérales"),
            Control::Choice(corners),
        ),
        Field::new("jumps", lang.pick("Jumps", "Sauts"), Control::Choice(jumps)),
    ]
}

pub fn rules(link: &Link, lang: Lang) -> [String; 3] {
    let jump = match link.get("jumps") {
        Some("long") => lang.pick(
            "Or jump over any one marble in line, near or far, and land as far beyond it. Jumps chain.",
            "Ou sautez un pion aligné, proche ou lointain, et retombez aussi loin derrière. Les \
             sauts s’enchaînent.",
        ),
        _ => lang.pick(
            "Or jump over a neighbour of any colour, as many times in a row as you can.",
            "Ou sautez par-dessus un voisin de n’importe quelle couleur, plusieurs fois de suite \
             si possible.",
        ),
    };
    [
        lang.pick(
            "Step one marble to an empty hole next to it.",
            "Déplacement simple : avancez un pion vers un trou voisin libre.",
        ),
        jump,
        lang.pick(
            "Fill the opposite point first. Marbles left there by the other side count for you.",
            "Remplissez le premier la pointe opposée. Les pions adverses restés là comptent pour vous.",
        ),
    ]
}

pub fn prompt(record: &Record<Checkers>, scene: &Scene) -> String {
    let lang = scene.lang;
    let Ok(picked) = Hole::parse(scene.draft) else {
        return match must_pass(record) {
            true => lang.pick("No marble can move: pass.", "Aucun pion ne peut bouger : passez."),
            false => lang.pick("Pick a marble.", "Choisissez un pion."),
        };
    };
    if record.rules().destinations(record.position(), picked).is_empty() {
        return lang.pick(
            "That marble is blocked. Pick another.",
            "Ce pion est bloqué. Choisissez-en un autre.",
        );
    }
    match previewed_route(record, scene).map(|route| route.len() - 1) {
        Some(jumps @ 2..) => say!(
            lang,
            "Pick a ringed hole. This one takes {jumps} jumps.",
            "Choisissez un trou cerclé. Celui-ci demande {jumps} sauts."
        ),
        _ => lang.pick("Pick a ringed hole.", "Choisissez un trou cerclé."),
    }
}

pub fn advice(played: Move, lang: Lang) -> String {
    match played {
        Move::Piece { from, to } => say!(
            lang,
            "Hint: follow the dotted line, from {from} to {to}.",
            "Indice : suivez les pointillés, de {from} à {to}."
        ),
        Move::Pass => lang.pick("Hint: pass.", "Indice : passez."),
    }
}

pub fn narration(played: Move, player: &str, lang: Lang) -> String {
    match played {
        Move::Piece { from, to } => {
            say!(lang, "{player} played {from}-{to}.", "{player} a joué {from}-{to}.")
        }
        Move::Pass => say!(lang, "{player} had to pass.", "{player} a dû passer."),
    }
}

pub fn ending(record: &Record<Checkers>, lang: Lang) -> String {
    let moves = record.cursor().div_ceil(record.rules().players());
    let moves = lang.count(moves as u64, ["move", "moves"], ["coup", "coups"]);
    match record.outcome() {
        Some(Outcome::Win(seat)) if record.rules().has_arrived(record.position(), seat) => {
            say!(lang, "Across the star in {moves}.", "L’étoile a été traversée en {moves}.")
        }
        _ => say!(
            lang,
            "After {moves} each, the game goes to whoever has the fewest rows left.",
            "Après {moves} chacun, la partie revient à qui a le moins de rangées à parcourir."
        ),
    }
}

pub fn board(record: &Record<Checkers>, scene: &Scene) -> String {
    let armies = scene.names.iter().enumerate().map(|(seat, name)| {
        let holes: Vec<String> =
            record.position().army(seat).map(|hole| hole.to_string()).collect();
        let holes = holes.join(", ");
        say!(scene.lang, "{name}: {holes}. ", "{name} : {holes}. ")
    });
    armies.collect()
}

pub fn piece(hole: Hole, is_picked: bool, lang: Lang) -> String {
    match is_picked {
        true => say!(lang, "Put down the marble on {hole}", "Reposer le pion en {hole}"),
        false => say!(lang, "Marble on {hole}", "Pion en {hole}"),
    }
}

pub fn destination(hole: Hole, lang: Lang) -> String {
    say!(lang, "Move to {hole}", "Aller en {hole}")
}
