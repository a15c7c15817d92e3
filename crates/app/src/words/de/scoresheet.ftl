### Partieformulare: warum sich eines nicht nachspielen lässt und was eine Reparatur ändert.

scoresheet-unreadable = Ich erkenne nicht, welcher Zug { $move } ist.
scoresheet-unclear = { $move } passt zu mehr als einem Zug: { $moves }.
scoresheet-false-capture = { $move } schlägt nichts. Vielleicht steckt davor ein Fehler.
scoresheet-not-whole = Ab { $move } lässt sich das Formular nicht nachspielen. Bessere es zuerst aus.
scoresheet-too-long = Ein Partieformular darf höchstens { $limit } Züge für jede Seite haben.
scoresheet-text-fault = Zeile { $line }: { $why }

## $written steht auf dem Formular, $played kommt an seine Stelle.

scoresheet-slip-unclear = { $written } bedeutet { $played }.
scoresheet-slip-unreadable = { $written } war { $played }.
scoresheet-slip-file = { $written } war { $played }: Der Buchstabe der Linie ist falsch.
scoresheet-slip-rank = { $written } war { $played }: Die Zahl der Reihe ist falsch.
scoresheet-slip-piece = { $written } war { $played }: Die Figur ist falsch.
scoresheet-slip-mirrored = { $written } war { $played }: Das Feld wurde von der anderen Seite gezählt.
scoresheet-slip-wing = { $written } war { $played }: Der König hat zur anderen Seite rochiert.
scoresheet-slip-other = { $written } war ein anderer Zug: { $played }.
scoresheet-slip-left-out = { $played } wurde ausgelassen.
scoresheet-slip-twice = { $written } steht doppelt da.
scoresheet-slip-extra = { $written } gehört nicht zur Partie.
scoresheet-slip-swapped = { $written } war { $played }: Die Reihenfolge ist falsch.

## touchmove pgn --mend

scoresheet-as-written = Kein Zug wird geändert: Wie auf einem Partieformular gelesen, ist jeder eindeutig.
scoresheet-repair = Vorschlag { $number }: { $text }
scoresheet-no-repair = Ich habe keine Reparatur gefunden.
