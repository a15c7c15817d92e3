-- Games against another home, whose moves come and go as links.
CREATE TABLE link_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- What both homes know the game by. A device has it twice if it went on from a link that did not fit.
    link_id BLOB NOT NULL,
    -- The game's version and its number of moves when the other home last had all of it.
    shared_version INTEGER NOT NULL DEFAULT 0,
    shared_plies INTEGER NOT NULL DEFAULT 0,
    -- Where the other home's offline app is, if one of its links has said so.
    address TEXT
) STRICT;
CREATE INDEX link_games_by_id ON link_games (link_id);
