### The review of a game.

review-title = Game review
review-back = Back to the game
review-searching = I am looking at every move. That takes a few seconds.
review-waiting = I am still looking at other games. Yours comes soon.
review-progress = Progress of the review
review-unavailable = No review
review-save = Save with comments

review-decided = { $count ->
    [1] One moment decided this game.
    [2] Two moments decided this game.
   *[other] Three moments decided this game.
}
review-decided-explained = Let me show you, or step through all the moves.
review-faultless = I found no mistake.
review-faultless-explained = Step through the moves to see what I think of each.
review-no-moves = No move was played in this game.
review-first-moment = First moment
review-next-moment = Next moment
review-moment = Moment { $number }
review-sequel = What happens
review-better = Better move

review-practise = What to practise
review-practice = One thing to practise
review-practice-of = One thing for { $player } to practise
review-to-puzzles = Practise this
review-to-lesson = To the lesson

review-graph = Winning chances
review-chances = White { $white }%, Black { $black }%
review-overview = Overview
review-first-moments = What I have found so far
review-moments = What decided the game
review-credits = Good moves
review-tally = In numbers
review-tally-explained = Accuracy says how close the moves were to the best ones. A blunder is a big mistake, and an inaccuracy is a small one.
review-percent = { $percent }%
review-accuracy = Accuracy
review-inaccuracies = Inaccuracies ?!
review-mistakes = Mistakes ?
review-blunders = Blunders ??
