//! A tree from a course's own text, and how that was read.

use plyground_engine::search::{Chooser, Side};
use plyground_engine::tree::{Layers, Tree};
use plyground_engine::{Link, Rules};
use plyground_model::Action;
use plyground_model::work::Typed;
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_readers::Refusal;
use plyground_readers::tree::{Form, Reading, read};
use plyground_ui::{Button, Complaint, TextBox, cards};
use plyground_words::say;
use yew::prelude::*;

use crate::typing::use_kept_typing;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// The link of the tree, with no moves.
    pub start: Link,
}

#[function_component]
pub fn Paste(Props { shell, start }: &Props) -> Html {
    let typed = use_state(|| Typed::load(&Browser, Tree::NAME).unwrap_or_default());
    let (lang, refusal) = (shell.lang, use_state(|| None::<Refusal>));
    use_kept_typing(shell, Tree::NAME, (*typed).clone());
    let readings = use_memo((*typed).clone(), |typed| {
        typed.made.as_ref().and_then(|_| read(&typed.text, None).ok()).unwrap_or_default()
    });

    let (dispatch, set_refusal, set_typed, before) =
        (shell.dispatch.clone(), refusal.setter(), typed.setter(), start.clone());
    let take = Callback::from(move |text: String| {
        let outcome = read(&text, None)
            .map(|readings| dispatch.emit(Action::Make(link(&readings[0], &before))));
        set_typed.set(Typed {
            text,
            made: outcome.is_ok().then(|| Tree::NAME.to_owned()),
            ..Typed::default()
        });
        set_refusal.set(outcome.err());
    });
    let (set_typed, pasted) = (typed.setter(), typed.text.clone());
    let ontyped = move |text| set_typed.set(Typed { text, ..Typed::default() });
    let error = refusal.as_ref().map(|it| Complaint { words: it.words(lang), line: it.line });
    let forms =
        say!(lang, "Brackets, Python, JSON, DOT, an outline, a CS188 test or a list of leaves.");
    let content = html! {
        <>
            <p class="note">{forms}</p>
            <TextBox {lang} text={typed.text.clone()} {error} placeholder="A(B(3,5),C(2,9))"
                label={say!(lang, "A tree, as text")} {ontyped} onopened={take.clone()}>
                {Button::new(say!(lang, "Use this tree")).on_press(take.reform(move |()| pasted.clone()))}
            </TextBox>
            <div role="status">{how_it_was_read(shell, &readings, start)}</div>
        </>
    };
    cards::card("not-projected", say!(lang, "Paste a tree"), content)
}

/// Where the text does not say who is at the root, that stays as it was.
fn link(reading: &Reading, before: &Link) -> Link {
    let mut link = reading.link.clone();
    if let (None, Ok(layers)) = (link.get("root"), Layers::read(before)) {
        let root = if layers.chooser(0) == Chooser::Min { Side::Min } else { Side::Max };
        Layers::alternating(root).write(&mut link);
    }
    link
}

/// Nothing, once the tree has been changed.
fn how_it_was_read(shell: &Shell, readings: &[Reading], start: &Link) -> Option<Html> {
    // Where one reading puts MIN at the root, the others stand for MAX.
    let offers_min = readings.iter().any(|it| it.form == Form::MinRoot);
    let before = &if offers_min { Link::new(Tree::NAME) } else { start.clone() };
    let is_on_screen = |reading: &&Reading| {
        ["nodes", "root", "probabilities"]
            .iter()
            .all(|key| link(reading, before).get(key) == start.get(key))
    };
    let current = readings.iter().find(is_on_screen)?;
    let others = readings.iter().filter(|other| !is_on_screen(other)).map(|other| {
        let title = other.title(shell.lang);
        Button::new(say!(shell.lang, "Read it as {title}"))
            .on_press(shell.send(Action::Edit(link(other, before))))
    });
    let words = Reading { link: link(current, before), ..current.clone() }.words(shell.lang);
    Some(html! { <><p>{words}</p><div class="presets filled">{for others}</div></> })
}
