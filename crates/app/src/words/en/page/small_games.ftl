### The small games.

small-growing = A game that grows
small-all = All small games
small-choose = Who do you want to play?
small-level = Level { $level }
small-level-beaten = Level { $level }, already beaten
small-two = For two
small-you = You
small-your-turn = Your turn!
small-turn = { $player } to move.
small-star = a star
small-stars-of = { $done } of { $needed } stars
small-pawns-of = { $done } of { $needed } pawns caught
small-hint = Hint
small-show = Show me
small-show-again = Show me again
small-new = New game
small-won = You win! Hooray!
small-won-by = { $player } wins! Hooray!
small-lost = This time { $player } wins.
small-draw = It's a draw.
small-again = Play again
small-swap = Swap sides
small-next = Next game
