# Die Worte der Seite. Sätze über die Regeln kommen fertig vom Server und stehen nicht in dieser Datei.

## Überall

home = Startseite
section-unreachable = Touchmove antwortet nicht
section-retry = Noch einmal versuchen
close = Schließen
cancel = Abbrechen
yes = Ja
no = Nein
unreachable = Touchmove antwortet nicht. Läuft es noch auf dem Computer?
settings = Einstellungen
sound = Töne
language = Sprache
theme = Farben
theme-system = Auto
theme-light = Hell
theme-dark = Dunkel
high-contrast = Starker Kontrast

## Das Brett

side = { $side ->
   *[white] Weiß
    [black] Schwarz
}
role = { $role ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauer
}
piece = { $role ->
    [queen] { $side ->
       *[white] weiße Dame
        [black] schwarze Dame
    }
   *[other] { $side ->
       *[white] weißer { role }
        [black] schwarzer { role }
    }
}
board = Schachbrett, { side } ist unten
square = { $square }, { $content }
square-reachable = { $square }, { $content }, hierhin kannst du ziehen
square-checked = { $square }, { $content }, steht im Schach
square-empty = leer
square-marked = { $square }, { $content }, markiert
square-crossed = { $square }, { $content }, durchgestrichen
board-keys = Mit den Pfeiltasten erkundest du das Brett. Enter nimmt eine Figur und setzt sie ab. Der Buchstabe I führt zum Eingabefeld für Züge und Fragen, Escape wieder zurück.
role-letter = { $role ->
    [king] k
    [queen] d
    [rook] t
    [bishop] l
    [knight] s
   *[pawn] b
}
no-more-such = { $count ->
    [0] Nicht auf dem Brett: { $piece }.
   *[other] Nur einmal auf dem Brett: { $piece }.
}
in-hand = { $count ->
    [0] In der Hand: { $piece }.
   *[other] In der Hand: { $piece }. Du kannst nach { $squares } ziehen.
}
let-go = Die Figur bleibt stehen.
ply-moves = { side }: { role } von { $from } nach { $to }
ply-castles = { $wing ->
    [kingside] { side } rochiert kurz
   *[queenside] { side } rochiert lang
}
ply-takes = schlägt { role }
ply-promotes = Umwandlung in { role }
ply-checks = Schach
ply-mates = schachmatt
promotion = Was soll aus deinem Bauern werden?
flip = Brett drehen
diagram = Diagramm
flip-short = Drehen

## Die Startseite

welcome = Spielen wir Schach?
welcome-back = Hallo, { $player }!
welcome-text = Ich bin Ula, deine Schiedsrichterin. Ist ein Zug nicht erlaubt, zeige ich dir, warum.
newcomer = Schach ist neu für mich
newcomer-text = Zeig mir, wie es geht
knows-chess = Ich kann schon Schach
knows-chess-text = Such mir einen Gegner
next-lesson = Deine nächste Lektion
welcome-example = Dein Springer muss dort bleiben: Er schützt deinen König vor dem Läufer auf b5.
play-together = Zu zweit spielen
play-together-text = An diesem Bildschirm
play-with-choices = Namen, Uhr und Regeln
play-computer = Gegen den Computer
play-computer-text = Zehn Tiere, von leicht bis sehr stark
all-places = Alle Bereiche
group-learn = Lernen
group-club = Verein und Partien
wooden-board = Am Holzbrett
games-playing = Weiterspielen
games-over = Beendete Partien
library-title = Partiensammlung
library-text = Partien und Partieformulare
games-more = Mehr zeigen
game-title = { $white } gegen { $black }
game-length = { $count ->
    [0] Kein Zug
    [one] Ein Zug
   *[other] { $count } Züge
}
today-at = heute, { $time }
credit-free = Touchmove ist freie Software. Es braucht kein Konto und kein Internet.
credit-pieces = Die Figuren haben Cburnett und Rfc1394 (Wikimedia Commons) gezeichnet, shaack hat sie angepasst:
credit-others = Schrift: Nunito (SIL Open Font License). Symbole: Lucide (ISC).

