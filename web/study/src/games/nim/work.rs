//! Nim's machines and scores, as My work and Share show them.

use plyground_engine::nim::Nim;
use plyground_model::Snapshot;
use plyground_model::games::nim::{Learner, NimView};
use plyground_model::view::Tab;
use plyground_model::work::Kind;
use plyground_play::games::present;
use plyground_ui::seat_class;
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::machine::cups;
use crate::label::Label;

pub fn picture(snapshot: &Snapshot, lang: Lang) -> Option<Html> {
    match snapshot.tab() {
        Tab::Machine => {
            let learner = learner(snapshot)?;
            cups::first(&learner.machine, learner.start.rules(), lang)
        }
        Tab::Simple => {
            let team =
                |(seat, rounds): (usize, u16)| html! { <b class={seat_class(seat)}>{rounds}</b> };
            let [first, second] = score(snapshot);
            Some(html! { <p class="small-score">{team((0, first))}{"–"}{team((1, second))}</p> })
        }
        _ => None,
    }
}

pub fn label(kind: Kind, snapshot: &Snapshot, lang: Lang) -> Option<Label> {
    if kind == Kind::Machine {
        let learner = learner(snapshot)?;
        let (matches, games) = (learner.start.position().total(), learner.history.games);
        return Some(Label {
            name: count!(
                lang,
                matches.into(),
                "A machine for {count} match",
                "A machine for {count} matches"
            ),
            detail: count!(
                lang,
                games.into(),
                "trained on {count} game",
                "trained on {count} games"
            ),
        });
    }
    let NimView { simple, .. } = snapshot.view.own.get();
    let [first, second] = [0, 1].map(|seat| match simple.teams[seat].as_str() {
        "" => present(&snapshot.record).side_name(seat, lang),
        name => name.to_owned(),
    });
    let [won, lost] = score(snapshot);
    Some(Label { name: say!(lang, "{first} against {second}"), detail: format!("{won}–{lost}") })
}

fn learner(snapshot: &Snapshot) -> Option<Learner> {
    Learner::read(snapshot.record.as_game::<Nim>()?, &snapshot.view.own.get::<NimView>().machine)
        .ok()
}

fn score(snapshot: &Snapshot) -> [u16; 2] {
    let NimView { simple, .. } = snapshot.view.own.get();
    simple.score.after(snapshot.record.outcome()).0
}
