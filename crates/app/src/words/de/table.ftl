### Was am Tisch gesagt wird: Angebote, abgelehnte Schritte und die Einstellungen einer Partie.

odds-with-fen = Eine Partie kann ohne eine Figur oder mit einer eigenen Stellung beginnen, aber nicht mit beidem.
game-damaged = Diese gespeicherte Partie ist ab Schritt { $sequence } nicht lesbar ({ $detail }). Sie wurde nicht verändert.

## Angebote und andere Schritte

offer = { $offer ->
    [coach] { $player } möchte, dass der Trainer euch beiden hilft. Einverstanden?
    [rematch] { $player } möchte noch eine Partie spielen. Einverstanden?
    [draw] { $player } bietet Remis an. Einverstanden?
    [takeback] { $player } möchte einen Zug zurücknehmen. Erlaubst du das?
   *[pause] { $player } möchte die Uhren anhalten. Einverstanden?
}
declined = { $offer ->
    [coach] { $player } möchte ohne Trainer spielen.
    [rematch] { $player } möchte jetzt keine weitere Partie.
    [draw] { $player } lehnt das Remis ab und möchte weiterspielen.
    [takeback] { $player } erlaubt das Zurücknehmen nicht.
   *[pause] { $player } möchte keine Pause.
}
withdrawn = { $player } hat die Frage zurückgezogen.
coach-agreed = Der Trainer ist jetzt dabei.
coach-dismissed = { $player } hat den Trainer weggeschickt.
coach-needs-agreement = Eine Partie zu zweit beginnt ohne Trainer. Am Brett könnt ihr euch auf ihn einigen.
refused-no-coach = Gewertete Partien und Turnierpartien spielt man ohne Trainer.
took-back = { $count ->
    [1] Der letzte Zug wurde zurückgenommen.
   *[other] Der letzte Zug jeder Seite wurde zurückgenommen.
}
paused = Die Uhren sind angehalten.
resumed = Die Uhren laufen wieder.
clocks-start = Die Uhren laufen los, sobald beide gezogen haben.
clock-awaits = Die Uhr steht, bis { $player } wieder da ist.
wrong-claim = { $minutes ->
    [1] Es gab kein Remis zu verlangen. Darum bekommt { $player } eine Minute mehr.
   *[other] Es gab kein Remis zu verlangen. Darum bekommt { $player } { $minutes } Minuten mehr.
}
refused-paused = Die Partie macht Pause. Starte erst die Uhren wieder.
refused-offer-open = Eine Frage wartet noch auf ihre Antwort.
refused-no-offer = Danach hat niemand gefragt. Es gibt also nichts zu beantworten.
refused-draw-too-early = Auf Remis könnt ihr euch erst einigen, wenn beide einen Zug gemacht haben.
refused-draw-stands = Ein Remisangebot kann man nicht zurückziehen. Es gilt, bis die andere Seite antwortet oder zieht.
refused-nothing-to-take-back = Du hast noch keinen Zug, den du zurücknehmen könntest.
refused-clock-stands = Es läuft keine Uhr, die man anhalten könnte.
refused-not-now = Das geht gerade nicht.
refused-too-long = In dieser Partie gab es zu viele Angebote. Ziehen, Remis verlangen und aufgeben kannst du weiter.
not-your-turn = Du bist nicht am Zug.
not-your-side = Das darfst du nur für deine eigene Seite tun.
flag-is-the-clocks = Wann die Zeit um ist, entscheidet nur die Uhr.
stale = Die Partie ist inzwischen weitergegangen. Schau aufs Brett und versuch es noch einmal.

## Neue Partien

clock-time-range = Die Zeit auf einer Uhr muss zwischen einer Sekunde und 24 Stunden liegen.
clock-extra-range = Zuschlag und Verzögerung müssen zwischen null und zehn Minuten liegen.
level-range = Die Stufe des Computers muss zwischen 1 und 10 liegen.
rating-range = Die Wertung des Computers muss eine ganze Zahl von { $least } bis { $most } sein.
one-strength = Wähl für den Computer nur eines: eine Stufe, eine Wertung oder „So stark wie ich“.
no-guest-engine = Beim Start von Touchmove wurde kein anderes Schachprogramm genannt.
seat-is-the-computers = Auf diesem Platz sitzt der Computer.

## Chess960

fen-is-chess960 = Das ist eine Stellung aus Chess960. Wähle Chess960, um sie zu verwenden.
start-number-range = Die Startstellungen von Chess960 haben Nummern von 0 bis 959.
start-number-with-fen = Eine Partie kann mit einer nummerierten oder mit einer eigenen Stellung beginnen, aber nicht mit beiden.
odds-with-chess960 = Bei Chess960 gibt es keine Vorgabe.
