"""A streak, an imported puzzle, and an imported game that is somebody's own."""

GAME = '[White "Ben"]\n[Date "2025.02.01"]\n\n1. e4 d5 2. Qg4 Bxg4 0-1\n'
PUZZLES = "FEN,Moves,Rating\n3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,d8d2 e1e8,400\n"


def solve(solver, theme, skip=""):
    """Returns the puzzle's id."""
    puzzle = solver.get(f"/api/practice/next?theme={theme}&skip={skip}")["puzzle"]
    turn = puzzle["turn"]
    while turn:
        arrow = turn["hints"][-1]["marks"]["arrows"][0]
        way = arrow["from"] + arrow["to"]
        attempt = way if any(legal["uci"] == way for legal in turn["legal"]) else way + "q"
        tried = {"found": turn["found"], "attempt": attempt, "streak": theme == "streak"}
        answer = solver.post(f"/api/puzzles/{puzzle['id']}/tries", tried)
        turn = answer["turn"]
    assert answer["outcome"] == "solved"
    return puzzle["id"]


def all_mistakes_but(kept):
    return ",".join(own for own in (f"own-{key}" for key in range(1, 100)) if own != kept)


def fill(program, server, club):
    program.run("puzzles import - --data .", PUZZLES)
    puzzler = server.device(club.cookies["puzzler"])
    solve(puzzler, "streak")
    solve(puzzler, "back-rank-mate")
    puzzler.post("/api/library?file=mine.pgn", GAME)
    number = puzzler.get("/api/library?source=imported")["games"][0]["id"]
    assert puzzler.do("PUT", f"/api/library/{number}/side", {"side": "white"})["exercises"] == 1
