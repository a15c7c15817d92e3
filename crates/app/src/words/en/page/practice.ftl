### Practice: the overview, and solving a puzzle.

practice-start = { $solved ->
    [0] Solve your first puzzle
   *[other] Next puzzle
}
practice-start-text = A mix of everything, one puzzle after the other.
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
practice-no-mistakes = Play a game to its end. Where you missed a strong move, you can try again here.
practice-learnt = { $count } learnt for good.
practice-by-theme = Choose what to practise
practice-how-hard = How hard?
practice-difficulty = { $difficulty ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
practice-solved = { $solved } of { $count } solved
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
