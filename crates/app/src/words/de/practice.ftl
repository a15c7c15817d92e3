### Was zu einer Aufgabe gesagt wird. Jeder Satz muss in jeder Stellung stimmen, die ihn bekommt.

puzzle-theme = { $theme ->
    [hanging-piece] Ungedeckte Figuren
    [mate] Schachmatt
    [back-rank-mate] Grundreihenmatt
    [fork] Gabeln
    [skewer] Spieße
    [discovered-attack] Abzugsangriffe
    [pin] Fesselungen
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
no-such-theme = Zu „{ $theme }“ gibt es keine Aufgaben.
puzzle-too-far = So viele Züge hat diese Aufgabe nicht.
