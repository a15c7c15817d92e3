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
slip = { $slip ->
    [sideways] The board is turned sideways.
    [wrong-ends] The armies are at the wrong ends.
    [king-and-queen] King and queen are swapped.
   *[knight-and-bishop] Knight and bishop are swapped.
}
    .text = { $slip ->
        [sideways] Turn it so that each player has a light corner on the right. White starts on ranks 1 and 2.
        [wrong-ends] White starts on ranks 1 and 2, and Black on 7 and 8. Like this, the pawns would walk the wrong way.
        [king-and-queen] The queen starts on her own colour. If she does on your board, check that the light corner is on your right.
       *[knight-and-bishop] The knights start next to the rooks, and the bishops next to the king and the queen.
    }
