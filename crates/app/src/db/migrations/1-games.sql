-- A released migration never changes; a later format adds a file.

-- Most of this follows from the events, and is here so that lists are quick.
CREATE TABLE games (
    -- Never used again, since another Touchmove may still hold the key of a deleted game.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    -- The game whose rematch this is.
    follows INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    is_across_devices INTEGER NOT NULL,
    -- Milliseconds since 1970.
    started_at INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    -- The number of events.
    version INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    -- While a clock runs: how long this turn had taken when it was last noted.
    clock_spent_ms INTEGER,
    -- Whether it was a server that noted it, and so goes on with that clock when it starts.
    is_served INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_stage ON games (is_over, played_at);
CREATE INDEX games_with_served_clock ON games (key) WHERE clock_spent_ms IS NOT NULL AND is_served;

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- From 1. Two writers cannot both take the same number.
    sequence INTEGER NOT NULL,
    at INTEGER NOT NULL,
    -- JSON.
    event TEXT NOT NULL,
    PRIMARY KEY (game, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- In small letters.
    folded_name TEXT NOT NULL UNIQUE,
    class TEXT
) STRICT;

-- Which device remembers which player.
CREATE TABLE devices (
    device TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    is_current INTEGER NOT NULL,
    PRIMARY KEY (device, player)
) STRICT, WITHOUT ROWID;

-- The computer's side has no seat.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT NOT NULL CHECK (side IN ('white', 'black')),
    token TEXT NOT NULL,
    -- At most one of these three says who holds the seat.
    device TEXT,
    player TEXT REFERENCES players,
    invitation TEXT,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_device ON seats (device) WHERE device IS NOT NULL;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT;
