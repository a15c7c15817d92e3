-- The latest game of each kind, and what was won in it: of a player, or of a device on which nobody has given a name.
CREATE TABLE small_games (
    player TEXT REFERENCES players ON DELETE CASCADE,
    device TEXT,
    kind TEXT NOT NULL,
    -- Rises with every change.
    version INTEGER NOT NULL,
    -- The computer's, or NULL for two people.
    level INTEGER CHECK (level BETWEEN 1 AND 3),
    computer_is_white INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    -- The squares that had a star at the start, and the moves in UCI, each with spaces between.
    stars TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- The highest level that was ever beaten; 0 for none.
    beaten INTEGER NOT NULL,
    CHECK ((player IS NULL) <> (device IS NULL)),
    UNIQUE (player, kind),
    UNIQUE (device, kind)
) STRICT;
