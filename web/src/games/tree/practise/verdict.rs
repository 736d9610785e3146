//! A mistake, and why it is one.

use plyground_engine::search::{Side, Window};
use plyground_words::say;

use super::answers::{Blank, address};
use super::check::{Mistake, Why};
use crate::diagram::glyph::side_name;
use crate::games::tree::words;
use crate::study::moment::Moment;

/// A heading and a sentence. The moment is the mistake's step.
pub fn explain(moment: &Moment, Mistake { node, blank, why, at }: Mistake) -> (String, String) {
    let (lang, timeline, trace) = (moment.lang, &moment.timeline, &moment.timeline.trace);
    let (path, parent) = (address(trace, node), moment.node(node).parent);
    let (name, side) = (words::node(&path, lang), side_name(moment.node(node).side));
    let show = |Window { alpha, beta }| [alpha, beta].map(|bound| moment.value(bound));
    let [alpha, beta] = show(timeline.running(parent, at).window);
    let heading = match blank {
        Blank::Cut => say!(lang, "Look at branch {path}", "Regardez la branche {path}"),
        _ => say!(lang, "Look at {name}", "Regardez {name}"),
    };
    let line = match (why, blank) {
        (Why::NeedlessCut, _) => say!(
            lang,
            "It cannot be cut: when its turn comes, α = {alpha} is still below β = {beta}, so it could change the result.",
            "On ne peut pas la couper : à son tour, α = {alpha} est encore sous β = {beta}, donc elle peut changer le résultat."
        ),
        (Why::MissedCut, _) => say!(
            lang,
            "It should be cut: when its turn comes, α = {alpha} and β = {beta}, so α ≥ β and it cannot change the result.",
            "Il faut la couper : à son tour, α = {alpha} et β = {beta}, donc α ≥ β et elle ne peut plus rien changer."
        ),
        (Why::NeverVisited, Blank::Alpha | Blank::Beta) => lang.pick(
            "A cut skips it, so the search never gives it an α or a β.",
            "Une coupure le saute : la recherche ne lui donne ni α ni β.",
        ),
        (Why::NeverVisited, _) => lang.pick(
            "A cut skips it, so the search never gives it a value.",
            "Une coupure le saute : la recherche ne lui donne aucune valeur.",
        ),
        (Why::Empty, Blank::Value) => lang.pick(
            "All is right up to here, but its value is missing.",
            "Tout est juste jusqu’ici, mais il manque sa valeur.",
        ),
        (Why::Empty, _) => lang.pick(
            "Its α or β is missing. Write inf for ∞.",
            "Il manque son α ou son β. Écrivez inf pour ∞.",
        ),
        (Why::NotANumber, Blank::Value) => lang.pick(
            "Write its value as a number, such as 3, -2.5 or <=3.",
            "Écrivez sa valeur en chiffres, comme 3 ou -2,5 ou <=3.",
        ),
        (Why::NotANumber, _) => {
            let letter = if blank == Blank::Alpha { "α" } else { "β" };
            say!(
                lang,
                "Write its {letter} as a number, such as 3, or as inf or -inf.",
                "Écrivez son {letter} en chiffres, comme 3, ou bien inf ou -inf."
            )
        }
        (Why::WrongSign, _) => {
            let label = moment.label(node);
            say!(
                lang,
                "The number is right, but not its sign: what the search knows here is {label}.",
                "Le nombre est bon, mais pas son signe : ici, la recherche sait {label}."
            )
        }
        (Why::Wrong, Blank::Value) => {
            let seen = trace.children(node).filter(|&child| trace.nodes[child].visit.is_some());
            let seen: Vec<String> =
                seen.map(|child| moment.value(moment.node(child).value)).collect();
            let (seen, value) =
                (seen.join(&lang.pick(", ", " ; ")), moment.value(moment.node(node).value));
            match moment.node(node).side {
                Side::Max => say!(
                    lang,
                    "MAX takes the highest of what it has read ({seen}), which is {value}.",
                    "MAX prend la plus grande des valeurs lues ({seen}), soit {value}."
                ),
                Side::Min => say!(
                    lang,
                    "MIN takes the lowest of what it has read ({seen}), which is {value}.",
                    "MIN prend la plus petite des valeurs lues ({seen}), soit {value}."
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
                "It is handed α = {alpha} and β = {beta}, and {side} moves only {own}, so it ends with α = {last_alpha} and β = {last_beta}.",
                "Il reçoit α = {alpha} et β = {beta}, et {side} ne change que {own} : il finit avec α = {last_alpha} et β = {last_beta}."
            )
        }
    };
    (heading, line)
}
