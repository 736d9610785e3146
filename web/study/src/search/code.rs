//! The search as a Python program, with the lines of the current step lit.

use plyground_engine::search::{Conventions, Cut, Options, Returns, Side, Window};
use plyground_jobs::trace::{Kind, Step, StepKind};
use plyground_ui::keep_in_view;
use plyground_words::say;
use yew::prelude::*;

use crate::moment::Moment;

/// What a line does.
#[derive(Clone, Copy, PartialEq)]
enum Does {
    Other,
    Result,
    Estimate,
    LookUp,
    Begin,
    Compare,
    Narrow,
    Test,
    Break,
    Return,
}

struct Line {
    text: String,
    side: Option<Side>,
    does: Does,
}

/// The game brings `is_over`, `result`, `estimate` and `children`; a node knows whose turn it is.
fn program(
    options: Options,
    depth: Option<u32>,
    root: Side,
    alternates: bool,
    is_reversed: bool,
) -> Vec<Line> {
    let (prunes, remembers, is_limited) = (options.prunes(), options.remembers(), depth.is_some());
    let only = |wanted: bool, text| if wanted { text } else { "" };
    let (bounds, key) = (only(prunes, ", α, β"), if is_limited { "(node, d)" } else { "node" });
    let (plies, deeper) = (only(is_limited, ", d"), only(is_limited, ", d - 1"));
    let Conventions { cut, returns } = options.conventions();
    let (sign, returns_bound) =
        (if cut == Cut::Strict { ">" } else { ">=" }, returns == Returns::Bound);
    let children = if is_reversed { "reversed(children(node))" } else { "children(node)" };
    let mut lines = Vec::new();
    let mut write = |wanted: bool, side, does, text: &str| {
        let split = text.split('\n').filter(|_| wanted);
        lines.extend(split.map(|text| Line { text: text.to_owned(), side, does }));
    };

    write(true, None, Does::Other, "from math import inf");
    write(remembers, None, Does::Other, "notebook = {}");
    for side in [Side::Max, Side::Min] {
        let [own, other, worst, letter] = if side == Side::Max {
            ["max", "min", "-inf", "α"]
        } else {
            ["min", "max", "inf", "β"]
        };
        let next = if alternates { format!("{other}_value") } else { "value".to_owned() };
        let known =
            if prunes { format!("settled({key}, α, β)") } else { format!("{key} in notebook") };
        let body = [
            (true, Does::Other, format!("\ndef {own}_value(node{bounds}{plies}):")),
            (true, Does::Result, "    if is_over(node): return result(node)".to_owned()),
            (is_limited, Does::Estimate, "    if d == 0: return estimate(node)".to_owned()),
            (
                remembers,
                Does::LookUp,
                format!("    if {known}:\n        return notebook[{key}]{}", only(prunes, "[0]")),
            ),
            (remembers && prunes, Does::Other, "    window = α, β".to_owned()),
            (returns_bound, Does::Other, "    low, high = α, β".to_owned()),
            (true, Does::Begin, format!("    v = {worst}\n    for child in {children}:")),
            (true, Does::Compare, format!("        v = {own}(v, {next}(child{bounds}{deeper}))")),
            (prunes, Does::Narrow, format!("        {letter} = {own}({letter}, v)")),
            (prunes, Does::Test, format!("        if α {sign} β:")),
            (prunes, Does::Break, "            break".to_owned()),
            (returns_bound, Does::Return, "    v = min(max(v, low), high)".to_owned()),
            (
                remembers,
                Does::Return,
                format!("    notebook[{key}] = v{}", only(prunes, ", *window")),
            ),
            (true, Does::Return, "    return v".to_owned()),
        ];
        body.iter().for_each(|(wanted, does, text)| write(*wanted, Some(side), *does, text));
    }
    let settled = "
def settled(key, α, β):
    if key not in notebook: return False
    v, low, high = notebook[key]
    if low == high: return False
    if v <= low: return v <= α
    if v >= high: return v >= β
    return True";
    // Only strict cuts let α equal β.
    let is_needed = |line: &&str| cut == Cut::Strict || !line.contains("low == high");
    let settled = Vec::from_iter(settled.split('\n').filter(is_needed)).join("\n");
    write(remembers && prunes, None, Does::Other, &settled);

    let either = "\ndef value(node, *rest):\n    if is_my_turn(node):\n        return \
                  max_value(node, *rest)\n    return min_value(node, *rest)";
    write(!alternates, None, Does::Other, either);
    let start =
        only(prunes, if options.window() == Window::FULL { ", -inf, inf" } else { ", -1, 1" });
    let depth = depth.map(|plies| format!(", {plies}")).unwrap_or_default();
    let function = if root == Side::Max { "max" } else { "min" };
    write(true, None, Does::Other, &format!("\nprint({function}_value(root{start}{depth}))"));
    lines
}

