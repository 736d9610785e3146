//! What a step does, in one sentence with its numbers.

use plyground_engine::search::{Side, Window};
use plyground_jobs::trace::{Kind, Node};
use plyground_words::{Lang, say};

use super::maxn;
use crate::diagram::glyph::side_name;
use crate::study::moment::Moment;
use crate::study::timeline::{Beat, Status, Step};

/// A line of moves is spelled out this far.
const MOST_MOVES: usize = 8;

/// A heading and a sentence.
type Said = (String, String);

pub fn of(moment: &Moment) -> Said {
    let (heading, line) = maxn::sentence(moment).unwrap_or_else(|| step(moment));
    (heading, no_cut(moment).unwrap_or_default() + &line.replace("….", "…"))
}

/// The answer to "Can we cut?", on the step after it, where that is no.
fn no_cut(moment: &Moment) -> Option<String> {
    let (steps, asked) = (&moment.timeline.steps, moment.at.checked_sub(1)?);
    let is_no = steps[asked].beat == Beat::AskCut && steps[moment.at].beat != Beat::Cut;
    let [alpha, beta] = window(moment, is_no.then(|| moment.timeline.current(asked))?);
    Some(say!(moment.lang, "No cut: {alpha} < {beta}. ", "Pas de coupure : {alpha} < {beta}. "))
}

fn step(moment: &Moment) -> Said {
    let Step { node, beat } = moment.timeline.steps[moment.at];
    let lang = moment.lang;
    let side = side_name(moment.node(moment.current()).side);
    match beat {
        Beat::Enter => enter(moment, node),
        Beat::Read => read(moment, node),
        Beat::Pass => pass(moment, node),
        Beat::AskCut => {
            let [alpha, beta] = window(moment, moment.current());
            (
                lang.pick("Can we cut?", "Peut-on couper ?"),
                say!(
                    lang,
                    "With α = {alpha} and β = {beta}, can {side} skip its other moves?",
                    "Avec α = {alpha} et β = {beta}, {side} peut-il sauter ses autres coups ?"
                ),
            )
        }
        Beat::Cut => cut(moment, node),
        Beat::AskValue => (
            lang.pick("What is it worth?", "Combien vaut ce nœud ?"),
            say!(
                lang,
                "{side} is done here: which value goes up, and is it exact?",
                "{side} a fini ici : quelle valeur remonte, et est-elle exacte ?"
            ),
        ),
        Beat::Leave if node == 0 => conclusion(moment),
        Beat::Leave => leave(moment, node),
    }
}

fn window(moment: &Moment, node: usize) -> [String; 2] {
    let Window { alpha, beta } = moment.timeline.running(node, moment.at).window;
    [alpha, beta].map(|bound| moment.value(bound))
}

fn moves(count: usize, lang: Lang) -> String {
    lang.count(count as u64, ["move", "moves"], ["coup", "coups"])
}

pub fn nodes(count: u64, lang: Lang) -> String {
    lang.count(count, ["node", "nodes"], ["nœud", "nœuds"])
}

fn extreme(side: Side, lang: Lang) -> String {
    match side {
        Side::Max => lang.pick("highest", "plus grande"),
        Side::Min => lang.pick("lowest", "plus petite"),
    }
}

fn enter(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (side, extreme) = (side_name(node.side), extreme(node.side, lang));
    let moves = moves(node.visit.map_or(0, |visit| visit.tried + visit.skipped), lang);
    let heading = match moment.move_name(index).as_str() {
        "" => say!(lang, "{side} chooses first", "{side} choisit en premier"),
        played => say!(lang, "After {played}, {side} chooses", "Après {played}, {side} choisit"),
    };
    let [alpha, beta] = window(moment, index);
    let line = match moment.timeline.options.prunes() {
        true => say!(
            lang,
            "{side} has {moves} and wants the {extreme} value, starting from α = {alpha} and β = {beta}.",
            "{side} a {moves} et veut la {extreme} valeur, en partant de α = {alpha} et β = {beta}."
        ),
        false => say!(
            lang,
            "{side} has {moves} to try, and wants the {extreme} value.",
            "{side} a {moves} à essayer, et veut la {extreme} valeur."
        ),
    };
    (heading, line)
}

