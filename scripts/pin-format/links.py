"""Games by link: one that waits for the other home, and the other home's copy of it."""


def play(server, club):
    anna = server.device(club.cookies["Anna"])
    grandma = server.device(club.cookies["nameless"])
    started = anna.post("/api/links", {"seat": "white", "black": "Grandma"})
    server.seat(started["seats"]["white"]).post(f"/api/games/{started['id']}/steps", {"ply": 0, "step": "e4"})
    club.link = "https://chess.example/#/link/" + anna.post(f"/api/links/{started['id']}")["code"]
    club.link_games = {"Anna": started["id"], "nameless": grandma.post("/api/links/open", {"link": club.link})["game"]}


def record(recorder, server, club):
    for name, game in club.link_games.items():
        home = server.device(club.cookies[name])
        recorder.ask(home, "GET /api/links")
        recorder.ask(home, f"GET /api/links/{game}")
        recorder.ask(home, "POST /api/links/open", {"link": club.link})
