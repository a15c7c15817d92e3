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
review-threat = { $threat ->
    [mate] Das droht Matt
    [check] Das gibt Schach
    [fork] Das greift { review-victim.den } und { review-second.den } zugleich an
    [pin] Das fesselt { review-victim.den } an { role.den }
   *[attack] Das greift { review-victim.den } an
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
review-was-threatened = Damit hatte { side } schon gedroht.
review-no-taking-back = Zurückschlagen würde nicht helfen.
review-allows-fork = Das erlaubt eine Gabel: Von { $attacker-square } aus greift { $attacker-kurz-der } { review-victim.den } und { review-second.den } zugleich an.

## Ein Zug, der etwas verschenkt

review-stalemate = Das ist Patt: { side } steht nicht im Schach und hat keinen Zug mehr. So wird es nur ein Remis.
review-repetition = Jetzt steht zum dritten Mal dieselbe Stellung auf dem Brett. Damit kann { side } ein Remis verlangen.
review-fifty-moves = Das sind je fünfzig Züge ohne Schlagen und ohne Bauernzug. Damit kann { side } ein Remis verlangen.
review-bare-board = Jetzt ist zu wenig übrig, um mattzusetzen. So wird es nur ein Remis.

## Ein ruhiger Zug, der schwach ist. { side } ist die andere Seite, nur nicht in review-worsens.

review-worsens = { $voice ->
    [you] Das verschlechtert deine Stellung: Deine Chancen sinken von { $before } % auf { $after } %.
   *[neutral] Das verschlechtert die Stellung von { side }: Die Chancen sinken von { $before } % auf { $after } %.
}
review-no-castling = Der König hat gezogen und darf nun nie mehr rochieren.
review-wrong-capturer = Hier schlägt die falsche Figur.
review-bad-trade = Das tauscht { role.den } gegen { review-victim.den }, und dieser Tausch hilft { side }.
review-trade-when-behind = Das tauscht { role.den } gegen { review-victim.den }. Wer weniger hat, sollte seine Figuren behalten.
review-early-queen = Die Dame kommt zu früh heraus. Andere Figuren stehen noch zu Hause.
review-moves-twice = Das zieht { role.den } noch einmal, obwohl andere Figuren noch zu Hause stehen.
review-opens-king = Nach diesem Bauernzug steht { review-victim } offener.
review-slow-pawn = Dieser Bauernzug kostet Zeit, und es stehen noch Figuren zu Hause.
review-passive = Auf { $to } bleiben { role.dem } viel weniger Felder.
review-king-strays = Der König läuft von den Bauern weg.
review-answer = Die stärkste Antwort ist { $move }.
review-answer-takes = Jetzt kann { review-attacker } mit { $move } { review-victim.den } schlagen.
review-answer-was-threatened = { CAPITAL(review-attacker) } hatte { review-victim.den } schon angegriffen und kann { review-victim.ihn } jetzt mit { $move } schlagen.
review-answer-trades = { review-answer-takes } Dieser Tausch hilft { side }.
review-answer-doubles = { review-answer-takes } Nach dem Zurückschlagen stehen zwei Bauern auf einer Linie.
review-answer-stops-castling = Jetzt kann { side } mit { $move } Schach geben. Dann zieht am besten der König, und er darf nie mehr rochieren.
review-answer-threatens = Jetzt kann { side } { $move } spielen: { review-threat }.
review-answer-runs = Jetzt kann { review-victim } mit { $move } weiterlaufen, und kein Bauer hält ihn auf.
review-omits-castling = Es war Zeit, den König in Sicherheit zu bringen.
review-omits-capture = Das lässt den besten Schlagzug aus.
review-omits-defence = Das wehrt die Drohung nicht ab.
review-omits-attack = Das verpasst einen Angriff.
review-omits-development = So bleibt eine Figur zu Hause, die herauskommen sollte.
review-omits-centre = Hier war im Zentrum mehr zu holen.
review-omits-run = So bleibt ein Bauer stehen, der laufen sollte.
review-omits-king = Im Endspiel sollte der König mithelfen.
review-omits-file = So bleibt ein Turm stehen, wo er wenig zu tun hat.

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
review-missed-dearer = { CAPITAL(review-attacker) } hätte mit { $move } { review-victim.den } schlagen können. { CAPITAL($victim-kurz-der) } ist mehr wert als { $attacker-kurz-der }.
review-missed-capture = Mit { $move } hätte { review-attacker } { review-victim.den } schlagen können.
review-missed-gain = Das hätte { review-haul } gewonnen.
review-missed-no-taking-back = Zurückschlagen hätte { side } nicht geholfen.
review-repeats = { $count ->
    [1] Im nächsten Zug war es genauso.
   *[other] In den nächsten { $count } Zügen war es genauso.
}
review-missed-again = Die Chance auf ein Matt war immer noch da: { $move }.
review-allowed-again = Die Mattgefahr ist immer noch da: { $move }.
review-look-again = { $prize ->
    [mate] Hier gibt es einen Weg zum Matt.
   *[material] Hier gibt es etwas zu gewinnen.
}

## Der bessere Zug

review-better-promotes = Besser war { $move }: Das wird { $role ->
    [queen] eine Dame
   *[other] ein { role }
}.
review-better-move = Besser war es, { role.den } von { $from } nach { $to } zu ziehen.
review-better-castles = Besser war die Rochade: { $move }.
review-better-captures = Besser war { $move }: Das schlägt { review-victim.den }.
review-better-captures-with = Besser war es, mit { role.dem } von { $from } zu schlagen: { $move }.
review-better-trades = Besser war { $move }: Das tauscht { role.den } gegen { review-victim.den }.
review-better-trades-like = Besser war { $move }: Das tauscht die { role.mehrere }.
review-better-blocks = Besser war es, mit { $move } dazwischenzuziehen.
review-better-saves = Besser war { $move }: Dann ist { review-victim } außer Gefahr.
review-better-keeps = Besser war { $move }: Dann bleibt { review-victim } in Sicherheit.
review-better-stops-mate = Besser war { $move }: Das verhindert dieses Matt.
review-better-prevents = Besser war { $move }: Das schützt davor.
review-better-threatens = Besser war { $move }: { review-threat }.
review-better-runs = Besser war { $move }: Diesen Bauern kann kein Bauer aufhalten.
review-better-king = Besser war { $move }: Das bringt den König näher zur Mitte.
review-better-file = Besser war { $move }: Das stellt den Turm auf eine Linie ohne Bauern.
review-better-frees = Besser war { $move }: Dann hat { review-victim } mehr Platz.
review-better-centre = Besser war { $move }: Das stellt einen Bauern ins Zentrum.
review-better-eyes-centre = Besser war { $move }: Das kämpft ums Zentrum.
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
review-rescues = Gut gespielt! Das bringt { review-victim.den } in Sicherheit.
review-only-move = Gut gefunden! Jeder andere Zug ist viel schlechter.
review-best = Das hätte ich auch gespielt.
review-good = Ein guter Zug.
review-fine = Das ändert die Chancen nur wenig.
review-forced = Das ist der einzige erlaubte Zug.

## Was andere tun

review-common-mistake = Viele mit einer Wertung um { $rating } machen hier denselben Fehler.
review-best-was-hard = Das war schwer zu sehen: Mit einer Wertung um { $rating } finden nur wenige { $move }.
review-hard-find = Das war schwer zu sehen: Mit einer Wertung um { $rating } finden das nur wenige.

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
    [loses-material] Material verloren
    [ignores-threat] Drohung übersehen
    [opens-king] König geöffnet
    [wrong-capture] Mit der falschen Figur geschlagen
    [misses-capture] Schlagen verpasst
    [misses-attack] Angriff verpasst
    [delays-castling] Zu spät rochiert
    [early-queen] Dame zu früh
    [moves-twice] Eine Figur zweimal gezogen
    [slow-development] Figuren zu Hause gelassen
    [passive-piece] Figur ohne Aufgabe
    [passive-king] König hilft nicht mit
    [holds-pawn-back] Bauern zurückgehalten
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
        [delays-castling] Rochiere früh, damit dein König sicher steht.
        [ignores-threat] Frag dich nach jedem Zug der anderen Seite, was er angreift.
        [opens-king] Lass die Bauern vor deinem König stehen.
        [wrong-capture] Wenn zwei Figuren schlagen können, probier erst beide im Kopf aus.
        [misses-capture] Schau vor jedem Zug, was du alles schlagen könntest.
        [misses-attack] Schau vor jedem Zug, wo du Schach geben oder angreifen kannst.
        [early-queen] Bring Springer und Läufer vor der Dame heraus.
        [moves-twice] Zieh in der Eröffnung jede Figur einmal, bevor du eine zweimal ziehst.
        [slow-development] Stell in der Eröffnung einen Bauern ins Zentrum und bring Springer und Läufer heraus.
        [passive-piece] Such deine Figur mit den wenigsten Feldern und gib ihr einen besseren Platz.
        [passive-king] Bring im Endspiel deinen König ins Spiel.
        [holds-pawn-back] Wenn kein Bauer deinen Bauern aufhalten kann, lass ihn laufen.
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
review-practice-title = Eine Sache zum Üben
review-all-title = Alle Züge
review-entry = ({ $player })
review-entry-fault = { $label } ({ $player }, Chancen von { $before } % auf { $after } %)
review-still-playing = Diese Partie läuft noch. Wenn sie zu Ende ist, kannst du sie analysieren.
review-too-long = Diese Partie ist zu lang für eine Analyse. Es gehen höchstens { $limit } Züge.
review-no-game = In { $file } steht keine Partie.
