### Turniere, und warum sie so gepaart und gewertet werden.

## Where a tournament stands

tournament-entering = Die Spieler werden eingetragen.
tournament-paired = Runde { $round } von { $rounds } beginnt gleich.
tournament-playing = Runde { $round } von { $rounds } läuft.
tournament-games-running = { $count ->
    [0] Gerade läuft keine Partie.
    [1] Eine Partie läuft.
   *[other] { $count } Partien laufen.
}
tournament-last-games = { $count ->
    [1] Die letzte Partie läuft.
   *[other] Die letzten { $count } Partien laufen.
}
tournament-between = Runde { $round } von { $rounds } ist vorbei.
tournament-over = Das Turnier ist zu Ende.
advice-none = Trag zuerst die Spieler ein. Dann sagt Touchmove, was passt.
advice-swiss = Zu { $players } Spielern passt das Schweizer System mit { $rounds } Runden. Das reicht, um einen Sieger zu finden.
advice-round-robin = Bei { $players } Spielern kann jeder gegen jeden spielen. Das sind { $rounds } Runden.
advice-double-round-robin = Bei { $players } Spielern kann jeder zweimal gegen jeden spielen. Das sind { $rounds } Runden.
bye-point = Spielfrei, 1 Punkt
bye-half = Setzt aus, ½ Punkt
bye-zero = Setzt aus
bye-waiting = Hat noch keinen Gegner
bye-absent = In dieser Runde nicht ausgelost
waits-for-opponent = Wartet auf eine Partie
takes-a-break = Macht Pause
met-before = Die beiden haben schon in Runde { $round } gegeneinander gespielt.
former-player = Jemand von früher
so-many-points = { $quarters ->
    [2] einen halben Punkt
    [4] 1 Punkt
   *[other] { $points } Punkte
}
letter-white = w
letter-black = s
# Steht hier ein Komma, trennen Semikolons die Zellen.
csv-decimal-mark = ,
csv-place = Platz
csv-name = Name
csv-class = Klasse
csv-points = Punkte
csv-games = Partien
csv-team = Mannschaft
csv-row = Nr.
csv-round = Runde { $round }

## What the host cannot do

