### Spieler, der Raum und Herausforderungen.

name-empty = Tipp zuerst einen Namen ein.
name-taken = Diesen Namen hat schon jemand. Wenn du das bist, wähl ihn aus der Liste. Sonst häng einen Buchstaben deines Nachnamens an.
no-name = Sag uns zuerst deinen Namen.
no-such-player = Diesen Spieler gibt es nicht.
not-on-device = Dieses Gerät kennt diesen Spieler nicht. Bitte die Spielleitung, dich hereinzulassen.
not-here = Dieser Spieler ist gerade nicht da.
busy-in-game = { $count ->
    [one] { $names } spielt noch eine andere Partie. Die muss erst zu Ende sein, oder die Spielleitung beendet sie.
   *[other] { $names } spielen noch eine andere Partie. Die muss erst zu Ende sein, oder die Spielleitung beendet sie.
}
busy-in-round = { $count ->
    [one] { $names } hat noch eine Partie bei „{ $tournament }“. Die braucht erst ihr Ergebnis.
   *[other] { $names } haben noch eine Partie bei „{ $tournament }“. Die braucht erst ihr Ergebnis.
}
no-help-in-rated-game = { $player } spielt gerade eine gewertete Partie. Bis sie zu Ende ist, sind Computer, Tipps, Übungen und Auswertungen auf diesem Gerät aus. Ist die andere Seite weg, kann die Spielleitung die Partie beenden.
no-such-knock = Dieses Gerät wartet nicht mehr. Es kann noch einmal fragen.
namesake-in-class = { $player } gibt es schon, in Klasse { $class }. Ist es ein anderes Kind, häng einen Buchstaben an den Namen. Ist es dasselbe, ändere zuerst die Klasse unter „Deine Spieler“.
no-such-challenge = Diese Partie wird nicht mehr angeboten.
no-such-pass = Dieser Link wurde schon benutzt oder ist zu alt. Mach auf deinem anderen Gerät einen neuen.
no-rematch = Ihr habt euch noch nicht beide auf eine neue Partie geeinigt.
only-the-host = Das darf nur die Spielleitung.
too-many-players = Für weitere Spieler ist kein Platz. Frag die Spielleitung.
picture-needs-name = Sag zuerst, wer du bist. Dann kannst du dir ein Bild aussuchen.
