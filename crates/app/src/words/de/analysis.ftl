### Das Analysebrett.

## Warum ein Zug gut ist

analysis-ends-check = Das wehrt das Schach ab.
analysis-parries = Das wehrt die Drohung { $move } ab.
analysis-saves = Das bringt { $piece-den } aus der Gefahr.
analysis-frees = { CAPITAL($piece-der) } bekommt mehr Felder zum Ziehen.
analysis-captures = Das schlägt { $victim-den }.
analysis-promotes = Der Bauer wird { $role ->
    [queen] zur Dame
   *[other] zum { role }
}.
analysis-castles = Die Rochade stellt den König zur Seite und bringt den Turm ins Spiel.
analysis-checks = Das gibt Schach.
analysis-attacks = Das greift { $victim-den } an.
analysis-develops = Das bringt einen { role } ins Spiel.
analysis-centre = Das stellt einen Bauern ins Zentrum.
analysis-open-file = Das stellt den Turm auf eine Linie, auf der kein eigener Bauer im Weg steht.
analysis-passed-pawn = Dieser Bauer rückt vor, und kein anderer Bauer kann ihn aufhalten.
analysis-active-king = Das bringt den König näher zur Mitte. Dort gehört er im Endspiel hin.
analysis-only-move = Jeder andere Zug ist viel schlechter.
analysis-quiet = Ein ruhiger Zug. Die stärkste Antwort ist { $move }.
analysis-stalemates = Das ist Patt und damit ein Remis.

## Die Drohung

analysis-threat = Angenommen, { side } wäre jetzt am Zug.
analysis-mate-is-on = Für Drohungen ist es zu spät: { side } kann sofort mattsetzen.
analysis-no-threat = Ich sehe nichts, was { side } gleich zu gewinnen droht.

## Was nicht geht

analysis-was-played = Dieser Zug wurde in der Partie gespielt, und die Partie bleibt, wie sie war.
analysis-nothing-to-undo = Es gibt nichts mehr rückgängig zu machen.
analysis-changed = Diese Partie wurde gerade woanders geändert. Darum wurde deine Änderung nicht gespeichert. Versuch es bitte noch einmal.
analysis-full = In dieser Partie ist kein Platz für weitere Varianten oder Kommentare. Es wurde nichts geändert.
analysis-comment-too-long = Ein Kommentar darf bis zu { $limit } Zeichen haben.
analysis-too-many-signs = Ein Zug darf bis zu { $limit } Bewertungszeichen haben.
analysis-sign-without-move = Ein Bewertungszeichen gehört zu einem Zug, und hier wurde noch keiner gemacht.
analysis-too-many-shapes = Eine Stellung darf bis zu { $limit } Pfeile und Ringe haben.
analysis-no-such-colour = „{ $text }“ ist keine Farbe für einen Pfeil. Es gibt green, red, yellow und blue.
analysis-bad-path = Zug Nummer { $number } auf dem Weg dorthin, „{ $text }“, lässt sich nicht spielen.
analysis-no-move = Zu dieser Stellung führt kein Zug. Darum gibt es keinen zu beurteilen.
