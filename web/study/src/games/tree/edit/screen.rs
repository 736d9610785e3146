//! The Edit tab, put together.

use plyground_model::games::tree::plain;
use plyground_ui::kept::use_kept;
use std::rc::Rc;

use plyground_engine::{Decimal, Link};
use plyground_model::games::tree::Outline;
use plyground_play::Shell;
use plyground_play::games::tree::outline::{describer, layout};
use plyground_play::games::tree::words;
use plyground_ui::diagram::Canvas;
use plyground_ui::{cards, reveal};
use plyground_words::{count, reason, say};
use yew::prelude::*;

use super::editor::{Change, Editor, Work};
use super::paste::Paste;
use super::{drawing, makers};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// The link of the tree, with no moves.
    pub start: Link,
    pub can_undo: bool,
}

#[function_component]
pub fn Edit(Props { shell, start, can_undo }: &Props) -> Html {
    let (state, link) = (use_kept("tree editor", Work::default), start.clone());
    let outline = Rc::new(Outline::of(&link));
    let mut work = (*state).clone();
    work.selected = work.selected.min(outline.items.len() - 1);
    // Undo, or a new tree, outranks what was typed.
    let leaf = outline.items[work.selected].leaf.as_ref();
    let is_current = |typed: &String| {
        Decimal::parse(&plain(typed)).ok().is_none_or(|it| Some(&it.to_string()) == leaf)
    };
    work.typed =
        work.typed.filter(|typed| leaf.is_some() && (work.fault.is_some() || is_current(typed)));
    let editor =
        Editor { shell: shell.clone(), outline, link: link.into(), work, set_work: state.setter() };

    let (lang, layout) = (shell.lang, Rc::new(layout(&editor.outline)));
    // The buttons that make a level chance are far below the field that this brings.
    let (card, is_open) = (use_node_ref(), use_mut_ref(|| false));
    let revealed = card.clone();
    use_effect_with(editor.outline.layers.clone(), move |_| {
        if is_open.replace(true) {
            reveal(&revealed, "input");
        }
    });
    let probabilities = editor.probabilities_card().map(|it| html! { <div ref={card}>{it}</div> });
    let (painter, picker) = (editor.clone(), editor.clone());
    let draw = Callback::from(move |lens| drawing::draw(&painter, &lens));
    let onpick = Callback::from(move |name: String| {
        picker.change(name.parse().map_or(Change::AddChild, Change::Select))
    });
    let work = html! {
        <>
            <Canvas {lang} name={words::board(lang)} {layout} {draw} {onpick}
                describe={describer(&editor.outline, lang)} focus={editor.work.selected}/>
            {editor.buttons(*can_undo)}
        </>
    };
    let (mood, line) = match &editor.work.fault {
        Some(fault) => ("refused", reason(fault, lang)),
        None => (
            "",
            say!(shell.lang, "Type in a leaf. Pick a node to add to it, move it or remove it."),
        ),
    };
    let leaves = editor.outline.items.iter().filter(|item| item.leaf.is_some()).count();
    let leaves = count!(lang, leaves as u64, "{count} leaf", "{count} leaves");
    let headline = cards::headline(mood, say!(lang, "A tree of {leaves}"), line, None);
    cards::columns(
        work,
        html! {
            <>
                {headline}
                {probabilities.unwrap_or_default()}
                <Paste shell={shell.clone()} start={start.clone()}/>
                {editor.names_card()}
                <makers::Makers shell={shell.clone()} start={start.clone()}/>
            </>
        },
    )
}