## Die Offline-App

app-starting = Das Brett wird aufgebaut …
app-unreachable = Touchmove hat nicht geantwortet. Versuche es bitte noch einmal.
app-elsewhere = Touchmove ist in einem anderen Fenster offen
app-elsewhere-text = Du kannst immer nur in einem Fenster spielen. Alle deine Züge sind gespeichert.
app-take-over = Hier spielen
app-busy-text = Schließe das andere Fenster und versuche es dann noch einmal.
app-failed = Touchmove kann nicht starten
app-failed-text = Deine gespeicherten Partien wurden nicht verändert. Der erste Start braucht Internet. Wenn es trotzdem nicht klappt, aktualisiere deinen Browser.
app-unsupported-text = Es braucht einen aktuellen Browser und eine Adresse, die mit https beginnt.
app-refused = Hier lässt sich nichts speichern
app-refused-text = Das ist ein privates Fenster, oder der Browser lässt Touchmove nichts speichern. Öffne es in einem normalen Fenster und erlaube Website-Daten.
app-in-memory = Ohne Speichern spielen
app-unsaved = Nichts wird gespeichert. Wenn du dieses Fenster schließt oder neu lädst, sind deine Partien und Sterne weg.
app-full = Dieses Gerät ist voll
app-full-text = Auf diesem Gerät ist kein Platz mehr, darum lässt sich nichts Neues speichern. Deine früheren Züge sind sicher. Schaffe Platz und versuche es noch einmal.
app-newer-text = Deine Partien wurden von einem neueren Touchmove gespeichert und nicht verändert. Geh ins Internet, schließe Touchmove und öffne es wieder.
app-damaged-text = Die gespeicherten Partien auf diesem Gerät sind beschädigt. Spiele eine Sicherung ein, oder lösche im Browser die Daten dieser Website, um neu anzufangen.
app-device = Auf diesem Gerät
app-ready = Touchmove läuft ohne Internet.
app-ready-to-add = Touchmove läuft jetzt ohne Internet. Damit du es schnell findest, wähle „Zum Home-Bildschirm“ oder „Zum Startbildschirm“ im Menü des Browsers oder unter „Teilen“.
app-needs-network = Dieser Browser hat Touchmove nicht behalten. Du brauchst Internet, um es wieder zu öffnen.
app-kept = Deine Partien und Sterne bleiben auf diesem Gerät, bis du die Daten des Browsers löschst.
app-may-clear = Der Browser darf deine Partien und Sterne löschen: wenn er Platz braucht, nach einer langen Pause oder wenn du ein privates Fenster schließt. Speichere ab und zu eine Sicherung.
app-backup = Sicherung speichern
app-backup-failed = Die Sicherung hat nicht geklappt. Schließe Touchmove, öffne es wieder und versuche es noch einmal.
app-no-file = Es wurde keine Datei gespeichert
app-file-too-large = Diese Datei ist zu groß für dieses Gerät. Sie darf bis zu { $most } MB haben.
app-restore = Sicherung einspielen
app-restore-explained = Alle Partien, Spieler und Sterne auf diesem Gerät werden durch die aus { $file } ersetzt. Wenn du sie noch brauchst, speichere vorher eine Sicherung.
app-restore-yes = Alles ersetzen
app-restored = Die Sicherung ist eingespielt.
app-restore-damaged = Diese Datei ist keine Sicherung von Touchmove, oder sie ist beschädigt. Nichts wurde verändert.
app-restore-newer = Diese Sicherung stammt von einem neueren Touchmove. Aktualisiere zuerst dieses hier. Nichts wurde verändert.
app-restore-full = Für diese Sicherung ist auf diesem Gerät kein Platz. Nichts wurde verändert.
app-restore-failed = Die Sicherung ließ sich nicht einspielen. Nichts wurde verändert.
app-update = Neue Version starten
app-update-text = Sie ist bereit, und alle Partien bleiben
app-players = Wer spielt?
app-players-text = Jedes Kind hat seine eigenen Sterne
app-tournaments-text = An Holzbrettern
app-host-text = Namen und Klassen
app-one-device = Diese App behält alles auf diesem einen Gerät, darum kann kein anderes Gerät mitmachen. Zu zweit spielt ihr an diesem Bildschirm, und ein Turnier spielt ihr an Holzbrettern.
app-second-device = Für mehrere Geräte lädt ein Erwachsener das kostenlose Programm Touchmove auf einen Computer und drückt dort „Tablets mitspielen lassen“. Handys und Tablets im selben WLAN scannen dann den Code. Mit einer Sicherung nimmst du deine Partien mit.

