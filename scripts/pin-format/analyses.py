"""Variations, comments and drawings on the analysis board."""

EDITS = [
    ("e2e4 e7e5", {"kind": "play", "move": "Nf3"}),
    ("e2e4 e7e5 g1f3", {"kind": "comment", "text": "Schöner {so}", "signs": [1, 10]}),
    ("e2e4", {"kind": "draw", "shapes": [{"colour": "red", "from": "d1", "to": "h5"}]}),
]
POSITION = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def fill(server, club):
    anna = server.device(club.cookies["Anna"])
    for at, edit in EDITS:
        anna.post(f"/api/analysis/{club.games['checkmate'].id}/edits", {"at": at, "edit": edit})
    club.position = server.host.post("/api/analysis", {"fen": POSITION})["id"]
    server.host.post(f"/api/analysis/{club.position}/edits", {"at": "", "edit": {"kind": "play", "move": "Ra8"}})


def record(recorder, server, club):
    anna = server.device(club.cookies["Anna"])
    path = f"/api/analysis/{club.games['checkmate'].id}"
    recorder.ask(anna, f"GET {path}", only=["nodes", "can_undo"])
    recorder.ask(anna, f"POST {path}/undo", only=["nodes", "at", "can_undo"])
    recorder.ask(server.host, f"GET /api/analysis/{club.position}/pgn")
    recorder.ask(server.host, "GET /api/library?event=club&opening=C20")
