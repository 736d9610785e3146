from plyground import Move, Position


def expectimax(position: Position) -> float:
    # solution
    if position.over:
        return position.value
    values = [expectimax(position.play(move)) for move in position.moves]
    if position.chooser == "chance":
        return sum(p * value for p, value in zip(position.probabilities, values))
    if position.chooser == "max":
        return max(values)
    return min(values)
    # end of solution


def choose(position: Position) -> Move:
    best = max if position.chooser == "max" else min
    return best(position.moves, key=lambda move: expectimax(position.play(move)))
