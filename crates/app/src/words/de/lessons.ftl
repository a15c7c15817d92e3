### Was in den Lektionen gesagt wird. Die eigenen Texte jeder Lektion stehen in stages.ftl.

lesson-chapter-pieces = Die Figuren
lesson-chapter-capturing = Schlagen und decken
lesson-chapter-board = Das Brett
lesson-chapter-mate = Schach und Matt
lesson-chapter-special = Besondere Züge
lesson-chapter-draws = Vorsicht, Remis!
lesson-chapter-club = Am echten Brett
lesson-chapter-advice = Gut spielen
lesson-chapter-tricks = Schlaue Tricks
lesson-chapter-games = Besiege den Computer
lesson-chapter-own = Aus deinem Unterricht

## Diplome

diploma-title = { $diploma ->
    [pawn] Bauerndiplom
    [rook] Turmdiplom
   *[king] Königsdiplom
}
# Auf der Urkunde steht das nach dem Namen des Kindes.
diploma-skills = { $diploma ->
    [pawn] weiß, wie alle sechs Figuren ziehen, schlägt mit Bedacht und passt auf die eigenen Figuren auf.
    [rook] kann Schach geben, mattsetzen, rochieren, en passant schlagen und Sieg und Remis unterscheiden.
   *[king] sieht Drohungen kommen, gewinnt Figuren mit Gabel, Fesselung und Spieß und findet ein Matt in zwei Zügen.
}
diploma-solution-arrows = Die Pfeile zeigen die Lösung.
diploma-solution = Die Lösung: { $solution }
diploma-unknown = Dieses Diplom gibt es nicht.
diploma-question-closed = Diese Frage ist nicht mehr offen. Lade die Seite neu.

## Für jedes Ziel, wo in der Datei nichts anderes steht

