## Puzzle sheets

paper-sheets = Puzzle sheets
paper-theme = Theme
paper-mixed = Mixed puzzles
paper-sheet = Sheet
paper-number = { $number } of { $count }
paper-other = Other puzzles
paper-which = { $level }, sheet { $number }.
paper-how = Draw your first move as an arrow, or write your moves on the line.
paper-turn = { $side ->
    [white] White to move.
   *[black] Black to move.
}
paper-answers-how = The arrow shows the first move. Any other move that gives checkmate at once is right too.

## Certificates

paper-certificates = Certificates
paper-class = Class
paper-everybody = Everybody
paper-for = What for?
paper-for-taking-part = Taking part
paper-print-certificates = { $count ->
    [0] Print
    [one] Print one page
   *[other] Print { $count } pages
}
paper-nobody = There are no players here yet. Add them under “Your players”.
paper-no-holders = None of these children has passed this exam yet.
paper-not-over = The certificates come when the tournament is over.
paper-no-games = No game of this tournament was played.
paper-certificate = Chess Certificate
paper-points = { $kind ->
    [half] half a point
    [whole] one point
   *[other] { $points } points
}
# On the certificate, each of these follows the child's name.
paper-took-part = took part in our chess class, and is now one of the world's chess players.
paper-took-part-stars = { $stages ->
    [one] took part in our chess class, finished a lesson and earned { $stars } stars.
   *[other] took part in our chess class, finished { $stages } lessons and earned { $stars } stars.
}
paper-place = { $place ->
    [1] won first place,
    [2] won second place,
   *[3] won third place,
} with { $points }.
paper-scored = { $games ->
    [one] took part, played one game and scored { $points }.
   *[other] took part, played { $games } games and scored { $points }.
}
paper-played = { $games ->
    [one] took part, and played a game with courage.
   *[other] took part, and played { $games } games with courage.
}
paper-team-place = { $place ->
    [1] won first place among the teams.
    [2] won second place among the teams.
   *[3] won third place among the teams.
}
paper-simul = { $outcome ->
    [won] beat { $player } in a simul.
    [drew] held { $player } to a draw in a simul.
   *[played] took on { $player } in a simul.
}
paper-gave-simul = { $games ->
    [one] gave a simul on one board, and scored { $points }.
   *[other] played on { $games } boards at once, and scored { $points }.
}
