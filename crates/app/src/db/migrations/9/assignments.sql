-- Work that the host has set: for a class, for one player, or with neither for everybody.
CREATE TABLE assignments (
    -- Never used again, since a page may still show work that was taken back.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    class TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    -- Milliseconds since 1970. Only puzzles that are solved from then on count.
    set_at INTEGER NOT NULL,
    -- A lesson's id, or else so many puzzles. Without a theme they are mixed, and without a difficulty they fit the child.
    lesson TEXT,
    puzzles INTEGER,
    theme TEXT,
    difficulty TEXT,
    CHECK (class IS NULL OR player IS NULL),
    CHECK ((lesson IS NULL) <> (puzzles IS NULL))
) STRICT;

-- A row lasts until its exercise is solved.
CREATE TABLE wrong_tries (
    player TEXT REFERENCES players ON DELETE CASCADE,
    device TEXT,
    -- As in `lesson_stars`. All puzzles share one row, in which both are empty.
    stage TEXT NOT NULL,
    exercise TEXT NOT NULL,
    count INTEGER NOT NULL,
    -- The count when the host last said that they had helped.
    count_when_helped INTEGER NOT NULL DEFAULT 0,
    -- Of the latest, in milliseconds since 1970.
    at INTEGER NOT NULL,
    -- Where that was, with spaces between: the deal and the steps so far, or the puzzle's id and the moves found.
    position TEXT NOT NULL,
    -- The latest tries in that position, one on each line.
    tried TEXT NOT NULL,
    CHECK ((player IS NULL) <> (device IS NULL)),
    UNIQUE (player, stage, exercise),
    UNIQUE (device, stage, exercise)
) STRICT;
