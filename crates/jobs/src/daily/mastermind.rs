//! A code to break. Its par is what Knuth's strategy needs.

use plyground_engine::mastermind::{Mastermind, Secret};
use plyground_engine::{Error, Link, Rules};

use super::challenge::{Challenge, first_good, scatter};
use crate::playout::play_out;

const CODES: usize = 1_296;
/// A lower par would be a matter of luck.
const LEAST_PAR: u32 = 4;

pub fn of(day: u32) -> Result<Challenge, Error> {
    first_good(day, 3, |number| {
        let mut link = hiding(scatter(number, CODES), day)?;
        let game = link.to_string();
        link.set("seats", "random,worst-case");
        let par = play_out::<Mastermind>(link)?.position().rows().len() as u32;
        Ok((par >= LEAST_PAR).then_some(Challenge { link: game, par }))
    })
}

/// A game whose seed hides the code of this number. Seeds alone would soon repeat a code.
fn hiding(wanted: usize, day: u32) -> Result<Link, Error> {
    let mut link =
        Link::parse("mastermind?pegs=4&colours=6&repeats=yes&rows=10&seats=random,human")?;
    let mut seed = day.wrapping_mul(100_003);
    loop {
        link.set("seed", seed);
        if let Secret::Drawn(code) = Mastermind::read(&link)?.secret()
            && code.colours().fold(0, |number, colour| number * 6 + usize::from(colour)) == wanted
        {
            return Ok(link);
        }
        seed = seed.wrapping_add(1);
    }
}
