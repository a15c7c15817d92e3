### What is said about moves, endings and positions. Write whole sentences that a child of eight can read.

## Moves that are not allowed

game-over = The game is over, so nothing more can be played.
unreadable = I can't read "{ $text }" as a move. Write it like e4, Nf3 or e2e4.
ambiguous = More than one { role } can go to { $to }: from { $squares }. Say which one, like this: { $letter }{ $example }.
two-readings = That could mean the { $first-name } from { $first-square } to { $first-to }, or the { $second-name } from { $second-square } to { $second-to }.
no-capture = No pawn of yours on the { $from }-file can capture on the { $to }-file.
pawn-capture-spelling = A pawn captures only diagonally. To capture there, say which pawn does it, like this: { $example }.
no-such-piece = { $role ->
    [pawn] You have no pawn that could go to { $to }.
   *[other] You have no { role } that could go to { $to }.
}
none-reaches = None of your { role }s can get to { $to } in one move.
empty-square = There is no piece on { $square }. Pick one of your own pieces.
not-your-piece = { $mover-side ->
    [white] It is Black's turn, and the { $mover-name } on { $mover-square } is white.
   *[black] It is White's turn, and the { $mover-name } on { $mover-square } is black.
}
own-piece-there = Your own { $occupant-name } stands on { $occupant-square }. You can't capture your own pieces.
stays-put = A move must take the piece to another square.
wrong-shape = { $mover-role ->
    [pawn] A pawn goes one square straight ahead, or two on its first move. It can't get to { $to }.
    [knight] A knight jumps in an L: two squares one way and one to the side. It can't get to { $to }.
    [bishop] A bishop moves only along diagonals and stays on its colour. It can't get to { $to } in one move.
    [rook] A rook moves only in straight lines: up, down or sideways. It can't get to { $to } in one move.
    [queen] A queen moves along one straight line or one diagonal. She can't get to { $to } in one move.
   *[king] A king moves just one square at a time. It can't get to { $to } in one move.
}
blocked = { CAPITAL($blocker-the) } is in the way. Your { $mover-name } can't jump over it.
pawn-backward = A pawn never goes backward, not even to capture.
pawn-blocked = { CAPITAL($blocker-the) } blocks your pawn. A pawn can't jump, and it captures only diagonally.
pawn-double-step = A pawn may go two squares only from its starting square. Your pawn on { $from } has already moved.
pawn-nothing-to-capture = A pawn goes diagonally only to capture, and there is nothing to capture on { $to }.
en-passant-expired = You can't capture the pawn on { $pawn } in passing. That is allowed only right after it has gone two squares.
promotion-missing = On { $to } your pawn must become a queen, a rook, a bishop or a knight. Say which one, like this: { $to }=Q.
promotion-to-role = { $role ->
    [pawn] A pawn can't stay a pawn on the last rank. Choose a queen, a rook, a bishop or a knight.
   *[other] A pawn can't become a king. Choose a queen, a rook, a bishop or a knight.
}
not-a-promotion = Only a pawn that reaches the last rank becomes another piece.
king-into-check = { $attacker-role ->
    [king] The two kings may never stand next to each other, so your king can't go to { $to }.
   *[other] Your king can't go to { $to }: { $attacker-the } would attack it there.
}
king-takes-protected = Your king can't capture on { $to }, because { $attacker-the } protects that piece.
pinned = { CAPITAL($mover-your) } is pinned. After this move, { $attacker-the } would attack your king.
still-in-check = Your king is in check from { $attacker-the }. Move the king, capture the attacker, or block the check.
still-in-check-close = Your king is in check from { $attacker-the }. Move the king or capture the attacker.
still-in-double-check = Two pieces give check at once, so only a move of your king can help.
still-in-checkmate = After that, { $attacker-the } would still attack your king. No move helps: it is checkmate.
castle-no-rook = You can't castle on this side, because you have no rook there.
castle-no-right = You can't castle on this side. That needs a king and a rook that have never moved.
castle-blocked = You can't castle now: { $blocker-the } is in the way.
castle-in-check = You can't castle while you are in check, and { $attacker-the } attacks your king.
castle-through-check = You can't castle now: your king would cross { $crossed }, which { $attacker-the } attacks.
castle-into-check = You can't castle now: your king would land on { $to }, which { $attacker-the } attacks.
no-claim = You can't claim a draw yet. That needs the same position three times, or fifty moves each with no capture and no pawn move. { $times ->
    [1] This position is new,
   *[other] This position has come up twice,
} and { $moves ->
    [0] none of the fifty moves has been made yet.
   *[other] you have made only { $moves } of the fifty moves.
}

## Moves that were played

moved = { $player } moves the { role } from { $from } to { $to }.
captured = { $player } captures the { $prey-name } on { $to } with the { role } from { $from }.
captured-en-passant = { $player } captures the pawn on { $prey-square } in passing and lands on { $to }.
castled = { $wing ->
    [kingside] { $player } castles on the king's side.
   *[queenside] { $player } castles on the queen's side.
}
promoted = The pawn becomes a { role }.
to-move = { $player } to move.
check = Check! { CAPITAL($attacker-the) } attacks the king.
double-check = Double check! { CAPITAL($attacker-the) } and { $other-the } attack the king.

## Endings

