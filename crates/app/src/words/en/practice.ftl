### What is said about a puzzle. Each sentence must be true of every position that gets it.

puzzle-theme = { $theme ->
    [hanging-piece] Free pieces
    [mate] Checkmate
    [back-rank-mate] Back-rank mate
    [fork] Forks
    [skewer] Skewers
    [discovered-attack] Discovered attacks
    [pin] Pins
    [mate-in-1] Checkmate in one
    [mate-in-2] Checkmate in two
    [mate-in-3] Checkmate in three
    [mate-in-4] Checkmate in four
    [smothered-mate] Smothered mate
    [arabian-mate] Arabian mate
    [anastasia-mate] Anastasia's mate
    [hook-mate] Hook mate
    [boden-mate] Boden's mate
    [dovetail-mate] Dovetail mate
    [double-check] Double check
    [capturing-defender] Take the protector
    [deflection] Luring away
    [attraction] Luring in
    [intermezzo] In-between moves
    [sacrifice] Sacrifices
    [quiet-move] Quiet moves
    [promotion] Promotion
    [defensive-move] Defending
    [advantage] Winning pieces
    [opening] In the opening
    [endgame] In the endgame
    [pawn-endgame] Kings and pawns
    [rook-endgame] Rook endgames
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
        [mate-in-1] One move ends the game.
        [mate-in-2] Think one move ahead.
        [mate-in-3] Chase the king until it is caught.
        [mate-in-4] A long hunt for the king.
        [smothered-mate] A knight mates a king that is walled in.
        [arabian-mate] Rook and knight catch the king in the corner.
        [anastasia-mate] A knight keeps the king at the edge.
        [hook-mate] A pawn protects the knight, and the knight the rook.
        [boden-mate] Two bishops mate from both sides.
        [dovetail-mate] The queen comes close, and two pieces block the king.
        [double-check] Two pieces give check, so the king has to move.
        [capturing-defender] First take the guard, then what it guarded.
        [deflection] Draw a piece away from its job.
        [attraction] Draw a piece onto a bad square.
        [intermezzo] Do something else before you take back.
        [sacrifice] Give something up to win more.
        [quiet-move] No check, no capture, and still it wins.
        [promotion] Bring a pawn to the far side.
        [defensive-move] See the danger, and find the move that saves you.
        [advantage] Any trick that wins something.
        [opening] Chances in the first moves.
        [endgame] Only a few pieces are left.
        [pawn-endgame] Every step counts.
        [rook-endgame] Only rooks, kings and pawns are left.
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
puzzle-daily = Today's five
puzzle-streak = Streak
puzzle-streak-goes-on = { $count ->
    [1] Your streak has begun.
   *[other] That makes { $count } in a row.
}
puzzle-streak-record = That makes { $count } in a row: a new record!
puzzle-streak-ends = { $count ->
    [0] Your streak can begin with the next puzzle.
   *[other] Your streak ends at { $count }. A new one begins with the next puzzle.
}
puzzle-was-unsafe = The game went on with { $move }, and that was a mistake. Any good move counts.
puzzle-defend = Find the move that saves you
puzzle-safe-move = Find a safe move
puzzle-strong-move = Find a stronger move
puzzle-is-safe = That move is safe.
puzzle-is-strong = That is a strong move.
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
no-such-sheet = { $count ->
    [1] This theme and level have only sheet 1.
   *[other] This theme and level have the sheets 1 to { $count }.
}
no-such-theme = There are no puzzles about "{ $theme }".
puzzle-too-far = This puzzle does not have so many moves.
puzzles-not-loaded = The puzzles could not be loaded. Try again in a moment.
own-side-taken = Somebody else has already said that this side was theirs.
own-side-not-imported = This game was played here, so Touchmove knows whose it is.

## My chess. `$whose` is `own` for the reader's games, and `named` for those of the player `$name`.

my-chess-too-few = { $games ->
    [0] No game counts yet.
    [1] So far, one game counts.
   *[other] So far, { $games } games count.
} It takes { $needed } to tell what keeps happening.
my-chess-nothing = No mistake keeps coming back in the latest games. Well done!
my-chess-basis = { $whose ->
    [named] This is what keeps happening in the games that { $name } plays.
   *[own] This is what keeps happening in your games. Work on the first thing first.
}
habit-deed = { $habit ->
    [unprotected] left a piece unprotected
    [misses-piece] missed a piece that could be taken
    [allows-mate] allowed a checkmate
    [misses-mate] missed a checkmate
    [stalemate] gave stalemate from a better position
    [forked] allowed a fork
    [loses-piece] let the other side win a piece
    [misses-tactic] missed a way to win something
    [passed-pawn] let a pawn run through
   *[loses-pawn] let the other side win a pawn
}
habit = { $whose ->
    [named] { $name } { habit-deed } in { $times } of the last { $games } games.
   *[own] You { habit-deed } in { $times } of your last { $games } games.
}
habit-gone = { $whose ->
    [named] { $name } { habit-deed } in none of the last { $games } games.
   *[own] You { habit-deed } in none of your last { $games } games.
}
habit-better = It is getting better: { $later } of the last { $games } games, and { $earlier } of the { $games } before.
habit-worse = It happens more often now: { $later } of the last { $games } games, and { $earlier } of the { $games } before.
habit-unclear = There is no clear change yet.
habit-too-early = After a few more games, it will show whether this is getting better.
habit-advice = { $habit ->
    [unprotected] Before you move, ask: can that piece be taken there? And does it leave another one alone?
    [misses-piece] Before you move, look at everything that you could take.
    [allows-mate] Before you move, look at every check that the other side could give.
    [misses-mate] Look at all your checks first. One of them may be checkmate.
    [stalemate] When you are winning, make sure that the other side still has a move.
    [forked] Look where their knights and their queen could go next. Could one attack two pieces at once?
    [loses-piece] After each move of the other side, ask: what does it attack now?
    [misses-tactic] Try out every check and every capture in your head.
    [passed-pawn] Watch the pawns that none of your pawns can stop, and block them early.
   *[loses-pawn] Count who attacks a pawn and who protects it.
}
habit-allowed = { $move } allowed { $other }.
habit-missed = The move was { $move }, but { $other } was much better.
habit-played = The move was { $move }.

## `touchmove puzzles`

puzzles-no-column = { $file } has no column "{ $title }". Its first line must have Lichess's titles: FEN,Moves,Rating,Themes
puzzles-damaged = { $file } is damaged or cut short. Download it again.
puzzles-row-too-long = { $place }: This row does not end. Is a quotation mark missing?
puzzles-bad-fen = { $place }: { $detail }
puzzles-bad-move = { $place }: "{ $move }" is no legal move at its place. Write moves as e2e4, and begin with the opponent's.
puzzles-bad-length = { $place }: The moves must begin with the opponent's and end with the solver's, so their number is even.
puzzles-bad-rating = { $place }: "{ $text }" is no rating from 100 to 4000.
puzzles-too-many-moves = { $place }: A puzzle may have up to 32 moves to find.
puzzles-no-room = The folder for temporary files can't take the puzzles: { $detail }
puzzles-imported = { $file }: { $added } added, { $known } already there, { $refused } refused.
puzzles-cleared = Imported puzzles removed: { $count }.
