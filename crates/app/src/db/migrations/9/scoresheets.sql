-- My chess goes by the dates of games, and that of an import can be changed. It counts from noon, or from the import.
CREATE TRIGGER own_game_follows_its_date AFTER UPDATE OF date ON library WHEN new.date IS NOT old.date BEGIN
    UPDATE own_games SET played_at = coalesce(
        1000 * unixepoch(printf('%04d-%02d-%02d 12:00', new.date / 10000, max(new.date / 100 % 100, 1), max(new.date % 100, 1))),
        new.added_at
    ) WHERE import = new.key;
END;
