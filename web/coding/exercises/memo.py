from __future__ import annotations

from plyground import Move, Position

memo: dict[Position, float] = {}


def minimax(position: Position) -> float:
    # solution
    if position in memo:
        return memo[position]
    if position.over:
        return position.value
    values = [minimax(position.play(move)) for move in position.moves]
    memo[position] = max(values) if position.chooser == "max" else min(values)
    return memo[position]
    # end of solution


def choose(position: Position) -> Move:
    best = max if position.chooser == "max" else min
    return best(position.moves, key=lambda move: minimax(position.play(move)))
