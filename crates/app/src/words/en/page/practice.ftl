### Practice: the overview, and solving a puzzle.

practice-start = { $solved ->
    [0] Solve your first puzzle
   *[other] Next puzzle
}
practice-start-text = A mix of everything, at your level.
practice-daily = Today's five
practice-daily-text = { $solved ->
    [0] { $count } puzzles for today, from easy to tricky.
   *[other] { $solved } of { $count } solved. Keep going!
}
practice-daily-done = You have solved five puzzles today. Tomorrow there are new ones.
practice-streak = Streak
practice-streak-text = Each puzzle is harder than the last. { $best ->
    [0] How far can you get without a mistake?
   *[other] Your record is { $best } in a row.
}
practice-streak-no-hints = A streak has no hints.
practice-in-a-row = { $count } in a row
practice-stars = { $stars ->
    [1] One star
   *[other] { $stars } stars
}
practice-stars-text = Each new puzzle that you solve gives one. Your own mistakes are counted apart.
practice-show-rating = Show puzzle ratings
practice-rating = The puzzle rating is about { $rating }. That is an estimate, on Lichess's scale.
practice-about = about { $rating }
practice-mistakes = Your own mistakes
practice-due = { $count ->
    [1] One position from your games is waiting. Can you find the better move now?
   *[other] { $count } positions from your games are waiting. Can you find the better moves now?
}
practice-searching = { $count ->
    [1] Looking through one more game of yours…
   *[other] Looking through { $count } games of yours…
}
practice-waiting = Nothing to do right now. { $count ->
    [1] One comes back
   *[other] The next of { $count } comes back
} { $days ->
    [0] in a few minutes.
    [1] tomorrow.
   *[other] in { $days } days.
}
practice-all-learnt = You have put them all right. Play a game to get new ones.
practice-no-mistakes = Play a game to its end. Where you made a mistake, you can try again here.
practice-gave-nothing = Your last game had no clear mistake to practise.
practice-learnt = { $count } learnt for good.
practice-sheets = Puzzle sheets
practice-sheets-text = Six puzzles to print, with their answers.
practice-by-theme = Choose what to practise
practice-how-hard = How hard?
work-finished = Well done!
work-more = This work is finished. Here comes the next.
work-all-finished = You have finished all your work.
practice-difficulty = { $difficulty ->
    [own] My level
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
practice-group = { $group ->
    [mates] More checkmates
    [tactics] More tricks
   *[phases] Opening and endgame
}
practice-solved = { $solved } solved
practice-share = { $solved } of { $count }
practice-left = { $count } to go
practice-you-play = { $side ->
    [white] You play White
   *[black] You play Black
}
practice-go-on = Find the next move
practice-skip = Skip
practice-next = Next puzzle
practice-again = Try again
practice-taken-back = The move is taken back. Try another one.
practice-overview = All puzzles
practice-done = That is all for now
practice-done-text = Your mistakes come back after a while, so that you really remember them.
practice-more = Solve other puzzles

## My chess

my-chess-title = My chess
my-chess-text = What keeps happening in your games, and what is getting better.
my-chess-of = { $player }'s chess
my-chess-whose = Whose games?
my-chess-this-device = This device
my-chess-searching = { $count ->
    [1] Looking through one more game…
   *[other] Looking through { $count } games…
}
my-chess-earlier = earlier
my-chess-latest = latest
my-chess-practise = Practise this
my-chess-examples = See where it happened
my-chess-to-review = Open the review
my-chess-which-games = A finished game counts if it is clear which side was whose. For two at one screen, say who is playing and type both names. For an imported game, say the side in its review. Very short games without a mistake are left out.
