//! A game's rules, in a few illustrated lines.

use plyground_words::Lang;
use yew::prelude::*;

use crate::presented::Presented;

pub fn how_to_play(record: &dyn Presented, lang: Lang) -> Html {
    let lines = record.how_to_play(lang).into_iter();
    html! {
        <ul class="rules">{for lines.map(|(picture, line)| html! { <li>{picture}<p>{line}</p></li> })}</ul>
    }
}
