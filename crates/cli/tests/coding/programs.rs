//! Searches as pupils write them.

pub const NEGAMAX: &str = "
def search(position, alpha, beta):
    if position.over:
        return position.value if position.chooser == 'max' else -position.value
    best = -1000
    for move in position.moves:
        best = max(best, -search(position.play(move), -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
";

pub const TWO_FUNCTIONS: &str = "
def max_value(position, alpha, beta):
    if position.over:
        return position.value
    v = -1000
    for move in position.moves:
        v = max(v, min_value(position.play(move), alpha, beta))
        if v > beta:
            return v
        alpha = max(alpha, v)
    return v

def min_value(position, alpha, beta):
    if position.over:
        return position.value
    v = 1000
    for move in position.moves:
        v = min(v, max_value(position.play(move), alpha, beta))
        if v < alpha:
            return v
        beta = min(beta, v)
    return v

def search(position, alpha, beta):
    return (max_value if position.chooser == 'max' else min_value)(position, alpha, beta)
";

pub const FAIL_HARD: &str = "
def search(position, alpha, beta):
    if position.over:
        return position.value
    for move in position.moves:
        value = search(position.play(move), alpha, beta)
        if position.chooser == 'max':
            if value >= beta:
                return beta
            alpha = max(alpha, value)
        else:
            if value <= alpha:
                return alpha
            beta = min(beta, value)
    return alpha if position.chooser == 'max' else beta
";

pub const WITH_THE_MOVE: &str = "
def search(position, alpha, beta):
    def pair(node):
        if node.over:
            return None, node.value
        pairs = [(move, pair(node.play(move))[1]) for move in node.moves]
        return (max if node.chooser == 'max' else min)(pairs, key=lambda it: it[1])
    return pair(position)[1]
";

/// For Nim.
pub const WINS_OR_NOT: &str = "
from functools import lru_cache

@lru_cache(maxsize=None)
def wins(position):
    return any(not wins(position.play(move)) for move in position.moves)

def choose(position):
    return next((move for move in position.moves if not wins(position.play(move))), 1)
";

/// For Chinese Checkers.
pub const OWN_EVALUATION: &str = "
def value(position, me):
    return sum(it * it for it in position.rows[2 - me]) - sum(it * it for it in position.rows[me - 1])

def look(position, me, depth):
    if depth == 0 or position.over:
        return value(position, me)
    moves = sorted(position.moves, key=lambda move: value(position.play(move), me))
    values = [look(position.play(move), me, depth - 1) for move in moves]
    return max(values) if position.seat == me else min(values)

def choose(position):
    return max(position.moves, key=lambda move: look(position.play(move), position.seat, 1))
";

/// For Nim, as the next is.
pub const WITH_A_HELPER: &str = "
def after(position, move):
    return value(position.play(move))

def value(position):
    if position.over:
        return position.value
    return (max if position.seat == 1 else min)(after(position, move) for move in position.moves)

def choose(position):
    return max(position.moves, key=lambda move: after(position, move))
";

pub const WITH_PLAIN_NUMBERS: &str = "
def best(position):
    if position.over:
        return None, position.value
    pairs = [(take, best(position.play(take))[1]) for take in (1, 2, 3) if take in position.moves]
    return (max if position.seat == 1 else min)(pairs, key=lambda it: it[1])

def choose(position):
    return best(position)[0]
";
