### Gewertete Partien.

rated-needs-challenge = Für die Wertung zählt nur eine Partie, um die du jemanden im Raum bittest.
rated-needs-usual-start = Für die Wertung zählt eine Partie nur, wenn alle Figuren an ihrem gewohnten Platz stehen.
ratings-hidden = Die Spielleitung hat die Wertungszahlen ausgeblendet.
rated-win = Sieg gegen { $opponent }
rated-draw = Remis gegen { $opponent }
rated-loss = Niederlage gegen { $opponent }
