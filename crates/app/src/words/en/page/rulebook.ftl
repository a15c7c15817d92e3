### The screens of the rulebook. The rules themselves are in ../rulebook.ftl.

rulebook-intro = Every rule of chess, each with a board to try it on.
rulebook-print = Print the leaflet
rulebook-rule-set = Rules: { $rules }
rulebook-contents = All rules
rulebook-neighbours = More rules
rulebook-previous = Before: { $title }
rulebook-next = Next: { $title }
rulebook-practise = Practise this
rulebook-no-rule = There is no such rule
rulebook-try = Try it!
rulebook-try-wrong = Try a wrong move too: the referee tells you why it isn't allowed.
rulebook-reset = Start again
rulebook-was-reset = The diagram is as it was at the start.
rulebook-undo = Take back
leaflet-title = How to play chess
leaflet-key-dot = the piece can go here
leaflet-key-ring = it can capture this, or: look here
leaflet-key-cross = it may not go here
leaflet-key-arrow = a move or an attack
