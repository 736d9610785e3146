//! The other tabs, as a phone lists them under *How it thinks*.

use plyground_model::view::{Help, Tab};
use plyground_model::{Action, PlayState};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState) -> Html {
    let (lang, game) = (shell.lang, play.session.record.info());
    let entry = |name: String, line: String, action: Action| {
        let onclick = shell.send(Action::All(vec![Action::Show(None), action])).reform(|_| ());
        html! { <li><button type="button" {onclick}><b>{name}</b>{" "}<span class="note">{line}</span></button></li> }
    };
    let help = game.help.map(|name| {
        let show = Action::ChangeView(std::rc::Rc::new(|view| view.help = Some(Help::Shown)));
        entry(name(lang), say!(lang, "Play with what the computer knows in view"), show)
    });
    let tabs = game
        .listed_tabs()
        .filter_map(|tab| Some(entry(tab.title(lang), about(tab, lang)?, Action::Open(tab))));
    html! { <ul class="tab-list">{help}{for tabs}</ul> }
}

fn about(tab: Tab, lang: Lang) -> Option<String> {
    Some(match tab {
        Tab::Play | Tab::Graph => return None,
        Tab::Review => say!(lang, "A grade for each move, and the turning point"),
        Tab::Search => say!(lang, "Watch the computer choose, step by step"),
        Tab::Compare => say!(lang, "Set searches and levels against each other"),
        Tab::Edit => say!(lang, "Set up a game of your own"),
        Tab::Analyse => say!(lang, "Try moves, with the best ones drawn"),
        Tab::Practise => say!(lang, "Do the search by hand"),
        Tab::Statistics => say!(lang, "How strategies do over many codes"),
        Tab::Puzzles => say!(lang, "Find a code by reasoning alone"),
        Tab::Machine => say!(lang, "Train a machine that learns from its games"),
        Tab::Code => say!(lang, "Write a player of your own, in Python"),
        Tab::Simple => say!(lang, "Two teams, a board and a score"),
    })
}
