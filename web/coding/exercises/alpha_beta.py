from math import inf

from plyground import Move, Position


def alpha_beta(position: Position, alpha: float, beta: float) -> float:
    # solution
    if position.over:
        return position.value
    best = -inf if position.chooser == "max" else inf
    for move in position.moves:
        value = alpha_beta(position.play(move), alpha, beta)
        if position.chooser == "max":
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
    # end of solution


def choose(position: Position) -> Move:
    best = max if position.chooser == "max" else min
    return best(position.moves, key=lambda move: alpha_beta(position.play(move), -inf, inf))
