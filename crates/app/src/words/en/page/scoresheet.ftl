## Entering a scoresheet

scoresheet-title = Scoresheet
scoresheet-to-library = To the library
scoresheet-cell = { $side ->
    [white] White's
   *[black] Black's
} move { $number }
scoresheet-type-here = Type a move
scoresheet-begin = Play the game on the board, or type it just as it is written, with all its slips.
scoresheet-change = To change this move, play or type another. The later moves stay.
scoresheet-whole = Every move can be played.
scoresheet-end = Enter the next move, or review the game.
scoresheet-go-on = Type the rest too: it helps me to find the slip.
scoresheet-type-it = If your sheet says so, type the move as it is written.
scoresheet-back = Back
scoresheet-next = Forward
scoresheet-blank = Can't read it
scoresheet-insert = Make room
scoresheet-remove = Take out
scoresheet-new = Start a new sheet
scoresheet-names = Names
scoresheet-names-title = Names, date and result
scoresheet-done = Done
scoresheet-text = Paste text
scoresheet-text-title = The whole game as text
scoresheet-text-explained = English or German letters will do, and so will BxN. Write ? for a move that you can't read. The text takes the place of the moves on the sheet.
scoresheet-text-take = Put it on the sheet

## Mending it

scoresheet-find = Find the slip
scoresheet-searching = Looking for the slip…
scoresheet-idea = { $count ->
    [1] Was it like this?
   *[other] Was it like this? Idea { $number } of { $count }
}
scoresheet-ideas = All ideas, the likeliest first
scoresheet-one-slip = Slip { $number } of { $count }: { $change }
scoresheet-next-slip = Next slip
scoresheet-next-idea = Next idea
scoresheet-take = Yes, mend it
scoresheet-no-idea = I can't find the slip.
scoresheet-check = Compare the moves with your sheet, or end the game before the one that can't be played.
scoresheet-cut = End the game there

## On paper

scoresheet-print = Print
scoresheet-to-game = To the game
scoresheet-signature = { $side ->
    [white] White's
   *[black] Black's
} signature
scoresheet-key = K king · Q queen · R rook · B bishop · N knight · x captures · + check · # checkmate · 0-0 and 0-0-0 castling
