from plyground import Move, Position


def choose(position: Position) -> Move:
    matches = position.heaps[0]
    # solution
    extra = (matches - 1) % 4
    if extra == 0:
        return 1
    return extra
    # end of solution
