### Kleine Spiele. $game ist die Kennung eines Spiels.

small-games = Kleine Spiele
small-game = { $game ->
    [rook-stars] Türme sammeln Sterne
    [knight-stars] Springer sammeln Sterne
    [pawn-war] Das Bauernrennen
    [queen-and-pawns] Dame gegen Bauern
    [rook-and-pawns] Turm gegen Bauern
    [bishop-and-pawns] Läufer gegen Bauern
    [knight-and-pawns] Springer gegen Bauern
    [first-capture] Wer zuerst schlägt
    [first-check] Wer zuerst Schach gibt
    [growing-1] Das Spiel wächst: Könige
    [growing-2] Das Spiel wächst: Türme
    [growing-3] Das Spiel wächst: Läufer
    [growing-4] Das Spiel wächst: Springer
   *[growing-5] Das Spiel wächst: Damen
}
    .text = { $game ->
        [rook-stars] { small-goal-stars }
        [knight-stars] { small-goal-stars }
        [pawn-war] Bring einen Bauern auf die andere Seite, dann hast du gewonnen.
        [queen-and-pawns] Die Dame muss alle Bauern fangen. Kommt einer durch, gewinnen die Bauern.
        [rook-and-pawns] Der Turm muss alle Bauern fangen. Kommt einer durch, gewinnen die Bauern.
        [bishop-and-pawns] Der Läufer muss alle Bauern fangen. Kommt einer durch, gewinnen die Bauern.
        [knight-and-pawns] Der Springer muss alle Bauern fangen. Kommt einer durch, gewinnen die Bauern.
        [first-capture] Schlag irgendeine Figur, dann hast du gewonnen. Pass auf deine eigenen auf!
        [first-check] Greif den anderen König an, dann hast du gewonnen. Pass auf deinen eigenen auf!
       *[other] Bring einen Bauern auf die andere Seite, fang alle fremden Bauern oder setz matt.
    }
small-goal-stars = Zieh auf einen Stern, dann gehört er dir. Wer zuerst { $stars } hat, gewinnt. Schlagen ist erlaubt!
small-game-beaten = Du hast Stufe { $level } besiegt.
small-game-star = Das ist ein Stern mehr!
small-game-hint = Probier den Zug von { $from } nach { $to }.
small-game-ending = { $ending ->
    [collected] { side } hat { $stars } Sterne gesammelt.
    [captured] { side } hat zuerst geschlagen.
    [checked] { side } hat zuerst Schach gegeben.
    [promoted] Ein Bauer von { side } ist auf der anderen Seite angekommen.
    [no-pawns-left] { side } hat alle Bauern gefangen.
    [no-pieces-left] { side } hat alle Figuren geschlagen.
    [stuck] { side } hat alle Bauern blockiert. Wer nicht ziehen kann, hat verloren.
    [checkmate] { side } hat mattgesetzt.
    [stalemate] Der König steht nicht im Schach, aber kein Zug ist erlaubt. Das ist patt.
   *[fifty-moves] Fünfzig Züge lang ist niemand weitergekommen.
}
small-game-unknown = Es gibt kein kleines Spiel „{ $text }“.
small-game-level-range = In einem kleinen Spiel muss die Stufe des Computers zwischen 1 und { $most } liegen.
