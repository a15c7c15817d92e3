-- The games against the computer in which the player has asked for a hint. "Match me" does not count a win in one.
CREATE TABLE hinted_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;
