### Spieler, der Raum und Herausforderungen.

name-empty = Tipp zuerst einen Namen ein.
name-taken = Diesen Namen hat schon jemand. Wenn du das bist, wähl ihn aus der Liste. Sonst häng einen Buchstaben deines Nachnamens an.
no-name = Sag uns zuerst deinen Namen.
no-such-player = Diesen Spieler gibt es nicht.
not-on-device = Dieses Gerät kennt diesen Spieler nicht. Bitte die Spielleitung, dich hereinzulassen.
not-here = Dieser Spieler ist gerade nicht da.
no-such-challenge = Diese Partie wird nicht mehr angeboten.
no-such-pass = Dieser Link wurde schon benutzt oder ist zu alt. Mach auf deinem anderen Gerät einen neuen.
no-rematch = Ihr habt euch noch nicht beide auf eine neue Partie geeinigt.
only-the-host = Das darf nur die Spielleitung.
too-many-players = Für weitere Spieler ist kein Platz. Frag die Spielleitung.
