-- Practice. A row belongs to a player, or to a device at which nobody has given a name.

CREATE TABLE solved_puzzles (
    device TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    -- The id of a shipped puzzle.
    puzzle TEXT NOT NULL,
    -- Milliseconds since 1970.
    solved_at INTEGER NOT NULL,
    UNIQUE (device, puzzle),
    UNIQUE (player, puzzle)
) STRICT;

-- The finished games that have been looked through for mistakes, whether or not they had any.
CREATE TABLE searched_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;

CREATE TABLE mistakes (
    -- Never used again, since a page may still show the puzzle of a deleted game.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    device TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    -- FEN;LEAD-IN;SOLUTION;SEQUEL, with the moves in UCI.
    puzzle TEXT NOT NULL,
    is_chess960 INTEGER NOT NULL,
    -- The move of the game, in UCI.
    played TEXT NOT NULL,
    -- How many times in a row it was solved without help.
    streak INTEGER NOT NULL,
    -- NULL once it is learnt.
    due_at INTEGER,
    UNIQUE (game, ply)
) STRICT;
CREATE INDEX mistakes_by_device ON mistakes (device) WHERE device IS NOT NULL;
CREATE INDEX mistakes_by_player ON mistakes (player) WHERE player IS NOT NULL;
