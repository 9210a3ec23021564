"""A bot that plays seeded random moves, and can be held in mid-game on one worker.

While the file $HOLD exists it waits: in the game whose seeds that file has, or if the file is empty
from its fourth game on. As it waits, it notes its seed in $HOLD.seed.
"""

import json
import os
import random
import sys
import time

hold = os.environ.get("HOLD", "")
games = 0
seed = ""


def is_held():
    try:
        with open(hold) as file:
            wanted = file.read()
    except OSError:
        return False
    return seed == wanted if wanted else games > 3


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print('{"type":"ready"}', flush=True)
    elif message["type"] == "start":
        games += 1
        seed = str(message["seed"])
        random.seed(seed)
    elif message["type"] == "turn":
        if is_held():
            with open(hold + ".new", "w") as note:
                note.write(seed)
            os.replace(hold + ".new", hold + ".seed")
        while is_held():
            time.sleep(0.01)
        move = random.choice(message["legal"])
        print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
