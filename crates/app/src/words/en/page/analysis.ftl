## Stepping through a game

analysis-variation = Variation
analysis-suggested = The coach shows
analysis-check = Check!
analysis-choices = It goes on with { $moves }.
analysis-fork = The next move
analysis-keys = The left and right arrow keys step through the moves. Up and down choose a variation, and Escape leaves it.
analysis-arrow = { $colour ->
   *[green] A green
    [red] A red
    [yellow] A yellow
    [blue] A blue
} arrow from { $from } to { $to }.
analysis-ring = { $colour ->
   *[green] A green
    [red] A red
    [yellow] A yellow
    [blue] A blue
} ring on { $to }.
analysis-end = The game ends here.
analysis-end-with = The game ends here: { $result }.

## The coach

analysis-game-hint = Step through the game, or try a move of your own. I will tell you what I think of it.
analysis-position-hint = Try a move, and I will tell you what I think of it.
analysis-thinking = Let me think…
analysis-best = Best moves
analysis-best-is = Best: { $move }
analysis-also-good = Also good: { $move }
analysis-best-line = Best play
analysis-no-moves = There is no move left here.
analysis-show = Show me
analysis-leave-line = Go back
analysis-threat = Threat

## Changes

analysis-undo = Undo
analysis-undone = The last change is undone.
analysis-promote = Move up
analysis-promoted = This variation has moved up.
analysis-delete = Delete
analysis-deleted = The move is deleted, with all that came after it.
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-on-start = Comment on the start
analysis-comment-text = Your comment
analysis-comment-saved = Your comment is saved.
analysis-signs-move = How good is the move?
analysis-signs-position = Who is better?
analysis-no-sign = No sign
analysis-draw = Arrows
analysis-draw-explained = Drag to draw an arrow. Tap for a ring.
analysis-draw-by-key = On the board, choose where an arrow begins and where it ends. The same square twice gives a ring.
analysis-arrow-begun = From { $from }. Choose where it ends.
analysis-rub-out = Rub out all
analysis-rubbed-out = It is rubbed out.
analysis-done = Done
analysis-colours = Colour
analysis-colour = { $colour ->
   *[green] Green
    [red] Red
    [yellow] Yellow
    [blue] Blue
}

## Leaving

analysis-to-library = To the library
analysis-to-referee = To the referee
analysis-find-position = Find this position in the library
analysis-details = Details
analysis-play-question = Play on from here, against whom?
analysis-play-explained = This starts a new game. This one stays as it is.
analysis-play-together = A friend
analysis-play-computer = The computer