fn read(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (value, label) = (moment.value(node.value), moment.label(index));
    match node.kind {
        Kind::Result => (
            say!(lang, "A leaf: {value}", "Une feuille : {value}"),
            say!(
                lang,
                "The game ends here, so {value} is a final result.",
                "La partie finit ici : {value} est un résultat définitif."
            ),
        ),
        Kind::Estimate => (
            say!(lang, "An estimate: {value}", "Une estimation : {value}"),
            say!(
                lang,
                "The game goes on but the search goes no deeper, so it estimates this position at {value}.",
                "La partie continue mais la recherche s’arrête là : elle estime cette position à {value}."
            ),
        ),
        Kind::Reused(_) => {
            let trace = &moment.timeline.trace;
            let line = match trace.origin(index).map(|origin| spell(trace.path(origin))) {
                Some(moves) => say!(
                    lang,
                    "This position was already searched, after {moves}, so the notebook gives {label} at once.",
                    "Cette position a déjà été explorée, après {moves} : le carnet donne aussitôt {label}."
                ),
                None => say!(
                    lang,
                    "This position was already searched, so the notebook gives {label} at once.",
                    "Cette position a déjà été explorée : le carnet donne aussitôt {label}."
                ),
            };
            (say!(lang, "In the notebook: {label}", "Dans le carnet : {label}"), line)
        }
        Kind::Branch => {
            let nodes = nodes(node.visit.map_or(0, |visit| visit.tally.nodes), lang);
            (
                say!(lang, "A whole subtree: {label}", "Toute une branche : {label}"),
                say!(
                    lang,
                    "The search finds {label} from {nodes}, which are shown on demand.",
                    "La recherche trouve {label} en {nodes}, affichés à la demande."
                ),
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
        true => say!(lang, "v becomes {value}", "v devient {value}"),
        false => say!(lang, "v and {letter} become {value}", "v et {letter} deviennent {value}"),
    };
    let Some(old) = before.best.map(|best| moment.value(moment.node(best).value)) else {
        return (
            say!(lang, "{side} takes {value}", "{side} retient {value}"),
            say!(
                lang,
                "{value} is the first value that {side} sees here, so {changed}.",
                "{value} est la première valeur que {side} voit ici, donc {changed}."
            ),
        );
    };
    let beats = match chooser {
        Side::Max => lang.pick("higher", "plus grand"),
        Side::Min => lang.pick("lower", "plus petit"),
    };
    let comma = lang.pick(",", " ;");
    match after.best == Some(child) {
        true => (
            format!("{function}({old}{comma} {value}) = {value}"),
            say!(
                lang,
                "{value} is {beats} than {old}, which suits {side}, so {changed}.",
                "{value} est {beats} que {old}, ce qui arrange {side}, donc {changed}."
            ),
        ),
        false => (
            format!("{function}({old}{comma} {value}) = {old}"),
            say!(
                lang,
                "{value} is no {beats} than {old}, so {side} keeps {old}.",
                "{value} n’est pas {beats} que {old}, donc {side} garde {old}."
            ),
        ),
    }
}

fn cut(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let [alpha, beta] = window(moment, index);
    let heading = say!(lang, "Cut: {alpha} ≥ {beta}", "Coupure : {alpha} ≥ {beta}");
    let skipped = moves(node.visit.map_or(0, |visit| visit.skipped), lang);
    let (side, start) = (side_name(node.side), moment.timeline.options.window());
    let line = match node.side {
        _ if node.side.own(node.value) >= start.beta => say!(
            lang,
            "{side} has found a win, and nothing beats a win, so it skips {skipped}.",
            "{side} a trouvé un gain, et rien ne vaut mieux : il saute {skipped}."
        ),
        Side::Min => say!(
            lang,
            "MAX is already sure of {alpha} elsewhere and MIN can hold it to {beta} or less here, so MAX will not come this way: skip {skipped}.",
            "MAX est déjà sûr de {alpha} ailleurs, et ici MIN le limite à {beta} ou moins : MAX ne viendra pas, on saute {skipped}."
        ),
        Side::Max => say!(
            lang,
            "MIN can already hold MAX to {beta} elsewhere and MAX gets {alpha} or more here, so MIN will not come this way: skip {skipped}.",
            "MIN limite déjà MAX à {beta} ailleurs, et ici MAX obtient {alpha} ou plus : MIN ne viendra pas, on saute {skipped}."
        ),
    };
    (heading, line)
}

fn leave(moment: &Moment, index: usize) -> Said {
    let (lang, node) = (moment.lang, moment.node(index));
    let (side, value, extreme) =
        (side_name(node.side), moment.value(node.value), extreme(node.side, lang));
    let heading = match moment.timeline.options.remembers() {
        true => say!(lang, "Note {value}, and return it", "Noter {value}, et le renvoyer"),
        false => say!(lang, "Return {value}", "Renvoyer {value}"),
    };
    let worth = worth(moment, index);
    let line = match node.visit.map(|visit| (visit.trust.at_least, visit.trust.at_most)) {
        Some((true, false)) => say!(
            lang,
            "This node {worth} {value} or more, which is all that the search needs to know.",
            "Ce nœud {worth} {value} ou plus, et la recherche n’a pas besoin d’en savoir davantage."
        ),
        Some((false, true)) => say!(
            lang,
            "This node {worth} {value} or less, which is all that the search needs to know.",
            "Ce nœud {worth} {value} ou moins, et la recherche n’a pas besoin d’en savoir davantage."
        ),
        _ => say!(
            lang,
            "The {extreme} value that {side} can get here is {value}, so this node {worth} {value}.",
            "La {extreme} valeur que {side} obtient ici est {value} : ce nœud {worth} {value}."
        ),
    };
    (heading, line)
}

fn worth(moment: &Moment, node: usize) -> String {
    match moment.node(node).visit.is_some_and(|visit| visit.trust.estimated) {
        true => moment.lang.pick("is estimated at", "est estimé à"),
        false => moment.lang.pick("is worth", "vaut"),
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
        (moment.value(moment.node(0).value), nodes(timeline.tally(moment.at).nodes, lang));
    let sentence = match moment.node(0).visit.is_some_and(|visit| visit.trust.estimated) {
        true => say!(
            lang,
            "After {nodes}, the position is estimated at {value}, by the line {line}.",
            "Après {nodes}, la position est estimée à {value}, avec les coups {line}."
        ),
        false => say!(
            lang,
            "After {nodes}, the position is worth {value}, by the line {line}.",
            "Après {nodes}, la position vaut {value}, avec les coups {line}."
        ),
    };
    let is_as_good = |&child: &usize| {
        let Node { value, visit, side, .. } = moment.node(child);
        *value == moment.node(0).value && visit.is_some_and(|it| it.trust.assures(side.other()))
    };
    let heading = match trace.children(0).filter(is_as_good).count() {
        0 | 1 => say!(lang, "Best move: {best}", "Meilleur coup : {best}"),
        tied => say!(
            lang,
            "{tied} moves tie; the first is {best}",
            "{tied} coups à égalité ; le premier est {best}"
        ),
    };
    (heading, sentence)
}

fn spell(mut line: Vec<&str>) -> String {
    if line.len() > MOST_MOVES {
        line.splice(MOST_MOVES.., ["…"]);
    }
    line.join(", ")
}

/// A node as the tree's text form gives it: its move, who chooses, and what is known of it.
pub fn node(moment: &Moment, node: usize) -> String {
    let lang = moment.lang;
    let played =
        (node > 0).then(|| moment.move_name(node)).map(|it| say!(lang, "Move {it}", "Coup {it}"));
    let kind = match moment.node(node).kind {
        Kind::Branch => moment.chooser(node),
        Kind::Reused(_) if moment.status(node) == Status::Done => {
            lang.pick("from the notebook", "lu dans le carnet")
        }
        Kind::Reused(_) => moment.chooser(node),
        _ => lang.pick("leaf", "feuille"),
    };
    let state = match moment.status(node) {
        Status::Unseen => lang.pick("not visited yet", "pas encore visité"),
        Status::Skipped => lang.pick("cut", "élagué"),
        Status::Open => lang.pick("being searched", "en cours"),
        Status::Done => String::new(),
    };
    let parts = [played.unwrap_or_default(), kind, moment.label(node), state];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
