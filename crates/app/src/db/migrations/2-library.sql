-- Who has imported or deleted something: a player, a nameless device, or the device called 'host'.
CREATE TABLE library_owners (
    key INTEGER PRIMARY KEY,
    device TEXT UNIQUE,
    player TEXT UNIQUE REFERENCES players ON DELETE CASCADE
) STRICT;

-- What can still be undone.
CREATE TABLE library_deletions (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES library_owners ON DELETE CASCADE,
    -- Milliseconds since 1970.
    at INTEGER NOT NULL
) STRICT;

-- One card for each imported game and each finished game. A search reads all of them, so they hold nothing else.
CREATE TABLE library (
    -- An imported game's id, which is never used again.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A card has an owner if its game was imported, and a game if that was played here.
    owner INTEGER REFERENCES library_owners ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    deletion INTEGER REFERENCES library_deletions ON DELETE CASCADE,
    -- The same for all games of one import.
    added_at INTEGER NOT NULL,
    -- 20240501, with zeros for a month or a day that is not known.
    date INTEGER,
    result TEXT NOT NULL,
    -- Without capitals and accents.
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    -- The start of the SHA-256 of the game's text.
    fingerprint INTEGER NOT NULL
) STRICT;
CREATE INDEX library_by_owner ON library (owner) WHERE owner IS NOT NULL;
CREATE UNIQUE INDEX library_by_game ON library (game) WHERE game IS NOT NULL;
CREATE INDEX library_by_deletion ON library (deletion) WHERE deletion IS NOT NULL;
CREATE INDEX library_by_fingerprint ON library (fingerprint);

CREATE TABLE library_texts (
    key INTEGER PRIMARY KEY REFERENCES library ON DELETE CASCADE,
    -- In export format.
    pgn TEXT NOT NULL
) STRICT;

-- Games played here that need a new card. The next search writes it, so that no move waits for that.
CREATE TABLE library_backlog (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;
INSERT INTO library_backlog SELECT key FROM games WHERE is_over;

CREATE TRIGGER library_drops_old_card AFTER INSERT ON library_backlog BEGIN
    DELETE FROM library WHERE game = new.game;
END;

CREATE TRIGGER library_notes_ending AFTER UPDATE OF is_over ON games WHEN new.is_over <> old.is_over BEGIN
    INSERT OR IGNORE INTO library_backlog VALUES (new.key);
END;

CREATE TRIGGER library_notes_new_holder AFTER UPDATE OF player ON seats BEGIN
    INSERT OR IGNORE INTO library_backlog SELECT key FROM games WHERE key = new.game AND is_over;
END;

CREATE TRIGGER library_notes_new_name AFTER UPDATE OF name ON players WHEN new.name <> old.name BEGIN
    INSERT OR IGNORE INTO library_backlog SELECT key FROM seats JOIN games ON key = game WHERE player = new.id AND is_over;
END;
