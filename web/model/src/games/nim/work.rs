//! The work that Nim's tabs hold: a trained machine, and the teams' score.

use plyground_engine::Record;
use plyground_engine::nim::Nim;

use super::view::{NimView, SimpleView};
use crate::view::{Tab, View};
use crate::work::kind::Kind;
use crate::work::piece::Piece;

pub fn pieces(record: &Record<Nim>, view: &View) -> Vec<Piece> {
    let NimView { machine, simple, .. } = view.own.get();
    let machine = machine.memory.game().filter(|_| !machine.memory.cups.is_empty()).map(|game| {
        let link = view.working_on(Tab::Machine, game);
        Piece::new(Kind::Machine, &link).on(&machine.memory.rules)
    });
    let score = (simple != SimpleView::default()).then(|| {
        let rounds =
            (0..2).flat_map(|team| (0..simple.score.0[team]).map(move |it| format!("{team} {it}")));
        Piece::new(Kind::Score, &view.working_on(Tab::Simple, record.link())).made_of(rounds, 0)
    });
    machine.into_iter().chain(score).collect()
}
