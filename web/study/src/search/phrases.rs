//! The parts that every search's sentences share.

use plyground_engine::search::{Cut, Window};
use plyground_ui::diagram::glyph::side_name;
use plyground_words::{Lang, count, say};

use crate::moment::Moment;

/// A line of moves is spelled out this far.
const MOST_MOVES: usize = 8;

/// A heading and a sentence.
pub type Said = (String, String);

pub fn window(moment: &Moment, node: usize) -> [String; 2] {
    let Window { alpha, beta } = moment.timeline.written_window(node, moment.at);
    [alpha, beta].map(|bound| moment.value(bound))
}

pub fn moves(count: usize, lang: Lang) -> String {
    count!(lang, count as u64, "{count} move", "{count} moves")
}

pub fn nodes(count: u64, lang: Lang) -> String {
    count!(lang, count, "{count} node", "{count} nodes")
}

pub fn entering(moment: &Moment, index: usize) -> String {
    let side = side_name(moment.node(index).side);
    match moment.move_name(index).as_str() {
        "" => say!(moment.lang, "{side} chooses first"),
        played => say!(moment.lang, "After {played}, {side} chooses"),
    }
}

pub fn cut_heading(moment: &Moment, index: usize) -> String {
    let [alpha, beta] = window(moment, index);
    let sign = if moment.timeline.options.conventions().cut == Cut::Strict { ">" } else { "≥" };
    say!(moment.lang, "Cut: {alpha} {sign} {beta}")
}

/// The names of the moves that a cut skips, or else their number.
pub fn skipped(moment: &Moment, index: usize) -> String {
    let names: Option<Vec<&str>> =
        moment.timeline.skipped(index).map(|it| moment.timeline.trace.node_name(it)).collect();
    match names.filter(|names| (1..=MOST_MOVES).contains(&names.len())) {
        Some(names) => moment.lang.all_of(&names),
        None => moves(moment.node(index).visit.map_or(0, |visit| visit.skipped), moment.lang),
    }
}

pub fn spell(mut line: Vec<&str>) -> String {
    if line.len() > MOST_MOVES {
        line.splice(MOST_MOVES.., ["…"]);
    }
    line.join(", ")
}
