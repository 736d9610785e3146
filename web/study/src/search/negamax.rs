//! The words of negamax, in which every number is for the player to move.

use plyground_engine::search::{Side, Window};
use plyground_jobs::trace::{Kind, Step, StepKind};
use plyground_ui::diagram::glyph::side_name;
use plyground_words::say;

use super::phrases::{Said, cut_heading, entering, skipped, window};
use crate::moment::Moment;

/// Unless the search is another, or the usual words will do.
pub fn sentence(moment: &Moment) -> Option<Said> {
    let (timeline, lang, current) = (&moment.timeline, moment.lang, moment.current());
    let Step { node, kind } = timeline.options.negates().then(|| timeline.steps[moment.at])?;
    let (side, [alpha, beta]) = (side_name(moment.node(current).side), window(moment, current));
    let value = moment.value_at(node, moment.node(node).value);
    Some(match kind {
        StepKind::Enter => (entering(moment, node), handed_down(moment, node)),
        StepKind::Read if moment.node(node).kind != Kind::Branch => {
            let for_max = moment.value(moment.node(node).value);
            let line = match moment.node(node).side {
                Side::Max => {
                    say!(lang, "It would be MAX’s turn, so MAX’s {for_max} keeps its sign.")
                }
                Side::Min => {
                    say!(lang, "It would be MIN’s turn, so MAX’s {for_max} counts as {value}.")
                }
            };
            match moment.node(node).kind {
                Kind::Estimate => (say!(lang, "An estimate: {value}"), line),
                _ => (say!(lang, "A leaf: {value}"), line),
            }
        }
        StepKind::Pass => pass(moment, node),
        StepKind::Cut => {
            let skipped = skipped(moment, node);
            let line = say!(
                lang,
                "{side} gets {alpha} or more here, and the other side can hold it to {beta} elsewhere: skip {skipped}."
            );
            (cut_heading(moment, node), line)
        }
        StepKind::Leave if node > 0 => {
            let label = moment.label(node);
            (
                say!(lang, "Return {value}"),
                say!(lang, "For {side}, who moves here, this node is worth {label}."),
            )
        }
        _ => return None,
    })
}

fn handed_down(moment: &Moment, index: usize) -> String {
    let (lang, node, [alpha, beta]) = (moment.lang, moment.node(index), window(moment, index));
    let side = side_name(node.side);
    if node.side == moment.node(node.parent).side {
        return say!(
            lang,
            "{side} wants the highest value for itself, from α = {alpha} and β = {beta}."
        );
    }
    let Window { alpha: low, beta: high } = moment.timeline.written_window(node.parent, moment.at);
    let [low, high] = [low, high].map(|bound| moment.value(bound));
    say!(
        lang,
        "{side} wants the highest value for itself. Its parent’s {low} and {high} swap places and signs: α = \
         {alpha} and β = {beta}."
    )
}

fn pass(moment: &Moment, child: usize) -> Said {
    let (lang, parent) = (moment.lang, moment.current());
    let [theirs, ours] =
        [child, parent].map(|node| moment.value_at(node, moment.node(child).value));
    let side = side_name(moment.node(parent).side);
    let heading = match moment.node(child).side == moment.node(parent).side {
        true => say!(lang, "{side} takes {ours}"),
        false => format!("−({theirs}) = {ours}"),
    };
    let best = moment.timeline.running(parent, moment.at).best.unwrap_or(child);
    let kept = moment.value_at(parent, moment.node(best).value);
    let line = match best == child {
        true => say!(
            lang,
            "For {side} this move is worth {ours}, its best so far, so v becomes {ours}."
        ),
        false => {
            say!(lang, "For {side} this move is worth {ours}, which is no higher than {kept}.")
        }
    };
    (heading, line)
}
