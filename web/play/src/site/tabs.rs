//! A game's screen: its tabs, and the one that is open.

use plyground_model::view::Tab;
use plyground_model::{Action, GameInfo, Named, State};
use plyground_words::say;
use yew::prelude::*;

use super::upgrade::Upgrade;
use crate::games::present;
use crate::screen::Play;
use crate::shell::Shell;
use crate::study_screens::{OpenTab, StudyScreens};

pub fn view(shell: &Shell, state: &State, study: Option<&StudyScreens>) -> Option<Html> {
    let (play, open) = (state.play_state()?, state.tab());
    let record = present(&play.session.record);
    let game = record.listing();
    let is_plain = open == Tab::Play && !play.shows_help() && !game.is_for_teaching();
    let content = match study {
        _ if is_plain => html! { <Play shell={shell.clone()} {play}/> },
        Some(study) => study.tab.emit(OpenTab {
            shell: shell.clone(),
            tab: open,
            play,
            view: state.view.clone(),
            can_undo_edit: state.can_undo_edit(),
            visits: state.visits,
        }),
        None => html! { <Upgrade lang={shell.lang}/> },
    };

    let layout = if is_plain || (open == Tab::Play && study.is_some()) { "play" } else { "study" };
    let has_tabs = !state.is_unaided() && open != Tab::Simple;
    Some(html! {
        <main key={game.name} class={classes!(layout, format!("on-{}", open.name()), game.name)}>
            <h1 class="unseen">{(game.title)(shell.lang)}</h1>
            if has_tabs {
                {bar(shell, record.info(), open)}
            }
            {content}
        </main>
    })
}

fn bar(shell: &Shell, game: &GameInfo, open: Tab) -> Html {
    let buttons = game.listed_tabs().filter(|&tab| tab != Tab::Simple).map(|tab| {
        let current = (tab == game.listed_as(open)).then_some("page");
        let onclick = shell.send(Action::Open(tab)).reform(|_| ());
        html! { <button type="button" aria-current={current} {onclick}>{tab.title(shell.lang)}</button> }
    });
    let name = say!(shell.lang, "Views");
    html! { <nav class="tabs not-in-lesson not-in-task not-printed" aria-label={name}>{for buttons}</nav> }
}
