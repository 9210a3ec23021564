"""Answers the arena's requests for a game class. The arena starts it as

python serve_game.py MAIN_FILE TIMEOUT_S [TRAIT...]
"""

from __future__ import annotations

import importlib.util
import json
import os
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import Any

from game_answers import Answers, Mistake, check_class
from kingmaker_game import find_game


class HangReporter:
    """Prints where the game is when a request takes long, before the arena ends the process."""

    def __init__(self, timeout_s: float) -> None:
        self.request: object = "loading"
        self._interval = timeout_s / 4
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        reported = None
        while True:
            before = self.request
            time.sleep(self._interval)
            if before is not None and before is self.request and before is not reported:
                reported = before
                frame = sys._current_frames()[threading.main_thread().ident or 0]
                stack = own_frames(traceback.extract_stack(frame))
                print("The game is slow here (most recent call last):", file=sys.stderr)
                print("".join(stack.format()), end="", file=sys.stderr, flush=True)


def own_frames(stack: traceback.StackSummary) -> traceback.StackSummary:
    """Leave out the kit and Python's import machinery."""
    kit = os.path.dirname(__file__)
    return traceback.StackSummary.from_list(
        [frame for frame in stack if not frame.filename.startswith((kit, "<frozen"))]
    )


def explain(error: BaseException) -> str:
    if isinstance(error, Mistake):
        return str(error)
    stack = own_frames(traceback.extract_tb(error.__traceback__)).format()
    lines = ["Traceback (most recent call last):\n", *stack] if stack else []
    lines += traceback.format_exception_only(type(error), error)
    if isinstance(error, (ModuleNotFoundError, FileNotFoundError)):
        lines.append("If that is a file in the game's folder, list it under `files` in game.toml.")
    return "".join(lines).rstrip()


def load(main: Path, traits: set[str]) -> Answers:
    sys.path.insert(0, str(main.parent))
    spec = importlib.util.spec_from_file_location(main.stem, main)
    assert spec and spec.loader
    module = sys.modules[main.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    game = find_game(module)
    check_class(game, traits)
    return Answers(game, traits)


def serve(main: Path, timeout_s: float, traits: set[str]) -> None:
    # The real stdin and stdout are kept from the game, so that print() and input() do no harm.
    requests, arena = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    encode = json.JSONEncoder(separators=(",", ":")).encode
    reporter = HangReporter(timeout_s)
    answers = None
    for line in requests:
        request: dict[str, Any] = json.loads(line.decode())
        reporter.request = request
        try:
            answers = answers or load(main, traits)
            reply = encode(answers.to(request))
        except (Exception, SystemExit) as error:
            reply = encode({"error": explain(error)})
        reporter.request = None
        sys.stderr.flush()
        arena.write(reply.encode() + b"\n")
        arena.flush()


if __name__ == "__main__":
    serve(Path(sys.argv[1]).absolute(), float(sys.argv[2]), set(sys.argv[3:]))
