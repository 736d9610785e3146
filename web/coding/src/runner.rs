//! One program, in a sandbox of its own.

use std::collections::HashMap;

use plyground_model::AnyRecord;
use serde::{Deserialize, Serialize};

use crate::host::{Halt, Host, Sandbox, Silence};
use crate::protocol::{Cause, Failure, Recording, Reply, Request, Returned};

/// For the lines outside its functions.
const LOADING_MILLIS: u32 = 5_000;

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
    sandbox: Option<H::Sandbox>,
    is_loaded: bool,
    /// Why it cannot be loaded. It is not tried again.
    broken: Option<Failure>,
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
            sandbox: None,
            is_loaded: false,
            broken: None,
            late,
        }
    }

    /// Runs what stands under `if __name__ == "__main__":` too.
    pub fn as_main(self) -> Self {
        Self { is_main: true, ..self }
    }

    /// The program is loaded afresh for its next call.
    pub fn forget(&mut self) {
        self.is_loaded = false;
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
        if !self.is_loaded && self.broken.is_none() {
            let source = self.source.clone();
            let load = Request::Load { source: &source, seed: self.seed, is_main: self.is_main };
            self.broken = self.exchange(load, LOADING_MILLIS).await?.failure;
        }
        if let Some(failure) = &self.broken {
            return Ok((Err(failure.clone()), None));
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
        let reply = heard.unwrap_or_else(|silence| {
            let cause = if silence == Silence::Late { Cause::Late } else { Cause::Crashed };
            Reply { failure: Some(cause.into()), ..Reply::default() }
        });
        // A failure may have left its variables half changed.
        self.is_loaded = reply.failure.is_none();
        Ok(reply)
    }
}
