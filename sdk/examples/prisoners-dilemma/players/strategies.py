"""Two classic strategies. The argument chooses one: tit-for-tat or always-defect."""

import json
import sys


def choose(strategy: str, last: list[str], seat: int) -> str:
    if strategy == "always-defect":
        return "defect"
    return last[1 - seat] if last else "cooperate"


def main(strategy: str) -> None:
    seat = 0
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            print(json.dumps({"type": "ready"}), flush=True)
        elif message["type"] == "start":
            seat = message["seat"]
        elif message["type"] == "turn":
            move = choose(strategy, json.loads(message["position"])["last"], seat)
            print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
        elif message["type"] == "quit":
            return


if __name__ == "__main__":
    main(sys.argv[1])
