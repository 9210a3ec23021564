"""Holds a finished and an open competition on the release's server, through its forms and API."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from golden import parse

PASSWORDS = {"teacher": "chalk and board", "ada": "analytical engine", "lukasz": "zażółć gęślą"}
SETTINGS = {
    "game": "kings-valley",
    "max_plies": 24,
    "move_ms": 20000,
    "startup_ms": 60000,
    "deadline": "2099-03-14T23:59",
    "zone": "Europe/Paris",
    "staff.0.sample": "random",
}
GRADED = {
    "title": "Autumn cup",
    "public": "on",
    "rounds": 2,
    "grading_rounds": 2,
    "grade.0.against": "random",
    "grade.0.percent": 50,
    "grade.0.points": 10,
}
FINISHED, OPEN = "/api/v1/competitions/autumn-cup", "/api/v1/competitions/spring-cup"


def wait_for(condition):
    end = time.monotonic() + 180
    while not (result := condition()):
        assert time.monotonic() < end, "the release did not get there in time"
        time.sleep(0.1)
    return result


@contextmanager
def serving(launcher):
    log = Path("server.txt")
    command = [launcher, "serve", "--db", "site.db", "--port", "0"]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out) as server:
        try:
            yield wait_for(lambda: re.search(r"http://127.0.0.1:\d+(?=\s)", log.read_text()))[0]
        finally:
            server.terminate()


class Visitor:
    def __init__(self, url, token=""):
        self.url, self.token = url, token
        self.opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def send(self, path, body=None, **headers):
        if self.token:
            headers["Authorization"] = "Bearer " + self.token
        return self.opener.open(Request(self.url + path, body, headers)).read().decode()

    def get(self, path):
        return json.loads(self.send(path))

    def submit(self, page, action, **fields):
        csrf = re.search(r'name="csrf" value="([^"]+)"', self.send(page))[1]
        return self.send(action, urlencode({"csrf": csrf, **fields}).encode())

    def register(self, path, username, **fields):
        password, name = PASSWORDS[username], username.title()
        self.submit(path, path, username=username, name=name, password=password, **fields)
        page = self.submit("/account", "/account/tokens", label="laptop")
        self.token = re.search(r'class="secret">([^<]+)', page)[1]

    def upload(self, competition, code, status):
        path = f"/api/v1/submissions?competition={competition}&filename=bot.py"
        sent = json.loads(self.send(path, code, **{"Content-Type": "application/octet-stream"}))
        address = f"/api/v1/submissions/{sent['id']}"
        wait_for(lambda: self.get(address)["status"] != "pending")
        assert self.get(address)["status"] == status, self.get(address)


def create(teacher, slug, **settings):
    """Creates a competition, and returns its join link."""
    teacher.submit("/new", "/new", **SETTINGS, **settings)
    return re.search(r"/join/[\w-]+", teacher.send(f"/c/{slug}/manage"))[0]


def hold_competitions(launcher):
    """Returns the passwords, API tokens and the open competition's join link."""
    first, seeded = Path("submissions/ada_1.py").read_bytes(), Path("bot.py").read_bytes()
    with serving(launcher) as url:
        people = {name: Visitor(url) for name in PASSWORDS}
        teacher, ada, lukasz = people.values()
        setup = wait_for(lambda: re.search(r"/setup/\w+", Path("server.txt").read_text()))[0]
        teacher.register(setup, "teacher")

        link = create(teacher, "autumn-cup", **GRADED)
        teacher.submit("/account", "/c/autumn-cup/pause")
        ada.register(link, "ada", team="Owls")
        lukasz.register(link, "lukasz", team="Żubry")
        ada.upload("autumn-cup", first, "passed")
        ada.upload("autumn-cup", b"print('no protocol here')\n", "failed")
        lukasz.upload("autumn-cup", seeded, "passed")
        ada.submit("/account", "/c/autumn-cup/entries/1/challenges", opponent="random")
        wait_for(lambda: ada.get(FINISHED + "/games?stage=challenges")["games"])
        teacher.submit("/account", "/c/autumn-cup/resume")
        wait_for(lambda: teacher.get(FINISHED + "/leaderboard")["games"] >= 8)
        teacher.submit("/account", "/c/autumn-cup/close")
        wait_for(lambda: teacher.get(FINISHED)["phase"] == "finished")

        link = create(teacher, "spring-cup", title="Spring cup")
        teacher.submit("/account", "/c/spring-cup/pause")
        for person, team, code in [(ada, "Larks", first), (lukasz, "Wrens", seeded)]:
            person.submit(link, link, team=team)
            person.upload("spring-cup", code, "passed")
        teacher.submit("/account", "/c/spring-cup/resume")
        wait_for(lambda: teacher.get(OPEN + "/leaderboard")["games"] >= 8)
    export = [launcher, "export", "--db", "site.db", "--tournament", "spring-cup/ladder"]
    games = parse("json", subprocess.check_output(export, encoding="utf-8"))
    return {
        "passwords": PASSWORDS,
        "tokens": {name: person.token for name, person in people.items()},
        "join": link,
        "ladder_games": len(games),
    }


def record_routes(launcher, secrets):
    """Records the answers that stay the same while the open competition's ladder plays."""
    finished = ["", "/leaderboard", "/history?team=Owls", "/final", "/games?limit=3"]
    stages = [f"/games?stage={stage}" for stage in ["final", "grading", "challenges"]]
    routes = {
        "": ["/api/v1/health", "/api/v1/competitions", "/api/v1/submissions", OPEN]
        + [FINISHED + path for path in [*finished, "/games/final/1", "/games?limit=0"]],
        "ada": ["/api/v1/submissions", "/api/v1/submissions/2", "/api/v1/submissions/3", OPEN]
        + [FINISHED + path for path in [*stages, "/games/challenges/1"]],
        "teacher": [
            "/api/v1/competitions",
            "/api/v1/submissions",
            f"{OPEN}/games?limit=200&before={secrets['ladder_games'] + 1}",
            OPEN + "/games/ladder/1",
            "/c/autumn-cup/grades.csv",
            "/c/autumn-cup/games.jsonl",
        ],
    }
    with serving(launcher) as url:
        for name, paths in routes.items():
            visitor = Visitor(url, secrets["tokens"].get(name))
            if name:
                visitor.submit("/login", "/login", username=name, password=PASSWORDS[name])
            wait_for(lambda v=visitor: v.get(FINISHED + "/leaderboard")["games"])
            for path in paths:
                try:
                    status, text = 200, visitor.send(path)
                except HTTPError as error:
                    status, text = error.code, error.read().decode()
                kind = "csv" if path.endswith(".csv") else "json"
                answer = {"status": status, "format": kind, "output": parse(kind, text)}
                yield {"user": name, "path": path, **answer}
