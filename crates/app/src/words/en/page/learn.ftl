### The lessons' screens. What the teacher says about a move is in ../lessons.ftl.

## The path

learn-all = All lessons
learn-start-here = Start here
learn-carry-on = Carry on
learn-up-next = Next
learn-all-done = You have done every lesson!
learn-play-a-game = Play a game
learn-total = { $stars } of { $all } stars
learn-solved = { $solved } of { $all } solved
learn-stars = { $count ->
    [1] One star
    [2] Two stars
   *[other] Three stars
}

## A stage

learn-go = Let's go!
learn-for-example = For example:
learn-example = Example
learn-show-again = Show again
learn-your-turn = My turn!
learn-complete = Lesson complete!
learn-next-stage = Next: { $title }
learn-more-stars = Get more stars
learn-exercises = Exercises
learn-exercise = Exercise { $number } of { $all }.
learn-exercise-button = Exercise { $number }{ $count ->
    [0] {""}
    [1] , one star
   *[other] , { $count } stars
}
learn-fewest = { $fewest ->
    [1] One move is enough.
   *[other] It can be done in { $fewest } moves.
}
learn-moves = Your moves: { $made } · Fewest possible: { $fewest }
learn-star = star
learn-found = found
learn-hint = Hint
learn-hint-more = { $left ->
    [2] More help
   *[other] Show me
}
learn-task = The task
learn-try-again = Try again
learn-taken-back = The move is taken back.
learn-restart = Start over
learn-keypad = Keys for writing a move
learn-piece-letters = KQRBN
learn-rub-out = Rub out
learn-written = Done
learn-again = Once more
learn-deal-again = Another one
learn-next = Next

## Diplomas

diploma-exam = A short exam
diploma-won = Passed
diploma-rules = { $all } new questions, one try each, and no hints. Get { $needed } right, and the diploma is yours!
diploma-begin = Start the exam
diploma-question = Question { $number } of { $all }.
diploma-tally = { $right } of { $all } right
diploma-not-yet = You got { $right } right, and you need { $needed }. Practise a little, and try again with new questions.
diploma-passed = You passed!
diploma-name = Put my name on it
diploma-date = Date
diploma-signature = Signature

## On paper

sheet-title = Worksheet
sheet-of = Worksheet: { $title }
sheet-print = Print
sheet-name = Name:
sheet-how = Draw your moves as arrows. Where it says "tap", put a cross. The dot beside a board shows whose turn it is.
sheet-last-move = (Last move: { $from } to { $to }.)
sheet-board = A chessboard
sheet-answers = Answers: { $title }
sheet-other-ways = Where it takes several moves, other ways can be right too.
