//! `plyground clues`.

use std::path::PathBuf;

use plyground_jobs::Job;
use plyground_jobs::mastermind::Examine;
use plyground_readers::clues::{Sheet, read};
use plyground_words::{Lang, explain};

use crate::input;
use crate::terminal::tell;

#[derive(clap::Args)]
pub struct Arguments {
    /// A guess and its answer on each line; standard input without it
    file: Option<PathBuf>,
    /// All the symbols that the code may hold, if the sheet does not show them all
    #[arg(long, value_name = "LIST")]
    symbols: Option<String>,
    /// Let the code hold a symbol twice, though no guess does
    #[arg(long)]
    repeats: bool,
}

pub fn answer(Arguments { file, symbols, repeats }: Arguments) -> Result<String, String> {
    let sheet = read(&input::read(file)?).map_err(|it| it.to_string())?;
    let symbols = symbols.map_or_else(|| sheet.symbols(), |list| Sheet::read_symbols(&list));
    let (link, rows) = sheet.puzzle(&symbols, repeats).map_err(|it| it.to_string())?;
    let rows_read =
        sheet.clues.iter().map(|clue| format!("{} {}", clue.guess.join(""), clue.answer));
    tell(&format!("Read as {}.", Vec::from_iter(rows_read).join(", ")));
    let repeats = if link.get("repeats") == Some("yes") { "with" } else { "without" };
    tell(&format!("The code is taken from {}, {repeats} repeats.", symbols.join(" ")));
    sheet.remark(Lang::En).iter().for_each(|remark| tell(remark));
    let fit = Examine { link: link.to_string(), rows }
        .run(&mut ())
        .map_err(|it| explain(&it, Lang::En))?;
    fit.solution(&symbols, Lang::En)
}
