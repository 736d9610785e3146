//! The ways to get a whole new tree: drawn, sorted, or from a textbook.

use plyground_engine::tree::Tree;
use plyground_engine::{Link, Rules};
use plyground_model::Action;

use plyground_play::Shell;

use plyground_play::games::tree::words;
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, cards, setting};
use plyground_words::{reason, say};
use yew::prelude::*;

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
        &["nodes", "names", "branches", "probabilities", "seed"],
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

        </>
    }
}
