"""Makes tests/data/released/format-N: a data folder as a released build wrote it, and the answers of that build.

    python3 scripts/pin-format TOUCHMOVE

Run it once for each format version, with the build that is released. It needs Linux and `faketime`.
"""

import contextlib
import json
import pathlib
import re
import shutil
import sqlite3
import sys
import tempfile

from fill import fill
from program import Program
from record import record

RELEASED = pathlib.Path(__file__).resolve().parents[2] / "tests/data/released"


def query(folder, sql):
    with contextlib.closing(sqlite3.connect(folder / "touchmove.db")) as database, database:
        return [row[0] for row in database.execute(sql)]


@contextlib.contextmanager
def copy_of(folder):
    with tempfile.TemporaryDirectory() as scratch:
        yield shutil.copytree(folder, pathlib.Path(scratch) / "data")


def event_kinds(binary, folder):
    """The kinds that the build knows. It lists them, also in its log, when it meets one that it does not know."""
    with copy_of(folder) as copy:
        query(copy, """UPDATE events SET event = '{"event": "unknown"}' WHERE game = 1""")
        [game] = query(copy, "SELECT id FROM games WHERE key = 1")
        with Program(binary, copy).serving("2025-06-01") as server:
            error = server.host.ask("GET", f"/api/games/{game}")[1]["error"]
    return set(re.findall(r"`([a-z-]+)`", error.split("expected one of")[1]))


def main(binary):
    with tempfile.TemporaryDirectory() as scratch:
        folder = pathlib.Path(scratch)
        club = fill(Program(binary, folder))
        assert not list(folder.glob("*-wal")), "the server has left its log behind"

        stored = set(query(folder, "SELECT event ->> 'event' FROM events"))
        missing = event_kinds(binary, folder) - stored
        assert not missing, f"no game has these events: {missing}"

        recordings = []
        for day in ["2025-09-01", "2031-02-14"]:
            with copy_of(folder) as copy:
                recordings.append(record(Program(binary, copy), day, club))
        for early, late in zip(*recordings):
            assert early == late, f"this answer depends on the day or on chance:\n{early}\n{late}"

        [version] = query(folder, "PRAGMA user_version")
        fixture = RELEASED / f"format-{version}"
        shutil.copytree(folder, fixture, ignore=shutil.ignore_patterns("*.spare", "serving.*"))
        lines = [json.dumps(exchange, ensure_ascii=False, separators=(",", ":")) + "\n" for exchange in recordings[0]]
        (fixture / "answers.jsonl").write_text("".join(lines), encoding="utf-8")
        print(f"{fixture}: {len(lines)} answers, {len(stored)} kinds of event")


if len(sys.argv) != 2:
    sys.exit(__doc__)
main(pathlib.Path(sys.argv[1]).resolve())
