### What the coach says during a game. Each sentence must be true of every position that gets it.

## Unasked

coach-phase = { $phase ->
    [opening] Opening
    [middlegame] Middlegame
   *[endgame] Endgame
}
coach-new-phase = { $phase ->
    [middlegame] This is the middlegame
   *[endgame] This is the endgame
}
    .aim = { $phase ->
        [middlegame] Keep your king safe, put your pieces to work, and look for something to win.
       *[endgame] Few pieces are left. Now the king can help, and every pawn may become a queen.
    }
coach-watch-out = Watch out!
coach-mate-threat = { CAPITAL($attacker-the) } threatens checkmate on { $to }.
coach-danger-unprotected = { CAPITAL($attacker-the) } attacks { $victim-your }, and nothing protects it.
coach-danger-cheap = { CAPITAL($attacker-the) } attacks { $victim-your }, which is worth more.
coach-danger-too = { CAPITAL($victim-your) } is in danger too.
coach-advice = Some advice
coach-castle = Your king is still in the middle. This is a good moment to castle { $wing }.
coach-open-file = The { $file }-file has no pawns. Your rook on { $from } would see much further from there.
coach-loose-piece = Nothing protects { $piece-your }. It is easily lost that way, so see that it gets a protector.
coach-are-you-sure = Are you sure?
coach-more-to-win = Another move wins more than this capture does.
coach-not-here = The coach is not at this table.

## Hints

coach-hint-step = { $number ->
    [1] Hint 1 of 3: the idea
    [2] Hint 2 of 3: the piece
   *[3] Hint 3 of 3: the move
}
coach-hint-piece = Use { $piece-your }.
coach-hint-move = Move { $piece-your } to { $to }.
coach-hint-capture = Take { $prey-the } with { $piece-your }.
coach-hint-en-passant = Capture en passant: move { $piece-your } to { $to }.
coach-hint-castle = Castle { $wing }.
coach-hint-promotion = Make it a { role }.
idea-mate = { $count ->
    [1] You can give checkmate at once.
   *[other] You can force checkmate in { $count } moves.
}
idea-tactic = { $motif ->
    [hanging-piece] One of the other side's pieces has no protection.
    [fork] Look for a fork: attack two pieces with one move.
    [pin] Use a pin: a piece that shields its king cannot leave that line.
    [skewer] Look for a skewer: attack a piece that has another one behind it.
    [discovered-attack] Move one piece out of the way, so that another one attacks.
    [trapped-piece] One of the other side's pieces can be trapped.
   *[other] { idea-material }
}
idea-material = There is something to win. Look at your captures, checks and attacks.
idea-take-back = One of your pieces has just been captured. You can take back.
idea-promote = One of your pawns can reach the last rank.
idea-out-of-check = You are in check. Think of all three ways out: capture, block, or move the king.
idea-stop-mate = The other side threatens checkmate. Stop that first.
idea-save = { CAPITAL($piece-your) } is in danger.
idea-castle = Bring your king to safety.
idea-capture = A capture is best here.
idea-check = A check is best here.
idea-threaten = Attack one of the other side's pieces.
idea-develop = Bring a knight or a bishop into the game.
idea-centre = Put a pawn in the centre.
idea-open-file = Put a rook on a file that has no pawns.
idea-passed-pawn = Push a pawn that no other pawn can stop.
idea-active-king = In the endgame the king helps. Bring it nearer to the centre.
idea-quiet = The best move is a quiet one, with no capture and no check.
