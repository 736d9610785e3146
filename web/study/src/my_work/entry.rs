//! One item of the list.

use plyground_model::Printed;
use plyground_model::view::Tab;
use std::cell::Cell;

use plyground_engine::Link;
use plyground_model::work::{Item, Kind, Typed};
use plyground_model::{Action, HomeworkPage};
use plyground_play::browser::Browser;
use plyground_play::{Shell, thumbnail, thumbnail_of};
use plyground_ui::{Button, Icon, calendar, focus};
use plyground_words::{Lang, say};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::words;
use crate::games;
use crate::label::Label;

pub enum Change {
    Rename {
        name: String,
        is_first_key: bool,
    },
    /// Under this name.
    Copy(String),
    Delete,
    Restore,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub item: Item,
    pub onchange: Callback<(Item, Change)>,
}

#[function_component]
pub fn Entry(Props { shell, item, onchange }: &Props) -> Html {
    let lang = shell.lang;
    let drawn = use_memo((item.link.clone(), lang), |_| look(item, lang));
    let (picture, Label { name: usual_name, detail }) = &*drawn;
    let name = if item.name.is_empty() { usual_name } else { &item.name };
    let change = |make: Box<dyn Fn() -> Change>| {
        let item = item.clone();
        onchange.reform(move |()| (item.clone(), make()))
    };
    let tool = |label, icon| Button::new(label).icon(icon).class("quiet icon-only");
    let copys_name = say!(lang, "{name} (copy)");
    let copy = change(Box::new(move || Change::Copy(copys_name.clone())));
    let share = Link::parse(&item.link).ok().filter(|_| item.kind.is_a_screen()).map(|mut link| {
        // Its editor is where a position, a list or a tree is offered as something to do.
        if item.kind.is_a_start() {
            link.set("view", Tab::Edit.print());
        }
        tool(say!(lang, "Share"), Icon::Share).on_press(shell.send(Action::ShareItem(link)))
    });
    let renamed = item.clone();
    let onrename = onchange.reform(move |change| (renamed.clone(), change));
    let (href, onclick) = opening(shell, item);
    html! {
        <li class="card item" aria-label={name.clone()} data-item={item.id.clone()}>
            <a href={href.clone()} onclick={onclick.clone()} tabindex="-1" aria-hidden="true">{picture.clone()}</a>
            <Name {lang} name={item.name.clone()} usual={usual_name.clone()} {onrename}/>
            <p class="note">{words::kind(item.kind, lang)}{" · "}{detail}<br/>{calendar::moment(item.changed, lang)}</p>
            <div class="item-tools">
                <a class="button" {href} {onclick}>{say!(lang, "Open")}</a>
                {tool(say!(lang, "Make a copy"), Icon::Copy).on_press(copy)}
                {share}
                {tool(say!(lang, "Delete"), Icon::Bin).on_press(change(Box::new(|| Change::Delete)))}
            </div>
        </li>
    }
}

/// Its picture and its label.
pub fn look(item: &Item, lang: Lang) -> (Html, Label) {
    let snapshot = words::snapshot(item);
    let picture = match &snapshot {
        Some(snapshot) => thumbnail(snapshot, games::picture(snapshot, lang), lang),
        None => thumbnail_of(html! { <span>{Icon::Text.draw()}</span> }),
    };
    (picture, words::label(item, snapshot.as_ref(), lang))
}

/// The address that opens an item, and what must be done first.
fn opening(shell: &Shell, item: &Item) -> (String, Callback<MouseEvent>) {
    let game = item.game().to_owned();
    if let Some(typed) = Typed::read(&item.link).filter(|_| item.kind == Kind::Text) {
        return (
            shell.href(&format!("{game}?view=edit")),
            (move |_| typed.save(&Browser, &game)).into(),
        );
    }
    if matches!(item.kind, Kind::Assignment | Kind::Homework) {
        return (
            shell.href(&HomeworkPage::item(&item.id, None).link().to_string()),
            Callback::noop(),
        );
    }
    let choose = shell.send(Action::Choose { item: item.id.clone() });
    (shell.href(&item.link), choose.reform(|_| ()))
}

#[derive(Properties, PartialEq)]
struct NameProps {
    lang: Lang,
    name: String,
    /// What shows while it has none.
    usual: String,
    onrename: Callback<Change>,
}

/// The name is saved at each key, but shown as it was typed, since what is saved is trimmed.
#[function_component]
fn Name(NameProps { lang, name, usual, onrename }: &NameProps) -> Html {
    let typed = use_state(|| name.clone());
    let value = if typed.trim() == name { &*typed } else { name }.clone();
    let has_begun = use_ref(Cell::default);
    let typing = has_begun.clone();
    let oninput = onrename.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        typed.set(text.clone());
        Change::Rename { name: text, is_first_key: !typing.replace(true) }
    });
    let onkeydown = |press: KeyboardEvent| {
        if press.key() == "Enter" {
            press.target_unchecked_into::<HtmlInputElement>().blur().ok();
        }
    };
    html! {
        <input class="item-name" {value} placeholder={usual.clone()} {oninput} {onkeydown} autocomplete="off"
            maxlength={Item::LONGEST_NAME.to_string()} aria-label={say!(*lang, "Name")}
            title={say!(*lang, "Type to rename it")} onblur={move |_| has_begun.set(false)}/>
    }
}

#[derive(Properties, PartialEq)]
pub struct DeletedProps {
    pub lang: Lang,
    pub item: Item,
    pub onchange: Callback<(Item, Change)>,
}

#[function_component]
pub fn Deleted(DeletedProps { lang, item, onchange }: &DeletedProps) -> Html {
    let (lang, node, restored) = (*lang, use_node_ref(), item.clone());
    // The button that had the keyboard's focus has gone.
    use_effect_with(node.clone(), |node| {
        let undo = node.cast::<web_sys::Element>().and_then(|it| it.last_element_child());
        undo.iter().for_each(focus);
    });
    let name = if item.name.is_empty() { words::usual_name(item, lang) } else { item.name.clone() };
    let undo = Button::new(say!(lang, "Undo")).icon(Icon::Undo);
    html! {
        <li class="card deleted-item" ref={node}>
            <p role="status">{say!(lang, "Deleted: {name}")}</p>
            {undo.on_press(onchange.reform(move |()| (restored.clone(), Change::Restore)))}
        </li>
    }
}
