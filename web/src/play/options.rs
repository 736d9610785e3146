//! Presets, and the form for a game's options.

use plyground_engine::{Error, Link, Place};
use plyground_words::{Lang, explain, reason, say};
use yew::prelude::*;

use crate::games::{Control, Field, Table};
use crate::state::Action;
use crate::ui::{Button, Select, Ui, UiProps, options, typed};

pub fn presets(ui: &Ui, table: &dyn Table) -> Html {
    let game = table.info();
    let buttons = (game.presets)(ui.lang).into_iter().map(|preset| {
        let link = preset.link(game.name);
        Button::new(preset.label).on_press(ui.send(Action::Start(with_same_players(link, table))))
    });
    html! { <div class="presets">{for buttons}</div> }
}

/// Keeps who is playing, unless the link says otherwise or they do not fit its game.
fn with_same_players(link: Link, table: &dyn Table) -> Link {
    if link.get("seats").is_some() {
        return link;
    }
    let mut seated = link.clone();
    seated.set("seats", table.link().get("seats").unwrap_or_default());
    table.prepare_rematch(&mut seated);
    if (table.info().open)(&seated).is_ok() { seated } else { link }
}

#[function_component]
pub fn Options(UiProps { ui }: &UiProps) -> Html {
    let table = ui.state.session().map(|session| session.table.clone());
    let entered = use_state(|| {
        table.as_deref().map(|table| current_options(table, ui.lang)).unwrap_or_default()
    });
    let error = use_state(|| None::<Error>);
    let Some(table) = table else { return Html::default() };

    let fields = (table.info().fields)(ui.lang);
    let blames = |error: &Error, field: &Field| matches!(error.place, Place::Key { key, .. } if key == field.key);
    let general = error.as_ref().filter(|error| !fields.iter().any(|field| blames(error, field)));
    let rows = fields.iter().map(|field| {
        let (key, entered) = (field.key, entered.clone());
        let value = entered.get(key).unwrap_or_default().to_owned();
        let set = Callback::from(move |value: String| {
            let mut link = (*entered).clone();
            link.set(key, value);
            entered.set(link);
        });
        let fault = error.as_ref().filter(|error| blames(error, field));
        row(field, value, set, fault.map(|error| reason(&error.fault, ui.lang)))
    });
    let onsubmit = {
        let (ui, table, entered, error) =
            (ui.clone(), table.clone(), entered.clone(), error.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            // Through its text, so that what was typed is trimmed and limited as a link is.
            let link = Link::parse(&entered.to_string());
            match link.and_then(|link| (table.info().open)(&link).map(|_| link)) {
                Ok(link) => ui.dispatch.emit(Action::Start(with_same_players(link, &*table))),
                Err(fault) => error.set(Some(fault)),
            }
        }
    };
    html! {
        <>
            {presets(ui, &*table)}
            <form {onsubmit} novalidate=true>
                {for rows}
                {general.map(|error| html! { <p class="error" role="alert">{explain(error, ui.lang)}</p> })}
                <button class="button primary">{say!(ui.lang, "Start a new game")}</button>
            </form>
        </>
    }
}

/// The form's keys with their values in this game. One that the game lacks takes the first preset's.
fn current_options(table: &dyn Table, lang: Lang) -> Link {
    let (game, current) = (table.info(), table.link());
    let usual = (game.presets)(lang).first().map(|preset| preset.link(game.name));
    let mut link = Link::new(game.name);
    for Field { key, .. } in (game.fields)(lang) {
        if let Some(value) = current.get(key).or(usual.as_ref().and_then(|usual| usual.get(key))) {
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
            let options = options(choices.clone());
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
