//! The Search tab: four ways to look at how a code is broken.

mod aim;
mod duel;
mod elimination;
mod ranking;
mod tree;
mod why;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::mastermind::Mastermind;
use plyground_jobs::Chosen;
use plyground_model::view::{Part, View};
use plyground_play::Shell;
use plyground_ui::cards;
use plyground_words::say;
use yew::prelude::*;

use aim::Aim;

pub fn view(
    shell: Shell,
    record: Rc<Record<Mastermind>>,
    view: &View,
    last_choice: Option<Rc<Chosen>>,
) -> Html {
    let (lang, aim) = (shell.lang, Aim::new(shell, record, view, last_choice));
    let titles = [
        (Part::Elimination, say!(lang, "Elimination")),
        (Part::Ranking, say!(lang, "Ranking")),
        (Part::Tree, say!(lang, "Tree")),
        (Part::Minimax, say!(lang, "Minimax")),
    ];
    let parts = cards::parts(&titles, aim.part, aim.setter(|aim, part| aim.part = part), lang);
    let content = match aim.part {
        Part::Elimination => html! { <elimination::Elimination ..aim/> },
        Part::Ranking => html! { <ranking::Ranked ..aim/> },
        Part::Tree => html! { <tree::Tree ..aim/> },
        _ => html! { <duel::DuelPart {aim} view={view.search.clone()}/> },
    };
    html! { <>{parts}{content}</> }
}
