//! The choices that several tabs share: which search, how deep, in what order.

use plyground_engine::Strategy;
use plyground_jobs::{Depth, MoveOrder};
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::setting;
use plyground_words::{Lang, count, say};
use yew::{Callback, Html};

const DEPTHS: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20];

pub fn plies(count: u32, lang: Lang) -> String {
    count!(lang, count.into(), "{count} ply", "{count} plies")
}

pub fn search_list(
    id: &'static str,
    current: Strategy,
    allowed: &[Strategy],
    onchange: Callback<Strategy>,
    lang: Lang,
) -> Html {
    let choices = allowed.iter().map(|&it| (it, strategy_name(it, lang)));
    setting(id, say!(lang, "Search"), current, choices, onchange)
}

/// `None` is to the end, which a game with no end in sight is not offered.
pub fn depth_list(
    id: &'static str,
    current: Option<u32>,
    has_an_end: bool,
    onchange: Callback<Depth>,
    lang: Lang,
) -> Html {
    let listed = DEPTHS.map(Some).into_iter().chain(has_an_end.then_some(None));
    let unlisted = Some(current).filter(|&current| !listed.clone().any(|depth| depth == current));
    let label = |depth: Option<u32>| depth.map_or(say!(lang, "to the end"), |it| plies(it, lang));
    let choices = listed.chain(unlisted).map(|depth| (depth.into(), label(depth)));
    setting(id, say!(lang, "Depth"), current.into(), choices, onchange)
}

pub fn order_list(shell: &Shell, current: MoveOrder) -> Html {
    let choices = [
        (MoveOrder::Listed, say!(shell.lang, "as listed")),
        (MoveOrder::Reversed, say!(shell.lang, "right to left")),
        (MoveOrder::BestFirst, say!(shell.lang, "best first")),
        (MoveOrder::WorstFirst, say!(shell.lang, "worst first")),
    ];
    let onchange = shell.setter(|view, order| {
        (view.search.order, view.search.step) = (Some(order), None);
    });
    setting("order", say!(shell.lang, "Move order"), current, choices, onchange)
}
