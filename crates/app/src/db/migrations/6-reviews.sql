-- What the engine found in a game that was played here or imported. Verdicts and sentences are made from it when read.
CREATE TABLE reviews (
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    import INTEGER UNIQUE REFERENCES library ON DELETE CASCADE,
    -- In UCI. A game whose moves are no longer these is reviewed again.
    moves TEXT NOT NULL,
    -- A line for each position.
    findings TEXT NOT NULL,
    CHECK ((game IS NULL) <> (import IS NULL))
) STRICT;
