//! A mistake, and why it is one.

use plyground_engine::search::{Cut, Side, Window};
use plyground_model::games::tree::{Blank, Mistake, Why};
use plyground_play::games::tree::words;
use plyground_ui::diagram::glyph::side_name;
use plyground_words::say;

use crate::moment::Moment;
use crate::search::chance::weighted_sum;

/// A heading and a sentence. The moment is the mistake's step.
pub fn explain(moment: &Moment, Mistake { node, blank, why, at }: Mistake) -> (String, String) {
    let (lang, timeline, trace) = (moment.lang, &moment.timeline, &moment.timeline.trace);
    let (path, parent) = (trace.title(node).unwrap_or_default(), moment.node(node).parent);
    let is_strict = timeline.options.conventions().cut == Cut::Strict;
    let (name, side) = (words::node(&path, lang), side_name(moment.node(node).side));
    let show = |Window { alpha, beta }| [alpha, beta].map(|bound| moment.value(bound));
    let [alpha, beta] = show(timeline.running(parent, at).window);
    let heading = match blank {
        Blank::Cut => say!(lang, "Look at branch {path}"),
        _ => say!(lang, "Look at {name}"),
    };
    let line = match (why, blank) {
        (Why::NeedlessCut, _) if alpha == beta => say!(
            lang,
            "It cannot be cut: when its turn comes, α and β are both {alpha}, and here a tie cuts nothing."
        ),
        (Why::MissedCut, _) if is_strict => say!(
            lang,
            "It should be cut: when its turn comes, α = {alpha} is above β = {beta}, so it cannot change the result."
        ),
        (Why::NeedlessCut, _) => say!(
            lang,
            "It cannot be cut: when its turn comes, α = {alpha} is still below β = {beta}, so it \
             could change the result."
        ),
        (Why::MissedCut, _) => say!(
            lang,
            "It should be cut: when its turn comes, α = {alpha} and β = {beta}, so α ≥ β and it \
             cannot change the result."
        ),
        (Why::NeverVisited, Blank::Alpha | Blank::Beta) => {
            say!(lang, "A cut skips it, so the search never gives it an α or a β.")
        }
        (Why::NeverVisited, _) => {
            say!(lang, "A cut skips it, so the search never gives it a value.")
        }
        (Why::Empty, Blank::Value) => {
            say!(lang, "Its value is the first thing missing.")
        }
        (Why::Empty, _) => say!(lang, "Its α or β is missing. Write inf for ∞."),
        (Why::NotANumber, _) if trace.fraction(0).is_some() => {
            say!(lang, "Write its value as one number or one fraction, such as 7.67 or 23/3.")
        }
        (Why::NotANumber, Blank::Value) => {
            say!(lang, "Write its value as a number, such as 3, -2.5 or <=3.")
        }
        (Why::NotANumber, _) => {
            let letter = if blank == Blank::Alpha { "α" } else { "β" };
            say!(lang, "Write its {letter} as a number, such as 3, or as inf or -inf.")
        }
        (Why::WrongSign, _) => {
            let label = moment.label(node);
            say!(
                lang,
                "The number is right, but not its sign: what the search knows here is {label}."
            )
        }
        (Why::Wrong, _) if moment.node(node).is_chance => {
            let sum = weighted_sum(moment, node);
            say!(lang, "Chance weighs each value by its probability: {sum}.")
        }
        (Why::Wrong, Blank::Value)
            if let Some(best) = timeline.running(node, at).best
                && moment.node(best).value != moment.node(node).value =>
        {
            let [found, value] = [best, node].map(|it| moment.value(moment.node(it).value));
            say!(
                lang,
                "{side} finds {found}, which is past the α or β that it was handed, so it returns that bound: {value}."
            )
        }
        (Why::Wrong, Blank::Value) => {
            let seen = trace.children(node).filter(|&child| trace.nodes[child].visit.is_some());
            let seen: Vec<String> =
                seen.map(|child| moment.value(moment.node(child).value)).collect();
            let (seen, value) = (
                seen.join(&say!(lang, ", ", context = "between numbers")),
                moment.value(moment.node(node).value),
            );
            match moment.node(node).side {
                Side::Max => say!(
                    lang,
                    "MAX takes the highest of what it has read ({seen}), which is {value}."
                ),
                Side::Min => say!(
                    lang,
                    "MIN takes the lowest of what it has read ({seen}), which is {value}."
                ),
            }
        }
        (Why::Wrong, _) => {
            let [alpha, beta] =
                show(moment.node(node).visit.map_or(Window::FULL, |visit| visit.window));
            let [last_alpha, last_beta] = show(timeline.running(node, at).window);
            let own = if moment.node(node).side == Side::Max { "α" } else { "β" };
            say!(
                lang,
                "It is handed α = {alpha} and β = {beta}, and {side} moves only {own}, so it ends \
                 with α = {last_alpha} and β = {last_beta}."
            )
        }
    };
    (heading, line)
}
