### Was am Tisch gesagt wird, und wenn etwas schiefgeht.

## Angebote und andere Schritte

offer = { $offer ->
    [coach] { $player } möchte, dass der Trainer euch beiden hilft. Einverstanden?
    [rematch] { $player } möchte noch eine Partie spielen. Einverstanden?
    [draw] { $player } bietet Remis an. Einverstanden?
    [takeback] { $player } möchte einen Zug zurücknehmen. Erlaubst du das?
   *[pause] { $player } möchte die Uhren anhalten. Einverstanden?
}
declined = { $offer ->
    [coach] { $player } möchte ohne Trainer spielen.
    [rematch] { $player } möchte jetzt keine weitere Partie.
    [draw] { $player } lehnt das Remis ab und möchte weiterspielen.
    [takeback] { $player } erlaubt das Zurücknehmen nicht.
   *[pause] { $player } möchte keine Pause.
}
withdrawn = { $player } hat die Frage zurückgezogen.
coach-agreed = Der Trainer ist jetzt dabei.
coach-dismissed = { $player } hat den Trainer weggeschickt.
coach-needs-agreement = Eine Partie zu zweit beginnt ohne Trainer. Am Brett könnt ihr euch auf ihn einigen.
refused-no-coach = Gewertete Partien und Turnierpartien spielt man ohne Trainer.
took-back = { $count ->
    [1] Der letzte Zug wurde zurückgenommen.
   *[other] Der letzte Zug jeder Seite wurde zurückgenommen.
}
paused = Die Uhren sind angehalten.
resumed = Die Uhren laufen wieder.
wrong-claim = { $minutes ->
    [1] Es gab kein Remis zu verlangen. Darum bekommt { $player } eine Minute mehr.
   *[other] Es gab kein Remis zu verlangen. Darum bekommt { $player } { $minutes } Minuten mehr.
}
refused-paused = Die Partie macht Pause. Starte erst die Uhren wieder.
refused-offer-open = Eine Frage wartet noch auf ihre Antwort.
refused-no-offer = Danach hat niemand gefragt. Es gibt also nichts zu beantworten.
refused-draw-too-early = Auf Remis könnt ihr euch erst einigen, wenn beide einen Zug gemacht haben.
refused-draw-stands = Ein Remisangebot kann man nicht zurückziehen. Es gilt, bis die andere Seite antwortet oder zieht.
refused-nothing-to-take-back = Du hast noch keinen Zug, den du zurücknehmen könntest.
refused-clock-stands = Es läuft keine Uhr, die man anhalten könnte.
refused-not-now = Das geht gerade nicht.
refused-too-long = In dieser Partie gab es zu viele Angebote. Ziehen, Remis verlangen und aufgeben kannst du weiter.
not-your-turn = Du bist nicht am Zug.
not-your-side = Das darfst du nur für deine eigene Seite tun.
flag-is-the-clocks = Wann die Zeit um ist, entscheidet nur die Uhr.
stale = Die Partie ist inzwischen weitergegangen. Schau aufs Brett und versuch es noch einmal.

## Der Computer

computer-level = Computer (Stufe { $level })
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
        [2] Er schlägt meist zurück, übersieht aber mehr als die Hälfte der Figuren, die er umsonst haben könnte.
        [3] Er nimmt eine ungedeckte Figur meistens, macht aber noch alle vier oder fünf Züge einen groben Fehler.
        [4] Er nimmt die meisten ungedeckten Figuren und kann mattsetzen, patzt aber etwa bei jedem sechsten Zug.
        [5] Er schaut vor dem Zug auf deine Antwort und patzt etwa bei jedem siebten Zug.
        [6] Er sieht fast jede ungedeckte Figur und patzt etwa bei jedem zehnten Zug.
        [7] Er macht etwa so viele Fehler wie Leute, die zum Spaß im Internet spielen.
        [8] Er rechnet kurze Tricks aus und patzt nur ein- oder zweimal in einer Partie.
        [9] Er übersieht kaum je eine ungedeckte Figur und patzt etwa einmal in vierzig Zügen.
       *[10] Er spielt, so gut er kann, und ist viel stärker als Stufe 9. Selbst ein Meister muss mit einer Niederlage rechnen.
    }

## Neue Partien

name-too-long = Ein Name darf höchstens { $limit } Buchstaben haben.
name-has-controls = Ein Name darf keine Zeilenumbrüche und keine unsichtbaren Steuerzeichen enthalten.
clock-time-range = Die Zeit auf einer Uhr muss zwischen einer Sekunde und 24 Stunden liegen.
clock-extra-range = Zuschlag und Verzögerung müssen zwischen null und zehn Minuten liegen.
level-range = Die Stufe des Computers muss zwischen 1 und 10 liegen.
no-guest-engine = Beim Start von Touchmove wurde kein anderes Schachprogramm genannt.
seat-is-the-computers = Auf diesem Platz sitzt der Computer.

## Der Raum

