//! The words of expectimax at a chance node.

use plyground_jobs::trace::{Step, StepKind};
use plyground_words::{count, say};

use super::phrases::{Said, nodes};
use crate::moment::Moment;

/// A longer sum shows only its ends.
const MOST_TERMS: usize = 5;

/// Unless the usual words will do.
pub fn sentence(moment: &Moment) -> Option<Said> {
    let (timeline, lang, current) = (&moment.timeline, moment.lang, moment.current());
    let Step { node, kind } = timeline.steps[moment.at];
    if !moment.node(current).is_chance {
        return conclusion(moment).filter(|_| node == 0 && kind == StepKind::Leave);
    }
    let value = moment.value(moment.node(node).value);
    Some(match kind {
        StepKind::Enter => {
            let moves = moment.node(node).visit.map_or(0, |visit| visit.tried as u64);
            let heading = match moment.move_name(node).as_str() {
                "" => say!(lang, "Chance chooses first"),
                played => say!(lang, "After {played}, chance chooses"),
            };
            let line = count!(
                lang,
                moves,
                "There is {count} outcome, so the node is worth just that.",
                "There are {count} outcomes. Each one’s value will count as much as its probability."
            );
            (heading, line)
        }
        StepKind::Pass => {
            let probability = moment.probability(node)?;
            (
                format!("{probability} × {}", factor(&value)),
                say!(
                    lang,
                    "This outcome has probability {probability} and is worth {value}. Their product joins the sum."
                ),
            )
        }
        StepKind::AskValue => (
            say!(lang, "What is it worth?"),
            say!(lang, "All the outcomes are known: what is their weighted sum?"),
        ),
        StepKind::Leave => (say!(lang, "On average: {value}"), weighted_sum(moment, node)),
        _ => return None,
    })
}

fn conclusion(moment: &Moment) -> Option<Said> {
    let (lang, timeline) = (moment.lang, &moment.timeline);
    timeline.trace.nodes.iter().find(|node| node.is_chance)?;
    let best = moment.move_name(timeline.running(0, moment.at).best?);
    let (value, nodes) = (moment.label(0), nodes(timeline.tally(moment.at).nodes, lang));
    Some((
        say!(lang, "Best move: {best}"),
        say!(lang, "After {nodes}, the position is worth {value} on average."),
    ))
}

/// `1/2 × 4 + 1/2 × 6 = 5`.
pub fn weighted_sum(moment: &Moment, node: usize) -> String {
    let (trace, lang) = (&moment.timeline.trace, moment.lang);
    let term = |(child, probability): (usize, String)| {
        let value = moment.value(moment.node(child).value);
        format!("{}\u{a0}×\u{a0}{}", lang.decimal(&probability), factor(&value))
    };
    let mut terms = Vec::from_iter(trace.children(node).zip(trace.probabilities(node)).map(term));
    if terms.len() > MOST_TERMS {
        terms.splice(MOST_TERMS - 2..terms.len() - 1, ["…".to_owned()]);
    }
    let (sum, value) = (terms.join(" + "), moment.value(moment.node(node).value));
    let rounded = trace.fraction(moment.node(node).value).and_then(|it| it.rounded(2));
    match (value.strip_prefix('≈'), rounded) {
        (Some(value), _) => format!("{sum} ≈ {value}"),
        (_, Some(rounded)) if value.contains('/') => {
            format!("{sum} = {value} ≈ {}", lang.decimal(&rounded.to_string()))
        }
        _ => format!("{sum} = {value}"),
    }
}

fn factor(value: &str) -> String {
    match value.trim_start_matches('≈').trim_start_matches('+') {
        negative if negative.starts_with('−') => format!("({negative})"),
        value => value.to_owned(),
    }
}
