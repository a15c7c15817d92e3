### Was über Züge, das Ende und Stellungen gesagt wird. Ganze Sätze, die ein achtjähriges Kind lesen kann.

## Züge, die nicht erlaubt sind

game-over = Die Partie ist zu Ende. Es kann nichts mehr gespielt werden.
unreadable = „{ $text }“ kann ich nicht als Zug lesen. Schreib zum Beispiel e4, Sf3 oder e2e4.
ambiguous = Mehrere { role.mehrere } können nach { $to } ziehen: von { $squares }. Schreib dazu, woher die Figur kommt, zum Beispiel { $letter }{ $example }.
two-readings = Das kann zweierlei heißen: { $first-name } von { $first-square } nach { $first-to } oder { $second-name } von { $second-square } nach { $second-to }.
no-capture = Keiner deiner Bauern auf der { $from }-Linie kann auf der { $to }-Linie schlagen.
pawn-capture-spelling = Ein Bauer schlägt nur schräg. Schreib dazu, welcher Bauer dort schlagen soll, zum Beispiel { $example }.
no-such-piece = { $role ->
    [queen] Du hast keine Dame, die nach { $to } ziehen könnte.
   *[other] Du hast keinen { role.gebeugt }, der nach { $to } ziehen könnte.
}
none-reaches = { $role ->
    [queen] Keine deiner Damen kommt in einem Zug nach { $to }.
   *[other] Keiner deiner { role.mehrere } kommt in einem Zug nach { $to }.
}
empty-square = Auf { $square } steht keine Figur. Nimm eine deiner eigenen Figuren.
not-your-piece = { $mover-side ->
    [white] Schwarz ist am Zug, und { $mover-kurz-der } auf { $mover-square } ist weiß.
   *[black] Weiß ist am Zug, und { $mover-kurz-der } auf { $mover-square } ist schwarz.
}
own-piece-there = Auf { $occupant-square } steht schon { $occupant-dein }. Eigene Figuren darfst du nicht schlagen.
stays-put = Bei einem Zug muss die Figur auf ein anderes Feld.
wrong-shape = { $mover-role ->
    [pawn] Ein Bauer geht ein Feld geradeaus, beim ersten Zug auch zwei. Nach { $to } kommt er nicht.
    [knight] Ein Springer springt ein L: zwei Felder geradeaus und eins zur Seite. Nach { $to } kommt er nicht.
    [bishop] Ein Läufer zieht nur schräg und bleibt auf seiner Farbe. Nach { $to } kommt er nicht in einem Zug.
    [rook] Ein Turm zieht nur gerade: vor, zurück oder zur Seite. Nach { $to } kommt er nicht in einem Zug.
    [queen] Eine Dame zieht gerade oder schräg, aber nie um die Ecke. Nach { $to } kommt sie nicht in einem Zug.
   *[king] Ein König geht immer nur ein Feld weit. Nach { $to } kommt er nicht in einem Zug.
}
blocked = { CAPITAL($blocker-der) } steht im Weg. { CAPITAL($mover-dein) } kann nicht darüber springen.
pawn-backward = Ein Bauer geht nie rückwärts, auch nicht zum Schlagen.
pawn-blocked = { CAPITAL($blocker-der) } versperrt deinem Bauern den Weg. Ein Bauer kann nicht springen und schlägt nur schräg.
pawn-double-step = Zwei Felder darf ein Bauer nur von seinem Startfeld aus gehen. Dein Bauer auf { $from } hat schon gezogen.
pawn-nothing-to-capture = Schräg geht ein Bauer nur zum Schlagen, und auf { $to } gibt es nichts zu schlagen.
en-passant-expired = Den Bauern auf { $pawn } kannst du nicht im Vorübergehen schlagen. Das geht nur sofort, nachdem er zwei Felder gegangen ist.
promotion-missing = Auf { $to } muss dein Bauer Dame, Turm, Läufer oder Springer werden. Schreib es dazu, zum Beispiel { $to }=D.
promotion-to-role = { $role ->
    [pawn] Auf der letzten Reihe darf ein Bauer kein Bauer bleiben. Wähle Dame, Turm, Läufer oder Springer.
   *[other] Ein Bauer kann kein König werden. Wähle Dame, Turm, Läufer oder Springer.
}
not-a-promotion = Nur ein Bauer, der die letzte Reihe erreicht, wird zu einer anderen Figur.
king-into-check = { $attacker-role ->
    [king] Die beiden Könige dürfen nie nebeneinander stehen. Darum darf dein König nicht nach { $to }.
   *[other] Dein König darf nicht nach { $to }: Dort würde ihn { $attacker-der } angreifen.
}
king-takes-protected = Dein König darf auf { $to } nicht schlagen, denn { $attacker-der } deckt diese Figur.
pinned = { CAPITAL($mover-dein) } auf { $mover-square } ist gefesselt. Nach diesem Zug würde { $attacker-der } deinen König angreifen.
still-in-check = { CAPITAL($attacker-der) } gibt dir Schach. Zieh den König weg, schlag den Angreifer oder stell etwas dazwischen.
still-in-check-close = { CAPITAL($attacker-der) } gibt dir Schach. Zieh den König weg oder schlag den Angreifer.
still-in-double-check = Zwei Figuren geben zugleich Schach. Da hilft nur ein Zug mit dem König.
still-in-checkmate = Danach greift { $attacker-der } deinen König immer noch an. Kein Zug hilft: Es ist schachmatt.
castle-no-rook = Auf dieser Seite kannst du nicht rochieren, weil du dort keinen Turm hast.
castle-no-right = Auf dieser Seite darfst du nicht rochieren. Dafür dürfen König und Turm noch nie gezogen haben.
castle-blocked = Du darfst jetzt nicht rochieren: { CAPITAL($blocker-der) } steht im Weg.
castle-in-check = Im Schach darfst du nicht rochieren, und { $attacker-der } greift deinen König an.
castle-through-check = Du darfst jetzt nicht rochieren: Dein König müsste über { $crossed }, und dieses Feld greift { $attacker-der } an.
castle-into-check = Du darfst jetzt nicht rochieren: Dein König käme nach { $to }, und dieses Feld greift { $attacker-der } an.
no-claim = Du kannst noch kein Remis verlangen. Dafür braucht es dreimal dieselbe Stellung oder je fünfzig Züge ohne Schlagen und ohne Bauernzug. { $times ->
    [1] Diese Stellung ist neu,
   *[other] Diese Stellung gab es zweimal,
} und { $moves ->
    [0] von den fünfzig Zügen ist noch keiner gemacht.
   *[other] von den fünfzig Zügen habt ihr erst { $moves } gemacht.
}

