# en: Break a Mastermind code by elimination.
# en: Write the three functions below, in order, and run this file after each: it checks them.
# en: A code is a tuple of colours, counted from 1, such as (1, 1, 2, 2).
# fr: Trouver un code de Mastermind par élimination.
# fr: Écrivez dans l'ordre les trois fonctions ci-dessous, et lancez ce fichier après chacune :
# fr: il les vérifie. Un code est un tuple de couleurs, comptées à partir de 1 : (1, 1, 2, 2).

from __future__ import annotations

import sys
from collections import Counter
from typing import Callable, Tuple

LANGUAGE: str = "en"

Code = Tuple[int, ...]
Pegs = Tuple[int, int]


def score(secret: Code, guess: Code) -> Pegs:
    # en: Given: the black pegs and the white pegs that a guess earns.
    # fr: Fournie : les pions noirs et les pions blancs que reçoit une proposition.
    black = sum(a == b for a, b in zip(secret, guess))
    shared = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return black, shared - black


def all_solutions(size: int, colors: int) -> list[Code]:
    # en: 1. Every code of `size` pegs and `colors` colours, lowest first.
    # en: Hint: a code is a code one peg shorter, followed by a colour.
    # fr: 1. Tous les codes de `size` boules et `colors` couleurs, du plus petit au plus grand.
    # fr: Indice : un code est un code plus court d'une boule, suivi d'une couleur.
    # solution
    if size == 0:
        return [()]
    shorter = all_solutions(size - 1, colors)
    return [code + (color,) for code in shorter for color in range(1, colors + 1)]
    # end of solution


def filter_solutions(solutions: list[Code], candidate: Code, pegs: Pegs) -> list[Code]:
    # en: 2. The codes that, as the secret, would have given these pegs to the guess `candidate`.
    # fr: 2. Les codes qui, pris comme secret, auraient donné ces pions à la proposition `candidate`.
    # solution
    return [code for code in solutions if score(code, candidate) == pegs]
    # end of solution


def best_move(solutions: list[Code]) -> Code:
    # en: 3. The guess to play, one of `solutions`. Begin by returning the first. Then try each one:
    # en: group the solutions by the pegs that they would give it, and keep the guess whose largest
    # en: group is smallest. Of equal guesses, keep the first.
    # fr: 3. La proposition à jouer, prise dans `solutions`. Commencez par renvoyer la première. Puis
    # fr: essayez chacune : groupez les solutions selon les pions qu'elles lui donneraient, et gardez
    # fr: celle dont le plus gros groupe est le plus petit. À égalité, gardez la première.
    # solution
    def largest_group(guess: Code) -> int:
        return max(Counter(score(code, guess) for code in solutions).values())

    return min(solutions, key=largest_group)
    # end of solution


# en: The rest checks your work. You need not change it.
# fr: La suite vérifie votre travail. Inutile de la modifier.


def say(english: str, french: str) -> None:
    print(french if LANGUAGE == "fr" else english, flush=True)


def check(name: str, cases: list[tuple[str, Callable[[], object], object]]) -> None:
    for call, run, expected in cases:
        try:
            found = run()
        except NotImplementedError:
            say(f"{name}: still to write", f"{name} : reste à écrire")
            sys.exit(1)
        if found != expected:
            say(f"{call} should give {expected}, not {found}", f"{call} doit donner {expected}, et non {found}")
            sys.exit(1)
    say(f"{name}: correct", f"{name} : correct")


def check_everything() -> None:
    four: list[Code] = [(1, 1), (1, 2), (2, 1), (2, 2)]
    check("all_solutions", [
        ("all_solutions(2, 2)", lambda: all_solutions(2, 2), four),
        ("all_solutions(0, 6)", lambda: all_solutions(0, 6), [()]),
        ("len(all_solutions(4, 6))", lambda: len(all_solutions(4, 6)), 6**4),
    ])
    check("filter_solutions", [
        (f"filter_solutions({four}, (1, 1), (1, 0))", lambda: filter_solutions(four[:], (1, 1), (1, 0)), four[1:3]),
        (f"filter_solutions({four}, (1, 2), (0, 2))", lambda: filter_solutions(four[:], (1, 2), (0, 2)), [(2, 1)]),
    ])
    check("best_move", [
        ("best_move([(2, 1)])", lambda: best_move([(2, 1)]), (2, 1)),
        (f"best_move({four}) in {four}", lambda: best_move(four[:]) in four, True),
    ])


def play(solutions: list[Code], turn: int, games: Counter[int]) -> None:
    # en: Plays against every one of these secrets at once, and counts the games by their length.
    # fr: Joue contre tous ces secrets à la fois, et compte les parties selon leur durée.
    guess = best_move(solutions[:])
    if guess not in solutions:
        say(f"best_move gave {guess}, which is not one of its solutions",
            f"best_move a donné {guess}, absent de ses solutions")
        sys.exit(1)
    games[turn] += 1
    for pegs in {score(code, guess) for code in solutions if code != guess}:
        play(filter_solutions(solutions[:], guess, pegs), turn + 1, games)


def main() -> None:
    check_everything()
    say("\nPlaying every secret of 4 pegs and 6 colours...",
        "\nParties contre tous les secrets de 4 boules et 6 couleurs...")
    games: Counter[int] = Counter()
    play(all_solutions(4, 6), 1, games)
    total = sum(turn * count for turn, count in games.items())
    mean = total / sum(games.values())
    say("Guesses: games", "Propositions : parties")
    for turn in sorted(games):
        say(f"{turn:7}: {games[turn]}", f"{turn:12} : {games[turn]}")
    say(f"Total: {total}, mean: {mean:.2f}, most: {max(games)}",
        f"Total : {total}, moyenne : {mean:.2f}, au pire : {max(games)}")
    say("Set these beside Plyground's Statistics tab:", "À comparer avec l'onglet Statistiques de Plyground :")
    print("#/mastermind?view=statistics&pool=possible&strategies=first,worst-case")


if __name__ == "__main__":
    main()