no-such-tournament = Dieses Turnier gibt es nicht. Prüf den Link.
tournament-needs-name = Gib dem Turnier einen Namen.
tournament-rounds-range = Ein Turnier im Schweizer System hat 1 bis { $limit } Runden.
tournament-rounds-paired = Es sind schon { $count } Runden ausgelost. Weniger können es nicht werden.
tournament-system-fixed = Das System lässt sich nach der ersten Auslosung nicht mehr ändern. Nimm zuerst die Auslosungen zurück.
tournament-round-robin-too-big = Jeder gegen jeden geht mit bis zu { $limit } Spielern. Wähl das Schweizer System.
tournament-round-robin-full = Bei „Jeder gegen jeden“ stehen die Partien ab Runde 1 fest, und es ist kein Platz frei. Nimm die Auslosungen zurück, um jemanden einzutragen.
tournament-round-robin-fixed = Bei „Jeder gegen jeden“ stehen die Gegner fest. Du kannst nur die Farben tauschen.
tournament-round-robin-no-bye = Bei „Jeder gegen jeden“ kann niemand aussetzen. Trag die Partie stattdessen als kampflos ein.
tournament-stale = Das Turnier hat sich inzwischen geändert. Schau noch einmal hin und versuch es wieder.
tournament-other-server = Ein anderes Touchmove hat dieses Turnier geändert. Beende das andere und starte dieses neu.
tournament-not-entered = Dieser Spieler ist nicht im Turnier.
tournament-is-over = Das Turnier ist zu Ende.
tournament-full = In einem Turnier ist Platz für { $limit } Spieler.
tournament-needs-players = Trag zuerst mindestens zwei Spieler ein.
tournament-no-such-round = Das geht in dieser Runde nicht.
tournament-no-pairing = Die Regeln erlauben keine Auslosung: Zwei würden sich noch einmal treffen, oder jemand bekäme einen zweiten Freipunkt oder zu oft dieselbe Farbe. Setz die Paare von Hand oder beende das Turnier hier.
tournament-results-missing = Zuerst braucht jedes Brett sein Ergebnis.
tournament-result-needed = Die nächste Runde ist schon ausgelost. Du kannst dieses Ergebnis ändern, aber nicht mehr entfernen.
tournament-not-started = Starte zuerst die Runde.
tournament-has-started = Die Runde läuft schon. Trag die Partie als kampflos ein oder nimm die Runde zurück.
tournament-has-board = Dieser Spieler hat in dieser Runde schon ein Brett.
tournament-has-result = Dieses Brett hat schon ein Ergebnis. Entferne es zuerst.
tournament-played-on-screens = Diese Partie wurde am Bildschirm gespielt. Ihre Farben stehen fest.
tournament-result-on-screens = Diese Partie wurde am Bildschirm gespielt. Ihr Ergebnis lässt sich korrigieren, aber nicht entfernen.
game-has-board = Diese Partie gehört zu einem Turnier. Trag ihr Ergebnis dort an ihrem Brett ein.
tournament-has-moved-on = Einer der beiden ist gegangen oder spielt schon wieder. Deshalb lässt sich dieses Ergebnis nur berichtigen, nicht löschen.
tournament-not-in-system = Das geht in dieser Art von Turnier nicht.
tournament-ask-host = Frag die Spielleitung, wenn du bei diesem Turnier ein- oder aussteigen willst.
tournament-no-trf = Eine TRF-Datei braucht Runden, und dieses Turnier hat keine. Speichere es als CSV oder PGN.
simul-giver-fixed = Das Simultan hat begonnen, deshalb kann es niemand anderes mehr geben. Fang zuerst von vorn an.
tournament-no-boards = Setz zuerst mindestens ein Paar.
tournament-players-waiting = Einige haben noch keinen Gegner. Gib ihnen einen oder lass sie aussetzen.
tournament-close-between = Ein Turnier kann nur nach einer Runde enden, die alle Ergebnisse hat.
tournament-file-cycles = In dieser Datei spielt jeder { $cycles }-mal gegen jeden. Hier geht das nur einmal oder zweimal.
tournament-file-result-missing = In dieser Datei fehlt ein Ergebnis aus Runde { $round }, obwohl spätere Runden ausgelost sind. Trag es zuerst nach.
class-list-not-text = Diese Datei ist weder eine einfache Liste noch eine Tabelle, die Touchmove öffnen kann. Kopier die Zellen mit den Namen und füg sie hier ein, oder speichere die Tabelle als CSV.
class-list-empty = In dieser Liste stehen keine Namen.
class-list-too-long = Diese Liste hat mehr als { $limit } Zeilen. Kopier nur die Spieler dieses Turniers.
class-list-too-large = In dieser Tabelle stecken mehr als { $megabytes } MB. Kopier die Zellen mit den Namen und füg sie hier ein.
class-list-column-guess = Touchmove musste raten, in welchen Spalten die Namen stehen. Bitte prüf sie.
class-list-encoding-guess = Touchmove musste Buchstaben wie ä und é raten. Wenn sie falsch sind, speichere die Liste als „CSV UTF-8“.
class-list-other-column = Ist das die richtige Spalte?
class-list-other-sheet = Das steht auf einem anderen Blatt.
class-list-letters = Stimmen die Buchstaben?
class-list-no-name = Das sieht nicht wie ein Name aus.
class-list-twice = Der Name steht zweimal in der Liste. Setz den Haken, wenn es ein anderes Kind ist.
class-list-namesake = { $player } gibt es schon, in Klasse { $class }. Setz den Haken, wenn es ein anderes Kind ist. Sonst ändere zuerst die Klasse unter „Deine Spieler“.

## Games and ratings

