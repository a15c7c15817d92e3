### Was der Trainer in einer Partie sagt. Jeder Satz muss in jeder Stellung stimmen, die ihn bekommt.

## Ungefragt

coach-phase = { $phase ->
    [opening] Eröffnung
    [middlegame] Mittelspiel
   *[endgame] Endspiel
}
coach-new-phase = { $phase ->
    [middlegame] Das ist das Mittelspiel
   *[endgame] Das ist das Endspiel
}
    .aim = { $phase ->
        [middlegame] Pass auf deinen König auf, lass deine Figuren mitspielen und schau, wo du etwas gewinnen kannst.
       *[endgame] Es sind nur noch wenige Figuren da. Jetzt kann der König helfen, und aus jedem Bauern kann eine Dame werden.
    }
coach-watch-out = Pass auf!
coach-mate-threat = { CAPITAL($attacker-der) } droht Matt auf { $to }.
coach-danger-unprotected = { $victim-role ->
    [queen] { CAPITAL($attacker-der) } greift deine Dame auf { $victim-square } an, und sie ist nicht gedeckt.
   *[other] { CAPITAL($attacker-der) } greift deinen { $victim-name } auf { $victim-square } an, und er ist nicht gedeckt.
}
coach-danger-cheap = { $victim-role ->
    [queen] { CAPITAL($attacker-der) } greift deine Dame auf { $victim-square } an, und die ist mehr wert.
   *[other] { CAPITAL($attacker-der) } greift deinen { $victim-name } auf { $victim-square } an, und der ist mehr wert.
}
coach-danger-too = Auch { $victim-dein } auf { $victim-square } ist in Gefahr.
coach-advice = Ein Rat
coach-castle = { $wing ->
    [kingside] Dein König steht noch in der Mitte. Jetzt ist ein guter Moment für die kurze Rochade.
   *[queenside] Dein König steht noch in der Mitte. Jetzt ist ein guter Moment für die lange Rochade.
}
coach-open-file = Auf der { $file }-Linie steht kein Bauer. Dort hätte dein Turm von { $from } viel mehr Platz.
coach-loose-piece = { CAPITAL($piece-dein) } auf { $piece-square } ist nicht gedeckt. So geht er leicht verloren. Sorg dafür, dass ihn jemand deckt.
coach-are-you-sure = Bist du sicher?
coach-more-to-win = Ein anderer Zug gewinnt mehr als dieser.
coach-not-here = Der Trainer ist bei dieser Partie nicht dabei.

## Tipps

coach-hint-step = { $number ->
    [1] Tipp 1 von 3: die Idee
    [2] Tipp 2 von 3: die Figur
   *[3] Tipp 3 von 3: der Zug
}
coach-hint-piece = { CAPITAL($piece-dein) } auf { $piece-square } zieht.
coach-hint-move = Zieh { $piece-kurz-den } von { $piece-square } nach { $to }.
coach-hint-capture = { CAPITAL($piece-dein) } auf { $piece-square } schlägt { $prey-den }.
coach-hint-en-passant = Schlag en passant: Zieh den Bauern von { $piece-square } nach { $to }.
coach-hint-castle = { $wing ->
    [kingside] Mach die kurze Rochade.
   *[queenside] Mach die lange Rochade.
}
coach-hint-promotion = { $role ->
    [queen] Verwandle ihn in eine Dame.
   *[other] Verwandle ihn in einen { role }.
}
idea-mate = { $count ->
    [1] Du kannst sofort mattsetzen.
   *[other] Du kannst in { $count } Zügen mattsetzen.
}
idea-tactic = { $motif ->
    [hanging-piece] Eine Figur der anderen Seite ist nicht gedeckt.
    [fork] Such eine Gabel: Greif mit einem Zug zwei Figuren an.
    [pin] Nutz eine Fesselung: Wer seinen König schützt, darf nicht aus der Linie gehen.
    [skewer] Such einen Spieß: Greif eine Figur an, hinter der noch eine steht.
    [discovered-attack] Zieh eine Figur aus dem Weg, damit eine andere angreift.
    [trapped-piece] Du kannst eine Figur der anderen Seite fangen.
   *[other] { idea-material }
}
idea-material = Hier gibt es etwas zu gewinnen. Schau, wo du schlagen, Schach geben oder angreifen kannst.
idea-take-back = Eben wurde eine deiner Figuren geschlagen. Du kannst zurückschlagen.
idea-promote = Einer deiner Bauern kann die letzte Reihe erreichen.
idea-out-of-check = Du stehst im Schach. Denk an alle drei Auswege: schlagen, dazwischenziehen oder mit dem König weggehen.
idea-stop-mate = Die andere Seite droht Matt. Verhindere das zuerst.
idea-save = { CAPITAL($piece-dein) } auf { $piece-square } ist in Gefahr.
idea-castle = Bring deinen König in Sicherheit.
idea-capture = Am besten schlägst du hier etwas.
idea-check = Am besten gibst du hier Schach.
idea-threaten = Greif eine Figur der anderen Seite an.
idea-develop = Bring einen Springer oder einen Läufer ins Spiel.
idea-centre = Stell einen Bauern ins Zentrum.
idea-open-file = Stell einen Turm auf eine Linie ohne Bauern.
idea-passed-pawn = Zieh einen Bauern vor, den kein anderer Bauer aufhalten kann.
idea-active-king = Im Endspiel hilft der König mit. Bring ihn näher zur Mitte.
idea-quiet = Der beste Zug ist ein ruhiger: Er schlägt nichts und gibt kein Schach.
