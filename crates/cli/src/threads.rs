//! Using every core. The engine and the jobs start no thread of their own.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::thread;

use plyground_engine::Error;
use plyground_engine::computer::Resources;
use plyground_jobs::Divisible;

use crate::terminal::{Status, Terminal};

/// As much as the main thread has on Linux, where a long game is searched just as deep.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Threads {
    /// Use this many threads; one for each core by default
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
pub struct Machine {
    #[command(flatten)]
    threads: Threads,
    /// Let Mastermind's `optimal` and `minimax` take on larger games, with up to 6 GB for each search
    #[arg(long)]
    no_limit: bool,
}

impl Machine {
    pub fn resources(&self) -> Resources {
        let resources = Resources::default().with_threads(self.threads.count(), lend);
        if self.no_limit { resources.unlimited() } else { resources }
    }
}

impl Threads {
    fn count(&self) -> usize {
        self.threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }

    /// Runs a part of the job on each thread.
    pub fn share<J>(&self, job: &J) -> Result<Option<J::Answer>, Error>
    where
        J: Divisible<Progress: Status, Answer: Send> + Sync,
    {
        let parts = job.parts(self.count());
        let answers: Result<Vec<_>, Error> = thread::scope(|scope| {
            let run = |(place, part)| {
                spawn(scope, move || J::run(part, &mut Terminal::for_part(place, self.count())))
            };
            let running: Vec<_> = parts.iter().enumerate().map(run).collect();
            running
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)).map(Some))
                .collect()
        });
        Ok(job.join(answers?))
    }
}

fn lend(helpers: usize, own: &mut dyn FnMut(), helper: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        (0..helpers).for_each(|_| drop(spawn(scope, helper)));
        own();
    });
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> thread::ScopedJoinHandle<'scope, T> {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    builder.spawn_scoped(scope, work).expect("the system can start a thread")
}
