### Was das Terminal sagt, und die Wörter, die es versteht.

terminal-welcome = { $white } gegen { $black }. Tipp einen Zug wie e4 oder Sf3, oder „hilfe“.
terminal-continue = { $white } gegen { $black } bei Zug { $number } weiterspielen? (ja/nein)
terminal-nothing-to-continue = Es gibt keine offene Partie zum Weiterspielen.
terminal-no-such-game = Hier wurde keine Partie mit der ID „{ $id }“ gespielt. „touchmove library list --source played“ zeigt die IDs.
terminal-across-devices = Diese Partie wird auf zwei Geräten gespielt. Darum dürfen nur ihre Spieler darin ziehen.
terminal-help = Tipp einen Zug wie e4, Sf3, O-O oder e2e4, oder eines dieser Wörter:
terminal-answer = Tipp „ja“ oder „nein“.
terminal-retry = Tipp dafür „weiter“.
terminal-resign = Willst du wirklich aufgeben? (ja/nein)
terminal-moves = Erlaubte Züge: { $moves }
terminal-clocks = { $white }: { $white-time }, { $black }: { $black-time }
terminal-low-time = { $player } hat nur noch wenig Zeit.
terminal-result = Ergebnis: { $result }
terminal-line = So hätte es weitergehen können: { $moves }
terminal-region = Der { colour } König: { $squares }.
terminal-saved = Die Partie ist gespeichert. Weiter geht es mit „touchmove play --continue“.
terminal-too-long = Diese Zeile ist zu lang für einen Zug.
terminal-welcome-watcher = Du schaust { $white } gegen { $black } zu. Frag nach dem Brett oder tipp „hilfe“.
terminal-watching = Bei dieser Partie schaust du nur zu.
terminal-resume = Tipp „weiter“, um weiterzuspielen.
terminal-asked = { $offer ->
    [takeback] Erlaubt { $player } die Zugrücknahme?
    [pause] Ist { $player } mit einer Pause einverstanden?
    [rematch] Will { $player } noch einmal spielen?
    [coach] Ist { $player } mit Tipps für beide einverstanden?
   *[draw] Ist { $player } mit Remis einverstanden?
} Die Antwort steht noch aus.
terminal-away = { $player } ist nicht verbunden.
terminal-gone = { $player } ist gegangen. Tipp „verlangen“, um die Partie zu gewinnen, oder „remis“.
terminal-offline = Die Verbindung ist weg. Touchmove versucht es weiter …
terminal-over = Tipp „analyse“, „nochmal“ oder „ende“.
terminal-not-over = Das geht erst, wenn die Partie zu Ende ist.
terminal-reviewing = Die Partie wird durchgesehen …

## Eine Partie auf einem Server

link-wrong = „{ $text }“ ist kein Link zu einer Partie. So einer sieht so aus: http://192.168.1.5:8064/games/…
link-encrypted = Das Terminal kann keine https-Links öffnen. Öffne diesen im Browser oder nimm die http-Adresse des Servers.
link-unreachable = Unter { $server } antwortet Touchmove nicht. Läuft es dort, und bist du im selben Netz?
link-unreadable = Die Partie ist nicht lesbar ({ $detail }). Stammt sie von einer anderen Version von Touchmove?
link-refused = { $text }
link-left = Die Partie läuft ohne dich weiter. Zurück kommst du mit: touchmove play { $link }

## Das Startmenü

screen-continue = Weiterspielen: { $players }
screen-computer = Gegen den Computer
screen-two = Zu zweit
screen-server = Mit einem Link mitspielen
screen-games = Gespeicherte Partien
screen-quit = Beenden
screen-no-games = Es gibt noch keine Partien.
screen-unfinished = bei Zug { $number }
screen-link = Link
    .note = Füg den Link einer Einladung aus dem Browser ein. Mit der bloßen Adresse einer Partie schaust du zu.
screen-name = Dein Name
screen-name-optional = Ein Name, wenn du magst.
screen-join = Mitspielen
screen-level = Stufe
screen-rated = { $strength }, etwa { $rating }
screen-match-me = So stark wie ich
    .note = Er lernt aus deinen Partien und spielt so, dass du etwa die Hälfte gewinnst.
