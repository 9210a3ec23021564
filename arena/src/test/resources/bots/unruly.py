"""Bots that go wrong as real ones do:  python3 unruly.py HABIT [--after-check]

HABITS gives the forfeit cause that each must get, or None where it must play on unharmed.
With --after-check it behaves in turns as short as those of an upload's check.
"""

import json
import os
import random
import subprocess
import sys
import time

HABITS = {
    "fine": None,
    "crlf-bom": None,
    "prints": None,
    "stderr-flood": None,
    "in-pieces": None,
    "slow-start": None,
    "leaves-child": None,
    "ignores-quit": None,
    "dies-at-once": "start-failed",
    "never-flushes": "start-failed",
    "hangs": "timeout",
    "drips": "timeout",
    "crashes": "crash",
    "illegal": "illegal-move",
    "prints-dict": "protocol",
    "wrong-id": "protocol",
    "endless-line": "output-limit",
}
habit = sys.argv[1]


def write(text):
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def send(**message):
    line = json.dumps(message) + ("\r\n" if habit == "crlf-bom" else "\n")
    if habit == "in-pieces":
        write(line[:9])
        time.sleep(0.001)
        line = line[9:]
    if habit != "never-flushes":
        write(line)


def take_turn(turn):
    if habit == "prints":
        write("thinking...\n\n")
    if habit == "stderr-flood":
        print("x" * 200_000, file=sys.stderr, flush=True)
    if habit == "hangs":
        time.sleep(600)
    while habit == "drips":
        write("still thinking\n")
        time.sleep(0.02)
    while habit == "endless-line":
        write("{" * 65536)
    if habit == "crashes":
        raise IndexError("list index out of range")
    if habit == "prints-dict":
        write(f"{turn}\n")
    send(
        type="move",
        id=turn["id"] + (habit == "wrong-id"),
        move="a1-a1" if habit == "illegal" else random.choice(turn["legal"]),
    )


if __name__ == "__main__":
    if habit == "dies-at-once":
        sys.exit("ModuleNotFoundError: No module named 'numpy'")
    if habit == "slow-start":
        time.sleep(1)
    if habit == "crlf-bom":
        write("\ufeff")
    if habit == "leaves-child":
        subprocess.Popen(
            [sys.executable, "-c", "import time; time.sleep(600)", os.path.abspath(__file__)]
        )
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            send(type="ready")
        elif message["type"] == "start":
            random.seed(message["seed"])
        elif (
            message["type"] == "turn" and "--after-check" in sys.argv and message["time_ms"] <= 100
        ):
            send(type="move", id=message["id"], move=random.choice(message["legal"]))
        elif message["type"] == "turn":
            take_turn(message)
    if habit == "ignores-quit":
        time.sleep(600)
