### The rulebook, for a child of eight. Each line of a .text is a paragraph, and .caption tells what the diagram shows.
### $rules is the rule set: fide, tcg or schmidt.

chapter-game = The game
chapter-pieces = How the pieces move
chapter-check = Check and checkmate
chapter-special = Special moves
chapter-draws = Draws
chapter-table = At the table
chapter-advice = How to play well

rule-aim = The aim
    .text =
        Chess is a game for two. One player has the white pieces, and the other has the black ones.
        You win if you attack the other king and it can't be saved. That is called checkmate, and it ends the game at once.
    .caption = The rook goes to a8. The black king can't get away: checkmate!
rule-board = The board
    .text =
        The board has 64 squares, 8 by 8, light and dark. Each player has a light corner square on the right.
        The files a to h run up the board, and the ranks 1 to 8 across it. Slanting lines are diagonals. File and rank give each square its name.
    .caption = The queen on b2 looks along a file, a diagonal and a rank. The ring is on the light corner, h1.
rule-setup = Setting up
    .text =
        Each player has sixteen pieces: a king, a queen, two rooks, two bishops, two knights and eight pawns. White starts on ranks 1 and 2.
        The rooks go in the corners, then come the knights, then the bishops. The queen stands on her own colour, with the king beside her. The eight pawns go in front.
        The bishop next to the king is the king's bishop. The other is the queen's bishop.
    .caption = The white queen starts on a light square, and the black queen on a dark one.
rule-turns = Taking turns
    .text =
        White always starts. Then you take turns.
        On your turn you move one of your own pieces to another square. You must move: you can't skip a turn.
    .caption = White moves a pawn to e4. Then it is Black's turn.
rule-notation = Writing a move
    .text =
        Write the piece's letter and the square that it goes to. K is the king, Q the queen, R a rook, B a bishop and N a knight. A pawn has no letter.
        x means a capture, + check and # checkmate. O-O and O-O-O are castling. If two pieces could be meant, add the file that yours comes from: Nbd2.
    .caption = The knight goes to f3. You write Nf3.

rule-king = The king
    .text =
        The king goes one square in any direction. It may capture like any other piece.
        It may never go onto a square that is attacked, so two kings never stand side by side. A king is never captured.
    .caption = The king can go to each dot or capture the knight. The rook attacks the squares with a cross.
rule-queen = The queen
    .text =
        The queen goes as far as she likes along a file, a rank or a diagonal. She is your strongest piece.
        She can't jump over other pieces, and she can't turn a corner in one move.
    .caption = The queen can go to every square with a dot.
rule-rook = The rook
    .text =
        The rook goes straight, as far as it likes: forward, backward or sideways.
        It can't jump. It stops in front of one of your own pieces, and it may capture one of the other side's.
    .caption = The rook can go to each dot or capture the black pawn. The white pawn is in its way.
rule-bishop = The bishop
    .text =
        The bishop goes along a diagonal, as far as it likes, forward or backward. It can't jump.
        So it stays on its colour for the whole game. You have one bishop for the light squares and one for the dark.
    .caption = This bishop will only ever stand on dark squares.
rule-knight = The knight
    .text =
        The knight moves in an L: two squares straight, then one to the side.
        It is the only piece that jumps over others. It lands on the other colour every time.
    .caption = The knight jumps over the pawns, from a dark square to a light one.
rule-pawn = The pawn
    .text =
        A pawn goes one square straight ahead, and never back or sideways. From its starting square it may go two, if both are free.
        It captures differently: one square diagonally forward. A piece right in front of it blocks it.
    .caption = The pawn on b2 may go one square or two. The one on e4 can capture. The one on g4 is stuck.
rule-capturing = Capturing
    .text =
        To capture, move your piece onto a square with one of the other side's pieces, and take that piece off the board. You don't have to capture.
        You can never land on a piece of your own. Castling never captures.
    .caption = The rook can capture the black knight, but not its own bishop.

