"""Games against a chosen rating and against "Match me", in which a hint is asked for."""

from games import start


def play_by_rating(server, club):
    start(server, club, "chosen rating", by="Ben", computer={"side": "black", "rating": 1234})
    matched = start(server, club, "matched", by="Ben", computer={"side": "black", "match_me": True}, coach=True)
    server.seat(matched.tokens["white"]).post(f"{matched.path}/coach/hints", {"ply": 0})
