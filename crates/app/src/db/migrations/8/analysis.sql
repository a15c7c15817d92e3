-- A card is also found by these. The next search renews each card whose fingerprint is 0.
-- Without capitals and accents.
ALTER TABLE library ADD COLUMN event TEXT NOT NULL DEFAULT '';
-- The code and the English name, as in 'C50 Italian Game'.
ALTER TABLE library ADD COLUMN opening TEXT;
UPDATE library SET fingerprint = 0;

-- What somebody has added to a game on the analysis board. Each change is a new row, and undoing it deletes that.
CREATE TABLE analyses (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES library_owners ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    import INTEGER REFERENCES library ON DELETE CASCADE,
    -- The game with its variations and comments, and without the tags that name anybody.
    pgn TEXT NOT NULL,
    -- The moves, in UCI, to the position in which the change was made.
    changed_at TEXT NOT NULL,
    -- It was made from the untouched game. Old rows are dropped, so the oldest need not be.
    is_first INTEGER NOT NULL,
    CHECK ((game IS NULL) <> (import IS NULL))
) STRICT;
CREATE INDEX analyses_by_owner ON analyses (owner);
CREATE INDEX analyses_by_game ON analyses (game) WHERE game IS NOT NULL;
CREATE INDEX analyses_by_import ON analyses (import) WHERE import IS NOT NULL;
