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
review-no-taking-back = Taking back would not help.
review-allows-fork = This lets the { $attacker-name } fork { review-victim } and { review-second } from { $attacker-square }.

## A move that gives something away

review-stalemate = This is stalemate: { side } is not in check and has no move, so it is only a draw.
review-repetition = This brings up the same position for the third time, so { side } can have a draw.
review-fifty-moves = That makes fifty moves each with no capture and no pawn move, so { side } can have a draw.
review-worsens = { $voice ->
    [you] This makes your position worse: your chances fall from { $before }% to { $after }%.
   *[neutral] This makes { side }'s position worse: the chances fall from { $before }% to { $after }%.
}
review-no-castling = The king has moved, so it can never castle.
review-chased = With { $move }, the { $attacker-name } can attack { review-victim }.
review-forked = With { $move }, the { $attacker-name } can attack { review-victim } and { review-second } at once.
review-bad-trade = This trade helps { side }.
review-answer = The strongest answer is { $move }.
review-answer-captures = The strongest answer is { $move }, which takes { review-victim }.
review-answer-trades = The strongest answer is to trade, with { $move }.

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
review-missed-dearer = { CAPITAL(review-attacker) } could have taken { review-victim }. A { $victim-name } is worth more than a { $attacker-name }.
review-missed-capture = { CAPITAL(review-attacker) } could have won { review-victim } with { $move }.
review-look-again = { $prize ->
    [mate] There is a way to give checkmate here.
   *[material] There is something to win here.
}

## The better move

review-better = Better was { $move }.
review-better-move = Better was to move the { role } from { $from } to { $to }.
review-better-castles = Better was to castle: { $move }.
review-better-captures = Better was { $move }, which takes { review-victim }.
review-better-captures-with = Better was to take with the { role } from { $from }: { $move }.
review-better-trades = Better was { $move }, which trades the { role } for { review-victim }.
review-better-trades-like = Better was { $move }, which trades { role }s.
review-better-blocks = Better was to block the check with { $move }.
review-better-saves = Better was { $move }, which gets { review-victim } out of danger.
review-better-attacks = Better was { $move }, which attacks { review-victim }.
review-better-forks = Better was { $move }, which attacks { review-victim } and { review-second } at once.
review-better-centre = Better was { $move }, which puts a pawn in the centre.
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
review-only-move = Well found! Every other move is much worse.
review-best = I would have played this too.
review-good = A good move.
review-fine = This changes the chances only a little.
review-forced = This is the only move that is allowed.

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
review-all-title = Every move
review-entry = ({ $player })
review-entry-fault = { $label } ({ $player }, chances from { $before }% to { $after }%)
review-still-playing = This game is still being played. You can review it when it is over.
review-too-long = This game is too long for a review, which takes up to { $limit } moves.
review-no-game = There is no game in { $file }.