lesson-task = { $goal ->
    [reach] Tippe auf jedes Feld, auf das die Figur von { $square } ziehen kann.
    [set-up] Stell die Figuren auf.
    [name-it] Was ist das?
    [is-draw] Ist das remis?
    [allowed] Ist der Zug von { $from } nach { $to } erlaubt?
    [stars] Sammle alle Sterne.
    [capture-all] Schlag alle gegnerischen Figuren.
    [castle] Rochiere!
    [check] Gib Schach.
    [escape] Wehr das Schach ab.
    [flee] Zieh deinen König aus dem Schach.
    [capture-attacker] Schlag die Figur, die Schach gibt.
    [block] Stell eine Figur dazwischen.
    [en-passant] Schlag en passant.
    [rescue] Bei dir ist etwas in Gefahr. Rette es!
    [protect] Deck deine Figur auf { $square }.
    [develop] Bring einen Springer oder Läufer ins Spiel.
    [open-file] Stell einen Turm auf eine offene Linie.
    [draw] Mach ein Remis daraus.
    [touched] Du hast die Figur auf { $square } berührt. Mach deinen Zug.
    [mate] { $moves ->
        [1] Setz in einem Zug matt.
       *[other] Setz in { $moves } Zügen matt.
    }
    [win] { $points ->
        [1] Gewinne einen Bauern.
       *[other] Gewinne mindestens { $points } Punkte.
    }
    [read] Spiel die Züge, die hier stehen.
    [write] Schreib den Zug mit dem Pfeil auf.
    [play-out] Spiel weiter, bis du matt setzt.
    [promote] Bring deinen Bauern durch.
    [stop-pawn] Halte den Bauern auf und schlag ihn.
    [hold] Halte das Remis.
    [line] Spiel deine Züge. Der Computer antwortet.
    [race] Bring zuerst einen Bauern durch oder halte alle gegnerischen Bauern auf.
   *[other] Finde die Lösung.
}
lesson-idea = { $goal ->
    [squares] Die Buchstaben stehen am unteren Rand, die Zahlen an der Seite.
    [any-square] Schau dir ein Feld nach dem anderen an.
    [reach] Fang bei der Figur an und probier jede Richtung.
    [set-up] Von der Ecke nach innen: Turm, Springer, Läufer. Die Dame steht auf ihrer Farbe, die Bauern stehen davor.
    [name-it] Frag dich zweierlei: Ist der König angegriffen? Und gibt es noch irgendeinen Zug?
    [is-draw] Stell dir vor, beide helfen mit. Könnte es dann noch ein Matt geben?
    [allowed] Denk an die Regel und prüfe, ob dein König sicher wäre.
    [stars] Such einen Stern, den du sofort erreichst. Wohin kommst du von dort?
    [capture-all] Fang mit einer Figur an, die nicht gedeckt ist.
    [castle] Der König geht zwei Felder zum Turm hin. Sein Weg muss frei und sicher sein.
    [check] Fang beim anderen König an. Von welchen Feldern könntest du ihn angreifen?
    [escape] Probier alle drei Wege: weglaufen, schlagen oder etwas dazwischenstellen.
    [flee] Schau dir jedes Feld neben deinem König an. Ist es angegriffen?
    [capture-attacker] Finde die Figur, die Schach gibt. Wer kann sie schlagen?
    [block] Schau auf die Felder zwischen dem Angreifer und deinem König.
    [en-passant] Zieh schräg auf das Feld hinter dem Bauern, der gerade gezogen hat.
    [rescue] Was könnte dein Gegner als Nächstes schlagen?
    [protect] Zieh eine andere Figur so, dass sie auf { $square } zurückschlagen könnte.
    [develop] Springer und Läufer mögen Felder nahe der Mitte.
    [open-file] Such eine Linie, auf der kein Bauer steht.
    [draw] Wie könnte die Partie ohne Sieger enden?
    [touched] Eine eigene Figur musst du ziehen, eine gegnerische schlagen.
    [mate] Such alle deine Schachgebote. Welche Felder hätte der König dann noch?
    [win] { $moves ->
        [1] Schau dir alles an, was du schlagen kannst. Könnte dein Gegner zurückschlagen?
       *[other] Such einen Zug mit zwei Drohungen oder mit einer, gegen die nichts hilft. Probier zuerst die Schachgebote.
    }
    [read] Das Feld am Ende ist das Ziel. K ist König, D Dame, T Turm, L Läufer, S Springer.
    [write] K ist König, D Dame, T Turm, L Läufer, S Springer. Danach kommt das Feld an der Pfeilspitze.
    [play-out] Nimm dem König Felder weg und bring deinen eigenen König näher.
    [promote] Zähl zuerst: Kann der Bauer allein laufen? Wenn nicht, muss dein König den Weg frei machen.
    [stop-pawn] Gib Schach und greif den Bauern an. Schenk ihm keinen Zug.
    [hold] Bleib mit dem König vor dem Bauern oder so nah bei ihm, wie es geht.
    [line] Lies, wozu dieser Zug gut ist. Welche Figur kann das?
    [race] Zähl, wie viele Schritte jeder Bauer noch braucht.
   *[other] Lies die Aufgabe noch einmal und schau genau auf das Brett.
}
lesson-not-asked = { $goal ->
    [squares] Schau noch einmal!
    [any-square] Schau noch einmal!
    [reach] Schau noch einmal!
    [flee] So geht es auch. Aber diesmal sollst du den König ziehen.
    [capture-attacker] So geht es auch. Aber diesmal sollst du den Angreifer schlagen.
    [block] So geht es auch. Aber diesmal sollst du etwas dazwischenstellen.
    [en-passant] Das ist erlaubt, aber es ist kein Schlagen en passant.
    [protect] Damit deckst du deine Figur auf { $square } nicht.
    [develop] Das ist erlaubt, aber deine Springer und Läufer warten noch.
    [open-file] Das ist erlaubt, aber kein Turm ist auf eine offene Linie gekommen.
    [draw] Das ist erlaubt, aber remis ist es noch nicht.
    [touched] Du hast die Figur auf { $square } berührt. Ist es deine, musst du sie ziehen. Sonst musst du sie schlagen.
    [line] Das ist erlaubt, aber hier geht es anders weiter.
   *[other] Das ist erlaubt, aber wir suchen einen anderen Zug.
}
lesson-answer = Nichts davon
    .check = Schach
    .checkmate = Matt
    .stalemate = Patt
    .yes = Ja
    .no = Nein

## Unterwegs

