//! The levels really differ: each beats the one below, over seeded games with the seats swapped.

use plyground_engine::checkers::Checkers;
use plyground_engine::computer::Computer;
use plyground_engine::letters::Letters;
use plyground_engine::nim::Nim;
use plyground_engine::{Outcome, Strategy};

use crate::support::{chosen, open, play_out};

/// Each level must score at least this share against the one before it; a draw counts half.
fn climbs<G: Computer>(rules: &str, levels: &[&str], games: u32, least_percent: u32) {
    for pair in levels.windows(2) {
        let half_points = (0..games).map(|game| {
            let stronger = game as usize % 2;
            let seats = format!("{},{}", pair[1 - stronger], pair[stronger]);
            match play_out::<G>(&format!("{rules}&seats={seats}&seed={}", game / 2)).outcome() {
                Some(Outcome::Win(seat)) => 2 * u32::from(seat == stronger),
                _ => 1,
            }
        });
        let percent = 50 * half_points.sum::<u32>() / games;
        println!("{rules}: {} scores {percent}% against {}", pair[1], pair[0]);
        assert!(percent >= least_percent);
    }
}

#[test]
fn nim() {
    climbs::<Nim>("nim?heaps=20", &["random", "easy", "medium", "hard", "best"], 200, 60);
}

#[test]
fn letters() {
    climbs::<Letters>("letters?size=12", &["easy", "medium", "hard", "best"], 100, 60);
}

#[test]
fn checkers() {
    climbs::<Checkers>("checkers?players=2", &["easy", "medium", "hard"], 40, 75);
}

#[test]
fn a_win_in_one_is_taken_however_many_moves_there_are() {
    let record = open::<Nim>("nim?heaps=5000&take=any&last=wins");
    assert_eq!(Strategy::LEVELS.map(|level| chosen(&record, level)), ["5000"; 4]);
}
