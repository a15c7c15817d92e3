"""Exams that are begun, by a player and by a nameless device."""


def sit_exams(server, club):
    for name in ["Anna", "nameless"]:
        learner = server.device(club.cookies[name])
        start = learner.post("/api/diplomas/pawn")["question"]["start"]
        # No piece can go one file and three ranks, so this answer is wrong.
        file, rank = start["legal"][0]["from"]
        to = ("g" if file == "h" else chr(ord(file) + 1)) + str(int(rank) + (-3 if rank > "4" else 3))
        answered = learner.post("/api/diplomas/pawn/1", {"step": file + rank + to})
        assert answered["exam"]["answers"] == [False]
