//! The keys of a Chinese Checkers link: those of the rules, and the computer's options.

use super::{Checkers, Corners, Hole, HoleSet, MOST_PLAYERS, Point};
use crate::link::{Names, YES_OR_NO, items, join};
use crate::{Error, Fault, Limit, Link};

type Armies = [HoleSet; MOST_PLAYERS];

/// Where each seat starts, for one player, two, and so on.
const HOMES: [&[Point]; MOST_PLAYERS] = [
    &[Point(0)],
    &[Point(0), Point(3)],
    &[Point(0), Point(2), Point(4)],
    &[Point(0), Point(1), Point(3), Point(4)],
    &[Point(0), Point(1), Point(2), Point(3), Point(4)],
    &[Point(0), Point(1), Point(2), Point(3), Point(4), Point(5)],
];
const CORNERS: &Names<Corners> =
    &[("closed", Corners::Closed), ("through", Corners::Through), ("open", Corners::Open)];
const USUAL_THINK_MILLIS: u32 = 1_500;
const LONG_JUMPS: &Names<bool> = &[("short", false), ("long", true)];
const LOCKED_GOAL: &Names<bool> = &[("open", false), ("locked", true)];

pub(super) fn read(link: &Link) -> Result<Checkers, Error> {
    let players = link.number("players", 1..=MOST_PLAYERS as u32)?.unwrap_or(2) as usize;
    let homes = HOMES[players - 1];
    let start = link.read("start", |text| read_armies(text, players))?;
    // The options form sends an empty value for the usual rule.
    let corners =
        if link.get("corners") == Some("") { None } else { link.choice("corners", CORNERS)? };
    Ok(Checkers {
        homes,
        start: start.unwrap_or_else(|| at_home(homes)),
        corners: corners.unwrap_or(usual_corners(players)),
        long_jumps: link.choice("jumps", LONG_JUMPS)?.unwrap_or(false),
        locked_goal: link.choice("goal", LOCKED_GOAL)?.unwrap_or(false),
        side_points: std::array::from_fn(|seat| {
            homes.get(seat).map_or(HoleSet::EMPTY, |&home| side_points(home))
        }),
        first: link.number("first", 1..=players as u32)?.map_or(0, |first| first as usize - 1),
        for_places: link.choice("places", YES_OR_NO)?.unwrap_or(false) && players > 2,
        needs_majority: link.choice("majority", YES_OR_NO)?.unwrap_or(true),
        minds_the_centre: link.choice("centre", YES_OR_NO)?.unwrap_or(false),
        think_millis: link.number("think", 10..=600_000)?.unwrap_or(USUAL_THINK_MILLIS),
    })
}

pub(super) fn write(game: &Checkers, link: &mut Link) {
    link.set("players", game.players());
    if game.corners != usual_corners(game.players()) {
        link.set_choice("corners", CORNERS, game.corners);
    }
    link.set_choice("jumps", LONG_JUMPS, game.long_jumps);
    if game.locked_goal {
        link.set_choice("goal", LOCKED_GOAL, true);
    }
    for (key, is_on) in [("places", game.for_places), ("centre", game.minds_the_centre)] {
        if is_on {
            link.set_choice(key, YES_OR_NO, true);
        }
    }
    if !game.needs_majority {
        link.set_choice("majority", YES_OR_NO, false);
    }
    if game.think_millis != USUAL_THINK_MILLIS {
        link.set("think", game.think_millis);
    }
    if game.first > 0 {
        link.set("first", game.first + 1);
    }
    if game.start != at_home(game.homes) {
        let armies = game.start[..game.players()].iter().map(|&army| join(army, ','));
        link.set("start", join(armies, ';'));
    }
}

fn usual_corners(players: usize) -> Corners {
    if players <= 2 { Corners::Closed } else { Corners::Through }
}

fn side_points(home: Point) -> HoleSet {
    [1, 2, 4, 5].into_iter().flat_map(|sixths| home.turned(sixths).holes()).collect()
}

fn at_home(homes: &[Point]) -> Armies {
    std::array::from_fn(|seat| homes.get(seat).map_or(HoleSet::EMPTY, |home| home.holes()))
}

fn read_armies(text: &str, players: usize) -> Result<Armies, Fault> {
    Fault::check_count(text.split(';').count(), players)?;
    let mut armies = [HoleSet::EMPTY; MOST_PLAYERS];
    for (seat, list) in text.split(';').enumerate() {
        for name in items(list) {
            let hole = Hole::parse(name)?;
            if armies.iter().any(|army| army.contains(hole)) {
                return Err(Fault::Twice(hole.to_string()));
            }
            armies[seat] = armies[seat] | hole.into();
        }
        if armies[seat].is_empty() {
            return Err(Fault::Empty);
        }
        Limit::Pieces.check(armies[seat].len())?;
        if armies[seat].len() != armies[0].len() {
            return Err(Fault::UnequalArmies);
        }
    }
    Ok(armies)
}
