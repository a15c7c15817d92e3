### Üben: die Übersicht und das Lösen einer Aufgabe.

practice-start = { $solved ->
    [0] Löse deine erste Aufgabe
   *[other] Nächste Aufgabe
}
practice-start-text = Von allem etwas, passend zu deiner Stärke.
practice-daily = Die fünf von heute
practice-daily-text = { $solved ->
    [0] { $count } Aufgaben für heute, von leicht bis knifflig.
   *[other] { $solved } von { $count } gelöst. Weiter so!
}
practice-daily-done = Du hast heute fünf Aufgaben gelöst. Morgen gibt es neue.
practice-streak = Serie
practice-streak-text = Jede Aufgabe ist schwerer als die davor. { $best ->
    [0] Wie weit kommst du ohne Fehler?
   *[other] Dein Rekord: { $best } hintereinander.
}
practice-streak-no-hints = In einer Serie gibt es keine Tipps.
practice-in-a-row = { $count } in Folge
practice-stars = { $stars ->
    [1] Ein Stern
   *[other] { $stars } Sterne
}
practice-stars-text = Für jede neue Aufgabe, die du löst, gibt es einen. Eigene Fehler zählen extra.
practice-show-rating = Wertungszahlen zeigen
practice-rating = Die Aufgaben-Wertung liegt bei { $rating }. Das ist eine Schätzung, auf der Skala von Lichess.
practice-about = etwa { $rating }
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
practice-no-mistakes = Spiel eine Partie zu Ende. Wo du einen Fehler gemacht hast, darfst du es hier noch einmal versuchen.
practice-gave-nothing = In deiner letzten Partie war kein klarer Fehler zum Üben.
practice-learnt = Schon gelernt: { $count }.
practice-sheets = Aufgabenblätter
practice-sheets-text = Sechs Aufgaben zum Drucken, mit Lösungen.
practice-by-theme = Such dir aus, was du übst
practice-how-hard = Wie schwer?
work-finished = Gut gemacht!
work-more = Dieser Auftrag ist fertig. Hier kommt der nächste.
work-all-finished = Du hast alle deine Aufträge erledigt.
practice-difficulty = { $difficulty ->
    [own] Für mich
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
}
practice-group = { $group ->
    [mates] Mehr Mattbilder
    [tactics] Mehr Tricks
   *[phases] Eröffnung und Endspiel
}
practice-solved = { $solved } gelöst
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

## Mein Schach

my-chess-title = Mein Schach
my-chess-text = Was in deinen Partien immer wieder passiert, und was besser wird.
my-chess-of = Das Schach von { $player }
my-chess-whose = Wessen Partien?
my-chess-this-device = Dieses Gerät
my-chess-searching = { $count ->
    [1] Ich sehe mir noch eine Partie an …
   *[other] Ich sehe mir { $count } Partien an …
}
my-chess-earlier = früher
my-chess-latest = zuletzt
my-chess-practise = Das üben
my-chess-examples = Sieh dir an, wo es passiert ist
my-chess-to-review = Zur Analyse
my-chess-which-games = Eine beendete Partie zählt, wenn klar ist, wer welche Seite hatte. Sag zu zweit an einem Bildschirm, wer du bist, und tipp beide Namen ein. Bei einer importierten Partie gibst du die Seite in der Analyse an. Sehr kurze Partien ohne Fehler zählen nicht.
