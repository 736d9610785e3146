//! A game's screen: its tabs, and the one that is open.

use plyground_words::say;
use yew::prelude::*;

use super::edition::Upgrade;
use crate::games::Table;
use crate::play::Play;
use crate::state::{Action, Tab};
use crate::ui::Ui;

pub fn view(ui: &Ui, table: &dyn Table, studies: Option<&Callback<(Ui, Tab), Html>>) -> Html {
    let (game, open) = (table.info(), ui.state.view.tab(table));
    let tabs = game.tabs.iter().filter(|&&tab| tab != Tab::Simple).map(|&tab| {
        html! {
            <button type="button" aria-current={(tab == open).then_some("page")}
                onclick={ui.send(Action::Open(tab)).reform(|_| ())}>
                {tab.title(ui.lang)}
            </button>
        }
    });
    let is_plain = open == Tab::Play && !ui.state.view.wants_help(table);
    let content = match studies {
        _ if is_plain => html! { <Play ui={ui.clone()}/> },
        Some(studies) => studies.emit((ui.clone(), open)),
        None => html! { <Upgrade ui={ui.clone()}/> },
    };
    let layout =
        if is_plain || (open == Tab::Play && studies.is_some()) { "play" } else { "study" };
    html! {
        <main key={game.name} class={classes!(layout, format!("on-{}", open.name()), game.name, (!ui.state.is_unaided()).then_some("tabbed"))}>
            <h1 class="unseen">{(game.title)(ui.lang)}</h1>
            <nav class="tabs" aria-label={say!(ui.lang, "Views")}>{for tabs}</nav>
            {content}
        </main>
    }
}
