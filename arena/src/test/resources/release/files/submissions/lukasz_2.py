"""Plays the last legal move. The databases store a hash of this file, so do not edit it."""

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "ready"}), flush=True)
    elif message["type"] == "turn":
        move = message["legal"][-1]
        print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
