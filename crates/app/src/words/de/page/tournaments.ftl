## The list

tournaments-intro = Es gibt noch kein Turnier. Die Spielleitung legt eines an, auf dem Computer, auf dem Touchmove läuft.
tournaments-intro-host = Trag deine Spieler ein. Touchmove lost jede Runde aus und zählt die Punkte. Die einen können am Bildschirm spielen, die anderen am Holzbrett.
tournaments-intro-wooden = Trag deine Spieler ein. Touchmove lost jede Runde aus und zählt die Punkte. Gespielt wird an Holzbrettern.
tournament-summary = { $count ->
    [one] { $status } Ein Spieler, { $day }
   *[other] { $status } { $count } Spieler, { $day }
}
tournament-new = Neues Turnier
tournament-import = Aus einer TRF-Datei fortsetzen
tournament-import-warnings = Nicht alles in der Datei hat gepasst
tournament-unavailable = Dieses Turnier lässt sich nicht zeigen

## The plan

tournament-name = Name des Turniers
tournament-usual-name = Vereinsturnier
tournament-create = Weiter zu den Spielern
plan-change = System und Uhr
system = Wer spielt gegen wen?
system-name = { $system ->
    [swiss] Schweizer System
    [round-robin] Jeder gegen jeden
   *[double-round-robin] Jeder zweimal gegen jeden
}
system-text = { $system ->
    [swiss] Wer gleich viele Punkte hat, trifft aufeinander. Niemand scheidet aus, und Nachzügler können einsteigen.
    [round-robin] Am gerechtesten für eine kleine Gruppe.
   *[double-round-robin] Einmal mit Weiß und einmal mit Schwarz.
}
rounds = Zahl der Runden
rounds-many = Niemand trifft sich zweimal. Bei so vielen Runden können die Gegner ausgehen. Wähl weniger oder lass jeden gegen jeden spielen.
system-no-byes = Bei „Jeder gegen jeden“ setzt niemand aus. Wer eine Runde aussetzen sollte, bekommt darin ein Brett.

## What the host does next

next-add-players = Wähl ihre Namen aus, tipp neue ein oder füg eine Klassenliste ein.
next-plan = { $rounds ->
    [one] { $count } Spieler. { $system }, eine Runde.
   *[other] { $count } Spieler. { $system }, { $rounds } Runden.
}
next-start = { $clock ->
    [yes] Wähl für jedes Brett Bildschirm oder Holz und lass alle Platz nehmen. Die Uhren starten mit der Runde.
   *[no] Wähl für jedes Brett Bildschirm oder Holz und lass alle Platz nehmen.
}
next-start-wooden = Baut die Bretter auf, und lass alle Platz nehmen.
next-waiting = Noch haben nicht alle einen Gegner. Setz ein Paar, los die Runde neu aus oder lass sie unter „Spieler“ aussetzen.
next-left-over = { $player } hat keinen Gegner und bekommt einen Punkt, wenn du jetzt startest.
next-devices = { $count ->
    [one] Ein Spieler am Bildschirm hat noch kein Gerät. Er tippt am Tablet auf „Meinen Namen suchen“, und du lässt ihn hier herein.
   *[other] { $count } Spieler am Bildschirm haben noch kein Gerät. Sie tippen am Tablet auf „Meinen Namen suchen“, und du lässt sie hier herein.
}
next-results-wooden = { $count ->
    [one] Ein Ergebnis fehlt. Tipp es an, wenn die Partie zu Ende ist.
   *[other] { $count } Ergebnisse fehlen. Tipp jedes an, wenn die Partie zu Ende ist.
}
next-results = { $count ->
    [one] Ein Ergebnis fehlt. Beim Holzbrett tippst du es an. Eine Partie am Bildschirm trägt es selbst ein.
   *[other] { $count } Ergebnisse fehlen. Bei den Holzbrettern tippst du sie an. Partien am Bildschirm tragen sie selbst ein.
}
next-pair = Ist jemand gekommen oder gegangen? Trag das vor der Auslosung unter „Spieler“ ein.
pair-round = Runde { $round } auslosen
pair-again = Neu auslosen
pair-by-hand = Paare von Hand setzen
pair-by-hand-explained = Runde { $round } ist schon ausgelost. Ihre Bretter werden verworfen, und du setzt jedes selbst.
pair-by-hand-yes = Bretter verwerfen
games-in-the-way = Diese Partien müssen enden, bevor die Runde beginnt
start-round = Runde { $round } starten
tournament-certificates = Urkunden
print-crosstable = Tabelle drucken
tournament-winners = { $count ->
    [one] { $names } gewinnt das Turnier!
   *[other] { $names } teilen sich den ersten Platz!
}
tabs = Was gezeigt wird
tab = { $tab ->
    [round] Bretter
    [standings] Tabelle
    [players] Spieler
   *[more] Mehr
}

