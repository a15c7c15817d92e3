### Gespeicherte Daten und Sicherungen.

store-newer = { $path } stammt von einem neueren Touchmove (Format { $found }; dieses liest bis { $known }). Aktualisiere Touchmove, um die Datei zu öffnen. Sie wurde nicht verändert.
store-damaged = { $path } ist beschädigt oder keine Datenbank von Touchmove ({ $detail }). Die Datei wurde nicht verändert. Verschieb sie und hol mit „touchmove restore“ eine Sicherung zurück, oder starte mit einem anderen Ordner: --data ORDNER.
store-full = Die Festplatte ist voll. Darum konnte in { $path } nichts gespeichert werden. Deine bisherigen Züge sind sicher. Schaff etwas Platz und versuch es noch einmal.
store-failed = Touchmove kann { $path } nicht lesen oder schreiben: { $detail }
store-exists = { $path } gibt es schon. Die Datei wurde nicht verändert. Nimm einen anderen Namen oder verschieb sie vorher.
store-moved = Die Datei wurde verschoben oder gelöscht, während Touchmove lief. Darum kann nichts mehr gespeichert werden. Leg sie zurück, zusammen mit touchmove.db-wal.
store-own-file = { $path } heißt wie eine von Touchmoves eigenen Dateien. Nimm einen anderen Namen.
restored-lesson-beside = { $path } ist anders als in der Sicherung und bleibt so. Die Lektion aus der Sicherung steht jetzt in { $copy }.
store-occupied = In { $path } liegt schon eine Datenbank. Nichts wurde verändert. Nenn mit --data einen anderen Ordner, oder beende Touchmove und verschieb danach die Dateien touchmove.db.
store-no-backup = { $path } ist keine Sicherung von Touchmove oder ist beschädigt. Nichts wurde verändert.
backed-up = { $games ->
    [1] Eine Partie ist
   *[other] { $games } Partien sind
} in { $path } gesichert.
restored = { $games ->
    [1] Eine Partie ist
   *[other] { $games } Partien sind
} wieder da.
store-no-folder = Touchmove findet keinen Ordner für deine Partien. Nenn einen mit --data ORDNER.
