//! What a list offers besides its one game: other columns, and shorter games.

use plyground_engine::Record;
use plyground_engine::letters::{Letters, Word, WordList};
use plyground_model::Printed;
use plyground_play::Shell;
use plyground_ui::{Button, cards};
use plyground_words::{Lang, count, quote, say};
use yew::prelude::*;

pub fn columns(list: &WordList, choose: &Callback<usize>, lang: Lang) -> Html {
    let is_one_used = list.columns.iter().any(|column| !column.is_used);
    let buttons = list.columns.iter().map(|column| {
        let (number, name) = (column.number, quote(&column.name, lang));
        let button =
            Button::new(format!("{number} · {name}")).pressed(is_one_used && column.is_used);
        button.on_press(choose.reform(move |()| number))
    });
    let buttons = html! { <div class="presets filled">{for buttons}</div> };
    if list.columns.is_empty() {
        Html::default()
    } else {
        cards::card("choices-first", say!(lang, "The column to play with"), buttons)
    }
}

pub fn parts(shell: &Shell, list: &WordList, whole: &Record<Letters>) -> Html {
    let (lang, parts) = (shell.lang, list.parts());
    let games = (1..).zip(&parts).map(|(number, part): (u32, _)| {
        let (mut link, words) = (part.link(), Vec::from_iter(part.words.iter().map(Word::text)).join(", "));
        link.set("seats", whole.seats().to_vec().print());
        link.set("seed", whole.seed());
        let label = say!(lang, "Game {number}");
        html! { <li><a class="button" href={shell.href(&link.to_string())}>{label}</a><span>{words}</span></li> }
    });
    let title = count!(
        lang,
        parts.len() as u64,
        "A long list: it also makes {count} shorter game",
        "A long list: it also makes {count} shorter games"
    );
    let games = html! { <ol class="shorter-games">{for games}</ol> };
    if parts.is_empty() { Html::default() } else { cards::card("", title, games) }
}