name-empty = Tipp zuerst einen Namen ein.
name-taken = Diesen Namen hat schon jemand. Wenn du das bist, wähl ihn aus der Liste. Sonst häng einen Buchstaben deines Nachnamens an.
no-name = Sag uns zuerst deinen Namen.
no-such-player = Diesen Spieler gibt es nicht.
not-on-device = Dieses Gerät kennt diesen Spieler nicht. Bitte die Spielleitung, dich hereinzulassen.
not-here = Dieser Spieler ist gerade nicht da.
no-such-challenge = Diese Partie wird nicht mehr angeboten.
no-such-pass = Dieser Link wurde schon benutzt oder ist zu alt. Mach auf deinem anderen Gerät einen neuen.
no-rematch = Ihr habt euch noch nicht beide auf eine neue Partie geeinigt.
odds-with-fen = Eine Partie kann ohne eine Figur oder mit einer eigenen Stellung beginnen, aber nicht mit beidem.
only-the-host = Das darf nur die Spielleitung.
too-many-requests = Das war zu viel auf einmal. Warte ein paar Sekunden und versuch es noch einmal.
too-many-connections = Es sind zu viele Geräte verbunden. Versuch es gleich noch einmal.
too-many-games = Es laufen zu viele Partien. Versuch es in einer Minute noch einmal.
too-many-searches = Der Computer hat gerade zu viel zu denken. Versuch es gleich noch einmal.
too-many-players = Für weitere Spieler ist kein Platz. Frag die Spielleitung.

## Anfragen

bad-request = Die Anfrage ist ungültig: { $detail }
too-large = Die Anfrage ist zu groß. Die Grenze liegt bei { $limit } Bytes.
no-such-route = Unter dieser Adresse gibt es nichts.
no-such-method = Diese Adresse nimmt keine solche Anfrage an.
no-such-game = Diese Partie gibt es nicht. Prüf den Link.
no-token = Dafür braucht es das Token eines Platzes, als „Authorization: Bearer TOKEN“.
wrong-token = Dieses Token gehört zu keinem Platz in dieser Partie.
wrong-host-link = Das ist nicht der Link der Spielleitung. „touchmove host-link“ zeigt ihn an.
invitation-used = Diese Einladung ist ungültig, oder jemand hat sie schon angenommen.
foreign-origin = Eine fremde Webseite darf Touchmove nicht benutzen.
unknown-host = Unter diesem Namen antwortet Touchmove nicht. Nimm die Adresse, die es beim Start gezeigt hat.
no-page = Dieses Touchmove wurde ohne seine Seite gebaut. Bau es mit Node.js neu oder nimm „touchmove play“.
internal = In Touchmove ist etwas schiefgegangen: { $detail }
cause-missing = Die Datei oder den Ordner gibt es nicht.
cause-forbidden = Dafür fehlt dir die Berechtigung.
cause-folder = Das ist ein Ordner und keine Datei.
cause-file-in-the-way = Wo ein Ordner sein sollte, liegt eine Datei.
cause-read-only = Auf diesem Laufwerk lässt sich nichts speichern.
cause-full = Das Laufwerk ist voll.
cause-other = { $detail }
file-unreadable = Die Datei lässt sich nicht lesen: { $detail }
input-output = Lesen oder Schreiben ist fehlgeschlagen: { $detail }

## Gespeicherte Partien

store-newer = { $path } stammt von einem neueren Touchmove (Format { $found }; dieses liest bis { $known }). Aktualisiere Touchmove, um die Datei zu öffnen. Sie wurde nicht verändert.
store-damaged = { $path } ist beschädigt oder keine Datenbank von Touchmove ({ $detail }). Die Datei wurde nicht verändert. Verschieb sie und hol mit „touchmove restore“ eine Sicherung zurück, oder starte mit einem anderen Ordner: --data ORDNER.
store-full = Die Festplatte ist voll. Darum konnte in { $path } nichts gespeichert werden. Deine bisherigen Züge sind sicher. Schaff etwas Platz und versuch es noch einmal.
store-failed = Touchmove kann { $path } nicht lesen oder schreiben: { $detail }
store-exists = { $path } gibt es schon. Die Datei wurde nicht verändert. Nimm einen anderen Namen oder verschieb sie vorher.
store-occupied = In { $path } liegt schon eine Datenbank. Nichts wurde verändert. Nenn mit --data einen anderen Ordner, oder beende Touchmove und verschieb danach die Dateien touchmove.db.
store-no-backup = { $path } ist keine Sicherung von Touchmove oder ist beschädigt. Nichts wurde verändert.
backed-up = { $games ->
    [1] Eine Partie ist
   *[other] { $games } Partien sind
} in { $path } gesichert.
restored = { $games ->
    [1] Eine Partie ist
   *[other] { $games } Partien sind
} wieder da.
store-no-folder = Touchmove findet keinen Ordner für deine Partien. Nenn einen mit --data ORDNER.
game-damaged = Diese gespeicherte Partie ist ab Schritt { $sequence } nicht lesbar ({ $detail }). Sie wurde nicht verändert.

## Der Server

serving = Touchmove ist bereit unter { $address }
serving-lan = Öffne auf einem Tablet oder Handy { $address }
serving-no-network = Dieser Computer scheint in keinem Netz zu sein. Andere Geräte erreichen ihn darum noch nicht.
serving-host-link = Alle gespeicherten Partien zeigt der Link der Spielleitung: { $address }
serving-stop = Beenden mit Strg-C. Jeder Zug ist gespeichert.
port-taken = Port { $port } ist belegt. Läuft Touchmove vielleicht schon? Öffne http://127.0.0.1:{ $port } oder wähle mit --port einen anderen Port.
port-failed = Touchmove kann Port { $port } nicht öffnen: { $detail }

## touchmove judge

judge-refused = Schritt { $number } ({ $step }) wird abgelehnt: { $text }
