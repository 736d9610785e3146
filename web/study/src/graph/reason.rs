//! Why a position joins an attractor, or does not.

use plyground_engine::search::Side;
use plyground_jobs::SolvedGraph;
use plyground_ui::diagram::glyph::side_name;
use plyground_words::{Lang, say};

use crate::subject::Subject;

/// What tells a position from the others.
pub fn title(
    subject: &Subject,
    solved: &SolvedGraph,
    vertex: usize,
    path: &[&str],
    lang: Lang,
) -> String {
    let name = match (subject.caption(path).join(", "), path.join(", ")) {
        (caption, _) if !caption.is_empty() => caption,
        (_, way) if way.is_empty() => say!(lang, "The start"),
        (_, way) => say!(lang, "After {way}"),
    };
    let side = side_name(solved.graph.vertices[vertex].side);
    say!(lang, "{name}, {side} to move")
}

/// Why it joins this player's attractor in its round, or never does.
pub fn why(solved: &SolvedGraph, vertex: usize, player: Side, lang: Lang) -> String {
    let (position, name) = (&solved.graph.vertices[vertex], side_name(player));
    let (mover, is_theirs) = (side_name(position.side), position.side == player);
    let way_out = position.moves.iter().find(|&&(_, to)| solved.round(to, player).is_none());
    match (solved.round(vertex, player).map(|round| round.checked_sub(1)), way_out) {
        (Some(None), _) => say!(lang, "The game is over, and {name} has won."),
        (Some(Some(before)), _) => match solved.winning_move(vertex) {
            Some((played, _)) => say!(
                lang,
                "{mover} can play {played}, which leads to a position of round {before}."
            ),
            None => say!(
                lang,
                "Every move of {mover} leads into the attractor. The last to do so leads to round {before}."
            ),
        },
        (None, None) => say!(lang, "The game is over, and {name} has not won."),
        (None, Some(_)) if is_theirs => say!(lang, "No move of {mover} leads into the attractor."),
        (None, Some((played, _))) => {
            say!(lang, "{mover} can play {played}, and stay out of the attractor.")
        }
    }
}

/// The moves by which it joins.
pub fn arrows(solved: &SolvedGraph, vertex: usize) -> Vec<(usize, usize)> {
    match solved.winning_move(vertex) {
        Some(&(_, to)) => vec![(vertex, to)],
        None => solved.graph.vertices[vertex].successors().map(|to| (vertex, to)).collect(),
    }
}
