//! Each exercise's game, start and solution. Its words are in web/study.

use plyground_model::view::Exercise;
use plyground_model::{AnyRecord, Printed};

use crate::runner::{INFINITY, Invocation};

const START: &str = "# solution";
const END: &str = "# end of solution";

/// What a program starts as outside any exercise.
const FREE: &str = include_str!("../exercises/free.py");

/// The link of the game that it is set in.
pub fn home(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Random | Exercise::Nim => "nim?heaps=20&take=1-3&last=loses",
        Exercise::Minimax => "nim?heaps=6&take=1-3&last=loses",
        Exercise::Memo => "nim?heaps=30&take=1-3&last=loses",
        Exercise::AlphaBeta => "tree?nodes=[[3,12,8],[2,4,6],[14,5,2]]",
        Exercise::Checkers => "checkers?start=n1,n2,n3;d1,d2,d3",
        Exercise::Letters => "letters?size=6",
        Exercise::Expectimax => {
            "tree?nodes=[[4,6],[0,30]]&layers=max,chance&probabilities=,,1/2,1/2,,4/5,1/5"
        }
        Exercise::Mastermind => "mastermind?pegs=4&colours=6",
    }
}

/// The link that opens it, with its start in the editor.
pub fn link(exercise: Exercise) -> String {
    format!("{}&view=code&task={}", home(exercise), exercise.print())
}

fn file(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Random => include_str!("../exercises/random_player.py"),
        Exercise::Nim => include_str!("../exercises/nim.py"),
        Exercise::Minimax => include_str!("../exercises/minimax.py"),
        Exercise::Memo => include_str!("../exercises/memo.py"),
        Exercise::AlphaBeta => include_str!("../exercises/alpha_beta.py"),
        Exercise::Checkers => include_str!("../exercises/checkers.py"),
        Exercise::Letters => include_str!("../exercises/letters.py"),
        Exercise::Expectimax => include_str!("../exercises/expectimax.py"),
        Exercise::Mastermind => include_str!("../exercises/mastermind.py"),
    }
}

pub fn start(exercise: Option<Exercise>) -> String {
    let mut parts = exercise.map_or(FREE, file).split(START);
    let before = parts.next().unwrap_or_default().to_owned();
    parts.fold(before, |text, part| {
        text + "raise NotImplementedError" + part.split_once(END).unwrap_or_default().1
    })
}

pub fn solution(exercise: Exercise) -> String {
    let lines = file(exercise).lines().filter(|line| ![START, END].contains(&line.trim()));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The call that runs the exercise's own search at a position, or else `choose`.
pub fn search(exercise: Option<Exercise>, record: &dyn AnyRecord) -> Invocation {
    let on =
        |function, arguments: &str| Invocation::on(record.seen_by_a_program(), function, arguments);
    match exercise {
        Some(Exercise::Minimax | Exercise::Memo) => on("minimax", ""),
        Some(Exercise::AlphaBeta) => on("alpha_beta", &format!("-{INFINITY}, {INFINITY}")),
        Some(Exercise::Checkers) => on("search", "2"),
        Some(Exercise::Letters) => on("final_lead", ""),
        Some(Exercise::Expectimax) => on("expectimax", ""),
        _ => Invocation::choose(record),
    }
}
