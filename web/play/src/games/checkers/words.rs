//! Chinese Checkers' words.

use plyground_engine::Strategy;
use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::{Link, Outcome, Record, Rules};
use plyground_model::Ending;
use plyground_model::games::checkers::Picked;
use plyground_words::{Lang, count, say};

use super::route::{first_chain, must_pass, previewed_route};
use crate::form::{Control, Field, Preset};
use crate::listing::ContestWords;
use crate::presented::Presented;
use crate::scene::Scene;

pub static CONTEST: ContestWords = ContestWords {
    level: |level, lang| match level {
        Strategy::Easy => say!(lang, "looks at its own move only, and often slips."),
        Strategy::Medium => say!(lang, "also looks at your reply."),
        Strategy::Hard => say!(lang, "looks three moves ahead."),
        _ => say!(lang, "looks as far as its time allows."),
    },
    feat: |feat, lang| match feat.ending {
        Ending::Won => {
            count!(lang, feat.count.into(), "home in {count} move", "home in {count} moves")
        }
        _ => (ContestWords::USUAL.feat)(feat, lang),
    },
    par: |par, lang| {
        count!(
            lang,
            par.into(),
            "All into the ringed holes in {count} move",
            "All into the ringed holes in {count} moves"
        )
    },
    ..ContestWords::USUAL
};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Race to the far point")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(say!(lang, "Classic"), "players=2&jumps=short&goal=open&places=no&centre=no"),
        Preset::new(say!(lang, "3 players"), "players=3"),
        Preset::new(say!(lang, "4 players"), "players=4"),
        Preset::new(say!(lang, "6 players"), "players=6"),
        Preset::new(say!(lang, "Solitaire"), "players=1&seats=human"),
        Preset::new(say!(lang, "Long jumps"), "jumps=long"),
        Preset::new(say!(lang, "The whole star"), "corners=open"),
        Preset::new(say!(lang, "Quick: six marbles"), "start=o1,o2,o3,p1,p2,q1;a1,b1,b2,c1,c2,c3"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let corners = vec![
        ("", say!(lang, "as usual for so many")),
        ("closed", say!(lang, "closed")),
        ("through", say!(lang, "may be jumped through")),
        ("open", say!(lang, "open")),
    ];
    let jumps = vec![
        ("short", say!(lang, "over a neighbour")),
        ("long", say!(lang, "over a distant marble too")),
    ];
    let goal =
        vec![("open", say!(lang, "may leave it again")), ("locked", say!(lang, "stays in it"))];
    let no_or_yes = || vec![("no", say!(lang, "no")), ("yes", say!(lang, "yes"))];
    vec![
        Field::new("players", say!(lang, "Players"), Control::Number(1, 6)),
        Field::new("corners", say!(lang, "Side points"), Control::Choice(corners)),
        Field::new("jumps", say!(lang, "Jumps"), Control::Choice(jumps)),
        Field::new("goal", say!(lang, "A marble in its goal"), Control::Choice(goal)).house_rule(),
        Field::new(
            "places",
            say!(lang, "Play on for places", context = "option"),
            Control::Choice(no_or_yes()),
        ),
        Field::new(
            "centre",
            say!(lang, "“Rear three” avoids a crowded centre"),
            Control::Choice(no_or_yes()),
        ),
    ]
}

pub fn rules(record: &Record<Checkers>, lang: Lang) -> [String; 3] {
    let jump = match record.rules().has_long_jumps() {
        true => say!(
            lang,
            "Or jump over any one marble in line, near or far, and land as far beyond it. Jumps \
             chain."
        ),
        false => say!(
            lang,
            "Or jump over a neighbour of any colour, as many times in a row as you like."
        ),
    };
    [say!(lang, "Step one marble to an empty hole next to it."), jump, aim(record, lang)]
}

fn aim(record: &Record<Checkers>, lang: Lang) -> String {
    let aim = match (record.rules().players(), record.position().army(0).len()) {
        (1, _) => {
            return say!(
                lang,
                "Bring all your marbles to the opposite point, in as few moves as you can."
            );
        }
        (_, 10) => say!(
            lang,
            "Fill the opposite point first. Marbles that others left there count for you: up to \
             four at first, and up to nine from your 30th move."
        ),
        _ => say!(lang, "Be the first to bring all your marbles to the opposite point."),
    };
    let sides =
        (!record.rules().has_open_corners()).then(|| say!(lang, " No move ends in a side point."));
    let locked =
        record.rules().has_locked_goal().then(|| say!(lang, " A marble in its goal stays in it."));
    aim + &sides.unwrap_or_default()
        + &locked.unwrap_or_default()
        + &say!(lang, " After 150 moves, whoever is nearest wins.")
}

