"""Fills a data folder with all that a club can store, through the program's commands and routes alone."""

import json
import pathlib
import tempfile
import types

import afternoons
import analyses
import assignments
import demonstration
import diplomas
import games
import links
import opponents
import practice
import small_games
import tournaments
from practice import solve
from program import until

LESSON = """title.en = "Our club night"
title.de = "Unser Vereinsabend"
picture = "knight"

[[exercise]]
goal = "stars"
white = "Nb1"
squares = "c3 e4"
moves = 2

[[exercise]]
goal = "mate"
white = "Kg1 Ra1"
black = "Kg8 f7 g7 h7"
task.en = "Mate in one!"
hint.en = "The king can't leave the back rank."

[[exercise]]
goal = "question"
fen = "start"
task.en = "Who starts?"
choices = [{ text.en = "White", right = true }, { text.en = "Black", why.en = "Black has to wait." }]
"""

IMPORTS = """[Event "Club night"]
[Date "2024.05.31"]
[White "Jörg"]
[Black "Anna"]
[Result "1-0"]

1. e4 {[%clk 0:05:00] [%cal Ge2e4] The king's pawn.} e5 2. Qh5 $6 (2. Nf3 Nc6 (2... d6)) Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[Date "1972.??.??"]
[White "Ben"]
[Black "Cleo"]
[Result "1/2-1/2"]
[Variant "Chess960"]
[FEN "4k3/pppppppp/8/8/8/8/PPPPPPPP/5K1R w K - 0 1"]

1. O-O Kd8 1/2-1/2

1. d4 d5 *
"""

# A deletion can be undone for thirty days, and a solved mistake waits for one. Those of this day outlast every test.
FAR_FUTURE = "2125-03-01"


def fill(program):
    club = types.SimpleNamespace(cookies={}, players={}, games={}, tournaments={})
    (program.folder / "lessons").mkdir()
    (program.folder / "lessons/club.toml").write_text(LESSON)

    program.set_day("2025-03-01")
    program.run("play --white Anna --black Ben --data .", "f3\ne5\ng4\nQh4\n")
    program.run("library import --data .", IMPORTS)
    listed = json.loads(program.run("library list --source imported --json --data ."))["games"]
    club.annotated, club.chess960, club.unnamed = [game["id"] for game in listed]
    program.run("backup backup.db --data .")
    games.in_the_terminal(program)

    with program.serving("2025-03-03", "--patience", "1") as server:
        add_players(server, club)
        games.endings(server, club)
        games.across_devices(server, club)
        games.unfinished(server, club)
    # A rated game that is not over keeps its players from all help, until the server stops.
    with program.serving("2025-03-04") as server:
        import_and_review(server, club)
        analyses.fill(server, club)
        learn(server, club)
        practice.fill(program, server, club)
        small_games.play(server, club)
        demonstration.show(server)
        links.play(server, club)
        opponents.play_by_rating(server, club)
        diplomas.sit_exams(server, club)
        assignments.fill(server, club)
    with tempfile.TemporaryDirectory() as scratch:
        engine = games.guest_engine(pathlib.Path(scratch))
        with program.serving("2025-03-10", "--engine", engine) as server:
            games.against_a_guest(server, club)
    with program.serving("2025-03-20") as server:
        games.without_the_guest(server, club)
        tournaments.hold_all(server, club)
        afternoons.hold_all(server, club)
        change_players(server, club)

    with program.serving("2025-03-21", "--public-url", "https://chess.example") as server:
        code = server.host.get("/api/room")["room_code"]
        server.device(club.cookies["Anna"]).get(f"/api/room?code={code}")

    # Five unaided solutions, each when it is due again, and a mistake is learnt.
    others = ""
    for day in ["2025-04-01", "2025-04-03", "2025-04-07", "2025-04-15", "2025-05-07"]:
        with program.serving(day) as server:
            others = practice.all_mistakes_but(solve(server.device(club.cookies["Anna"]), "mistakes", others))
    with program.serving(FAR_FUTURE) as server:
        anna = server.device(club.cookies["Anna"])
        solve(anna, "mistakes")
        mistakes = anna.get("/api/practice")["mistakes"]
        assert mistakes["learnt"] == mistakes["waiting"] == 1 <= mistakes["due"]
        anna.do("DELETE", "/api/library?player=Cleo")
        program.run(f"library delete {club.unnamed} --data .")

    with program.serving("2025-05-10") as server:
        # This deletion is too old to be undone by the time that it is read.
        server.device(club.cookies["nameless"]).do("DELETE", "/api/library?player=Cleo")
        server.host.do("PUT", "/api/ratings", {"hidden": True})
        # It ends after the last use of the library, so it stays in the backlog.
        games.start(server, club, "last", by="Ben").play("e4 e5 resign")
    return club


def add_players(server, club):
    for name in ["Anna", "Ben", "Cleo", "Emil", "Finn", "Greta", "Hugo", "nameless"]:
        club.cookies[name] = server.new_cookie()
    for device, name in [("Ben", "Dora"), *[(name, name) for name in club.cookies if name != "nameless"]]:
        club.players[name] = server.device(club.cookies[device]).post("/api/players", {"name": name})["me"]["id"]
    server.device(club.cookies["Anna"]).do("PUT", "/api/room/picture", {"picture": "fox"})
    club.cookies["Anna's phone"] = server.new_cookie()
    handed_over = server.device(club.cookies["Anna"]).post("/api/room/pass")
    server.device(club.cookies["Anna's phone"]).post("/api/room/arrive", handed_over)


def change_players(server, club):
    server.host.do("PATCH", f"/api/players/{club.players['Anna']}", {"class": "4b"})
    assignments.set_for_class(server, "4b")
    server.host.do("PATCH", f"/api/players/{club.players['Dora']}", {"name": "Dörte", "class": "3a"})
    server.host.do("DELETE", f"/api/players/{club.players['Cleo']}")


def import_and_review(server, club):
    for name in ["Anna", "Cleo", "nameless"]:
        server.device(club.cookies[name]).post("/api/library?file=club.pgn", IMPORTS)
    for game in [f"library/{club.annotated}", f"games/{club.games['checkmate'].id}"]:
        server.host.get(f"/api/{game}/review/pgn")


def learn(server, club):
    for name, stage, hint in [("Anna", "rook", 0), ("Anna", "club", 2), ("Cleo", "rook", 0), ("nameless", "club", 3)]:
        learner = server.device(club.cookies[name])
        for number, solution in enumerate(learner.get(f"/api/lessons/{stage}/solutions")[:2], 1):
            steps = []
            for step in solution["steps"]:
                tried = {"steps": steps, "step": step, "wrong_tries": 0, "hint": hint}
                reaction = learner.post(f"/api/lessons/{stage}/{number}", tried)
                steps = reaction["scene"]["steps"]
            assert reaction["stars"]

    for name in ["Anna", "Ben"]:
        solve(server.device(club.cookies[name]), "fork")
    club.cookies["puzzler"] = server.new_cookie()
    puzzler = server.device(club.cookies["puzzler"])
    solve(puzzler, "mate")
    for name in ["Anna", "puzzler"]:
        games.with_mistakes(server, club, name)
        solver = server.device(club.cookies[name])
        until(lambda solver=solver: solver.post("/api/practice/search")["mistakes"]["unsearched"] == 0)
