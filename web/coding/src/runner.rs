//! One program, in a sandbox of its own.

use std::collections::HashMap;

use plyground_model::AnyRecord;
use serde::{Deserialize, Serialize};

use crate::host::{Halt, Host, Sandbox, Silence};
use crate::protocol::{Cause, Failure, Recording, Reply, Request, Returned};

/// For the lines outside its functions.
const LOADING_MILLIS: u32 = 5_000;
/// A busy machine may make it slow to load once. After this many failures it is not tried again.
const MOST_LOADS: usize = 3;

/// A call of one of the program's functions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invocation {
    pub function: String,
    /// The position that is its first argument.
    pub link: Option<String>,
    /// The others, as Python literals with commas between them.
    pub arguments: String,
}

impl Invocation {
    pub fn on(link: impl ToString, function: &str, arguments: &str) -> Self {
        Self {
            function: function.to_owned(),
            link: Some(link.to_string()),
            arguments: arguments.to_owned(),
        }
    }

    pub fn choose(record: &dyn AnyRecord) -> Self {
        Self::on(record.seen_by_a_program(), "choose", "")
    }

    /// As a pupil would write it.
    pub fn written(&self) -> String {
        let arguments = self.arguments.replace(INFINITY, "inf");
        let all =
            [self.link.as_ref().map(|_| "position"), Some(&*arguments).filter(|it| !it.is_empty())];
        format!("{}({})", self.function, Vec::from_iter(all.into_iter().flatten()).join(", "))
    }
}

/// The only literal that Python has for it.
pub(crate) const INFINITY: &str = "1e999";

pub struct Runner<'h, H: Host> {
    host: &'h H,
    source: String,
    /// For its `random`. It must have nothing to do with a game's seed, which may hide a secret.
    seed: u32,
    is_main: bool,
    /// Whether it fails to load without a `choose`.
    is_a_player: bool,
    sandbox: Option<H::Sandbox>,
    is_loaded: bool,
    /// Why it could not be loaded, each time.
    failed_loads: Vec<Failure>,
    /// The positions at which it has run out of time. It would only keep everyone waiting again.
    late: HashMap<String, Failure>,
}

impl<'h, H: Host> Runner<'h, H> {
    pub fn new(host: &'h H, source: &str, seed: u32) -> Self {
        let (source, late) = (source.to_owned(), HashMap::new());
        Self {
            host,
            source,
            seed,
            is_main: false,
            is_a_player: false,
            sandbox: None,
            is_loaded: false,
            failed_loads: Vec::new(),
            late,
        }
    }

    /// Runs what stands under `if __name__ == "__main__":` too.
    pub fn as_main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub fn as_a_player(self) -> Self {
        Self { is_a_player: true, ..self }
    }

    /// Returns why it cannot be loaded, if it cannot.
    pub async fn load(&mut self) -> Result<Option<Failure>, Halt> {
        if !self.is_loaded && self.failed_loads.len() < MOST_LOADS {
            let (source, Self { seed, is_main, is_a_player, .. }) = (self.source.clone(), &*self);
            let load = Request::Load {
                source: &source,
                seed: *seed,
                is_main: *is_main,
                is_a_player: *is_a_player,
            };
            let failure = self.exchange(load, LOADING_MILLIS).await?.failure;
            self.failed_loads.extend(failure);
        }
        Ok(self.failed_loads.last().cloned().filter(|_| !self.is_loaded))
    }

    /// The program is loaded afresh for its next call.
    pub fn forget(&mut self) {
        self.is_loaded = false;
    }

    pub(crate) fn has_a_sandbox(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Frees its memory, until its next call.
    pub fn rest(&mut self) {
        (self.sandbox, self.is_loaded) = (None, false);
    }

    pub async fn call(
        &mut self,
        invocation: &Invocation,
        millis: u32,
    ) -> Result<Result<Returned, Failure>, Halt> {
        Ok(self.invoke(invocation, millis, false).await?.0)
    }

    /// The legal move that its `choose` gives.
    pub async fn choose(
        &mut self,
        record: &dyn AnyRecord,
        millis: u32,
    ) -> Result<Result<Returned, Failure>, Halt> {
        let invocation = Invocation::choose(record);
        let link = invocation.link.clone().unwrap_or_default();
        if let Some(failure) = self.late.get(&link) {
            return Ok(Err(failure.clone()));
        }
        Ok(match self.call(&invocation, millis).await? {
            Ok(returned) if record.after(&returned.played).is_err() => {
                Err(Cause::Illegal { text: returned.text, link, path: Vec::new() }.into())
            }
            Err(failure) if failure.cause == Cause::Late => {
                Err(self.late.entry(link).or_insert(failure).clone())
            }
            result => result,
        })
    }

    pub(crate) async fn invoke(
        &mut self,
        Invocation { function, link, arguments }: &Invocation,
        millis: u32,
        is_recorded: bool,
    ) -> Result<(Result<Returned, Failure>, Option<Recording>), Halt> {
        if let Some(failure) = self.load().await? {
            return Ok((Err(failure), None));
        }
        let call = Request::Call { function, link: link.as_deref(), arguments, is_recorded };
        let Reply { returned, failure, recording } = self.exchange(call, millis).await?;
        let result = failure.map_or(returned.ok_or(Cause::Crashed.into()), Err);
        Ok((result, recording.filter(Recording::is_sound)))
    }

    async fn exchange(&mut self, request: Request<'_>, millis: u32) -> Result<Reply, Halt> {
        let mut sandbox = match self.sandbox.take() {
            Some(sandbox) => sandbox,
            None => self.host.open().await?,
        };
        let heard = sandbox.ask(serde_json::to_string(&request).unwrap_or_default(), millis).await;
        let heard =
            heard.and_then(|line| serde_json::from_str::<Reply>(&line).or(Err(Silence::Crashed)));
        // Python's memory never shrinks.
        let is_full =
            |reply: &Reply| reply.failure.as_ref().is_some_and(|it| it.cause == Cause::Memory);
        self.sandbox = heard.as_ref().is_ok_and(|reply| !is_full(reply)).then_some(sandbox);
        let mut reply = heard.unwrap_or_else(|silence| {
            let cause = if silence == Silence::Late { Cause::Late } else { Cause::Crashed };
            Reply { failure: Some(cause.into()), ..Reply::default() }
        });
        reply.shorten();
        // A failure may have left its variables half changed.
        self.is_loaded = reply.failure.is_none();
        Ok(reply)
    }
}
