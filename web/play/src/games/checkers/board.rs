//! A position on the star.

use plyground_engine::checkers::{Checkers, Hole, HoleSet, Move};
use plyground_engine::{Record, Rules, Seat};
use plyground_model::games::checkers::{CheckersView, Picked};
use plyground_ui::svg::{self, Point, all, circle, group, polygon, text};
use plyground_ui::{Button, Slide, seat_class};
use plyground_words::say;
use yew::prelude::*;

use super::route::{first_chain, last_route, must_pass, previewed_route};
use super::star::{centre, marble, tint, trail};
use super::words;
use crate::scene::Scene;

const RADIUS: i32 = 346;

/// `overlay` is drawn over the marbles, and turns with the board.
pub fn view(record: &Record<Checkers>, scene: &Scene, overlay: Html) -> Html {
    let (game, view) = (record.rules(), scene.view.get::<CheckersView>());
    let seats = 0..game.players();
    let unused = unused_holes(record);
    let is_cropped = scene.size.is_narrow() && unused.len() == 40;
    let plate = |tips: &[Point]| all([polygon("plate rim", tips), polygon("plate", tips)]);
    // A phone has no room for wood that holds no hole.
    let (frame, wood) = if is_cropped {
        ([-212, -338, 424, 676], plate(&[(0, -304), (176, 0), (0, 304), (-176, 0)]))
    } else if scene.size.is_narrow() {
        let tips = [(0, -304), (264, -152), (264, 152), (0, 304), (-264, 152), (-264, -152)];
        ([-298, -338, 596, 676], plate(&tips))
    } else {
        let side = 2 * RADIUS + 8;
        ([-side / 2, -side / 2, side, side], circle("wood", (0, 0), RADIUS))
    };
    let shown =
        if is_cropped { Hole::all().collect::<HoleSet>() - unused } else { Hole::all().collect() };
    let holes = shown.map(|hole| {
        circle(if unused.contains(hole) { "hole closed" } else { "hole" }, centre(hole), 8)
    });
    let has_its_goal_to_itself =
        |&seat: &usize| (0..game.players()).all(|other| game.home(other) != game.goal(seat));
    let drawing = all([
        wood,
        all(seats.clone().map(|seat| tint(game.home(seat).holes(), seat))),
        group(
            "goals",
            (0, 0),
            all(seats
                .filter(has_its_goal_to_itself)
                .map(|seat| tint(game.goal(seat).holes(), seat))),
        ),
        all(holes),
        own_goal(record, scene),
        last_move(record),
        marbles(record),
        considered(record, scene.candidates),
        suggestion(record, scene),
        overlay,
        all(scene.active.then(|| targets(record, scene, shown))),
        all(view.names_holes.then(|| names(shown, record))),
    ]);
    let turn = if view.turns { game.home(facing(record)).number() } else { 0 };
    let drawing = html! { <g class={format!("star-table turning turn-{turn}")}>{drawing}</g> };
    let pass = (scene.active && must_pass(record))
        .then(|| Button::new(say!(scene.lang, "Pass")).class("primary").picking("pass"));
    html! { <>{svg::board(frame, words::board(record, scene), drawing)}{pass}</> }
}

/// The person who is to move or who moved last. The board does not spin for a computer.
pub fn facing(record: &Record<Checkers>) -> usize {
    let past = record.positions()[..=record.cursor()]
        .iter()
        .rev()
        .map(|position| record.rules().turn(position));
    past.chain(0..record.seats().len())
        .find(|&seat| record.seats()[seat] == Seat::Human)
        .unwrap_or(0)
}

/// A ring round the goal of the person to move, and for a new player its name.
fn own_goal(record: &Record<Checkers>, scene: &Scene) -> Html {
    let seat = facing(record);
    if scene.is_still || record.seats()[seat] != Seat::Human {
        return Html::default();
    }
    let goal = record.rules().goal(seat);
    let tip = goal.holes().min_by_key(|hole| hole.rows_from(goal)).map(centre).unwrap_or_default();
    // Just outside the point, beside its tip.
    let beside = (tip.0 * 19 / 20 - tip.1 * 4 / 9, tip.1 * 19 / 20 + tip.0 * 4 / 9);
    let name = scene.is_coached.then(|| {
        group("goal-name", beside, text("upright", (0, 0), say!(scene.lang, "Your goal")))
    });
    let rings = goal.holes().map(|hole| circle("goal-ring", centre(hole), 20));
    group(seat_class(seat), (0, 0), all([all(rings), all(name)]))
}