## A player's own round

my-entered = Du bist dabei!
my-entered-text = Lass diese Seite offen. Sie sagt dir, gegen wen du spielst.
my-not-entered = Du schaust zu. Wenn du mitspielen willst, frag die Spielleitung.
my-nameless = Wenn du mitspielst, sag diesem Gerät, wer du bist. Dann öffnen sich deine Partien von selbst.
my-board = { $side ->
    [white] Runde { $round }: Du hast Weiß gegen { $player }.
   *[black] Runde { $round }: Du hast Schwarz gegen { $player }.
}
my-wooden = { $stage ->
    [paired] Setz dich an Holzbrett { $number } und warte auf den Start.
   *[playing] Spiel an Holzbrett { $number } und sag danach der Spielleitung das Ergebnis.
}
my-screens = { $stage ->
    [paired] Du spielst an diesem Bildschirm, als Brett { $number }. Deine Partie öffnet sich von selbst.
   *[playing] Deine Partie an Brett { $number } hat begonnen.
}
my-game = Zu deiner Partie
my-done = { $result }. Sei bitte leise, bis die anderen fertig sind.
my-no-board = In Runde { $round } hast du keine Partie.
my-waiting = Du hast noch keinen Gegner. Warte kurz oder frag die Spielleitung.
my-place = Du bist auf Platz { $place } von { $count }. Punkte: { $points }
why = Warum?
why-about = { $player }: warum?
why-board = Brett { $number }: warum?
why-whose = Wessen Frage?

## Boards

round-title = Runde { $round }
round-earlier = Frühere Runde
round-later = Spätere Runde
venue = { $venue ->
    [screens] Bildschirm
   *[wooden] Holz
}
venue-move = { $venue ->
    [screens] Am Bildschirm spielen
   *[wooden] Am Holzbrett spielen
}
all-screens = Alle am Bildschirm
all-wooden = Alle am Holzbrett
no-device = Noch kein Gerät
points-before = Punkte: { $points }
board-watch = Zuschauen
board-change = Brett { $number } ändern
board-changed = Brett { $number } ist geändert.
board-title = Runde { $round }, Brett { $number }
board-players = { $white } gegen { $black }
board-running = Diese Partie läuft am Bildschirm. Ein Ergebnis, das du einträgst, beendet sie. Änderst du stattdessen das Brett, endet sie ohne Ergebnis.
board-earlier = Eine Berichtigung ändert die Tabelle und die Wertungszahlen. Spätere Runden bleiben, wie sie ausgelost wurden.
result-win = { $player } gewinnt
result-draw = { $white } und { $black } spielen remis
result-absent = { $player } ist nicht gekommen
result-both-absent = Beide sind nicht gekommen
result-both-lose = Beide verlieren
result-half = Ein halber Punkt nur für { $player }
result-adjourned = Die Partie ist vertagt
result-none = Noch kein Ergebnis
result-save = Ergebnis speichern
result-news = Brett { $number }: { $result }.
swap-sides = Farben tauschen
swap-players = Mit jemand anderem tauschen
swap-who = Wer verlässt dieses Brett?
swap-with = Wer kommt dafür?
swap-do = Die beiden tauschen
remove-board = Dieses Paar trennen
add-board = Ein Paar von Hand setzen
add-board-do = Paar setzen

## Standings

standings-none = Die Tabelle kommt nach der ersten Runde.
standings-after = Tabelle nach Runde { $round }
standings-final = Endstand
column-place = Platz
column-points = Punkte
column-row = Nr.
column-round = R{ $round }
column-board = Brett
column-result = Ergebnis
legend-ties = Bei gleichen Punkten entscheiden der Reihe nach:
legend-left-early = { $player } ist vor der Hälfte der Partien gegangen. Diese Partien zählen deshalb für niemanden.
legend-cells = In einer Runde heißt 4w1: gegen Nr. 4, mit Weiß, 1 Punkt. s ist Schwarz, bei + und − ist jemand nicht gekommen, und eine Zahl allein ist eine Runde ohne Partie.