## Eine neue Partie

name-white = Wer spielt Weiß?
name-black = Wer spielt Schwarz?
name-yours = Dein Name
name-optional = Name (freiwillig)
guest-engine = Lieber gegen { $engine } spielen
your-side = Deine Figuren
side-random = Egal
rules = Regeln
chess960 = Chess960
chess960-explained = Die Figuren hinter den Bauern werden gemischt, für beide gleich.
chess960-number = Nummer (0–959)
chess960-surprise = Überraschung
chess960-shuffle = Mischen
chess960-order = Von a bis h: { $order }.
start-fen = Startstellung (FEN)
fen-mended = Ich habe die FEN geändert. Drück den Knopf noch einmal, um sie zu nehmen.
start-fen-hint = Lass das Feld leer, um ganz normal zu beginnen.
start-game = Partie beginnen
more-choices = Vorgabe, Regeln und mehr
more-choices-computer = Uhr, Farbe, Trainer und mehr
coach-for-beginners = Stufe 1 bis 3
coach-always = Immer
coach-never = Nie

## The animals

animal-name = { $level ->
   *[1] Pip
    [2] Tilda
    [3] Otto
    [4] Lotti
    [5] Kiko
    [6] Benno
    [7] Ruby
    [8] Bao
    [9] Tara
    [10] Leo
}
species = { $species ->
   *[bear] Bär
    [cat] Katze
    [chick] Küken
    [dog] Hund
    [fox] Fuchs
    [frog] Frosch
    [koala] Koala
    [lion] Löwe
    [monkey] Affe
    [mouse] Maus
    [panda] Panda
    [penguin] Pinguin
    [pig] Schwein
    [rabbit] Hase
    [tiger] Tiger
}
animals = Gegen wen willst du spielen?
animal-play = Gegen { animal-name }
animal-go-on = Weiter gegen { animal-name }
about-rating = etwa { $rating }
matcher-name = Momo
match-me = So stark wie ich
match-me-text = { matcher-name } spielt so gut wie du: zurzeit etwa { $rating }.
computer-strength = Die Wertung des Computers
computer-strength-explained = Je höher die Zahl, desto stärker. Alle Wertungen sind geschätzt, auf der Skala von Lichess.
animal-level = Stufe { $level }
animal-tile = { animal-name }, Stufe { $level }
animal-tile-beaten = { animal-name }, Stufe { $level }, besiegt
shelf = Dein Regal
shelf-count = { $count ->
    [0] Besiegst du ein Tier, hängt hier eine Medaille.
    [10] Du hast alle zehn besiegt!
   *[other] Du hast { $count } von 10 besiegt.
}
shelf-has = Die Medaille für den Sieg gegen { animal-name } ist in deinem Regal.
says-hello = Hallo! Auf eine schöne Partie.
says-taken = Oh! Du hast { $role ->
    [queen] meine Dame
    [rook] meinen Turm
    [bishop] meinen Läufer
   *[knight] meinen Springer
} geschlagen.
says-promoted = Dein Bauer hat es geschafft!
says-castled = Du kennst die Rochade!
says-checked = Du hast mir Schach geboten!
says-beaten = Du hast mich besiegt. Gut gespielt!
says-thanks = Danke für die Partie!
picture = Dein Bild

## Zeit

