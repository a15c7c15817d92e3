"""Asks a build about the filled folder, goes on with some of it, and notes each answer."""

import analyses
import assignments
import links
from program import parsed

# These follow from the day, the folder's place or the position alone, and say nothing about what is stored.
LEFT_OUT = {"days_to_wait", "folder", "legal", "premoves", "addresses"}
SENTENCES = ["players", "status", "last_move", "notice", "offer", "verdict"]


def steady(answer):
    if isinstance(answer, list):
        return [steady(part) for part in answer]
    if not isinstance(answer, dict):
        return answer
    kept = {key: steady(part) for key, part in answer.items() if key not in LEFT_OUT}
    if kept.get("running"):
        del kept["left_ms"][kept["running"]]
    return kept


class Recorder:
    def __init__(self, program):
        self.program = program
        self.exchanges = []

    def ask(self, visitor, request, body=None, only=None):
        """`only` names the fields to keep, where the others are built-in content or are noted elsewhere."""
        status, answer = visitor.ask(*request.split(), body or "")
        kept = steady({key: answer[key] for key in only} if only else answer)
        sent = {"body": body} if body else {}
        self.exchanges.append(
            {"request": request, "headers": visitor.headers, **sent, "status": status, "answer": kept}
        )
        return answer

    def run(self, command, typed=""):
        answer = parsed(self.program.run(command, typed))
        self.exchanges.append({"command": command, "input": typed, "status": 0, "answer": answer})


def record(program, day, club):
    recorder = Recorder(program)
    with program.serving(day, "--patience", "86400") as server:
        read_games(recorder, server, club)
        read_tournaments(recorder, server, club)
        read_people(recorder, server, club)
        read_library(recorder, server, club)
        analyses.record(recorder, server, club)
        assignments.record(recorder, server, club)
        links.record(recorder, server, club)
        go_on(recorder, server, club)
    return recorder.exchanges


def read_games(recorder, server, club):
    listed = recorder.ask(server.host, "GET /api/games?limit=100")["games"]
    for game in listed:
        recorder.ask(server.host, f"GET /api/games/{game['id']}?history=recent")
        if game["result"] != "*":
            recorder.ask(server.host, f"GET /api/games/{game['id']}?lang=de", only=SENTENCES)
        else:
            recorder.ask(server.host, f"GET /api/games/{game['id']}/pgn")
    for name in ["deleted", "erased with its player"]:
        recorder.ask(server.host, f"GET {club.games[name].path}")
    for name in ["Anna's phone", "Ben", "Cleo", "nameless"]:
        for game in ["rematch", "invitation", "paused", "rated: black wins"]:
            recorder.ask(server.device(club.cookies[name]), f"GET {club.games[game].path}/seats")


def read_tournaments(recorder, server, club):
    recorder.ask(server.host, "GET /api/tournaments?lang=de")
    for tournament in club.tournaments.values():
        for part in ["", "/trf", "/pgn", "/csv?lang=de"]:
            recorder.ask(server.host, f"GET {tournament.path}{part}")
    for question in ["", "&round=2", "&round=3&lang=de"]:
        swiss = club.tournaments["Spring cup"]
        recorder.ask(server.host, f"GET {swiss.path}/why?player={club.players['Anna']}{question}")
    recorder.ask(server.device(club.cookies["Emil"]), f"GET {club.tournaments['On screens'].path}?lang=de")
    recorder.ask(server.host, "GET /api/ratings")
    recorder.ask(server.host, f"GET /api/ratings/{club.players['Anna']}")
    recorder.ask(server.device(club.cookies["Anna"]), "GET /api/ratings")