no-help-in-round = { $player } spielt gerade eine Turnierrunde. Deshalb sind Computer, Tipps, Übungen und Auswertungen auf diesem Gerät aus. Nach der Runde sind sie wieder da.
forget-in-round = Du spielst gerade eine Turnierrunde. Dieses Gerät kann dich vergessen, sobald die Runde vorbei ist.
refused-in-tournament = Das geht in einer Turnierpartie nicht. Wenn etwas schiefgegangen ist, frag die Spielleitung.
headline-decision = Die Spielleitung hat entschieden: { $winner } gewinnt.
headline-decision-draw = Die Spielleitung hat die Partie beendet.
decision = Die Spielleitung hat das Ergebnis eingetragen.
headline-withdrawn = { $loser } hat das Turnier verlassen. Deshalb gewinnt { $winner }.
headline-both-lose = Die Spielleitung hat entschieden: Beide verlieren.
headline-neither-came = Niemand ist gekommen.
headline-half = Die Spielleitung hat entschieden: Nur { $player } bekommt einen halben Punkt.
headline-no-result = Diese Partie ist ohne Ergebnis beendet.
decided-result = Die Spielleitung hat dieses Ergebnis eingetragen.
decided-withdrawn = Wer mitten in einer Partie geht, verliert sie.
decided-neither-came = Niemand bekommt einen Punkt.
decided-no-result = Niemand hat sie gewonnen oder verloren.
decided-wood = Die Spielleitung hat euch an ein Holzbrett gesetzt. Spielt eure Partie dort.
decided-paired-anew = Die Spielleitung hat die Bretter dieser Runde geändert. Schau im Turnier nach, gegen wen du spielst.

## Without rounds

ask-drop-in = Wer spielt gegen wen?
why-drop-in = Von allen, die frei sind, bekommst du jemanden, gegen den du am seltensten gespielt hast und der etwa so stark ist wie du. Zweimal hintereinander spielt ihr nur, wenn sonst niemand da ist. Deshalb wartest du manchmal, bis eine andere Partie endet.
ask-score = Wie werden die Punkte gezählt?
why-score = Ein Sieg bringt einen Punkt, ein Remis einen halben. Wer gleich viele Punkte hat, teilt sich den Platz.

## Why this opponent?

ask-opponent = Warum spielt { $player } gegen { $opponent }?
why-by-hand = Die Spielleitung hat dieses Paar von Hand gesetzt.
why-from-file = Diese Runde wurde ausgelost, bevor das Turnier aus einer Datei hierher kam.
why-round-robin = In diesem Turnier spielt jeder gegen jeden. Eine feste Tabelle sagt, in welcher Runde.
why-first-round = Noch hat niemand Punkte. Deshalb wird die Spielerliste in der Mitte geteilt, und die obere Hälfte spielt gegen die untere. Auf der Liste ist { $player } die Nummer { $own } und { $opponent } die Nummer { $other }.
why-same-points = Wer gleich viele Punkte hat, spielt gegeneinander, und beide hatten vor dieser Runde { $points }.
why-already-met = { $count ->
    [1] { $names } hatte genauso viele, aber diese Partie hat { $player } schon gespielt. Niemand trifft sich zweimal.
   *[other] { $names } hatten genauso viele, aber gegen sie hat { $player } schon gespielt. Niemand trifft sich zweimal.
}
why-start-order = Bei gleichen Punkten spielt die obere Hälfte der Liste gegen die untere, so verschoben, dass die Farben passen.
why-floated = Vor dieser Runde hatte { $higher } { $more } und { $lower } { $less }.
why-float-alone = Niemand sonst hatte genau so viele Punkte wie { $higher }.
why-float-met = { $higher } hatte schon gegen alle anderen mit so vielen Punkten gespielt, und niemand trifft sich zweimal.
why-float-sides = Alle mit so vielen Punkten, gegen die { $higher } noch nicht gespielt hatte, brauchten dieselbe Farbe wie { $higher }.
why-float-left-over = Die anderen mit so vielen Punkten hatten alle einen Gegner, und { $higher } blieb übrig.
why-float-for-others = Mit einem anderen Gegner für { $higher } hätten die übrigen Paare nicht so gut gepasst.
why-floated-end = Deshalb spielt { $higher } gegen jemanden von weiter unten.
why-corrected-since = Nach dieser Auslosung wurde eine frühere Runde berichtigt. Die Paare bleiben, wie sie waren.

