//! The ways to get a whole new tree: drawn, sorted, from a textbook, or pasted.

use plyground_engine::tree::Tree;
use plyground_engine::{Error, Link, Rules};
use plyground_model::Action;
use plyground_model::games::tree::Outline;
use plyground_model::work::Typed;
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_play::games::tree::words;
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, TextBox, cards, setting};
use plyground_words::{reason, say};
use yew::prelude::*;

use crate::typing::use_kept_typing;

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
    let button = |label, link| Button::new(label).on_press(shell.send(Action::Make(link)));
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
        .on_press(shell.send(Action::Make(drawn)));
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
    let typed = use_state(|| Typed::load(&Browser, Tree::NAME).unwrap_or_default());
    let error = use_state(|| None::<Error>);
    use_kept_typing(shell, Tree::NAME, (*typed).clone());
    let (dispatch, set_error, set_typed) = (shell.dispatch.clone(), error.setter(), typed.setter());
    let start = start.clone();
    let take = Callback::from(move |text: String| {
        let outcome = read(&text, &start).map(|link| dispatch.emit(Action::Make(link)));
        set_typed.set(Typed {
            text,
            pile: None,
            made: outcome.is_ok().then(|| Tree::NAME.to_owned()),
        });
        set_error.set(outcome.err());
    });
    let (set_typed, pasted) = (typed.setter(), typed.text.clone());
    let ontyped = move |text| set_typed.set(Typed { text, ..Typed::default() });
    let content = html! {
        <>
            <p class="note">{say!(shell.lang, "A nested list; or the depth, the branching and then the leaves.")}</p>
            <TextBox lang={shell.lang} text={typed.text.clone()} error={(*error).clone()} placeholder="[[3,5],[2,9]]"
                label={say!(shell.lang, "A nested list or a puzzle file")}
                {ontyped} onopened={take.clone()}>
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
