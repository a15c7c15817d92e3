### Was zu einer Aufgabe gesagt wird. Jeder Satz muss in jeder Stellung stimmen, die ihn bekommt.

puzzle-theme = { $theme ->
    [hanging-piece] Ungedeckte Figuren
    [mate] Schachmatt
    [back-rank-mate] Grundreihenmatt
    [fork] Gabeln
    [skewer] Spieße
    [discovered-attack] Abzugsangriffe
    [pin] Fesselungen
    [mate-in-1] Matt in einem Zug
    [mate-in-2] Matt in zwei Zügen
    [mate-in-3] Matt in drei Zügen
    [mate-in-4] Matt in vier Zügen
    [smothered-mate] Ersticktes Matt
    [arabian-mate] Arabisches Matt
    [anastasia-mate] Anastasias Matt
    [hook-mate] Hakenmatt
    [boden-mate] Bodens Matt
    [dovetail-mate] Schwalbenschwanzmatt
    [double-check] Doppelschach
    [capturing-defender] Den Beschützer schlagen
    [deflection] Ablenkung
    [attraction] Hinlenkung
    [intermezzo] Zwischenzüge
    [sacrifice] Opfer
    [quiet-move] Stille Züge
    [promotion] Umwandlung
    [defensive-move] Verteidigen
    [advantage] Figuren gewinnen
    [opening] In der Eröffnung
    [endgame] Im Endspiel
    [pawn-endgame] Könige und Bauern
    [rook-endgame] Turmendspiele
   *[trapped-piece] Figurenfang
}
    .text = { $theme ->
        [hanging-piece] Schlag eine Figur, die niemand deckt.
        [mate] Lass dem König keinen Ausweg.
        [back-rank-mate] Die eigenen Figuren sperren den König ein.
        [fork] Greif zwei Figuren auf einmal an.
        [skewer] Eine Figur flieht, und du schlägst die dahinter.
        [discovered-attack] Eine Figur macht Platz, eine andere greift an.
        [pin] Eine Figur muss bleiben und ihren König schützen.
        [mate-in-1] Ein Zug beendet die Partie.
        [mate-in-2] Denk einen Zug voraus.
        [mate-in-3] Jag den König, bis er gefangen ist.
        [mate-in-4] Eine lange Jagd auf den König.
        [smothered-mate] Ein Springer setzt den eingemauerten König matt.
        [arabian-mate] Turm und Springer fangen den König in der Ecke.
        [anastasia-mate] Ein Springer hält den König am Rand fest.
        [hook-mate] Ein Bauer deckt den Springer, der Springer den Turm.
        [boden-mate] Zwei Läufer setzen von beiden Seiten matt.
        [dovetail-mate] Die Dame kommt ganz nah, zwei Figuren stehen dem König im Weg.
        [double-check] Zwei Figuren geben Schach, also muss der König ziehen.
        [capturing-defender] Schlag erst den Wächter und dann, was er bewacht hat.
        [deflection] Lock eine Figur von ihrer Aufgabe weg.
        [attraction] Lock eine Figur auf ein schlechtes Feld.
        [intermezzo] Tu erst etwas anderes, bevor du zurückschlägst.
        [sacrifice] Gib etwas her, um mehr zu gewinnen.
        [quiet-move] Kein Schach, kein Schlagen, und doch gewinnt es.
        [promotion] Bring einen Bauern auf die andere Seite.
        [defensive-move] Erkenne die Gefahr und finde den rettenden Zug.
        [advantage] Jeder Trick, der etwas gewinnt.
        [opening] Chancen in den ersten Zügen.
        [endgame] Nur wenige Figuren sind übrig.
        [pawn-endgame] Jeder Schritt zählt.
        [rook-endgame] Nur Türme, Könige und Bauern sind übrig.
       *[trapped-piece] Fang eine Figur, die nirgends mehr hinkann.
    }
