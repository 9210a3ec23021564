"""Picks each move by its seed. The databases store a hash of this file, so do not edit it."""

import json
import os
import sys
import time

style = sys.argv[1] if len(sys.argv) > 1 else "plain"
# With these set, every start is counted in a file, and bots stop answering past the limit.
counter, limit = os.environ.get("STARTS_FILE"), int(os.environ.get("STARTS_LIMIT", "0"))

for line in sys.stdin:
    if style == "record":
        with open(sys.argv[2] + ".log", "a") as transcript:
            transcript.write(line)
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "ready"}), flush=True)
    elif message["type"] == "start":
        seed = message["seed"]
        if counter:
            with open(counter, "a") as starts:
                starts.write(".")
    elif message["type"] == "turn":
        if counter and os.path.getsize(counter) > limit:
            time.sleep(600)
        turn, legal = message["id"], message["legal"]
        print("thinking about turn", turn, file=sys.stderr, flush=True)
        if style == "crash" and turn == 2:
            print("IndexError: no square is left", file=sys.stderr, flush=True)
            sys.exit(3)
        move = legal[seed // turn % len(legal)]
        if turn > 3 and seed % 7 == turn % 7:
            move = "resign"
        answer = {"type": "move", "id": turn, "move": move, "info": {"depth": turn}}
        print(json.dumps(answer), flush=True)
