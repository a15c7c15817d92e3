## The demonstration board

demonstration-example = Example
demonstration-exercise = Exercise { $number } of { $count }
demonstration-answer = The answer
demonstration-puzzle = A puzzle
demonstration-game = A game
demonstration-checkmate = Checkmate!
demonstration-stalemate = Stalemate!
demonstration-no-moves = The side to move has no move here, so there is nothing to ask.
demonstration-not-asked = This question is over.
demonstration-too-many-answers = At most { $most } devices can answer.
demonstration-too-many-shapes = A board can have at most { $most } arrows and rings. Rub some out first.

## Own exercises

own-exercise-task = Find the best move.
own-exercise-incomplete = { $goal ->
    [move] Play the right move on the board. If several are right, play each of them.
    [stars] Tap the squares that get a star.
    [reach] Tap the piece that it is about.
    [protect] Tap the piece that is to be protected.
   *[other] Tap the squares that it is about.
}
own-exercise-unsolvable = { $goal ->
    [mate] The side to move cannot force checkmate in four moves or fewer.
    [win] The side to move cannot force the win of a pawn or a piece in three moves or fewer.
   *[other] The side to move cannot reach this goal here. Change the position or the goal.
}
own-exercise-too-deep = I find no short way to this goal, and a longer one has too many possibilities for me to check.
own-lesson-faulty = Nothing was saved. { $faults }
own-lesson-line = Line { $line }:
own-lesson-needs-title = Give the new lesson a title.
own-lesson-too-many = There is room for { $most } lessons of your own. Delete one first.
own-lesson-unwritable = I can't change the files in { $folder }: { $detail }
lesson-file-is-document = This is a word processor's document or a PDF. Open it, copy its text and paste that, or save it as plain text.
