//! The levels that a player has beaten.

use plyground_engine::Strategy;
use plyground_model::Progress;
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::players::strategy_name;

/// A star for each level, from the easiest: filled if it is earned, and hollow if not.
pub fn stars(progress: &Progress, game: &str, lang: Lang) -> Html {
    let earned = Strategy::LEVELS.into_iter().filter(|&level| progress.has_star(game, level));
    let name = match lang.all_of(&Vec::from_iter(earned.map(|level| strategy_name(level, lang)))) {
        levels if levels.is_empty() => say!(lang, "No level beaten yet"),
        levels => say!(lang, "Levels beaten: {levels}"),
    };
    let stars = Strategy::LEVELS.map(|level| star(progress.has_star(game, level)));
    html! { <span class="stars" role="img" aria-label={name.clone()} title={name}>{for stars}</span> }
}

pub fn star(is_earned: bool) -> Html {
    let outline = "m12 2.5 2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z";
    html! {
        <svg class={classes!("star-shape", is_earned.then_some("earned"))} viewBox="0 0 24 24" aria-hidden="true">
            <path d={outline}/>
        </svg>
    }
}
