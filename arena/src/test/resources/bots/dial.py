"""A bot with a known optimum: every parameter is best at 70.

It moves at random, and resigns the more often the further its parameters are from 70. Its notes
show the parameters and the arguments that it got, and its process id.
"""

import json
import os
import random
import sys

BEST = 70

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print('{"type":"ready"}', flush=True)
    elif message["type"] == "start":
        params = message.get("params", {})
        rng = random.Random(message["seed"])
        error = sum(((value - BEST) / 100) ** 2 for value in params.values()) / max(1, len(params))
    elif message["type"] == "turn":
        move = "resign" if rng.random() < 0.05 + error else rng.choice(message["legal"])
        info = {"params": json.dumps(params), "args": " ".join(sys.argv[1:]), "pid": os.getpid()}
        reply = {"type": "move", "id": message["id"], "move": move, "info": info}
        print(json.dumps(reply), flush=True)
