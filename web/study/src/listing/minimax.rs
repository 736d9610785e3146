//! Minimax, with or without cuts and a notebook; and maxⁿ.

use plyground_engine::search::{Side, Window};

use super::program::{Does, Program};
use super::setup::Setup;

const SETTLED: &str = "
def settled(key, α, β):
    if key not in notebook: return False
    v, low, high = notebook[key]
    if low == high: return False
    if v <= low: return v <= α
    if v >= high: return v >= β
    return True";

const EITHER: &str = "
def value(node, *rest):
    if is_my_turn(node):
        return max_value(node, *rest)
    return min_value(node, *rest)";

fn only(is_wanted: bool, text: &str) -> &str {
    if is_wanted { text } else { "" }
}

pub fn program(setup: Setup) -> Program {
    let (options, mut program) = (setup.options, Program::default());
    program.write_if(true, None, Does::Other, "from math import inf");
    program.write_if(options.remembers(), None, Does::Other, "notebook = {}");
    for side in [Side::Max, Side::Min] {
        write_function(&mut program, setup, side);
    }
    // Only strict cuts let α equal β.
    let is_needed = |line: &&str| !options.cuts(0, 0) || !line.contains("low == high");
    let settled = Vec::from_iter(SETTLED.split('\n').filter(is_needed)).join("\n");
    program.write_if(options.remembers() && options.prunes(), None, Does::Other, &settled);
    program.write_if(!setup.alternates, None, Does::Other, EITHER);

    let window = if options.window() == Window::FULL { ", -inf, inf" } else { ", -1, 1" };
    let (window, [_, _, depth]) = (only(options.prunes(), window), setup.plies());
    let function = if setup.root == Side::Max { "max" } else { "min" };
    program.write_if(
        true,
        None,
        Does::Other,
        &format!("\nprint({function}_value(root{window}{depth}))"),
    );
    program
}

fn write_function(program: &mut Program, setup: Setup, side: Side) {
    let (prunes, remembers) = (setup.options.prunes(), setup.options.remembers());
    let (bounds, [plies, deeper, _]) = (only(prunes, ", α, β"), setup.plies());
    let key = if setup.depth.is_some() { "(node, d)" } else { "node" };
    let [own, other, worst, letter] = match side {
        Side::Max => ["max", "min", "-inf", "α"],
        Side::Min => ["min", "max", "inf", "β"],
    };
    let next = if setup.alternates { format!("{other}_value") } else { "value".to_owned() };
    let known =
        if prunes { format!("settled({key}, α, β)") } else { format!("{key} in notebook") };
    let body: [(bool, Does, &str); _] = [
        (true, Does::Other, &format!("\ndef {own}_value(node{bounds}{plies}):")),
        (true, Does::Result, "    if is_over(node): return result(node)"),
        (setup.depth.is_some(), Does::Estimate, "    if d == 0: return estimate(node)"),
        (
            remembers,
            Does::LookUp,
            &format!("    if {known}:\n        return notebook[{key}]{}", only(prunes, "[0]")),
        ),
        (remembers && prunes, Does::Other, "    window = α, β"),
        (setup.returns_bound(), Does::Other, "    low, high = α, β"),
        (true, Does::Begin, &format!("    v = {worst}\n    for child in {}:", setup.children())),
        (true, Does::Compare, &format!("        v = {own}(v, {next}(child{bounds}{deeper}))")),
        (prunes, Does::Narrow, &format!("        {letter} = {own}({letter}, v)")),
        (prunes, Does::Test, &setup.cut()),
        (prunes, Does::Break, "            break"),
        (setup.returns_bound(), Does::Return, "    v = min(max(v, low), high)"),
        (remembers, Does::Return, &format!("    notebook[{key}] = v{}", only(prunes, ", *window"))),
        (true, Does::Return, "    return v"),
    ];
    for (is_wanted, does, text) in body {
        program.write_if(is_wanted, Some(side), does, text);
    }
}

pub fn maxn(setup: Setup) -> Program {
    let [_, _, depth] = setup.plies();
    Program::of([
        (true, Does::Other, "def maxn(node, d):"),
        (true, Does::Result, "    if is_over(node): return results(node)"),
        (true, Does::Estimate, "    if d == 0: return estimates(node)"),
        (true, Does::Begin, "    me, v = player(node), None"),
        (true, Does::Begin, "    for child in children(node):"),
        (true, Does::Compare, "        scores = maxn(child, d - 1)"),
        (true, Does::Compare, "        if v is None or scores[me] > v[me]:"),
        (true, Does::Compare, "            v = scores"),
        (true, Does::Return, "    return v"),
        (true, Does::Other, &format!("\nprint(maxn(root{depth}))")),
    ])
}
