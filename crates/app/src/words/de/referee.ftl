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
fifty-counted = Jede Seite hat { $moves } Züge ohne Schlagen und ohne Bauernzug gemacht. { $rules ->
    [tcg] Bei fünfzig ist es remis.
   *[other] Bei fünfzig darfst du ein Remis verlangen.
}
fifty-unknown = { $rules ->
    [tcg] Nach je fünfzig Zügen ohne Schlagen und ohne Bauernzug ist es remis.
   *[other] Nach je fünfzig Zügen ohne Schlagen und ohne Bauernzug darfst du ein Remis verlangen.
}
referee-illegal-move = Der Zug „{ $move }“ kann hier nicht gespielt worden sein.
referee-too-many-moves = Der Schiedsrichter verfolgt höchstens { $most } Züge.