puzzle-mix = Bunt gemischt
puzzle-own = Aus deiner Partie, Zug { $number }
puzzle-last-move = Der letzte Zug:
puzzle-was-played = In der Partie kam { $move }, aber es geht viel besser.
puzzle-mate = { $count ->
    [1] Finde das Matt in einem Zug
   *[other] Finde das Matt in { $count } Zügen
}
puzzle-material = Du kannst etwas gewinnen
puzzle-best-move = Finde den einzigen guten Zug
puzzle-daily = Die fünf von heute
puzzle-streak = Serie
puzzle-streak-goes-on = { $count ->
    [1] Deine Serie hat begonnen.
   *[other] Das sind { $count } hintereinander.
}
puzzle-streak-record = Das sind { $count } hintereinander: ein neuer Rekord!
puzzle-streak-ends = { $count ->
    [0] Mit der nächsten Aufgabe kann deine Serie beginnen.
   *[other] Deine Serie endet bei { $count }. Mit der nächsten Aufgabe beginnt eine neue.
}
puzzle-was-unsafe = In der Partie kam { $move }, und das war ein Fehler. Jeder gute Zug zählt.
puzzle-defend = Finde den rettenden Zug
puzzle-safe-move = Finde einen sicheren Zug
puzzle-strong-move = Finde einen stärkeren Zug
puzzle-is-safe = Dieser Zug ist sicher.
puzzle-is-strong = Das ist ein starker Zug.
puzzle-right = Richtig!
puzzle-go-on = Wie machst du weiter?
puzzle-solved = Gelöst!
puzzle-checkmate = Das ist Schachmatt: Der König ist angegriffen, und nichts kann ihn retten.
puzzle-only-move = Jeder andere Zug ist viel schlechter.
puzzle-returns = { $days ->
    [0] Diese Aufgabe kommt in ein paar Minuten wieder.
    [1] Diese Aufgabe kommt morgen wieder.
   *[other] Diese Aufgabe kommt in { $days } Tagen wieder.
}
puzzle-learnt = Diese Aufgabe kannst du jetzt richtig gut.
puzzle-wrong = So nicht
puzzle-slower = Das führt auch zum Matt, aber es geht schneller.
puzzle-no-mate = So wird es also kein Matt.
puzzle-weaker = Du hast einen stärkeren Zug.
no-such-puzzle = Diese Aufgabe gibt es hier nicht. Stammt sie aus einer Partie, wurde die vielleicht gelöscht.
no-such-sheet = { $count ->
    [1] Zu diesem Thema und dieser Stufe gibt es nur Blatt 1.
   *[other] Zu diesem Thema und dieser Stufe gibt es die Blätter 1 bis { $count }.
}
no-such-theme = Zu „{ $theme }“ gibt es keine Aufgaben.
puzzle-too-far = So viele Züge hat diese Aufgabe nicht.
puzzles-not-loaded = Die Aufgaben ließen sich nicht laden. Versuch es gleich noch einmal.
own-side-taken = Jemand anderes hat diese Seite schon als eigene angegeben.
own-side-not-imported = Diese Partie wurde hier gespielt. Touchmove weiß also, wem sie gehört.

## Mein Schach. `$whose` ist `own` für die eigenen Partien und `named` für die von `$name`.

