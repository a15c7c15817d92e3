## A round that cannot be paired

pairing-too-few = Für eine Runde müssen mindestens zwei mitspielen.
pairing-too-many = Touchmove lost Turniere mit höchstens { $most } Personen aus.
pairing-unfinished = Aus Runde { $round } fehlt noch ein Ergebnis.
pairing-finished = Alle Runden sind ausgelost.
pairing-off-table = Die bisherigen Runden folgen nicht der Berger-Tabelle. Mit jeder ihrer Runden träfen sich zwei einmal zu oft.
pairing-impossible = Die Regeln erlauben keine Auslosung: Jemand hätte noch einmal denselben Gegner, ein zweites Freilos oder zu oft dieselbe Farbe. Du kannst diese Runde von Hand paaren.

## TRF files

trf-cannot-open = { $file } lässt sich nicht lesen: { $detail }
trf-too-large = { $file } ist zu groß für ein Turnier. Die Grenze liegt bei { $megabytes } MB.
trf-no-players = { $place }: Hier spielt niemand mit. In einer TRF-Datei beginnt die Zeile jeder Person mit 001.
trf-too-many-players = { $place }: Das sind mehr als { $most } Personen.
trf-too-many-rounds = { $place }: Das sind mehr als { $most } Runden.
trf-no-start-number = { $place }: „{ $text }“ ist keine Startnummer. Sind die Spalten verrutscht?
trf-no-rating = { $place }: „{ $text }“ ist keine Wertungszahl. Sind die Spalten verrutscht?
trf-no-side = { $place }: „{ $text }“ ist keine Farbe. Eine Partie hat w oder b, die erste Runde white1 oder black1.
trf-no-result = { $place }: „{ $text }“ ist hier kein Ergebnis. Eine Partie hat 1, =, 0, + oder -, eine spielfreie Runde U, F, H oder Z.
trf-no-round = { $place }: „{ $text }“ ist keine Zahl von 1 bis { $most }.
trf-number-twice = { $place }: Die Startnummer { $number } ist zweimal vergeben.
trf-no-such-player = { $place }: Niemand sonst hat die Startnummer { $number }.
trf-contradiction = { $place }: In der Zeile von Nummer { $number } steht für Runde { $round } ein anderer Gegner, eine andere Farbe oder ein anderes Ergebnis.
trf-tab = { $place }: Hier steht ein Tabulator. Eine TRF-Datei braucht Leerzeichen, damit alles in seiner Spalte steht.
trf-slipped = { $place }: Hierher gehören die Punkte, aber sie stehen weiter links. In dieser Zeile fehlen Leerzeichen.
trf-wrapped = { $place }: Diese Partien gehören ans Ende der Zeile darüber. Eine E-Mail kann lange Zeilen umbrechen, also lass dir die Datei als Anhang schicken.
trf-other-system = { $place }: Nach „{ $text }“ kann Touchmove nicht auslosen. Es kennt das holländische System von 2026 und Rundenturniere, aber keine Mannschaften.
trf-acceleration = { $place }: „{ $text }“ verlangt eine beschleunigte Auslosung. Die kann Touchmove nicht.
trf-forbidden-pairs = { $place }: „{ $text }“ verbietet Paarungen. Das kann Touchmove nicht beachten.
trf-scoring = { $place }: „{ $text }“ vergibt andere Punkte. Touchmove zählt nur 1 für einen Sieg, ½ für ein Remis und 0 für eine Niederlage.
trf-tie-break = { $place }: Die Feinwertung „{ $text }“ kennt Touchmove nicht. Es kennt { $known }.
trf-ranking = { $place }: „{ $text }“ beginnt nicht mit PTS. Touchmove ordnet immer zuerst nach Punkten.
trf-adjourned = { $place }: Die Partie aus Runde { $round } ist vertagt. Sie zählt als Remis, bis sie ein Ergebnis hat.
trf-other-points = { $place }: Die Punkte sind nicht die Summe der Ergebnisse. Touchmove zählt { $points }.
