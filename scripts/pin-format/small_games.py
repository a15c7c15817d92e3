"""Small games: one against the computer with stars, one for two, and one that is over."""


def play(server, club):
    games = [
        ("Anna", "rook-stars", {"computer": {"side": "black", "level": 1}}, "a1a2"),
        ("Anna", "first-check", {}, "e4 d5 Bb5"),
        ("nameless", "pawn-war", {}, "e4 d5"),
    ]
    for name, kind, request, steps in games:
        child = server.device(club.cookies[name])
        turn = child.post(f"/api/small-games/{kind}", request)
        for step in steps.split():
            turn = child.post(f"/api/small-games/{kind}/steps", {"version": turn["views"][-1]["version"], "step": step})
        assert turn["views"]
