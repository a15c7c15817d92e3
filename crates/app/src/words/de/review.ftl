### Was eine Analyse sagt. Jeder Satz muss für seine Fakten stimmen und einfach genug für ein Kind sein.

## Satzteile
## $voice ist „you“, wenn $victim und $second die Figuren der Person sind, die liest.

review-victim = { $victim-role ->
    [king] { $voice ->
        [you] dein König
       *[neutral] der { $victim-side ->
            [white] weiße
           *[black] schwarze
        } König
    }
   *[other] { $voice ->
        [you] { $victim-dein } auf { $victim-square }
       *[neutral] { $victim-der }
    }
}
    .den = { $voice ->
        [you] { $victim-role ->
            [king] deinen König
            [queen] deine Dame auf { $victim-square }
            [pawn] deinen Bauern auf { $victim-square }
           *[other] deinen { $victim-name } auf { $victim-square }
        }
       *[neutral] { $victim-role ->
            [king] den { $victim-side ->
                [white] weißen
               *[black] schwarzen
            } König
           *[other] { $victim-den }
        }
    }
    .er = { $victim-role ->
        [queen] sie
       *[other] er
    }
    .ihn = { $victim-role ->
        [queen] sie
       *[other] ihn
    }
review-second = { $voice ->
    [you] { $second-dein } auf { $second-square }
   *[neutral] { $second-kurz-der } auf { $second-square }
}
    .den = { $voice ->
        [you] { $second-role ->
            [queen] deine Dame
            [pawn] deinen Bauern
           *[other] deinen { $second-name }
        }
       *[neutral] { $second-kurz-den }
    } auf { $second-square }
review-attacker = { $naming ->
    [full] { $attacker-der }
   *[short] { $attacker-kurz-der }
}
review-pieces = { $count ->
    [1] { $role ->
        [queen] die Dame
       *[other] einen { role.gebeugt }
    }
    [2] zwei { role.mehrere }
    [3] drei { role.mehrere }
   *[other] { $count } { role.mehrere }
}
review-haul = { $deal ->
    [free] { $won }
    [trade] { $won } gegen { $given }
   *[unclear] Material
}
    .neu = { $role ->
        [queen] zur Dame
       *[other] zum { role }
    }
review-verdict = { $verdict ->
    [inaccuracy] Ungenauigkeit
    [mistake] Fehler
   *[blunder] Grober Fehler
}

## Ein Zug, der etwas verliert

review-allows-mate = { $moves ->
    [1] Das lässt ein Matt mit { $move } zu.
   *[other] Das lässt ein Matt in { $moves } Zügen zu.
}
review-loses = { $deal ->
    [promotion] Jetzt kommt ein Bauer durch und wird { review-haul.neu }.
    [trade] Das kostet { $won } und bringt nur { $given }.
   *[other] Das kostet { review-haul }.
}
review-costs = { $deal ->
    [promotion] Danach kommt ein Bauer durch und wird { review-haul.neu }.
   *[other] { review-loses }
}
review-unprotected = Jetzt ist { review-victim } ungedeckt, und { review-attacker } schlägt { review-victim.ihn }.
review-moved-unprotected = Niemand deckt { review-victim.den }, und { review-attacker } schlägt { review-victim.ihn }.
review-guard-left = Vor diesem Zug hat { $role ->
    [queen] die Dame
   *[other] der { role }
} { review-victim.den } gedeckt. Jetzt fehlt die Deckung, und { review-attacker } schlägt zu.
review-ignored = { CAPITAL(review-victim) } war schon in Gefahr. Jetzt kann { review-attacker } { review-victim.ihn } schlagen.
review-takes-back = { CAPITAL(review-attacker) } schlägt zurück und bekommt { review-victim.den }.
review-allows-capture = Jetzt kann { review-attacker } { review-victim.den } schlagen.
review-no-taking-back = Zurückschlagen würde nicht helfen.
review-allows-fork = Das erlaubt eine Gabel: Von { $attacker-square } aus greift { $attacker-kurz-der } { review-victim.den } und { review-second.den } zugleich an.

## Ein Zug, der etwas verschenkt

