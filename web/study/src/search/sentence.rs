//! What a step does, in one sentence with its numbers.

use plyground_engine::search::Side;
use plyground_jobs::trace::{Kind, Node, Status, Step, StepKind};
use plyground_ui::diagram::glyph::side_name;
use plyground_words::{Lang, say};

use super::phrases::{Said, cut_heading, entering, moves, nodes, skipped, spell, window};
use super::{chance, maxn, negamax};
use crate::moment::Moment;

pub fn of(moment: &Moment) -> Said {
    let (heading, line) = [maxn::sentence, negamax::sentence, chance::sentence]
        .iter()
        .find_map(|own| own(moment))
        .unwrap_or_else(|| step(moment));
    // The step that enters a node has its name already, unless its branch has one.
    let (node, trace) = (moment.current(), &moment.timeline.trace);
    let is_said = node > 0
        && moment.timeline.steps[moment.at].kind == StepKind::Enter
        && trace.branch_name(node).is_none();
    let heading = trace
        .node_name(node)
        .filter(|_| !is_said)
        .map_or(heading.clone(), |name| format!("{name} · {heading}"));
    (heading, no_cut(moment).unwrap_or_default() + &line.replace("….", "…"))
}

/// The answer to "Can we cut?", on the step after it, where that is no.
fn no_cut(moment: &Moment) -> Option<String> {
    let (steps, asked) = (&moment.timeline.steps, moment.at.checked_sub(1)?);
    let is_no = steps[asked].kind == StepKind::AskCut && steps[moment.at].kind != StepKind::Cut;
    let [alpha, beta] = window(moment, is_no.then(|| moment.timeline.current(asked))?);
    let sign = if alpha == beta { "=" } else { "<" };
    Some(say!(moment.lang, "No cut: {alpha} {sign} {beta}. "))
}

fn step(moment: &Moment) -> Said {
    let Step { node, kind } = moment.timeline.steps[moment.at];
    let lang = moment.lang;
    let side = side_name(moment.node(moment.current()).side);
    match kind {
        StepKind::Enter => enter(moment, node),
        StepKind::Read => read(moment, node),
        StepKind::Pass => pass(moment, node),
        StepKind::AskCut => {
            let [alpha, beta] = window(moment, moment.current());
            (
                say!(lang, "Can we cut?"),
                say!(lang, "With α = {alpha} and β = {beta}, can {side} skip its other moves?"),
            )
        }
        StepKind::Cut => cut(moment, node),
        StepKind::AskValue => (
            say!(lang, "What is it worth?"),
            say!(lang, "{side} is done here: which value goes up, and is it exact?"),
        ),
        StepKind::Leave if node == 0 => conclusion(moment),
        StepKind::Leave => leave(moment, node),
    }
}

fn extreme(side: Side, lang: Lang) -> String {
    match side {
        Side::Max => say!(lang, "highest"),
        Side::Min => say!(lang, "lowest"),
    }
}

fn enter(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (side, extreme) = (side_name(node.side), extreme(node.side, lang));
    let moves = moves(node.visit.map_or(0, |visit| visit.tried + visit.skipped), lang);
    let [alpha, beta] = window(moment, index);
    let line = match moment.timeline.options.prunes() {
        true => say!(
            lang,
            "{side} has {moves} and wants the {extreme} value, starting from α = {alpha} and β = {beta}."
        ),
        false => say!(lang, "{side} has {moves} to try, and wants the {extreme} value."),
    };
    (entering(moment, index), line)
}

fn read(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (value, label) = (moment.value(node.value), moment.label(index));
    match node.kind {
        Kind::Result => (
            say!(lang, "A leaf: {value}"),
            say!(lang, "The game ends here, so {value} is a final result."),
        ),
        Kind::Estimate => (
            say!(lang, "An estimate: {value}"),
            say!(
                lang,
                "The game goes on but the search goes no deeper, so it estimates this position at {value}."
            ),
        ),
        Kind::Reused(_) => {
            let trace = &moment.timeline.trace;
            let line = match trace.origin(index).map(|origin| spell(trace.path(origin))) {
                Some(moves) => say!(
                    lang,
                    "This position was already searched, after {moves}, so the notebook gives {label} at once."
                ),
                None => say!(
                    lang,
                    "This position was already searched, so the notebook gives {label} at once."
                ),
            };
            (say!(lang, "In the notebook: {label}"), line)
        }
        Kind::Branch => {
            let nodes = nodes(node.visit.map_or(0, |visit| visit.tally.nodes), lang);
            (
                say!(lang, "A whole subtree: {label}"),
                say!(lang, "The search finds {label} from {nodes}, which are shown on demand."),
            )
        }
    }
}

fn pass(moment: &Moment, child: usize) -> Said {
    let (lang, timeline, parent) = (moment.lang, &moment.timeline, moment.current());
    let [before, after] = [moment.at - 1, moment.at].map(|at| timeline.running(parent, at));
    let chooser = moment.node(parent).side;
    let (side, value) = (side_name(chooser), moment.value(moment.node(child).value));
    let [letter, function] = if chooser == Side::Max { ["α", "max"] } else { ["β", "min"] };
    let changed = match before.window == after.window {
        true => say!(lang, "v becomes {value}"),
        false => say!(lang, "v and {letter} become {value}"),
    };
    let Some(old) = before.best.map(|best| moment.value(moment.node(best).value)) else {
        return (
            say!(lang, "{side} takes {value}"),
            say!(lang, "{value} is the first value that {side} sees here, so {changed}."),
        );
    };
    let beats = match chooser {
        Side::Max => say!(lang, "higher"),
        Side::Min => say!(lang, "lower"),
    };
    let comma = say!(lang, ",", context = "between numbers");
    match after.best == Some(child) {
        true => (
            format!("{function}({old}{comma} {value}) = {value}"),
            say!(lang, "{value} is {beats} than {old}, which suits {side}, so {changed}."),
        ),
        false => (
            format!("{function}({old}{comma} {value}) = {old}"),
            say!(lang, "{value} is no {beats} than {old}, so {side} keeps {old}."),
        ),
    }
}

