### What a review says. Every sentence must be true of the facts that it is given, and plain enough for a child.

## Parts of sentences
## $voice is "you" where $victim and $second are the reader's own pieces.

review-victim = { $victim-role ->
    [king] { $voice ->
        [you] your king
       *[neutral] the { $victim-side } king
    }
   *[other] { $voice ->
        [you] { $victim-your }
       *[neutral] { $victim-the }
    }
}
review-second = { $voice ->
    [you] { $second-your }
   *[neutral] the { $second-name } on { $second-square }
}
review-attacker = { $naming ->
    [full] { $attacker-the }
   *[short] the { $attacker-name }
}
review-pieces = { $count ->
    [1] { $role ->
        [queen] the queen
       *[other] a { role }
    }
    [2] two { role }s
    [3] three { role }s
   *[other] { $count } { role }s
}
review-haul = { $deal ->
    [free] { $won }
    [trade] { $won } for { $given }
   *[unclear] material
}
review-threat = { $threat ->
    [mate] threatens checkmate
    [check] gives check
    [fork] attacks { review-victim } and { review-second } at once
    [pin] pins { review-victim } to the { role }
   *[attack] attacks { review-victim }
}
review-verdict = { $verdict ->
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}

## A move that loses something

review-allows-mate = { $moves ->
    [1] This allows checkmate with { $move }.
   *[other] This allows checkmate in { $moves } moves.
}
review-loses = { $deal ->
    [promotion] This lets a pawn through, and it becomes a { role }.
    [trade] This loses { $won } for only { $given }.
   *[other] This loses { review-haul }.
}
review-costs = { $deal ->
    [promotion] Then a pawn gets through and becomes a { role }.
    [trade] That loses { $won } for only { $given }.
   *[other] That loses { review-haul }.
}
review-unprotected = This leaves { review-victim } unprotected, and { review-attacker } takes it.
review-moved-unprotected = Nothing protects { review-victim }, and { review-attacker } takes it.
review-guard-left = The { role } that moved was protecting { review-victim }. Now nothing does, and { review-attacker } takes it.
review-ignored = { CAPITAL(review-victim) } was already in danger. Now { review-attacker } takes it.
review-takes-back = { CAPITAL(review-attacker) } takes back, and gets { review-victim }.
review-allows-capture = This lets { review-attacker } take { review-victim }.
review-was-threatened = { side } was already threatening that.
review-no-taking-back = Taking back would not help.
review-allows-fork = This lets the { $attacker-name } fork { review-victim } and { review-second } from { $attacker-square }.

## A move that gives something away

review-stalemate = This is stalemate: { side } is not in check and has no move, so it is only a draw.
review-repetition = This brings up the same position for the third time, so { side } can have a draw.
review-fifty-moves = That makes fifty moves each with no capture and no pawn move, so { side } can have a draw.
review-bare-board = Now too little is left to give checkmate, so it is only a draw.

## A quiet move that is weak. { side } is the other side, but not in review-worsens.

review-worsens = { $voice ->
    [you] This makes your position worse: your chances fall from { $before }% to { $after }%.
   *[neutral] This makes { side }'s position worse: the chances fall from { $before }% to { $after }%.
}
review-no-castling = The king has moved, so it can never castle.
review-wrong-capturer = This takes with the wrong piece.
review-bad-trade = This trades the { role } for { review-victim }, and that helps { side }.
review-trade-when-behind = This trades the { role } for { review-victim }. The side that has less should keep its pieces.
review-early-queen = The queen comes out too early, while other pieces are still at home.
review-moves-twice = This moves the { role } again, while other pieces are still at home.
review-opens-king = This pawn move opens up { review-victim }.
review-slow-pawn = This pawn move costs time, while pieces are still at home.
review-passive = From { $to }, the { role } reaches far fewer squares.
review-king-strays = The king walks away from the pawns.
review-answer = The strongest answer is { $move }.
review-answer-takes = Now { review-attacker } can take { review-victim } with { $move }.
review-answer-was-threatened = { CAPITAL(review-attacker) } was already attacking { review-victim }, and can now take it with { $move }.
review-answer-trades = Now { review-attacker } can take { review-victim } with { $move }, and that trade helps { side }.
review-answer-doubles = { review-answer-takes } Taking back puts two pawns on one file.
review-answer-stops-castling = Now { side } can play { $move }, which gives check. Then the king does best to move, and can never castle.
review-answer-threatens = Now { side } can play { $move }, which { review-threat }.
review-answer-runs = Now { review-victim } can run on with { $move }, and no pawn can stop it.
review-omits-castling = It was time to bring the king to safety.
review-omits-capture = This misses the best capture.
review-omits-defence = This does not deal with the threat.
review-omits-attack = This misses a chance to attack.
review-omits-development = This leaves a piece at home that should come out.
review-omits-centre = This misses a chance to take more of the centre.
review-omits-run = This holds back a pawn that should run.
review-omits-king = In the endgame, the king should help.
review-omits-file = This leaves a rook where it has little to do.

