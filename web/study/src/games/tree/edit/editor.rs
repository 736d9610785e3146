//! The changes that can be made to a tree.

use plyground_model::games::tree::plain;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

use plyground_engine::search::Chooser;
use plyground_engine::tree::Tree;
use plyground_engine::{Decimal, Fault, Link, Rules};
use plyground_model::Action;
use plyground_model::games::tree::Outline;
use plyground_play::Shell;

use plyground_ui::{Button, Icon, cards, text_field};
use plyground_words::{chooser_name, say};
use yew::prelude::*;

/// What the reader is in the middle of.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Work {
    pub selected: usize,
    /// The selected leaf's text as it was typed, number or not.
    pub typed: Option<String>,
    /// The same, for the selected chance node's probabilities.
    pub probabilities: Option<String>,
    #[serde(skip)]
    pub fault: Option<Fault>,
    /// Whether this typing has changed the tree already. All of it is undone at once.
    pub has_changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Select(usize),
    AddChild,
    Remove,
    /// With the next sibling, or with the one before.
    Swap(bool),
    SwitchRoot,
    /// That of the selected node.
    SetLevel(Chooser),
    Letter,
}

#[derive(Clone)]
pub struct Editor {
    pub shell: Shell,
    pub outline: Rc<Outline>,
    /// The link of the tree, with no moves.
    pub link: Rc<Link>,
    pub work: Work,
    pub set_work: UseStateSetter<Work>,
}

impl Editor {
    pub fn change(&self, change: Change) {
        let (mut outline, node) = (Outline::clone(&self.outline), self.work.selected);
        let selected = match change {
            Change::Select(node) => node,
            Change::AddChild => outline.add_child(node),
            Change::Remove => outline.remove(node),
            Change::Swap(after) => outline.swap(node, after),
            Change::SwitchRoot => {
                outline.change_levels(|_, it| {
                    if it == Chooser::Chance { it } else { it.side().other().into() }
                });
                node
            }
            Change::SetLevel(chooser) => {
                outline.change_levels(|ply, old| {
                    if ply == self.outline.items[node].ply { chooser } else { old }
                });
                node
            }
            Change::Letter => {
                outline.letter();
                node
            }
        };
        self.commit(Ok(outline), Work { selected, ..Work::default() });
    }

    pub fn type_in(&self, node: usize, typed: String) {
        let outline = Decimal::parse(&plain(&typed)).map(|number| {
            let mut outline = Outline::clone(&self.outline);
            outline.items[node].leaf = Some(number.to_string());
            outline
        });
        let has_changed =
            self.work.has_changed && self.work.typed.is_some() && self.work.selected == node;
        self.commit(
            outline,
            Work { selected: node, typed: Some(typed), has_changed, ..Work::default() },
        );
    }

    fn rename(&self, name: String) {
        let (mut outline, selected) = (Outline::clone(&self.outline), self.work.selected);
        outline.items[selected].label.node = name.trim().to_owned();
        self.commit(Ok(outline), Work { selected, ..Work::default() });
    }

    fn set_probabilities(&self, typed: String) {
        let (mut outline, selected) = (Outline::clone(&self.outline), self.work.selected);
        let (texts, branches) = (probabilities(&typed), outline.children(selected).count());
        let fault = (texts.len() > branches)
            .then_some(Fault::WrongCount { found: texts.len(), expected: branches });
        outline.set_probabilities(selected, texts);
        let work = Work { selected, probabilities: Some(typed), ..Work::default() };
        self.commit(fault.map_or(Ok(outline), Err), work);
    }

    /// If the selected node is a chance node.
    pub fn probabilities_card(&self) -> Option<Html> {
        let (lang, editor) = (self.shell.lang, self.clone());
        let written = self.outline.probabilities(self.work.selected)?;
        let joint = say!(lang, ", ", context = "between numbers");
        let written = Vec::from_iter(written.iter().map(|it| lang.decimal(it))).join(&joint);
        let text = self
            .work
            .probabilities
            .clone()
            .filter(|_| self.work.fault.is_some())
            .unwrap_or(written);
        let label = say!(lang, "From left to right");
        let field = text_field(
            "probabilities",
            label,
            text,
            (move |it| editor.set_probabilities(it)).into(),
        );
        let note = cards::note(say!(
            lang,
            "Write 1/4, 0.25 or 25%. Any that you leave out share the rest."
        ));
        Some(cards::card("", say!(lang, "This node’s probabilities"), html! { <>{field}{note}</> }))
    }

