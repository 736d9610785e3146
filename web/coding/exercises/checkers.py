from plyground import Move, Position


def evaluate(position: Position) -> float:
    # solution
    if position.over:
        return position.value
    return sum(position.rows[1]) - sum(position.rows[0])
    # end of solution


def search(position: Position, depth: int) -> float:
    # solution
    if position.over or depth == 0:
        return evaluate(position)
    values = [search(position.play(move), depth - 1) for move in position.moves]
    if position.chooser == "max":
        return max(values)
    return min(values)
    # end of solution


def choose(position: Position) -> Move:
    best = max if position.chooser == "max" else min
    return best(position.moves, key=lambda move: search(position.play(move), 1))
