"""A drop-in tournament that ranks teams, and a simul whose games were lost by leaving."""

from program import Game
from tournaments import create


def hold_all(server, club):
    drop_in(server, club)
    simul(server, club)


def drop_in(server, club):
    """Its last game is running. One that still made new games would change with the day on which it is opened."""
    tournament = create(server, club, "Drop in", "Olga Paul Quinn Rosa", system="drop-in", venue="wooden", teams=True)
    server.host.do("PATCH", f"/api/players/{tournament.player('Olga')}", {"class": "2a"})
    tournament.do("team", player=tournament.player("Paul"), team="Owls")
    tournament.do("start", round=1)
    tournament.do("rest", player=tournament.player("Rosa"), resting=True)
    for players, result in zip(tournament.boards(1), ["1-0", "1/2-1/2"]):
        tournament.do("result", round=1, players=players, result=result)
    tournament.do("close", closed=True)


def simul(server, club):
    devices = {name: server.device(server.new_cookie()) for name in ["Sven", "Tara", "Udo"]}
    for name, device in devices.items():
        device.post("/api/players", {"name": name})
    tournament = create(server, club, "Simul", "Sven Tara Udo", system="simul")
    tournament.do("start", round=1)
    for board, (guest, leaver) in enumerate([("Tara", "Tara"), ("Udo", "Sven")]):
        tournament.do("venue", round=1, players=tournament.boards(1)[board], venue="screens")
        game_id = tournament.view()["rounds"][0]["boards"][board]["game"]
        game = Game(server, *[devices[name].get(f"/api/games/{game_id}/seats") for name in ["Sven", guest]])
        club.games[f"simul: {leaver} leaves"] = game
        game.play("e4 e5")
        tournament.do("withdraw", player=tournament.player(leaver))
