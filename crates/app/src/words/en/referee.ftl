### What the referee says about a wooden board.

headline-impossible = That can't be.
headline-check = Check, but not checkmate.
headline-playing = No check. The game goes on.
move-count = { $count ->
    [1] { $player } has just one move.
   *[other] { $player } has { $count } moves to choose from.
}
move-allowed = Yes, that is allowed.
doubt-castling = Have { $king-the } and the rook on { $rook } both stayed where they are all game?
doubt-en-passant = Has { $pawn-the } just gone two squares, on the very last move?