lesson-where = Wohin gehört { $role ->
    [queen] die
   *[other] der
} { colour } { role }?
lesson-play = { side } zieht { $move }
lesson-squares-left = { $count ->
    [1] Ja! Noch ein Feld.
   *[other] Ja! Noch { $count } Felder.
}
lesson-right-square = { $square } stimmt.
lesson-stars-on = { $count ->
    [1] Auf { $squares } liegt ein Stern.
   *[other] Auf { $squares } liegen Sterne.
}
lesson-piece-on = { $piece-name } auf { $piece-square }
lesson-pieces = { side }: { $pieces }.
lesson-arrow = Ein Pfeil zeigt von { $from } nach { $to }.
lesson-game-goes-on = Die Partie geht weiter.

## Tipps

lesson-hint-piece = Schau auf { $mover-den }.
lesson-hint-move = Zieh { $mover-kurz-den } von { $mover-square } nach { $to }{ $role ->
    [none] : { $move }
    [queen] {" "}und nimm eine Dame: { $move }
   *[other] {" "}und nimm einen { role }: { $move }
}
lesson-hint-file = Such auf der { $file }-Linie.
lesson-hint-square = Es ist { $square }.
lesson-hint-not = „{ $answer }“ ist es nicht.
lesson-hint-answer = Die Antwort ist „{ $answer }“.
lesson-start-again = Von hier finde ich keinen Weg. Fang diese Aufgabe noch einmal an.

## Fehlversuche. $side ist die andere Seite.

lesson-not-quite = Nicht ganz.
lesson-type-square = „{ $text }“ kann ich nicht als Feld lesen. Schreib zum Beispiel e4.
lesson-type-answer = Wähl eine Antwort oder tippe ihre Nummer von 1 bis { $most } ein.
lesson-that-is-the-piece = Die Figur darf stehen bleiben. Tippe nur auf die Felder, auf die sie ziehen könnte.
lesson-found-before = { $square } hast du schon gefunden.
lesson-wrong-square = Das ist { $square }.
lesson-wrong-home = { $role ->
    [pawn] Da nicht. Jeder Bauer braucht ein freies Feld in der Reihe vor den großen Figuren.
    [rook] Da nicht. Ein Turm kommt in eine freie Ecke der { $rank }. Reihe.
    [knight] Da nicht. Ein Springer steht auf der { $rank }. Reihe, gleich neben einer Ecke.
    [bishop] Da nicht. Ein Läufer steht auf der { $rank }. Reihe, auf dem dritten Feld vom Rand.
    [queen] Da nicht. Die Dame steht in der Mitte der { $rank }. Reihe, auf ihrer eigenen Farbe.
   *[king] Da nicht. Der König steht in der Mitte der { $rank }. Reihe, auf der e-Linie.
}
lesson-miss-loses = Autsch!
lesson-miss-mated = Oh nein, du wirst matt gesetzt!
lesson-miss-no-mate = Jetzt gibt es kein schnelles Matt mehr.
lesson-miss-parried = So hat { side } Zeit, sich zu wehren.
lesson-miss-too-little = Nicht schlecht, aber du kannst noch mehr gewinnen.
lesson-miss-nothing = Damit gewinnst du noch nichts. Schau noch einmal!
lesson-miss-no-check = Der König steht nicht im Schach. Versuch einen anderen Zug!
lesson-miss-not-mate = Schach, aber kein Matt.
lesson-miss-stalemate = Patt! { side } steht nicht im Schach und kann nicht ziehen. Das ist nur remis.
lesson-miss-too-slow = Fünfzig Züge sind vorbei, das wäre remis. Fang diese Aufgabe noch einmal an.
lesson-miss-dead-end = Von dort kommst du nicht mehr ans Ziel. Versuch einen anderen Weg!
lesson-miss-castling-gone = Ein König oder Turm, der schon gezogen hat, darf nicht mehr rochieren. Versuch es noch einmal!
lesson-miss-race = Nach diesem Zug gewinnt { side } das Spiel. Schau zu!
lesson-miss-other-move = Das ist { $move }, ein anderer Zug.

## Gelöst

lesson-praise = { $which ->
    [1] Super!
    [2] Gut gemacht!
    [3] Genau!
    [4] Klasse!
    [5] Perfekt!
   *[0] Geschafft!
}
lesson-praise-check = Schach! Gut gemacht.
lesson-praise-mate = Schachmatt! Gut gemacht.
lesson-praise-won = Du gewinnst!
lesson-written = Auf dem Partieformular sieht das so aus: { $move }
lesson-could-be-shorter = Du hast { $made } Züge gebraucht. Es geht auch mit { $fewest ->
    [1] einem.
   *[other] { $fewest }.
}
lesson-on-paper-set-up = (Zeichne sie ein.)
lesson-on-paper-game = (Spielt es zu zweit auf einem echten Brett.)
lesson-also-right = (auch richtig: { $moves })

