### Fragen zum Brett. Die Antworten werden öfter gehört als gelesen und kommen darum ohne Notation aus.

ask-help =
    Du kannst mit deinen eigenen Worten fragen oder mit den Kurzformen:
    Wo sind meine Springer? (p s)
    Was steht auf e5, auf Reihe 4, auf Linie e? (w e5, w 4, w e)
    Wer greift e5 an? Wer deckt e5? (a e5)
    Welche meiner Figuren sind angegriffen? (a)
    Welche Züge gibt es? Wohin kann g1? (m, m g1)
    Was war der letzte Zug? (l)
    Wer ist dran? (t)
    Was zeigen die Uhren? (c)
    Welche Figuren sind geschlagen? (x)
    Wie ist die ganze Stellung? (p)
ask-unknown = Diese Frage habe ich nicht verstanden. Tipp „hilfe“, dann siehst du, was du fragen kannst.
ask-no-last-move = Hier wurde noch kein Zug gespielt.
ask-no-clock = Hier läuft keine Uhr. Lass dir Zeit.
ask-seconds = { $seconds ->
    [1] eine Sekunde
   *[other] { $seconds } Sekunden
}
ask-minutes = { $minutes ->
    [1] eine Minute
   *[other] { $minutes } Minuten
}
ask-time = { $minutes ->
    [0] { $player } hat noch { ask-seconds }.
   *[other] { $seconds ->
        [0] { $player } hat noch { ask-minutes }.
       *[other] { $player } hat noch { ask-minutes } und { ask-seconds }.
    }
}
ask-counted = { $count ->
    [1] { $role ->
        [queen] eine Dame
       *[other] einen { role.gebeugt }
    }
   *[other] { $count } { role.mehrere }
}
ask-lost = { $count ->
    [0] { $player } hat nichts verloren.
   *[other] { $player } hat { $pieces } verloren.
}
ask-lacks = { $count ->
    [0] { $player } hat alle Figuren auf dem Brett.
   *[other] { $player } spielt ohne { $pieces }.
}
ask-where = { $count ->
    [0] { $role ->
        [queen] { side } hat keine Dame auf dem Brett.
       *[other] { side } hat keinen { role.gebeugt } auf dem Brett.
    }
    [1] { $role ->
        [queen] Die { colour } Dame steht auf { $squares }.
       *[other] Der { colour } { role } steht auf { $squares }.
    }
   *[other] Die { colour }n { role.mehrere } stehen auf { $squares }.
}
ask-group = { $count ->
    [1] { role } auf { $squares }
   *[other] { role.mehrere } auf { $squares }
}
ask-army = { $count ->
    [0] { side } hat keine Figuren auf dem Brett.
   *[other] { side }: { $pieces }.
}
ask-square = { $role ->
    [queen] Auf { $square } steht eine { colour } Dame.
   *[other] Auf { $square } steht ein { colour }r { role }.
}
ask-square-empty = Auf { $square } steht nichts.
ask-piece = { $piece-der }
ask-target = { $piece-den }
ask-rank = { $count ->
    [0] Reihe { $rank } ist leer.
   *[other] Auf Reihe { $rank }: { $pieces }.
}
ask-file = { $count ->
    [0] Die { $file }-Linie ist leer.
   *[other] Auf der { $file }-Linie: { $pieces }.
}
ask-attacked = { $count ->
    [0] Keine Figur greift { $piece-den } an.
    [1] { CAPITAL($pieces) } greift { $piece-den } an.
   *[other] { CAPITAL($pieces) } greifen { $piece-den } an.
}
ask-protected = { $count ->
    [0] { CAPITAL($piece-kurz-der) } auf { $piece-square } ist nicht gedeckt.
    [1] { CAPITAL($pieces) } deckt { $piece-kurz-den } auf { $piece-square }.
   *[other] { CAPITAL($pieces) } decken { $piece-kurz-den } auf { $piece-square }.
}
ask-attacked-square = { $count ->
    [0] Keine Figur greift das leere Feld { $square } an.
    [1] { CAPITAL($pieces) } greift das leere Feld { $square } an.
   *[other] { CAPITAL($pieces) } greifen das leere Feld { $square } an.
}
ask-all-safe = Keine { colour } Figur ist angegriffen.
ask-targets = { $count ->
    [0] { CAPITAL($piece-der) } greift keine Figur an.
   *[other] { CAPITAL($piece-der) } greift { $pieces } an.
}
ask-movers = { $count ->
    [0] { $player } kann nicht ziehen.
    [1] { $player } kann nur mit einer Figur ziehen.
   *[other] { $player } kann mit { $count } Figuren ziehen.
}
ask-ways = { $count ->
    [0] { CAPITAL($piece-der) } kann nicht ziehen.
   *[other] { CAPITAL($piece-der) } kann nach { $squares } ziehen.
}
ask-ways-short = { $piece-name } auf { $piece-square }: nach { $squares }.
ask-way-capture = { $to } (schlägt { role.den })
ask-way-castling = { $to } (Rochade)

## Die Wörter, an denen eine Frage erkannt wird, mit Kommas dazwischen. Ein Stern steht für jede Endung.
## Die englischen gelten immer auch.

cue-help = hilfe, befehle, fragen
cue-what = was, welche*, wer, wie, zeig*, sag*, steht, feld
cue-where = wo, such*, finde*
cue-does = wen, was greift der, was greift mein
cue-attack = greif*, angreif*, angriff*, angegriffen, bedroh*, droh*, gefahr, hängt
cue-protect = deck*, gedeckt, ungedeckt, schütz*, geschützt, beschütz*, verteidig*
cue-rank = reihe, zeile
cue-file = linie, spalte
cue-captured = geschlagen*, verloren*, fehl*
cue-clocks = uhr*, zeit*, bedenkzeit, minuten
cue-last = letzte*, zuletzt, vorige*, gezogen, gespielt, passiert
cue-turn = dran, am zug, schach, wer zieht
cue-moves = züge, zug, ziehen, wohin, hin, erlaubt*, möglich*
cue-position = stellung, brett, figuren, alles
cue-mine = mein*, ich, eigene*
cue-theirs = gegner*, seine*, ihre*, dein*
cue-white = weiß*
cue-black = schwarz*
cue-pawn = bauer*
cue-knight = springer*, pferd*
cue-bishop = läufer*
cue-rook = turm*, türme*
cue-queen = dame*, königin
cue-king = könig, könige, königs
cue-ordinals = erste*, zweite*, dritte*, vierte*, fünfte*, sechste*, sieb*, achte*
