//! Playing with the secret shown.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::nim::{Nim, Theory};
use plyground_model::PlayState;
use plyground_play::Shell;
use plyground_play::games::nim::words;
use plyground_play::screen::{HelpCard, Play};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::binary;
use super::strip::Strip;
use crate::help::help_card;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
    pub record: Rc<Record<Nim>>,
    pub filled: Option<u32>,
}

#[function_component]
pub fn Secret(Props { shell, play, record, filled }: &Props) -> Html {
    let theory = use_memo(record.rules().clone(), Theory::new);
    let filled = *filled;
    let explanation = match record.rules().heaps().len() {
        1 => {
            html! { <Strip shell={shell.clone()} record={record.clone()} theory={theory.clone()} {filled}/> }
        }
        _ => binary::view(record, &theory, shell.lang),
    };
    let content = html! { <><p class="verdict-line">{verdict(record, &theory, shell.lang)}</p>{explanation}</> };
    let card = help_card(shell, NodeRef::default(), content);
    let help = HelpCard { facts: theory, card: (move |_| card.clone()).into() };
    html! { <Play shell={shell.clone()} play={play.clone()} {help}/> }
}

fn verdict(record: &Record<Nim>, theory: &Theory, lang: Lang) -> String {
    let take = |played| format!("✓\u{a0}{}", words::take(record.rules(), played, lang));
    let moves: Vec<String> = theory.winning_moves(record.position()).map(take).collect();
    match moves.join(". ") {
        _ if record.outcome().is_some() => say!(lang, "The game is over."),
        moves if moves.is_empty() => {
            say!(lang, "Lost for the player to move: every move loses (✗) against perfect play.")
        }
        moves => say!(lang, "Won for the player to move. {moves}."),
    }
}
