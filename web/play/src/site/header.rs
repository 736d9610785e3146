//! The bar at the top of every page.

use plyground_engine::Rules;
use plyground_engine::tree::Tree;
use plyground_model::work::Filter;
use plyground_model::{Action, Dialog, PlayState, Theme, daily};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

use super::game_title;
use crate::browser;
use crate::games::{self, tree};
use crate::screen::feedback_switches;
use crate::shell::Shell;

/// `current` names the game or the page on screen.
pub fn view(shell: &Shell, current: Option<&str>, play: Option<&PlayState>, theme: Theme) -> Html {
    let show = |dialog| shell.send(Action::Show(Some(dialog)));
    let share = Button::new(say!(shell.lang, "Share")).icon(Icon::Share).class("share");
    let menu = Button::new(say!(shell.lang, "Menu")).icon(Icon::Menu).class("quiet icon-only menu");
    html! {
        <header class={classes!("top", "not-printed", "not-in-task", play.map(|_| "in-game"))}>
            {play.map(|play| game_title::view(shell, play)).unwrap_or_default()}
            <a class="logo" href={shell.href("")}><span>{"Ply"}</span>{"ground"}</a>
            {links(shell, current, None)}
            <div class="tools">
                {my_work_button(shell, current)}
                {language_switch(shell)}
                {theme_switch(shell, theme)}
                {projector_switch(shell)}
                {share.on_press(show(Dialog::Share))}
                {menu.on_press(show(Dialog::Menu))}
            </div>
        </header>
    }
}

/// What the header holds, for a screen too narrow to show it. In a game, that is nearly all of it.
pub fn menu(shell: &Shell, current: Option<&str>, is_in_game: bool, theme: Theme) -> Html {
    let lang = shell.lang;
    let link = |page: &str, name: String| {
        html! { <a href={shell.href(page)} aria-current={(current == Some(page)).then_some("page")}>{name}</a> }
    };
    let more = html! {
        <>
            {link(daily::PAGE, say!(lang, "Today’s four"))}
            {link(Filter::PAGE, say!(lang, "My work"))}
        </>
    };
    let open = |label, icon, dialog| {
        Button::new(label).icon(icon).on_press(shell.send(Action::Show(Some(dialog))))
    };
    html! {
        <>
            if is_in_game {
                <div class="presets">
                    {open(say!(lang, "Share"), Icon::Share, Dialog::Share)}
                    {open(say!(lang, "Options"), Icon::Options, Dialog::Options)}
                </div>
            }
            {links(shell, current, Some(more))}
            if is_in_game {
                {feedback_switches(shell)}
                <div class="presets">{language_switch(shell)}{theme_switch(shell, theme)}</div>
            }
        </>
    }
}

fn my_work_button(shell: &Shell, current: Option<&str>) -> Html {
    let (name, current) =
        (say!(shell.lang, "My work"), (current == Some(Filter::PAGE)).then_some("page"));
    html! {
        <a class="button quiet to-my-work" href={shell.href(Filter::PAGE)} aria-current={current}
            aria-label={name.clone()} title={name.clone()}>
            {Icon::Folder.draw()}<span class="label">{name}</span>
        </a>
    }
}

fn links(shell: &Shell, current: Option<&str>, last: Option<Html>) -> Html {
    let link = |name, route, title: String| {
        html! { <a href={shell.href(route)} aria-current={(current == Some(name)).then_some("page")}>{title}</a> }
    };
    let games = games::listings().filter(|game| !game.is_for_teaching());
    let links = games.map(|game| link(game.name, game.route, (game.title)(shell.lang)));
    let links = links.chain([link(Tree::NAME, tree::ROUTE, tree::title(shell.lang))]);
    let lessons = html! { <a href={shell.lessons("index")}>{say!(shell.lang, "Lessons")}</a> };
    html! { <nav class="site-links" aria-label={say!(shell.lang, "Games")}>{for links}{lessons}{last}</nav> }
}

/// It offers the next language, in that language.
fn language_switch(shell: &Shell) -> Html {
    let other = shell.lang.next();
    let name = other.name();
    html! {
        <button type="button" class="button quiet language" lang={other.tag()} aria-label={name}
            onclick={shell.send(Action::SetLang(other)).reform(|_| ())}>
            <span class="language-name">{name}</span>
            <span class="language-tag">{other.tag().to_ascii_uppercase()}</span>
        </button>
    }
}

fn theme_switch(shell: &Shell, current: Theme) -> Html {
    let (label, icon, theme) = if current == Theme::Dark {
        (say!(shell.lang, "Light theme"), Icon::Sun, Theme::Light)
    } else {
        (say!(shell.lang, "Dark theme"), Icon::Moon, Theme::Dark)
    };
    Button::new(label)
        .icon(icon)
        .class("quiet icon-only")
        .on_press(shell.send(Action::SetTheme(theme)))
}

fn projector_switch(shell: &Shell) -> Html {
    let is_on = shell.display.projector;
    // A browser goes full screen only in answer to a press.
    let switch = shell.dispatch.reform(move |()| {
        browser::full_screen(!is_on);
        Action::Project(!is_on)
    });
    let button = Button::new(say!(shell.lang, "Projector mode")).icon(Icon::Projector);
    button.class("quiet icon-only project").pressed(is_on).on_press(switch)
}