fn names(holes: HoleSet, record: &Record<Checkers>) -> Html {
    let is_taken = |hole| {
        (0..record.rules().players()).any(|seat| record.position().army(seat).contains(hole))
    };
    all(holes.map(|hole| {
        group(
            if is_taken(hole) { "hole-name taken" } else { "hole-name" },
            centre(hole),
            text("upright", (0, 0), hole),
        )
    }))
}

/// A ring round the marble of each of these moves.
fn considered(record: &Record<Checkers>, moves: &[String]) -> Html {
    let start = |played: &String| match record.rules().parse_move(played) {
        Ok(Move::Piece { from, .. }) => Some(from),
        _ => None,
    };
    let marbles: HoleSet = moves.iter().filter_map(start).collect();
    all(marbles.map(|hole| circle("considered", centre(hole), 23)))
}

/// The holes that are closed to every seat, and that no piece started in.
fn unused_holes(record: &Record<Checkers>) -> HoleSet {
    let (game, start) = (record.rules(), &record.positions()[0]);
    let closed_to = |seat| game.closed_holes(seat) - start.army(seat);
    (0..game.players())
        .fold(Hole::all().collect(), |unused: HoleSet, seat| unused & closed_to(seat))
}

fn centres(route: &[Hole]) -> Vec<Point> {
    route.iter().copied().map(centre).collect()
}

fn last_move(record: &Record<Checkers>) -> Html {
    let route = centres(&last_route(record));
    all(record.last_move().zip(route.first()).map(|((before, _), &start)| {
        let marks = all([trail("trail", &route), circle("left-from", start, 12)]);
        group(seat_class(record.rules().turn(before)), (0, 0), marks)
    }))
}

/// Each marble is keyed by the hole that it started the game in, so that it stays itself.
fn marbles(record: &Record<Checkers>) -> Html {
    let start = &record.positions()[0];
    let mut marbles: Vec<(Hole, usize, Hole)> = (0..record.rules().players())
        .flat_map(|seat| start.army(seat).map(move |hole| (hole, seat, hole)))
        .collect();
    for played in &record.moves()[..record.cursor()] {
        if let Move::Piece { from, to } = *played
            && let Some(place) = marbles.iter().position(|&(_, _, now)| now == from)
        {
            // The marble that moved last is drawn last, so that it passes over the others.
            let (first, seat, _) = marbles.remove(place);
            marbles.push((first, seat, to));
        }
    }
    let route = centres(&last_route(record));
    let slides = marbles.into_iter().map(|(first, seat, now)| {
        let hops = if route.last() == Some(&centre(now)) { route.clone() } else { Vec::new() };
        html! { <Slide key={first.to_string()} at={centre(now)} {hops}>{marble(seat)}</Slide> }
    });
    html! { <g>{for slides}</g> }
}

/// The route to the hole that is pointed at, or else the hint's.
fn suggestion(record: &Record<Checkers>, scene: &Scene) -> Html {
    let hinted = || match record.rules().parse_move(scene.hint?) {
        Ok(Move::Piece { from, to }) => Some(record.rules().route(record.position(), from, to)),
        _ => None,
    };
    all(previewed_route(record, scene).or_else(hinted).or_else(|| first_chain(record, scene)).map(
        |route| {
            let stops = centres(&route);
            let (start, end) = (stops[0], stops[stops.len() - 1]);
            all([circle("picked", start, 22), circle("reachable", end, 15), trail("route", &stops)])
        },
    ))
}

/// The mover's marbles, and after the one that is picked up, the holes that it can reach.
fn targets(record: &Record<Checkers>, scene: &Scene, shown: HoleSet) -> Html {
    let (game, position) = (record.rules(), record.position());
    let mut targets = Vec::new();
    let Picked(picked) = scene.draft.get();
    if let Some(picked) = picked {
        let others = shown - position.army(record.turn());
        let far = (others - game.destinations(position, picked)).map(|it| target(it, None, None));
        targets.push(html! { <g key="far">{for far}</g> });
    }
    for hole in position.army(record.turn()) {
        let is_picked = picked == Some(hole);
        let ring = is_picked.then(|| circle("picked", centre(hole), 22));
        targets.push(target(hole, Some(words::piece(hole, is_picked, scene.lang)), ring));
        if is_picked {
            targets.extend(game.destinations(position, hole).map(|to| {
                target(
                    to,
                    Some(words::destination(to, scene.lang)),
                    Some(circle("reachable", centre(to), 15)),
                )
            }));
        }
    }
    html! { <g>{for targets}</g> }
}

/// Without a name, the hole is out of reach. It can still be pressed, so that no neighbour is.
pub fn target(hole: Hole, name: Option<String>, ring: Option<Html>) -> Html {
    let shape = all([all(ring), circle("hit", centre(hole), 21)]);
    html! { <g key={hole.to_string()}>{svg::target(hole.to_string(), name, shape)}</g> }
}
