//! `plyground`: arguments in, one line out.

mod ask;
mod clues;
mod graph;
mod input;
mod json;
mod players;
mod process;
mod terminal;
mod threads;
mod tree;

use plyground_engine::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use plyground_jobs::mastermind::{Series, Stats};
use plyground_jobs::{Choose, Job, Match, Perft, Programs, SolveLetters};
use plyground_words::{Lang, explain};

use players::{Player, Players};
use terminal::{Status, Terminal, tell};
use threads::{Machine, Threads};

/// Plyground's games and searches. LINK is a whole address, or just `nim?heaps=17`.
#[derive(Parser)]
#[command(name = "plyground", version)]
enum Command {
    /// Choose a move, and print it as JSON with its value and the nodes visited
    Best {
        /// A game's address, or its end, such as 'nim?heaps=17'
        link: String,
        /// A level or a strategy, as in a link's `seats`
        #[arg(long, default_value = "best")]
        strategy: String,
        /// Think for at most this many milliseconds
        #[arg(long, value_name = "N")]
        ms: Option<u32>,
        /// Look at most this many plies ahead
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        depth: Option<u32>,
        #[command(flatten)]
        machine: Machine,
    },
    /// Count the move sequences of a given length
    Perft { link: String, depth: u32 },
    /// Play a Mastermind breaker against every secret, and print its guesses as JSON
    Stats {
        /// A Mastermind address, or its end, such as 'mastermind?colours=7'
        link: String,
        /// A level or a strategy, as in a link's `seats`
        #[arg(long, default_value = "best")]
        strategy: String,
        /// Play this many seeded games instead
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        games: Option<u32>,
        /// A program that --strategy may name
        #[arg(long = "player", value_name = "NAME=COMMAND", value_parser = Player::parse)]
        players: Vec<Player>,
        /// Give that program this many milliseconds a guess
        #[arg(long, value_name = "N", requires = "players")]
        ms: Option<u32>,
        #[command(flatten)]
        machine: Machine,
    },
    /// Play the link's seats against each other, and print the results as JSON
    Match {
        /// A game's address, or its end, such as 'checkers?seats=hard,medium'
        link: String,
        /// How many games to play
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        games: u32,
        /// Think for at most this many milliseconds a move
        #[arg(long, value_name = "N")]
        ms: Option<u32>,
        /// Print each game's link too
        #[arg(long)]
        links: bool,
        /// A program whose name may stand in the link's `seats`. Give it once for each
        #[arg(long = "player", value_name = "NAME=COMMAND", value_parser = Player::parse)]
        players: Vec<Player>,
        #[command(flatten)]
        threads: Threads,
    },
    /// Print a position's moves, children and outcome as JSON
    Ask {
        /// Without it, answer each link on standard input
        link: Option<String>,
    },
    /// Solve a Letters puzzle: print the best first letter and both scores
    Letters {
        /// A puzzle file or a list of words; standard input without it
        file: Option<PathBuf>,
        /// The letters, in order. With no pile here or in the file, one is made from the words
        #[arg(long, value_name = "LETTERS")]
        pile: Option<String>,
        /// Take the words from this column, counted from 1
        #[arg(long, value_name = "N")]
        column: Option<usize>,
    },
    /// Search a tree: print its value and the nodes that the search visits
    Tree(tree::Arguments),
    /// Solve the graph of a small game by its attractors, and print its counts as JSON
    Graph(graph::Arguments),
    /// Find the Mastermind code that fits a sheet of clues
    Clues(clues::Arguments),
}

fn main() -> ExitCode {
    let printed = match Command::try_parse() {
        Ok(command) => obey(command),
        Err(help) if !help.use_stderr() || std::env::args_os().len() == 1 => help.exit(),
        Err(error) => Err(first_paragraph(&error.to_string())),
    };
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            tell(&message);
            ExitCode::from(2)
        }
    }
}

fn obey(command: Command) -> Result<(), String> {
    let line = match command {
        Command::Best { link, strategy, ms, depth, machine } => {
            let job = Choose { link, strategy, depth, millis: ms, lines: 1 };
            job.run(&mut Terminal::lending(machine.resources())).map(json::best).map_err(worded)
        }
        Command::Perft { link, depth } => run(Perft { link, depth }).map(|count| count.to_string()),
        Command::Stats { link, strategy, games, players, ms, machine } => {
            let (mut players, series) =
                (Players::new(players, ms)?, Series { link, strategy, games });
            let summaries = match players.find(&series.strategy) {
                Some(_) => series.played_by(&mut players, &mut Terminal::new()).map(|it| vec![it]),
                None => {
                    Stats::new(vec![series], None).run(&mut Terminal::lending(machine.resources()))
                }
            };
            players.failure.take().map_or(Ok(()), Err)?;
            summaries.map(|all| all.iter().map(json::stats).collect()).map_err(worded)
        }
        Command::Match { link, games, ms, links, players, threads } if players.is_empty() => {
            let standings = threads.share(&Match::new(link, games, ms)).map_err(worded)?;
            Ok(standings.iter().map(|standings| json::standings(standings, links)).collect())
        }
        // A program runs once, and plays one game at a time.
        Command::Match { link, games, ms, links, players, .. } => {
            let mut players = Players::new(players, ms)?;
            let standings = Match::new(link, games, ms).among(&mut players, &mut Terminal::new());
            players.failure.take().map_or(Ok(()), Err)?;
            standings.map(|standings| json::standings(&standings, links)).map_err(worded)
        }
        Command::Ask { link: Some(link) } => ask::answer(&link),
        Command::Ask { link: None } => return ask::serve().map_err(|error| error.to_string()),
        Command::Letters { file, pile, column } => {
            let (answer, remarks) = run(SolveLetters { file: input::read(file)?, pile, column })?;
            remarks.iter().for_each(|remark| tell(remark));
            Ok(answer)
        }
        Command::Tree(arguments) => tree::answer(arguments),
        Command::Graph(arguments) => graph::answer(arguments),
        Command::Clues(arguments) => clues::answer(arguments),
    }?;
    writeln!(std::io::stdout(), "{line}").map_err(|error| error.to_string())
}

fn run<J: Job<Progress: Status>>(job: J) -> Result<J::Answer, String> {
    job.run(&mut Terminal::new()).map_err(worded)
}

fn worded(error: Error) -> String {
    explain(&error, Lang::En)
}

/// An error is one line, where clap would add the usage.
fn first_paragraph(message: &str) -> String {
    let lines: Vec<&str> = message.lines().map(str::trim).take_while(|l| !l.is_empty()).collect();
    lines.join(" ").trim_start_matches("error: ").to_owned()
}
