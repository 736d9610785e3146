//! Chinese Checkers' words.

use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::{Outcome, Record, Rules};
use plyground_words::{Lang, say};

use super::{must_pass, previewed_route};
use crate::games::{Control, Field, Presented, Preset, Scene};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Hop your ten marbles across the star before the other side does.",
        "De saut en saut, traversez l’étoile avec vos dix pions avant l’adversaire.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(lang.pick("Classic", "Classique"), "players=2&jumps=short&places=no&centre=no"),
        Preset::new(lang.pick("3 players", "3 joueurs"), "players=3"),
        Preset::new(lang.pick("4 players", "4 joueurs"), "players=4"),
        Preset::new(lang.pick("6 players", "6 joueurs"), "players=6"),
        Preset::new(lang.pick("Solitaire", "Solitaire"), "players=1&seats=human"),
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
        ("", lang.pick("as usual for so many", "selon le nombre de joueurs")),
        ("closed", lang.pick("closed", "fermées")),
        ("through", lang.pick("may be jumped through", "on peut les traverser")),
        ("open", lang.pick("open", "ouvertes")),
    ];
    let jumps = vec![
        ("short", lang.pick("over a neighbour", "par-dessus un voisin")),
        ("long", lang.pick("over a distant marble too", "aussi par-dessus un pion éloigné")),
    ];
    let no_or_yes = || vec![("no", lang.pick("no", "non")), ("yes", lang.pick("yes", "oui"))];
    vec![
        Field::new("players", lang.pick("Players", "Joueurs"), Control::Number(1, 6)),
        Field::new(
            "corners",
            lang.pick("Side points", "Pointes latérales"),
            Control::Choice(corners),
        ),
        Field::new("jumps", lang.pick("Jumps", "Sauts"), Control::Choice(jumps)),
        Field::new(
            "places",
            lang.pick("Play on for places", "Continuer pour le classement"),
            Control::Choice(no_or_yes()),
        ),
        Field::new(
            "centre",
            lang.pick(
                "“Rear three” avoids a crowded centre",
                "« Trois derniers » évite un centre encombré",
            ),
            Control::Choice(no_or_yes()),
        ),
    ]
}

pub fn rules(record: &Record<Checkers>, lang: Lang) -> [String; 3] {
    let jump = match record.link().get("jumps") {
        Some("long") => lang.pick(
            "Or jump over any one marble in line, near or far, and land as far beyond it. Jumps \
             chain.",
            "Ou sautez un pion aligné, proche ou lointain, et retombez aussi loin derrière. Les \
             sauts s’enchaînent.",
        ),
        _ => lang.pick(
            "Or jump over a neighbour of any colour, as many times in a row as you like.",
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
        aim(record, lang),
    ]
}

fn aim(record: &Record<Checkers>, lang: Lang) -> String {
    let (english, french) = match (record.rules().players(), record.position().army(0).len()) {
        (1, _) => {
            return lang.pick(
                "Bring all your marbles to the opposite point, in as few moves as you can.",
                "Amenez tous vos pions dans la pointe opposée, en un minimum de coups.",
            );
        }
        (_, 10) => (
            "Fill the opposite point first. Marbles that others left there count for you: up to \
             four at first, and up to nine from your 30th move.",
            "Soyez le premier à remplir la pointe opposée. Les pions adverses restés là comptent \
             pour vous : jusqu’à quatre au début, et jusqu’à neuf dès votre 30e coup.",
        ),
        _ => (
            "Be the first to bring all your marbles to the opposite point.",
            "Soyez le premier à amener tous vos pions dans la pointe opposée.",
        ),
    };
    let sides = (record.link().get("corners") != Some("open")).then(|| {
        lang.pick(" No move ends in a side point.", " On ne s’arrête pas dans une pointe latérale.")
    });
    lang.pick(english, french)
        + &sides.unwrap_or_default()
        + &lang.pick(
            " After 150 moves, whoever is nearest wins.",
            " Après 150 coups, le plus avancé gagne.",
        )
}

pub fn prompt(record: &Record<Checkers>, scene: &Scene) -> String {
    let lang = scene.lang;
    let Ok(picked) = Hole::parse(scene.draft) else {
        return match must_pass(record) {
            true => lang.pick("No marble can move: pass.", "Aucun pion ne peut bouger : passez."),
            false => {
                lang.pick("Pick a marble.", "Choisissez un pion.")
                    + &solitaire_count(record, lang).unwrap_or_default()
            }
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

/// The fewest moves that can win this game, if it is the solitaire that Bell solved in 2009.
fn fewest_possible(record: &Record<Checkers>) -> Option<usize> {
    let link = record.link();
    let rules = ["players", "corners", "jumps", "start"].map(|key| link.get(key));
    (rules == [Some("1"), None, Some("short"), None]).then_some(27)
}

fn solitaire_count(record: &Record<Checkers>, lang: Lang) -> Option<String> {
    let (number, fewest) = (record.cursor() + 1, fewest_possible(record)?);
    Some(say!(
        lang,
        " This is move {number}. It can be done in {fewest}, and no fewer.",
        " C’est le coup {number}. Le minimum est de {fewest} coups."
    ))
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
    let (game, position) = (record.rules(), record.position());
    let moves_of = |seat| {
        record.positions()[..record.cursor()].iter().filter(|it| game.turn(it) == seat).count()
    };
    let winner = if let Some(Outcome::Win(seat)) = record.outcome() { Some(seat) } else { None };
    let count = moves_of(winner.unwrap_or(0));
    let moves = lang.count(count as u64, ["move", "moves"], ["coup", "coups"]);
    match winner {
        Some(seat) if position.place(seat).is_some() => {
            let seats = || 0..game.players();
            let placed = (1..=game.players())
                .filter_map(|place| seats().find(|&seat| position.place(seat) == Some(place)));
            let order: Vec<String> = placed.map(|seat| record.side_name(seat, lang)).collect();
            let order = order.join(", ");
            say!(lang, "They crossed in this order: {order}.", "Ordre d’arrivée : {order}.")
        }
        Some(seat) if game.has_arrived(position, seat) => {
            let verdict =
                fewest_possible(record).map(|fewest| match count.saturating_sub(fewest) {
                    0 => lang.pick(" Nobody can do better!", " Personne ne peut faire mieux !"),
                    more => say!(
                        lang,
                        " That is {more} more than the fewest possible, {fewest}.",
                        " C’est {more} de plus que le minimum, {fewest}."
                    ),
                });
            say!(lang, "Across the star in {moves}.", "L’étoile a été traversée en {moves}.")
                + &verdict.unwrap_or_default()
        }
        None => say!(
            lang,
            "After {moves}, nobody is across, and nobody is ahead.",
            "Après {moves}, personne n’a traversé ni ne mène."
        ),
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

pub fn goal(lang: Lang) -> String {
    lang.pick(
        "Be the first to bring all your marbles to the opposite point.",
        "Amenez tous vos pions dans la pointe d’en face avant les autres.",
    )
}
