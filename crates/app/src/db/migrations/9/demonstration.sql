-- What is on the demonstration board. It names no child, and the answers of the class are not stored.
CREATE TABLE demonstration (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- JSON: the slides, the one that is shown, and whether the tablets follow.
    show TEXT NOT NULL,
    -- In seconds since 1970.
    changed_at INTEGER NOT NULL
) STRICT;
