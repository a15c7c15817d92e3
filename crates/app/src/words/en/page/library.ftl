## Adding games

library-add-title = Add games
library-add-explained = Choose a PGN or ZIP file, drop it here, or paste the moves.
library-drop = Let go to add the games
library-choose = Choose a file
library-paste = Paste or type
library-paste-explained = Paste games from another program or an e-mail, or type their moves.
library-paste-text = The games
library-paste-example = 1. e4 e5 2. Nf3 Nc6 …
library-enter-sheet = Enter a scoresheet
library-print-empty = Print an empty scoresheet
library-pasted = Your text
library-add = Add to the library
library-reading = Reading { $file }…
library-stop = Stop
library-stopped = You stopped it. The games that were read until then are in the library.
library-which-side = Which side did you play?
library-neither-side = Neither
library-side-why = Say it, and this game counts in Practice and in My chess.
library-side-searching = Looking through the game…
library-side-counts = { $count ->
    [0] This game had no clear mistake of yours to practise.
    [1] One position from this game is now in Practice.
   *[other] { $count } positions from this game are now in Practice.
}
library-broke-off = The file could not be sent to its end. Add it again: no game is added twice.
library-too-large = The file is too large. The limit is { $megabytes } MB.

## The report

library-cut-short = Not everything could be read.
library-added = { $count ->
    [0] No game was added.
    [one] One game was added.
   *[other] { $count } games were added.
}
library-read = { $count ->
    [one] One game was read.
   *[other] { $count } games were read.
}
library-nothing-read = There was nothing to read.
library-known = { $count ->
    [one] One was
   *[other] { $count } were
} already in your library.
library-repaired = { $count ->
    [one] One was
   *[other] { $count } were
} repaired.
library-refused = { $count ->
    [one] One has a fault and was
   *[other] { $count } have faults and were
} left out.
library-why-refused = What was left out, and why
library-what-repaired = What was repaired
library-place = { $file }, line { $line }, column { $column } · game { $game }
library-omitted = { $count ->
    [one] One more note is
   *[other] { $count } more notes are
} not shown. “touchmove pgn” lists them all.
library-report-close = Close the report
library-edit-text = Change the text myself
library-mend = Mend the text

## Searching

library-player = Search by player
library-player-example = One name, or two
library-filters = Opening, date and more
library-opening = Opening
library-opening-example = Name or code
library-event = Event
library-event-example = Part of its name
library-position = Position
library-position-example = Paste a FEN
library-from = From
library-to = Until
library-date-example = Year or date
library-result = Result
library-any = All
library-won = { $player } won
library-lost = { $player } lost
library-outcome = { $result ->
    [white] White won
    [black] Black won
    [draw] Draw
    [other] The arbiter scored it { $score }
   *[none] No result
}
library-source = Games
library-played = Played here
library-imported = Imported
library-imported-by = Imported by { $player }
library-order = Order
library-order-added = Last added
library-order-newest = Newest first
library-order-oldest = Oldest first
library-count = { $count ->
    [0] No games yet
    [one] One game
   *[other] { $count } games
}
library-found = { $count ->
    [0] No game found
    [one] One game found
   *[other] { $count } games found
}
library-empty = Every game that you finish here comes into your library by itself. You can also add games from anywhere else.
library-none-found = Try a part of the name, or leave the date and the result open.
library-pages = Pages
library-earlier = One page back
library-later = One page on
library-range = { $first } to { $last } of { $count }

## Exporting and deleting

library-export = Export all
library-export-found = Export these
library-delete = Delete this game
library-delete-of = Delete { $title }
library-delete-all = Delete all imported games
library-delete-found = Delete the imported games among these
library-delete-none = No imported game has a player of just this name. To delete, type whole words of the name.
library-delete-explained = { $count ->
    [one] This deletes one game.
   *[other] This deletes { $count } games.
} { $whose ->
    [everybody] That includes what your players have imported.
   *[own] Only what you have imported goes.
} You can undo it for 30 days.
library-deleted = { $count ->
    [one] One game is
   *[other] { $count } games are
} deleted.
library-undo = Undo
library-bring-back = Bring back { $count ->
    [one] a deleted game
   *[other] { $count } deleted games
}
library-undone = { $count ->
    [0] There is nothing to bring back.
    [one] One game is back.
   *[other] { $count } games are back.
}

## One game

library-print-filled = Print as a scoresheet
library-day-example = like 2024-05-31
library-tag = { $name ->
    [Site] Place
    [WhiteElo] White's rating
    [BlackElo] Black's rating
    [TimeControl] Clock
    [Termination] Ending
    [ECO] Opening code
    [Annotator] Comments by
    [FEN] Starting position
   *[other] { $name }
}
