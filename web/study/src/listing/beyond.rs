//! The searches that come after alpha-beta.

use plyground_engine::Decimal;
use plyground_engine::search::{Sampling, Side};

use super::program::{Does, Program};
use super::setup::Setup;

pub fn negamax(setup: Setup) -> Program {
    let [plies, deeper, depth] = setup.plies();
    let turn_about = format!("v = max(v, -negamax(child, -β, -α{deeper}))");
    let either = format!(
        "        if is_my_turn(child) == is_my_turn(node):
            v = max(v, negamax(child, α, β{deeper}))
        else:
            {turn_about}"
    );
    Program::of([
        (true, Does::Other, &format!("from math import inf\n\ndef negamax(node, α, β{plies}):")),
        (true, Does::Other, "    sign = 1 if is_my_turn(node) else -1"),
        (true, Does::Result, "    if is_over(node): return sign * result(node)"),
        (setup.depth.is_some(), Does::Estimate, "    if d == 0: return sign * estimate(node)"),
        (setup.returns_bound(), Does::Other, "    low, high = α, β"),
        (true, Does::Begin, &format!("    v = -inf\n    for child in {}:", setup.children())),
        (setup.alternates, Does::Compare, &format!("        {turn_about}")),
        (!setup.alternates, Does::Compare, &either),
        (true, Does::Narrow, "        α = max(α, v)"),
        (true, Does::Test, &setup.cut()),
        (true, Does::Break, "            break"),
        (setup.returns_bound(), Does::Return, "    v = min(max(v, low), high)"),
        (true, Does::Return, "    return v"),
        (true, Does::Other, &format!("\nprint(negamax(root, -inf, inf{depth}))")),
    ])
}

pub fn deepening(setup: Setup) -> Program {
    let rounds = format!(
        "
first = {{}}
for d in range(1, {} + 1):
    v, line = search(root, -inf, inf, d)
    first = dict(zip(line, line[1:]))
print(v)",
        setup.depth.unwrap_or(1)
    );
    let order = "from math import inf

def in_order(node):
    is_later = lambda it: it != first.get(node)
    return sorted(children(node), key=is_later)

def search(node, α, β, d):";
    Program::of([
        (true, Does::Other, order),
        (true, Does::Result, "    if is_over(node): return result(node), [node]"),
        (true, Does::Estimate, "    if d == 0: return estimate(node), [node]"),
        (setup.returns_bound(), Does::Other, "    low, high = α, β"),
        (true, Does::Begin, "    sign = 1 if is_my_turn(node) else -1"),
        (true, Does::Begin, "    v = -sign * inf\n    for child in in_order(node):"),
        (true, Does::Compare, "        w, rest = search(child, α, β, d - 1)"),
        (true, Does::Compare, "        if sign * w > sign * v: v, best = w, rest"),
        (true, Does::Narrow, "        if sign > 0: α = max(α, v)\n        else: β = min(β, v)"),
        (true, Does::Test, &setup.cut()),
        (true, Does::Break, "            break"),
        (setup.returns_bound(), Does::Return, "    v = min(max(v, low), high)"),
        (true, Does::Return, "    return v, [node] + best"),
        (true, Does::Other, &rounds),
    ])
}

/// The game also brings `is_chance` and `probabilities`.
pub fn expectimax(setup: Setup) -> Program {
    let [plies, deeper, depth] = setup.plies();
    let weigh = "    if is_chance(node):
        pairs = zip(probabilities(node), values)
        return sum(p * v for p, v in pairs)";
    Program::of([
        (true, Does::Other, &format!("def value(node{plies}):")),
        (true, Does::Result, "    if is_over(node): return result(node)"),
        (setup.depth.is_some(), Does::Estimate, "    if d == 0: return estimate(node)"),
        (true, Does::Begin, "    values = []\n    for child in children(node):"),
        (true, Does::Compare, &format!("        values.append(value(child{deeper}))")),
        (true, Does::Weigh, weigh),
        (true, Does::Return, "    if is_my_turn(node): return max(values)\n    return min(values)"),
        (true, Does::Other, &format!("\nprint(value(root{depth}))")),
    ])
}

/// `cut_short_after` is the most plies of a playout, if any playout reaches that.
pub fn mcts(sampling: Sampling, cut_short_after: Option<usize>) -> Program {
    let c = sampling
        .exploration
        .map_or("sqrt(2)".to_owned(), |it| Decimal::new(it.into(), 3).to_string());
    let start = format!(
        "from math import log, sqrt
from random import choice

class Node:
    def __init__(self, position, parent):
        self.at, self.parent = position, parent
        self.untried = list(children(position))
        self.tried = []
        self.wins = self.visits = 0

def uct(node):
    n, total = node.visits, node.parent.visits
    bonus = {c} * sqrt(log(total) / n)
    return node.wins / n + bonus

top = Node(root, None)
for _ in range({}):",
        sampling.iterations()
    );
    let select = "    node = top
    while node.tried and not node.untried:
        node = max(node.tried, key=uct)";
    let expand = "    if node.untried:
        node = Node(node.untried.pop(0), node)
        node.parent.tried.append(node)";
    let simulate = match cut_short_after {
        None => "    end = node.at
    while not is_over(end):
        end = choice(children(end))
    v = result(end)"
            .to_owned(),
        Some(plies) => format!(
            "    end = node.at
    for _ in range({plies}):
        if is_over(end): break
        end = choice(children(end))
    if is_over(end): v = result(end)
    else: v = estimate(end) - estimate(root)"
        ),
    };
    let backpropagate = "    while node.parent:
        sign = 1 if is_my_turn(node.parent.at) else -1
        if sign * v > 0: node.wins += 1
        if v == 0: node.wins += 0.5
        node.visits += 1
        node = node.parent
    top.visits += 1";
    let choose = "rank = lambda node: (node.visits, node.wins)
best = max(top.tried, key=rank)
print(best.wins / best.visits)";
    Program::of([
        (true, Does::Other, &start),
        (true, Does::Select, select),
        (true, Does::Expand, expand),
        (true, Does::Simulate, &simulate),
        (true, Does::Backpropagate, backpropagate),
        (true, Does::Other, ""),
        (true, Does::Return, choose),
    ])
}

/// The game also brings `positions`.
pub fn attractor(player: Side) -> Program {
    let (has_won, is_theirs) = if player == Side::Max { (">", "") } else { ("<", "not ") };
    let joins = format!(
        "def joins(node):
    inside = [it in rounds for it in children(node)]
    if {is_theirs}is_my_turn(node): return any(inside)
    return all(inside)
"
    );
    let start = format!(
        "rounds, k = {{}}, 0\nnew = [node for node in positions\n    if is_over(node) and result(node) {has_won} 0]"
    );
    let grow = "while new:
    for node in new: rounds[node] = k
    k += 1
    new = [node for node in positions
        if node not in rounds
        and not is_over(node) and joins(node)]";
    Program::of([
        (true, Does::Compare, &joins),
        (true, Does::Result, &start),
        (true, Does::Compare, grow),
        (true, Does::Return, "print(len(rounds))"),
    ])
}