fn cut(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let ([alpha, beta], heading, skipped) =
        (window(moment, index), cut_heading(moment, index), skipped(moment, index));
    let (side, start) = (side_name(node.side), moment.timeline.options.window());
    let line = match node.side {
        _ if node.side.own(node.value) >= start.beta => {
            say!(lang, "{side} has found a win, and nothing beats a win, so it skips {skipped}.")
        }
        Side::Min => say!(
            lang,
            "MAX is already sure of {alpha} elsewhere and MIN can hold it to {beta} or less here, \
             so MAX will not come this way: skip {skipped}."
        ),
        Side::Max => say!(
            lang,
            "MIN can already hold MAX to {beta} elsewhere and MAX gets {alpha} or more here, so \
             MIN will not come this way: skip {skipped}."
        ),
    };
    (heading, line)
}

fn leave(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (side, value, extreme) =
        (side_name(node.side), moment.value(node.value), extreme(node.side, lang));
    let heading = match moment.timeline.options.remembers() {
        true => say!(lang, "Note {value}, and return it"),
        false => say!(lang, "Return {value}"),
    };
    let found = moment.timeline.running(index, moment.at).best.map(|best| moment.node(best).value);
    if let Some(found) = found.filter(|&found| found != node.value) {
        let (letter, found) = (if found < node.value { "α" } else { "β" }, moment.value(found));
        return (
            heading,
            say!(
                lang,
                "{side} has found {found}, which is past {letter} = {value}, so it returns that bound."
            ),
        );
    }
    let worth = worth(moment, index);
    let line = match node.visit.map(|visit| (visit.trust.at_least, visit.trust.at_most)) {
        Some((true, false)) => say!(
            lang,
            "This node {worth} {value} or more, which is all that the search needs to know."
        ),
        Some((false, true)) => say!(
            lang,
            "This node {worth} {value} or less, which is all that the search needs to know."
        ),
        _ => say!(
            lang,
            "The {extreme} value that {side} can get here is {value}, so this node {worth} {value}."
        ),
    };
    (heading, line)
}

fn worth(moment: &Moment, node: usize) -> String {
    match moment.node(node).visit.is_some_and(|visit| visit.trust.estimated) {
        true => say!(moment.lang, "is estimated at"),
        false => say!(moment.lang, "is worth"),
    }
}

fn conclusion(moment: &Moment) -> Said {
    let (lang, timeline, trace) = (moment.lang, &moment.timeline, &moment.timeline.trace);
    // Past a table hit, the line goes on as it did from the node that was reused.
    let next = |&node: &usize| timeline.running(trace.origin(node).unwrap_or(node), moment.at).best;
    let line: Vec<String> =
        std::iter::successors(next(&0), next).map(|node| moment.move_name(node)).collect();
    let line: Vec<&str> = line.iter().map(String::as_str).collect();
    let (best, line) = (line.first().copied().unwrap_or_default(), spell(line));
    let (value, nodes) =
        (moment.value_at(0, moment.node(0).value), nodes(timeline.tally(moment.at).nodes, lang));
    let sentence = match moment.node(0).visit.is_some_and(|visit| visit.trust.estimated) {
        true => {
            say!(lang, "After {nodes}, the position is estimated at {value}, by the line {line}.")
        }
        false => say!(lang, "After {nodes}, the position is worth {value}, by the line {line}."),
    };
    let is_as_good = |&child: &usize| {
        let Node { value, visit, side, .. } = moment.node(child);
        *value == moment.node(0).value && visit.is_some_and(|it| it.trust.assures(side.other()))
    };
    let heading = match trace.children(0).filter(is_as_good).count() {
        0 | 1 => say!(lang, "Best move: {best}"),
        tied => say!(lang, "{tied} moves tie; the first is {best}"),
    };
    (heading, sentence)
}

/// A node as the tree's text form gives it: its move, who chooses, and what is known of it.
pub fn node(moment: &Moment, node: usize) -> String {
    let lang = moment.lang;
    let played = (node > 0).then(|| moment.move_name(node)).map(|it| say!(lang, "Move {it}"));
    let played = moment.timeline.trace.node_name(node).map(str::to_owned).or(played);
    let kind = match moment.node(node).kind {
        Kind::Branch => moment.chooser(node),
        Kind::Reused(_) if moment.status(node) == Status::Done => {
            say!(lang, "from the notebook")
        }
        Kind::Reused(_) => moment.chooser(node),
        _ => say!(lang, "leaf"),
    };
    let state = match moment.status(node) {
        Status::Unseen => say!(lang, "not visited yet"),
        Status::Skipped => say!(lang, "cut"),
        Status::Open => say!(lang, "being searched"),
        Status::Done => String::new(),
    };
    let parts = [
        played.unwrap_or_default(),
        moment.probability(node).unwrap_or_default(),
        kind,
        moment.label(node),
        state,
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