time = Uhr
time-none = Ohne Uhr
time-custom = Eigene
time-minutes = { $minutes } Min.
time-plus-seconds = +{ $seconds } s
time-explained = Jede Seite hat { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
} { $increment ->
    [0] für die ganze Partie.
   *[other] und bekommt für jeden Zug bei laufender Uhr { $increment } Sekunden dazu.
}
time-starts-late = Die Uhren laufen los, sobald beide gezogen haben.
time-each = Minuten für jede Seite
time-white = Minuten für Weiß
time-black = Minuten für Schwarz
time-yours = Minuten für dich
time-theirs = Minuten für den Gegner
time-uneven = Mehr Zeit für eine Seite
time-increment = Extra-Sekunden
time-increment-hint = Kommen nach jedem Zug bei laufender Uhr dazu.
time-delay = Warte-Sekunden
time-delay-hint = So lange wartet die Uhr bei jedem Zug.
time-of = Restzeit für { $player }
time-low = { $player } hat nur noch wenig Zeit.
pause = Pause
paused = Pause
resume = Weiter

## Eine Partie

game-unavailable = Diese Partie lässt sich nicht öffnen
offline = Die Verbindung ist weg
online = Die Verbindung ist wieder da.
offline-explained = Deine Partie ist gespeichert. Sie geht von selbst weiter, sobald Touchmove wieder antwortet.
watching = Du schaust bei dieser Partie zu.
first-hint = Tippe eine Figur an, dann siehst du, wohin sie ziehen kann.
wait-for = Warte kurz, du bist nicht dran. Den nächsten Zug macht { $player }.
to-move = am Zug
thinking = überlegt
captured = Geschlagen: { $pieces }
coach = Trainer
coach-explained = Zeigt Gefahren, fragt vor einem groben Fehler nach und gibt Tipps.
coach-explained-for-two = Warnungen und Tipps für euch beide, wenn ihr beide einverstanden seid.
practice-title = Üben
practice-text = Rätsel und deine eigenen Fehler
small-games-title = Kleine Spiele
small-games-text = Sterne, Bauernrennen und mehr
face-to-face = Gegenüber sitzen
face-to-face-short = Gegenüber
face-to-face-explained = Für ein Tablet, das flach zwischen euch liegt.
command = Zug oder Frage eintippen
command-short = Tippen oder fragen
command-example = e4, Sf3, Frage, hilfe
command-question = Eine Frage zum Brett stellen
command-question-example = Eine Frage, oder hilfe
command-send = Abschicken
command-hide = Eingabefeld ausblenden
command-answer = Antwort
command-no-question = Das habe ich nicht verstanden. Tipp „hilfe“, dann siehst du, was du fragen kannst.
command-not-now = Das geht gerade nicht.
command-explained = Du kannst auch den Namen einer Taste eintippen. Escape führt zum Brett.
read-aloud = Vorlesen
read-everything = Alles vorlesen
takeback = Zug zurück
draw = Remis
draw-question = Wer bietet Remis an?
draw-explained = Wenn ihr beide wollt, endet die Partie unentschieden.
resign = Aufgeben
resign-question = { $count ->
    [one] Willst du wirklich aufgeben?
   *[other] Wer will aufgeben?
}
resign-explained = Dann ist die Partie sofort zu Ende.
resign-yes = Ja, aufgeben
your-answers = Deine Antwort: { $answers }.
play-on = Weiterspielen
offer-waiting = { $player } muss noch antworten.
offer-withdraw = Doch nicht
claim = Remis verlangen
claim-explained = { $count ->
    [one] Mit diesem Zug darfst du Remis verlangen. Dann endet die Partie unentschieden.
   *[other] Mit einem dieser Züge darfst du Remis verlangen. Dann endet die Partie unentschieden.
}
claim-possible = Mit dem richtigen Zug kannst du jetzt Remis verlangen.
claim-open = Du kannst Remis verlangen.
claim-with = Remis mit { $move } ({ $from } nach { $to })
retry-engine = Neuer Versuch
rematch = Revanche
game-opening = Eröffnung: { $name }
review = Analyse
save = Speichern
save-title = Partie speichern
save-explained = Das ist deine Partie als PGN. Jedes Schachprogramm kann sie lesen. Lade sie herunter, oder markiere den Text und kopiere ihn.
save-text = Die Partie als PGN
save-download = Herunterladen

## Zurückschauen