rule-check = Check
    .text =
        When a piece attacks the king, that is check. { $rules ->
            [schmidt] Whoever gives check must say "Check!"
            [tcg] Whoever gives check says "Check!"
           *[other] You may say "Check!", but you don't have to.
        }
        You must save your king at once, and there are three ways: move the king, capture the attacker, or block the check with another piece.
    .caption = The black rook gives check. The king can step aside, the bishop can capture, or the white rook can block.
rule-pin = Pinned pieces
    .text =
        You may never make a move that puts your own king in check.
        A piece that shields its king from a queen, rook or bishop is pinned. It may not leave the line between them.
    .caption = The knight can't move, or the bishop would attack the white king.
rule-checkmate = Checkmate
    .text =
        It is checkmate when a king is in check and none of the three ways works: it can't move away, nothing can capture the attacker, and nothing can block.
        Whoever gives checkmate has won. The king stays on the board.
    .caption = Black is checkmated. Every way out is attacked, and the white king protects the queen.

rule-castling = Castling
    .text =
        Once in a game you may move king and rook together. The king goes two squares towards the rook, and the rook lands on the square that the king has crossed. It works on the king's side and on the queen's side.
        { $rules ->
            [schmidt] Schmidt's leaflet moves the rook first. In a tournament, and on the screen, the king goes first.
           *[other] Move the king first, as in a tournament, even though some leaflets start with the rook.
        }
    .caption = White can castle on either side. Black has castled on the queen's side.
rule-no-castling = When you can't castle
    .text =
        You may castle only if the king and that rook have never moved, and nothing stands between them.
        You may not castle out of check, across an attacked square, or into check. An earlier check does not matter, nor does an attack on the rook.
    .caption = On the left the knight is in the way. On the right the king would cross f1, which the bishop attacks.
rule-en-passant = En passant
    .text =
        En passant means "in passing". Your pawn has reached your fifth rank, and a pawn of the other side goes two squares and lands right beside it.
        You may capture that pawn as if it had gone only one square. But you must do it on the very next move.
    .caption = Black's pawn goes to d5. White's pawn then goes to d6 and captures it.
rule-promotion = Promotion
    .text =
        A pawn that reaches the last rank must become a queen, a rook, a bishop or a knight, in the same move.
        The choice is yours, whether or not such a piece has been captured. So you can have two queens, or even more. If the box has no second queen, agree on something to stand in for her.
    .caption = The pawn goes to b8 and becomes a queen.
rule-under-promotion = Less than a queen
    .text =
        A queen is nearly always the best choice. Choosing less is called under-promotion: it can be better, because a knight can attack squares that a queen can't.
        And where a new queen would give stalemate, a rook or a bishop may still win.
    .caption = On e8 a new knight gives check and attacks the queen too. Next move it captures her.
rule-chess960 = Chess960
    .text =
        Chess960 is another way to play. The pieces behind the pawns are shuffled, the same for both players. The bishops stand on different colours, and the king between the rooks.
        To castle, put your king on its rook. They land where they would in a usual game. Their ways must be free, and the king must be safe all the way.
    .caption = Here White can castle on the very first move: king and rook swap places.

rule-stalemate = Stalemate
    .text =
        A draw means that nobody wins. Each player gets half a point.
        If it is your turn, you are not in check, and you have no move that is allowed, that is stalemate. It is a draw, however many pieces the other side has.
    .caption = It is Black's turn. The king is not in check, but it has nowhere to go.
rule-dead-position = Dead position
    .text =
        If neither player could ever give checkmate, even with the other's help, the game is a draw at once.
        That is so with king against king, or with just one bishop or one knight more. It also happens when the pawns are locked and nothing can get through.
    .caption = The king captures the last pawn. King and bishop can never checkmate a lone king.
rule-fifty-moves = Fifty moves
    .text =
        Count the moves since the last capture or pawn move. Each capture and each pawn move starts the count again.
        { $rules ->
            [tcg] When both players have made fifty such moves, the game is a draw by itself.
           *[other] When both players have made fifty such moves, the player whose turn it is may claim a draw. After seventy-five it is a draw by itself.
        }
    .caption = The pawns have been stuck for a long time. The next move completes the fifty.
rule-repetition = The same position three times
    .text =
        If the same position comes up for the third time, you may claim a draw on your turn. The fifth time it is a draw by itself.
        The same player must be to move, with the same moves to choose from. It need not happen three times in a row.
    .caption = White has fewer pieces, but gives check on e8 and h5 again and again, and then claims a draw.
