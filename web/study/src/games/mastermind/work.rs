//! Mastermind's puzzles, as My work and Share show them.

use plyground_engine::mastermind::puzzle::Difficulty;
use plyground_engine::mastermind::{Mastermind, Row};
use plyground_model::Snapshot;
use plyground_model::games::mastermind::MastermindView;
use plyground_model::view::Tab;
use plyground_model::work::Kind;
use plyground_play::games::mastermind::pegs;
use plyground_words::{Lang, count, say};
use yew::Html;

use super::puzzles::clues::level_name;
use crate::label::Label;

pub fn picture(snapshot: &Snapshot, _lang: Lang) -> Option<Html> {
    let rows = clues(snapshot).filter(|rows| snapshot.tab() == Tab::Puzzles && !rows.is_empty())?;
    Some(pegs::rows_picture(&rows))
}

pub fn label(_kind: Kind, snapshot: &Snapshot, lang: Lang) -> Option<Label> {
    let MastermindView { puzzle, .. } = snapshot.view.own.get();
    let level = level_name(puzzle.difficulty.unwrap_or(Difficulty::Easy), lang);
    Some(Label {
        name: say!(lang, "Puzzle ({level})"),
        detail: count!(lang, puzzle.clues.len() as u64, "{count} row", "{count} rows"),
    })
}

fn clues(snapshot: &Snapshot) -> Option<Vec<Row>> {
    let shape = snapshot.record.as_game::<Mastermind>()?.rules().shape();
    snapshot.view.own.get::<MastermindView>().puzzle.rows(shape)
}
