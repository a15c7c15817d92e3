"""Runs a build of Touchmove on a day of our choice, and talks to it as its users do."""

import contextlib
import datetime
import http.client
import json
import os
import re
import subprocess
import time

LIBFAKETIME = subprocess.check_output(["faketime", "now", "printenv", "LD_PRELOAD"], text=True).strip()


def until(ask):
    """The first answer that is not empty."""
    deadline = time.monotonic() + 120
    while not (answer := ask()):
        assert time.monotonic() < deadline, "the answer never came"
        time.sleep(0.05)
    return answer


def parsed(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


class Program:
    def __init__(self, binary, folder):
        self.binary = binary
        self.folder = folder
        self.offset = 0

    def set_day(self, day):
        morning = datetime.datetime.fromisoformat(f"{day}T10:00:00+00:00")
        self.offset = round(morning.timestamp() - time.time())

    def start(self, *arguments):
        environment = {"PATH": os.environ["PATH"], "LANG": "C", "TZ": "UTC", "LD_PRELOAD": LIBFAKETIME}
        environment |= {"FAKETIME": f"{self.offset:+}", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen([self.binary, *arguments], cwd=self.folder, env=environment, **pipes)

    def run(self, command, typed=""):
        process = self.start(*command.split())
        output = process.communicate(typed)[0]
        assert process.returncode == 0, f"{command}: {output}"
        return output

    @contextlib.contextmanager
    def serving(self, day, *options):
        self.set_day(day)
        process = self.start("serve", "--port", "0", "--no-browser", "--data", ".", *options)
        try:
            port = re.search(r"http://[^:]+:(\d+)", process.stdout.readline())[1]
            secret = self.run("host-link --data .").split("/host/")[1].strip()
            yield Server(int(port), secret)
        finally:
            process.terminate()
            process.wait()


class Server:
    def __init__(self, port, host_secret):
        self.port = port
        self.host = Visitor(self, {"Cookie": f"touchmove-host={host_secret}"})

    def device(self, cookie):
        return Visitor(self, {"Cookie": cookie})

    def seat(self, token):
        return Visitor(self, {"Authorization": f"Bearer {token}"})

    def new_cookie(self):
        with contextlib.closing(self.connect()) as connection:
            connection.request("GET", "/api/room")
            return connection.getresponse().getheader("Set-Cookie").split(";")[0]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)


class Visitor:
    def __init__(self, server, headers):
        self.server = server
        self.headers = headers

    def ask(self, method, path, body=""):
        text = body if isinstance(body, str) else json.dumps(body)
        with contextlib.closing(self.server.connect()) as connection:
            connection.request(method, path, text.encode(), self.headers)
            response = connection.getresponse()
            return response.status, parsed(response.read().decode())

    def do(self, method, path, body=""):
        status, answer = self.ask(method, path, body)
        assert status < 300, f"{method} {path} {body}: {status} {answer}"
        return answer

    def get(self, path):
        return self.do("GET", path)

    def post(self, path, body=""):
        return self.do("POST", path, body)

    @contextlib.contextmanager
    def in_the_room(self):
        """A player is here while their WebSocket is open."""
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
        upgrade["Sec-WebSocket-Key"] = "dGhlIHNhbXBsZSBub25jZQ=="
        with contextlib.closing(self.server.connect()) as connection:
            connection.request("GET", "/api/room/live", headers=self.headers | upgrade)
            assert connection.getresponse().status == 101
            yield


class Game:
    def __init__(self, server, *seated):
        self.server = server
        self.id = seated[0]["id"]
        self.path = f"/api/games/{self.id}"
        self.tokens = {side: token for answer in seated for side, token in answer["seats"].items()}

    def view(self):
        return self.server.host.get(self.path)

    def step(self, side, step):
        request = {"ply": len(self.view()["moves"]), "step": step}
        return self.server.seat(self.tokens[side]).ask("POST", f"{self.path}/steps", request)

    def play(self, steps):
        """Takes each step for the side to move, or for the side that it names, as in `black/offer:draw`."""
        for word in steps.split():
            side, _, step = word.rpartition("/")
            status, answer = self.step(side or self.view()["turn"], step)
            assert status == 200, f"{word}: {answer}"
        return self

    def until(self, is_wanted):
        until(lambda: is_wanted(self.view()))
        return self
