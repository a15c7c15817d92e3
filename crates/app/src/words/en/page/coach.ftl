### The coach's buttons, at a table and in a puzzle.

coach-hint = Hint
coach-think-again = Think again
coach-play-it = Play it anyway
coach-taken-back = The move was not played. It is still your turn.
