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
slip = { $slip ->
    [sideways] Das Brett liegt quer.
    [wrong-ends] Weiß und Schwarz stehen auf der falschen Seite.
    [king-and-queen] König und Dame sind vertauscht.
   *[knight-and-bishop] Springer und Läufer sind vertauscht.
}
    .text = { $slip ->
        [sideways] Dreh es so, dass ihr beide rechts ein helles Eckfeld habt. Weiß beginnt auf den Reihen 1 und 2.
        [wrong-ends] Weiß beginnt auf den Reihen 1 und 2, Schwarz auf 7 und 8. So würden die Bauern in die falsche Richtung gehen.
        [king-and-queen] Die Dame beginnt auf ihrer eigenen Farbe. Tut sie das bei dir? Dann prüfe, ob das helle Eckfeld rechts liegt.
       *[knight-and-bishop] Die Springer beginnen neben den Türmen, die Läufer neben König und Dame.
    }
