//! The pool that owns every worker.

use std::cell::RefCell;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::Uint8Array;
use plyground_jobs::{Order, pack};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};

use super::program::{Kind, Program};

const MOST_WORKERS: usize = 4;
/// An event on the document: the line is free. offline.js waits for it.
const FETCHED: &str = "plyground-fetched";

pub enum Event {
    Message(JsValue),
    /// The worker crashed, or could not be started.
    Crash,
}

/// Hears a job's events, and answers whether the job is over.
pub type Listener = Rc<dyn Fn(Event) -> bool>;

/// Dropping it cancels the job.
pub struct Handle(Listener);

#[derive(Default)]
struct Pool {
    program: Option<Program>,
    fetching: bool,
    is_shut: bool,
    queue: Vec<Waiting>,
    members: Vec<Member>,
}

struct Waiting {
    order: JsValue,
    is_early: bool,
    listener: Listener,
}

impl Waiting {
    fn suits(&self, kind: Kind) -> bool {
        self.is_early || kind == Kind::Whole
    }
}

struct Member {
    worker: Worker,
    kind: Kind,
    ready: bool,
    job: Option<Listener>,
    _listeners: [EventListener; 2],
}

thread_local!(static POOL: RefCell<Pool> = RefCell::default());

/// Starts a worker before any job needs one.
pub fn warm_up() {
    dispatch();
}

/// Stops every worker, for good.
pub fn shut_down() {
    POOL.set(Pool { is_shut: true, ..Pool::default() });
}

pub fn submit(order: &Order, listener: Listener) -> Handle {
    let waiting = Waiting {
        order: Uint8Array::from(&pack(order)[..]).into(),
        is_early: order.is_early(),
        listener: listener.clone(),
    };
    POOL.with_borrow_mut(|pool| pool.queue.push(waiting));
    dispatch();
    Handle(listener)
}

impl Drop for Handle {
    fn drop(&mut self) {
        let is_mine = |listener: &Listener| Rc::ptr_eq(listener, &self.0);
        let was_running = POOL.with_borrow_mut(|pool| {
            pool.queue.retain(|waiting| !is_mine(&waiting.listener));
            let running =
                pool.members.iter().position(|member| member.job.as_ref().is_some_and(is_mine));
            running.map(|place| pool.members.remove(place)).is_some()
        });
        if was_running {
            dispatch();
        }
    }
}

/// A busy worker reads no message, so the only way to stop it is to kill it.
impl Drop for Member {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn dispatch() {
    if POOL.with_borrow_mut(Pool::put_to_work).is_err() {
        fail_queue();
    }
}

impl Pool {
    fn put_to_work(&mut self) -> Result<(), JsValue> {
        if self.is_shut {
            return Ok(());
        }
        let kind = self.program.as_ref().map(|program| program.kind);
        if kind != Some(Kind::Whole) && !std::mem::replace(&mut self.fetching, true) {
            spawn_local(fetch_programs(kind.is_none()));
        }
        let Some(program) = &self.program else { return Ok(()) };
        self.members.retain(|member| member.kind == program.kind || member.job.is_some());
        let suits = |waiting: &Waiting| waiting.suits(program.kind);
        for member in self.members.iter_mut().filter(|member| member.ready && member.job.is_none())
        {
            if let Some(place) = self.queue.iter().position(suits) {
                let Waiting { order, listener, .. } = self.queue.remove(place);
                member.job = Some(listener);
                member.worker.post_message(&order)?;
            }
        }
        let busy = self.members.iter().filter(|member| member.job.is_some()).count();
        let wanted = busy + self.queue.iter().filter(|waiting| suits(waiting)).count();
        while self.members.len() < wanted.clamp(1, MOST_WORKERS) {
            self.members.push(Member::new(program.spawn()?, program.kind));
        }
        Ok(())
    }

    fn member(&mut self, worker: &Worker) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.worker == *worker)
    }
}

impl Member {
    fn new(worker: Worker, kind: Kind) -> Self {
        let (speaker, crasher) = (worker.clone(), worker.clone());
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message(&speaker, event.unchecked_ref::<MessageEvent>().data());
            }),
            // The crash is dealt with here, and must not go on to the page as its own.
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event.prevent_default();
                    on_crash(&crasher);
                },
            ),
        ];
        Self { worker, kind, ready: false, job: None, _listeners }
    }
}

/// One after the other, so that the small one has the line to itself.
async fn fetch_programs(with_starter: bool) {
    if with_starter && let Ok(starter) = Program::fetch(Kind::Starter).await {
        POOL.with_borrow_mut(|pool| pool.program = Some(starter));
        dispatch();
    }
    let whole = Program::fetch(Kind::Whole).await;
    POOL.with_borrow_mut(|pool| pool.fetching = false);
    web_sys::Event::new(FETCHED).and_then(|event| document().dispatch_event(&event)).ok();
    match whole {
        Ok(whole) => {
            POOL.with_borrow_mut(|pool| pool.program = Some(whole));
            dispatch();
        }
        Err(_) => {
            let has_starter = POOL.with_borrow(|pool| pool.program.is_some());
            fail_waiting(|waiting| !(has_starter && waiting.is_early));
        }
    }
}

/// A worker's first message only says that it is ready.
fn on_message(worker: &Worker, message: JsValue) {
    let job = POOL.with_borrow_mut(|pool| pool.member(worker)?.job.clone());
    if job.is_none_or(|listener| listener(Event::Message(message))) {
        POOL.with_borrow_mut(|pool| {
            pool.member(worker).map(|member| (member.ready, member.job) = (true, None))
        });
        dispatch();
    }
}

fn on_crash(worker: &Worker) {
    let job = POOL.with_borrow_mut(|pool| {
        let job = pool.member(worker)?.job.take();
        pool.members.retain(|member| member.worker != *worker);
        job
    });
    match job {
        Some(listener) => {
            listener(Event::Crash);
            dispatch();
        }
        // It failed to start. So would the next, so none is tried until a job is sent again.
        None => fail_queue(),
    }
}

fn fail_queue() {
    fail_waiting(|_| true);
}

fn fail_waiting(fails: impl Fn(&Waiting) -> bool) {
    let failed: Vec<_> =
        POOL.with_borrow_mut(|pool| pool.queue.extract_if(.., |it| fails(it)).collect());
    for Waiting { listener, .. } in failed {
        listener(Event::Crash);
    }
}
