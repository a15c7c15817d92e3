### Questions about the board. The answers are listened to more than read, so they use no notation.

ask-help =
    You can ask in your own words, or with the short forms:
    Where are my knights? (p n)
    What is on e5, on rank 4, on file e? (w e5, w 4, w e)
    What attacks e5? What protects it? (a e5)
    Which of my pieces are attacked? (a)
    Which moves are there? Where can g1 go? (m, m g1)
    What was the last move? (l)
    Whose turn is it? (t)
    What do the clocks say? (c)
    Which pieces are captured? (x)
    What is the whole position? (p)
ask-unknown = I did not understand that question. Type "help" to see what you can ask.
ask-no-last-move = No move has been played here yet.
ask-no-clock = There is no clock here, so take your time.
ask-seconds = { $seconds ->
    [1] 1 second
   *[other] { $seconds } seconds
}
ask-minutes = { $minutes ->
    [1] 1 minute
   *[other] { $minutes } minutes
}
ask-time = { $minutes ->
    [0] { $player } has { ask-seconds } left.
   *[other] { $seconds ->
        [0] { $player } has { ask-minutes } left.
       *[other] { $player } has { ask-minutes } and { ask-seconds } left.
    }
}
ask-counted = { $count ->
    [1] a { role }
   *[other] { $count } { role }s
}
ask-lost = { $count ->
    [0] { $player } has lost nothing.
   *[other] { $player } has lost { $pieces }.
}
ask-lacks = { $count ->
    [0] { $player } has every piece on the board.
   *[other] { $player } is without { $pieces }.
}
ask-where = { $count ->
    [0] There is no { colour } { role } on the board.
    [1] The { colour } { role } is on { $squares }.
   *[other] The { colour } { role }s are on { $squares }.
}
ask-group = { $count ->
    [1] { role } on { $squares }
   *[other] { role }s on { $squares }
}
ask-army = { $count ->
    [0] { side } has no pieces on the board.
   *[other] { side }: { $pieces }.
}
ask-square = There is a { colour } { role } on { $square }.
ask-square-empty = There is nothing on { $square }.
ask-piece = { $piece-the }
ask-target = { $piece-the }
ask-rank = { $count ->
    [0] Rank { $rank } is empty.
   *[other] On rank { $rank }: { $pieces }.
}
ask-file = { $count ->
    [0] The { $file }-file is empty.
   *[other] On the { $file }-file: { $pieces }.
}
ask-attacked = { $count ->
    [0] Nothing attacks { $piece-the }.
   *[other] { CAPITAL($piece-the) } is attacked by { $pieces }.
}
ask-protected = { $count ->
    [0] The { $piece-name } on { $piece-square } is not protected.
   *[other] The { $piece-name } on { $piece-square } is protected by { $pieces }.
}
ask-attacked-square = { $count ->
    [0] Nothing attacks the empty square { $square }.
   *[other] The empty square { $square } is attacked by { $pieces }.
}
ask-all-safe = No { colour } piece is attacked.
ask-targets = { $count ->
    [0] { CAPITAL($piece-the) } attacks no piece.
   *[other] { CAPITAL($piece-the) } attacks { $pieces }.
}
ask-movers = { $count ->
    [0] { $player } can't move.
    [1] { $player } can move just one piece.
   *[other] { $player } can move { $count } pieces.
}
ask-ways = { $count ->
    [0] { CAPITAL($piece-the) } can't move.
   *[other] { CAPITAL($piece-the) } can go to { $squares }.
}
ask-ways-short = { CAPITAL($piece-name) } on { $piece-square }: to { $squares }.
ask-way-capture = { $to } (captures a { role })
ask-way-castling = { $to } (castling)

## The words by which a question is known, with commas between them. A star stands for any ending.

cue-help = help, commands, questions, can i ask
cue-what = what*, which, who, how, show, tell, anything, square
cue-where = where*, find
cue-does = what does, who does, what do, attacked by, threatened by
cue-attack = attack*, threat*, danger, hanging, can take, can capture
cue-protect = protect*, unprotected, defend*, guard*, cover*
cue-rank = rank, row
cue-file = file, column
cue-captured = captured, captures, taken, lost, missing, material
cue-clocks = clock*, time, minutes
cue-last = last, previous, played, moved, did, happened
cue-turn = turn, whose, status, check, who is to, who s to, who moves, who plays
cue-moves = moves, move, legal, allowed, go, reach
cue-position = position, board, pieces, everything
cue-mine = my, mine, i, own
cue-theirs = opponent*, enemy, their, his, her, your, computer*
cue-white = white, whites
cue-black = black, blacks
cue-pawn = pawn*
cue-knight = knight*, night*, horse*
cue-bishop = bishop*
cue-rook = rook*
cue-queen = queen, queens
cue-king = king, kings
cue-ordinals = first, second, third, fourth, fifth, sixth, seventh, eighth
