//! What crosses between the page and the worker.

use plyground_engine::Error;
use plyground_words::{Lang, explain};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::daily::Daily;
use crate::mastermind::{Examine, Puzzles, Rank, Stats, Survey, Weigh};
use crate::review::Review;
use crate::{
    Appraise, Check, Choose, Compare, Contrast, Deal, Deepen, Foresee, Job, Match, Monitor,
    Playout, Qr, Redraw, Replay, Sample, SolveGraph, Watch, Worksheets,
};

/// Declares [`Order`] from the list of the jobs that the page may send. Those before the semicolon are
/// all that a first game needs.
macro_rules! orders {
    ($($early:ident),*; $($later:ident),*) => {
        /// From the page: one job.
        #[derive(Serialize, Deserialize)]
        pub enum Order {
            $($early($early),)*
            $($later($later),)*
        }

        /// The first variants of [`Order`], packed alike. A worker that knows only these is small.
        #[derive(Deserialize)]
        pub enum EarlyOrder {
            $($early($early),)*
        }

        impl Order {
            /// Runs the job, and sends its progress and its answer through the port.
            pub fn run(&self, port: &mut impl Port) {
                match self {
                    $(Self::$early(job) => run(job, port),)*
                    $(Self::$later(job) => run(job, port),)*
                }
            }

            /// Whether it can be unpacked as an [`EarlyOrder`].
            pub fn is_early(&self) -> bool {
                matches!(self, $(Self::$early(_))|*)
            }
        }

        impl EarlyOrder {
            pub fn run(&self, port: &mut impl Port) {
                match self {
                    $(Self::$early(job) => run(job, port),)*
                }
            }
        }

        $(orders!(from $early);)*
        $(orders!(from $later);)*
    };
    (from $job:ident) => {
        impl From<$job> for Order {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        }
    };
}

orders!(
    Check, Choose, Daily, Deal;
    Appraise, Compare, Contrast, Deepen, Examine, Foresee, Match, Playout, Puzzles, Qr, Rank, Redraw,
    Replay, Review, Sample, SolveGraph, Stats, Survey, Watch, Weigh, Worksheets
);

/// From the worker: any number of `Progress`, then one of the others.
#[derive(Serialize, Deserialize)]
pub enum Message<Progress, Answer> {
    Progress(Progress),
    Answer(Answer),
    Refused(Failure),
}

/// Why a job was refused, in every language, since the reader may switch while it shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure(Vec<String>);

impl Failure {
    pub fn words(&self, lang: Lang) -> String {
        self.0[lang as usize].clone()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(Lang::all().map(|lang| explain(&error, lang)).collect())
    }
}

/// Everything crosses as one buffer. Both ends are of one release, so it needs no field names.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// The worker's end of the line.
pub trait Port {
    /// The milliseconds since the order came.
    fn millis(&self) -> u32;

    fn send(&mut self, message: &[u8]);
}

struct Relay<'a, P>(&'a mut P);

impl<Progress: Serialize, P: Port> Monitor<Progress> for Relay<'_, P> {
    fn millis(&self) -> u32 {
        self.0.millis()
    }

    fn report(&mut self, progress: &Progress) {
        self.0.send(&pack(&Message::<_, ()>::Progress(progress)));
    }
}

fn run(job: &impl Job<Progress: Serialize, Answer: Serialize>, port: &mut impl Port) {
    let message = match job.run(&mut Relay(port)) {
        Ok(answer) => Message::<(), _>::Answer(answer),
        Err(error) => Message::Refused(error.into()),
    };
    port.send(&pack(&message));
}
