-- The first go at each rated puzzle. A learner's puzzle rating is worked out from these.
CREATE TABLE puzzle_outcomes (
    -- In the order in which they came.
    key INTEGER PRIMARY KEY,
    device TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    -- The puzzle's, as they were then. Each theme is a bit.
    rating INTEGER NOT NULL,
    themes INTEGER NOT NULL,
    -- Without a wrong move or a hint.
    is_solved INTEGER NOT NULL,
    UNIQUE (device, puzzle),
    UNIQUE (player, puzzle)
) STRICT;

CREATE TABLE puzzle_streaks (
    device TEXT UNIQUE,
    player TEXT UNIQUE REFERENCES players ON DELETE CASCADE,
    length INTEGER NOT NULL,
    best INTEGER NOT NULL,
    -- The puzzle that counted last, so that none counts twice.
    puzzle TEXT NOT NULL
) STRICT;

CREATE TABLE imported_puzzles (
    -- From the position's hash.
    key INTEGER PRIMARY KEY,
    -- A multiple of ten.
    rating INTEGER NOT NULL,
    themes INTEGER NOT NULL,
    packed BLOB NOT NULL
) STRICT;
CREATE INDEX imported_puzzles_by_rating ON imported_puzzles (rating, key, themes);

-- The games that count as somebody's own: one side of a game played here, or of an imported one that they have named.
CREATE TABLE own_games (
    key INTEGER PRIMARY KEY,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    import INTEGER REFERENCES library ON DELETE CASCADE,
    side TEXT NOT NULL CHECK (side IN ('white', 'black')),
    device TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    -- Milliseconds since 1970.
    played_at INTEGER NOT NULL,
    -- How many moves the side made; NULL until the game has been searched.
    moves INTEGER,
    -- Whether the search had a full review to go by.
    is_reviewed INTEGER NOT NULL,
    CHECK ((game IS NULL) <> (import IS NULL)),
    UNIQUE (game, side),
    UNIQUE (import, side)
) STRICT;
CREATE INDEX own_games_by_device ON own_games (device) WHERE device IS NOT NULL;
CREATE INDEX own_games_by_player ON own_games (player) WHERE player IS NOT NULL;

-- The worst case of each kind of mistake in such a game.
CREATE TABLE habits (
    own_game INTEGER NOT NULL REFERENCES own_games ON DELETE CASCADE,
    habit TEXT NOT NULL,
    ply INTEGER NOT NULL,
    fen TEXT NOT NULL,
    is_chess960 INTEGER NOT NULL,
    -- In UCI: the move of the game, and the one that was overlooked, which may be the other side's answer.
    played TEXT NOT NULL,
    overlooked TEXT,
    is_answer INTEGER NOT NULL,
    PRIMARY KEY (own_game, habit)
) STRICT, WITHOUT ROWID;

-- The latest games are searched again, because the search now finds more.
DELETE FROM searched_games;
ALTER TABLE searched_games ADD COLUMN is_reviewed INTEGER NOT NULL DEFAULT 0;

-- A mistake may now come from an imported game.
ALTER TABLE mistakes RENAME TO old_mistakes;
CREATE TABLE mistakes (
    -- Never used again, since a page may still show the puzzle of a deleted game.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    -- Only for an imported game.
    own_game INTEGER REFERENCES own_games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    device TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    -- FEN;LEAD-IN;SOLUTION;SEQUEL, with the moves in UCI. A game's first move has no lead-in.
    puzzle TEXT NOT NULL,
    is_chess960 INTEGER NOT NULL,
    -- The move of the game, in UCI.
    played TEXT NOT NULL,
    -- What is asked for where any good move counts.
    open_task TEXT CHECK (open_task IN ('safe', 'strong')),
    -- How many times in a row it was solved without help.
    streak INTEGER NOT NULL,
    -- NULL once it is learnt.
    due_at INTEGER,
    CHECK ((game IS NULL) <> (own_game IS NULL)),
    UNIQUE (game, ply),
    UNIQUE (own_game, ply)
) STRICT;
INSERT INTO sqlite_sequence SELECT 'mistakes', seq FROM sqlite_sequence WHERE name = 'old_mistakes';
INSERT INTO mistakes (key, game, ply, device, player, puzzle, is_chess960, played, streak, due_at)
SELECT key, game, ply, device, player, puzzle, is_chess960, played, streak, due_at FROM old_mistakes;
DROP TABLE old_mistakes;
CREATE INDEX mistakes_by_device ON mistakes (device) WHERE device IS NOT NULL;
CREATE INDEX mistakes_by_player ON mistakes (player) WHERE player IS NOT NULL;
