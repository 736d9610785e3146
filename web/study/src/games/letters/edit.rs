//! The Edit tab: the reader's own words and pile. The game follows whenever they are valid.

use std::rc::Rc;

use plyground_engine::letters::{Letters, WordList};
use plyground_engine::{Fault, Place, Record, Rules};
use plyground_model::games::letters::Entered;
use plyground_model::view::Tab;
use plyground_model::work::Typed;
use plyground_model::{Action, Dialog};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::export::download;
use plyground_ui::figures::{self, Figure, Sheet};
use plyground_ui::{Button, Complaint, Icon, TextBox, cards, typed};
use plyground_words::{count, reason, remarks, say};
use yew::prelude::*;

use super::lists;
use crate::typing::use_kept_typing;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Letters>>,
    pub is_dealing: bool,
}

#[function_component]
pub fn Edit(Props { shell, record, is_dealing }: &Props) -> Html {
    let (game, link, lang) = (record.rules(), record.link(), shell.lang);
    let entered = use_state(|| {
        Typed::load(&Browser, Letters::NAME)
            .and_then(|it| Entered::restore(&it, &link))
            .unwrap_or_else(|| Entered::of(game))
    });
    use_kept_typing(shell, Letters::NAME, entered.typed(&link));

    // Each change says whether it wants a new seed.
    let (dispatch, set_entered, current) =
        (shell.dispatch.clone(), entered.setter(), record.clone());
    let change = Callback::from(move |(entered, is_reseeded): (Entered, bool)| {
        if let Some(link) = entered.game_after(&current, !is_reseeded) {
            dispatch.emit(Action::EditFurther(link));
        }
        set_entered.set(entered);
    });
    let (for_text, for_pile, for_making) =
        ((*entered).clone(), (*entered).clone(), (*entered).clone());
    let set_text = change.reform(move |text| (for_text.with_text(text), false));
    let set_pile = change
        .reform(move |event| (Entered { pile: Some(typed(event)), ..for_pile.clone() }, false));
    let make_pile = change
        .reform(move |()| (Entered { pile: Some(String::new()), ..for_making.clone() }, true));

    let for_column = (*entered).clone();
    let set_column = change
        .reform(move |column| (Entered { column: Some(column), ..for_column.clone() }, false));

    let read = entered.read();
    let error = read.as_ref().err().filter(|_| !entered.text.trim().is_empty());
    let pile_fault = error
        .filter(|error| matches!(error.place, Place::Key { key: "pile", .. }))
        .map(|error| &error.fault);
    let complaint = error.filter(|_| pile_fault.is_none()).map(|error| Complaint::of(error, lang));
    let listed = read.as_ref().map(|(list, _)| String::from_iter(&list.pile));
    let pile = entered.pile.clone().or(listed.ok()).unwrap_or_default();
    let note = say!(
        lang,
        "One word a line, with its points or its translation. Without points, a word is worth its length. Type, \
         paste, or drop a file."
    );
    let work = html! {
        <section class="card field-of-view editor">
            <div class="pile-row">
                <div class="setting">
                    <label for="pile">{say!(lang, "The pile. Leave it empty to have one made")}</label>
                    <input id="pile" value={pile} placeholder={String::from_iter(game.pile())} oninput={set_pile}
                        autocomplete="off" spellcheck="false"
                        aria-invalid={pile_fault.is_some().then_some("true")} aria-describedby="pile-error"/>
                </div>
                {Button::new(say!(lang, "Make a pile from the words")).on_press(make_pile)}
            </div>
            <p id="pile-error" class="error" role="alert">{pile_fault.map(|fault| reason(fault, lang))}</p>
            <p class="note">{note}</p>
            <TextBox {lang} is_tall=true label={say!(lang, "Words")} placeholder="rose 4" text={entered.text.clone()}
                error={complaint} ontyped={set_text.clone()} onopened={set_text}/>
        </section>
    };
    let list = read.as_ref().map(|(list, _)| list).map_err(|error| &error.fault);
    let choices = list.ok().map(|list| {
        Html::from_iter([
            lists::columns(list, &set_column, lang),
            lists::parts(shell, list, record),
        ])
    });
    cards::columns(work, outcome(shell, game, list, *is_dealing, choices.unwrap_or_default()))
}

/// What the text has made, and what can be done with it.
fn outcome(
    shell: &Shell,
    game: &Letters,
    list: Result<&WordList, &Fault>,
    is_dealing: bool,
    choices: Html,
) -> Html {
    let lang = shell.lang;
    let is_ready = list.is_ok() && !is_dealing;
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
    let play = shell.send(Action::Open(Tab::Play));
    let share = shell.send(Action::Show(Some(Dialog::Share)));
    let actions = html! {
        <div class="presets filled">
            {button(say!(lang, "Play with these words")).class("primary").on_press(play)}
            {button(say!(lang, "Share as a link")).icon(Icon::Share).on_press(share)}
            {button(say!(lang, "Puzzle file")).icon(Icon::Save).on_press(save.into())}
            {is_ready.then(|| figures::save_csv(say!(lang, "Words (CSV)"), "words", sheet(shell, game), lang))}
        </div>
    };
    html! {
        <>
            {cards::headline(mood, heading, line, None)}
            {choices}
            <section class="card panel choices-first">{actions}</section>
            <section class="card results comes-last">
                {figures::table(&sheet(shell, game), say!(lang, "The game’s words"))}
            </section>
        </>
    }
}

fn sheet(shell: &Shell, game: &Letters) -> Sheet {
    let has_translations = game.words().iter().any(|word| word.translation().is_some());
    let rows = game.words().iter().map(|word| {
        let translation = has_translations
            .then(|| Figure::Words(word.translation().unwrap_or_default().to_owned()));
        [Figure::Words(word.text().to_owned()), Figure::count(word.points().into(), shell.lang)]
            .into_iter()
            .chain(translation)
            .collect()
    });
    let headings = [say!(shell.lang, "Word"), say!(shell.lang, "Points")].into_iter();
    [Figure::headings(headings.chain(has_translations.then(|| say!(shell.lang, "Translation"))))]
        .into_iter()
        .chain(rows)
        .collect()
}