review-stalemate = Das ist Patt: { side } steht nicht im Schach und hat keinen Zug mehr. So wird es nur ein Remis.
review-repetition = Jetzt steht zum dritten Mal dieselbe Stellung auf dem Brett. Damit kann { side } ein Remis verlangen.
review-fifty-moves = Das sind je fünfzig Züge ohne Schlagen und ohne Bauernzug. Damit kann { side } ein Remis verlangen.
review-worsens = { $voice ->
    [you] Das verschlechtert deine Stellung: Deine Chancen sinken von { $before } % auf { $after } %.
   *[neutral] Das verschlechtert die Stellung von { side }: Die Chancen sinken von { $before } % auf { $after } %.
}
review-no-castling = Der König hat gezogen und darf nun nie mehr rochieren.
review-chased = Mit { $move } kann { $attacker-kurz-der } { review-victim.den } angreifen.
review-forked = Mit { $move } kann { $attacker-kurz-der } { review-victim.den } und { review-second.den } zugleich angreifen.
review-bad-trade = Dieser Tausch hilft { side }.
review-answer = Die stärkste Antwort ist { $move }.
review-answer-captures = Die stärkste Antwort ist { $move }: Das schlägt { review-victim.den }.
review-answer-trades = Die stärkste Antwort ist der Tausch mit { $move }.

## Eine verpasste Chance

review-missed-mate = { $moves ->
    [1] { $move } wäre Matt gewesen.
   *[other] { $move } hätte in { $moves } Zügen zum Matt geführt.
}
review-missed = { $deal ->
    [promotion] Mit { $move } wäre ein Bauer { review-haul.neu } geworden.
   *[other] { $move } hätte { review-haul } gewonnen.
}
review-missed-unprotected = { CAPITAL(review-victim) } war ungedeckt. { CAPITAL(review-attacker) } hätte { review-victim.ihn } mit { $move } schlagen können.
review-missed-dearer = { CAPITAL(review-attacker) } hätte { review-victim.den } schlagen können. { CAPITAL($victim-kurz-der) } ist mehr wert als { $attacker-kurz-der }.
review-missed-capture = Mit { $move } hätte { review-attacker } { review-victim.den } gewinnen können.
review-look-again = { $prize ->
    [mate] Hier gibt es einen Weg zum Matt.
   *[material] Hier gibt es etwas zu gewinnen.
}

## Der bessere Zug

review-better = Besser war { $move }.
review-better-move = Besser war es, { role.den } von { $from } nach { $to } zu ziehen.
review-better-castles = Besser war die Rochade: { $move }.
review-better-captures = Besser war { $move }: Das schlägt { review-victim.den }.
review-better-captures-with = Besser war es, mit { role.dem } von { $from } zu schlagen: { $move }.
review-better-trades = Besser war { $move }: Das tauscht { role.den } gegen { review-victim.den }.
review-better-trades-like = Besser war { $move }: Das tauscht die { role.mehrere }.
review-better-blocks = Besser war es, mit { $move } dazwischenzuziehen.
review-better-saves = Besser war { $move }: Dann ist { review-victim } außer Gefahr.
review-better-attacks = Besser war { $move }: Das greift { review-victim.den } an.
review-better-forks = Besser war { $move }: Das greift { review-victim.den } und { review-second.den } zugleich an.
review-better-centre = Besser war { $move }: Das stellt einen Bauern ins Zentrum.
review-better-develops = Besser war { $move }: Das bringt einen { role } ins Spiel.

## Gute Züge

review-found-mate = { $moves ->
    [1] Schachmatt. Gut gespielt!
   *[other] Stark! Das führt in { $moves } Zügen zum Matt.
}
review-found = { $deal ->
    [promotion] Gut gespielt! Ein Bauer kommt durch und wird { review-haul.neu }.
   *[other] Gut gesehen! Das gewinnt { review-haul }.
}
review-found-unprotected = Gut gesehen! { CAPITAL(review-victim) } war ungedeckt.
review-mates = { $moves ->
    [1] { $move } ist Matt.
   *[other] { $move } führt in { $moves } Zügen zum Matt.
}
review-wins = { $deal ->
    [promotion] Mit { $move } wird ein Bauer { review-haul.neu }.
   *[other] { $move } gewinnt { review-haul }.
}
review-only-move = Gut gefunden! Jeder andere Zug ist viel schlechter.
review-best = Das hätte ich auch gespielt.
review-good = Ein guter Zug.
review-fine = Das ändert die Chancen nur wenig.
review-forced = Das ist der einzige erlaubte Zug.

## Wie es geht

