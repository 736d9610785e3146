//! `plyground graph`.

use plyground_engine::search::{Chooser, Side};
use plyground_jobs::{Job, SolveGraph, SolvedGraph};
use plyground_words::{Lang, chooser_name, explain};

#[derive(clap::Args)]
pub struct Arguments {
    link: String,
    /// Print each position, with its attractor and its round, as CSV
    #[arg(long)]
    positions: bool,
}

pub fn answer(Arguments { link, positions }: Arguments) -> Result<String, String> {
    let job = SolveGraph { link, is_drawn: false };
    let solved = job.run(&mut ()).map_err(|error| explain(&error, Lang::En))?;
    if positions {
        table(&solved).map_err(|it| it.to_string())
    } else {
        Ok(crate::json::graph(&solved))
    }
}

fn table(solved: &SolvedGraph) -> Result<String, Box<dyn std::error::Error>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["moves", "to_move", "winner", "round", "winning_move"])?;
    for (vertex, path) in solved.paths().into_iter().enumerate() {
        let join = solved.joins[vertex];
        csv.write_record([
            path.join(" "),
            name(solved.graph.vertices[vertex].side),
            join.map(|(winner, _)| name(winner)).unwrap_or_default(),
            join.map(|(_, round)| round.to_string()).unwrap_or_default(),
            solved.winning_move(vertex).map(|(played, _)| played.clone()).unwrap_or_default(),
        ])?;
    }
    Ok(String::from_utf8(csv.into_inner()?)?.trim_end().to_owned())
}

pub fn name(side: Side) -> String {
    chooser_name(Chooser::from(side), Lang::En)
}
