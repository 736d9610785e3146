//! The next thing to try.

use plyground_engine::Strategy;
use plyground_jobs::review::Graded;
use plyground_model::{Action, PlayState, daily};
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use crate::games;
use crate::players::strategy_name;
use crate::shell::Shell;

/// `decisive` is the move that decided the game.
pub fn button(
    shell: &Shell,
    play: &PlayState,
    is_beaten: bool,
    decisive: Option<&Graded>,
    class: &'static str,
) -> Html {
    let (lang, game) = (shell.lang, play.snapshot());
    let link = |label: String, page: &str| {
        html! { <a class={classes!("button", class)} href={shell.href(page)}>{label}</a> }
    };
    let button =
        |label: String, action| Button::new(label).class(class).on_press(shell.send(action));
    if let Some(date) = play.contest.daily {
        let page = daily::page(Some(date).filter(|&date| date != play.today.date));
        return link(say!(lang, "Other daily games"), &page.to_string());
    }
    let level =
        game.opponent().and_then(|it| Strategy::LEVELS.iter().position(|&level| level == it));
    let own_slip =
        decisive.filter(|decisive| Some(decisive.seat) == game.player() && decisive.luck.is_none());
    match (level.filter(|_| is_beaten).map(|level| Strategy::LEVELS.get(level + 1)), own_slip) {
        (Some(Some(&harder)), _) => {
            let level = strategy_name(harder, lang);
            button(say!(lang, "Try “{level}”"), Action::Oppose(harder))
        }
        (Some(None), _) => {
            let games = || games::listings().filter(|game| game.contest.is_some());
            let mut later =
                games().chain(games()).skip_while(|it| it.name != game.record.info().name);
            let other = later.nth(1).map(|other| ((other.title)(lang), other.route));
            other.map(|(title, route)| link(say!(lang, "Next: {title}"), route)).unwrap_or_default()
        }
        (None, Some(slip)) if !is_beaten => {
            let before = game.record.at(slip.plies.0).without_future().link();
            button(say!(lang, "Replay that move"), Action::Start(before))
        }
        (None, _) => button(say!(lang, "Another game"), Action::NewGame),
    }
}
