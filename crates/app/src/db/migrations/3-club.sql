CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    -- Rises with every change, so that two writers cannot overwrite each other.
    version INTEGER NOT NULL,
    -- JSON. It names players by their id alone.
    tournament TEXT NOT NULL
) STRICT;

-- The results of games outside tournaments that both players agreed to rate.
CREATE TABLE rated_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- Milliseconds since 1970.
    ended_at INTEGER NOT NULL,
    -- Players' ids. One that is erased leaves this random id behind, so that the opponent's rating stays as it is.
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    winner TEXT CHECK (winner IN ('white', 'black'))
) STRICT;

-- The host's switches that are on.
CREATE TABLE club_switches (name TEXT PRIMARY KEY) STRICT;
