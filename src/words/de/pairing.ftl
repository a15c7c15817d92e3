## A round that cannot be paired

pairing-too-few = Für eine Runde müssen mindestens zwei mitspielen.
pairing-too-many = Touchmove lost Turniere mit höchstens { $most } Personen aus.
pairing-unfinished = Aus Runde { $round } fehlt noch ein Ergebnis.
pairing-finished = Alle Runden sind ausgelost.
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
trf-unsupported = { $place }: Diese { $code }-Zeile wurde übersprungen. Touchmove lost nach dem holländischen System von 2026 aus, ohne Beschleunigung, verbotene Paarungen und besondere Punkte.
trf-other-points = { $place }: Die Punkte sind nicht die Summe der Ergebnisse. Touchmove zählt { $points }.
