//! The line below the seats: who starts, and the way to simple mode.

use plyground_engine::Record;
use plyground_engine::nim::Nim;
use plyground_words::say;
use yew::prelude::*;

use crate::games::Table;
use crate::play::players;
use crate::state::{Action, Tab};
use crate::ui::{Button, Select, Ui, options};

pub fn view(ui: &Ui, record: &Record<Nim>) -> Html {
    let link = record.rematch(None);
    let first = link.get("first").unwrap_or("1").to_owned();
    let onchange = ui.dispatch.reform(move |first: String| {
        let mut link = link.clone();
        link.set("first", first);
        Action::Start(link)
    });
    html! {
        <div class="extras">
            <label for="first">{say!(ui.lang, "Who starts")}</label>
            <Select id="first" value={first} {onchange}>{options((1..).zip(players::names(record, ui.lang)))}</Select>
            {Button::new(Tab::Simple.title(ui.lang)).class("link").on_press(ui.send(Action::Open(Tab::Simple)))}
        </div>
    }
}
