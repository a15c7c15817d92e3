### Saved data and backups.

store-newer = { $path } was saved by a newer Touchmove (format { $found }; this one reads up to { $known }). Update Touchmove to open it. The file was not changed.
store-damaged = { $path } is damaged or is not a Touchmove database ({ $detail }). The file was not changed. Move it away and bring back a backup with "touchmove restore", or start with another folder: --data FOLDER.
store-full = The disk is full, so nothing could be saved in { $path }. Your earlier moves are safe. Free some space and try again.
store-failed = Touchmove can't read or write { $path }: { $detail }
store-exists = { $path } is already there, and was not changed. Choose another name, or move it away first.
store-moved = it was moved or deleted while Touchmove was running, so nothing more can be saved. Put it back, together with touchmove.db-wal.
store-own-file = { $path } is the name of one of Touchmove's own files. Choose another name.
restored-lesson-beside = { $path } is not the same as in the backup, and was kept. The lesson from the backup is now in { $copy }.
store-occupied = { $path } already holds a database, and was not changed. Name another folder with --data, or stop Touchmove and then move the touchmove.db files away.
store-no-backup = { $path } is not a backup of Touchmove, or it is damaged. Nothing was changed.
backed-up = { $games ->
    [1] One game is
   *[other] { $games } games are
} saved in { $path }.
restored = { $games ->
    [1] One game is
   *[other] { $games } games are
} back.
store-no-folder = Touchmove can't find a folder for your games. Name one with --data FOLDER.
