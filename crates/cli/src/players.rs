//! `--player NAME=COMMAND`: programs that take a seat. docs/programs.md gives the protocol.

use std::collections::HashMap;
use std::time::Duration;

use plyground_engine::{Link, Seat};
use plyground_jobs::{Accept, Programs, Turn};
use plyground_words::{Lang, quote, reason};

use crate::process::{self, Process, Silence};
use crate::terminal::tell;

const USUAL_MILLIS: u32 = 1_000;
/// A program has this much longer for its first move.
const STARTING_MILLIS: u32 = 3_000;

#[derive(Clone)]
pub struct Player {
    name: String,
    program: String,
    arguments: Vec<String>,
}

impl Player {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, command) = text.split_once('=').ok_or("write it as NAME=COMMAND")?;
        let is_plain = |it: char| it.is_alphanumeric() || "-_.".contains(it);
        if name.is_empty()
            || !name.chars().all(is_plain)
            || name.eq_ignore_ascii_case(Seat::Human.name())
        {
            return Err("NAME must be letters, digits, -, _ or ., and not human".to_owned());
        }
        let mut words = shell_words::split(command).map_err(|error| error.to_string())?.into_iter();
        let program = words.next().ok_or("COMMAND is empty")?;
        Ok(Self { name: name.to_owned(), program, arguments: words.collect() })
    }

    fn start(&self) -> Result<Process, String> {
        let Self { name, program, arguments } = self;
        Process::start(program, arguments)
            .map_err(|error| format!("Cannot start {program} for {name}: {error}."))
    }
}

pub struct Players {
    players: Vec<Player>,
    millis: u32,
    /// By entrant. One that fails is ended, and started afresh for its next game.
    running: HashMap<usize, Process>,
    /// Why some command could not be started. That is the user's slip, and no fair loss.
    pub failure: Option<String>,
}

impl Players {
    pub fn new(players: Vec<Player>, millis: Option<u32>) -> Result<Self, String> {
        for (place, Player { name, .. }) in players.iter().enumerate() {
            if players[..place].iter().any(|other| is_named(other, name)) {
                return Err(format!("Two players are called {name}."));
            }
        }
        if !players.is_empty() {
            process::end_all_on_interruption().map_err(|error| error.to_string())?;
        }
        Ok(Self {
            players,
            millis: millis.unwrap_or(USUAL_MILLIS),
            running: HashMap::new(),
            failure: None,
        })
    }

    /// The process, and how many milliseconds it has for this move.
    fn process(&mut self, name: &str, entrant: usize) -> Option<(Process, u32)> {
        if let Some(process) = self.running.remove(&entrant) {
            return Some((process, self.millis));
        }
        let player = self.players.iter().find(|player| is_named(player, name))?;
        let process = player.start().map_err(|failure| self.failure = Some(failure)).ok()?;
        Some((process, self.millis.saturating_add(STARTING_MILLIS)))
    }
}

fn is_named(player: &Player, name: &str) -> bool {
    player.name.to_lowercase() == name.to_lowercase()
}

fn tell_of_a_loss(name: &str, link: &Link, why: &str) {
    tell(&format!("{name} loses at {link}. {why}"));
}

impl Programs for Players {
    fn find(&self, name: &str) -> Option<String> {
        self.players.iter().find(|player| is_named(player, name)).map(|player| player.name.clone())
    }

    fn ask(
        &mut self,
        name: &str,
        entrant: usize,
        link: &Link,
        turn: &Turn,
        accept: Accept,
    ) -> bool {
        // The results will not be printed, so the other games need not wait for anyone.
        if self.failure.is_some() {
            return false;
        }
        let Some((process, millis)) = self.process(name, entrant) else { return false };
        let question = crate::json::question(link, turn, self.millis);
        let why = match process.ask(question, Duration::from_millis(millis.into())) {
            Err(Silence::Late) => {
                format!("It gave no answer in {millis} ms. Does it flush its output?")
            }
            Err(Silence::Ended) => "It ended without an answer.".to_owned(),
            Ok(line) => {
                // A program that speaks JSON puts its move in quotes.
                let answer = line.trim_start_matches('\u{feff}').trim().trim_matches('"');
                let Err(fault) = accept(answer) else {
                    self.running.insert(entrant, process);
                    return true;
                };
                format!("It answered {}. {}", quote(answer, Lang::En), reason(&fault, Lang::En))
            }
        };
        tell_of_a_loss(name, link, &why);
        false
    }

    fn ran_out_of_rows(&mut self, name: &str, link: &Link) {
        tell_of_a_loss(name, link, "It has used all its rows.");
    }
}
