//! The ways to get a whole new tree: drawn, sorted, from a textbook, or pasted.

use plyground_engine::tree::Tree;
use plyground_engine::{Error, Link, Rules};
use plyground_words::{reason, say};
use yew::prelude::*;

use super::start_of;
use crate::browser::storage::{self, Shelf};
use crate::state::Action;
use crate::study::{self, text_box::TextBox};
use crate::ui::{Button, UiProps, options, setting};

const SHELF: Shelf = Shelf::Draft(Tree::NAME);

#[function_component]
pub fn Makers(UiProps { ui }: &UiProps) -> Html {
    let (levels, branching) = (use_state(|| "3".to_owned()), use_state(|| "2".to_owned()));
    let Some(session) = ui.state.session() else { return Html::default() };
    let (game, start) = (session.table.info(), start_of(&*session.table));

    let with = |keys: &[(&str, &str)], without: &[&str]| {
        let mut link = start.clone();
        keys.iter().for_each(|(key, value)| link.set(key, value));
        without.iter().for_each(|key| link.remove(key));
        link
    };
    let button = |label, link| Button::new(label).on_press(ui.send(Action::Edit(link)));
    let list = |id, label, most: u32, state: &UseStateHandle<String>| {
        let setter = state.setter();
        setting(
            id,
            label,
            (**state).clone(),
            options((1..=most).map(|it| (it, it.to_string()))),
            (move |it| setter.set(it)).into(),
        )
    };
    let drawn = with(&[("levels", &levels), ("branching", &branching)], &["nodes", "seed"]);
    let too_large = Tree::needs_deal(&drawn).err().map(|error| reason(&error.fault, ui.lang));
    let draw = Button::new(say!(ui.lang, "Draw"))
        .enabled(too_large.is_none())
        .on_press(ui.send(Action::Edit(drawn)));
    let random = html! {
        <>
            <div class="pairs with-button">
                {list("levels", say!(ui.lang, "Depth"), 10, &levels)}
                {list("branching", say!(ui.lang, "Branching"), 10, &branching)}
                {draw}
            </div>
            {too_large.map(|why| html! { <p class="error" role="alert">{why}</p> })}
        </>
    };
    let rearranged = [
        button(say!(ui.lang, "Best order"), with(&[("sort", "best")], &[])),
        button(say!(ui.lang, "Worst order"), with(&[("sort", "worst")], &[])),
        button(say!(ui.lang, "New leaves"), with(&[("leaves", "random")], &["seed"])),
    ];
    let textbook =
        (game.presets)(ui.lang).into_iter().map(|preset| (preset.link(game.name), preset.label));
    html! {
        <>
            {study::card("", say!(ui.lang, "This tree"), html! { <div class="presets">{for rearranged}</div> })}
            {study::card("", say!(ui.lang, "A random tree"), random)}
            {study::card("", say!(ui.lang, "A textbook tree"),
                html! { <div class="presets">{for textbook.map(|(link, label)| button(label, link))}</div> })}
            <Paste ui={ui.clone()}/>
        </>
    }
}

#[function_component]
fn Paste(UiProps { ui }: &UiProps) -> Html {
    let stored = || Some(Link::parse(&storage::load(SHELF)?).ok()?.get("text")?.to_owned());
    let (text, error) = (use_state(|| stored().unwrap_or_default()), use_state(|| None::<Error>));
    use_effect_with((*text).clone(), |text| {
        let mut draft = Link::new("draft");
        draft.set("text", text);
        storage::save(SHELF, &draft.to_string());
    });
    let (dispatch, set_error, set_text) = (ui.dispatch.clone(), error.setter(), text.setter());
    let start = ui.state.session().map(|session| start_of(&*session.table)).unwrap_or_default();
    let take = Callback::from(move |text: String| {
        let link = read(&text, &start).map(|link| dispatch.emit(Action::Edit(link)));
        set_error.set(link.err());
        set_text.set(text);
    });
    let (set_text, pasted) = (text.setter(), (*text).clone());
    let content = html! {
        <>
            <p class="note">{say!(ui.lang, "A nested list; or the depth, the branching and then the leaves.")}</p>
            <TextBox lang={ui.lang} text={(*text).clone()} error={(*error).clone()} placeholder="[[3,5],[2,9]]"
                label={say!(ui.lang, "A nested list or a puzzle file")}
                ontyped={move |text| set_text.set(text)} onopened={take.clone()}>
                {Button::new(say!(ui.lang, "Use this tree")).on_press(take.reform(move |()| pasted.clone()))}
            </TextBox>
        </>
    };
    study::card("", say!(ui.lang, "Paste a tree"), content)
}

/// The text says nothing of who is at the root, so that stays as in `start`.
fn read(text: &str, start: &Link) -> Result<Link, Error> {
    let mut link = Link::new(Tree::NAME);
    Tree::from_puzzle(text)?.write(&mut link);
    link.set("root", start.get("root").unwrap_or("max"));
    Link::parse(&link.to_string())
}
