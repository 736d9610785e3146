"""Loads a program and calls its functions, for the page. web/coding/src/protocol.rs has the messages."""

from __future__ import annotations

import json
import random
import reprlib
import sys
import traceback
from ast import literal_eval
from types import CodeType
from typing import Any, Iterable, cast

from plyground import IllegalMove, Position, Unchangeable, write_move
from recorder import Recorder, TooManyCalls, number_in

FILE = "program.py"

program: CodeType = compile("", FILE, "exec")
namespace: dict[str, Any] = {}


class Missing(Exception):
    """The program lacks the function of this name."""


def answer(line: str) -> str:
    request = json.loads(line)
    reply: dict[str, Any] = {}
    try:
        if "load" in request:
            load(**request["load"])
        else:
            call(reply, **request["call"])
    except BaseException as error:
        reply["failure"] = {"cause": cause_of(error), "lines": lines_of(error)}
    sys.stdout.flush()
    return json.dumps(reply)


def load(source: str, seed: int, is_main: bool, is_a_player: bool) -> None:
    global program, namespace
    namespace = {"__name__": "__main__" if is_main else "program"}
    program = compile(source, FILE, "exec", dont_inherit=True)
    random.seed(seed)
    exec(program, namespace)
    if is_a_player and not callable(namespace.get("choose")):
        raise Missing("choose")


def call(reply: dict[str, Any], function: str, link: str | None, arguments: str, is_recorded: bool) -> None:
    if not callable(namespace.get(function)):
        raise Missing(function)
    position = [Position(link)] if link else []
    values = [*position, *literal_eval(f"[{arguments}]")]
    recorder = Recorder(program, namespace, position[0], function) if is_recorded else None
    if recorder:
        reply["recording"] = recorder.recording()
        sys.settrace(recorder.trace)
    try:
        returned = namespace[function](*values)
    finally:
        sys.settrace(None)
    reply["returned"] = describe(returned)


def describe(returned: Any) -> dict[str, Any]:
    """All the ways in which the page may want to read it."""
    is_a_list = isinstance(returned, (list, set))
    return {
        "text": reprlib.repr(returned),
        "value": None if isinstance(returned, bool) else number_in(returned),
        "played": write_move(returned)[:1_000],
        "codes": [write_move(code) for code in cast("Iterable[Any]", returned)] if is_a_list else None,
    }


def cause_of(error: BaseException) -> Any:
    if isinstance(error, Missing):
        return {"missing": str(error)}
    if isinstance(error, IllegalMove):
        position = error.position
        return {"illegal": {"text": reprlib.repr(error.move), "link": position.start, "path": position.path}}
    for kind, cause in [
        (Unchangeable, "changed"),
        (KeyboardInterrupt, "late"),
        (MemoryError, "memory"),
        (TooManyCalls, "too_many_calls"),
        (NotImplementedError, "unwritten"),
    ]:
        if isinstance(error, kind):
            return cause
    if isinstance(error, SyntaxError):
        return {"raised": f"{type(error).__name__}: {error.msg}"}
    # Made from the whole exception, it has Python's "Did you mean" too.
    message = "".join(traceback.TracebackException.from_exception(error, limit=0).format_exception_only())
    return {"raised": message.strip()}


def lines_of(error: BaseException) -> list[int]:
    """The program's own lines that led to the error, the innermost first."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return [error.lineno or 1]
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE and line]
    return list(dict.fromkeys(reversed(lines)))


# The tests of web/coding run it like this, without a browser.
if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr
    for request_line in sys.stdin:
        print(answer(request_line), file=replies, flush=True)
