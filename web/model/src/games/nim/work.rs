//! The work that Nim's tabs hold: a trained machine, and the teams' score.

use plyground_engine::Record;
use plyground_engine::nim::Nim;

use super::view::{NimView, Score, SimpleView};
use crate::notation::Printed;
use crate::playable::rules_of;
use crate::view::{Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

pub fn artefacts(record: &Record<Nim>, view: &View) -> Vec<Artefact> {
    let NimView { machine, simple, .. } = view.own.get();
    let machine = machine.memory.game().filter(|_| !machine.memory.cups.is_empty()).map(|game| {
        // Its first move against the class, which it makes unasked, teaches it nothing.
        let mut idle = view.clone();
        idle.own.change(|NimView { machine, .. }| machine.moves.clear());
        let link = idle.working_on(Tab::Machine, game);
        Artefact::new(Kind::Machine, &link).on(&machine.memory.rules)
    });
    let score = simple.score.after(record.outcome().filter(|_| simple.is_counted));
    let has_begun = score != Score::default() || simple.teams != SimpleView::default().teams;
    let score = has_begun.then(|| {
        // It opens on the next round, so that no game is counted twice.
        let (mut next, mut game) = (view.clone(), rules_of(record));
        next.own
            .change(|NimView { simple, .. }| (simple.score, simple.is_counted) = (score, false));
        game.set("seats", record.seats().to_vec().print());
        let rounds =
            (0..2).flat_map(|team| (0..score.0[team]).map(move |it| format!("{team} {it}")));
        // The round on screen can still be taken back.
        Artefact::new(Kind::Score, &next.working_on(Tab::Simple, game))
            .made_of(rounds, simple.is_counted.into())
    });
    machine.into_iter().chain(score).collect()
}
