### Eine Stellung als Bild speichern.

diagram-title = Ein Diagramm zum Drucken
diagram-picture = Das Diagramm, wie es gespeichert wird
diagram-style = Aussehen
diagram-grey = Grau
diagram-hatched = Schraffiert
diagram-wood = Farbig
diagram-more = Mehr Auswahl
diagram-black-below = Schwarz unten
diagram-coordinates = Buchstaben und Zahlen
diagram-turn = Zeigen, wer am Zug ist
diagram-marks = Pfeile und Zeichen vom Brett
diagram-last = Ein Pfeil für den letzten Zug
diagram-moves-of = Züge markieren von
diagram-moves-of-hint = Ein Feld, etwa g1
diagram-arrows = Eigene Pfeile
diagram-arrows-hint = Etwa e2e4 g1f3
diagram-save = { $format } speichern