## Why this colour?

tournament-side = { $side ->
    [white] Weiß
   *[black] Schwarz
}
tournament-other-side = { $side ->
    [white] Schwarz
   *[black] Weiß
}
ask-side = Warum hat { $player } { tournament-side }?
ask-side-again = Warum hat { $player } schon wieder { tournament-side }?
due-nothing = { $who } hatte noch nicht gespielt, da war jede Farbe recht.
due-after-last = { $who } hatte zuletzt { tournament-other-side } und war mit { tournament-side } dran.
due-after-one = { $who } hatte eine Partie gespielt, mit { tournament-other-side }, und war mit { tournament-side } dran.
due-after-two = { $who } hatte zweimal hintereinander { tournament-other-side } und brauchte { tournament-side }.
due-for-balance = { $who } hatte in { $more } von { $games } Partien { tournament-other-side } und war mit { tournament-side } dran.
why-wishes-fit = Das passt, niemand musste nachgeben.
why-stronger-wish = Nur einer kann { tournament-side } haben, und { $favoured } brauchte es dringender.
why-alternation = Nur einer kann { tournament-side } haben. Als ihre Farben zuletzt verschieden waren, hatte es { $other }. Deshalb ist jetzt { $favoured } dran.
why-higher-rank = Nur einer kann { tournament-side } haben, und bisher hatten beide dieselben Farben. Dann bekommt es, wer in der Liste weiter oben steht, also { $favoured }.
why-start-number = Beide hatten noch nicht gespielt. Dann wechseln sich die Farben in der Spielerliste ab: Weiß, Schwarz, Weiß, Schwarz.
why-table = Eine feste Tabelle verteilt die Farben, damit alle etwa gleich oft Weiß und Schwarz haben.
why-side-by-hand = Diese Farben wurden von Hand gesetzt.

## Why no game?

ask-no-board = Warum hat { $player } keine Partie?
why-bye-odd = Die Zahl der Spieler ist ungerade. Einer bleibt übrig und bekommt einen Punkt, ohne zu spielen. Das trifft niemanden zweimal.
why-bye-last = In der ersten Runde trifft es den Letzten auf der Liste.
why-bye-lowest = Es trifft jemanden mit möglichst wenigen Punkten, und { $player } hatte { $points }.
why-bye-for-others = Bei jemandem mit weniger Punkten wären die anderen Paare nicht aufgegangen, oder die Spielleitung hat von Hand gewählt.
why-bye-had-one = { $count ->
    [1] { $names } hatte weniger, aber schon einen Punkt ohne Partie.
   *[other] { $names } hatten weniger, aber schon einen Punkt ohne Partie.
}
why-free-round = Die Zahl der Spieler ist ungerade. Deshalb hat reihum jeder eine Runde frei.
why-asked-for-bye = Die Spielleitung hat eingetragen, dass { $player } in dieser Runde aussetzt.
why-has-left = { $player } hat das Turnier verlassen.
why-not-there = { $player } war bei der Auslosung nicht da oder ist ohne Gegner geblieben.
why-board-possible = Die Spielleitung kann noch ein Brett vergeben.

## Why this place?

