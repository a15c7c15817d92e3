"""Work for everybody, for a class and for a child, and wrong tries by a player and by a nameless device."""


def fill(server, club):
    for to, task in [
        ("everybody", {"kind": "lesson", "lesson": "bishop"}),
        ({"player": club.players["Anna"]}, {"kind": "lesson", "lesson": "club"}),
    ]:
        server.host.post("/api/assignments", {"to": to, "tasks": [task]})
    for name in ["Anna", "nameless"]:
        server.device(club.cookies[name]).post("/api/lessons/knight/4", {"step": "1"})


def set_for_class(server, name):
    puzzles = {"kind": "puzzles", "theme": "fork", "difficulty": "easy", "count": 3}
    server.host.post("/api/assignments", {"to": {"class": name}, "tasks": [puzzles]})


def record(recorder, server, club):
    for name in ["Anna", "nameless"]:
        recorder.ask(server.device(club.cookies[name]), "GET /api/work")
