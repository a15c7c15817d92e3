## Eine Partie nachspielen

viewer-variation = Variante
viewer-own = Deine Züge
viewer-check = Schach!
viewer-choices = Weiter geht es mit { $moves }.
viewer-fork = Der nächste Zug
viewer-keys = Mit den Pfeiltasten links und rechts gehst du durch die Züge. Oben und unten wählen eine Variante, Escape verlässt sie.
viewer-arrow = { $colour ->
   *[green] Ein grüner
    [red] Ein roter
    [yellow] Ein gelber
    [blue] Ein blauer
} Pfeil von { $from } nach { $to }.
viewer-ring = { $colour ->
   *[green] Ein grüner
    [red] Ein roter
    [yellow] Ein gelber
    [blue] Ein blauer
} Ring auf { $to }.
