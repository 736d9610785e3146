//! Presets, and the form for a game's options.

use plyground_engine::{Error, Link, Place};
use plyground_model::games::{self, open};
use plyground_model::{Action, AnyRecord, PlayState, Stored};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Select, options, typed};
use plyground_words::{Lang, explain, reason, say};
use yew::prelude::*;

use super::{feedback, levels};
use crate::browser::Browser;
use crate::form::{Control, Field};
use crate::games::present;
use crate::presented::Presented;
use crate::shell::Shell;

/// Each keeps the house rules of `options`.
pub fn presets(shell: &Shell, record: &dyn Presented, options: &Link) -> Html {
    let game = record.listing();
    let fields = (game.fields)(shell.lang);
    let buttons = (game.presets)(shell.lang).into_iter().map(|preset| {
        let (mut link, shell, record) = (preset.link(game.name), shell.clone(), record.start());
        for Field { key, .. } in fields.iter().filter(|field| field.is_a_house_rule) {
            if let (None, Some(value)) = (link.get(key), options.get(key)) {
                link.set(key, value);
            }
        }
        Button::new(preset.label).on_press((move |()| start(&shell, &*record, link.clone())).into())
    });
    html! { <div class="presets">{for buttons}</div> }
}

/// Starts a game with these options, and remembers them.
fn start(shell: &Shell, record: &dyn AnyRecord, options: Link) {
    if !shell.display.is_embedded() {
        Stored::Options(options.game()).save(&Browser, &options.to_string());
    }
    shell.dispatch.emit(Action::Start(games::with_players_of(record, options)));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
}

#[function_component]
pub fn Options(Props { shell, play }: &Props) -> Html {
    let record = &present(&play.session.record);
    let typed = use_kept("options", Vec::<(String, String)>::new);
    let mut entered = current_options(&**record, play.is_borrowed, shell.lang);
    typed.iter().for_each(|(key, value)| entered.set(key, value));
    let error = use_state(|| None::<Error>);
    let fields = (record.listing().fields)(shell.lang);
    let blames = |error: &Error, field: &Field| matches!(error.place, Place::Key { key, .. } if key == field.key);
    let general = error.as_ref().filter(|error| !fields.iter().any(|field| blames(error, field)));
    let rows = fields.iter().map(|field| {
        let (key, typed) = (field.key, typed.clone());
        let value = entered.get(key).unwrap_or_default().to_owned();
        let set = Callback::from(move |value: String| {
            let others = typed.iter().filter(|(other, _)| other != key).cloned();
            typed.set(others.chain([(key.to_owned(), value)]).collect());
        });
        let fault = error.as_ref().filter(|error| blames(error, field));
        row(field, value, set, fault.map(|error| reason(&error.fault, shell.lang)))
    });
    let onsubmit = {
        let (shell, record, entered, error) =
            (shell.clone(), record.clone(), entered.clone(), error.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            // Through its text, so that what was typed is trimmed and limited as a link is.
            let link = Link::parse(&entered.to_string());
            match link.and_then(|link| open(&link).map(|_| link)) {
                Ok(link) => start(&shell, &*record, link),
                Err(fault) => error.set(Some(fault)),
            }
        }
    };
    html! {
        <>
            {levels::view(shell, play, &**record)}
            {presets(shell, &**record, &entered)}
            <form class="options" {onsubmit} novalidate=true>
                {for rows}
                {general.map(|error| html! { <p class="error" role="alert">{explain(error, shell.lang)}</p> })}
                <button class="button primary">{say!(shell.lang, "Start a new game")}</button>
            </form>
            {feedback::feedback_switches(shell)}
        </>
    }
}

/// The form's keys, with their values in the reader's own game or else as they last chose them. Any
/// other takes the first preset's.
fn current_options(record: &dyn Presented, is_borrowed: bool, lang: Lang) -> Link {
    let game = record.listing();
    let last = Stored::Options(game.name).load(&Browser).and_then(|it| Link::parse(&it).ok());
    let own = (!is_borrowed || last.is_none()).then(|| record.link());
    let sources = [own, last, (game.presets)(lang).first().map(|preset| preset.link(game.name))];
    let mut link = Link::new(game.name);
    for Field { key, .. } in (game.fields)(lang) {
        if let Some(value) = sources.iter().flatten().find_map(|source| source.get(key)) {
            link.set(key, value);
        }
    }
    link
}

fn row(field: &Field, value: String, set: Callback<String>, fault: Option<String>) -> Html {
    let (id, note_id) = (format!("option-{}", field.key), format!("note-{}", field.key));
    let input = |kind: &'static str, range: Option<[&u32; 2]>| {
        let [min, max] = [0, 1].map(|end| range.map(|range| range[end].to_string()));
        let oninput = set.reform(typed);
        html! {
            <input id={id.clone()} type={kind} {min} {max} value={value.clone()} {oninput}
                autocomplete="off" autocapitalize="off" aria-describedby={note_id.clone()}
                aria-invalid={fault.is_some().then_some("true")}/>
        }
    };
    let (control, help) = match &field.control {
        Control::Number(least, most) => (input("number", Some([least, most])), None),
        Control::Text(help) => (input("text", None), Some(help.clone())),
        Control::Choice(choices) => {
            let options = options(choices);
            (
                html! { <Select id={id.clone()} value={value.clone()} onchange={set.clone()}>{options}</Select> },
                None,
            )
        }
    };
    html! {
        <div class="field">
            <label for={id}>{&field.label}</label>
            {control}
            <div id={note_id} class="notes">
                {help.map(|help| html! { <p class="note">{help}</p> })}
                {fault.map(|fault| html! { <p class="error" role="alert">{fault}</p> })}
            </div>
        </div>
    }
}
