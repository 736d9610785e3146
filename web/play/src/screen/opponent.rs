//! The bar above the board: who the player is up against, and what there is to beat.

use plyground_engine::Strategy;
use plyground_model::{Action, PlayState};
use plyground_ui::{Icon, select};
use plyground_words::say;
use yew::prelude::*;

use crate::players::strategy_name;
use crate::presented::Presented;
use crate::shell::Shell;
use crate::stars::stars;

pub fn view(shell: &Shell, play: &PlayState, record: &dyn Presented) -> Option<Html> {
    let (lang, contest, words) = (shell.lang, &play.contest, record.listing().contest?);
    let aim = match (contest.to_beat, contest.par) {
        (Some(feat), _) => {
            let feat = words.result(feat, lang);
            Some(say!(lang, "Your friend: {feat}"))
        }
        (None, par) => par.map(|par| (words.par)(par, lang)),
    };
    let level = play.snapshot().opponent().filter(|_| aim.is_none()).map(|current| {
        let levels = Strategy::LEVELS.into_iter().chain(Some(current).filter(|it| !Strategy::LEVELS.contains(it)));
        let onchange = shell.dispatch.reform(Action::Oppose);
        html! {
            <>
                <label for="opponent-level">{Icon::Robot.draw()}{(words.opponent)(lang)}</label>
                <fieldset disabled={play.is_unaided}>
                    {select("opponent-level", current, levels.map(|it| (it, strategy_name(it, lang))), onchange)}
                </fieldset>
                {stars(&play.progress, record.info().name, lang)}
            </>
        }
    });
    let content = level.or(aim.map(|aim| html! { <p>{aim}</p> }))?;
    Some(html! { <div class="opponent not-in-lesson not-in-task">{content}</div> })
}
