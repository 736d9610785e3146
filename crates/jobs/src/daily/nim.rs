//! A position to win against perfect play. Its par is the quickest sure win.

use plyground_engine::nim::{Nim, Theory};
use plyground_engine::{Error, Game, Link, Record, Rules};

use super::challenge::{Challenge, first_good, scatter};
use crate::playout::play_out;

const AMOUNTS: [&str; 11] =
    ["1-2", "1-3", "1-4", "1-5", "1,3,4", "1,2,4", "1,4", "1,2,6", "1,4,5", "1,3,6", "1,2,5"];
const PARS: std::ops::RangeInclusive<u32> = 4..=8;

pub fn of(day: u32) -> Result<Challenge, Error> {
    let positions = positions();
    first_good(day, 12, |number| {
        let place = scatter(number, 2 * positions.len());
        let ((heaps, amounts), last) = (&positions[place / 2], ["loses", "wins"][place % 2]);
        let rules = format!("nim?heaps={heaps}&take={amounts}&last={last}&seed={day}");
        let record = Record::<Nim>::read(&Link::parse(&rules)?)?;
        let (nim, start) = (record.rules(), record.rules().start());
        // At most a third of the first moves win, so a guess will seldom do.
        let winning = Theory::new(nim).winning_moves(&start).count();
        if winning == 0 || 3 * winning > nim.moves(&start).count() {
            return Ok(None);
        }
        let game = play_out::<Nim>(Link::parse(&format!("{rules}&seats=best,best"))?)?;
        let par = game.moves().len().div_ceil(2) as u32;
        Ok(PARS
            .contains(&par)
            .then(|| Challenge { link: format!("{rules}&seats=human,best&v=1"), par }))
    })
}

/// Heaps, and what may be taken from them.
fn positions() -> Vec<(String, &'static str)> {
    let mut heaps: Vec<String> = (13..=40).map(|size| size.to_string()).collect();
    // Each set of two to four sizes from 1 to 9.
    for sizes in 0..1_u32 << 9 {
        if (2..=4).contains(&sizes.count_ones()) {
            let sizes = (1..=9).filter(|size| sizes >> (size - 1) & 1 == 1);
            heaps.push(sizes.map(|size| size.to_string()).collect::<Vec<_>>().join(","));
        }
    }
    let with_amounts = |heaps: String| {
        let any = heaps.contains(',').then_some("any");
        AMOUNTS.into_iter().chain(any).map(move |amounts| (heaps.clone(), amounts))
    };
    heaps.into_iter().flat_map(with_amounts).collect()
}
