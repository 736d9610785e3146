//! The ways to get a whole new tree: drawn, sorted, from a textbook, or pasted.

use plyground_engine::tree::Tree;
use plyground_engine::{Error, Link, Rules};
use plyground_model::Action;
use plyground_model::games::tree::Outline;
use plyground_play::Shell;
use plyground_play::browser::storage::{self, StorageKey};
use plyground_play::games::tree::words;
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, TextBox, cards, setting};
use plyground_words::{reason, say};
use yew::prelude::*;

const STORED: StorageKey = StorageKey::Draft(Tree::NAME);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// The link of the tree, with no moves.
    pub start: Link,
}

#[function_component]
pub fn Makers(Props { shell, start }: &Props) -> Html {
    let (levels, branching) = (use_kept("levels", || 3), use_kept("branching", || 2));
    let with = |keys: &[(&str, &str)], without: &[&str]| {
        let mut link = start.clone();
        keys.iter().for_each(|(key, value)| link.set(key, value));
        without.iter().for_each(|key| link.remove(key));
        link
    };
    let button = |label, link| Button::new(label).on_press(shell.send(Action::Edit(link)));
    let list = |id, label, most: u32, state: &UseStateHandle<u32>| {
        let setter = state.setter();
        setting(
            id,
            label,
            **state,
            (1..=most).map(|it| (it, it.to_string())),
            (move |it| setter.set(it)).into(),
        )
    };
    let drawn = with(
        &[("levels", &levels.to_string()), ("branching", &branching.to_string())],
        &["nodes", "seed"],
    );
    let too_large = Tree::needs_deal(&drawn).err().map(|error| reason(&error.fault, shell.lang));
    let draw = Button::new(say!(shell.lang, "Draw"))
        .enabled(too_large.is_none())
        .on_press(shell.send(Action::Edit(drawn)));
    let random = html! {
        <>
            <div class="pairs with-button">
                {list("levels", say!(shell.lang, "Depth"), 10, &levels)}
                {list("branching", say!(shell.lang, "Branching"), 10, &branching)}
                {draw}
            </div>
            {too_large.map(|why| html! { <p class="error" role="alert">{why}</p> })}
        </>
    };
    let rearranged = [
        button(say!(shell.lang, "Best order"), with(&[("sort", "best")], &[])),
        button(say!(shell.lang, "Worst order"), with(&[("sort", "worst")], &[])),
        button(say!(shell.lang, "New leaves"), with(&[("leaves", "random")], &["seed"])),
    ];
    let textbook = words::presets(shell.lang)
        .into_iter()
        .map(|it| button(it.label.clone(), it.link(Tree::NAME)));
    let (rearranged, textbook) = (Html::from_iter(rearranged), Html::from_iter(textbook));
    let presets = |buttons| html! { <div class="presets filled">{buttons}</div> };
    html! {
        <>
            {cards::card("", say!(shell.lang, "This tree"), presets(rearranged))}
            {cards::card("", say!(shell.lang, "A random tree"), random)}
            {cards::card("", say!(shell.lang, "A textbook tree"), presets(textbook))}
            <Paste shell={shell.clone()} start={start.clone()}/>
        </>
    }
}

#[function_component]
fn Paste(Props { shell, start }: &Props) -> Html {
    let stored = || Some(Link::parse(&storage::load(STORED)?).ok()?.get("text")?.to_owned());
    let (text, error) = (use_state(|| stored().unwrap_or_default()), use_state(|| None::<Error>));
    use_effect_with((*text).clone(), |text| {
        let mut draft = Link::new("draft");
        draft.set("text", text);
        storage::save(STORED, &draft.to_string());
    });
    let (dispatch, set_error, set_text) = (shell.dispatch.clone(), error.setter(), text.setter());
    let start = start.clone();
    let take = Callback::from(move |text: String| {
        let link = read(&text, &start).map(|link| dispatch.emit(Action::Edit(link)));
        set_error.set(link.err());
        set_text.set(text);
    });
    let (set_text, pasted) = (text.setter(), (*text).clone());
    let content = html! {
        <>
            <p class="note">{say!(shell.lang, "A nested list; or the depth, the branching and then the leaves.")}</p>
            <TextBox lang={shell.lang} text={(*text).clone()} error={(*error).clone()} placeholder="[[3,5],[2,9]]"
                label={say!(shell.lang, "A nested list or a puzzle file")}
                ontyped={move |text| set_text.set(text)} onopened={take.clone()}>
                {Button::new(say!(shell.lang, "Use this tree")).on_press(take.reform(move |()| pasted.clone()))}
            </TextBox>
        </>
    };
    cards::card("not-projected", say!(shell.lang, "Paste a tree"), content)
}

/// The text says nothing of who is at the root, so that stays as in `start`.
fn read(text: &str, start: &Link) -> Result<Link, Error> {
    let mut link = Link::new(Tree::NAME);
    Tree::from_puzzle(text)?.write(&mut link);
    Outline { root: Outline::of(start).root, ..Outline::of(&link) }.write(&mut link);
    Link::parse(&link.to_string())
}