## A chance that was missed

review-missed-mate = { $moves ->
    [1] { $move } would have been checkmate.
   *[other] { $move } would have led to checkmate in { $moves } moves.
}
review-missed = { $deal ->
    [promotion] With { $move }, a pawn would have become a { role }.
   *[other] { $move } would have won { review-haul }.
}
review-missed-unprotected = { CAPITAL(review-victim) } was unprotected. { CAPITAL(review-attacker) } could have taken it with { $move }.
review-missed-dearer = { CAPITAL(review-attacker) } could have taken { review-victim } with { $move }. A { $victim-name } is worth more than a { $attacker-name }.
review-missed-capture = { CAPITAL(review-attacker) } could have taken { review-victim } with { $move }.
review-missed-gain = That would have won { review-haul }.
review-missed-no-taking-back = Taking back would not have helped { side }.
review-repeats = { $count ->
    [1] The same happened on the next move.
   *[other] The same happened on the next { $count } moves.
}
review-missed-again = The chance to give checkmate was still there: { $move }.
review-allowed-again = The danger of checkmate is still there: { $move }.
review-look-again = { $prize ->
    [mate] There is a way to give checkmate here.
   *[material] There is something to win here.
}

## The better move

review-better-promotes = Better was { $move }, which makes a { role }.
review-better-move = Better was to move the { role } from { $from } to { $to }.
review-better-castles = Better was to castle: { $move }.
review-better-captures = Better was { $move }, which takes { review-victim }.
review-better-captures-with = Better was to take with the { role } from { $from }: { $move }.
review-better-trades = Better was { $move }, which trades the { role } for { review-victim }.
review-better-trades-like = Better was { $move }, which trades { role }s.
review-better-blocks = Better was to block the check with { $move }.
review-better-saves = Better was { $move }, which gets { review-victim } out of danger.
review-better-keeps = Better was { $move }, which keeps { review-victim } safe.
review-better-stops-mate = Better was { $move }, which stops that checkmate.
review-better-prevents = Better was { $move }, which guards against that.
review-better-threatens = Better was { $move }, which { review-threat }.
review-better-runs = Better was { $move }, which pushes a pawn that no pawn can stop.
review-better-king = Better was { $move }, which brings the king nearer to the centre.
review-better-file = Better was { $move }, which puts the rook on a file without pawns.
review-better-frees = Better was { $move }, which gives { review-victim } more room.
review-better-centre = Better was { $move }, which puts a pawn in the centre.
review-better-eyes-centre = Better was { $move }, which fights for the centre.
review-better-develops = Better was { $move }, which brings a { role } into play.

## Good moves

review-found-mate = { $moves ->
    [1] Checkmate. Well played!
   *[other] Strong! This leads to checkmate in { $moves } moves.
}
review-found = { $deal ->
    [promotion] Well played! A pawn gets through and becomes a { role }.
   *[other] Well spotted! This wins { review-haul }.
}
review-found-unprotected = Well spotted! { CAPITAL(review-victim) } was unprotected.
review-mates = { $moves ->
    [1] { $move } is checkmate.
   *[other] { $move } leads to checkmate in { $moves } moves.
}
review-wins = { $deal ->
    [promotion] With { $move }, a pawn becomes a { role }.
   *[other] { $move } wins { review-haul }.
}
review-rescues = Well played! This gets { review-victim } out of danger.
review-only-move = Well found! Every other move is much worse.
review-best = I would have played this too.
review-good = A good move.
review-fine = This changes the chances only a little.
review-forced = This is the only move that is allowed.

## What other players do

review-common-mistake = Many players rated about { $rating } make the same mistake here.
review-best-was-hard = That was hard to see: few players rated about { $rating } find { $move }.
review-hard-find = That was hard to see: few players rated about { $rating } find it.

## How it is done

