//! The line below the seats: the phase, how the board is drawn, and the thinking time.

use plyground_engine::checkers::{Checkers, Phase};
use plyground_engine::{Record, Seat, Strategy};
use plyground_model::Action;
use plyground_model::games::checkers::CheckersView;
use plyground_model::view::OwnView;
use plyground_ui::{Button, Icon, select};
use plyground_words::say;
use yew::prelude::*;

use super::board::facing;
use crate::shell::Shell;
use crate::slots::Extras;

const THINK_MILLIS: [u32; 5] = [200, 1_500, 5_000, 15_000, 60_000];

impl Extras for Record<Checkers> {
    fn extras(&self, shell: &Shell, view: &OwnView) -> Html {
        line(shell, self, view.get())
    }
}

fn line(shell: &Shell, record: &Record<Checkers>, view: CheckersView) -> Html {
    let phase = match record.rules().phase(record.position(), facing(record)) {
        _ if record.outcome().is_some() => String::new(),
        Phase::LeavingHome => say!(shell.lang, "Leaving home"),
        Phase::Jam => say!(shell.lang, "The jam"),
        Phase::RunHome => say!(shell.lang, "The run home"),
    };
    let switch = |label, icon, is_on: bool, set: fn(&mut CheckersView, bool)| {
        let button = Button::new(label).icon(icon).class("quiet icon-only").pressed(is_on);
        button.on_press(shell.change_own(move |view| set(view, !is_on)))
    };
    let (turn, name) = (
        say!(shell.lang, "Turn the board to the player"),
        say!(shell.lang, "Show the holes’ names"),
    );
    html! {
        <div class="extras">
            <p class="phase">{phase}</p>
            {record.seats().contains(&Seat::Computer(Strategy::Best)).then(|| thinking_time(shell, record))}
            {switch(turn, Icon::Turn, view.turns, |view, is_on| view.turns = is_on)}
            {switch(name, Icon::Names, view.names_holes, |view, is_on| view.names_holes = is_on)}
        </div>
    }
}

fn thinking_time(shell: &Shell, record: &Record<Checkers>) -> Html {
    let link = record.link();
    let current = record.rules().think_millis();
    let times =
        THINK_MILLIS.into_iter().chain((!THINK_MILLIS.contains(&current)).then_some(current));
    let seconds = |millis: u32| {
        shell
            .lang
            .decimal(&format!("{}.{} s", millis / 1000, millis % 1000 / 100).replace(".0", ""))
    };
    let onchange = shell.dispatch.reform(move |millis: u32| {
        let mut link = link.clone();
        link.set("think", millis);
        Action::Amend(link)
    });
    html! {
        <>
            <label for="think">{say!(shell.lang, "Thinks for")}</label>
            {select("think", current, times.map(|millis| (millis, seconds(millis))), onchange)}
        </>
    }
}
