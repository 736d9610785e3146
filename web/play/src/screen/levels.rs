//! What each level means.

use plyground_engine::Strategy;
use plyground_model::{Action, PlayState};
use yew::prelude::*;

use crate::players::strategy_name;
use crate::presented::Presented;
use crate::shell::Shell;
use crate::stars::star;

pub fn view(shell: &Shell, play: &PlayState, record: &dyn Presented) -> Option<Html> {
    let (lang, words, current) = (
        shell.lang,
        record.listing().contest?,
        play.snapshot().opponent().filter(|_| !play.contest.is_set())?,
    );
    let levels = Strategy::LEVELS.map(|level| {
        let onchange = shell.send(Action::Oppose(level)).reform(|_| ());
        html! {
            <label>
                <input type="radio" name="level" checked={level == current} {onchange}/>
                <span><b>{strategy_name(level, lang)}</b>{" "}{(words.level)(level, lang)}</span>
                {star(play.progress.has_star(record.info().name, level))}
            </label>
        }
    });
    Some(html! {
        <fieldset class="level-list" disabled={play.is_unaided}>
            <legend>{(words.opponent)(lang)}</legend>
            {for levels}
            <p class="note">{(words.star)(lang)}</p>
        </fieldset>
    })
}
