### What is said about a puzzle. Each sentence must be true of every position that gets it.

puzzle-theme = { $theme ->
    [hanging-piece] Free pieces
    [mate] Checkmate
    [back-rank-mate] Back-rank mate
    [fork] Forks
    [skewer] Skewers
    [discovered-attack] Discovered attacks
    [pin] Pins
   *[trapped-piece] Trapped pieces
}
    .text = { $theme ->
        [hanging-piece] Take a piece that nothing protects.
        [mate] Leave the king no way out.
        [back-rank-mate] The king is shut in by its own pieces.
        [fork] Attack two pieces at once.
        [skewer] One piece flees, and you take the one behind it.
        [discovered-attack] One piece steps aside, and another attacks.
        [pin] A piece has to stay and shield its king.
       *[trapped-piece] Catch a piece that has nowhere to go.
    }
puzzle-mix = Mixed puzzles
puzzle-own = From your game, move { $number }
puzzle-last-move = The last move:
puzzle-was-played = The game went on with { $move }, but there is something much better.
puzzle-mate = { $count ->
    [1] Find checkmate in one move
   *[other] Find checkmate in { $count } moves
}
puzzle-material = You can win something
puzzle-best-move = Find the one good move
puzzle-right = Right!
puzzle-go-on = How do you go on?
puzzle-solved = Solved!
puzzle-checkmate = That is checkmate: the king is attacked, and nothing can save it.
puzzle-only-move = Every other move is much worse.
puzzle-returns = { $days ->
    [0] This one comes back in a few minutes.
    [1] This one comes back tomorrow.
   *[other] This one comes back in { $days } days.
}
puzzle-learnt = You have learnt this one for good.
puzzle-wrong = Not that one
puzzle-slower = That leads to checkmate too, but there is a quicker way.
puzzle-no-mate = So that is no checkmate.
puzzle-weaker = You have a stronger move.
no-such-puzzle = There is no such puzzle here. If it came from a game, that may have been deleted.
no-such-theme = There are no puzzles about "{ $theme }".
puzzle-too-far = This puzzle does not have so many moves.