review-line = This is how: { $line }.
review-line-begins = It begins like this: { $line }.
review-is-unprotected = { CAPITAL(review-victim) } is unprotected.
review-fork = After { $line }, the { $attacker-name } attacks { review-victim } and { review-second } at once. That is a fork.
review-pin = After { $line }, the { $attacker-name } pins { review-victim } to the king, so it can't get away.
review-pinned-guard = After { $line }, { review-victim } can't take the { $safe-name }, because the { $attacker-name } on { $attacker-square } pins it to the king.
review-skewer = After { $line }, the { $attacker-name } attacks { review-victim }, and { review-second } stands behind it. That is a skewer.
review-discovery = { $victim-role ->
    [king] After { $line }, the { $opener-name } is out of the way, and the { $attacker-name } on { $attacker-square } gives check. That is a discovered check.
   *[other] After { $line }, the { $opener-name } is out of the way, and the { $attacker-name } on { $attacker-square } attacks { review-victim }. That is a discovered attack.
}
review-trap = After { $line }, { review-victim } is attacked and has no safe square.
review-back-rank = { CAPITAL(review-victim) } is shut in on the back rank by its own pieces.

## Kinds of fault, and the habit that helps against each

review-reason = { $reason ->
    [allows-mate] Allowing checkmate
    [misses-mate] Missing a checkmate
    [loses-piece] Losing a piece
    [misses-material] Missing something to win
    [stalemate] Giving stalemate
    [allows-draw] Allowing a draw
    [passed-pawn] Letting a pawn run
    [loses-pawn] Losing a pawn
    [loses-material] Losing material
    [ignores-threat] Overlooking a threat
    [opens-king] Opening up the king
    [wrong-capture] Taking with the wrong piece
    [misses-capture] Missing a capture
    [misses-attack] Missing an attack
    [delays-castling] Castling late
    [early-queen] An early queen
    [moves-twice] Moving a piece twice
    [slow-development] Leaving pieces at home
    [passive-piece] A piece with little to do
    [passive-king] A king that does not help
    [holds-pawn-back] Holding a pawn back
    [allows-capture] Allowing a capture
    [allows-attack] Allowing an attack
    [bad-trade] A bad trade
   *[loses-castling] Losing the right to castle
}
review-habit = { $motif ->
    [fork] Look for forks: can one piece attack two at once?
    [pin] Look for pins: which pieces stand in a line with their king?
    [skewer] Look for skewers: which big pieces have another one behind them?
    [discovered-attack] Look for discovered attacks: what happens when a piece steps out of the way?
    [trapped-piece] Look for pieces that have no safe square left.
    [back-rank-mate] Watch the back rank: a king behind its own pawns needs a way out.
   *[other] { $reason ->
        [allows-mate] Before you move, look at every check that the other side could give.
        [misses-mate] Look at all your checks first. One of them may be checkmate.
        [misses-material] Before you move, look at everything that you could take.
        [stalemate] When you are winning, make sure that the other side still has a move.
        [allows-draw] When you are winning, make progress: push a pawn, or bring your king closer.
        [passed-pawn] Watch the pawns that none of your pawns can stop, and block them early.
        [allows-attack] Before you move, ask what the other side could attack next.
        [bad-trade] Before a trade, ask whom it helps.
        [loses-castling] Castle early, so that your king is safe.
        [delays-castling] Castle early, so that your king is safe.
        [ignores-threat] After each move of the other side, ask what it attacks.
        [opens-king] Leave the pawns in front of your king where they are.
        [wrong-capture] When two pieces can take, try both in your head first.
        [misses-capture] Before you move, look at everything that you could take.
        [misses-attack] Before you move, look at your checks and attacks.
        [early-queen] Bring out your knights and bishops before the queen.
        [moves-twice] In the opening, move each piece once before you move one twice.
        [slow-development] In the opening, put a pawn in the centre and bring out your knights and bishops.
        [passive-piece] Find your piece with the fewest squares, and give it a better place.
        [passive-king] In the endgame, bring your king into play.
        [holds-pawn-back] When no pawn can stop one of yours, push it.
       *[other] Before you move, ask what the other side could take.
    }
}

## The whole game

review-credit = Good move
review-searching = Game { $number }
review-tally = { $player }: accuracy { $accuracy }%, { $inaccuracies ->
    [1] 1 inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [1] 1 mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [1] 1 blunder
   *[other] { $blunders } blunders
}
review-no-moves = { $player } made no move.
review-graph-title = White's winning chances
review-moments-title = What decided the game
review-credits-title = Good moves
review-others-title = More to learn from
review-practice-title = One thing to practise
review-all-title = Every move
review-entry = ({ $player })
review-entry-fault = { $label } ({ $player }, chances from { $before }% to { $after }%)
review-still-playing = This game is still being played. You can review it when it is over.
review-too-long = This game is too long for a review, which takes up to { $limit } moves.
review-no-game = There is no game in { $file }.
