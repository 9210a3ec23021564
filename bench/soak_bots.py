"""The soak's bots, and the verdict that each must get. A bot's name begins with its habit."""

import ast
from typing import Optional

from harness import BENCH
from visitors import find

UNRULY = (BENCH.parent / "arena/src/test/resources/bots/unruly.py").read_text()

# The cause of each habit's forfeits, or None for a sound bot.
CAUSES: dict[str, Optional[str]] = {
    "steady": None,
    "random": None,
    **ast.literal_eval(find(r"HABITS = (\{[^}]+\})", UNRULY)),
}

# The sample "random" is only the server's staff bot.
ON_SERVER = [habit for habit in CAUSES if habit != "random"]

# "never-flushes" would hold up each start of a run for three times its start-up limit.
IN_RUNS = [habit for habit in ON_SERVER if habit != "never-flushes"]

# It is mostly its turn, so that a stop is likely to come while a sound bot's clock runs.
STEADY = f"""#define main play
{(BENCH / "steady.c").read_text()}
#undef main
int main(void) {{ return play(3, (char*[]){{"steady", "2000", "10000"}}); }}
"""


def cause(name: str) -> Optional[str]:
    return CAUSES[name.split(".")[0]]


def source(name: str, version: int = 1) -> tuple[str, str]:
    """Returns a file name and its content, which differs for each name and version."""
    habit = name.split(".")[0]
    if habit == "steady":
        return "bot.c", f'{STEADY}const char* version = "{name} {version}";\n'
    arguments = [habit, "--after-check", name, str(version)]
    return "bot.py", f"import sys\nsys.argv[1:] = {arguments!r}\n{UNRULY}"
