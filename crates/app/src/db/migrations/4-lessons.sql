-- The best result in each exercise: of a player, or of a device on which nobody has given a name.
CREATE TABLE lesson_stars (
    player TEXT REFERENCES players ON DELETE CASCADE,
    device TEXT,
    stage TEXT NOT NULL,
    -- From 1.
    exercise INTEGER NOT NULL,
    stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
    CHECK ((player IS NULL) <> (device IS NULL))
) STRICT;
CREATE UNIQUE INDEX lesson_stars_by_learner ON lesson_stars (coalesce(player, device), player IS NULL, stage, exercise);
