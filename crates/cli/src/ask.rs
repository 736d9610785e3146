//! `plyground ask`: the rules, for a program that searches.

use std::io::{self, BufRead, Write};

use plyground_rules::Referee;

use crate::json;

pub fn answer(link: &str) -> Result<String, String> {
    Referee::default().try_answer(link).map(|answer| json::print(&answer))
}

/// Answers each line of standard input, until that ends. A bad one does not end it.
pub fn serve() -> io::Result<()> {
    let mut referee = Referee::default();
    for line in io::stdin().lock().lines() {
        writeln!(io::stdout(), "{}", json::print(&referee.answer(&line?)))?;
    }
    Ok(())
}