pub fn prompt(record: &Record<Checkers>, scene: &Scene) -> String {
    let lang = scene.lang;
    let Picked(Some(picked)) = scene.draft.get() else {
        return match must_pass(record) {
            true => say!(lang, "No marble can move: pass."),
            false if first_chain(record, scene).is_some() => {
                say!(lang, "Jumps can chain, as the dots show. Pick any marble.")
            }
            false => {
                say!(lang, "Pick a marble.") + &solitaire_count(record, lang).unwrap_or_default()
            }
        };
    };
    let game = record.rules();
    if game.destinations(record.position(), picked).is_empty() {
        return match game.has_locked_goal() && game.goal(record.turn()).holes().contains(picked) {
            true => say!(lang, "That marble must stay in its goal. Pick another."),
            false => say!(lang, "That marble is blocked. Pick another."),
        };
    }
    match previewed_route(record, scene).map(|route| route.len() - 1) {
        Some(jumps @ 2..) => say!(lang, "Pick a ringed hole. This one takes {jumps} jumps."),
        _ => say!(lang, "Pick a ringed hole."),
    }
}

/// The fewest moves that can win this game, if it is the solitaire that Bell solved in 2009.
fn fewest_possible(record: &Record<Checkers>) -> Option<usize> {
    let classic = Checkers::read(&Link::parse("checkers?players=1").ok()?).ok()?;
    let is_alike = |game: &Checkers| {
        (
            game.players(),
            game.start(),
            game.has_long_jumps(),
            game.has_locked_goal(),
            game.closed_holes(0),
        )
    };
    (is_alike(record.rules()) == is_alike(&classic)).then_some(27)
}

fn solitaire_count(record: &Record<Checkers>, lang: Lang) -> Option<String> {
    let (number, fewest) = (record.cursor() + 1, fewest_possible(record)?);
    Some(say!(lang, " This is move {number}. It can be done in {fewest}, and no fewer."))
}

pub fn advice(played: Move, lang: Lang) -> String {
    match played {
        Move::Piece { from, to } => {
            say!(lang, "Hint: follow the dotted line, from {from} to {to}.")
        }
        Move::Pass => say!(lang, "Hint: pass."),
    }
}

pub fn narration(played: Move, player: &str, lang: Lang) -> String {
    match played {
        Move::Piece { from, to } => {
            say!(lang, "{player} played {from}-{to}.")
        }
        Move::Pass => say!(lang, "{player} had to pass."),
    }
}

pub fn ending(record: &Record<Checkers>, lang: Lang) -> String {
    let (game, position) = (record.rules(), record.position());
    let moves_of = |seat| {
        record.positions()[..record.cursor()].iter().filter(|it| game.turn(it) == seat).count()
    };
    let winner = if let Some(Outcome::Win(seat)) = record.outcome() { Some(seat) } else { None };
    let count = moves_of(winner.unwrap_or(0));
    let moves = count!(lang, count as u64, "{count} move", "{count} moves");
    match winner {
        Some(seat) if position.place(seat).is_some() => {
            let seats = || 0..game.players();
            let placed = (1..=game.players())
                .filter_map(|place| seats().find(|&seat| position.place(seat) == Some(place)));
            let order: Vec<String> = placed.map(|seat| record.side_name(seat, lang)).collect();
            let order = order.join(", ");
            say!(lang, "They crossed in this order: {order}.")
        }
        Some(seat) if game.has_arrived(position, seat) => {
            let verdict =
                fewest_possible(record).map(|fewest| match count.saturating_sub(fewest) {
                    0 => say!(lang, " Nobody can do better!"),
                    more => say!(lang, " That is {more} more than the fewest possible, {fewest}."),
                });
            say!(lang, "Across the star in {moves}.") + &verdict.unwrap_or_default()
        }
        None => say!(lang, "After {moves}, nobody is across, and nobody is ahead."),
        _ => say!(lang, "After {moves} each, the game goes to whoever has the fewest rows left."),
    }
}

pub fn board(record: &Record<Checkers>, scene: &Scene) -> String {
    let armies = scene.names.iter().enumerate().map(|(seat, name)| {
        let holes: Vec<String> =
            record.position().army(seat).map(|hole| hole.to_string()).collect();
        let holes = holes.join(", ");
        say!(scene.lang, "{name}: {holes}. ")
    });
    armies.collect()
}

pub fn piece(hole: Hole, is_picked: bool, lang: Lang) -> String {
    match is_picked {
        true => say!(lang, "Put down the marble on {hole}"),
        false => say!(lang, "Marble on {hole}"),
    }
}

pub fn destination(hole: Hole, lang: Lang) -> String {
    say!(lang, "Move to {hole}")
}

pub fn goal(lang: Lang) -> String {
    say!(lang, "Race your marbles to the far point.")
}
