-- A result outlasts its game when both players are erased, so that their other opponents' ratings stay as they are.
CREATE TABLE rated_results (
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    -- Milliseconds since 1970.
    ended_at INTEGER NOT NULL,
    -- Players' ids. One that is erased leaves this random id behind.
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    winner TEXT CHECK (winner IN ('white', 'black'))
) STRICT;
INSERT INTO rated_results SELECT * FROM rated_games ORDER BY game;
DROP TABLE rated_games;
ALTER TABLE rated_results RENAME TO rated_games;

-- The host corrects a result.
CREATE TRIGGER library_notes_late_event AFTER UPDATE OF version ON games
WHEN old.is_over AND new.version <> old.version BEGIN
    INSERT OR IGNORE INTO library_backlog VALUES (new.key);
END;

-- A typed name is erased.
CREATE TRIGGER library_notes_changed_event AFTER UPDATE OF event ON events BEGIN
    INSERT OR IGNORE INTO library_backlog SELECT key FROM games WHERE key = new.game AND is_over;
END;
