### Small games. $game is the id of one.

small-games = Small games
small-game = { $game ->
    [rook-stars] Rooks collect stars
    [knight-stars] Knights collect stars
    [pawn-war] The pawn war
    [queen-and-pawns] Queen against pawns
    [rook-and-pawns] Rook against pawns
    [bishop-and-pawns] Bishop against pawns
    [knight-and-pawns] Knight against pawns
    [first-capture] First capture wins
    [first-check] First check wins
    [growing-1] The growing game: kings
    [growing-2] The growing game: rooks
    [growing-3] The growing game: bishops
    [growing-4] The growing game: knights
   *[growing-5] The growing game: queens
}
    .text = { $game ->
        [rook-stars] { small-goal-stars }
        [knight-stars] { small-goal-stars }
        [pawn-war] Bring one pawn to the far side, and you win.
        [queen-and-pawns] The queen must catch every pawn. If one gets through, the pawns win.
        [rook-and-pawns] The rook must catch every pawn. If one gets through, the pawns win.
        [bishop-and-pawns] The bishop must catch every pawn. If one gets through, the pawns win.
        [knight-and-pawns] The knight must catch every pawn. If one gets through, the pawns win.
        [first-capture] Capture any piece, and you win. Don't let one of yours be captured!
        [first-check] Attack the other king, and you win. Look after your own!
       *[other] Bring a pawn to the far side, catch all the other pawns, or give checkmate.
    }
small-goal-stars = Land on a star to collect it. The first with { $stars } stars wins. You may capture too!
small-game-beaten = You have beaten level { $level }.
small-game-star = That is one more star!
small-game-hint = Try the move from { $from } to { $to }.
small-game-ending = { $ending ->
    [collected] { side } has collected { $stars } stars.
    [captured] { side } made the first capture.
    [checked] { side } gave the first check.
    [promoted] A { colour } pawn has reached the far side.
    [no-pawns-left] { side } has caught every pawn.
    [no-pieces-left] { side } has captured every piece.
    [stuck] { side } has blocked every pawn. Whoever can't move has lost.
    [checkmate] { side } has given checkmate.
    [stalemate] The king is not in check, but no move is allowed. That is stalemate.
   *[fifty-moves] Nobody has got any further for fifty moves.
}
small-game-unknown = There is no small game called "{ $text }".
small-game-level-range = In a small game the computer's level must be from 1 to { $most }.
