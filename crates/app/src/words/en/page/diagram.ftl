### Saving a position as a picture.

diagram-title = A diagram to print
diagram-picture = The diagram as it will be saved
diagram-style = Look
diagram-grey = Grey
diagram-hatched = Hatched
diagram-wood = Colour
diagram-more = More choices
diagram-black-below = Black at the bottom
diagram-coordinates = Letters and numbers
diagram-turn = Show whose turn it is
diagram-marks = Arrows and marks from the board
diagram-last = An arrow for the last move
diagram-moves-of = Mark the moves of
diagram-moves-of-hint = A square, like g1
diagram-arrows = Your own arrows
diagram-arrows-hint = Like e2e4 g1f3
diagram-save = Save as { $format }
