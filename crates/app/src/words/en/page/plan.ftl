### The plan for a term. $n is the afternoon's number, and web/src/teaching/plan.ts has its board, its work and its game.

plan-intro = Twelve afternoons of about an hour, from the first move to a tournament. You need not be a chess player: each one tells you what to say. If a class needs two afternoons for one, take two.
plan-all = All afternoons
plan-number = Afternoon { $n }
plan-next = Next
plan-show = Show · 10 minutes
plan-practise = Practise · 20 minutes
plan-play = Play · 25 minutes
plan-show-it = Show this board
plan-watch-title = Watch for
plan-paper = On paper
plan-was-set = Work is set
plan-name = { $n ->
    [1] The rook and the bishop
    [2] The queen and the pawn
    [3] The knight and the king
    [4] Capturing and protecting
    [5] The board, and setting up
    [6] Check
    [7] Checkmate
    [8] Three special moves
    [9] Stalemate, and how to win
    [10] A good start
    [11] Free pieces and forks
   *[12] The tournament
}
plan-say = { $n ->
    [1] "The rook moves in straight lines: forwards, backwards and sideways, as far as it likes. The bishop moves on a slant. Neither can jump." Let a child point out all the squares that each can reach.
    [2] "The queen is a rook and a bishop in one. The pawn only goes forwards, one square, or two on its first move. But it captures on a slant." Capturing is taking a piece off the board and standing in its place.
    [3] "The knight jumps: two squares straight, and one to the side. It alone may jump over others. The king takes one step, in any direction, but never to where he could be captured."
    [4] "A pawn is worth 1 point, a knight or bishop 3, a rook 5 and the queen 9. A piece is protected if its friend could capture back. So before you capture, look at what happens next."
    [5] "Each player has a light corner on the right. Rooks go in the corners, then knights, then bishops. The queen stands on her own colour. White begins." Every square has a name: its letter, then its number.
    [6] "When a king is attacked, that is check. He is never captured: you must help him at once. There are three ways: run away, put a piece in between, or capture the attacker."
    [7] "Checkmate is a check with no way out: no running, no blocking, no capturing. Whoever gives it has won, however many pieces the other side has left."
    [8] "To castle, the king takes two steps towards a rook, and the rook hops over him. Neither may have moved before, and the king may not be in check, cross it or land in it. A pawn that reaches the far side becomes a queen, or a rook, bishop or knight."
    [9] "If you have no move at all and are not in check, that is stalemate, and nobody wins. So when you are far ahead, always leave the other king a move, until you give checkmate."
    [10] "Begin with three things: a pawn into the centre, knights and bishops out, and castle. And after every move of the other side, ask: what does that attack?"
    [11] "Most games are won by taking pieces that nobody protects. A fork attacks two things at once. The other side can save only one."
   *[12] "Shake hands before and after. If you touch a piece, you move it. If you disagree, don't argue: put up your hand." The board goes through these manners with you.
}
plan-ask = { $n ->
    [1] Ask: "Can the bishop ever capture the black pawn?" No: the pawn is on a dark square, and this bishop stays on light ones. The rook can, by going straight up from d4 to d6.
    [2] Ask: "What can the pawn on e4 do?" It is blocked by the pawn in front, but it can capture the one on d5. The pawn on b2 has not moved yet, so it may go to b3 or b4.
    [3] Ask: "Can the knight get out from among its pawns?" Yes, to eight squares: b3, b5, c2, c6, e2, e6, f3 and f5. Each jump lands on the other colour.
    [4] Ask: "Should the rook capture the knight or the bishop?" The bishop on a1, which is free. The knight is protected: the pawn would capture the rook, and White would give 5 points for 3.
    [5] Ask: "Where does the white king stand? And the black queen?" On e1, and on d8. Then call out squares, and let children come and point at them.
    [6] Ask: "The rook gives check. Who finds all three ways out?" The king steps aside, the bishop blocks on e2, or the bishop captures the rook on e8. Capturing is best.
    [7] Ask: "White gives checkmate in one move. How?" The rook goes up to a8. Let the class try every way out: the king's own pawns shut him in.
    [8] Ask: "Which special moves can White play?" The king to g1 or c1, the pawn to b8, and a third: the black pawn has just run from d7 to d5, past the pawn on e5. Only right now, that one may capture it by going to d6. This is called en passant.
    [9] Ask: "Queen to g6, or queen to g7?" On g7 it is checkmate, because the white king protects her. On g6 it is stalemate: Black is not in check, and cannot move.
    [10] Ask: "Black to move. What does White threaten?" The queen captures on f7, protected by the bishop, and that is checkmate. The pawn from g7 to g6 stops it. The knight to f6 attacks the queen, but is too late.
    [11] Ask: "How does White win the rook?" The knight jumps to c7, and attacks king and rook. The king has to move, and then the knight captures on a8.
   *[12] Ask: "What do you say when you have lost?" "Well played." Remind them that everybody plays every round, and that nobody is knocked out.
}
plan-watch = { $n ->
    [1] Rooks that turn a corner in one move, and bishops that slip to the other colour. Let the child follow the line with a finger.
    [2] Pawns that capture straight ahead, or go backwards. Nearly every child tries both.
    [3] The knight takes longest. Count aloud together: "One, two, and aside."
    [4] Children who capture whatever they can. Ask: "And what does the other side do then?"
    [5] King and queen swapped, and on wooden boards a dark corner on the right.
    [6] Children who only ever run with the king. Ask: "Can you capture? Can you block?"
    [7] "Checkmate!" at every check. Have them try all three ways out before they say it.
    [8] Castling by moving the rook first: move the king, and the rook follows. En passant is rare, so don't worry if it does not stick.
    [9] Check after check that only chases the king about. With two rooks, one keeps him shut in while the other gives check.
    [10] The queen out early, the same piece moved again and again, and pawns at the edge.
    [11] Moves made in a second. Before each one ask: "What can I take? What can they take?"
   *[12] Tears after a loss. Ask for the best move of their game, and have the next round ready soon.
}
plan-game = { $n ->
    [1] Two children share a tablet and open Small games, then "Rooks collect stars". Play one game against the class on the wall first.
    [2] In Small games, pairs play "The pawn war": the first pawn to reach the far side wins. It works just as well on a wooden board.
    [3] In Small games, pairs play "Knights collect stars". Whoever is done early tries "Knight against pawns".
    [4] In Small games, pairs play "Queen against pawns", and swap sides after each game. Pawns that protect each other are hard to catch.
    [5] Have a race to set up a wooden board. Then, in Small games, pairs play "First capture wins", with all the pieces.
    [6] In Small games, pairs play "First check wins". These games are short, so change partners often.
    [7] In Small games, pairs play "The growing game: rooks". With few pieces, a checkmate is easier to see.
    [8] They now know how everything moves, so this is the day of the first whole game. In the Game room, each child taps "Play anybody". Touchmove explains every move that is not allowed.
    [9] Whole games in the Game room. If one is still going when time is up, count the points on the board together.
    [10] Start a drop-in tournament: whoever has finished gets a new opponent at once. Praise everybody who has castled by move ten.
    [11] Another drop-in tournament. Afterwards put one game on the demonstration board, and look for the free pieces together.
   *[12] Keep the practice short, and hold a tournament of three or four rounds. Touchmove pairs the children and keeps the score. End with a certificate for everybody.
}
plan-go = { $to ->
    [small-game] Open this game
    [room] Open the Game room
    [drop-in] Start a drop-in tournament
   *[rounds] Start a tournament
}
plan-certificates = Print certificates
