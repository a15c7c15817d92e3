### Üben: die Übersicht und das Lösen einer Aufgabe.

practice-start = { $solved ->
    [0] Löse deine erste Aufgabe
   *[other] Nächste Aufgabe
}
practice-start-text = Von allem etwas, eine Aufgabe nach der anderen.
practice-mistakes = Deine eigenen Fehler
practice-due = { $count ->
    [1] Eine Stellung aus deinen Partien wartet. Findest du jetzt den besseren Zug?
   *[other] { $count } Stellungen aus deinen Partien warten. Findest du jetzt die besseren Züge?
}
practice-searching = { $count ->
    [1] Ich sehe mir noch eine Partie von dir an …
   *[other] Ich sehe mir { $count } Partien von dir an …
}
practice-waiting = Gerade gibt es nichts zu tun. { $count ->
    [1] Einer kommt
   *[other] Der nächste von { $count } kommt
} { $days ->
    [0] in ein paar Minuten wieder.
    [1] morgen wieder.
   *[other] in { $days } Tagen wieder.
}
practice-all-learnt = Du hast sie alle verbessert. Spiel eine Partie, dann gibt es neue.
practice-no-mistakes = Spiel eine Partie zu Ende. Wo du einen starken Zug übersehen hast, darfst du es hier noch einmal versuchen.
practice-learnt = Schon gelernt: { $count }.
practice-by-theme = Such dir aus, was du übst
practice-how-hard = Wie schwer?
practice-difficulty = { $difficulty ->
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
}
practice-solved = { $solved } von { $count } gelöst
practice-share = { $solved } von { $count }
practice-left = noch { $count }
practice-you-play = { $side ->
    [white] Du spielst Weiß
   *[black] Du spielst Schwarz
}
practice-go-on = Finde den nächsten Zug
practice-skip = Auslassen
practice-next = Nächste Aufgabe
practice-again = Noch einmal
practice-taken-back = Der Zug ist zurückgenommen. Versuch einen anderen.
practice-overview = Alle Aufgaben
practice-done = Das war’s für jetzt
practice-done-text = Deine Fehler kommen nach einer Weile wieder, damit du sie dir wirklich merkst.
practice-more = Andere Aufgaben lösen