review-line = So geht es: { $line }.
review-line-begins = So fängt es an: { $line }.
review-is-unprotected = { CAPITAL(review-victim) } ist ungedeckt.
review-fork = Nach { $line } greift { $attacker-kurz-der } { review-victim.den } und { review-second.den } zugleich an. Das ist eine Gabel.
review-pin = Nach { $line } fesselt { $attacker-kurz-der } { review-victim.den } an den König. Darum kann { review-victim.er } nicht fliehen.
review-pinned-guard = Nach { $line } darf { review-victim } { $safe-kurz-den } nicht schlagen, denn { $attacker-kurz-der } auf { $attacker-square } fesselt { review-victim.ihn } an den König.
review-skewer = Nach { $line } greift { $attacker-kurz-der } { review-victim.den } an, und dahinter steht { review-second }. Das ist ein Spieß.
review-discovery = { $victim-role ->
    [king] Nach { $line } ist { $opener-kurz-der } aus dem Weg, und { $attacker-kurz-der } auf { $attacker-square } gibt Schach. Das ist ein Abzugsschach.
   *[other] Nach { $line } ist { $opener-kurz-der } aus dem Weg, und { $attacker-kurz-der } auf { $attacker-square } greift { review-victim.den } an. Das ist ein Abzugsangriff.
}
review-trap = Nach { $line } ist { review-victim } angegriffen und hat kein sicheres Feld mehr.
review-back-rank = Die eigenen Figuren sperren { review-victim.den } auf der Grundreihe ein.

## Arten von Fehlern, und was gegen jede hilft

review-reason = { $reason ->
    [allows-mate] Matt zugelassen
    [misses-mate] Matt verpasst
    [loses-piece] Figur verloren
    [misses-material] Gewinn verpasst
    [stalemate] Patt gesetzt
    [allows-draw] Remis zugelassen
    [passed-pawn] Bauern laufen lassen
    [loses-pawn] Bauer verloren
    [allows-capture] Schlagen zugelassen
    [allows-attack] Angriff zugelassen
    [bad-trade] Schlechter Tausch
   *[loses-castling] Rochade verloren
}
review-habit = { $motif ->
    [fork] Achte auf Gabeln: Kann eine Figur zwei zugleich angreifen?
    [pin] Achte auf Fesselungen: Welche Figuren stehen mit ihrem König auf einer Linie?
    [skewer] Achte auf Spieße: Hinter welcher großen Figur steht noch eine?
    [discovered-attack] Achte auf Abzugsangriffe: Was passiert, wenn eine Figur aus dem Weg geht?
    [trapped-piece] Achte auf Figuren, die kein sicheres Feld mehr haben.
    [back-rank-mate] Achte auf die Grundreihe: Ein König hinter seinen Bauern braucht ein Luftloch.
   *[other] { $reason ->
        [allows-mate] Schau dir vor jedem Zug alle Schachs an, die die andere Seite geben könnte.
        [misses-mate] Schau dir zuerst alle deine Schachs an. Vielleicht ist eines davon Matt.
        [misses-material] Schau vor jedem Zug, was du alles schlagen könntest.
        [stalemate] Wenn du auf Gewinn stehst, lass der anderen Seite immer noch einen Zug.
        [allows-draw] Wenn du auf Gewinn stehst, geh voran: Zieh einen Bauern vor oder bring den König näher.
        [passed-pawn] Achte auf Bauern, die keiner deiner Bauern aufhalten kann, und stell dich ihnen früh in den Weg.
        [allows-attack] Frag dich vor jedem Zug, was die andere Seite danach angreifen könnte.
        [bad-trade] Frag dich vor jedem Tausch, wem er hilft.
        [loses-castling] Rochiere früh, damit dein König sicher steht.
       *[other] Frag dich vor jedem Zug, was die andere Seite danach schlagen könnte.
    }
}

## Die ganze Partie

review-credit = Guter Zug
review-searching = Partie { $number }
review-tally = { $player }: Genauigkeit { $accuracy } %, { $inaccuracies ->
    [1] 1 Ungenauigkeit
   *[other] { $inaccuracies } Ungenauigkeiten
}, { $mistakes } Fehler, { $blunders ->
    [1] 1 grober Fehler
   *[other] { $blunders } grobe Fehler
}
review-no-moves = { $player } hat keinen Zug gemacht.
review-graph-title = Gewinnchancen von Weiß
review-moments-title = Was die Partie entschieden hat
review-credits-title = Gute Züge
review-others-title = Noch mehr zum Lernen
review-all-title = Alle Züge
review-entry = ({ $player })
review-entry-fault = { $label } ({ $player }, Chancen von { $before } % auf { $after } %)
review-still-playing = Diese Partie läuft noch. Wenn sie zu Ende ist, kannst du sie analysieren.
review-too-long = Diese Partie ist zu lang für eine Analyse. Es gehen höchstens { $limit } Züge.
review-no-game = In { $file } steht keine Partie.
