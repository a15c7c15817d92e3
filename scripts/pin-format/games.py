"""Games that between them have every event, every ending and every setting."""

from program import Game, until

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
A_DAY = {"seconds": 86_400}

# The name is the ending, and after the colon what else the game is there for.
ENDINGS = {
    "checkmate": ({"white": "Anna", "black": "Jörg"}, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"),
    "stalemate": ({"fen": "7k/8/8/6Q1/8/8/8/K7 w"}, "Qg6"),
    "dead-position: material": ({"fen": "8/1P6/8/6k1/8/8/8/3K4 w"}, "b8=N"),
    "dead-position: locked": ({"fen": "8/2k5/8/p2p2p1/P2P4/6P1/5K2/8 w"}, "g4"),
    "dead-position: forced, material": ({"fen": "k7/8/K7/8/8/8/8/1R6 w"}, "Rb8"),
    "dead-position: forced, stalemate": ({"fen": "7k/7p/8/8/8/8/5q2/6RK w"}, "Rg8"),
    "dead-position: forced, stuck": ({"fen": "kR6/p7/8/p2p2p1/P2P2P1/8/8/4K3 b"}, ""),
    "dead-position: exhausted": ({"fen": "b1b1b3/8/6b1/7k/8/1p1p4/1P1P4/K1B5 b"}, ""),
    "resignation: forced, checkmate": ({"fen": "K1r4k/P5pp/8/n7/8/8/8/2R5 w"}, "resign"),
    "resignation: mating line": ({"fen": "8/4k3/2n5/8/8/8/7P/4K3 w"}, "resign"),
    "resignation: no proof": ({"rules": "tcg", "fen": "4k3/8/8/8/8/8/7Q/4K3 w"}, "resign"),
    "threefold": ({}, SHUFFLE * 2 + "claim"),
    "fivefold": ({}, SHUFFLE * 4),
    "fifty-moves": ({"fen": "4k3/8/8/8/8/8/7R/4K3 w - - 99 80"}, "claim:Ra2"),
    "seventy-five-moves": ({"fen": "4k3/8/8/8/8/8/7R/4K3 w - - 149 90"}, "Ra2"),
    "few-pieces": ({"rules": "schmidt", "fen": "4k3/8/8/3n4/8/8/r7/3QK3 w"}, "Qxd5"),
    "agreement: offers": (
        {"clock": {"seconds": 300, "increment": 2, "delay": 1, "white_seconds": 600, "black_seconds": 180}},
        """e4 e5 offer:draw black/decline:draw offer:takeback withdraw:takeback offer:takeback black/accept:takeback
        d4 d5 offer:pause black/accept:pause resume offer:coach black/accept:coach dismiss-coach
        offer:draw black/accept:draw""",
    ),
    "timeout: loss": ({"clock": {"seconds": 60, "white_seconds": 1}}, "e4 e5"),
    "timeout: draw": ({"fen": "4k3/8/8/8/8/8/7Q/4K3 w", "clock": {"seconds": 1}}, "Qa2 Ke7"),
}


def start(server, club, name, by="nameless", **request):
    club.games[name] = Game(server, server.device(club.cookies[by]).post("/api/games", request))
    return club.games[name]


def invite(server, club, name, by, guest, **request):
    seated = server.device(club.cookies[by]).post("/api/games", {"seat": "white", **request})
    taken = server.device(club.cookies[guest]).post(f"/api/games/{seated['id']}/seats", seated)
    club.games[name] = Game(server, seated, taken)
    return club.games[name]


def challenge(server, club, name, by, to, **request):
    challenger = server.device(club.cookies[by])
    opponent = server.device(club.cookies[to])
    # A game that was left unfinished keeps its players until they count as gone.
    until(lambda: not server.host.get("/api/room")["games"])
    with challenger.in_the_room():
        until(lambda: any(here["person"]["name"] == by for here in opponent.get("/api/room")["here"]))
        [posted] = challenger.post("/api/challenges", {"game": {"seat": "white", **request}})["challenges"]
        accepted = opponent.post(f"/api/challenges/{posted['id']}/accept")
    club.games[name] = Game(server, accepted, challenger.get(f"/api/games/{accepted['id']}/seats"))
    return club.games[name]


def endings(server, club):
    for name, (request, steps) in ENDINGS.items():
        game = start(server, club, name, **request).play(steps).until(lambda view: view["ending"])
        assert game.view()["ending"] == name.split(":")[0], name
    for piece, side in zip(["pawn", "knight", "bishop", "rook", "queen"], ["white", "black"] * 3):
        start(server, club, f"odds: {piece}", odds={"by": side, "piece": piece}).play("e4 e5")


def across_devices(server, club):
    for step in ["abandon:win", "abandon:draw"]:
        game = invite(server, club, step, "Ben", "nameless", clock=A_DAY).play("e4 e5")
        game.until(lambda view, step=step: step in view["steps"]["black"]).play(f"black/{step}")

    first = invite(server, club, "before a rematch", "Anna", "Ben").play("f3 e5 g4 Qh4")
    first.play("white/offer:rematch black/accept:rematch")
    rematch = [server.seat(token).post(f"{first.path}/rematch") for token in first.tokens.values()]
    club.games["rematch"] = Game(server, *rematch).play("d4")

    challenge(server, club, "rated: white wins", "Anna", "Ben", rated=True).play("e4 e5 Nf3 resign")
    challenge(server, club, "rated: black wins", "Anna", "Cleo", rated=True).play("e4 e5 resign")
    challenge(server, club, "rated: draw", "Ben", "Anna", rated=True).play("e4 e5 offer:draw black/accept:draw")
    ended = challenge(server, club, "ended by the host", "Ben", "Anna").play("d4 d5")
    server.host.post(f"{ended.path}/end", {"result": "*"})
    challenge(server, club, "rated: unfinished", "Ben", "Anna", rated=True).play("c4 c5")
    start(server, club, "erased with its player", by="Cleo").play("e4")


def unfinished(server, club):
    club.invitation = server.device(club.cookies["Ben"]).post("/api/games", {"seat": "black"})
    club.games["invitation"] = Game(server, club.invitation)

    start(server, club, "chess960", start_number=3).play("O-O O-O")
    start(server, club, "special moves").play("e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=Q O-O")
    start(server, club, "repeated").play(SHUFFLE * 2)
    start(server, club, "running clock", clock=A_DAY).play("e4 e5 Nf3")
    paused = start(server, club, "paused", clock=A_DAY).play("e4 e5")
    assert paused.step("white", "claim")[0] == 422
    paused.play("offer:pause black/accept:pause")
    for offer in ["draw", "takeback", "coach"]:
        start(server, club, f"open offer: {offer}").play(f"e4 e5 offer:{offer}")

    coached = start(server, club, "computer", by="Hugo", computer={"side": "white", "level": 3}, coach=True)
    coached.until(lambda view: view["moves"])
    # After three games, a level is suggested.
    for number in range(3):
        lost = start(server, club, f"computer: lost {number}", by="Hugo", computer={"side": "black", "level": 4})
        lost.play("Nf3").until(lambda view: view["turn"] == "white").play("Ng1")
        lost.until(lambda view: view["turn"] == "white").play("resign")
    deleted = start(server, club, "deleted").play("e4")
    server.host.do("DELETE", deleted.path)


def with_mistakes(server, club, by):
    """In each game White passes over a mate in one or a free queen."""
    start(server, club, f"mistakes: {by}", by=by).play("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxe5 Nxe5 resign")
    start(server, club, f"free queen: {by}", by=by).play("e4 e5 Nf3 Qh4 a3 Qe7 resign")
    fen = "6k1/5ppp/8/8/8/8/5PPP/R4K1R b K - 0 1"
    start(server, club, f"mistake in Chess960: {by}", by=by, fen=fen, chess960=True).play("Kh8 h3 h6 resign")


def in_the_terminal(program):
    """One game is left with `quit`, and one with its clock running, as after a crash."""
    program.run("play --white Emil --data .", "d4\nd5\nquit\n")
    crashing = program.start("play", "--white", "Finn", "--clock", "180", "--data", ".")
    crashing.stdin.write("e4\ne5\nNf3\n")
    crashing.stdin.flush()
    next(line for line in crashing.stdout if "f3" in line and "knight" in line)
    crashing.kill()
    crashing.wait()


def guest_engine(folder):
    """An engine whose way of failing depends on White's first move."""
    engine = folder / "engine"
    engine.write_text("""#!/bin/sh
while read command rest; do case $command in
    uci) echo id name Moody; echo uciok;;
    isready) echo readyok;;
    position) first=${rest##* };;
    go) case $first in a2a3) exit;; b2b3) echo bestmove e2e4;; c2c3) ;; *) echo bestmove e7e5;; esac;;
esac; done
""")
    engine.chmod(0o755)
    return engine


def against_a_guest(server, club):
    guest = {"side": "black", "guest_engine": True}
    for name, move in [("died", "a3"), ("illegal", "b3"), ("hung", "c3")]:
        game = start(server, club, f"guest: {name}", computer=guest, clock={"seconds": 60} if name == "hung" else None)
        game.play(move).until(lambda view: "retry-engine" in view["steps"]["white"])
    club.games["guest: died"].play("white/retry-engine").until(lambda view: "retry-engine" in view["steps"]["white"])
    start(server, club, "guest: missing", computer=guest).play("e4").until(lambda view: len(view["moves"]) == 2)


def without_the_guest(server, club):
    game = club.games["guest: missing"]
    game.server = server
    game.play("Nf3").until(lambda view: "retry-engine" in view["steps"]["white"])
