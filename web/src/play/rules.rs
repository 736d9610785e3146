//! A game's rules, in a few illustrated lines.

use yew::prelude::*;

use crate::games::Table;
use crate::ui::Ui;

pub fn how_to_play(ui: &Ui, table: &dyn Table) -> Html {
    let lines = table.how_to_play(ui.lang).into_iter();
    html! {
        <ul class="rules">{for lines.map(|(picture, line)| html! { <li>{picture}<p>{line}</p></li> })}</ul>
    }
}
