//! The words: who holds each one, and who still can.

use plyground_engine::letters::{Letters, Word};
use plyground_engine::{Game, Record};
use plyground_ui::seat_class;
use plyground_words::say;
use yew::prelude::*;

use super::claim::{Claim, OFFER_TAGS};
use super::words;
use crate::scene::Scene;

pub fn view(record: &Record<Letters>, scene: &Scene) -> Html {
    let (mut words, is_over) = (Vec::from_iter(record.rules().words()), record.outcome().is_some());
    // At the end, the words that scored come first.
    words.sort_by_key(|word| {
        is_over && (0..2).all(|seat| Claim::of(record, seat, word) != Claim::Holds)
    });
    let entries = words.into_iter().map(|word| entry(record, scene, word));
    let key = |claim: Claim| html! { <span>{claim.mark(0)}{claim.mark(1)}{words::legend(claim, scene.lang)}</span> };
    html! {
        <>
            <ul class={classes!("word-list", scene.narrow())} tabindex="0" aria-label={say!(scene.lang, "Words")}>
                {for entries}
            </ul>
            if !scene.is_still && !is_over {
                <p class="legend" aria-hidden="true">{key(Claim::CanMake)}{key(Claim::Holds)}</p>
            }
        </>
    }
}

fn entry(record: &Record<Letters>, scene: &Scene, word: &Word) -> Html {
    let claims = [0, 1].map(|seat| Claim::of(record, seat, word));
    let holder = claims.iter().position(|&claim| claim == Claim::Holds);
    let look = match holder {
        Some(seat) => {
            let is_fresh = record
                .last_move()
                .is_some_and(|(before, _)| !before.hand(seat).covers(word.letters()));
            classes!("won", seat_class(seat), is_fresh.then_some("fresh"))
        }
        None => classes!((claims == [Claim::Cannot; 2]).then_some("lost")),
    };
    let pointed = scene.pointed.and_then(|name| name.chars().next());
    let is_open = scene.is_coached && claims.contains(&Claim::CanMake);
    let offers = || record.rules().moves(record.position()).zip(OFFER_TAGS).filter(|_| is_open);
    let letters = word.spelling().map(|(character, needs)| {
        let holds = |&seat: &usize| {
            needs != Default::default() && record.position().hand(seat).covers(needs)
        };
        let is_pointed = pointed.is_some_and(|letter| needs.contains(letter));
        let holder = (0..2).find(holds);
        let tag = offers().find(|&(letter, _)| needs.contains(letter)).map(|(_, tag)| tag);
        let class = classes!(
            holder.map(seat_class),
            (holder == Some(1)).then_some("far"),
            is_pointed.then_some("pointed"),
            tag
        );
        html! { <span {class}>{character}</span> }
    });
    let translation = word.translation().filter(|_| holder.is_some() || record.outcome().is_some());
    html! {
        <li class={look}>
            <span class="unseen">{words::standing_of(word, claims, scene)}</span>
            <span class="spelling" aria-hidden="true">{for letters}</span>
            <span class="worth" aria-hidden="true">
                {claims[0].mark(0)}{claims[1].mark(1)}<b>{scene.lang.number(word.points().into())}</b>
            </span>
            {translation.map(|it| html! { <small class="translation">{it}</small> })}
        </li>
    }
}
