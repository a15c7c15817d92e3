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
fifty-counted = Each side has made { $moves } moves with no capture and no pawn move. { $rules ->
    [tcg] At fifty it's a draw.
   *[other] At fifty you may claim a draw.
}
fifty-unknown = { $rules ->
    [tcg] After fifty moves each with no capture and no pawn move, it's a draw.
   *[other] After fifty moves each with no capture and no pawn move, you may claim a draw.
}
referee-illegal-move = The move "{ $move }" can't have been played here.
referee-too-many-moves = The referee follows at most { $most } moves.