screen-rating = Oder Wertung
    .note = Tipp statt einer Stufe eine Zahl von { $least } bis { $most } ein. Alle Wertungen sind geschätzt.
screen-side = Du spielst
screen-by-lot = Auslosen
screen-clock = Uhr
screen-no-clock = Keine
screen-minutes = { $seconds ->
    [0] { $minutes } Min.
   *[other] { $minutes } Min. und { $seconds } Sek. pro Zug
}
screen-start = Aufstellung
screen-usual = Wie immer
screen-chess960 = Chess960
    .note = Die Figuren hinter den Bauern werden gemischt, für beide Seiten gleich.
screen-rules = Regeln
screen-play = Partie starten
screen-keys-home = Pfeiltasten und Enter, oder die Maus
screen-keys-list = Auf, Ab: wählen · Enter: los · Esc: zurück
screen-keys-form = Auf, Ab: wählen · Links, Rechts: ändern · Enter: starten · Esc: zurück

## Das Brett im Vollbild

screen-first = Tipp einen Zug, klick auf eine Figur oder nimm Pfeiltasten und Enter.
screen-type = ein Zug oder eine Frage
    .waiting = ein Wort oder eine Frage
screen-actions = Menü
screen-help = Tasten
screen-more = Ab: mehr · Esc: schließen
screen-close = Esc: schließen
screen-promotion = Der Bauer wird
screen-role = { CAPITAL($piece-name) }
screen-beginning = Vor dem ersten Zug
screen-looking = Mit Esc kommst du zur Partie zurück.
screen-reviewing = Die Partie wird durchgesehen: { $percent } %
screen-review = Analyse
    .keys = Pfeil nach rechts: nächster Zug. Nach unten: nächster Fehler.
screen-too-small = Dieses Fenster ist zu klein für das Brett. Mach es größer oder nimm „touchmove play --plain“.
screen-keys =
    Tasten:
      Pfeiltasten      den Cursor bewegen; nach der Partie blättern
      Enter, Leertaste eine Figur aufnehmen und absetzen
      Maus             Figuren klicken oder ziehen; Züge und Wörter klicken
      Tab              vervollständigen, was du tippst
      , und .          einen Zug zurück oder vor; auch Bild auf und Bild ab
      Auf, Ab          in der Analyse zum vorigen oder nächsten Fehler
      Pos1, Ende       zur ersten oder letzten Stellung
      Esc              abbrechen oder das Menü öffnen
      Strg-C           für jetzt aufhören; die Partie ist gespeichert

## Die Wörter, die das Terminal versteht, mit Kommas zwischen den Schreibweisen. Die englischen gelten immer auch.

word-board = brett
    .does = das Brett zeigen
word-moves = züge, zuege
    .does = die erlaubten Züge aufzählen
word-hint = tipp, hinweis
    .does = einen Tipp bekommen; jeder weitere verrät mehr
word-undo = zurück, zurueck
    .does = deinen letzten Zug zurücknehmen, wenn du darfst
word-draw = remis
    .does = Remis anbieten
word-yes = ja, j
    .does = zustimmen
word-no = nein
    .does = ablehnen, oder die eigene Frage zurückziehen
word-claim = verlangen
    .does = Remis verlangen (mit einem Zug: verlangen:ZUG)
word-pause = pause
    .does = darum bitten, die Uhren anzuhalten
word-resume = weiter
    .does = nach einer Pause oder Störung weiterspielen
word-resign = aufgeben
    .does = die Partie aufgeben
word-why = warum
    .does = erklären, wie die Partie ausgegangen ist
word-review = analyse
    .does = die Fehler einer beendeten Partie finden
word-again = nochmal, revanche
    .does = noch einmal spielen, mit getauschten Farben
word-flip = drehen
    .does = das Brett umdrehen
word-pgn = pgn
    .does = die Partie als PGN zeigen
word-more = mehr
    .does = einen abgeschnittenen Satz ganz zeigen
word-help = hilfe
    .does = zeigen, was du tippen kannst
word-menu = menü, menue
    .does = zum Startmenü; die Partie ist gespeichert
word-quit = ende
    .does = für jetzt aufhören; die Partie ist gespeichert
