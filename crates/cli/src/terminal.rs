//! Standard error: messages, and a line of progress when someone is watching.
//!
//! A failure to write there is ignored, since there is nowhere left to report it.

use std::io::{IsTerminal, Write, stderr};
use std::time::Instant;

use plyground_engine::computer::Resources;
use plyground_jobs::mastermind::Summary;
use plyground_jobs::{Monitor, Standings, Thinking};
use plyground_words::Lang;

/// Quick work shows no progress.
const QUIET_MILLIS: u32 = 500;

pub fn tell(message: &str) {
    writeln!(stderr(), "plyground: {message}").ok();
}

/// Progress in a few words.
pub trait Status {
    fn status(&self) -> String;
}

impl Status for () {
    fn status(&self) -> String {
        String::new()
    }
}

impl Status for u64 {
    fn status(&self) -> String {
        format!("{} so far", Lang::En.number(*self))
    }
}

impl Status for Thinking {
    fn status(&self) -> String {
        let best = self.best_so_far.as_ref().map(|played| format!(", best so far {played}"));
        format!("{} nodes{}", Lang::En.number(self.nodes), best.unwrap_or_default())
    }
}

impl Status for Vec<Summary> {
    fn status(&self) -> String {
        let line = |summary: &Summary| {
            let [games, planned] =
                [summary.games(), summary.planned].map(|it| Lang::En.number(it.into()));
            match summary.thinking {
                0 => format!("{games} of {planned} games"),
                nodes => format!("{games} of {planned} games, {} nodes", Lang::En.number(nodes)),
            }
        };
        self.last().map(line).unwrap_or_default()
    }
}

impl Status for Standings {
    fn status(&self) -> String {
        format!("{} games", Lang::En.number(self.games.len() as u64))
    }
}

pub struct Terminal {
    started: Instant,
    /// The width of the progress line, which must be wiped before the answer.
    width: usize,
    resources: Resources,
    /// What follows the progress. `None` shows no progress at all.
    remark: Option<String>,
}

impl Terminal {
    pub fn new() -> Self {
        Self::lending(Resources::default())
    }

    pub fn lending(resources: Resources) -> Self {
        Self { started: Instant::now(), width: 0, resources, remark: Some(String::new()) }
    }

    /// For one of the equal parts of a job. The first speaks for them all.
    pub fn for_part(place: usize, parts: usize) -> Self {
        let mut terminal = Self::new();
        if parts > 1 {
            terminal.remark = (place == 0).then(|| format!(" on each of {parts} threads"));
        }
        terminal
    }
}

impl<Progress: Status> Monitor<Progress> for Terminal {
    fn millis(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    fn resources(&self) -> Resources {
        self.resources
    }

    fn report(&mut self, progress: &Progress) {
        if let Some(remark) = &self.remark
            && Monitor::<Progress>::millis(self) > QUIET_MILLIS
            && stderr().is_terminal()
        {
            let status = progress.status() + remark;
            self.width = self.width.max(status.len());
            write!(stderr(), "\r{status:0$}", self.width).ok();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.width > 0 {
            write!(stderr(), "\r{}\r", " ".repeat(self.width)).ok();
        }
    }
}