moves = Züge
moves-none = Noch kein Zug
moves-first = Zum Anfang
moves-back = Einen Zug früher
moves-next = Einen Zug später
moves-last = Zum letzten Zug
looking-start = Vor dem ersten Zug
looking-after = Nach { $move }
looking-explained = Du schaust nur zurück. An der Partie ändert das nichts.
looking-to-game = Zurück zur Partie
looking-to-end = Zurück zum Ende

## Warum eine Partie zu Ende ist

proof-why = Warum?
proof-back = Zurück
proof-next = Weiter
proof-done = Fertig
proof-detail = { $number } von { $count }
line-play = Abspielen
line-stop = Anhalten
line-start = Schau aufs Brett
line-progress = Diese Züge wurden nicht wirklich gespielt. Schritt { $number } von { $count }.

## Frag den Schiedsrichter

rulebook-title = Das Regelheft
rulebook-text = Lesen, ausprobieren, drucken
see-rule = Zur Regel
box-title = Die Schachtel öffnen
box-text = Figuren zählen und aufstellen
referee-turn-round = Umdrehen
referee-title = Frag den Schiedsrichter
referee-text = Ist das matt? Ist das erlaubt?
referee-ask = Fragen
referee-edit = Aufbauen
referee-analyse = Analyse
referee-play-on = Weiterspielen
referee-looking = Ich schaue es mir an …
setup-hint = Schiebe die Figuren dorthin, wo sie auf deinem Brett stehen.
setup-hint-piece = Tippe auf jedes Feld, auf dem diese Figur steht.
setup-hint-eraser = Tippe auf eine Figur, um sie wegzunehmen.
setup-hand = Figuren verschieben
setup-eraser = Figuren wegnehmen
setup-turn = Wer ist am Zug?
setup-turn-of = { side } zieht
setup-clear = Leeren
setup-start = Anfang
setup-fen = FEN
setup-cleared = Das Brett ist leer.
setup-started = Die Figuren stehen wie am Anfang einer Partie.
setup-pasted = Die Stellung ist aufgebaut.
setup-command = Eine Figur eintippen, etwa wke1, oder eine Frage
setup-command-example = wke1, sdd8, xe4, hilfe
setup-typed-hint = Tipp wke1 für einen weißen König auf e1, sdd8 für eine schwarze Dame auf d8, oder xe4, um e4 zu leeren.
fen-title = Die Stellung als Text
fen-label = FEN
fen-hint = Füge hier eine FEN aus einem anderen Schachprogramm ein, oder kopiere diese.
fen-use = Stellung übernehmen
reach = { $count ->
    [0] Die Figur auf { $from } kann nirgendwohin ziehen. Probiere einen Zug, dann sage ich dir, warum.
   *[other] Die Figur auf { $from } kann nach { $squares } ziehen. Probiere ein Feld, dann sage ich dir, ob es erlaubt ist.
}
reach-later = Diese Seite ist nicht am Zug. Sonst könnte die Figur auf { $from } nach { $squares } ziehen.
flag = Zeit um
flag-question = Wessen Zeit ist abgelaufen?

## Die Schachuhr

clock-title = Schachuhr
clock-text = Nach jedem Zug antippen
clock-start = Uhr starten
clock-set = Zeit wählen
clock-set-done = Uhr stellen
clock-reset = Von vorn
clock-reset-question = Sollen beide ihre ganze Zeit zurückbekommen?
clock-reset-yes = Ja, von vorn
clock-tap-to-start = Tippe hier, dann läuft die Zeit von Weiß
clock-waiting = Weiß zieht zuerst
clock-paused-turn = Pause. Du bist am Zug.
clock-set-question = Die Uhr ist mitten in einer Partie. Soll sie mit der neuen Zeit von vorn beginnen?
clock-tap-after-move = Tippe hier nach deinem Zug
clock-delay = Die Uhr wartet { $seconds } s
clock-flag = Die Zeit ist um
clock-flag-of = Die Zeit von { $player } ist um.
clock-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}

## Vorgabe

