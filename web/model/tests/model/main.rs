//! The page's state, with a browser's storage in memory.

mod backup;
mod contest;
mod offers;
mod reducer;
mod work;

use std::rc::Rc;

use plyground_engine::Link;
use plyground_jobs::{Deal, Job};
use plyground_model::{Action, FakeWorld, Input, Settings, State, Stored};
use plyground_words::Lang;

/// A new tab of a browser.
fn open(world: &Rc<FakeWorld>, address: &str) -> State {
    let mut state = State::new(world.clone(), Lang::En, Settings::default());
    state.apply(Action::Visit(address.to_owned()));
    state
}

fn visit_with(address: &str, saved: Option<&str>) -> State {
    let world = Rc::new(FakeWorld::default());
    if let Some(saved) = saved {
        Stored::LastGame(link(saved).game()).save(&*world, saved);
    }
    open(&world, address)
}

fn visit(address: &str) -> State {
    visit_with(address, None)
}

fn link(text: &str) -> Link {
    Link::parse(text).unwrap()
}

fn key(state: &State, key: &str) -> Option<String> {
    state.link().unwrap().get(key).map(str::to_owned)
}

fn type_keys(state: &mut State, keys: &str) {
    for key in keys.split(' ') {
        state.apply(Action::Board(Input::Key(key.to_owned())));
    }
}

/// The worker's answer to the deal that is waited for.
fn dealt(state: &State) -> Action {
    let asked = state.dealing.clone().unwrap();
    Action::Dealt { dealt: Deal { link: asked.to_string() }.run(&mut ()).unwrap(), asked }
}
