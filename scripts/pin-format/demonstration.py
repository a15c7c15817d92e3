"""The demonstration board: a lesson with a try and an arrow, which is not on the tablets."""


def show(server):
    commands = [
        {"do": "open", "material": {"kind": "lesson", "id": "rook"}},
        {"do": "set-up", "fen": "8/8/8/8/8/8/4P3/8 w"},
        {"do": "move", "step": "e4"},
        {"do": "draw", "shapes": [{"colour": "red", "from": "e4", "to": "e8"}]},
    ]
    for command in commands:
        assert not server.host.post("/api/demonstration", command)["refused"]
