"""Tournaments in every system and stage, with every result and every kind of bye."""

from program import Game, until

RESULTS = ["1-0", "1/2-1/2", "0-1", "0-0", "+-", "-+", "--"]


class Tournament:
    def __init__(self, host, tournament_id):
        self.host = host
        self.path = f"/api/tournaments/{tournament_id}"

    def view(self):
        return self.host.get(self.path)

    def player(self, name):
        return next(entrant["person"]["id"] for entrant in self.view()["entrants"] if entrant["person"]["name"] == name)

    def enter(self, names):
        self.host.post(f"{self.path}/players", {"players": [{"name": name} for name in names.split()]})
        return self

    def do(self, command, **details):
        self.host.post(f"{self.path}/commands", {"do": command, **details})

    def boards(self, number):
        """The ids of each board's two players."""
        view = self.view()
        ids = [entrant["person"]["id"] for entrant in view["entrants"]]
        boards = view["rounds"][number - 1]["boards"]
        return [{side: ids[index] for side, index in board["players"].items()} for board in boards]

    def play_round(self, number, results):
        self.do("pair", round=number)
        self.do("start", round=number)
        for players, result in zip(self.boards(number), results):
            self.do("result", round=number, players=players, result=result)


def create(server, club, name, players, **plan):
    created = server.host.post("/api/tournaments", {"name": name, **plan})
    club.tournaments[name] = Tournament(server.host, created["id"]).enter(players)
    return club.tournaments[name]


def hold_all(server, club):
    swiss = create(server, club, "Spring cup", "Anna Ben Cleo Dora Ida Jonas Kim Lena Mia", rounds=5)
    swiss.do("bye", round=2, player=swiss.player("Ida"), bye="half")
    swiss.do("bye", round=2, player=swiss.player("Kim"), bye="zero")
    swiss.do("bye", round=4, player=swiss.player("Mia"), bye="half")
    swiss.play_round(1, RESULTS[:4])
    swiss.enter("Noah")
    swiss.do("bye", round=1, player=swiss.player("Noah"), bye="full")
    swiss.play_round(2, RESULTS[3:])
    swiss.do("withdraw", player=swiss.player("Jonas"))
    swiss.play_round(3, ["1-0"] * 5)
    swiss.do("result", round=1, players=swiss.boards(1)[0], result="0-1")

    trf = server.host.get(f"{swiss.path}/trf").replace("Spring cup", "From a file")
    imported = server.host.post("/api/tournaments/trf?file=cup.trf", trf)
    club.tournaments["From a file"] = Tournament(server.host, imported["id"])
    club.tournaments["From a file"].do("pair", round=4)

    double = create(server, club, "Twice each", "Anna Ben", rules="schmidt", unrated=True)
    double.play_round(1, ["1-0"])
    double.play_round(2, ["1/2-1/2"])

    closed = create(server, club, "By hand", "Ida Kim Lena", system="swiss", rounds=3, rules="tcg")
    closed.do("pair-by-hand", round=1)
    players = {"white": closed.player("Lena"), "black": closed.player("Ida")}
    closed.do("add-board", round=1, players=players)
    closed.do("start", round=1)
    closed.do("result", round=1, players=players, result="0-1")
    closed.do("close", closed=True)

    create(server, club, "Next week", "Anna Ben Mia")
    on_screens(server, club)


def on_screens(server, club):
    """A round robin whose second round is running, with one board on screens and one on wood."""
    tournament = create(server, club, "On screens", "Emil Finn Greta Hugo", clock={"seconds": 86_400})

    def start_round(number):
        tournament.do("pair", round=number)
        tournament.do("venue", round=number, venue="screens")
        if number == 2:
            tournament.do("venue", round=number, players=tournament.boards(number)[1], venue="wooden")
        tournament.do("start", round=number)

    def game(name, number, board):
        game_id = tournament.view()["rounds"][number - 1]["boards"][board]["game"]
        devices = [server.device(club.cookies[player]) for player in ["Emil", "Finn", "Greta", "Hugo"]]
        club.games[name] = Game(server, *[device.get(f"/api/games/{game_id}/seats") for device in devices])
        return club.games[name]

    start_round(1)
    game("tournament: checkmate", 1, 0).play("f3 e5 g4 Qh4")
    game("tournament: decision", 1, 1).play("e4 e5")
    tournament.do("result", round=1, players=tournament.boards(1)[1], result="1-0")
    until(lambda: tournament.view()["stage"] == "between")
    start_round(2)
    game("tournament: running", 2, 0).play("d4")