    /// The selected node's name and level.
    pub fn names_card(&self) -> Html {
        let (lang, node) = (self.shell.lang, &self.outline.items[self.work.selected]);
        let (renamer, letterer) = (self.clone(), self.clone());
        let name = text_field(
            "node-name",
            say!(lang, "This node’s name"),
            node.label.node.clone(),
            (move |it| renamer.rename(it)).into(),
        );
        let others = [Chooser::Max, Chooser::Min, Chooser::Chance]
            .into_iter()
            .filter(|&it| it != self.outline.layers.chooser(node.ply));
        let switches = others.map(|chooser| {
            let (side, editor) = (chooser_name(chooser, lang), self.clone());
            let button =
                Button::new(say!(lang, "Make its level {side}")).enabled(node.leaf.is_none());
            button.on_press((move |()| editor.change(Change::SetLevel(chooser))).into())
        });
        let letter = Button::new(say!(lang, "Letter the nodes"))
            .enabled(self.outline.items.iter().any(|it| it.label.node.is_empty()));
        let content = html! {
            <>
                {name}
                <div class="presets filled">
                    {letter.on_press((move |()| letterer.change(Change::Letter)).into())}
                    {for switches}
                </div>
            </>
        };
        cards::card("not-projected", say!(lang, "Names and levels"), content)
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
            self.shell.dispatch.emit(if work.has_changed {
                Action::EditFurther(link)
            } else {
                Action::Edit(link)
            });
        }
        let has_changed = work.has_changed || checked == Ok(true);
        self.set_work.set(Work { fault: checked.err(), has_changed, ..work });
    }

    pub fn buttons(&self, can_undo: bool) -> Html {
        let (shell, outline, node) = (&self.shell, &self.outline, self.work.selected);
        let button = |label, icon, enabled, change| {
            let editor = self.clone();
            Button::new(label)
                .icon(icon)
                .enabled(enabled)
                .on_press((move |()| editor.change(change)).into())
        };
        let has = |after| outline.neighbour(node, after).is_some();
        let switch_root = match outline.layers.chooser(0) {
            Chooser::Max => say!(shell.lang, "MIN root"),
            Chooser::Min => say!(shell.lang, "MAX root"),
            Chooser::Chance => "MAX ↔ MIN".to_owned(),
        };
        let undo = Button::new(say!(shell.lang, "Undo")).icon(Icon::Undo).enabled(can_undo);
        let buttons = [
            button(say!(shell.lang, "Add a child"), Icon::Plus, true, Change::AddChild),
            button(say!(shell.lang, "Remove"), Icon::Close, node > 0, Change::Remove),
            button(say!(shell.lang, "Move left"), Icon::Back, has(false), Change::Swap(false)),
            button(say!(shell.lang, "Move right"), Icon::Forward, has(true), Change::Swap(true)),
            button(switch_root, Icon::Fold, true, Change::SwitchRoot),
            undo.on_press(shell.send(Action::UndoEdit)),
        ];
        html! { <div class="toolbar stacked">{for buttons}</div> }
    }
}

/// A list as people type it. A comma parts two items unless it can only be a decimal mark.
fn probabilities(typed: &str) -> Vec<String> {
    let typed = typed.replace(['\u{a0}', '\u{202f}'], " ").replace(" %", "%").replace(" / ", "/");
    let words = typed
        .split([' ', ';', '\t'])
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty());
    let items = |word: &str| match word.matches(',').count() == 1
        && !word.contains(['.', '/'])
        && !word.contains("%,")
    {
        true => vec![word.replace(',', ".")],
        false => word.split(',').map(str::to_owned).collect(),
    };
    words.flat_map(items).collect()
}

#[test]
fn probabilities_are_read_as_people_type_them() {
    for typed in ["0.25, 0.75", "0,25 ; 0,75", "0,25, 0,75", "0.25,0.75", " 0,25 0.75,"] {
        assert_eq!(probabilities(typed), ["0.25", "0.75"], "{typed}");
    }
    assert_eq!(probabilities("1/4,1 / 4; 12,5 %"), ["1/4", "1/4", "12.5%"]);
    assert_eq!(probabilities("25%,75%"), ["25%", "75%"]);
}
