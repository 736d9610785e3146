//! Links to games that differ a little from the one on screen.

use plyground_engine::mastermind::{Code, Mastermind, Row};
use plyground_engine::{Link, Record};

pub fn written(rows: &[Row], waiting: Option<Code>) -> String {
    let moves = rows.iter().map(Row::to_string).chain(waiting.map(|guess| guess.to_string()));
    moves.collect::<Vec<_>>().join(",")
}

/// Makes these the link's moves.
pub fn set_rows(link: &mut Link, rows: &[Row], waiting: Option<Code>) {
    link.set("moves", written(rows, waiting));
    link.remove("at");
}

/// The same rules after these rows, with no secret and rows to spare: what a breaker knows.
pub fn after(record: &Record<Mastermind>, rows: &[Row]) -> Link {
    let mut link = record.link();
    link.remove("code");
    link.set("seats", "minimax,human");
    link.set("rows", Mastermind::MOST_ROWS);
    set_rows(&mut link, rows, None);
    link
}

/// The same game, with another choice of the codes that a computer may guess.
pub fn with_pool(record: &Record<Mastermind>, pool: &str) -> Link {
    let mut link = record.link();
    link.set("pool", pool);
    link
}
