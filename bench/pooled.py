"""A bot with 60 MB of data and an idle pool of eight processes. It thinks for 200 ms a move."""

import json
import multiprocessing
import random
import sys
import time

THINKING_SECONDS = 0.2

data = b"x" * (60 << 20)
with multiprocessing.get_context("fork").Pool(8):
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print(json.dumps({"type": "ready"}), flush=True)
        elif message["type"] == "turn":
            until = time.monotonic() + THINKING_SECONDS
            while time.monotonic() < until:
                pass
            move = random.choice(message["legal"])
            print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