rule-few-pieces = Too few pieces
    .text =
        { $rules ->
            [schmidt] The game is a draw as soon as each player has only the king and at most one more piece. Pawns count as pieces.
           *[other] This rule is only in Schmidt's leaflet, so with your rules you play on. There, the game is a draw as soon as each player has only the king and at most one more piece. Pawns count as pieces.
        }
        Careful: it makes even king and queen against a lone king a draw. In a tournament you play on, and the queen wins.
    .caption = { $rules ->
        [schmidt] The black king captures the pawn. It is a draw, although White still has a queen.
       *[other] The black king captures the pawn. Schmidt's leaflet would call that a draw.
    }
rule-agreement = Agreeing to a draw
    .text =
        Once you have both moved, you may offer a draw. If the other player says yes, the game is over.
        If they say no or make a move, you play on. You can't take an offer back.
    .caption = Both sides have the same pieces, and neither can get ahead.

rule-resigning = Resigning
    .text =
        You may give up at any time. Lay your king on its side, and shake hands.
        { $rules ->
            [tcg] Whoever resigns has always lost.
           *[other] The other player wins. Only if they could never have given checkmate is it a draw.
        }
    .caption = White has only the king left against queen and rook, and may well resign.
rule-clock = The clock
    .text =
        With a chess clock, each player has their own time. Yours runs while it is your turn. In a pause nobody may move.
        If your time runs out, you lose, unless the other player could never give checkmate: then it is a draw. The same goes if you leave and don't come back.
    .caption = If Black's time runs out, White wins. If White's does, it is a draw: a lone king can't give checkmate.
rule-manners = Touch a piece, move it
    .text =
        At a wooden board, a piece that you touch must move, if it can. Once you let go, the move is made. To put a piece straight, first say "I adjust".
        A move that is not allowed is put back. Any other is taken back only if you both agree. In a tournament, the arbiter has the last word.
    .caption = If White touches the knight on g1, it must go to f3 or h3.
rule-care = Looking after a wooden set
    .text =
        Wipe the board and the pieces with a dry cloth. Keep them dry and out of the sun, or the wood may bend and fade.
    .caption = Count all 32 pieces back into the box.

rule-phases = Opening, middlegame, endgame
    .text =
        In the opening, put a pawn in the centre, bring out your knights and bishops, and castle.
        In the middlegame, try to win pieces or attack the king.
        In the endgame few pieces are left. Bring your king out, and help a pawn to become a queen.
    .caption = An opening: a pawn is in the centre, a knight is out, and the bishop comes next.
rule-material = Win material
    .text =
        A pawn is worth about 1 point, a knight or a bishop 3, a rook 5 and the queen 9. The king is never swapped.
        Capture more than you give away. The player with more points on the board usually wins.
    .caption = From c7 the knight gives check and attacks the rook. It wins 5 points.
rule-castle-early = Castle early
    .text =
        In the middle of the board your king is soon in danger. Castle early: it hides the king behind its pawns and brings a rook into play.
        Then leave those pawns where they are, unless you have a good reason.
    .caption = Knight and bishop have made room, so White castles on the fourth move.
rule-open-lines = Use open lines
    .text =
        Rooks, bishops and the queen need room. A file with no pawns on it is an open file.
        Put your rooks and your queen on open files, and your bishops on long, free diagonals.
    .caption = The d-file is open. From d1 the rook looks across the whole board.
rule-protect = Keep your pieces protected
    .text =
        A piece is protected if you could capture back on its square. One that is not can be lost for nothing.
        Before every move, ask: what does the other player attack? And is my piece safe where I am putting it?
    .caption = The white knight attacks the pawn on e5. From c6 the black knight protects it.

## What can be done on a diagram besides moving

trial-claim = Claim a draw
trial-agree = Agree to a draw
trial-resign = { side } resigns
trial-flag = { side }'s time is up
trial-too-long = That is a long game for a diagram. Start again, or play a real game.
no-such-rule = The rulebook has no rule called "{ $text }".