ask-points = Warum hat { $player } { $points }?
points-of-game = { $halves ->
    [2] Runde { $round }: Sieg gegen { $opponent }, 1 Punkt.
    [1] Runde { $round }: Remis gegen { $opponent }, ½ Punkt.
   *[other] Runde { $round }: Niederlage gegen { $opponent }.
}
points-of-forfeit = { $halves ->
    [2] Runde { $round }: { $opponent } ist nicht gekommen, 1 Punkt.
   *[other] Runde { $round }: die Partie gegen { $opponent } verpasst.
}
points-not-counted = Runde { $round }: Die Partie gegen { $opponent } zählt nicht, weil { $player } vor der Hälfte der Partien gegangen ist.
points-of-bye = { $halves ->
    [2] Runde { $round }: spielfrei, 1 Punkt.
    [1] Runde { $round }: ausgesetzt, ½ Punkt.
   *[other] Runde { $round }: keine Partie.
}
ask-above = Warum steht { $upper } mit gleich vielen Punkten vor { $lower }?
ask-shared = Warum teilen sich { $upper } und { $lower } einen Platz?
why-shared = Sie haben gleich viele Punkte und liegen auch in jeder Feinwertung gleichauf.
why-level-so-far = Im ersten Vergleich liegen sie gleichauf, also entscheidet ein späterer.
why-above = { $kind ->
    [buchholz-cut] { $upper } hatte die stärkeren Gegner. Zähl ihre Punkte zusammen und lass den schwächsten weg: Das macht { $more } für { $upper } und { $less } für { $lower }.
    [buchholz] { $upper } hatte die stärkeren Gegner. Zähl alle ihre Punkte zusammen: Das macht { $more } für { $upper } und { $less } für { $lower }.
    [sonneborn-berger] { $upper } hat gegen stärkere Gegner gepunktet. Zähl die Punkte aller Besiegten zusammen, bei einem Remis die Hälfte: Das macht { $more } für { $upper } und { $less } für { $lower }.
    [encounter] { $upper } war in den Partien zwischen den Punktgleichen besser.
    [wins] { $upper } hat öfter gewonnen: { $more }-mal, { $lower } nur { $less }-mal.
   *[other] Die Wertung „{ tie-break-label }“ entscheidet: { $more } für { $upper } und { $less } für { $lower }.
}
why-unplayed = Eine Runde ohne Partie zählt wie eine gegen einen gedachten Gegner, der höchstens so viele Punkte hat wie man selbst.
tie-break-short = { $kind ->
    [buchholz-cut] BH−1
    [buchholz] BH
    [sonneborn-berger] SB
    [encounter] DV
    [buchholz-cut-2] BH−2
    [median] MBH
    [median-2] MBH2
    [games-won] GP
    [black-games] PS
    [black-wins] SmS
    [progressive] FW
    [koya] KS
   *[wins] S
}
tie-break-label = { $kind ->
    [buchholz-cut] Buchholz mit Streichwertung
    [buchholz] Buchholz
    [sonneborn-berger] Sonneborn-Berger
    [encounter] Direkter Vergleich
    [buchholz-cut-2] Buchholz mit zwei Streichwertungen
    [median] Mittlere Buchholz
    [median-2] Mittlere Buchholz 2
    [games-won] Gewonnene Partien
    [black-games] Partien mit Schwarz
    [black-wins] Siege mit Schwarz
    [progressive] Fortschrittswertung
    [koya] Koya
   *[wins] Siege
}
tie-break-text = { $kind ->
    [buchholz-cut] Die Punkte deiner Gegner, ohne den schwächsten.
    [buchholz] Die Punkte aller deiner Gegner.
    [sonneborn-berger] Die Punkte aller, die du besiegt hast, und bei einem Remis die Hälfte.
    [encounter] Dein Platz in den Partien zwischen den Punktgleichen.
    [buchholz-cut-2] Die Punkte deiner Gegner, ohne die zwei schwächsten.
    [median] Die Punkte deiner Gegner, ohne den schwächsten und den stärksten.
    [median-2] Die Punkte deiner Gegner, ohne die zwei schwächsten und die zwei stärksten.
    [games-won] Die Partien, die du gespielt und gewonnen hast.
    [black-games] Die Partien, die du mit Schwarz gespielt hast.
    [black-wins] Die Partien, die du mit Schwarz gewonnen hast.
    [progressive] Deine Punkte nach jeder Runde, zusammengezählt.
    [koya] Deine Punkte gegen alle, die mindestens die Hälfte der möglichen Punkte haben.
   *[wins] Die Runden, die dir einen ganzen Punkt gebracht haben.
}
