#!/usr/bin/env python3
"""Measures the coach and the shipped puzzles against Stockfish. Needs python-chess, and `stockfish` on the PATH.

    scripts/coach-figures.py puzzles TOUCHMOVE [--every N]
    scripts/coach-figures.py games TOUCHMOVE GAMES.pgn [--games N] [--lang en|de] [--say]
"""

import argparse
import collections
import csv
import http.client
import json
import math
import re
import subprocess
import tempfile
import time

import chess
import chess.engine
import chess.pgn

LIMIT = chess.engine.Limit(nodes=150_000)


def centipawns(info, side):
    return info["score"].pov(side).score(mate_score=10_000)


def chances(score):
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, score))))


def score_after(stockfish, board, move):
    """For the side that makes the move."""
    after = board.copy()
    after.push(move)
    return centipawns(stockfish.analyse(after, LIMIT), board.turn)


def judge_step(stockfish, board, move):
    """Whether the move is Stockfish's, and whether it is clearly best. Any mate in one is both."""
    best, second = stockfish.analyse(board, LIMIT, multipv=2)
    first, runner_up = centipawns(best, board.turn), centipawns(second, board.turn)
    if first == 9_999:
        return (board.gives_check(move) and score_after(stockfish, board, move) == 10_000,) * 2
    is_best = best["pv"][0] == move
    return is_best, is_best and (chances(first) - chances(runner_up) >= 15 or first > 9_000 > runner_up)


def puzzles(stockfish, options):
    tally = collections.Counter()
    exported = subprocess.check_output([options.touchmove, "puzzles", "export"], text=True)
    for row in list(csv.DictReader(exported.splitlines()))[:: options.every]:
        lead_in, *solution = row["Moves"].split()
        board, steps = chess.Board(row["FEN"]), []
        board.push_uci(lead_in)
        for ply, uci in enumerate(solution):
            if ply % 2 == 0:
                steps.append(judge_step(stockfish, board, chess.Move.from_uci(uci)))
            board.push_uci(uci)
        is_best, is_clear = (all(answers) for answers in zip(*steps))
        tally.update({"puzzles": 1, "every move is Stockfish's": is_best, "and clearly best": is_clear})
        if not is_clear:
            print(row["PuzzleId"], row["Themes"], steps)
    print(dict(tally))


class CoachedGame:
    """A game for two at one screen, in which both have agreed to the coach."""

    def __init__(self, connection, language):
        self.connection, self.language, self.board = connection, language, chess.Board()
        self.created = self.post("/api/games", {}, {})
        self.ask("steps", step="offer:coach")
        self.ask("steps", chess.BLACK, step="accept:coach")

    def post(self, path, body, headers):
        self.connection.request("POST", f"{path}?lang={self.language}", json.dumps(body), headers)
        return json.load(self.connection.getresponse())

    def ask(self, route, side=None, **body):
        token = self.created["seats"][chess.COLOR_NAMES[self.board.turn if side is None else side]]
        path = f"/api/games/{self.created['id']}/{route}"
        return self.post(path, {"ply": self.board.ply(), **body}, {"Authorization": f"Bearer {token}"})


def is_confirmed(stockfish, board, topic, remark, move):
    """Whether Stockfish sees what the coach speaks of. None where there is nothing to compare."""
    if topic not in ("question", "danger", "castle", "open-file"):
        return None
    best = centipawns(stockfish.analyse(board, LIMIT), board.turn)
    if topic == "question":
        after = score_after(stockfish, board, move)
        return chances(best) - chances(after) >= 10 or best - after >= 150
    arrow = remark["marks"]["arrows"][0]
    way = chess.parse_square(arrow["from"]), chess.parse_square(arrow["to"])
    if topic != "danger":
        return best - score_after(stockfish, board, board.find_move(*way)) <= 50
    passed = board.copy(stack=False)
    passed.push(chess.Move.null())
    passed = chess.Board(passed.fen())
    return best + score_after(stockfish, passed, passed.find_move(*way)) >= 100


def follow(stockfish, coached, moves, options, tally, waits):
    for move in moves:
        board, advice = coached.board, coached.ask("coach/advice")
        began = time.perf_counter()
        warning = coached.ask("coach/check", attempt=move.uci())["warning"]
        waits.append(time.perf_counter() - began)
        remarks = [(advice["topic"], advice["remark"]), ("question", warning and warning["remark"])]
        for topic, remark in (said for said in remarks if said[1]):
            confirmed = is_confirmed(stockfish, board, topic, remark, move)
            tally[topic].append(confirmed)
            if options.say:
                print(f"{board.fen()} | {board.san(move)} | {confirmed} | {remark['text']}")
        if coached.ask("steps", step=move.uci())["result"] != "*":
            return
        board.push(move)


def games(stockfish, options):
    tally, waits = collections.defaultdict(list), []
    with tempfile.TemporaryDirectory() as data, open(options.pgn) as pgn:
        command = [options.touchmove, "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                connection = http.client.HTTPConnection(re.search(r"http://([^/\s]+)", server.stdout.readline())[1])
                for _ in range(options.games):
                    moves = chess.pgn.read_game(pgn).mainline_moves()
                    follow(stockfish, CoachedGame(connection, options.lang), moves, options, tally, waits)
            finally:
                server.terminate()
    waits.sort()
    median, slow = (1000 * waits[int(share * len(waits))] for share in (0.5, 0.95))
    print(f"{len(waits)} moves; a check takes {median:.0f} ms at the median, and 95% take under {slow:.0f} ms")
    for topic, answers in sorted(tally.items()):
        agreed = "" if None in answers else f", Stockfish agrees with {sum(answers)}"
        print(f"{topic}: {len(answers)}, or {100 * len(answers) / len(waits):.1f} in 100 moves{agreed}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    of_puzzles, of_games = commands.add_parser("puzzles"), commands.add_parser("games")
    of_puzzles.add_argument("touchmove")
    of_puzzles.add_argument("--every", type=int, default=1, help="check only every Nth puzzle")
    of_puzzles.set_defaults(run=puzzles)
    of_games.add_argument("touchmove")
    of_games.add_argument("pgn")
    of_games.add_argument("--games", type=int, default=20)
    of_games.add_argument("--lang", default="en")
    of_games.add_argument("--say", action="store_true", help="print each remark, with its position")
    of_games.set_defaults(run=games)
    options = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci("stockfish") as stockfish:
        options.run(stockfish, options)


if __name__ == "__main__":
    main()