odds = Vorgabe
odds-explained = Wer stärker ist, kann mit einer Figur weniger beginnen.
odds-none = Keine
odds-by = Wer spielt ohne sie?
me = Ich
the-other = Dein Gegner
computer = Der Computer

## Spieler

learn-title = Schach lernen
learn-text = Schritt für Schritt, mit Sternen
demonstration-title = Demobrett
demonstration-show = Der Klasse zeigen
demonstration-join = Zum Demobrett
own-lessons-title = Eigene Aufgaben
own-exercise-make = Aufgabe machen
work-yours = Dein Auftrag: { $solved } von { $count }
teach-title = Unterrichten
teach-text = Plan, Demobrett, Aufträge und Papier
term-plan-title = Plan
tools-title = Werkzeuge
class-title = Wer braucht mich?
progress-title = Wer hat was gelernt?
play-apart = An zwei Geräten
play-apart-text = Mit Freunden oder Klasse
who-are-you = Wer bist du?
you-are = Du bist { $player }
name = Name
name-new = Oder tippe einen neuen Namen ein
name-hint = Dieses Gerät merkt ihn sich. Du brauchst kein Passwort.
room-enter = Hereinkommen
switch-player = Wechseln zu
somebody-else = Ich bin jemand anderes
forget = Mich auf diesem Gerät vergessen
forget-explained = Dieses Gerät vergisst { $player }. Die Partien bleiben. Zurück geht es mit „Ich habe hier schon gespielt“.
forget-yes = Ja, vergessen
pass-title = Auf ein anderes Gerät umziehen
pass-explained = Scanne diesen Code mit dem anderen Gerät, dann kennt es dich als { $player }. Der Code gilt einmal und nur zehn Minuten lang. Zeig ihn niemandem sonst.
arrive-title = Willkommen!
arrive-explained = Dieser Link bringt deinen Namen und deine Partien auf dieses Gerät.
arrive = Auf diesem Gerät spielen
roster-open = Ich habe hier schon gespielt
roster-tournament = Spielst du bei „{ $tournament }“ mit? Dann steht dein Name vielleicht schon auf der Liste.
roster-find-mine = Meinen Namen suchen
roster-find = Finde deinen Namen
roster-explained = Tippe auf deinen Namen. Dann lässt dich die Spielleitung herein, zum Beispiel deine Lehrerin.
roster-search = Suchen
roster-nobody = Hier heißt niemand so.
knock-waiting = Warte kurz. Die Spielleitung wurde gebeten, dich als { $player } hereinzulassen.
knock-refused = Die Spielleitung hat dich nicht als { $player } hereingelassen.

## Der Raum

room-title = Spielzimmer
room-offline = Die Verbindung ist weg. Touchmove versucht es weiter.
room-here = Wer ist da?
room-here-explained = Tippe auf einen Namen und frag nach einer Partie.
room-empty = Außer dir ist noch niemand da.
room-playing = spielt gerade
room-games = Laufende Partien
room-watch = Schau bei dieser Partie zu.
room-own-game = Zurück zu deiner Partie
room-own-game-text = Spiel sie zu Ende, bevor du eine neue beginnst.
end-game = Diese Partie beenden
end-game-of = Die Partie { $white } gegen { $black } beenden
end-game-no-result = Ohne Ergebnis
end-game-win = { $player } gewinnt
end-game-draw = Remis
end-game-yes = Partie beenden
messages = Nachrichten
open-game = Gegen irgendwen
open-game-text = Wer zuerst Ja sagt, spielt gegen dich.
open-game-submit = Alle fragen
challenge-title = Gegen { $player } spielen
challenge-submit = Nach einer Partie fragen
challenge-to-you = { $player } will mit dir spielen!
challenge-open = { $player } sucht jemanden zum Spielen.
challenge-open-waiting = Du wartest, bis jemand mitspielt.
challenge-accept = Los geht's
challenge-decline = Jetzt nicht
challenge-declined = { $player } möchte gerade nicht spielen.
terms-side = Du spielst { side }.
terms-by-lot = Wer Weiß hat, wird ausgelost.
terms-no-clock = Ihr spielt ohne Uhr.
terms-time = Ihr habt je { $minutes ->
    [one] eine Minute.
   *[other] { $minutes } Minuten.
}
terms-time-uneven = Du hast { $yours } Min. { $player } hat { $theirs } Min.
terms-increment = Jeder Zug bei laufender Uhr bringt { $seconds } s dazu.
terms-delay = Die Uhr wartet bei jedem Zug { $seconds } s.
terms-odds-yours = Du beginnst { $role ->
    [queen] ohne Dame.
    [rook] mit einem Turm weniger.
    [bishop] mit einem Läufer weniger.
    [knight] mit einem Springer weniger.
   *[pawn] mit einem Bauern weniger.
}
terms-odds-theirs = { $player } beginnt { $role ->
    [queen] ohne Dame.
    [rook] mit einem Turm weniger.
    [bishop] mit einem Läufer weniger.
    [knight] mit einem Springer weniger.
   *[pawn] mit einem Bauern weniger.
}
terms-rules = Regeln: { $rules }.
terms-chess960 = Ihr spielt Chess960, mit gemischten Figuren.
terms-position = Die Partie beginnt mit einer besonderen Stellung.

