progress-nobody = Noch hat niemand einen Namen angegeben. Die Kinder erscheinen hier, sobald sie gesagt haben, wer sie sind.
progress-stages = Fertig
progress-stars = Sterne
progress-diplomas = Diplome
term-path = Lektionen, in der Reihenfolge des Weges
term-work = Aufträge
term-games = Partien
term-hard = Steckt fest bei
term-mistake = Häufiger Fehler
term-strip = { $finished } fertig, { $begun } begonnen, steckt bei { $hard } fest
term-state = { $state ->
    [finished] fertig
    [begun] begonnen
    [hard] steckt fest
   *[unopened] nicht versucht
}
term-searching = { $count ->
    [one] Eine Partie wird noch nach Fehlern durchsucht.
   *[other] { $count } Partien werden noch nach Fehlern durchsucht.
}
term-csv = Tabelle
term-print = Drucken
child-mistakes = Fehler in den Partien

class-free-tablets = Das Brett von den Tablets nehmen
class-here = { $count } da
stuck-title = Kinder, die feststecken
stuck-nobody = Niemand steckt fest. Nach drei Fehlversuchen erscheint ein Kind hier, mit der Stellung.
stuck-names = { $count ->
    [one] { $names } steckt fest.
   *[other] Diese Kinder stecken fest: { $names }.
}
stuck-tried = Versucht: { $tries }
stuck-solution = Lösung
stuck-helped = Geholfen

work-title = Aufträge
work-none = Noch keine. Was du aufgibst, sehen die Kinder als Erstes.
work-earlier = Frühere Aufträge
work-set-for = Auftrag für { $who }
work-set-for-all = Auftrag für alle
work-send = Auftrag geben
work-is-set = Der Auftrag ist gegeben.
work-kind = Art des Auftrags
work-lessons = Lektionen
work-puzzles = Rätsel
work-tick-one = Kreuze mindestens eine Lektion an.
work-theme = Thema
work-mixed = Gemischt
work-how-hard = Wie schwer?
work-how-many = Wie viele?
work-level = { $level ->
    [own] Passend zum Kind
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
}
work-puzzles-of = { $count } × { $theme }
work-take-back = Auftrag zurücknehmen
work-take-all = Alle zurücknehmen
work-take-all-explained = Die Kinder sehen diese { $count } Aufträge dann nicht mehr. Ihre Sterne behalten sie.
work-missing = Die Datei dieser Lektion fehlt oder hat einen Fehler.
work-done-by = { $done } von { $all } fertig
work-done = fertig
work-all-done = alles fertig
work-not-begun = nicht begonnen
work-share = { $solved } von { $count }
work-wrong-tries = { $count ->
    [one] 1 Fehlversuch
   *[other] { $count } Fehlversuche
}

tools-show = Zeigen
tools-play = Spielen
tools-drop-in = Offenes Turnier
tools-drop-in-text = Für Nachmittage, an denen Kinder kommen und gehen.
tools-simul = Simultan
tools-simul-text = Jemand Starkes gegen die ganze Klasse.
tools-rounds = Turnier in Runden
tools-rounds-text = Touchmove paart jede Runde und zählt die Punkte.
tools-sheets = Rätselblätter
tools-sheets-text = Nach Thema und Stufe, mit Lösungsblatt.
tools-certificates = Urkunden
tools-certificates-text = Für eine ganze Klasse auf einmal.
demonstration-text = An der Wand und auf jedem Tablet erklären.
own-lessons-text = Selbst machen und weitergeben.
wall-text = Für den Beamer
