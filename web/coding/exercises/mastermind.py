from __future__ import annotations

from collections import Counter

from plyground import Code, Pegs, Position, score


def all_solutions(size: int, colors: int) -> list[Code]:
    # solution
    if size == 0:
        return [()]
    shorter = all_solutions(size - 1, colors)
    return [code + (color,) for code in shorter for color in range(1, colors + 1)]
    # end of solution


def filter_solutions(solutions: list[Code], candidate: Code, pegs: Pegs) -> list[Code]:
    # solution
    return [code for code in solutions if score(code, candidate) == pegs]
    # end of solution


def best_move(solutions: list[Code]) -> Code:
    # solution
    def largest_group(guess: Code) -> int:
        return max(Counter(score(code, guess) for code in solutions).values())

    return min(solutions, key=largest_group)
    # end of solution


def choose(position: Position) -> Code:
    solutions = all_solutions(position.pegs, position.colours)
    if not position.repeats:
        solutions = [code for code in solutions if len(set(code)) == len(code)]
    if not position.rows:
        return best_move(solutions[:50])
    for guess, pegs in position.rows:
        solutions = filter_solutions(solutions, guess, pegs)
    return best_move(solutions)