def read_people(recorder, server, club):
    recorder.ask(server.host, "GET /api/players")
    recorder.ask(server.host, "GET /api/progress")
    recorder.ask(server.device(club.cookies["Emil"]), "GET /api/practice/next")
    recorder.ask(server.device(club.cookies["Hugo"]), "GET /api/options", only=["suggestion"])
    for name in ["Anna's phone", "Ben", "Cleo", "Emil", "nameless", "puzzler"]:
        device = server.device(club.cookies[name])
        recorder.ask(device, "GET /api/room", only=["me", "on_device", "tournament", "round", "hides_ratings"])
        recorder.ask(device, "GET /api/games?limit=3&lang=de")
    for name in ["Anna", "nameless"]:
        recorder.ask(server.device(club.cookies[name]), "GET /api/lessons/club?lang=de")
        for kind in ["rook-stars", "first-check", "pawn-war"]:
            recorder.ask(server.device(club.cookies[name]), f"GET /api/small-games/{kind}")
        recorder.ask(server.device(club.cookies[name]), "GET /api/diplomas/pawn", only=["diploma", "answers"])
    for name in ["Anna", "puzzler"]:
        device = server.device(club.cookies[name])
        recorder.ask(device, "GET /api/practice", only=["mistakes", "stars", "streak", "best_streak"])
        recorder.ask(device, "GET /api/practice/next?theme=mistakes")
        recorder.ask(device, "GET /api/my-chess", only=["games"])
    recorder.ask(server.host, f"GET /api/my-chess?player={club.players['Anna']}", only=["name", "stars", "rating"])
    recorder.run("lesson --data .")


def read_library(recorder, server, club):
    for name in ["Anna", "puzzler"]:
        recorder.ask(server.device(club.cookies[name]), "GET /api/library?lang=de")
    recorder.ask(server.device(club.cookies["nameless"]), "GET /api/library?source=imported")
    for search in ["player=joerg&result=won", "from=1972&to=1972-06", "source=imported&order=oldest"]:
        recorder.ask(server.host, f"GET /api/library?{search}")
    for path in [club.annotated, club.chess960, f"{club.annotated}/review?lang=de"]:
        recorder.ask(server.host, f"GET /api/library/{path}")
    recorder.ask(server.host, f"GET {club.games['checkmate'].path}/review")
    recorder.run("library export --data .")
    recorder.run("library list --source imported --lang de --data .")
    recorder.run("restore backup.db --data restored")
    recorder.run("library list --json --data restored")
    recorder.run("lesson --data restored")


def go_on(recorder, server, club):
    def step(name, side, step):
        game = club.games[name]
        request = {"ply": len(server.host.get(game.path)["moves"]), "step": step}
        only = ["version", "fen", "result", "ending", "coach", "steps", *SENTENCES]
        recorder.ask(server.seat(game.tokens[side]), f"POST {game.path}/steps", request, only)

    step("rematch", "black", "d5")
    step("chess960", "white", "e4")
    step("repeated", "white", "claim")
    step("running clock", "black", "Nc6")
    step("paused", "black", "resume")
    step("computer", "black", "resign")
    step("rated: unfinished", "white", "resign")
    step("tournament: running", "black", "d5")
    for offer in ["draw", "takeback", "coach"]:
        step(f"open offer: {offer}", "black", f"accept:{offer}")

    anna = server.device(club.cookies["Anna"])
    recorder.ask(anna, f"POST {club.games['invitation'].path}/seats", {"invitation": club.invitation["invitation"]})
    first = club.games["before a rematch"]
    recorder.ask(server.seat(first.tokens["white"]), f"POST {first.path}/rematch")

    for name in ["Anna", "nameless"]:
        recorder.ask(server.device(club.cookies[name]), "POST /api/library/undo")
    recorder.run("library undo --json --data .")
    recorder.ask(server.host, "GET /api/library?source=imported")
    # The stored fingerprints still tell that these games are known.
    exported = recorder.program.run(f"library export {club.annotated} {club.games['checkmate'].id} --data .")
    recorder.run("library import --json --data .", exported)

    for name, command in [("Spring cup", "pair"), ("From a file", "start")]:
        recorder.ask(server.host, f"POST {club.tournaments[name].path}/commands", {"do": command, "round": 4})
    running = club.tournaments["On screens"]
    running.host = server.host
    for players in running.boards(2):
        entered = {"do": "result", "round": 2, "players": players, "result": "1/2-1/2"}
        recorder.ask(server.host, f"POST {running.path}/commands", entered, only=["stage", "standings"])
    recorder.ask(server.host, f"GET {club.games['tournament: running'].path}", only=SENTENCES)

    for game in server.host.get("/api/games?stage=playing&limit=100")["games"]:
        if game["labels"]["white"] == "Emil" and game["labels"]["black"] == "Black":
            recorder.run(f"play --game {game['id']} --no-diagrams --data .", "c4\nmoves\n")
