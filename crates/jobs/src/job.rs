//! What every job has in common.

use plyground_engine::Error;
use plyground_engine::computer::Resources;

const MILLIS_PER_REPORT: u32 = 100;

/// A piece of work, with its own types for progress and for the answer.
pub trait Job {
    type Progress;
    type Answer;

    fn run(&self, monitor: &mut dyn Monitor<Self::Progress>) -> Result<Self::Answer, Error>;
}

/// A job whose progress is its answer, part filled, and that several workers may share.
pub trait Divisible: Job + Clone {
    /// At most this many jobs that together do this one. By default it is not divided.
    fn parts(&self, _count: usize) -> Vec<Self> {
        vec![self.clone()]
    }

    /// The answer, from what each part has found so far. It must not depend on their number.
    fn join(&self, mut parts: Vec<Option<Self::Answer>>) -> Option<Self::Answer> {
        parts.pop().flatten()
    }
}

/// A job's clock, and where its progress goes. With `()` time stands still and nobody listens.
pub trait Monitor<Progress> {
    /// The milliseconds since the job began.
    fn millis(&self) -> u32;

    fn report(&mut self, progress: &Progress);

    /// The threads and the memory that the job may use.
    fn resources(&self) -> Resources {
        Resources::default()
    }
}

impl<Progress> Monitor<Progress> for () {
    fn millis(&self) -> u32 {
        0
    }

    fn report(&mut self, _progress: &Progress) {}
}

/// Keeps reports of progress a little apart.
#[derive(Default)]
pub(crate) struct Pace {
    reported_at: u32,
}

impl Pace {
    /// Reports if that is due, and returns the time.
    pub fn report<Progress>(
        &mut self,
        monitor: &mut dyn Monitor<Progress>,
        progress: &Progress,
    ) -> u32 {
        let now = monitor.millis();
        if now >= self.reported_at + MILLIS_PER_REPORT {
            self.reported_at = now;
            monitor.report(progress);
        }
        now
    }
}