fn maxn_program(depth: u32) -> Vec<Line> {
    let last = format!("print(maxn(root, {depth}))");
    let lines = [
        (Does::Other, "def maxn(node, d):"),
        (Does::Result, "    if is_over(node): return results(node)"),
        (Does::Estimate, "    if d == 0: return estimates(node)"),
        (Does::Begin, "    me, v = player(node), None"),
        (Does::Begin, "    for child in children(node):"),
        (Does::Compare, "        scores = maxn(child, d - 1)"),
        (Does::Compare, "        if v is None or scores[me] > v[me]:"),
        (Does::Compare, "            v = scores"),
        (Does::Return, "    return v"),
        (Does::Other, ""),
        (Does::Other, &last),
    ];
    lines
        .into_iter()
        .map(|(does, text)| Line { text: text.to_owned(), side: Some(Side::Max), does })
        .collect()
}

fn lit(moment: &Moment) -> &'static [Does] {
    let Step { node, kind } = moment.timeline.steps[moment.at];
    match (kind, moment.node(node).kind) {
        (StepKind::Enter, _) => &[Does::Begin],
        (StepKind::Read, Kind::Result) => &[Does::Result],
        (StepKind::Read, Kind::Estimate) => &[Does::Estimate],
        (StepKind::Read, Kind::Reused(_)) => &[Does::LookUp],
        (StepKind::Pass, _) => &[Does::Compare, Does::Narrow],
        (StepKind::AskCut, _) => &[Does::Test],
        (StepKind::Cut, _) => &[Does::Test, Does::Break],
        (StepKind::Read | StepKind::AskValue | StepKind::Leave, _) => &[Does::Return],
    }
}

pub fn view(moment: &Moment) -> Html {
    let (timeline, side) = (&moment.timeline, moment.node(moment.current()).side);
    let (trace, root) = (&timeline.trace, moment.node(0).side);
    let alternates = trace
        .nodes
        .iter()
        .take(100)
        .skip(1)
        .all(|node| node.kind != Kind::Branch || node.side != trace.nodes[node.parent].side);
    let lines = match trace.crowd.is_empty() {
        true => program(timeline.options, trace.depth, root, alternates, trace.is_reversed),
        false => maxn_program(trace.depth.unwrap_or(0)),
    };
    let lines = lines.into_iter().map(|line| {
        let is_running = line.side == Some(side);
        let is_lit = is_running && lit(moment).contains(&line.does);
        let ends = is_running && line.text == "    return v";
        let class = classes!(is_running.then_some("running"), ends.then_some("ends"));
        html! { <span {class} aria-current={is_lit.then_some("step")}>{line.text}{"\n"}</span> }
    });
    html! { <Listing name={say!(moment.lang, "The search in Python")}>{for lines}</Listing> }
}

#[derive(Properties, PartialEq)]
struct Props {
    name: String,
    children: Html,
}

/// It scrolls to the function that is running, and within that to the line.
#[function_component]
fn Listing(Props { name, children }: &Props) -> Html {
    let node = use_node_ref();
    let listing = node.clone();
    use_effect(move || {
        for part in [".running ~ .ends", ".running + .running", "[aria-current]"] {
            keep_in_view(&listing, part);
        }
    });
    let (name, lines) = (name.clone(), children.clone());
    html! {
        <pre class="card code not-in-lesson not-by-a-wide-subject" ref={node} tabindex="0" role="region"
            aria-label={name}>{lines}</pre>
    }
}
