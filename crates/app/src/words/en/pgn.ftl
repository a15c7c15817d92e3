### Games in PGN: what cannot be read, and what was repaired.

pgn-letters = { $letters ->
    [German] German
    [French] French
    [Spanish] Spanish or Italian
    [Dutch] Dutch
    [Russian] Russian
   *[English] English
}

## Faults. The game is refused.

pgn-illegal-move = { $move } is not legal.
pgn-unclear-move = { $move } is not clear.
pgn-not-a-move = I can't read "{ $text }" as a move. If it is a remark, put it in curly brackets: {"{"}like this{"}"}.
pgn-move-after-end = { $move } can't be played, because the game has already ended in { $ending ->
    [checkmate] checkmate.
   *[stalemate] stalemate.
}
pgn-mixed-letters = { $move } does not fit the moves before it, which have { pgn-letters } piece letters.
pgn-foreign-letter = Its letter is { pgn-letters }. Write the whole game in one language.
pgn-move-missing = { side }'s move { $number } is missing: the number here is for the other side's move.
pgn-null-move = A side can't skip its move here. That is allowed only in a variation, and not in check.
pgn-moves-after-result = The moves go on here, after the result. Put the result at the end of the game.
pgn-unclosed-comment = This comment never ends. Close it with {"}"}.
pgn-unclosed-variation = This variation never ends, so I can't tell it from the game. Close it with ).
pgn-nothing-to-close = This { $bracket } closes something that was never opened.
pgn-variation-without-move = A variation must come after the move that it replaces.
pgn-unreadable-tag = I can't read this line as a tag. A tag looks like this: [White "Anna"].
pgn-fen = The FEN tag does not give a position.
pgn-two-positions = There are two FEN tags with different positions. Keep only one.
pgn-variant = This is a game of "{ $name }", which has other rules. I can read only chess and Chess960.
pgn-no-game = I found no game in this text. A game starts with a tag such as [Event "Club night"], or with moves such as 1. e4 e5.
pgn-not-text = This file is not plain text or a ZIP file of it. If it is packed, unpack it first. If it is a document, copy the games out of it, or save it as text in UTF-8.
pgn-zip-without-games = I found no .pgn, .fen or .epd file in this ZIP file. If it is a document, copy the games out of it.
pgn-zip-unreadable = I can't unpack this. It may be damaged, have a password, or be packed in a rare way. Unpack it with another program first.
pgn-zip-too-large = This ZIP file holds more than { $limit } MB. Unpack it first.
pgn-misnumbered = Before that, in line { $line }, move { $expected } has the number { $written }. Check that no move is missing or written twice there.
pgn-too-deep = Variations may lie inside each other only { $limit } deep.
pgn-tag-too-long = This tag is too long. The limit is { $limit } kB.
pgn-too-many-tags = A game may have at most { $limit } tags.
pgn-too-long = This game is too long. The limit is { $limit } MB.

## Warnings. The game was read.

pgn-encoding = This game is not saved as UTF-8, so I read it as { $name }. Check that the names look right.
pgn-text-skipped = I skipped "{ $text }", which is not part of a game.
pgn-tag-mended = This line is not written as a tag should be. I read it as [{ $name } "{ $value }"].
pgn-tag-repeated = The tag { $name } is there twice. I kept the last one: { $value }
pgn-chess960-assumed = No tag says so, but the starting position shows that this is Chess960.
pgn-language = I read the piece letters as { pgn-letters }.
pgn-spelling = I read { $move } as { $san }.
pgn-wrong-mark = { $move } is marked as a capture, a check or a checkmate that it is not. I read it as { $san }. Check the moves before it.
pgn-mark-dropped = I left out "{ $text }", which PGN does not need here.
pgn-made-comment = "{ $text }" is not a move, so I kept it as a comment.
pgn-move-number = Move { $expected } has the number { $written } here. Check that no move is missing or written twice.
pgn-braces-in-comment = This comment has curly brackets inside it. Check that it ends where it should.
pgn-variation-kept = From here on, I kept this variation as a comment.
pgn-result-missing = No result follows the moves. The game may be cut short.
pgn-result-spelling = I read the result "{ $text }" as { $result }.
pgn-results-differ = The Result tag says "{ $tag }", but { $after } follows the moves. I kept { $kept }.
pgn-result-against-board = The result { $result } does not fit the end of the game on the board. The board decides, so it is { $kept }.
pgn-result-not-standard = PGN has no result { $result }. I wrote * and kept { $result } in the tag OfficialResult.
pgn-more-like-it = { $count ->
    [1] There is one more place like this.
   *[other] There are { $count } more places like this.
}

## A FEN that was repaired

fen-turn-assumed = The FEN does not say whose turn it is, so I let { side } move.
fen-castling-assumed = The FEN does not say who may castle, so I allow it where king and rook are still at home.
fen-counters-assumed = The FEN has no move number, so I count from move 1.
fen-castling-dropped = The FEN lets { side } castle with a rook on { $square }, but the king or that rook is not in its place. So that castling is not allowed.
fen-en-passant-dropped = The FEN allows a capture in passing on { $square }, but no pawn can just have gone past that square. I left it out.
fen-extra-text-dropped = I left out the text after the FEN.

## touchmove pgn

pgn-warning = warning
pgn-cannot-read = { $file } can't be read: { $detail }
pgn-empty = There is no game here.
pgn-from-keyboard = Type or paste a game, then press { $keys } on a line by itself. Or name a file: touchmove pgn games.pgn
pgn-left-out = { $count ->
    [1] One game has a fault and was not written.
   *[other] { $count } games have a fault and were not written.
}
