### Die Seiten der Lektionen. Was der Lehrer zu einem Zug sagt, steht in ../lessons.ftl.

## Der Weg

learn-all = Alle Lektionen
learn-start-here = Hier geht es los
learn-carry-on = Weitermachen
learn-up-next = Als Nächstes
learn-all-done = Du hast alle Lektionen geschafft!
learn-play-a-game = Spiel eine Partie
learn-total = { $stars } von { $all } Sternen
learn-solved = { $solved } von { $all } gelöst
learn-stars = { $count ->
    [1] Ein Stern
    [2] Zwei Sterne
   *[other] Drei Sterne
}

## Eine Lektion

learn-go = Los geht’s!
learn-for-example = Zum Beispiel:
learn-example = Beispiel
learn-show-again = Noch mal
learn-your-turn = Jetzt ich!
learn-complete = Lektion geschafft!
learn-next-stage = Weiter: { $title }
learn-more-stars = Mehr Sterne holen
learn-exercises = Aufgaben
learn-exercise = Aufgabe { $number } von { $all }.
learn-exercise-button = Aufgabe { $number }{ $count ->
    [0] {""}
    [1] , ein Stern
   *[other] , { $count } Sterne
}
learn-fewest = { $fewest ->
    [1] Ein Zug genügt.
   *[other] Es geht in { $fewest } Zügen.
}
learn-moves = Deine Züge: { $made } · Kürzester Weg: { $fewest }
learn-star = Stern
learn-found = gefunden
learn-hint = Tipp
learn-hint-more = { $left ->
    [2] Mehr Hilfe
   *[other] Zeig es mir
}
learn-task = Aufgabe
learn-try-again = Noch mal
learn-taken-back = Der Zug wird zurückgenommen.
learn-restart = Von vorn
learn-keypad = Tasten zum Aufschreiben
learn-piece-letters = KDTLS
learn-rub-out = Löschen
learn-written = Fertig
learn-again = Noch einmal
learn-deal-again = Noch eine
learn-next = Weiter

## Diplome

diploma-exam = Eine kleine Prüfung
diploma-won = Bestanden
diploma-rules = { $all } neue Fragen, je ein Versuch und keine Tipps. Mit { $needed } richtigen gehört das Diplom dir!
diploma-begin = Prüfung starten
diploma-question = Frage { $number } von { $all }.
diploma-tally = { $right } von { $all } richtig
diploma-not-yet = Du hast { $right } richtig und brauchst { $needed }. Übe noch ein wenig und versuch es dann mit neuen Fragen.
diploma-passed = Bestanden!
diploma-name = Meinen Namen eintragen
diploma-date = Datum
diploma-signature = Unterschrift

## Auf Papier

sheet-title = Arbeitsblatt
sheet-of = Arbeitsblatt: { $title }
sheet-print = Drucken
sheet-name = Name:
sheet-how = Zeichne deine Züge als Pfeile. Wo „tippe“ steht, mach ein Kreuz. Der Punkt neben dem Brett zeigt, wer am Zug ist.
sheet-last-move = (Letzter Zug: von { $from } nach { $to }.)
sheet-board = Ein Schachbrett
sheet-answers = Lösungen: { $title }
sheet-other-ways = Wo mehrere Züge nötig sind, können auch andere Wege richtig sein.