## Eigene Dateien

lesson-unknown = Diese Lektion gibt es nicht.
lesson-stale = Diese Schritte passen nicht zu dieser Aufgabe. Fang sie noch einmal an.
lesson-files = { $count ->
    [0] In { $folder } liegt noch keine Lektion. Leg diesen Ordner an und speichere dort eine als NAME.toml.
    [1] In { $folder } liegt eine Lektion.
   *[other] In { $folder } liegen { $count } Lektionen.
}
lesson-file-sound = { $file }: „{ $title }“ hat { $count ->
    [1] eine Aufgabe, und sie ist lösbar.
   *[other] { $count } Aufgaben, und alle sind lösbar.
}
lesson-fewest = nötige Züge: { $moves }
lesson-file-too-large = Eine Lektion darf höchstens { $most } kB groß sein.
lesson-too-many-files = Nur die ersten { $most } Dateien werden gelesen.
lesson-being-checked = Ich prüfe diese Datei noch. Lade die Seite gleich noch einmal.
lesson-name-odd = Gib der Datei einen Namen aus höchstens { $most } Buchstaben, Ziffern, Leerzeichen und Strichen.
lesson-name-taken = So heißt schon eine andere Lektion. Gib der Datei einen anderen Namen.
lesson-no-such-rule = In `rule` steht „{ $rule }“, aber diese Regel gibt es nicht. Nimm den letzten Teil der Adresse einer Regel.
lesson-fault-syntax = Das ist nicht so geschrieben, wie es eine Lektion braucht. Entferne alles, was nicht zur Lektion gehört, etwa einen Gruß. ({ $detail })
lesson-fault-exercises = Eine Lektion braucht 1 bis { $most } Aufgaben, jede unter einer Zeile [[exercise]].
lesson-fault-text = Jeder Text braucht 1 bis { $most } Zeichen, in mindestens einer Sprache.
lesson-fault-word = „{ $found }“ passt nicht in `{ $key }`. { $key ->
    [goal] Ziele sind zum Beispiel stars, capture-all, check, mate, win und question.
    [squares] Schreib Felder so: "e4 d5". Geht es um eine Figur, nenne nur ihr Feld.
    [pieces] Schreib englische Buchstaben wie "R N q": große für Weiß, kleine für Schwarz.
    [turn] Schreib white oder black.
    [rules] Schreib fide, tcg oder schmidt.
    [answer] Schreib Züge so: "e2e4" oder "a7a8q".
    [before] Schreib Züge so: "e2e4" oder "a7a8q".
    [others] Schreib Züge so: "e2e4" oder "a7a8q".
   *[other] Schreib Figuren so: "Ke1 Nf3 e4", mit den englischen Buchstaben K, Q, R, B und N, und nur eine auf jedes Feld.
}
lesson-fault-range = `{ $key }` muss hier zwischen 1 und { $most } liegen.
lesson-fault-missing = Dieser Aufgabe fehlt `{ $key }`.
lesson-fault-needless = `{ $key }` passt nicht zum Rest dieser Aufgabe.
lesson-fault-move = Der Zug { $move } ist nicht erlaubt.
lesson-fault-kings = Für dieses Ziel müssen beide Könige auf dem Brett stehen.
lesson-fault-race = Bei einem Rennen gibt es keine Könige, und eine Seite hat nur Bauern.
lesson-fault-choices = Eine Frage braucht 2 bis { $most } Antworten.
lesson-fault-unsolvable = Diese Aufgabe hat keine Lösung, jedenfalls nicht mit so wenigen Zügen.
lesson-fault-fewest = In `moves` steht { $stated }, aber die kleinste Zahl an Zügen für diese Aufgabe ist { $fewest }.
lesson-fault-unprovable = Für diese Figuren kann ich keine Zahl an Zügen beweisen. Lass `moves` weg.
lesson-fault-too-hard = Diese Aufgabe hat zu viele Möglichkeiten, um sie zu prüfen. Nimm weniger Figuren, Sterne oder Züge.
