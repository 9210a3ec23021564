"""Plays at random, and speaks the protocol by itself."""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "ready"}), flush=True)
    elif message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "turn":
        move = random.choice(message["legal"])
        print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
