//! Mastermind in the other tabs, and its help while playing.

mod help;
pub mod pieces;
mod pool;
pub mod puzzles;
mod reason;
mod search;
mod search_info;
mod statistics;
pub mod work;

use plyground_model::games::mastermind::MastermindView;
use plyground_model::view::Tab;
use plyground_play::OpenTab;
use yew::prelude::*;

use crate::subject::Subject;

pub use search_info::SEARCH_INFO;

pub fn tab(open: &OpenTab, _subject: &Subject) -> Option<Html> {
    let (shell, session, view) = (open.shell.clone(), &open.play.session, &open.view);
    let record = session.record.clone().into_game()?;
    let own = view.own.get::<MastermindView>();
    Some(match open.tab {
        Tab::Play => html! { <help::Helped {shell} play={open.play.clone()} {record}/> },
        Tab::Search => search::view(shell, record, view, session.last_choice.clone()),
        Tab::Statistics => {
            let (view, games) = (own.statistics, view.arena.games);
            html! { <statistics::Statistics {shell} {record} {view} {games}/> }
        }
        Tab::Puzzles => {
            let is_unaided = open.play.is_unaided;
            html! { <puzzles::Puzzles {shell} {record} view={own.puzzle} sheets={view.sheets} {is_unaided}/> }
        }
        _ => return None,
    })
}