## Players

players-count = { $count ->
    [0] Noch keine Spieler
    [one] Ein Spieler
   *[other] { $count } Spieler
}
players-hint = Tipp auf einen Namen, wenn jemand eine Runde aussetzt oder geht.
has-device = Hat ein Gerät
sits-out = { $count ->
    [one] Setzt in Runde { $rounds } aus
   *[other] Setzt in den Runden { $rounds } aus
}
devices = Wer spielt am Bildschirm?
devices-explained = Am Holzbrett braucht niemand ein Gerät. Wer am Bildschirm spielt, öffnet diese Adresse und sucht seinen Namen in der Liste. Du lässt ihn dann auf dieser Seite herein. Zwischen den Partien kann ein Tablet weitergegeben werden.
take-out = Aus dem Turnier nehmen
withdraw = Verlässt das Turnier
withdraw-playing = Gibt die Partie auf und geht
withdraw-unplayed = Geht, ohne sie gespielt zu haben
erased-explained = Dieser Spieler wurde gelöscht. Die Ergebnisse bleiben, weil sie für die Gegner zählen.
withdraw-explained = Die Ergebnisse bleiben, und eine laufende Partie gilt als verloren. Später wieder einzusteigen geht.
withdrawn-label = Ist gegangen
withdrawn-news = { $player } hat das Turnier verlassen.
rejoin = Ist wieder da
bye-plays = Spielt
bye-out = Pause
bye-worth = { $bye ->
    [zero] 0 Punkte
    [half] ½ Punkt
   *[full] 1 Punkt
}
add-players = Spieler eintragen
add-name = Tipp einen Namen
add-typed = Diesen Namen eintragen
add-twice = { $player } ist schon dabei. Ist das jemand anderes, häng einen Buchstaben des Nachnamens an.
add-here = Gerade im Raum
add-known = Von früher bekannt
add-all = Alle { $count } eintragen
add-so-far = { $count ->
    [0] Noch ist niemand dabei.
    [one] Ein Spieler ist dabei.
   *[other] { $count } Spieler sind dabei.
}

## More

more-show = Zeigen
more-save = Als Datei speichern
more-change = Ändern
tournament-wall = An der Wand zeigen
tournament-print = Drucken
print-what = Was gedruckt wird
pairings-title = Paarungen der Runde { $round }
export = { $format ->
    [csv] Tabelle (CSV)
    [pgn] Partien (PGN)
   *[trf] Für Turnierprogramme (TRF)
}
undo-round = Runde { $round } zurücknehmen
undo-round-explained = Die Auslosung und alle Ergebnisse dieser Runde werden verworfen. Laufende Partien am Bildschirm enden ohne Ergebnis.
undo-round-yes = Runde zurücknehmen
tournament-close = Turnier hier beenden
tournament-reopen = Doch weiterspielen
tournament-delete = Turnier löschen
tournament-delete-explained = Die Paarungen und Ergebnisse sind dann für immer weg und zählen nicht mehr für die Vereinswertung. Die Spieler und die Partien am Bildschirm bleiben.
tournament-delete-yes = Endgültig löschen
not-endorsed = Das Schweizer System folgt den niederländischen Regeln der FIDE von 2026. Touchmove ist von der FIDE nicht anerkannt.

## Without rounds

