//! Playing with the secret shown.

use plyground_engine::Record;
use plyground_engine::nim::Nim;
use plyground_engine::nim::Theory;
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::strip::Strip;
use super::{Props, binary};
use crate::games::nim::words;
use crate::play::{Help, Play};
use crate::study;

#[function_component]
pub(super) fn Secret(Props { ui, record }: &Props) -> Html {
    let theory = use_memo(record.rules().clone(), Theory::new);
    let explanation = match record.rules().heaps().len() {
        1 => html! { <Strip ui={ui.clone()} record={record.clone()} theory={theory.clone()}/> },
        _ => binary::view(record, &theory, ui.lang),
    };
    let content =
        html! { <><p class="verdict-line">{verdict(record, &theory, ui.lang)}</p>{explanation}</> };
    let card = study::help_card(ui, NodeRef::default(), content);
    html! { <Play ui={ui.clone()} help={Help { facts: theory, card: (move |_| card.clone()).into() }}/> }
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
