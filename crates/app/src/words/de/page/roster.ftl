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
year = Neues Schuljahr
year-explained = Jede Klasse bekommt ihren neuen Namen und behält ihren Fortschritt. Aufträge für alle enden. Die Kinder einer Klasse, die abgeht, werden gelöscht.
year-becomes = { $class } wird zu
year-leaves = { $class } geht ab
year-leaves-with = { $count ->
    [one] Das eine Kind aus { $class } wird gelöscht.
   *[other] Die { $count } Kinder aus { $class } werden gelöscht.
}
year-begin = Das neue Jahr beginnen
year-erase = { $count ->
    [one] Ein Kind löschen?
   *[other] { $count } Kinder löschen?
}
year-erase-explained = Das löscht die Namen, den Fortschritt und die eigenen Partien von: { $names }. Es lässt sich nicht rückgängig machen.