tournament-kind = Welche Art?
kind-name = { $kind ->
    [drop-in] Offenes Turnier
    [simul] Simultan
   *[rounds] In Runden
}
kind-text = { $kind ->
    [drop-in] Die Kinder kommen und gehen. Wer frei ist, bekommt einen neuen Gegner.
    [simul] Eine Person spielt gegen alle anderen zugleich.
   *[rounds] Alle beginnen jede Runde gemeinsam.
}
venue-question = Wo wird gespielt?
venue-both = Beides
venue-explained = { $venue ->
    [screens] Eine Partie bekommt nur, wer die Seite offen hat.
    [wooden] Du rufst die Paare auf und tippst jedes Ergebnis an.
   *[both] Zwei, die die Seite offen haben, spielen am Bildschirm, alle anderen am Holzbrett.
}
next-drop-in = Trag die Spieler ein oder starte gleich. Kinder mit Tablet können unter „Turniere“ selbst einsteigen.
next-giver = Trag zuerst ein, wer das Simultan gibt, und dann alle, die dagegen antreten.
next-simul = { $player } hat Weiß gegen alle anderen. Tipp einen anderen Namen an, wenn jemand anderes das Simultan gibt.
next-giver-device = { $player } hat noch kein Gerät. Am Tablet auf „Meinen Namen suchen“ tippen, dann lässt du die Person hier herein.
next-drop-in-results = { $venue ->
    [screens] Jede Partie trägt ihr Ergebnis selbst ein, und die nächsten beginnen von allein.
   *[other] Tipp bei jedem Holzbrett das Ergebnis an. Die nächsten Partien erscheinen dann von allein.
}
next-last-games = Es beginnt keine neue Partie mehr. Das Turnier ist zu Ende, wenn diese ihr Ergebnis haben.
start-games = Partien starten
no-new-games = Keine neuen Partien
start-again = Von vorn anfangen
start-again-explained = Alle Ergebnisse werden verworfen. Partien, die am Bildschirm laufen, enden ohne Ergebnis.
start-again-yes = Ergebnisse verwerfen
games-now = Es spielen gerade
games-none = Eine Partie beginnt, sobald zwei frei sind.
games-without = Ohne Partie
games-finished = Beendete Partien
games-all = Alle { $count } zeigen
game-number = Partie { $number }
game-change = Partie { $white } gegen { $black } ändern
result-unplayed = Nicht gespielt
standings-now = Tabelle
no-games-finished = Es wurde keine Partie zu Ende gespielt.
legend-points = Ein Sieg bringt einen Punkt, ein Remis einen halben. Wer gleich viele Punkte hat, teilt sich den Platz.
players-hint-roundless = Tipp einen Namen an, wenn jemand Pause macht oder geht.
rests = Macht Pause
rests-after-game = Hört nach dieser Partie auf
join-question = Willst du mitspielen?
join-explained = Du bekommst eine Partie nach der anderen und kannst aufhören, wann du willst.
join-drop-in = Ich bin dabei!
wall-join-drop-in = Wenn du mitspielen willst, öffne Turniere auf deinem Tablet und tippe auf „Ich bin dabei!“. Oder sag Bescheid.
take-break = Pause machen
stop-after-game = Nach dieser Partie aufhören
end-break = Weiterspielen
my-opponent = { $side ->
    [white] Du hast Weiß gegen { $player }.
   *[black] Du hast Schwarz gegen { $player }.
}
my-on-screen = Du spielst an diesem Bildschirm.
my-next-game = Deine Partie kommt, sobald ein Gegner frei ist.
my-break = Du machst gerade Pause.
my-left = Du bist ausgestiegen. Frag die Spielleitung, wenn du zurückkommen willst.
my-giver = Du hast an jedem Brett Weiß.
simul-giver = Gibt das Simultan
simul-score = { $player } { $giver }, die anderen { $guests }
simul-against = Gegen { $player }

## Teams

teams-switch = Auch Mannschaften werten
teams-explained = Jede Klasse ist eine Mannschaft. Tipp einen Namen an, um das Kind in eine andere zu setzen.
teams = Mannschaften
team = Mannschaft
team-none = Keine Mannschaft
team-new = Eine neue Mannschaft
team-save = In diese Mannschaft setzen
column-share = Anteil
column-players = Spieler
legend-teams = Der Anteil sagt, wie viele der möglichen Punkte eine Mannschaft gegen andere geholt hat. So ist ihre Größe egal. Partien innerhalb einer Mannschaft zählen nicht. Wer weniger als drei Partien hat, steht hinter den übrigen.

## Ratings

ratings-title = Vereinswertung
ratings-text = Die Wertungszahlen aller, und wie sie zustande kamen.
ratings-explained = Alle beginnen bei 1500. Ein Sieg hebt deine Zahl, ein Sieg gegen Stärkere noch mehr. Es zählen Turnierpartien und die Partien im Raum, die ihr beide werten lassen wollt.
ratings-none = Noch hat niemand eine Partie gespielt, die zählt.
ratings-are-hidden = Die Spielleitung hat die Wertungen ausgeblendet.
ratings-provisional = Ein Fragezeichen heißt: Es gibt erst wenige Partien, die Zahl kann sich noch stark ändern.
ratings-hide = Wertungszahlen ausblenden
ratings-hide-explained = Nur du siehst sie. Gezählt wird weiter.
rating-history = Partien, die letzte zuerst
column-rating = Wertung
column-games = Partien
