"""Plyground's games, for a program in Python. docs/python.md describes them.

On a laptop this file asks the command line for the rules, and seats a program in a match:

    plyground match 'nim?seats=mine,hard' --games 20 --player 'mine=python3 plyground.py mine.py'
"""

from __future__ import annotations

import json
import os
import sys
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any, Callable, List, NamedTuple, NoReturn, Tuple, Union

__all__ = ["Code", "Move", "Pegs", "Position", "score"]

Code = Tuple[int, ...]
Pegs = Tuple[int, int]
Move = Union[int, str, Code]

# A guess is scored against all the codes at once, unless there are more than this.
MOST_CODES = 50_000


class Word(NamedTuple):
    word: str
    letters: str
    points: int


class NumberedMove(int):
    """A move such as 3. It has a type of its own so that it can be told from a value."""


class IllegalMove(ValueError):
    def __init__(self, position: Position, move: object) -> None:
        super().__init__(f"{move!r} is not one of {position.moves} at {position}")
        self.position = position
        self.move = move


class Unchangeable(TypeError):
    def __init__(self) -> None:
        super().__init__("a position never changes: position.play(move) gives a new one")


class FixedList(List[Any]):
    """Part of a position. It prints as a list, and its copies are ordinary lists."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Unchangeable

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse  # pyright: ignore
    append = extend = insert = pop = remove = clear = sort = reverse = _refuse  # pyright: ignore

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return hash(tuple(self))

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return list, (list(self),)


class Position:
    """A position of any game. It never changes, so it can be a key in a dict."""

    seat: int
    chooser: str
    over: bool
    winner: int | None
    value: float

    # What it was opened from, and how it was reached from there.
    start: str
    path: tuple[str, ...]
    parent: Position | None

    _key: str
    _moves: list[str] | None
    _board: dict[str, Any]

    def __init__(self, link: str, path: tuple[str, ...] = (), parent: Position | None = None) -> None:
        answer = ask({"link": link, "after": path})
        vars(self).update({name: answer[name] for name in ("seat", "chooser", "over", "winner", "value")})
        vars(self).update(start=link, path=path, parent=parent)
        vars(self).update(_key=answer["key"], _moves=answer["moves"], _board=answer["position"])

    @property
    def moves(self) -> list[Move]:
        """The legal moves, as a new list each time."""
        if self._moves is None:
            raise ValueError("there are too many codes to list")
        if "pegs" in self._board:
            return [read_code(move) for move in self._moves]
        return [NumberedMove(move) if move.isdigit() else move for move in self._moves]

    def play(self, move: Move) -> Position:
        """The position that a move leads to."""
        if "pegs" in self._board:
            raise TypeError("a guess leads to no position, since its pegs depend on the secret")
        written = write_move(move)
        if written not in (self._moves or []):
            raise IllegalMove(self, move)
        return _child(self, written)

    def __getattr__(self, name: str) -> Any:
        """What is on the board, such as `heaps`."""
        if name not in self._board:
            raise AttributeError(f"a position has no {name!r}, but has {', '.join(dir(self))}")
        vars(self)[name] = _read_field(name, self._board[name])
        return vars(self)[name]

    def __dir__(self) -> list[str]:
        return ["seat", "chooser", "over", "winner", "value", "moves", "play", *self._board]

    def __setattr__(self, name: str, value: object) -> None:
        raise Unchangeable

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, _: object) -> Position:
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        # The words are long, and the same all through a game.
        names = [name for name in self._board if name != "words"] + ["seat"]
        return "Position(" + ", ".join(f"{name}={getattr(self, name)!r}" for name in names) + ")"


@lru_cache(maxsize=5_000)
def _child(position: Position, move: str) -> Position:
    return Position(position.start, (*position.path, move), position)


def _read_field(name: str, value: Any) -> Any:
    if name == "probabilities":
        return FixedList(Fraction(text) for text in value)
    if name == "words":
        return FixedList(Word(**word) for word in value)
    if isinstance(value, list):
        return FixedList(_read_field("", item) for item in value)  # pyright: ignore
    if isinstance(value, dict):
        return read_code(value["guess"]), (value["black"], value["white"])  # pyright: ignore
    return value


def read_code(text: str) -> Code:
    # The tenth colour is written 0.
    return tuple(int(digit) or 10 for digit in text)


def write_move(move: Any) -> str:
    if isinstance(move, (tuple, list)):
        return "".join("0" if colour == 10 else str(colour) for colour in move)  # pyright: ignore
    return str(move)


def score(secret: Code, guess: Code) -> Pegs:
    """The black pegs and the white pegs that a guess earns, in Mastermind."""
    try:
        places, black, white = _scored[guess]
        place = places[secret]
    except (KeyError, TypeError):
        return _score_afresh(tuple(secret), tuple(guess))
    return black[place], white[place]


# For each guess: the place of each code, and the pegs at each place.
_scored: dict[Code, tuple[dict[Code, int], bytes, bytes]] = {}


def _score_afresh(secret: Code, guess: Code) -> Pegs:
    if guess not in _scored or secret not in _scored[guess][0]:
        if len(secret) != len(guess) or not all(colour in range(1, 11) for colour in secret + guess):
            raise ValueError(f"{secret} and {guess} must be codes of one length, with colours from 1 to 10")
        pegs, colours = len(guess), max(6, *secret, *guess)
        places, written = _all_codes(pegs, colours) if colours**pegs <= MOST_CODES else _listed([secret])
        answer = ask({"guess": write_move(guess), "secrets": written})
        _scored[guess] = places, bytes(answer["black"]), bytes(answer["white"])
    return score(secret, guess)


@lru_cache(maxsize=None)
def _all_codes(pegs: int, colours: int) -> tuple[dict[Code, int], str]:
    return _listed(list(product(range(1, colours + 1), repeat=pegs)))


def _listed(codes: list[Code]) -> tuple[dict[Code, int], str]:
    return {code: place for place, code in enumerate(codes)}, ",".join(map(write_move, codes))


@lru_cache(maxsize=None)
def _command_line() -> Any:
    from subprocess import PIPE, Popen

    return Popen([os.environ.get("PLYGROUND", "plyground"), "ask"], stdin=PIPE, stdout=PIPE, encoding="utf-8")


def _ask_the_command_line(line: str) -> str:
    print(line, file=_command_line().stdin, flush=True)
    return _command_line().stdout.readline()


# The page puts its own copy of the engine here.
engine: Callable[[str], str] = _ask_the_command_line


def ask(question: dict[str, Any]) -> dict[str, Any]:
    answer = json.loads(engine(json.dumps(question)))
    if "error" in answer:
        raise ValueError(answer["error"])
    return answer


def take_a_seat(file: str) -> None:
    """Answers the turns of `--player` with the file's `choose`. What it prints goes to standard error."""
    from runpy import run_path

    answers, sys.stdout = sys.stdout, sys.stderr
    choose = run_path(file).get("choose") or sys.exit(f"{file} has no function called choose.")
    for line in sys.stdin:
        print(write_move(choose(Position(json.loads(line)["link"]))), file=answers, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # The program imports this file too, and must get the same classes.
    sys.modules["plyground"] = sys.modules["__main__"]
    take_a_seat(sys.argv[1])
