import random

from plyground import Move, Position


def choose(position: Position) -> Move:
    # solution
    return random.choice(position.moves)
    # end of solution
