//! What a hand-in's own link opens.

use plyground_homework::{Book, HandIn, Markbook, Sealed, from_text};
use plyground_model::{HomeworkPage, Stage};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use crate::homework::{book, page, pupil, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub sealed: String,
}

#[function_component]
pub fn Delivered(Props { shell, sealed }: &Props) -> Html {
    let lang = shell.lang;
    let hand_in = match HandIn::unseal(sealed) {
        Ok(hand_in) => hand_in,
        Err(damage) => return page::refusal(shell, words::damage(damage, lang)),
    };
    let books = Vec::from_iter(
        Markbook::all(&Browser)
            .into_iter()
            .filter(|(_, it)| it.assignment.id == hand_in.assignment),
    );
    let buttons = books.iter().map(|(item, book)| {
        let (shell, sealed, id) = (shell.clone(), sealed.clone(), item.id.clone());
        let add = move |()| {
            Markbook::change(&Browser, &id, |book| _ = book.receive(from_text(&sealed, "")));
            book::go(&shell, HomeworkPage::item(&id, Some(Stage::Mark)));
        };
        let title = if item.name.is_empty() {
            words::title(&book.assignment, lang)
        } else {
            item.name.clone()
        };
        Button::new(say!(lang, "Mark it, in “{title}”")).class("primary").on_press(add.into())
    });
    let elsewhere = books.is_empty().then(|| {
        say!(lang, "To be marked, it must be opened on the device that holds its assignment.")
    });
    let contents = pupil::contents(&hand_in, books.first().map(|(_, book)| &book.assignment), lang);
    let name = &hand_in.name;
    page::frame(
        say!(lang, "A hand-in from {name}"),
        html! { <><p>{elsewhere}</p>{for buttons}{contents}</> },
    )
}
