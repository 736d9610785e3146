from plyground import Move, Position


def choose(position: Position) -> Move:
    print(position)
    return position.moves[0]
