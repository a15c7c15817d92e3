## Eine Partie nachspielen

analysis-variation = Variante
analysis-suggested = Der Trainer zeigt
analysis-check = Schach!
analysis-choices = Weiter geht es mit { $moves }.
analysis-fork = Der nächste Zug
analysis-keys = Mit den Pfeiltasten links und rechts gehst du durch die Züge. Oben und unten wählen eine Variante, Escape verlässt sie.
analysis-arrow = { $colour ->
   *[green] Ein grüner
    [red] Ein roter
    [yellow] Ein gelber
    [blue] Ein blauer
} Pfeil von { $from } nach { $to }.
analysis-ring = { $colour ->
   *[green] Ein grüner
    [red] Ein roter
    [yellow] Ein gelber
    [blue] Ein blauer
} Ring auf { $to }.
analysis-end = Hier endet die Partie.
analysis-end-with = Hier endet die Partie: { $result }.

## Der Trainer

analysis-game-hint = Geh durch die Partie, oder probier einen eigenen Zug. Ich sage dir, was ich davon halte.
analysis-position-hint = Probier einen Zug. Ich sage dir, was ich davon halte.
analysis-thinking = Lass mich nachdenken …
analysis-best = Beste Züge
analysis-best-is = Am besten: { $move }
analysis-also-good = Auch gut: { $move }
analysis-best-line = Bestes Spiel
analysis-no-moves = Hier gibt es keinen Zug mehr.
analysis-show = Zeig es mir
analysis-leave-line = Zurück
analysis-threat = Drohung

## Änderungen

analysis-undo = Rückgängig
analysis-undone = Die letzte Änderung ist rückgängig gemacht.
analysis-promote = Nach oben
analysis-promoted = Diese Variante steht jetzt weiter oben.
analysis-delete = Löschen
analysis-deleted = Der Zug ist gelöscht, mit allem, was danach kam.
analysis-comment = Notiz
analysis-comment-on = Notiz zu { $move }
analysis-comment-on-start = Notiz zum Anfang
analysis-comment-text = Deine Notiz
analysis-comment-saved = Deine Notiz ist gespeichert.
analysis-signs-move = Wie gut ist der Zug?
analysis-signs-position = Wer steht besser?
analysis-no-sign = Kein Zeichen
analysis-draw = Pfeile
analysis-draw-explained = Zieh, um einen Pfeil zu malen. Tippe für einen Ring.
analysis-draw-by-key = Wähle auf dem Brett, wo ein Pfeil beginnt und wo er endet. Zweimal dasselbe Feld gibt einen Ring.
analysis-arrow-begun = Von { $from }. Wähle, wo er endet.
analysis-rub-out = Alles wegwischen
analysis-rubbed-out = Das ist weggewischt.
analysis-done = Fertig
analysis-colours = Farbe
analysis-colour = { $colour ->
   *[green] Grün
    [red] Rot
    [yellow] Gelb
    [blue] Blau
}

## Weggehen

analysis-to-library = Zur Sammlung
analysis-to-referee = Zum Schiedsrichter
analysis-find-position = Diese Stellung in der Sammlung suchen
analysis-details = Angaben
analysis-play-question = Wie willst du von hier aus weiterspielen?
analysis-play-explained = Damit beginnt eine neue Partie. Diese hier bleibt, wie sie ist.
analysis-play-together = Zu zweit
analysis-play-computer = Computer
