### Eine echte Schachtel öffnen: was darin ist, welche Figur welche ist, und das Aufstellen.

box-intro = Ein neues Schachspiel? Stell es auf den Tisch, dann machen wir es zusammen bereit.

## Was in der Schachtel ist

box-count-intro = Leg alles auf den Tisch und sortiere es. Tippe an, was du gefunden hast.
box-board = Ein Brett
box-squares = 64 Felder: 8 Reihen mit je 8, die Hälfte hell und die Hälfte dunkel
box-army = { $side ->
   *[white] Sechzehn weiße Figuren
    [black] Sechzehn schwarze Figuren
}
box-count = { $role ->
    [king] 1 König
    [queen] 1 Dame
    [bishop] 2 Läufer
    [knight] 2 Springer
    [rook] 2 Türme
   *[pawn] 8 Bauern
}
box-counted = Du hast { $count } von 32 Figuren gezählt.
box-complete = Alle 32 Figuren sind da!
box-missing = Die hellen Figuren heißen weiß und die dunklen schwarz, egal welche Farbe sie haben. Manche Schachteln haben eine Dame extra. Fehlt eine Figur, kann ein Knopf einspringen.

## Welche Figur ist das?

box-make = Wie sehen deine Figuren aus?
box-carved = Geschnitzt
box-flat = Flach
box-which = Tippe die an, die wie deine aussieht
box-carved-looks = { $role ->
    [king] Die größte Figur. Oben hat sie ein Kreuz, in manchen Spielen einen Knopf oder eine Spitze.
    [queen] Die zweitgrößte. Sie trägt eine Krone mit Zacken und obenauf eine kleine Kugel.
    [bishop] Er hat eine spitze Mütze, meist mit einem Schlitz. Jede Seite hat zwei.
    [knight] Ein Pferdekopf. Jede Seite hat zwei.
    [rook] Ein kleiner Burgturm, oben flach und mit Zinnen. Jede Seite hat zwei.
   *[pawn] Die kleinste Figur, mit rundem Kopf. Jede Seite hat acht.
}
box-flat-looks = { $role ->
    [king] Eine runde Krone mit einem Kreuz darauf. So zeigen ihn auch Bücher und Bildschirme.
    [queen] Eine Krone mit einer Kugel auf jeder Zacke. So zeigen sie auch Bücher und Bildschirme.
    [bishop] Eine spitze Mütze mit einem kleinen Kreuz vorn und zwei Bändern. Jede Seite hat zwei.
    [knight] Ein Pferdekopf. Jede Seite hat zwei.
    [rook] Ein Burgturm mit Zinnen. Jede Seite hat zwei.
   *[pawn] Eine kleine, einfache Figur mit rundem Kopf. Jede Seite hat acht.
}
box-moves = So zieht die Figur
box-king-or-queen = König oder Dame?
box-bishop-or-pawn = Läufer oder Bauer?
box-sign = { $make ->
   *[carved] { $role ->
        [king] Größer, mit einem Kreuz
        [queen] Kleiner, mit einer Zackenkrone
        [bishop] Größer, mit spitzer Mütze und Schlitz. Du hast zwei.
       *[pawn] Klein, mit rundem Kopf. Du hast acht.
    }
    [flat] { $role ->
        [king] Eine runde Krone mit Kreuz
        [queen] Eine Krone mit vielen Zacken
        [bishop] Eine spitze Mütze mit Bändern. Du hast zwei.
       *[pawn] Ein runder Kopf. Du hast acht.
    }
}

## Steht alles richtig?

setup-check-progress = Schritt { $number } von { $count }
setup-check-task = { $step ->
   *[corner] Legt das Brett zwischen euch.
    [ends] Stellt die Türme in die Ecken.
    [knights] Jetzt die Springer, dann die Läufer.
    [queens] Jetzt Dame und König.
    [pawns] Zuletzt die Bauern.
}
setup-check-question = { $step ->
   *[corner] Schau auf das Eckfeld bei deiner rechten Hand. Ist es hell?
    [ends] Stehen die weißen Türme in der Reihe mit der 1? Hat euer Brett keine Zahlen, ist jede Seite recht.
    [knights] Steht neben jedem Turm ein Springer, also das Pferd?
    [queens] Steht die weiße Dame auf einem hellen Feld und die schwarze auf einem dunklen?
    [pawns] Stehen auf jeder Seite acht Bauern direkt vor den anderen Figuren?
}
setup-check-slip = { $step ->
   *[corner] Das Brett liegt verdreht.
    [ends] Weiß und Schwarz stehen auf der falschen Seite.
    [knights] Springer und Läufer sind vertauscht.
    [queens] König und Dame sind vertauscht.
    [pawns] Die Bauern stehen nicht in ihrer Reihe.
}
setup-check-cure = { $step ->
   *[corner] Dreh es um ein Viertel. Merk dir: Rechts ist hell!
    [ends] Weiß beginnt in den Reihen 1 und 2, Schwarz in 7 und 8. Tauscht die Seiten, sonst stimmen die Namen der Felder nicht.
    [knights] Lass sie die Plätze tauschen. Von der Ecke aus geht es so: Turm, Springer, Läufer.
    [queens] Die Dame mit der Zackenkrone steht auf ihrer eigenen Farbe. Dann stehen sich die Damen gegenüber.
    [pawns] Die weißen Bauern füllen Reihe 2, die schwarzen Reihe 7. Die vier Reihen dazwischen bleiben leer.
}
setup-check-picture = { $verdict ->
   *[right] So ist es richtig
    [wrong] So nicht
}
setup-check-back = Zurück
setup-check-mended = Jetzt stimmt es
setup-check-done = Euer Brett ist bereit!
setup-check-done-text = Weiß zieht zuerst. Viel Spaß!
setup-check-again = Noch mal prüfen
