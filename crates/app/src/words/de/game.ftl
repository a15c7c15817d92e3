### Eine laufende Partie und der Computer darin.

too-many-games = Es laufen zu viele Partien. Versuch es in einer Minute noch einmal.
no-such-game = Diese Partie gibt es nicht. Prüf den Link.
no-token = Dafür braucht es das Token eines Platzes, als „Authorization: Bearer TOKEN“.
wrong-token = Dieses Token gehört zu keinem Platz in dieser Partie.
handed-over = Jetzt benutzt jemand anderes dieses Gerät. Wähl wieder deinen Namen, um weiterzuspielen.
invitation-used = Diese Einladung ist ungültig, oder jemand hat sie schon angenommen.

## Regelwerke

rules-fide = Turnierregeln
    .text = Die FIDE-Regeln, wie im Verein. Nach fünfzig Zügen ohne Schlagen und Bauernzug darfst du ein Remis verlangen.
rules-tcg = Anleitung von TCG Toys
    .text = Fünfzig Züge ohne Schlagen und Bauernzug beenden die Partie von selbst, und wer aufgibt, verliert immer.
rules-schmidt = Anleitung von Schmidt
    .text = Remis, sobald jede Seite außer dem König höchstens eine Figur hat. Achtung: sogar mit König und Dame gegen König!
rules-note = Regeln: { $rules }.
rules-start = Diese Partie hat besondere Regeln. { $text }

## Der Computer

computer-level = Computer (Stufe { $level })
computer-rating = Computer (etwa { $rating })
computer-thinking = Der Computer denkt nach …
engine-waits = Die Partie ist gespeichert und wartet auf den Computer.
engine-hung = { $player } antwortet nicht. Du kannst es noch einmal versuchen lassen.
engine-died = { $player } läuft nicht mehr. Du kannst es noch einmal versuchen lassen.
engine-illegal = { $player } wollte einen Zug machen, der nicht erlaubt ist. Du kannst es noch einmal versuchen lassen.
engine-missing = { $player } ist nicht da. Starte Touchmove mit --engine und diesem Programm und versuch es dann noch einmal.
engine-not-started = Das Schachprogramm { $program } lässt sich nicht starten: { $detail }
engine-not-uci = { $program } antwortet nicht wie ein UCI-Schachprogramm.
level-suggested = Nach deinen letzten Partien sollte Stufe { $level } ein ebenbürtiger Gegner sein.
level = { $level ->
    [1] Erste Schritte
    [2] Anfänger
    [3] Lehrling
    [4] Aufsteiger
    [5] Familienspieler
    [6] Geübter Spieler
    [7] Hobbyspieler
    [8] Starker Hobbyspieler
    [9] Harter Gegner
   *[10] Volle Stärke
}
    .text = { $level ->
        [1] Für ein Kind, das gerade die Züge gelernt hat. Er macht viele grobe Fehler und übersieht die meisten Figuren, die du ungedeckt lässt.
        [2] Er schlägt meist zurück, übersieht aber viele Figuren, die er umsonst haben könnte.
        [3] Er nimmt oft eine ungedeckte Figur und lässt dir oft eine stehen.
        [4] Er nimmt die meisten ungedeckten Figuren und kann mattsetzen, patzt aber mehrmals in jeder Partie.
        [5] Er spielt wie jemand, der die Regeln gut kennt und im Internet zu spielen anfängt.
        [6] Er sieht die meisten ungedeckten Figuren, fällt aber auf Gabeln und andere Tricks herein.
        [7] Er macht etwa so viele Fehler wie Leute, die zum Spaß im Internet spielen.
        [8] Er rechnet kurze Tricks aus und patzt nur ein- oder zweimal in einer Partie.
        [9] Er spielt wie ein guter Vereinsspieler und übersieht kaum je eine ungedeckte Figur.
       *[10] Er spielt, so gut er kann, und ist viel stärker als Stufe 9. Selbst ein Meister muss mit einer Niederlage rechnen.
    }

## Chess960

chess960-start = Das ist Chess960, Stellung { $number }. Zum Rochieren setzt du den König auf seinen Turm.
engine-no-chess960 = { $player } kann kein Chess960 spielen.
