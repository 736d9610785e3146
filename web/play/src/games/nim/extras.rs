//! The line below the seats: who starts, and the way to simple mode.

use plyground_engine::nim::Nim;
use plyground_engine::{Record, Rules};
use plyground_model::Action;
use plyground_model::AnyRecord;
use plyground_model::view::{OwnView, Tab};
use plyground_ui::{Button, select};
use plyground_words::say;
use yew::prelude::*;

use crate::players;
use crate::shell::Shell;
use crate::slots::Extras;

impl Extras for Record<Nim> {
    fn extras(&self, shell: &Shell, _view: &OwnView) -> Html {
        let (link, first) = (self.rematch(None), self.rules().turn(&self.positions()[0]) + 1);
        let onchange = shell.dispatch.reform(move |first: usize| {
            let mut link = link.clone();
            link.set("first", first);
            Action::Start(link)
        });
        let simple = Button::new(Tab::Simple.title(shell.lang)).class("link to-simple-mode");
        html! {
            <div class="extras">
                <label for="first">{say!(shell.lang, "Who starts")}</label>
                {select("first", first, (1..).zip(players::names(self, shell.lang)), onchange)}
                {simple.on_press(shell.send(Action::Open(Tab::Simple)))}
            </div>
        }
    }
}
