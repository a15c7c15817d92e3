## Das Demobrett

demonstration-example = Beispiel
demonstration-exercise = Aufgabe { $number } von { $count }
demonstration-answer = Die Lösung
demonstration-puzzle = Eine Aufgabe
demonstration-game = Eine Partie
demonstration-checkmate = Schachmatt!
demonstration-stalemate = Patt!
demonstration-no-moves = Die Seite am Zug hat hier keinen Zug, also gibt es nichts zu fragen.
demonstration-not-asked = Diese Frage ist vorbei.
demonstration-too-many-answers = Höchstens { $most } Geräte können antworten.
demonstration-too-many-shapes = Auf ein Brett passen höchstens { $most } Pfeile und Ringe. Wisch zuerst ein paar weg.

## Eigene Aufgaben

own-exercise-task = Finde den besten Zug.
own-exercise-incomplete = { $goal ->
    [move] Spiel den richtigen Zug auf dem Brett. Sind mehrere richtig, spiel jeden davon.
    [stars] Tippe auf die Felder, die einen Stern bekommen.
    [reach] Tippe auf die Figur, um die es geht.
    [protect] Tippe auf die Figur, die gedeckt werden soll.
   *[other] Tippe auf die Felder, um die es geht.
}
own-exercise-unsolvable = { $goal ->
    [mate] Die Seite am Zug kann in höchstens vier Zügen kein Matt erzwingen.
    [win] Die Seite am Zug kann in höchstens drei Zügen keinen Bauern und keine Figur sicher gewinnen.
   *[other] Die Seite am Zug kann dieses Ziel hier nicht erreichen. Ändere die Stellung oder das Ziel.
}
own-exercise-too-deep = Ich finde keinen kurzen Weg zu diesem Ziel, und ein längerer hat zu viele Möglichkeiten, um ihn zu prüfen.
own-lesson-faulty = Nichts wurde gespeichert. { $faults }
own-lesson-line = Zeile { $line }:
own-lesson-needs-title = Gib der neuen Lektion einen Titel.
own-lesson-too-many = Es ist Platz für { $most } eigene Lektionen. Lösche zuerst eine.
own-lesson-unwritable = Ich kann die Dateien in { $folder } nicht ändern: { $detail }
lesson-file-is-document = Das ist ein Dokument einer Textverarbeitung oder ein PDF. Öffne es, kopiere den Text und füge ihn ein, oder speichere es als reinen Text.
