### Warum ein Diagramm nicht gezeichnet werden kann.

diagram-no-piece = Auf { $square } steht keine Figur. Darum gibt es keine Züge zu markieren.
diagram-square = „{ $text }“ ist kein Feld. Schreib zum Beispiel e4.
diagram-arrow = „{ $text }“ ist kein Pfeil. Nenne zwei verschiedene Felder, zum Beispiel e2e4.
diagram-too-many-arrows = Ein Diagramm kann höchstens { $limit } Pfeile haben.
diagram-size = Ein Diagramm ist zwischen { $least } und { $most } Pixel breit.
diagram-ending = Der Name { $file } muss auf .svg oder .png enden.
diagram-not-written = { $file } lässt sich nicht schreiben: { $detail }
