"""A competition server of the benchmark's own, on loopback, and the people who visit it."""

import asyncio
import http.client
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from harness import LAUNCHER

HOST = "127.0.0.1"
MOST_REQUESTS_A_READER = 10_000


class Answer(NamedTuple):
    milliseconds: float
    size: int


def wait_for(condition: Callable[[], object], seconds: float, what: str) -> None:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            sys.exit(f"{what} took over {seconds} s")
        time.sleep(0.2)


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    if not match:
        sys.exit(f"{pattern} is not in: {text[:2000]}")
    return match[1]


@contextmanager
def serving(database: Path | str, launcher: str = LAUNCHER) -> Iterator[tuple[int, str]]:
    """Runs a server on a free port, and gives the port and what it printed at the start."""
    command = [launcher, "serve", "--db", str(database), "--host", HOST, "--port", "0"]
    with (
        tempfile.NamedTemporaryFile("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as server,
    ):
        log = Path(output.name)
        try:
            wait_for(lambda: HOST in log.read_text() or server.poll(), 900, "starting the server")
            time.sleep(0.2)
            yield int(find(rf"{HOST}:(\d+)", log.read_text())), log.read_text()
        finally:
            server.terminate()
            sys.stderr.writelines(re.findall(r"(?m)^warning.*\n", log.read_text()))


class Visitor:
    """One person, with a browser's cookie and perhaps an API token."""

    def __init__(self) -> None:
        self.cookie = ""
        self.token = ""

    def headers(self) -> dict[str, str]:
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return {"Cookie": self.cookie, **bearer}

    def ask(self, port: int, path: str, body: bytes = b"", kind: str = "") -> tuple[int, str]:
        headers = {**self.headers(), **({"Content-Type": kind} if kind else {})}
        with closing(http.client.HTTPConnection(HOST, port, timeout=60)) as connection:
            connection.request("POST" if body else "GET", path, body or None, headers)
            answer = connection.getresponse()
            for cookie in answer.headers.get_all("Set-Cookie", []):
                if cookie.startswith("kingmaker="):
                    self.cookie = cookie.split(";")[0]
            return answer.status, answer.read().decode()

    def fill(self, port: int, page: str, action: str = "", **fields: object) -> str:
        """Opens a page and sends its form, which must be accepted."""
        csrf = find(r'name="csrf" value="([^"]+)"', self.ask(port, page)[1])
        form = urlencode({"csrf": csrf, **fields}).encode()
        status, text = self.ask(port, action or page, form, "application/x-www-form-urlencoded")
        if status >= 400:
            sys.exit(f"{action or page} answered {status}: {text}")
        return text

    def upload(self, port: int, competition: str, code: str, name: str = "bot.py") -> int:
        path = f"/api/v1/submissions?competition={competition}&filename={name}"
        return self.ask(port, path, code.encode(), "application/octet-stream")[0]

    async def read(self, port: int, path: str, seconds: float) -> list[Answer]:
        """Asks again as soon as each answer is in."""
        fields = {**self.headers(), "Host": HOST, "Accept-Encoding": "gzip"}
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        request = f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode()
        reader, writer = await asyncio.open_connection(HOST, port, limit=1 << 20)
        end = time.monotonic() + seconds
        answers: list[Answer] = []
        with closing(writer):
            while (start := time.monotonic()) < end and len(answers) < MOST_REQUESTS_A_READER:
                writer.write(request)
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                find(r"^HTTP/1.1 (200)", head)
                body = await reader.readexactly(int(find(r"(?i)content-length: (\d+)", head)))
                answers.append(Answer((time.monotonic() - start) * 1000, len(body)))
        return answers
