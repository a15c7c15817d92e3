## The demonstration board

demonstration-open = Open
demonstration-set-up = Set up
demonstration-tablets = Show on tablets
demonstration-tablets-count = { $count ->
    [one] On 1 tablet
   *[other] On { $count } tablets
}
demonstration-ask = What would you play?
demonstration-reveal = Show the answers
demonstration-stop-asking = End the question
demonstration-back = One step back
demonstration-on = One step on
demonstration-far-back = Back to where it begins
demonstration-far-on = To the next exercise, or to the end
demonstration-question = { $side ->
    [white] What would you play as White?
   *[black] What would you play as Black?
}
demonstration-answered = { $count ->
    [0] No answers yet
    [one] 1 answer
   *[other] { $count } answers
}
demonstration-votes = { $move }: { $count }
demonstration-play-it = Make your move on the board. Nobody sees that it is yours.
demonstration-your-answer = Your move: { $move }
demonstration-may-change = To change your mind, make another move.
demonstration-leave = Leave the teacher's board
demonstration-star = star
demonstration-reach = { $count ->
    [0] The piece on { $from } cannot move.
   *[other] The piece on { $from } can go to:
}

demonstration-open-title = What do you want to show?
demonstration-kind = { $kind ->
    [lesson] Lesson
    [puzzles] Puzzles
    [game] Game
   *[board] Board
}
demonstration-level = Level
demonstration-player = Name of a player
demonstration-latest = The latest games
demonstration-running = On the boards now
demonstration-no-games = No finished game was found.
demonstration-board = { $board ->
    [start] The start of a game
    [pawns] Pawns alone
   *[empty] An empty board
}
demonstration-any-board = Then press "Set up" to place any pieces, or to paste a FEN.

## Own exercises

own-lessons-explained = Your lessons come at the end of every child's path. Each is a file that a colleague can open here.
own-lesson = Lesson
own-lesson-new = A new lesson
own-lesson-name = Title of the new lesson
own-lesson-open = Open a file
own-lesson-paste = Paste a lesson
own-lesson-edit = Edit as text
own-lesson-text = The lesson as text
own-lesson-text-explained = Text from a word processor or an e-mail is fine. Each exercise is solved before it is saved.
own-lesson-added = "{ $title }" is among your lessons.
own-lesson-try = Try it
own-lesson-pass-on = Save as a file
own-lesson-delete = Delete
own-lessons-folder = Each lesson is a file in this folder:
own-lesson-delete-question = Delete this lesson?
own-lesson-delete-explained = "{ $title }" will be gone for everybody. To keep a copy, save it as a file first.
own-exercise-title = New exercise
own-exercise-back = Back
own-exercise-goal = Goal
own-exercise-goals = { $goal ->
    [mate] Give checkmate
    [win] Win a pawn or a piece
    [check] Give check
    [escape] Get out of check
    [rescue] Save what is in danger
    [protect] Protect a piece
    [stars] Collect stars
    [capture-all] Capture everything
    [reach] Tap where a piece can go
    [promote] Get a pawn through
    [stop-pawn] Stop a pawn
    [play-out] Play on until checkmate
    [hold] Hold the draw
   *[move] Find a move that I choose
}
own-exercise-checking = I am solving it…
own-exercise-solved = Solution: { $solution }
own-exercise-save = Save the exercise
own-exercise-task = The task in your own words (optional)
own-exercise-hint = A first hint (optional)
own-exercise-delete = Delete exercise { $number }
own-exercise-delete-question = Delete exercise { $number }?
