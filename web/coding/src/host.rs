//! What this crate needs from outside: the engine's jobs, and somewhere to run Python.

use plyground_jobs::{Failure, Job, Order};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Host {
    type Sandbox: Sandbox;

    /// A fresh Python, which shares nothing with any other. Dropping it ends it.
    async fn open(&self) -> Result<Self::Sandbox, Halt>;

    async fn run<J>(&self, job: J) -> Result<J::Answer, Halt>
    where
        J: Job + Into<Order>,
        J::Progress: DeserializeOwned + 'static,
        J::Answer: DeserializeOwned + 'static;
}

pub trait Sandbox {
    /// Sends a request, and waits for the reply. After a silence the sandbox is of no more use.
    async fn ask(&mut self, request: String, millis: u32) -> Result<String, Silence>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Late,
    Crashed,
}

/// Why the work cannot go on, through no fault of a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Halt {
    /// The site was built without Python.
    NoPython,
    NotDownloaded,
    /// The browser does not give the sandbox.
    Unconfined,
    NotStarted,
    Refused(Failure),
    /// The engine's worker has stopped.
    NoEngine,
}

impl From<plyground_engine::Error> for Halt {
    fn from(error: plyground_engine::Error) -> Self {
        Self::Refused(error.into())
    }
}

/// A host that runs the engine's jobs on the spot, and no program. It is for tests and benchmarks.
pub struct EngineOnly;

impl Host for EngineOnly {
    type Sandbox = Self;

    async fn open(&self) -> Result<Self, Halt> {
        Err(Halt::NoPython)
    }

    async fn run<J: Job>(&self, job: J) -> Result<J::Answer, Halt> {
        Ok(job.run(&mut ())?)
    }
}

impl Sandbox for EngineOnly {
    async fn ask(&mut self, _request: String, _millis: u32) -> Result<String, Silence> {
        Err(Silence::Crashed)
    }
}
