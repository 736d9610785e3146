//! The card below the seats: how to play before the first move, and then the moves.

use plyground_engine::Strategy;
use plyground_jobs::trace::StepName;
use plyground_model::view::{Help, Phase, SearchView, Tab};
use plyground_model::{Action, Dialog, PlayState};
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use super::moves::MoveList;
use super::result::has_a_result;
use super::{options, rules};
use crate::presented::{Presented, Shown};
use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState, shown: &Shown) -> Html {
    let (record, gives_way) = (&**shown, play.shows_help().then_some("not-when-wide"));
    // A test never goes back over its moves.
    let goes_back = (!play.is_unaided).then_some("not-in-test");
    let is_under_a_duel = play.contest.to_beat.is_some() && has_a_result(play);
    let yields = is_under_a_duel.then_some("under-a-duel not-projected");
    html! {
        <section class={classes!("card", "journal", "not-in-lesson", goes_back, gives_way, yields)}>
            if record.length() == 0 {
                {before_the_first_move(shell, record)}
            } else {
                <MoveList shell={shell.clone()} record={shown.clone()} is_locked={play.is_unaided}/>
            }
            <footer>
                {see_why(shell, record).filter(|_| !play.is_unaided)}
                {play.has_previous_game.then(|| way_back(shell))}
                {(play.help == Some(Help::Forbidden)).then(|| no_help(shell, play.is_unaided))}
            </footer>
        </section>
    }
}

fn before_the_first_move(shell: &Shell, record: &dyn Presented) -> Html {
    let own_rules = Button::new(say!(shell.lang, "Choose your own rules"))
        .class("link own-rules not-projected not-in-task");
    html! {
        <div class="scroll">
            <h2>{say!(shell.lang, "How to play")}</h2>
            {rules::how_to_play(record, shell.lang)}
            <h2 class="not-projected not-in-task">{say!(shell.lang, "Other ways to play")}</h2>
            <div class="not-projected not-in-task">{options::presets(shell, record, &record.link())}</div>
            {own_rules.on_press(shell.send(Action::Show(Some(Dialog::Options))))}
        </div>
    }
}

fn see_why(shell: &Shell, record: &dyn Presented) -> Option<Html> {
    let strategy = record.last_computer().filter(|_| !record.searches().is_empty())?;
    let last = record.cursor() - 1;
    if record.slots().replies.is_some_and(|it| it.is_reply(last)) {
        return None;
    }
    let played = record.notation(last);
    let explain = shell.change(move |view| {
        view.tab = Some(Tab::Search);
        let SearchView { playouts, exploration, .. } = view.search;
        let (step, phase) =
            (Some(StepName::LAST), (strategy == Strategy::Mcts).then_some(Phase::Choose));
        view.search = SearchView {
            explains: true,
            step,
            phase,
            playouts,
            exploration,
            ..SearchView::default()
        };
    });
    Some(
        Button::new(say!(shell.lang, "See why it played {played}")).class("link").on_press(explain),
    )
}

fn way_back(shell: &Shell) -> Html {
    let button = Button::new(say!(shell.lang, "Previous game")).class("link soft");
    button.on_press(shell.send(Action::RestoreReplaced))
}

fn no_help(shell: &Shell, is_in_force: bool) -> Html {
    match is_in_force {
        true => html! { <p class="note">{say!(shell.lang, "No hints or undo until the end")}</p> },
        false => Button::new(say!(shell.lang, "Allow hints again"))
            .class("link soft not-in-task")
            .on_press(shell.change(|view| view.help = None)),
    }
}