headline-checkmate = Checkmate! { $winner } wins.
headline-stalemate = Stalemate. It's a draw.
headline-dead-position = Dead position. It's a draw.
headline-resignation = { $loser } resigns. { $winner } wins.
headline-resignation-draw = { $loser } resigns, but it's a draw.
headline-timeout = Time is up! { $winner } wins.
headline-timeout-draw = Time is up, but it's a draw.
headline-repetition = Draw by repetition.
headline-fifty-moves = Draw after fifty moves.
headline-seventy-five-moves = Draw after seventy-five moves.
headline-few-pieces = Too few pieces. It's a draw.
headline-agreement = Draw agreed.
headline-abandoned = { $loser } has left. { $winner } wins.
headline-abandoned-draw = { $loser } has left. It's a draw.

checkmate = { CAPITAL($attacker-the) } gives check. The king has no safe square, and no piece can capture the attacker or block it.
checkmate-double = { CAPITAL($attacker-the) } and { $other-the } both give check, and the king has no safe square.
stalemate = { $player } is not in check, but has no move that is allowed.
flight-own-piece = { $square }: the king's own { $occupant-name } stands there.
flight-covered = { $square }: { $attacker-the } attacks it.
flight-protected = { $square }: the { $prey-name } there is protected by { $protector-the }.
defender-pinned = { CAPITAL($piece-the) } can't help: { $attacker-the } pins it.

dead-material = Neither side has the pieces that a checkmate needs.
dead-locked = The pawns are locked, and nobody can break through to give checkmate. Each king can only ever reach the squares shown.
dead-exhausted = I tried every way to go on, and none of them leads to a checkmate.
never-material = { $player } can't give checkmate with the pieces on the board, whatever happens.
never-locked = The pawns are locked, so { $player } could never give checkmate.
never-exhausted = I tried every way to go on, and in none of them can { $player } give checkmate.
never-drawn-first = By the rules of this game, it would end in a draw before { $player } could give checkmate.
forced = { $count ->
    [1] The only move that is allowed is { $line }.
   *[other] The only moves that are allowed are { $line }.
}
dead-forced = { $then ->
    [stalemate] Then it is stalemate.
    [material] Then too few pieces are left for a checkmate.
   *[other] After that, nobody can give checkmate.
}
never-forced = { $then ->
    [stalemate] Then it is stalemate, so { $player } could never win.
    [checkmate] Then { $player } is checkmated, and so could never win.
    [material] Then { $player } has too few pieces for a checkmate.
   *[other] After that, { $player } could never give checkmate.
}
resigned = A player may give up at any time, and shows it by laying the king on its side.
abandoned = { $loser } was away for too long, so { $winner } ended the game.
flagged = { $loser } has no time left.
could-mate = { $winner } could still have given checkmate.
mate-undecided = I could not work out whether { $winner } could still have given checkmate, so it counts as a win.
show-mate = Show how it could have been mate
show-forced = Show the forced moves
threefold = The same position has come up three times: { $when }.
fivefold = The same position has come up five times: { $when }.
at-start = at the start
after-move = after { $move }
stood = The position { $when }
fifty-moves = Each side has made fifty moves with no capture and no pawn move.
seventy-five-moves = Each side has made seventy-five moves with no capture and no pawn move. That ends a game by itself.
few-pieces = Each side has its king and at most one more piece. Under Schmidt's rules that is a draw, even with a queen against a lone king.
agreement = Both players agreed to a draw.
can-claim-threefold = This position has come up three times. { $player } may claim a draw.
can-claim-fifty-moves = Fifty moves each have passed with no capture and no pawn move. { $player } may claim a draw.

## Positions that can't be read, or can't be

fen-empty = The position is empty. Paste a FEN, such as { $example }.
fen-rank-count = A FEN has eight ranks with a / between them, but this one has { $found }.
fen-rank-length = Rank { $rank } of the FEN has { $found } squares instead of eight.
fen-unknown-piece = "{ $found }" on rank { $rank } of the FEN is not a piece. The letters are K, Q, R, B, N and P.
fen-turn = After the board, a FEN needs a space and then w or b, for the side to move.
fen-castling = "{ $found }" does not fit in the FEN's castling rights. Use K, Q, k and q once each, or a dash.
fen-en-passant = The fourth part of a FEN must be the en passant square, or a dash.
fen-halfmove-clock = The fifth part of a FEN must be a number: the moves since the last capture or pawn move.
fen-fullmove-number = The sixth part of a FEN must be the number of the move.
fen-extra-text = A FEN has six parts, but there is more text after them.
no-king = The { colour } king is missing. Each side needs its king.
several-kings = There is more than one { colour } king. Each side has just one.
kings-touch = The two kings may never stand next to each other.
pawn-on-edge = A pawn can't stand on { $square }. Pawns start on the second rank, and on the last they become another piece.
too-many-pawns = { side } has more than eight pawns.
too-many-pieces = { side } has too many pieces. Each extra piece was once a pawn, so a pawn must be missing for it.
waiting-king-in-check = { CAPITAL($attacker-the) } attacks { $king-the }, so it must be that king's turn. A king is never captured.
impossible-check = No single move can give all these checks to { $king-the }.
castling-without-rook = The position allows castling with a rook on { $square }, but no rook can castle from there.
castling-king-moved = The position allows castling, but { $king-the } has left its starting square.
impossible-en-passant = The position allows a capture in passing on { $square }, but no pawn can just have gone past that square.

## Chess960

chess960-castled = The king is on { $king } and the rook on { $rook }.
chess960-castle-by-rook = In Chess960 you castle by putting your king on its rook, here on { $rook }. You can also type { $castling }.
chess960-castle-blocked = You can't castle now: { $blocker-the } is in the way. All squares that king and rook cross or land on must be free.
chess960-castle-into-check = You can't castle now: afterwards { $attacker-the } would attack your king on { $to }.
