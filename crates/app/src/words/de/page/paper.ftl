## Puzzle sheets

paper-sheets = Aufgabenblätter
paper-theme = Thema
paper-mixed = Gemischte Aufgaben
paper-sheet = Blatt
paper-number = { $number } von { $count }
paper-other = Andere Aufgaben
paper-which = { $level }, Blatt { $number }.
paper-how = Zeichne deinen ersten Zug als Pfeil oder schreib deine Züge auf die Linie.
paper-turn = { $side ->
    [white] Weiß am Zug.
   *[black] Schwarz am Zug.
}
paper-answers-how = Der Pfeil zeigt den ersten Zug. Jeder andere Zug, der sofort mattsetzt, ist auch richtig.

## Certificates

paper-certificates = Urkunden
paper-class = Klasse
paper-everybody = Alle
paper-for = Wofür?
paper-for-taking-part = Teilnahme
paper-print-certificates = { $count ->
    [0] Drucken
    [one] Eine Seite drucken
   *[other] { $count } Seiten drucken
}
paper-nobody = Hier gibt es noch keine Spieler. Trag sie unter „Deine Spieler“ ein.
paper-no-holders = Von diesen Kindern hat noch keines diese Prüfung bestanden.
paper-not-over = Die Urkunden gibt es, wenn das Turnier zu Ende ist.
paper-no-games = In diesem Turnier wurde keine Partie gespielt.
paper-certificate = Schachurkunde
paper-points = { $kind ->
    [half] einen halben Punkt
    [whole] einen Punkt
   *[other] { $points } Punkte
}
# Auf der Urkunde folgt jeder dieser Sätze auf den Namen des Kindes.
paper-took-part = hat an unserem Schachkurs teilgenommen und gehört jetzt zur großen Schachfamilie.
paper-took-part-stars = { $stages ->
    [one] hat an unserem Schachkurs teilgenommen, eine Lektion geschafft und { $stars } Sterne gesammelt.
   *[other] hat an unserem Schachkurs teilgenommen, { $stages } Lektionen geschafft und { $stars } Sterne gesammelt.
}
paper-place = hat { $points } geholt und damit den { $place ->
    [1] ersten
    [2] zweiten
   *[3] dritten
} Platz gewonnen.
paper-scored = { $games ->
    [one] war dabei, hat eine Partie gespielt und { $points } geholt.
   *[other] war dabei, hat { $games } Partien gespielt und { $points } geholt.
}
paper-played = { $games ->
    [one] war dabei und hat mutig eine Partie gespielt.
   *[other] war dabei und hat mutig { $games } Partien gespielt.
}
paper-team-place = { $place ->
    [1] hat als Mannschaft den ersten Platz gewonnen.
    [2] hat als Mannschaft den zweiten Platz gewonnen.
   *[3] hat als Mannschaft den dritten Platz gewonnen.
}
paper-simul = { $outcome ->
    [won] hat im Simultan gegen { $player } gewonnen.
    [drew] hat im Simultan gegen { $player } remis gespielt.
   *[played] ist im Simultan gegen { $player } angetreten.
}
paper-gave-simul = { $games ->
    [one] hat an einem Brett Simultan gespielt und { $points } geholt.
   *[other] hat an { $games } Brettern zugleich gespielt und { $points } geholt.
}
