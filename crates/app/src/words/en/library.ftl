## The library

library-pairing = { $white } against { $black }
library-position-title = A position
library-owner-gone = The player at this device has just been erased, so nothing was saved.
library-no-such-game = There is no game "{ $id }" in your library. Perhaps it was deleted, or it belongs to somebody else.
library-damaged = This saved game can't be read ({ $detail }). It was not changed.
library-too-long-to-view = With its variations this game has more than { $limit } moves, which is too many to show. You can still export it.
library-too-long-to-keep = With its comments and variations this game is too long to keep.
library-disk-nearly-full = The disk is nearly full, and the room that is left is kept for playing. Free some space and import the file again to get the rest.
library-played-here = The game { $id } was played here, so it also belongs to its players. The host can delete it for good in the browser. Nothing was deleted.
library-bad-date = "{ $text }" is not a date. Write it like 2024, 2024-05 or 2024-05-31.
library-bad-result = "{ $text }" is not a result. Write 1-0, 0-1, 1/2-1/2 or *.
library-bad-tag = "{ $text }" can't be the name of a tag.
library-tags-of-played = This game was played here, so its names and its date can't be changed.
library-tags-changed = This game has just been changed somewhere else. Open it again.
library-dates-crossed = The last date is before the first one.
library-too-many-words = That is too much to search for. The limit is { $limit } words.
library-result-needs-player = To find games that were won or lost, say by whom.
library-input-broke = The file could not be read to its end: { $detail }
library-upload-broke = The connection broke off or was too slow.
library-upload-too-large = The file is too large. The limit is { $megabytes } MB; "touchmove library import" reads any size.

## The library on the command line

library-imported = { $file }: { $read ->
    [one] 1 game
   *[other] { $read } games
} read, { $added } added, { $known } already there, { $repaired } repaired, { $refused } refused.
library-note-refused = { $place }: refused game { $game }{ $title }: { $text }
library-note-repaired = { $place }: repaired game { $game }{ $title }: { $text }
library-listed = { $games ->
    [0] No games were found. "touchmove library import FILE" adds some.
    [one] 1 game.
   *[other] { $games } games.
}
library-listed-some = { $shown } of { $games } games. --limit and --offset show others.
library-exported = { $games ->
    [one] One game is
   *[other] { $games } games are
} saved in { $path }.
library-deleted = { $games ->
    [0] No imported game was found, so nothing was deleted.
    [one] One game is deleted. For { $days } days "touchmove library undo" brings it back.
   *[other] { $games } games are deleted. For { $days } days "touchmove library undo" brings them back.
}
library-undone = { $games ->
    [0] There is nothing to bring back.
    [one] One game is back.
   *[other] { $games } games are back.
}

## In the viewer

library-null-move = Suppose that { $player } does not move.
# The codes are those of the PGN standard, and from 140 on of ChessBase.
library-annotation = { $code ->
    [1] A good move.
    [2] A mistake.
    [3] A brilliant move.
    [4] A big mistake.
    [5] An interesting move.
    [6] A doubtful move.
    [7] The only move.
    [8] The only move.
    [9] The worst move.
    [10] The position is even.
    [11] The position is even and quiet.
    [12] The position is even and lively.
    [13] The position is unclear.
    [14] White is a little better.
    [15] Black is a little better.
    [16] White is better.
    [17] Black is better.
    [18] White is winning.
    [19] Black is winning.
    [20] White is far ahead.
    [21] Black is far ahead.
    [22] White is in zugzwang: every move makes it worse.
    [23] Black is in zugzwang: every move makes it worse.
    [26] White has more room.
    [27] Black has more room.
    [32] White is ahead in development.
    [33] Black is ahead in development.
    [36] White has the initiative.
    [37] Black has the initiative.
    [40] White is attacking.
    [41] Black is attacking.
    [44] White has enough play for what was given up.
    [45] Black has enough play for what was given up.
    [132] White has counterplay.
    [133] Black has counterplay.
    [138] White is short of time.
    [139] Black is short of time.
    [140] This is the idea.
    [141] This is what it is aimed against.
    [142] This is better.
    [143] This is worse.
    [144] This is just as good.
    [146] A new move in this opening.
   *[other] Annotation number { $code }.
}
