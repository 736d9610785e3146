//! A game's screen: its tabs, and the one that is open.

use yew::prelude::*;

use super::edition::Upgrade;
use crate::games::Table;
use crate::play::Play;
use crate::state::{Action, Tab};
use crate::ui::Ui;

pub fn view(ui: &Ui, table: &dyn Table, studies: Option<&Callback<(Ui, Tab), Html>>) -> Html {
    let (game, open) = (table.info(), ui.state.view.tab(table));
    let tabs = game.tabs.iter().map(|&tab| {
        html! {
            <button type="button" aria-current={(tab == open).then_some("page")}
                onclick={ui.send(Action::Open(tab)).reform(|_| ())}>
                {tab.title(ui.lang)}
            </button>
        }
    });
    let (layout, content) = match (open, studies) {
        (Tab::Play, _) => ("play", html! { <Play ui={ui.clone()}/> }),
        (_, Some(studies)) => ("study", studies.emit((ui.clone(), open))),
        (_, None) => ("study", html! { <Upgrade ui={ui.clone()}/> }),
    };
    html! {
        <main key={game.name} class={classes!(layout, format!("on-{}", open.name()), game.name, (game.tabs.len() > 1).then_some("tabbed"))}>
            <h1 class="unseen">{(game.title)(ui.lang)}</h1>
            <nav class="tabs" aria-label={ui.pick("Views", "Vues")}>{for tabs}</nav>
            {content}
        </main>
    }
}
