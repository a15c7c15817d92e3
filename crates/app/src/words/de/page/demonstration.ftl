## Das Demobrett

demonstration-open = Öffnen
demonstration-set-up = Aufbauen
demonstration-tablets = Auf Tablets zeigen
demonstration-tablets-count = { $count ->
    [one] Auf 1 Tablet
   *[other] Auf { $count } Tablets
}
demonstration-ask = Was würdest du ziehen?
demonstration-reveal = Antworten zeigen
demonstration-stop-asking = Frage beenden
demonstration-back = Einen Schritt zurück
demonstration-on = Einen Schritt weiter
demonstration-far-back = Zurück zum Anfang
demonstration-far-on = Zur nächsten Aufgabe oder zum Ende
demonstration-question = { $side ->
    [white] Was würdest du mit Weiß ziehen?
   *[black] Was würdest du mit Schwarz ziehen?
}
demonstration-answered = { $count ->
    [0] Noch keine Antwort
    [one] 1 Antwort
   *[other] { $count } Antworten
}
demonstration-votes = { $move }: { $count }
demonstration-play-it = Mach deinen Zug auf dem Brett. Niemand sieht, dass er von dir ist.
demonstration-your-answer = Dein Zug: { $move }
demonstration-may-change = Wenn du es dir anders überlegst, mach einen anderen Zug.
demonstration-leave = Das Demobrett verlassen
demonstration-star = Stern
demonstration-reach = { $count ->
    [0] Die Figur auf { $from } kann nicht ziehen.
   *[other] Die Figur auf { $from } kann ziehen nach:
}

demonstration-open-title = Was möchtest du zeigen?
demonstration-kind = { $kind ->
    [lesson] Lektion
    [puzzles] Aufgaben
    [game] Partie
   *[board] Brett
}
demonstration-level = Stufe
demonstration-player = Wer hat gespielt?
demonstration-latest = Die letzten Partien
demonstration-running = Gerade auf den Brettern
demonstration-no-games = Ich habe keine beendete Partie gefunden.
demonstration-board = { $board ->
    [start] Die Grundstellung
    [pawns] Nur Bauern
   *[empty] Ein leeres Brett
}
demonstration-any-board = Mit „Aufbauen“ stellst du danach beliebige Figuren auf oder fügst eine FEN ein.

## Eigene Aufgaben

own-lessons-explained = Deine Lektionen stehen für jedes Kind am Ende des Lernwegs. Jede ist eine Datei, die andere hier öffnen können.
own-lesson = Lektion
own-lesson-new = Eine neue Lektion
own-lesson-name = Titel der neuen Lektion
own-lesson-open = Datei öffnen
own-lesson-paste = Lektion einfügen
own-lesson-edit = Als Text bearbeiten
own-lesson-text = Die Lektion als Text
own-lesson-text-explained = Text aus einer Textverarbeitung oder einer E-Mail geht auch. Jede Aufgabe wird vor dem Speichern gelöst.
own-lesson-added = „{ $title }“ gehört jetzt zu deinen Lektionen.
own-lesson-try = Ausprobieren
own-lesson-pass-on = Als Datei speichern
own-lesson-delete = Löschen
own-lessons-folder = Jede Lektion ist eine Datei in diesem Ordner:
own-lesson-delete-question = Diese Lektion löschen?
own-lesson-delete-explained = „{ $title }“ ist dann für alle weg. Wenn du eine Kopie behalten willst, speichere sie zuerst als Datei.
own-exercise-title = Neue Aufgabe
own-exercise-back = Zurück
own-exercise-goal = Ziel
own-exercise-goals = { $goal ->
    [mate] Matt setzen
    [win] Bauer oder Figur gewinnen
    [check] Schach geben
    [escape] Das Schach abwehren
    [rescue] Retten, was in Gefahr ist
    [protect] Eine Figur decken
    [stars] Sterne sammeln
    [capture-all] Alles schlagen
    [reach] Tippen, wohin eine Figur kann
    [promote] Einen Bauern durchbringen
    [stop-pawn] Einen Bauern aufhalten
    [play-out] Bis zum Matt weiterspielen
    [hold] Das Remis halten
   *[move] Einen Zug finden, den ich wähle
}
own-exercise-checking = Ich löse die Aufgabe …
own-exercise-solved = Lösung: { $solution }
own-exercise-save = Aufgabe speichern
own-exercise-task = Die Aufgabe in eigenen Worten (freiwillig)
own-exercise-hint = Ein erster Tipp (freiwillig)
own-exercise-delete = Aufgabe { $number } löschen
own-exercise-delete-question = Aufgabe { $number } löschen?
