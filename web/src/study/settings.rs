//! The choices that several tabs share: which search, how deep, in what order.

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::{Depth, MoveOrder};
use plyground_words::{Lang, count, say};
use yew::{Callback, Html};

use crate::play::players::strategy_name;
use crate::state::View;
use crate::ui::{Ui, options, setting};

const DEPTHS: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20];

pub fn search(view: &View, key: &str, allowed: &[Strategy]) -> Option<Strategy> {
    Strategy::parse(view.get(key)?, allowed).ok()
}

pub fn depth(view: &View, key: &str) -> Option<Depth> {
    view.get(key).map(|_| view.number(key).into())
}

pub fn order(view: &View) -> MoveOrder {
    match view.get("order") {
        Some("best") => MoveOrder::BestFirst,
        Some("worst") => MoveOrder::WorstFirst,
        _ => MoveOrder::Listed,
    }
}

/// A depth as a link writes it.
pub fn depth_name(depth: Option<u32>) -> String {
    depth.map_or("end".to_owned(), |plies| plies.to_string())
}

pub fn plies(count: u32, lang: Lang) -> String {
    count!(lang, count.into(), "{count} ply", "{count} plies")
}

pub fn search_list(ui: &Ui, key: &'static str, allowed: &[Strategy], current: Strategy) -> Html {
    // The textbook searches keep their depth, to be compared. Each of the others has its own.
    let (kept, reset, allowed_now) =
        (ui.setter(key, &["step"]), ui.setter(key, &["step", "depth"]), allowed.to_vec());
    let onchange = Callback::from(move |name: String| {
        let pair = [Strategy::parse(&name, &allowed_now).ok(), Some(current)];
        if pair.iter().all(|it| it.and_then(Options::of).is_some()) {
            kept.emit(name)
        } else {
            reset.emit(name)
        }
    });
    let choices = options(allowed.iter().map(|&it| (it.name(), strategy_name(it, ui.lang))));
    setting(key, say!(ui.lang, "Search"), current.name().to_owned(), choices, onchange)
}

/// A game with no end in sight is not offered its end.
pub fn depth_list(ui: &Ui, key: &'static str, current: Option<u32>, has_an_end: bool) -> Html {
    let listed = DEPTHS.map(Some).into_iter().chain(has_an_end.then_some(None));
    let unlisted = Some(current).filter(|&current| !listed.clone().any(|depth| depth == current));
    let label =
        |depth: Option<u32>| depth.map_or(say!(ui.lang, "to the end"), |it| plies(it, ui.lang));
    let choices = options(listed.chain(unlisted).map(|depth| (depth_name(depth), label(depth))));
    setting(key, say!(ui.lang, "Depth"), depth_name(current), choices, ui.setter(key, &["step"]))
}

pub fn order_list(ui: &Ui) -> Html {
    let choices = options([
        ("listed", say!(ui.lang, "as listed")),
        ("best", say!(ui.lang, "best first")),
        ("worst", say!(ui.lang, "worst first")),
    ]);
    let current = ui.state.view.get("order").unwrap_or("listed").to_owned();
    setting("order", say!(ui.lang, "Move order"), current, choices, ui.setter("order", &["step"]))
}
