### A live game, and the computer in it.

too-many-games = Too many games are going on. Try again in a minute.
no-such-game = There is no such game. Check the link.
no-token = This needs the token of a seat, as "Authorization: Bearer TOKEN".
wrong-token = This token does not belong to a seat in this game.
handed-over = Somebody else is using this device now. To play on, choose your own name again.
invitation-used = This invitation is not valid, or somebody has already taken it.

## Rule sets

rules-fide = Tournament rules
    .text = FIDE's Laws of Chess, as clubs play them. After fifty moves with no capture or pawn move you may claim a draw.
rules-tcg = TCG Toys leaflet
    .text = Fifty moves with no capture or pawn move end the game by themselves, and resigning always loses.
rules-schmidt = Schmidt leaflet
    .text = It's a draw when each side has its king and at most one more piece. Careful: even king and queen against king!
rules-note = Rules: { $rules }.
rules-start = This game has special rules. { $text }

## The computer

computer-level = Computer (level { $level })
computer-rating = Computer (about { $rating })
computer-thinking = The computer is thinking …
engine-waits = The game is saved and waits for the computer.
engine-hung = { $player } does not answer. You can let it try again.
engine-died = { $player } has stopped working. You can let it try again.
engine-illegal = { $player } tried a move that is not allowed. You can let it try again.
engine-missing = { $player } is not here. Start Touchmove with --engine and that program, then let it try again.
engine-not-started = The engine { $program } can't be started: { $detail }
engine-not-uci = { $program } does not answer like a UCI chess engine.
level-suggested = Going by your last games, level { $level } should give you an even game.
level = { $level ->
    [1] First steps
    [2] Beginner
    [3] Learner
    [4] Improver
    [5] Family player
    [6] Practised player
    [7] Hobby player
    [8] Strong hobby player
    [9] Tough opponent
   *[10] Full strength
}
    .text = { $level ->
        [1] For a child who has just learnt the moves. It makes many big mistakes and misses most of the pieces that you leave unprotected.
        [2] It usually captures back, but misses many pieces that it could have for free.
        [3] It often takes a free piece, and often leaves one to you.
        [4] It takes most free pieces and can finish a game, but makes several big mistakes in each.
        [5] It plays like somebody who knows the rules well and has begun to play on the internet.
        [6] It spots most free pieces, but falls for forks and other tricks.
        [7] It makes about as many mistakes as people who play for fun on the internet.
        [8] It works out short tricks, and goes badly wrong only once or twice in a game.
        [9] It plays like a good club player, and hardly ever misses a free piece.
       *[10] It plays as well as it can, and is far stronger than level 9. Even a master should expect to lose.
    }

## Chess960

chess960-start = This is Chess960, position { $number }. To castle, put your king on its rook.
engine-no-chess960 = { $player } can't play Chess960.
