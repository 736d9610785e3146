from plyground import Move, Position


def minimax(position: Position) -> float:
    # solution
    if position.over:
        return position.value
    values = [minimax(position.play(move)) for move in position.moves]
    if position.chooser == "max":
        return max(values)
    return min(values)
    # end of solution


def choose(position: Position) -> Move:
    best = max if position.chooser == "max" else min
    return best(position.moves, key=lambda move: minimax(position.play(move)))
