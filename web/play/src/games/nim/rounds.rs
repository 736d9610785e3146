//! The matches that were taken, set aside round by round so that a pattern can show.

use std::ops::Range;

use plyground_engine::nim::Nim;
use plyground_engine::{Outcome, Record, Rules, Seat};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::tabletop::seat_look;

const MOST_ROUNDS: usize = 16;
const MOST_STICKS: u32 = 7;

pub fn view(record: &Record<Nim>, class: Classes, lang: Lang) -> Html {
    let take = |ply: usize| {
        let (amount, seat) =
            (record.moves()[ply].amount, record.rules().turn(&record.positions()[ply]));
        let sticks = (0..amount.min(MOST_STICKS)).map(|_| html! { <i/> });
        html! { <span class={classes!("taken-matches", seat_look(seat))}>{for sticks}</span> }
    };
    let rounds = rounds(record).map(|plies| {
        let amounts = plies.clone().map(|ply| lang.number(record.moves()[ply].amount.into()));
        html! { <li>{for plies.map(take)}<b>{amounts.collect::<Vec<_>>().join("+")}</b></li> }
    });
    html! { <ol class={classes!("rounds", class)} aria-label={say!(lang, "Rounds")}>{for rounds}</ol> }
}

/// The plies of the last rounds. The pattern lies in the winner's replies, so a round ends with
/// the winner's move; until there is one, with the computer's, or else the second player's.
fn rounds(record: &Record<Nim>) -> impl Iterator<Item = Range<usize>> {
    let first = record.rules().turn(&record.positions()[0]);
    let first_replies = match record.outcome() {
        Some(Outcome::Win(seat)) => seat == first,
        _ => record.seats()[first] != Seat::Human && record.seats()[1 - first] == Seat::Human,
    };
    let (shift, plies) = (usize::from(first_replies), record.cursor());
    let count = if plies == 0 { 0 } else { (plies + shift).div_ceil(2) };
    let round =
        move |round: usize| (2 * round).saturating_sub(shift)..(2 * round + 2 - shift).min(plies);
    (count.saturating_sub(MOST_ROUNDS)..count).map(round)
}

#[test]
fn a_round_ends_with_the_reply_that_makes_the_pattern() {
    for (query, expected) in [
        ("heaps=8&moves=1,3,2", "1+3 2"),
        ("heaps=8&moves=3,1,3", "3 1+3"),
        ("heaps=20&moves=3,2,2,1&seats=best,human", "3 2+2 1"),
        ("heaps=20&seats=best,human", ""),
    ] {
        let record =
            Record::<Nim>::read(&plyground_engine::Link::parse(&format!("nim?{query}")).unwrap())
                .unwrap();
        let round = |plies: Range<usize>| {
            record.moves()[plies]
                .iter()
                .map(|it| it.amount.to_string())
                .collect::<Vec<_>>()
                .join("+")
        };
        assert_eq!(rounds(&record).map(round).collect::<Vec<_>>().join(" "), expected);
    }
}
