## Ein Partieformular eingeben

scoresheet-title = Partieformular
scoresheet-to-library = Zur Sammlung
scoresheet-cell = Zug { $number } von { $side ->
    [white] Weiß
   *[black] Schwarz
}
scoresheet-type-here = Zug tippen
scoresheet-begin = Spiel die Partie auf dem Brett nach, oder tipp sie genau so ab, wie sie dasteht, mit allen Fehlern.
scoresheet-change = Zum Ändern spiel oder tipp einen anderen Zug. Die späteren Züge bleiben.
scoresheet-whole = Alle Züge sind möglich.
scoresheet-end = Gib den nächsten Zug ein, oder starte die Analyse.
scoresheet-go-on = Tipp auch den Rest ab: Dann finde ich den Fehler leichter.
scoresheet-type-it = Wenn es so auf deinem Formular steht, tipp den Zug einfach ab.
scoresheet-back = Zurück
scoresheet-next = Vor
scoresheet-blank = Unleserlich
scoresheet-insert = Platz machen
scoresheet-remove = Streichen
scoresheet-new = Neues Formular anfangen
scoresheet-names = Namen
scoresheet-names-title = Namen, Datum und Ergebnis
scoresheet-done = Fertig
scoresheet-text = Text einfügen
scoresheet-text-title = Die ganze Partie als Text
scoresheet-text-explained = Deutsche oder englische Buchstaben gehen, und auch LxS. Schreib ? für einen Zug, den du nicht lesen kannst. Der Text ersetzt die Züge auf dem Formular.
scoresheet-text-take = Aufs Formular übernehmen

## Ausbessern

scoresheet-find = Fehler finden
scoresheet-searching = Ich suche den Fehler …
scoresheet-idea = { $count ->
    [1] War es so?
   *[other] War es so? Idee { $number } von { $count }
}
scoresheet-ideas = Alle Ideen, die wahrscheinlichste zuerst
scoresheet-one-slip = Fehler { $number } von { $count }: { $change }
scoresheet-next-slip = Nächster Fehler
scoresheet-next-idea = Nächste Idee
scoresheet-take = Ja, so war es
scoresheet-no-idea = Ich finde den Fehler nicht.
scoresheet-check = Vergleiche die Züge mit deinem Formular, oder beende die Partie vor dem Zug, der nicht geht.
scoresheet-cut = Partie dort beenden

## Auf Papier

scoresheet-print = Drucken
scoresheet-to-game = Zur Partie
scoresheet-signature = Unterschrift { $side ->
    [white] Weiß
   *[black] Schwarz
}
scoresheet-key = K König · D Dame · T Turm · L Läufer · S Springer · x schlägt · + Schach · # Matt · 0-0 und 0-0-0 Rochade
