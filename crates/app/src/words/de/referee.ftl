### Was der Schiedsrichter zu einem Holzbrett sagt.

headline-impossible = Das kann nicht sein.
headline-check = Schach, aber nicht matt.
headline-playing = Kein Schach. Die Partie geht weiter.
move-count = { $count ->
    [1] { $player } hat nur einen Zug.
   *[other] { $player } hat { $count } Züge zur Auswahl.
}
move-allowed = Ja, das ist erlaubt.
doubt-castling = Sind { $king-der } und der Turm auf { $rook } die ganze Partie lang stehen geblieben?
doubt-en-passant = Ist { $pawn-der } gerade eben, im allerletzten Zug, zwei Felder gegangen?
