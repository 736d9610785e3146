from functools import lru_cache

from plyground import Move, Position


@lru_cache(maxsize=None)
def final_lead(position: Position) -> float:
    # solution
    if position.over:
        return position.scores[0] - position.scores[1]
    leads = [final_lead(position.play(move)) for move in position.moves]
    if position.seat == 1:
        return max(leads)
    return min(leads)
    # end of solution


def choose(position: Position) -> Move:
    # solution
    best = max if position.seat == 1 else min
    return best(position.moves, key=lambda move: final_lead(position.play(move)))
    # end of solution
