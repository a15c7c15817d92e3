## Stepping through a game

viewer-variation = Variation
viewer-own = Your moves
viewer-check = Check!
viewer-choices = It goes on with { $moves }.
viewer-fork = The next move
viewer-keys = The left and right arrow keys step through the moves. Up and down choose a variation, and Escape leaves it.
viewer-arrow = { $colour ->
   *[green] A green
    [red] A red
    [yellow] A yellow
    [blue] A blue
} arrow from { $from } to { $to }.
viewer-ring = { $colour ->
   *[green] A green
    [red] A red
    [yellow] A yellow
    [blue] A blue
} ring on { $to }.
