"""Records the calls of a program's recursive functions, with no change to the program."""

from __future__ import annotations

import dis
import reprlib
from numbers import Real
from types import CodeType, FrameType
from typing import Any, Callable, Iterator, cast

from plyground import NumberedMove, Position

MOST_CALLS = 1_500
MOST_STEPS = 20_000
# JSON has no infinity.
LARGEST = 1e300
WINDOW_NAMES = [("alpha", "beta"), ("α", "β"), ("a", "b")]


class TooManyCalls(BaseException):
    """Not an Exception, so that `except Exception` in the program lets it through."""


def number_in(value: Any) -> float | None:
    """True and False count as a win and a loss."""
    if isinstance(value, bool):
        return 1 if value else -1
    if isinstance(value, NumberedMove) or not isinstance(value, Real) or value != value:
        return None
    return float(max(-LARGEST, min(value, LARGEST)))


def _functions(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _functions(constant)


def _names_used(function: CodeType) -> set[str]:
    own_to_a_position = {*vars(Position), *Position.__annotations__}
    return {
        instruction.argval
        for code in [function, *_functions(function)]
        for instruction in dis.get_instructions(code)
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_DEREF")
        or (instruction.opname in ("LOAD_ATTR", "LOAD_METHOD") and instruction.argval not in own_to_a_position)
    }


def recursive_functions(program: CodeType) -> set[CodeType]:
    """Those that can come to call themselves, perhaps through others as max_value does."""
    uses = {function: _names_used(function) for function in _functions(program)}

    def is_recursive(function: CodeType) -> bool:
        reached = set(uses[function])
        for _ in uses:
            reached.update(*(names for other, names in uses.items() if other.co_name in reached))
        return function.co_name in reached

    return set(filter(is_recursive, uses))


def _through_a_cache(cached: Callable[..., Any]) -> Callable[..., Any]:
    """`functools.cache` answers without a call of the program's own. This one stands in for it."""

    def look_up(*arguments: Any, **named: Any) -> Any:
        return cached(*arguments, **named)

    vars(look_up).update(cache_clear=getattr(cached, "cache_clear"), cache_info=getattr(cached, "cache_info"))
    return look_up


LOOK_UP = next(_functions(_through_a_cache.__code__))


class Recorder:
    """A call is one node of the tree. Frames that follow each other on one position share a call."""

    def __init__(self, program: CodeType, namespace: dict[str, Any], root: Position, entry: str) -> None:
        self.recursive = recursive_functions(program)
        self.entry = getattr(namespace[entry], "__code__", None)
        for name, value in namespace.items():
            wrapped = getattr(value, "__wrapped__", None) if hasattr(value, "cache_info") else None
            if getattr(wrapped, "__code__", None) in self.recursive:
                namespace[name] = _through_a_cache(value)

        self.calls: list[dict[str, Any]] = []
        self.positions: list[Position] = []
        self.steps: list[tuple[int, int, str]] = []
        # The frames being followed, each with its call. The innermost is last.
        self.frames: list[tuple[FrameType, int]] = []
        self.last_child: dict[int, int] = {}
        self.is_raising = False
        # Where a search returns a pair, the place of its value beside the move.
        self.value_place: int | None = None
        self.searches_from_the_root = 0
        self._add_call(0, root, "child")

    def recording(self) -> dict[str, Any]:
        return {"calls": self.calls, "steps": self.steps}

    def trace(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        is_recursive = code in self.recursive or code is LOOK_UP
        if not is_recursive and (code is not self.entry or self.frames):
            return None
        position = self._position(frame)
        if position is None:
            return None
        call = self._call_on(position, code)
        self.frames.append((frame, call))
        self.calls[call]["is_recursive"] |= is_recursive
        if code is not LOOK_UP:
            self.calls[call]["window"] = self.calls[call]["window"] or self._window(frame)
            self._add_step(frame, call)
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        call = self.frames[-1][1]
        if event == "return":
            self.frames.pop()
            self.calls[call]["is_rebound"] |= self._position(frame) not in (None, self.positions[call])
            if not self.is_raising:
                self._note_return(frame, call, argument)
        else:
            self.is_raising = event == "exception"
            if event == "line" and frame.f_code is not LOOK_UP:
                self._add_step(frame, call)
        return self._follow

    def _note_return(self, frame: FrameType, call: int, returned: Any) -> None:
        noted = self.calls[call]
        is_outermost = not self.frames or self.frames[-1][1] != call
        if call == 0 and len(self.frames) == 1 and self.frames[0][0].f_code.co_name == "choose":
            # Several of these are helpers that each try one move, and none has the root's value.
            self.searches_from_the_root += 1
            noted["value"] = self._value_in(returned) if self.searches_from_the_root == 1 else None
        elif is_outermost and (self.frames or frame.f_code.co_name != "choose"):
            noted["value"] = self._value_in(returned)
        if is_outermost:
            noted["returned"], noted["left"] = reprlib.repr(returned), len(self.steps)
            self._add_step(self.frames[-1][0] if frame.f_code is LOOK_UP and self.frames else frame, call)

    def _value_in(self, returned: Any) -> float | None:
        """A pair of two plain numbers could be either way round, until a leaf shows which is the move."""
        if not isinstance(returned, (tuple, list)) or len(pair := cast("list[Any]", returned)) != 2:
            return number_in(returned)
        places = [place for place in (0, 1) if number_in(pair[place]) is not None]
        if len(places) == 1:
            self.value_place = places[0]
        return None if self.value_place is None else number_in(pair[self.value_place])

    def _call_on(self, position: Position, code: CodeType) -> int:
        caller = self.frames[-1][1] if self.frames else 0
        if position == self.positions[caller]:
            repeats = sum(frame.f_code is code and call == caller for frame, call in self.frames[-8:])
            self.calls[caller]["is_stuck"] |= repeats >= 3
            return caller
        sibling = self.last_child.get(caller)
        if position.parent == self.positions[caller]:
            origin = "child"
        elif sibling is not None and position.parent == self.positions[sibling]:
            origin = "sibling"
        else:
            origin = "elsewhere"
        self.last_child[caller] = len(self.calls)
        return self._add_call(caller, position, origin)

    def _add_call(self, parent: int, position: Position, origin: str) -> int:
        if len(self.calls) == MOST_CALLS:
            raise TooManyCalls
        self.positions.append(position)
        self.calls.append(
            {
                "parent": parent,
                "played": position.path[-1] if self.calls and position.path else "",
                "origin": origin,
                "is_recursive": False,
                "is_stuck": False,
                "is_rebound": False,
                "window": None,
                "value": None,
                "returned": "",
                "entered": len(self.steps),
                "left": None,
            }
        )
        return len(self.calls) - 1

    def _add_step(self, frame: FrameType, call: int) -> None:
        if len(self.steps) == MOST_STEPS:
            raise TooManyCalls
        variables = frame.f_locals.items() if frame.f_code is not LOOK_UP else ()
        shown = [f"{name} = {reprlib.repr(value)}" for name, value in variables if isinstance(value, (Real, str))]
        line = frame.f_lineno if frame.f_code is not LOOK_UP else 0
        self.steps.append((call, line, ", ".join(shown[:6])))

    @staticmethod
    def _position(frame: FrameType) -> Position | None:
        """The first of its parameters that holds one."""
        code, variables = frame.f_code, frame.f_locals
        if code is LOOK_UP:
            values = [*variables["arguments"], *variables["named"].values()]
        else:
            values = [variables.get(name) for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]]
        return next((value for value in values if isinstance(value, Position)), None)

    @staticmethod
    def _window(frame: FrameType) -> list[float] | None:
        for names in WINDOW_NAMES:
            alpha, beta = (number_in(frame.f_locals.get(name)) for name in names)
            if alpha is not None and beta is not None:
                return [alpha, beta]
        return None
