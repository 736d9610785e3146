//! The page's readers, without a browser, for `crates/fuzz`. Each panics if what it reads leads to
//! something that must never be. Neither program links them.

use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_engine::{Link, Strategy};
use plyground_jobs::trace::{StepName, Timeline};
use plyground_jobs::{Deal, Job, Watch};
use plyground_model::games::find;
use plyground_model::games::letters::Entered;
use plyground_model::games::nim::History;
use plyground_model::games::tree::{Answers, first_mistake};
use plyground_model::work::{self, Item, Typed};
use plyground_model::{
    Action, FakeWorld, Input, Screen, Settings, Snapshot, State, Store, TabState, World,
};
use plyground_play::games::{add_teaching_boards, present};
use plyground_play::{Scene, miniature, players};
use plyground_ui::Size;
use plyground_words::{Lang, explain};

use crate::my_work;

fn visit(address: &str, saved: Option<&str>) -> State {
    add_teaching_boards();
    let world = Rc::new(FakeWorld::default());
    // Under the keys of the first release, so that it goes through the migration too.
    for (text, key) in
        saved.into_iter().flat_map(|text| ["game", "previous"].map(|key| (text, key)))
    {
        world.save(Store::Local, &format!("plyground.{key}.{address}"), text);
    }
    work::migrate_games(&*world);
    let mut state = State::new(world, Lang::En, Settings::default());
    act(&mut state, Action::Visit(address.to_owned()));
    state
}

/// Deals at once, where the page would ask the worker.
fn act(state: &mut State, action: Action) {
    state.apply(action);
    if let Some(asked) = state.dealing.clone() {
        let dealt =
            Deal { link: asked.to_string() }.run(&mut ()).expect("a deal was checked first");
        state.apply(Action::Dealt { asked, dealt });
    }
    let is_waiting = state.dealing.is_some() || matches!(state.screen, Screen::Waiting(_));
    assert!(!is_waiting, "the page waits for ever");
}

/// Words and draws what is on screen, then opens its address.
fn look_at(state: &State) {
    for lang in Lang::all() {
        assert!(state.faults.iter().all(|error| !explain(error, lang).contains('\n')));
    }
    let Some((session, link)) = state.session().zip(state.link()) else { return };
    let (record, size) = (present(&session.record), Size { width: 340, height: 400 });
    let names = players::names(&*record, Lang::Fr);
    let still = Scene::still(Lang::Fr, size, &names, &state.view.own);
    let scene =
        Scene { active: session.awaits_person(), is_still: false, draft: &session.draft, ..still };
    drop(record.board(&scene));
    record.slots().corrections.map(|it| it.aside(&scene));
    record.how_to_play(Lang::Fr);
    record.narration("", Lang::Fr);
    let line = if record.outcome().is_some() {
        record.ending(Lang::Fr)
    } else {
        record.prompt(&scene).line
    };
    assert!(!line.is_empty());
    let again = visit(&link.to_string(), None);
    assert_eq!((again.link(), again.faults), (Some(link), Vec::new()));
}

/// An address. Returns the link that the page puts in its place, and what it says was wrong.
pub fn address(address: &str) -> (Option<Link>, Vec<String>) {
    let state = visit(address, None);
    look_at(&state);
    let faults = state.faults.iter().map(|error| explain(error, Lang::En)).collect();
    (state.session().and(state.link()), faults)
}

/// The same text as each thing that is stored.
pub fn stored(text: &str) {
    add_teaching_boards();
    let settings = Settings::read(text);
    assert_eq!(Settings::read(&settings.write()), settings);
    if let Some(game) = Link::parse(text).ok().and_then(|link| find(link.game())) {
        let mut state = visit(game.name, Some(text));
        look_at(&state);
        act(&mut state, Action::RestoreReplaced);
        look_at(&state);
    }
    if let Some(before) = TabState::read(text, "") {
        let mut state = visit(&before.address, None);
        state.resume(TabState { address: state.link().unwrap_or_default().to_string(), ..before });
        for key in ["", "1", "Backspace", "Enter"] {
            state.apply(Action::Board(Input::Key(key.to_owned())));
            look_at(&state);
        }
    }
    if let Some(draft) = Typed::read(text).and_then(|it| Entered::restore(&it, &Link::default())) {
        draft.read().ok();
    }
    let world = FakeWorld::default();
    world.save(Store::Local, "plyground.item.a", text);
    backup(work::export(&world).as_bytes());
}

/// A file that is imported into My work.
pub fn backup(file: &[u8]) {
    add_teaching_boards();
    let world = FakeWorld::default();
    let outcome = work::import(&world, file);
    let items = Item::all(&world);
    assert!(outcome.is_ok() || items.is_empty(), "a refused file changed something");
    work::import(&world, file).ok();
    assert_eq!(Item::all(&world), items, "a second import changed something");
    for item in &items {
        drop(my_work::look(item, Lang::Fr));
        // The page draws its thumbnail a moment later.
        let snapshot = Link::parse(&item.link).ok().and_then(|link| Snapshot::read(&link));
        drop(snapshot.map(|it| miniature(&it, Lang::Fr)));
    }
}

/// The same text as each key that has a notation of its own: `wins`, `step` and `answers`.
pub fn view_key(text: &str) {
    if let Some(history) = History::read(text) {
        assert_eq!(History::read(&history.to_string()), Some(history));
    }
    let job = Watch::new("tree", Strategy::AlphaBeta);
    let timeline =
        Timeline::new(job.run(&mut ()).expect("the usual tree"), Options::ALPHA_BETA, true);
    assert!(timeline.find(&StepName::read(text)) <= timeline.last());
    let mistake = first_mistake(&timeline, &Answers::read(text), true, true);
    assert!(mistake.is_none_or(|mistake| mistake.at <= timeline.last()));
}