## Links

qr-code = QR-Code
link = Link
link-copy = Link kopieren
link-copied = Der Link ist kopiert
link-title = Per Link spielen
link-text = Mit jemandem weit weg
link-game = Eine Partie per Link
link-duty = { $duty ->
    [move] Dein Zug gegen { $player }
    [share] Schicke deinen Link an { $player }
   *[wait] Warten auf { $player }
}
link-share = Teilen
link-share-hint = Drücke auf „Teilen“ und schicke den Link mit einem Messenger.
link-wait-hint = Kommt ein Link zurück, tippe ihn an oder füge ihn hier ein.
link-offer-inside = Dein Remisangebot geht mit deinem Link auf die Reise.
link-paste = Link einfügen
doorway = Zum Mitspielen scanne das Bild oder tippe Adresse und Raumcode ein:
room-code = Raumcode
room-code-title = Tipp den Raumcode ein
room-code-explained = Er steht neben dem QR-Code auf dem Bildschirm der Spielleitung. Den kannst du auch scannen.
room-code-enter = Hereinkommen
room-code-new = Neuer Raumcode
room-code-new-explained = Der alte Code und alle Links mit ihm lassen dann niemanden mehr herein.
room-code-who = Geräte, die schon drin sind
room-code-stay = Bleiben drin
room-code-again = Brauchen auch den neuen Code
room-code-make = Code ändern
host-link-make = Link ändern
host-sign-out-yes = Abmelden
host-keys = Wer hereinkommt
host-link-new = Neuer Link der Spielleitung
host-link-new-explained = Dieser Browser bleibt Spielleitung. Alle anderen werden abgemeldet, und der alte Link geht nicht mehr.
host-link-made = Gib diesen Link nicht weiter. Wer ihn öffnet, ist die Spielleitung.
host-sign-out = Als Spielleitung abmelden
host-sign-out-explained = Dieser Browser sieht dann nur noch seine eigenen Partien. Um wieder Spielleitung zu sein, starte Touchmove auf seinem Computer noch einmal, oder öffne den Link der Spielleitung.
needs-lan = Andere Geräte erreichen Touchmove noch nicht. Die Spielleitung kann auf der Seite „Deine Spieler“ Tablets mitspielen lassen.
tablets-are-off = Andere Geräte erreichen Touchmove noch nicht.
tablets-no-network = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN, in dem die Tablets sind.
tablets-on = Tablets mitspielen lassen
tablets-on-explained = Dann kommen Tablets und Handys in deinem Netz mit dem Raumcode herein, bis du Touchmove beendest. Fragt dein Computer, ob er das erlauben soll, sag Ja.
tablets-off = Alle Tablets trennen
tablets-help = Ein Tablet kommt nicht herein?
tablets-address = Probier eine andere Adresse
tablets-address-explained = Dieser Computer ist in mehreren Netzen. Wähl das WLAN, kein VPN und keine virtuelle Maschine.
tablets-help-mobile = Das Tablet oder Handy muss im selben WLAN sein wie dieser Computer. Schalte dort mobile Daten und VPN aus.
tablets-help-firewall = Die Firewall dieses Computers muss Touchmove erlauben. Such unter Windows nach „App durch die Windows-Firewall zulassen“, setz bei Touchmove einen Haken und stell dein WLAN auf „Privat“. Am Mac findest du sie in den Systemeinstellungen unter Netzwerk.
tablets-help-guest = Ein Gastnetz trennt die Geräte voneinander, viele Schulnetze auch. Nimm das normale WLAN, oder verbinde alle Geräte mit dem Hotspot eines Handys.
invite = Mit einem Link einladen
invite-text = Zeig jemandem einen QR-Code oder schick den Link.
invite-submit = Einladung erstellen
invitation-waiting = Warten auf deinen Gegner
invitation-explained = Lass den Code scannen oder schick den Link.
invitation-cancel = Einladung zurückziehen
invitation-to-you = Du bist zu einer Partie eingeladen!
invitation-as = Du machst als { $player } mit.
invitation-taken = Auf diesem Platz sitzt schon jemand. Du kannst aber zuschauen.

