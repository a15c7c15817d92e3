### Die Seiten einer Partie per Link.

link-intro = Spiel mit jemandem, der weit weg wohnt. Nach jedem Zug schickst du einen Link, mit einem beliebigen Messenger. Du brauchst kein Konto: Die ganze Partie steckt im Link.
link-new = Neue Partie per Link
link-new-text = Du beginnst und schickst den ersten Link
link-opponent = Mit wem spielst du?
link-same-room = Mehrere Geräte in einem Raum
link-paste-here = Link bekommen? Füge ihn hier ein
link-open = Link öffnen
link-to-game = Zu meiner Partie
link-share-title = An { $player } schicken
link-share-text = Schicke diesen Link mit einem Messenger, oder lass den Code scannen.
link-share-paste = Schicke diesen Text mit einem Messenger. Antippen geht nicht, denn von weit weg erreicht niemand diesen Computer. { $player } kopiert ihn und fügt ihn in Touchmove unter „Per Link spielen“ ein.
link-send = Senden
link-message = Unsere Schachpartie:
link-message-paste = Unsere Schachpartie. Kopiere diese Nachricht und füge sie in Touchmove unter „Per Link spielen“ ein.