my-chess-too-few = { $games ->
    [0] Noch zählt keine Partie.
    [1] Bisher zählt eine Partie.
   *[other] Bisher zählen { $games } Partien.
} Erst mit { $needed } lässt sich sagen, was immer wieder passiert.
my-chess-nothing = In den letzten Partien kommt kein Fehler immer wieder vor. Gut gemacht!
my-chess-basis = { $whose ->
    [named] Das passiert in den Partien von { $name } immer wieder.
   *[own] Das passiert in deinen Partien immer wieder. Nimm dir zuerst das Oberste vor.
}
habit-deed = { $habit ->
    [unprotected] eine Figur ungedeckt stehen lassen
    [misses-piece] eine Figur übersehen, die zu schlagen war
    [allows-mate] ein Matt zugelassen
    [misses-mate] ein Matt übersehen
    [stalemate] in besserer Stellung patt gesetzt
    [forked] eine Gabel zugelassen
    [loses-piece] der anderen Seite einen Figurengewinn erlaubt
    [misses-tactic] eine Gelegenheit übersehen, etwas zu gewinnen
    [passed-pawn] einen Bauern durchlaufen lassen
   *[loses-pawn] der anderen Seite einen Bauerngewinn erlaubt
}
habit = { $whose ->
    [named] { $name } hat in { $times } der letzten { $games } Partien { habit-deed }.
   *[own] Du hast in { $times } deiner letzten { $games } Partien { habit-deed }.
}
habit-gone = { $whose ->
    [named] { $name } hat in keiner der letzten { $games } Partien { habit-deed }.
   *[own] Du hast in keiner deiner letzten { $games } Partien { habit-deed }.
}
habit-better = Es wird besser: { $later } der letzten { $games } Partien, und { $earlier } der { $games } davor.
habit-worse = Es passiert jetzt öfter: { $later } der letzten { $games } Partien, und { $earlier } der { $games } davor.
habit-unclear = Eine klare Änderung gibt es noch nicht.
habit-too-early = Nach ein paar weiteren Partien zeigt sich, ob es besser wird.
habit-advice = { $habit ->
    [unprotected] Frag dich vor jedem Zug: Kann die Figur dort geschlagen werden? Und lässt sie eine andere allein?
    [misses-piece] Schau vor jedem Zug, was du alles schlagen könntest.
    [allows-mate] Schau dir vor jedem Zug alle Schachs an, die die andere Seite geben könnte.
    [misses-mate] Schau dir zuerst alle deine Schachs an. Vielleicht ist eines davon Matt.
    [stalemate] Wenn du auf Gewinn stehst, lass der anderen Seite immer noch einen Zug.
    [forked] Schau, wohin die fremden Springer und die Dame als Nächstes können. Greifen sie dort zwei Figuren zugleich an?
    [loses-piece] Frag dich nach jedem Zug der anderen Seite: Was greift er jetzt an?
    [misses-tactic] Probier jedes Schach und jedes Schlagen im Kopf aus.
    [passed-pawn] Achte auf Bauern, die keiner deiner Bauern aufhalten kann, und stell dich ihnen früh in den Weg.
   *[loses-pawn] Zähl, wer einen Bauern angreift und wer ihn deckt.
}
habit-allowed = { $move } ließ { $other } zu.
habit-missed = Gespielt wurde { $move }, aber { $other } war viel besser.
habit-played = Gespielt wurde { $move }.

## `touchmove puzzles`

puzzles-no-column = { $file } hat keine Spalte „{ $title }“. In der ersten Zeile müssen die Titel von Lichess stehen: FEN,Moves,Rating,Themes
puzzles-damaged = { $file } ist beschädigt oder unvollständig. Lade die Datei noch einmal herunter.
puzzles-row-too-long = { $place }: Diese Zeile hört nicht auf. Fehlt ein Anführungszeichen?
puzzles-bad-fen = { $place }: { $detail }
puzzles-bad-move = { $place }: „{ $move }“ ist an dieser Stelle kein erlaubter Zug. Schreib Züge wie e2e4, und beginne mit dem des Gegners.
puzzles-bad-length = { $place }: Der erste Zug muss der des Gegners sein und der letzte der eigene. Ihre Zahl ist also gerade.
puzzles-bad-rating = { $place }: „{ $text }“ ist keine Wertungszahl von 100 bis 4000.
puzzles-too-many-moves = { $place }: In einer Aufgabe dürfen höchstens 32 Züge zu finden sein.
puzzles-no-room = Der Ordner für temporäre Dateien kann die Aufgaben nicht aufnehmen: { $detail }
puzzles-imported = { $file }: { $added } hinzugefügt, { $known } schon vorhanden, { $refused } abgelehnt.
puzzles-cleared = Importierte Aufgaben entfernt: { $count }.
