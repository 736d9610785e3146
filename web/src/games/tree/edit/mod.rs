//! The Edit tab: a tree to build by clicking, and the ways to get a new one.

mod drawing;
mod makers;

use std::rc::Rc;

use plyground_engine::search::Side;
use plyground_engine::tree::Tree;
use plyground_engine::{Decimal, Fault, Link, Rules};
use plyground_words::{count, reason, say};
use yew::prelude::*;

use super::{Outline, words};
use crate::diagram::Canvas;
use crate::games::Table;
use crate::state::Action;
use crate::study;
use crate::ui::{Button, Icon, Ui, UiProps};

/// What the reader is in the middle of.
#[derive(Clone, Default)]
struct Work {
    selected: usize,
    /// The selected leaf's text as it was typed, number or not.
    typed: Option<String>,
    fault: Option<Fault>,
    /// Whether this typing has changed the tree already. All of it is undone at once.
    has_changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Select(usize),
    AddChild,
    Remove,
    /// With the next sibling, or with the one before.
    Swap(bool),
    SwitchRoot,
}

#[derive(Clone)]
struct Editor {
    ui: Ui,
    outline: Rc<Outline>,
    /// The link of the tree, with no moves.
    link: Rc<Link>,
    work: Work,
    set_work: UseStateSetter<Work>,
}

#[function_component]
pub fn Edit(UiProps { ui }: &UiProps) -> Html {
    let state = use_state(Work::default);
    let Some(session) = ui.state.session() else { return Html::default() };
    let link = start_of(&*session.table);
    let outline = Rc::new(Outline::of(&link));
    let mut work = (*state).clone();
    work.selected = work.selected.min(outline.items.len() - 1);
    // Undo, or a new tree, outranks what was typed.
    let leaf = outline.items[work.selected].leaf.as_ref();
    let is_current = |typed: &String| {
        Decimal::parse(&words::plain(typed)).ok().is_none_or(|it| Some(&it.to_string()) == leaf)
    };
    work.typed =
        work.typed.filter(|typed| leaf.is_some() && (work.fault.is_some() || is_current(typed)));
    let editor =
        Editor { ui: ui.clone(), outline, link: link.into(), work, set_work: state.setter() };

    let (lang, layout) = (ui.lang, Rc::new(editor.outline.layout()));
    let (painter, picker) = (editor.clone(), editor.clone());
    let draw = Callback::from(move |lens| drawing::draw(&painter, &lens));
    let onpick = Callback::from(move |name: String| {
        picker.change(name.parse().map_or(Change::AddChild, Change::Select))
    });
    let work = html! {
        <>
            <Canvas {lang} name={words::board(lang)} {layout} {draw} describe={editor.outline.describer(lang)} focus={editor.work.selected} {onpick}/>
            {editor.buttons()}
        </>
    };
    let (mood, line) = match &editor.work.fault {
        Some(fault) => ("refused", reason(fault, lang)),
        None => {
            ("", say!(ui.lang, "Type in a leaf. Pick a node to add to it, move it or remove it."))
        }
    };
    let leaves = editor.outline.items.iter().filter(|item| item.leaf.is_some()).count();
    let leaves = count!(lang, leaves as u64, "{count} leaf", "{count} leaves");
    let headline = study::headline(mood, say!(lang, "A tree of {leaves}"), line, None);
    study::columns(work, html! { <>{headline}<makers::Makers ui={ui.clone()}/></> })
}

fn start_of(table: &dyn Table) -> Link {
    table.at(0).without_future().link()
}

impl Editor {
    fn change(&self, change: Change) {
        let (mut outline, node) = (Outline::clone(&self.outline), self.work.selected);
        let selected = match change {
            Change::Select(node) => node,
            Change::AddChild => outline.add_child(node),
            Change::Remove => outline.remove(node),
            Change::Swap(after) => outline.swap(node, after),
            Change::SwitchRoot => {
                outline.root = outline.root.other();
                node
            }
        };
        self.commit(Ok(outline), Work { selected, ..Work::default() });
    }

    fn type_in(&self, node: usize, typed: String) {
        let outline = Decimal::parse(&words::plain(&typed)).map(|number| {
            let mut outline = Outline::clone(&self.outline);
            outline.items[node].leaf = Some(number.to_string());
            outline
        });
        let has_changed =
            self.work.has_changed && self.work.typed.is_some() && self.work.selected == node;
        self.commit(outline, Work { selected: node, typed: Some(typed), fault: None, has_changed });
    }

    /// The engine checks the new tree. If it is refused, the old one stays, and so does what was typed.
    fn commit(&self, outline: Result<Outline, Fault>, work: Work) {
        let mut link = Link::clone(&self.link);
        let checked = outline.and_then(|outline| {
            outline.write(&mut link);
            Link::parse(&link.to_string())
                .and_then(|link| Tree::read(&link))
                .map_err(|error| error.fault)?;
            Ok(outline != *self.outline)
        });
        if checked == Ok(true) {
            self.ui.dispatch.emit(if work.has_changed {
                Action::Start(link)
            } else {
                Action::Edit(link)
            });
        }
        let has_changed = work.has_changed || checked == Ok(true);
        self.set_work.set(Work { fault: checked.err(), has_changed, ..work });
    }

    fn buttons(&self) -> Html {
        let (ui, outline, node) = (&self.ui, &self.outline, self.work.selected);
        let button = |label, icon, enabled, change| {
            let editor = self.clone();
            Button::new(label)
                .icon(icon)
                .enabled(enabled)
                .on_press((move |()| editor.change(change)).into())
        };
        let has = |after| outline.neighbour(node, after).is_some();
        let switch_root = match outline.root {
            Side::Max => say!(ui.lang, "MIN root"),
            Side::Min => say!(ui.lang, "MAX root"),
        };
        let undo =
            Button::new(say!(ui.lang, "Undo")).icon(Icon::Undo).enabled(ui.state.can_undo_edit());
        let buttons = [
            button(say!(ui.lang, "Add a child"), Icon::Plus, true, Change::AddChild),
            button(say!(ui.lang, "Remove"), Icon::Close, node > 0, Change::Remove),
            button(say!(ui.lang, "Move left"), Icon::Back, has(false), Change::Swap(false)),
            button(say!(ui.lang, "Move right"), Icon::Forward, has(true), Change::Swap(true)),
            button(switch_root, Icon::Fold, true, Change::SwitchRoot),
            undo.on_press(ui.send(Action::UndoEdit)),
        ];
        html! { <div class="toolbar">{for buttons}</div> }
    }
}