## Gespielte Züge

moved = { $player } zieht { role.den } von { $from } nach { $to }.
captured = { $player } schlägt mit { role.dem } von { $from } { $prey-kurz-den } auf { $to }.
captured-en-passant = { $player } schlägt den Bauern auf { $prey-square } im Vorübergehen und landet auf { $to }.
castled = { $wing ->
    [kingside] { $player } rochiert kurz.
   *[queenside] { $player } rochiert lang.
}
promoted = { $role ->
    [queen] Der Bauer wird zur Dame.
   *[other] Der Bauer wird zum { role }.
}
to-move = { $player } ist am Zug.
check = Schach! { CAPITAL($attacker-der) } greift den König an.
double-check = Doppelschach! { CAPITAL($attacker-der) } und { $other-der } greifen den König an.

## Das Ende der Partie

headline-checkmate = Schachmatt! { $winner } gewinnt.
headline-stalemate = Patt. Die Partie ist remis.
headline-dead-position = Tote Stellung. Die Partie ist remis.
headline-resignation = { $loser } gibt auf. { $winner } gewinnt.
headline-resignation-draw = { $loser } gibt auf, aber es ist remis.
headline-timeout = Die Zeit ist um! { $winner } gewinnt.
headline-timeout-draw = Die Zeit ist um, aber es ist remis.
headline-repetition = Remis durch Wiederholung.
headline-fifty-moves = Remis nach fünfzig Zügen.
headline-seventy-five-moves = Remis nach fünfundsiebzig Zügen.
headline-few-pieces = Zu wenige Figuren. Die Partie ist remis.
headline-agreement = Remis vereinbart.
headline-abandoned = { $loser } ist gegangen. { $winner } gewinnt.
headline-abandoned-draw = { $loser } ist gegangen. Die Partie ist remis.

