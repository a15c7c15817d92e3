### Chess960, bei dem die Figuren in anderer Reihenfolge starten.

chess960-start = Das ist Chess960, Stellung { $number }. Zum Rochieren setzt du den König auf seinen Turm.
chess960-castled = Der König steht auf { $king } und der Turm auf { $rook }.
chess960-castle-by-rook = Bei Chess960 rochierst du, indem du den König auf seinen Turm setzt, hier auf { $rook }. Du kannst auch { $castling } tippen.
chess960-castle-blocked = Du darfst jetzt nicht rochieren: { CAPITAL($blocker-der) } steht im Weg. Die Wege und die Zielfelder von König und Turm müssen frei sein.
chess960-castle-into-check = Du darfst jetzt nicht rochieren: Danach würde { $attacker-der } deinen König auf { $to } angreifen.

fen-is-chess960 = Das ist eine Stellung aus Chess960. Wähle Chess960, um sie zu verwenden.
start-number-range = Die Startstellungen von Chess960 haben Nummern von 0 bis 959.
start-number-with-fen = Eine Partie kann mit einer nummerierten oder mit einer eigenen Stellung beginnen, aber nicht mit beiden.
odds-with-chess960 = Bei Chess960 gibt es keine Vorgabe.
engine-no-chess960 = { $player } kann kein Chess960 spielen.
