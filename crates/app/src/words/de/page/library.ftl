## Partien hinzufügen

library-add-title = Partien hinzufügen
library-add-explained = Wähle eine PGN- oder ZIP-Datei, zieh sie hierher oder füge die Züge ein.
library-drop = Lass los, dann kommen die Partien dazu
library-choose = Datei wählen
library-paste = Einfügen oder tippen
library-paste-explained = Füge Partien aus einem anderen Programm oder einer E-Mail ein, oder tippe ihre Züge.
library-paste-text = Die Partien
library-paste-example = 1. e4 e5 2. Sf3 Sc6 …
library-enter-sheet = Partieformular eingeben
library-print-empty = Leeres Formular drucken
library-pasted = Dein Text
library-add = In die Sammlung aufnehmen
library-reading = { $file } wird gelesen …
library-stop = Anhalten
library-stopped = Du hast angehalten. Die Partien, die bis dahin gelesen wurden, sind in der Sammlung.
library-which-side = Welche Seite hast du gespielt?
library-neither-side = Keine
library-side-why = Dann zählt die Partie beim Üben und in „Mein Schach“.
library-side-searching = Ich sehe mir die Partie an …
library-side-counts = { $count ->
    [0] In dieser Partie war kein klarer Fehler von dir zum Üben.
    [1] Eine Stellung aus dieser Partie findest du jetzt unter „Üben“.
   *[other] { $count } Stellungen aus dieser Partie findest du jetzt unter „Üben“.
}
library-broke-off = Die Datei ließ sich nicht bis zum Ende senden. Füge sie noch einmal hinzu: Keine Partie kommt doppelt hinein.
library-too-large = Die Datei ist zu groß. Es gehen höchstens { $megabytes } MB.

## Der Bericht

library-cut-short = Es konnte nicht alles gelesen werden.
library-added = { $count ->
    [0] Keine Partie ist neu dazugekommen.
    [one] Eine Partie ist neu dazugekommen.
   *[other] { $count } Partien sind neu dazugekommen.
}
library-read = { $count ->
    [one] Eine Partie wurde gelesen.
   *[other] { $count } Partien wurden gelesen.
}
library-nothing-read = Es gab nichts zu lesen.
library-known = { $count ->
    [one] Eine war
   *[other] { $count } waren
} schon in deiner Sammlung.
library-repaired = { $count ->
    [one] Eine wurde
   *[other] { $count } wurden
} repariert.
library-refused = { $count ->
    [one] Eine hat einen Fehler und wurde
   *[other] { $count } haben Fehler und wurden
} ausgelassen.
library-why-refused = Was ausgelassen wurde, und warum
library-what-repaired = Was repariert wurde
library-place = { $file }, Zeile { $line }, Spalte { $column } · Partie { $game }
library-omitted = { $count ->
    [one] Ein weiterer Hinweis wird
   *[other] { $count } weitere Hinweise werden
} nicht gezeigt. „touchmove pgn“ nennt alle.
library-report-close = Bericht schließen
library-edit-text = Text selbst ändern
library-mend = Text ausbessern

## Suchen

library-player = Nach Spielern suchen
library-player-example = Ein Name oder zwei
library-filters = Eröffnung, Datum und mehr
library-opening = Eröffnung
library-opening-example = Name oder Code
library-event = Anlass
library-event-example = Teil des Namens
library-position = Stellung
library-position-example = FEN einfügen
library-from = Von
library-to = Bis
library-date-example = z. B. 2024
library-result = Ergebnis
library-any = Alle
library-won = { $player } hat gewonnen
library-lost = { $player } hat verloren
library-outcome = { $result ->
    [white] Weiß hat gewonnen
    [black] Schwarz hat gewonnen
    [draw] Remis
    [other] Vom Schiedsrichter { $score } gewertet
   *[none] Ohne Ergebnis
}
library-source = Partien
library-played = Hier gespielt
library-imported = Importiert
library-imported-by = Importiert von { $player }
library-order = Reihenfolge
library-order-added = Zuletzt dazu
library-order-newest = Neueste zuerst
library-order-oldest = Älteste zuerst
library-count = { $count ->
    [0] Noch keine Partien
    [one] Eine Partie
   *[other] { $count } Partien
}
library-found = { $count ->
    [0] Keine Partie gefunden
    [one] Eine Partie gefunden
   *[other] { $count } Partien gefunden
}
library-empty = Jede Partie, die du hier zu Ende spielst, kommt von selbst in deine Sammlung. Du kannst auch Partien von anderswo hinzufügen.
library-none-found = Versuch es mit einem Teil des Namens, oder lass Datum und Ergebnis offen.
library-pages = Seiten
library-earlier = Eine Seite zurück
library-later = Eine Seite weiter
library-range = { $first } bis { $last } von { $count }

## Exportieren und löschen

library-export = Alle exportieren
library-export-found = Diese exportieren
library-delete = Diese Partie löschen
library-delete-of = { $title } löschen
library-delete-all = Alle importierten Partien löschen
library-delete-found = Die importierten Partien darunter löschen
library-delete-none = In keiner importierten Partie heißt jemand genau so. Tipp zum Löschen ganze Wörter des Namens ein.
library-delete-explained = { $count ->
    [one] Das löscht eine Partie.
   *[other] Das löscht { $count } Partien.
} { $whose ->
    [everybody] Dazu gehört auch, was deine Spieler importiert haben.
   *[own] Es trifft nur, was du selbst importiert hast.
} Du kannst es 30 Tage lang rückgängig machen.
library-deleted = { $count ->
    [one] Eine Partie ist
   *[other] { $count } Partien sind
} gelöscht.
library-undo = Rückgängig
library-bring-back = { $count ->
    [one] Eine gelöschte Partie
   *[other] { $count } gelöschte Partien
} zurückholen
library-undone = { $count ->
    [0] Es gibt nichts zurückzuholen.
    [one] Eine Partie ist wieder da.
   *[other] { $count } Partien sind wieder da.
}

## Eine Partie

library-print-filled = Als Partieformular drucken
library-day-example = z. B. 31.5.2024
library-tag = { $name ->
    [Event] Anlass
    [Site] Ort
    [Date] Datum
    [Round] Runde
    [White] Weiß
    [Black] Schwarz
    [Result] Ergebnis
    [WhiteElo] Wertung von Weiß
    [BlackElo] Wertung von Schwarz
    [TimeControl] Bedenkzeit
    [Termination] Ende
    [Opening] Eröffnung
    [ECO] Eröffnungsschlüssel
    [Annotator] Kommentiert von
    [Variant] Spielart
    [FEN] Anfangsstellung
   *[other] { $name }
}
