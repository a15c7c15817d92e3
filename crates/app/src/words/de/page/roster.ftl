added-news = { $count ->
    [one] { $player } ist eingetragen.
   *[other] { $count } Spieler sind eingetragen.
}
class-list = Eine Klassenliste nehmen
class-list-paste = Füg die Liste hier ein
class-list-hint = Kopier die Zellen aus einer Tabelle oder schreib in jede Zeile einen Namen.
class-list-file = Tabelle oder Textdatei wählen
class-list-first = Name oder Vorname
class-list-second = Nachname
class-list-no-column = Weglassen
class-list-found = { $count ->
    [0] Hake an, wer dazukommt.
    [one] Ein Name ist angehakt.
   *[other] { $count } Namen sind angehakt. Nimm den Haken weg, wo jemand nicht dazukommt.
}
class-list-confirm = Das sind die Namen
class-list-trust = Die Buchstaben stimmen
class-list-none = Keinen anhaken
class-list-all = Alle anhaken
class-list-add = { $count ->
    [one] Einen Spieler eintragen
   *[other] { $count } Spieler eintragen
}
roster-certificates = Urkunden
