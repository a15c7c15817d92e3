### Scoresheets: why one cannot be played, and what a repair changes.

scoresheet-unreadable = I can't tell which move { $move } is.
scoresheet-unclear = { $move } fits more than one move: { $moves }.
scoresheet-false-capture = { $move } captures nothing, so there may be a slip before it.
scoresheet-not-whole = The scoresheet can't be played from { $move } on. Mend it first.
scoresheet-too-long = A scoresheet may have at most { $limit } moves for each side.
scoresheet-text-fault = Line { $line }: { $why }

## $written stands on the sheet, and $played takes its place.

scoresheet-slip-unclear = { $written } means { $played }.
scoresheet-slip-unreadable = { $written } was { $played }.
scoresheet-slip-file = { $written } was { $played }: a file's letter is wrong.
scoresheet-slip-rank = { $written } was { $played }: a rank's number is wrong.
scoresheet-slip-piece = { $written } was { $played }: the piece is wrong.
scoresheet-slip-mirrored = { $written } was { $played }: the square was counted from the other side.
scoresheet-slip-wing = { $written } was { $played }: the king castled on the other side.
scoresheet-slip-other = { $written } was another move: { $played }.
scoresheet-slip-left-out = { $played } was left out.
scoresheet-slip-twice = { $written } is written twice.
scoresheet-slip-extra = { $written } is not part of the game.
scoresheet-slip-swapped = { $written } was { $played }: the order is wrong.

## touchmove pgn --mend

scoresheet-as-written = No move is changed: read as on a scoresheet, each has only one meaning.
scoresheet-repair = Repair { $number }: { $text }
scoresheet-no-repair = I found no repair.
