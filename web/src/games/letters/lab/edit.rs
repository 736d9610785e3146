//! The Edit tab: the reader's own words and pile. The game follows whenever they are valid.

use std::cell::Cell;

use plyground_engine::letters::{Letters, WordList};
use plyground_engine::{Fault, Place, Rules};
use plyground_words::{count, reason, remarks, say};
use yew::prelude::*;

use super::Props;
use super::draft::Draft;
use crate::browser::storage::{self, Shelf};
use crate::state::{Action, Dialog, Tab};
use crate::study::export::download;
use crate::study::figures::{self, Figure, Sheet};
use crate::study::{self, text_box::TextBox};
use crate::ui::{Button, Icon, Ui, typed};

const SHELF: Shelf = Shelf::Draft(Letters::NAME);

#[function_component]
pub(super) fn Edit(Props { ui, record }: &Props) -> Html {
    let (game, link, lang) = (record.rules(), record.link(), ui.lang);
    let draft = use_state(|| {
        storage::load(SHELF)
            .and_then(|it| Draft::restore(&it, &link))
            .unwrap_or_else(|| Draft::of(game))
    });
    use_effect_with(draft.store(&link), |stored| storage::save(SHELF, stored));

    let has_begun = use_ref(Cell::default);
    // Each change says whether it wants a new seed.
    let (dispatch, set_draft, current) = (ui.dispatch.clone(), draft.setter(), link.clone());
    let change = Callback::from(move |(draft, is_reseeded): (Draft, bool)| {
        if let Ok((_, mut link)) = draft.read() {
            for key in ["seats", "seed"].into_iter().take(if is_reseeded { 1 } else { 2 }) {
                link.set(key, current.get(key).unwrap_or_default());
            }
            // Only the first change sets the old game aside, or the next would take its place.
            dispatch.emit(if has_begun.replace(true) {
                Action::Amend(link)
            } else {
                Action::Start(link)
            });
        }
        set_draft.set(draft);
    });
    let (for_text, for_pile, for_making) = ((*draft).clone(), (*draft).clone(), (*draft).clone());
    let set_text = change.reform(move |text| (for_text.with_text(text), false));
    let set_pile =
        change.reform(move |event| (Draft { pile: Some(typed(event)), ..for_pile.clone() }, false));
    let make_pile =
        change.reform(move |()| (Draft { pile: Some(String::new()), ..for_making.clone() }, true));

    let read = draft.read();
    let error = read.as_ref().err().filter(|_| !draft.text.trim().is_empty());
    let pile_fault = error
        .filter(|error| matches!(error.place, Place::Key { key: "pile", .. }))
        .map(|error| &error.fault);
    let given = read.as_ref().ok().and_then(|(_, link)| link.get("pile"));
    let pile = draft.pile.as_deref().or(given).unwrap_or_default().to_owned();
    let work = html! {
        <section class="card field-of-view editor">
            <div class="pile-row">
                <div class="setting">
                    <label for="pile">{say!(lang, "The pile. Leave it empty to have one made")}</label>
                    <input id="pile" value={pile} placeholder={String::from_iter(game.pile())} oninput={set_pile} autocomplete="off" spellcheck="false"
                        aria-invalid={pile_fault.is_some().then_some("true")} aria-describedby="pile-error"/>
                </div>
                {Button::new(say!(lang, "Make a pile from the words")).on_press(make_pile)}
            </div>
            <p id="pile-error" class="error" role="alert">{pile_fault.map(|fault| reason(fault, lang))}</p>
            <p class="note">{say!(lang, "One word a line, with its points. Without points, a word is worth its length. Type, paste, or drop a file.")}</p>
            <TextBox {lang} label={say!(lang, "Words")} placeholder="rose 4" text={draft.text.clone()}
                error={error.filter(|_| pile_fault.is_none()).cloned()} ontyped={set_text.clone()} onopened={set_text}/>
        </section>
    };
    let list = read.as_ref().map(|(list, _)| list).map_err(|error| &error.fault);
    study::columns(work, outcome(ui, game, list))
}

/// What the draft has made, and what can be done with it.
fn outcome(ui: &Ui, game: &Letters, list: Result<&WordList, &Fault>) -> Html {
    let lang = ui.lang;
    let is_ready = list.is_ok() && ui.state.dealing.is_none();
    let words = count!(lang, game.words().len() as u64, "{count} word", "{count} words");
    let letters = count!(lang, game.pile().len() as u64, "{count} letter", "{count} letters");
    let pile: String = game.pile().iter().flat_map(|&letter| [' ', letter]).collect();
    let (mood, heading, line) = match list.map(|list| remarks(list, game, lang).join(" ")) {
        Ok(remarks) => (
            if remarks.is_empty() { "" } else { "hint" },
            format!("{words}, {letters}"),
            say!(lang, "Pile:{pile}. {remarks}"),
        ),
        Err(Fault::Empty) => ("", say!(lang, "No words yet"), say!(lang, "Type or paste a list.")),
        Err(_) => (
            "refused",
            say!(lang, "The list or the pile has a fault"),
            say!(lang, "Until it is fixed, the game keeps its last valid words."),
        ),
    };
    let button = |label| Button::new(label).enabled(is_ready);
    let file = game.to_puzzle();
    let save = move |()| drop(download("letters.txt", "text/plain", &file));
    let actions = html! {
        <div class="presets">
            {button(say!(lang, "Play with these words")).class("primary").on_press(ui.send(Action::Open(Tab::Play)))}
            {button(say!(lang, "Share as a link")).icon(Icon::Share).on_press({
                let dispatch = ui.dispatch.clone();
                (move |()| [Action::Open(Tab::Play), Action::Show(Some(Dialog::Share))].into_iter().for_each(|it| dispatch.emit(it))).into()
            })}
            {button(say!(lang, "Puzzle file")).icon(Icon::Save).on_press(save.into())}
            {is_ready.then(|| figures::save_csv(say!(lang, "Words (CSV)"), "words", sheet(ui, game), lang))}
        </div>
    };
    html! {
        <>
            {study::headline(mood, heading, line, None)}
            <section class="card panel choices-first">{actions}</section>
            <section class="card results">{figures::table(&sheet(ui, game), say!(lang, "The game’s words"))}</section>
        </>
    }
}

fn sheet(ui: &Ui, game: &Letters) -> Sheet {
    let rows = game.words().iter().map(|word| {
        vec![Figure::Words(word.text().to_owned()), Figure::count(word.points().into(), ui.lang)]
    });
    [Figure::headings([say!(ui.lang, "Word"), say!(ui.lang, "Points")])]
        .into_iter()
        .chain(rows)
        .collect()
}
