### The analysis board.

## Why a move is good

analysis-ends-check = It gets the king out of check.
analysis-parries = It deals with the threat of { $move }.
analysis-saves = It gets { $piece-the } out of danger.
analysis-frees = { CAPITAL($piece-the) } gets more squares to go to.
analysis-captures = It takes { $victim-the }.
analysis-promotes = The pawn becomes a { role }.
analysis-castles = Castling moves the king aside and brings the rook into play.
analysis-checks = It gives check.
analysis-attacks = It attacks { $victim-the }.
analysis-develops = It brings a { role } into play.
analysis-centre = It puts a pawn in the centre.
analysis-open-file = It puts the rook on a file where none of its own pawns is in the way.
analysis-passed-pawn = It pushes a pawn that no other pawn can stop.
analysis-active-king = It brings the king nearer to the centre, where it belongs in an endgame.
analysis-only-move = Every other move is much worse.
analysis-quiet = A quiet move. The strongest answer is { $move }.
analysis-stalemates = It is stalemate, and so a draw.

## The threat

analysis-threat = Suppose that { side } could move now.
analysis-mate-is-on = It is too late for threats: { side } can give checkmate right now.
analysis-no-threat = I see nothing that { side } threatens to win right away.

## What cannot be done

analysis-was-played = This move was played in the game, and the game stays as it was.
analysis-nothing-to-undo = There is nothing more to undo.
analysis-changed = This game has just been changed somewhere else, so your change was not saved. Please try again.
analysis-full = This game has no room for more variations or comments. Nothing was changed.
analysis-comment-too-long = A comment can have up to { $limit } characters.
analysis-too-many-signs = A move can have up to { $limit } signs.
analysis-sign-without-move = A sign belongs to a move, and no move has been made here.
analysis-too-many-shapes = A position can have up to { $limit } arrows and rings.
analysis-no-such-colour = "{ $text }" is not a colour for an arrow. There are green, red, yellow and blue.
analysis-bad-path = Move number { $number } on the way there, "{ $text }", can't be played.
analysis-no-move = No move leads to this position, so there is none to judge.
