//! The line below the seats: the phase, how the board is drawn, and the thinking time.

use plyground_engine::checkers::{Checkers, Phase};
use plyground_engine::{Record, Seat, Strategy};
use plyground_words::say;
use yew::prelude::*;

use super::board::facing;
use crate::state::Action;
use crate::ui::{Button, Icon, Select, Ui, options};

const THINK_MILLIS: [u32; 5] = [200, 1_500, 5_000, 15_000, 60_000];

pub fn view(ui: &Ui, record: &Record<Checkers>) -> Html {
    let phase = match record.rules().phase(record.position(), facing(record)) {
        _ if record.outcome().is_some() => String::new(),
        Phase::LeavingHome => say!(ui.lang, "Leaving home"),
        Phase::Jam => say!(ui.lang, "The jam"),
        Phase::RunHome => say!(ui.lang, "The run home"),
    };
    let switch = |key, label, icon| {
        let is_on = ui.state.view.is_on(key);
        let button = Button::new(label).icon(icon).class("quiet icon-only").pressed(is_on);
        button.on_press(ui.set(&[(key, if is_on { "" } else { "yes" })]))
    };
    html! {
        <div class="extras">
            <p class="phase">{phase}</p>
            {record.seats().contains(&Seat::Computer(Strategy::Best)).then(|| thinking_time(ui, record))}
            {switch("turn", say!(ui.lang, "Turn the board to the player"), Icon::Turn)}
            {switch("names", say!(ui.lang, "Show the holes’ names"), Icon::Names)}
        </div>
    }
}

fn thinking_time(ui: &Ui, record: &Record<Checkers>) -> Html {
    let link = record.link();
    let current = record.rules().think_millis();
    let times =
        THINK_MILLIS.into_iter().chain((!THINK_MILLIS.contains(&current)).then_some(current));
    let seconds = |millis: u32| {
        ui.lang.decimal(&format!("{}.{} s", millis / 1000, millis % 1000 / 100).replace(".0", ""))
    };
    let onchange = ui.dispatch.reform(move |millis: String| {
        let mut link = link.clone();
        link.set("think", millis);
        Action::Amend(link)
    });
    html! {
        <>
            <label for="think">{say!(ui.lang, "Thinks for")}</label>
            <Select id="think" value={current.to_string()} {onchange}>{options(times.map(|millis| (millis, seconds(millis))))}</Select>
        </>
    }
}
