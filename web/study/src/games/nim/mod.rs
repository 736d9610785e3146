//! Nim in the other tabs: the secret, the learning machine and simple mode.

mod binary;
mod machine;
mod search_info;
mod secret;
mod simple;
mod strip;
pub mod work;

use plyground_model::games::nim::NimView;
use plyground_model::view::{Part, Tab};
use plyground_play::OpenTab;
use yew::prelude::*;

use crate::subject::Subject;

pub use search_info::SEARCH_INFO;

pub fn tab(open: &OpenTab, _subject: &Subject) -> Option<Html> {
    let (shell, play) = (open.shell.clone(), open.play.clone());
    let record = play.session.record.clone().into_game()?;
    let NimView { filled, machine, simple } = open.view.own.get();
    Some(match open.tab {
        Tab::Play => html! { <secret::Secret {shell} {play} {record} {filled}/> },
        Tab::Machine => {
            let is_training = open.view.part == Some(Part::Train);
            html! { <machine::MachineTab {shell} {record} view={machine} {is_training}/> }
        }
        Tab::Simple => html! { <simple::Simple {shell} {play} view={simple}/> },
        _ => return None,
    })
}
