### Die Analyse einer Partie.

review-title = Analyse
review-back = Zurück zur Partie
review-searching = Ich schaue mir jeden Zug an. Das dauert ein paar Sekunden.
review-waiting = Ich schaue mir noch andere Partien an. Deine ist bald dran.
review-progress = Fortschritt der Analyse
review-unavailable = Keine Analyse
review-save = Mit Kommentaren speichern

review-decided = { $count ->
    [1] Ein Moment hat diese Partie entschieden.
    [2] Zwei Momente haben diese Partie entschieden.
   *[other] Drei Momente haben diese Partie entschieden.
}
review-decided-explained = Lass es dir zeigen, oder geh alle Züge durch.
review-faultless = Ich habe keinen Fehler gefunden.
review-faultless-explained = Geh die Züge durch, dann sage ich dir zu jedem etwas.
review-no-moves = In dieser Partie wurde kein Zug gespielt.
review-first-moment = Erster Moment
review-next-moment = Nächster Moment
review-moment = Moment { $number }
review-sequel = Was passiert
review-better = Besserer Zug

review-practise = Was üben?
review-practice = Das kannst du üben
review-practice-of = Das kann { $player } üben
review-to-puzzles = Jetzt üben
review-to-lesson = Zur Lektion

review-graph = Gewinnchancen
review-chances = Weiß { $white } %, Schwarz { $black } %
review-overview = Überblick
review-first-moments = Was ich bisher gefunden habe
review-moments = Was die Partie entschieden hat
review-credits = Gute Züge
review-tally = In Zahlen
review-tally-explained = Die Genauigkeit sagt, wie nah die Züge an den besten waren. Eine Ungenauigkeit ist ein kleiner Fehler.
review-percent = { $percent } %
review-accuracy = Genauigkeit
review-inaccuracies = Ungenauigkeiten ?!
review-mistakes = Fehler ?
review-blunders = Grobe Fehler ??
