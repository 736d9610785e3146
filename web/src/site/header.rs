//! The bar at the top of every page.

use plyground_words::say;
use yew::prelude::*;

use crate::state::{Action, Dialog, Theme};
use crate::ui::{Button, Icon, Ui};
use crate::{browser, games};

pub fn view(ui: &Ui) -> Html {
    let show = |dialog| ui.send(Action::Show(Some(dialog)));
    html! {
        <header class="top">
            <a class="logo" href={ui.href("")}><span>{"Ply"}</span>{"ground"}</a>
            {games(ui)}
            <div class="tools">
                {language_switch(ui)}
                {theme_switch(ui)}
                {projector_switch(ui)}
                {Button::new(say!(ui.lang, "Share")).icon(Icon::Share).class("share").on_press(show(Dialog::Share))}
                {Button::new(say!(ui.lang, "Games")).icon(Icon::Menu).class("quiet icon-only menu").on_press(show(Dialog::Menu))}
            </div>
        </header>
    }
}

pub fn games(ui: &Ui) -> Html {
    let current = ui.state.game().map(|game| game.name);
    let links = games::ALL.iter().map(|game| {
        html! {
            <a href={ui.href(game.route)} aria-current={(current == Some(game.name)).then_some("page")}>
                {(game.title)(ui.lang)}
            </a>
        }
    });
    html! { <nav aria-label={say!(ui.lang, "Games")}>{for links}<a href={ui.lessons()}>{say!(ui.lang, "Lessons")}</a></nav> }
}

/// It offers the next language, in that language.
fn language_switch(ui: &Ui) -> Html {
    let other = ui.lang.next();
    let name = other.name();
    html! {
        <button type="button" class="button quiet language" lang={other.tag()} aria-label={name}
            onclick={ui.send(Action::SetLang(other)).reform(|_| ())}>
            <span class="long">{name}</span>
            <span class="short">{other.tag().to_ascii_uppercase()}</span>
        </button>
    }
}

fn theme_switch(ui: &Ui) -> Html {
    let (label, icon, theme) = if ui.state.theme() == Theme::Dark {
        (say!(ui.lang, "Light theme"), Icon::Sun, Theme::Light)
    } else {
        (say!(ui.lang, "Dark theme"), Icon::Moon, Theme::Dark)
    };
    Button::new(label)
        .icon(icon)
        .class("quiet icon-only")
        .on_press(ui.send(Action::SetTheme(theme)))
}

fn projector_switch(ui: &Ui) -> Html {
    let is_on = ui.state.display.projector;
    // A browser goes full screen only in answer to a press.
    let switch = ui.dispatch.reform(move |()| {
        browser::full_screen(!is_on);
        Action::Project(!is_on)
    });
    let button = Button::new(say!(ui.lang, "Projector mode")).icon(Icon::Projector);
    button.class("quiet icon-only project").pressed(is_on).on_press(switch)
}