checkmate = { CAPITAL($attacker-der) } gibt Schach. Der König hat kein sicheres Feld, und keine Figur kann den Angreifer schlagen oder dazwischenziehen.
checkmate-double = { CAPITAL($attacker-der) } und { $other-der } geben beide Schach, und der König hat kein sicheres Feld.
stalemate = { $player } steht nicht im Schach, hat aber keinen erlaubten Zug mehr.
flight-own-piece = { $square }: Dort steht eine eigene Figur, { $occupant-kurz-der }.
flight-covered = { $square }: { CAPITAL($attacker-der) } greift das Feld an.
flight-protected = { $square }: { CAPITAL($protector-der) } deckt dort { $prey-kurz-den }.
defender-pinned = { CAPITAL($piece-der) } kann nicht helfen, denn { $attacker-der } fesselt diese Figur.

dead-material = Keine Seite hat die Figuren, die man zum Mattsetzen braucht.
dead-locked = Die Bauern stecken fest, und niemand kommt durch, um mattzusetzen. Jeder König erreicht höchstens die gezeigten Felder.
dead-exhausted = Ich habe jeden Weg ausprobiert, und keiner führt zu einem Matt.
never-material = { $player } kann mit den Figuren auf dem Brett nicht mattsetzen, egal was passiert.
never-locked = Die Bauern stecken fest. Darum könnte { $player } nie mattsetzen.
never-exhausted = Ich habe jeden Weg ausprobiert, und auf keinem kann { $player } mattsetzen.
never-drawn-first = Nach den Regeln dieser Partie wäre sie remis, bevor { $player } mattsetzen könnte.
forced = { $count ->
    [1] Der einzige erlaubte Zug ist { $line }.
   *[other] Die einzigen erlaubten Züge sind { $line }.
}
dead-forced = { $then ->
    [stalemate] Danach ist es patt.
    [material] Danach sind zu wenige Figuren für ein Matt übrig.
   *[other] Danach kann niemand mehr mattsetzen.
}
never-forced = { $then ->
    [stalemate] Danach ist es patt. { $player } könnte also nie gewinnen.
    [checkmate] Danach ist { $player } selbst matt und könnte also nie gewinnen.
    [material] Danach hat { $player } zu wenige Figuren für ein Matt.
   *[other] Danach könnte { $player } nie mehr mattsetzen.
}
resigned = Aufgeben darf man jederzeit. Als Zeichen legt man den König hin.
abandoned = { $loser } war zu lange weg. Darum hat { $winner } die Partie beendet.
flagged = { $loser } hat keine Zeit mehr.
could-mate = { $winner } hätte noch mattsetzen können.
mate-undecided = Ich konnte nicht herausfinden, ob { $winner } noch hätte mattsetzen können. Darum zählt es als Sieg.
show-mate = Zeig, wie es matt geworden wäre
show-forced = Zeig die erzwungenen Züge
threefold = Dieselbe Stellung gab es dreimal: { $when }.
fivefold = Dieselbe Stellung gab es fünfmal: { $when }.
at-start = am Anfang
after-move = nach { $move }
stood = Die Stellung { $when }
fifty-moves = Beide Seiten haben fünfzig Züge gemacht, ohne zu schlagen und ohne einen Bauern zu ziehen.
seventy-five-moves = Beide Seiten haben fünfundsiebzig Züge gemacht, ohne zu schlagen und ohne einen Bauern zu ziehen. Dann endet die Partie von selbst.
few-pieces = Jede Seite hat außer dem König höchstens noch eine Figur. Nach den Schmidt-Regeln ist das remis, sogar mit Dame gegen den bloßen König.
agreement = Beide haben sich auf ein Remis geeinigt.
can-claim-threefold = Diese Stellung gab es dreimal. { $player } darf ein Remis verlangen.
can-claim-fifty-moves = Seit je fünfzig Zügen wurde nichts geschlagen und kein Bauer gezogen. { $player } darf ein Remis verlangen.

