## Die Sammlung

library-pairing = { $white } gegen { $black }
library-position-title = Eine Stellung
library-owner-gone = Die Person an diesem Gerät wurde gerade gelöscht. Darum wurde nichts gespeichert.
library-no-such-game = In deiner Sammlung gibt es keine Partie „{ $id }“. Vielleicht wurde sie gelöscht, oder sie gehört jemand anderem.
library-damaged = Diese gespeicherte Partie lässt sich nicht lesen ({ $detail }). Sie wurde nicht verändert.
library-too-long-to-view = Diese Partie hat mit ihren Varianten mehr als { $limit } Züge. Das sind zu viele zum Anzeigen. Exportieren kannst du sie trotzdem.
library-too-long-to-keep = Mit ihren Kommentaren und Varianten ist diese Partie zu lang zum Aufbewahren.
library-disk-nearly-full = Die Festplatte ist fast voll, und der letzte Platz bleibt zum Spielen frei. Schaff etwas Platz und importier die Datei noch einmal, dann kommt der Rest dazu.
library-played-here = Die Partie { $id } wurde hier gespielt und gehört auch ihren Spielern. Die Spielleitung kann sie im Browser endgültig löschen. Es wurde nichts gelöscht.
library-bad-date = „{ $text }“ ist kein Datum. Schreib es so: 2024, 5.2024 oder 31.5.2024.
library-bad-result = „{ $text }“ ist kein Ergebnis. Schreib 1-0, 0-1, 1/2-1/2 oder *.
library-bad-tag = „{ $text }“ kann nicht der Name eines Tags sein.
library-tags-of-played = Diese Partie wurde hier gespielt. Ihre Namen und ihr Datum lassen sich deshalb nicht ändern.
library-tags-changed = Diese Partie wurde gerade woanders geändert. Öffne sie noch einmal.
library-dates-crossed = Das letzte Datum liegt vor dem ersten.
library-too-many-words = Das ist zu viel für eine Suche. Es gehen höchstens { $limit } Wörter.
library-result-needs-player = Wenn du gewonnene oder verlorene Partien suchst, sag auch, von wem.
library-input-broke = Die Datei ließ sich nicht bis zum Ende lesen: { $detail }
library-upload-broke = Die Verbindung ist abgebrochen oder war zu langsam.
library-upload-too-large = Die Datei ist zu groß. Es gehen höchstens { $megabytes } MB; „touchmove library import“ liest jede Größe.

## Die Sammlung auf der Kommandozeile

library-imported = { $file }: { $read ->
    [one] 1 Partie
   *[other] { $read } Partien
} gelesen, { $added } neu, { $known } schon vorhanden, { $repaired } repariert, { $refused } abgelehnt.
library-note-refused = { $place }: Partie { $game } abgelehnt{ $title }: { $text }
library-note-repaired = { $place }: Partie { $game } repariert{ $title }: { $text }
library-listed = { $games ->
    [0] Keine Partien gefunden. Mit „touchmove library import DATEI“ kommen welche dazu.
    [one] 1 Partie.
   *[other] { $games } Partien.
}
library-listed-some = { $shown } von { $games } Partien. --limit und --offset zeigen weitere.
library-exported = { $games ->
    [one] Eine Partie ist
   *[other] { $games } Partien sind
} in { $path } gespeichert.
library-deleted = { $games ->
    [0] Es wurde keine importierte Partie gefunden und deshalb nichts gelöscht.
    [one] Eine Partie ist gelöscht. { $days } Tage lang holt „touchmove library undo“ sie zurück.
   *[other] { $games } Partien sind gelöscht. { $days } Tage lang holt „touchmove library undo“ sie zurück.
}
library-undone = { $games ->
    [0] Es gibt nichts zurückzuholen.
    [one] Eine Partie ist wieder da.
   *[other] { $games } Partien sind wieder da.
}

## Beim Nachspielen

library-null-move = Angenommen, { $player } zieht nicht.
library-annotation = { $code ->
    [1] Ein guter Zug.
    [2] Ein Fehler.
    [3] Ein glänzender Zug.
    [4] Ein grober Fehler.
    [5] Ein interessanter Zug.
    [6] Ein fragwürdiger Zug.
    [7] Der einzige Zug.
    [8] Der einzige Zug.
    [9] Der schlechteste Zug.
    [10] Die Stellung ist ausgeglichen.
    [11] Die Stellung ist ausgeglichen und ruhig.
    [12] Die Stellung ist ausgeglichen und lebhaft.
    [13] Die Stellung ist unklar.
    [14] Weiß steht etwas besser.
    [15] Schwarz steht etwas besser.
    [16] Weiß steht besser.
    [17] Schwarz steht besser.
    [18] Weiß steht auf Gewinn.
    [19] Schwarz steht auf Gewinn.
    [20] Weiß liegt weit vorn.
    [21] Schwarz liegt weit vorn.
    [22] Weiß ist im Zugzwang: Jeder Zug macht es schlimmer.
    [23] Schwarz ist im Zugzwang: Jeder Zug macht es schlimmer.
    [26] Weiß hat mehr Raum.
    [27] Schwarz hat mehr Raum.
    [32] Weiß ist besser entwickelt.
    [33] Schwarz ist besser entwickelt.
    [36] Weiß hat die Initiative.
    [37] Schwarz hat die Initiative.
    [40] Weiß greift an.
    [41] Schwarz greift an.
    [44] Weiß hat genug Spiel für das Opfer.
    [45] Schwarz hat genug Spiel für das Opfer.
    [132] Weiß hat Gegenspiel.
    [133] Schwarz hat Gegenspiel.
    [138] Weiß ist in Zeitnot.
    [139] Schwarz ist in Zeitnot.
    [140] Das ist die Idee.
    [141] Dagegen richtet sich der Zug.
    [142] Das ist besser.
    [143] Das ist schlechter.
    [144] Das ist genauso gut.
    [146] Ein neuer Zug in dieser Eröffnung.
   *[other] Kommentarzeichen Nummer { $code }.
}