## Eine Partie an zwei Geräten

presence = { $presence ->
    [invited] eingeladen
   *[connected] verbunden
    [away] kurz weg
    [gone] gegangen
}
presence-of = { $presence ->
   *[connected] { $player } ist da.
    [away] { $player } hat keine Verbindung mehr.
    [gone] { $player } ist gegangen.
}
premove = Dein nächster Zug steht bereit: { $from } nach { $to }. Tippe aufs Brett, wenn du ihn doch nicht willst.
abandon = { $player } ist gegangen
abandon-explained = Du kannst weiter warten oder die Partie jetzt beenden.
abandon-win = Sieg nehmen
abandon-draw = Remis geben
rematch-go = Zur Revanche

## Die Spielleitung

tournaments-title = Turniere
tournaments-text = An Bildschirm und Holzbrett
to-tournament = Zum Turnier
room-in-tournament = Du bist in diesem Turnier. Schau, gegen wen du spielst.
rated = Zählt für die Vereinswertung
terms-rated = Die Partie zählt für die Vereinswertung.
for-host = Für die Spielleitung
host-title = Deine Spieler
host-text = Namen, Klassen und der Zugang
host-only = Diese Seite ist für die Spielleitung
host-only-explained = Wenn du Touchmove betreibst, starte es auf seinem Computer noch einmal, oder öffne den Link, den „touchmove host-link“ ausgibt.
knocks = { $count ->
    [one] Jemand möchte herein
   *[other] { $count } möchten herein
}
knock-admit = { $player } hereinlassen
knock-admit-all = { $count } hereinlassen
knock-refuse = { $player } abweisen
knock-doubtful = Ein anderes Gerät nutzt den Namen auch
roster = Alle
roster-hint = Hake Spieler an, um sie in eine Klasse zu setzen.
roster-empty = Hier erscheinen alle, sobald sie ihren Namen eingetippt haben.
roster-here = ist da
class = Klasse
class-none = Ohne Klasse
class-size = { $count } Spieler
class-new = Neue Klasse
class-new-hint = Lass das Feld leer, um sie aus ihrer Klasse zu nehmen.
sort = { $count } Spieler in eine Klasse setzen
edit = { $player } ändern
erase = { $player } löschen
erase-explained = Das löscht { $player } und alle Partien, die sonst niemandem gehören. Eine laufende Partie endet. Es lässt sich nicht rückgängig machen.
erase-yes = Ja, löschen
delete-game = Diese Partie löschen?
delete-game-of = Die Partie { $white } gegen { $black } löschen
delete-game-explained = Die Partie { $white } gegen { $black } ist dann für alle weg und lässt sich nicht zurückholen.
delete-game-yes = Ja, löschen
wall-title = Alle Partien an der Wand
wall-games = { $count ->
    [0] Noch keine Partie
    [one] Eine Partie
   *[other] { $count } Partien
}
wall-some = { $shown } von { $count } Partien
full-screen = Vollbild
