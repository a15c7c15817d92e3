### Chess960, in which the pieces start in another order.

chess960-start = This is Chess960, position { $number }. To castle, put your king on its rook.
chess960-castled = The king is on { $king } and the rook on { $rook }.
chess960-castle-by-rook = In Chess960 you castle by putting your king on its rook, here on { $rook }. You can also type { $castling }.
chess960-castle-blocked = You can't castle now: { $blocker-the } is in the way. All squares that king and rook cross or land on must be free.
chess960-castle-into-check = You can't castle now: afterwards { $attacker-the } would attack your king on { $to }.

fen-is-chess960 = This is a position from Chess960. Choose Chess960 to use it.
start-number-range = The starting positions of Chess960 have numbers from 0 to 959.
start-number-with-fen = A game can start from a numbered position or from a position of your own, but not both.
odds-with-chess960 = A game of Chess960 can't start without a piece.
engine-no-chess960 = { $player } can't play Chess960.