## Stellungen, die nicht lesbar oder nicht möglich sind

fen-empty = Die Stellung ist leer. Füge eine FEN ein, zum Beispiel { $example }.
fen-rank-count = Eine FEN hat acht Reihen mit einem / dazwischen. Diese hat { $found }.
fen-rank-length = Reihe { $rank } der FEN hat { $found } Felder statt acht.
fen-unknown-piece = „{ $found }“ in Reihe { $rank } der FEN ist keine Figur. Die Buchstaben sind K, Q, R, B, N und P.
fen-turn = Nach dem Brett braucht eine FEN ein Leerzeichen und dann w oder b, für die Seite am Zug.
fen-castling = „{ $found }“ passt nicht in die Rochaderechte der FEN. Nimm K, Q, k und q je einmal oder einen Strich.
fen-en-passant = Der vierte Teil einer FEN muss das En-passant-Feld sein oder ein Strich.
fen-halfmove-clock = Der fünfte Teil einer FEN muss eine Zahl sein: die Züge seit dem letzten Schlagen oder Bauernzug.
fen-fullmove-number = Der sechste Teil einer FEN muss die Nummer des Zuges sein.
fen-extra-text = Eine FEN hat sechs Teile, aber danach kommt noch mehr Text.
no-king = Der { colour } König fehlt. Jede Seite braucht ihren König.
several-kings = Es gibt mehr als einen { colour }n König. Jede Seite hat nur einen.
kings-touch = Die beiden Könige dürfen nie nebeneinander stehen.
pawn-on-edge = Auf { $square } kann kein Bauer stehen. Bauern starten auf der zweiten Reihe und werden auf der letzten zu einer anderen Figur.
too-many-pawns = { side } hat mehr als acht Bauern.
too-many-pieces = { side } hat zu viele Figuren. Jede zusätzliche Figur war einmal ein Bauer, also muss dafür ein Bauer fehlen.
waiting-king-in-check = { CAPITAL($attacker-der) } greift { $king-den } an. Also muss dieser König am Zug sein, denn ein König wird nie geschlagen.
impossible-check = { CAPITAL($king-der) } kann nicht durch einen einzigen Zug in all diese Schachs geraten.
castling-without-rook = Die Stellung erlaubt die Rochade mit einem Turm auf { $square }, aber von dort kann kein Turm rochieren.
castling-king-moved = Die Stellung erlaubt die Rochade, aber { $king-der } hat sein Startfeld verlassen.
impossible-en-passant = Die Stellung erlaubt ein Schlagen im Vorübergehen auf { $square }, aber dort kann gerade kein Bauer vorbeigezogen sein.

## Chess960

chess960-castled = Der König steht auf { $king } und der Turm auf { $rook }.
chess960-castle-by-rook = Bei Chess960 rochierst du, indem du den König auf seinen Turm setzt, hier auf { $rook }. Du kannst auch { $castling } tippen.
chess960-castle-blocked = Du darfst jetzt nicht rochieren: { CAPITAL($blocker-der) } steht im Weg. Die Wege und die Zielfelder von König und Turm müssen frei sein.
chess960-castle-into-check = Du darfst jetzt nicht rochieren: Danach würde { $attacker-der } deinen König auf { $to } angreifen.
