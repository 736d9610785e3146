//! Python in the browser, as the host of web/coding.

use gloo::timers::callback::Interval;
use plyground_coding::{Halt, Host, Sandbox, Silence};
use plyground_jobs::{Job, Order};
use plyground_ui::{Button, cards, worker};
use plyground_words::{Lang, say};
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::script::{self, Frame, Listener};
use super::task::use_task;

const MILLIS_PER_REPORT: u32 = 200;

pub struct Python {
    pub onprint: Callback<String>,
}

impl Python {
    /// What its programs print is dropped.
    pub fn silent() -> Self {
        Self { onprint: Callback::noop() }
    }
}

pub struct Confined {
    frame: Frame,
    _onprint: Listener,
}

impl Host for Python {
    type Sandbox = Confined;

    async fn open(&self) -> Result<Confined, Halt> {
        let (script, onprint) = (script::load().await?, self.onprint.clone());
        let onprint = Listener::new(move |text| onprint.emit(text));
        let sandbox = Confined { frame: script.new_sandbox(&onprint), _onprint: onprint };
        script::or_refused(script.start(&sandbox.frame)).await?;
        Ok(sandbox)
    }

    async fn run<J>(&self, job: J) -> Result<J::Answer, Halt>
    where
        J: Job + Into<Order>,
        J::Progress: DeserializeOwned + 'static,
        J::Answer: DeserializeOwned + 'static,
    {
        worker::run(job).await.ok_or(Halt::NoEngine)?.map_err(Halt::Refused)
    }
}

impl Sandbox for Confined {
    async fn ask(&mut self, request: String, millis: u32) -> Result<String, Silence> {
        match JsFuture::from(self.frame.ask(&request, millis)).await {
            Ok(reply) => reply.as_string().ok_or(Silence::Crashed),
            Err(why) if why == "late" => Err(Silence::Late),
            Err(_) => Err(Silence::Crashed),
        }
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        self.frame.stop();
    }
}

#[derive(Clone, PartialEq)]
pub enum Readiness {
    /// The percentage that has come. At 100 it is starting.
    Coming(u32),
    Ready,
    /// The callback tries again.
    Failed(Halt, Callback<()>),
}

/// Fetches and starts Python, which runs no program yet.
#[hook]
pub fn use_readiness() -> Readiness {
    let (readiness, attempt, task) =
        (use_state_eq(|| Readiness::Coming(0)), use_state(|| 0), use_task());
    let set = readiness.setter();
    use_effect_with(*attempt, move |_| {
        set.set(Readiness::Coming(0));
        task.start(async move {
            let prepare = async {
                let (script, set) = (script::load().await?, set.clone());
                let prepared = script.prepare();
                let report = move || set.set(Readiness::Coming((100.0 * script.progress()) as u32));
                let _reporter = Interval::new(MILLIS_PER_REPORT, report);
                script::or_refused(prepared).await
            };
            let retry = Callback::from(move |()| attempt.set(*attempt + 1));
            set.set(
                prepare
                    .await
                    .map_or_else(|halt| Readiness::Failed(halt, retry), |()| Readiness::Ready),
            );
        });
    });
    (*readiness).clone()
}

impl Readiness {
    /// What stands in for a part's own headline, until programs can run.
    pub fn headline(&self, lang: Lang) -> Option<Html> {
        Some(match self {
            Self::Ready => return None,
            Self::Coming(percent) => {
                let (heading, line) = match percent {
                    100 => (say!(lang, "Starting Python…"), say!(lang, "It takes a few seconds.")),
                    _ => (
                        say!(lang, "Fetching Python…"),
                        say!(lang, "About 7 MB, only this once. You can already write."),
                    ),
                };
                let bar = html! { <progress max="100" value={percent.to_string()} aria-label={heading.clone()}/> };
                cards::headline("thinking", heading, html! { <>{line}{bar}</> }, None)
            }
            Self::Failed(halt, retry) => {
                let may_pass = matches!(halt, Halt::NotDownloaded | Halt::NotStarted);
                let retry =
                    may_pass.then(|| Button::new(say!(lang, "Retry")).on_press(retry.clone()));
                cards::headline(
                    "refused",
                    say!(lang, "Programs cannot run"),
                    explain(halt, lang),
                    retry,
                )
            }
        })
    }
}

pub fn halted(halt: &Halt, lang: Lang) -> Html {
    cards::headline("refused", say!(lang, "Stopped"), explain(halt, lang), None)
}

pub fn explain(halt: &Halt, lang: Lang) -> String {
    match halt {
        Halt::NoPython => say!(lang, "This copy of Plyground was built without Python."),
        Halt::NotDownloaded => say!(lang, "Python could not be fetched. Check your connection."),
        Halt::Unconfined => say!(
            lang,
            "This browser cannot keep a program away from your work and from the network."
        ),
        Halt::NotStarted => {
            say!(lang, "Python could not start. The browser may be too old, or short of memory.")
        }
        Halt::Refused(failure) => failure.words(lang),
        Halt::NoEngine => say!(lang, "The computer’s own program stopped. Try again."),
    }
}
