### What is said at the table: offers, refused steps and the settings of a game.

odds-with-fen = A game can start without a piece or from a position of your own, but not both.
game-damaged = This saved game can't be read from step { $sequence } on ({ $detail }). It was not changed.

## Offers and other steps

offer = { $offer ->
    [coach] { $player } would like the coach to help you both. Do you agree?
    [rematch] { $player } would like to play again. Do you agree?
    [draw] { $player } offers a draw. Do you agree?
    [takeback] { $player } would like to take back a move. Do you allow it?
   *[pause] { $player } would like to pause the clocks. Do you agree?
}
declined = { $offer ->
    [coach] { $player } wants to play without the coach.
    [rematch] { $player } does not want another game now.
    [draw] { $player } says no to a draw and wants to play on.
    [takeback] { $player } does not allow the takeback.
   *[pause] { $player } does not want a pause.
}
withdrawn = { $player } has withdrawn the question.
coach-agreed = The coach is here now.
coach-dismissed = { $player } has sent the coach away.
coach-needs-agreement = A game between two people starts without the coach. Both can agree on it at the table.
refused-no-coach = Rated games and tournament games are played without the coach.
took-back = { $count ->
    [1] The last move was taken back.
   *[other] The last move of each side was taken back.
}
paused = The clocks are paused.
resumed = The clocks are running again.
clocks-start = The clocks start once both sides have moved.
clock-awaits = The clock stands until { $player } is back.
wrong-claim = { $minutes ->
    [1] There was no draw to claim, so { $player } gets one more minute.
   *[other] There was no draw to claim, so { $player } gets { $minutes } more minutes.
}
refused-paused = The game is paused. Start the clocks again before you move.
refused-offer-open = There is still a question waiting for its answer.
refused-no-offer = Nobody has asked for that, so there is nothing to answer.
refused-draw-too-early = You can agree to a draw once both sides have made a move.
refused-draw-stands = An offer of a draw can't be withdrawn. It stands until the other side answers or moves.
refused-nothing-to-take-back = You have no move to take back yet.
refused-clock-stands = No clock is running, so there is nothing to pause.
refused-not-now = That is not possible right now.
refused-too-long = This game has had too many offers. You can still move, claim or resign.
not-your-turn = It is not your turn.
not-your-side = You can do that only for your own side.
flag-is-the-clocks = Only the clock decides when time is up.
stale = The game has moved on in the meantime. Look at the board and try again.

## New games

clock-time-range = The time on a clock must be between one second and 24 hours.
clock-extra-range = Increment and delay must be between zero and ten minutes.
level-range = The computer's level must be from 1 to 10.
rating-range = The computer's rating must be a whole number from { $least } to { $most }.
one-strength = Choose only one for the computer: a level, a rating or Match me.
no-guest-engine = No other engine was named when Touchmove was started.
seat-is-the-computers = That seat is the computer's.

## Chess960

fen-is-chess960 = This is a position from Chess960. Choose Chess960 to use it.
start-number-range = The starting positions of Chess960 have numbers from 0 to 959.
start-number-with-fen = A game can start from a numbered position or from a position of your own, but not both.
odds-with-chess960 = A game of Chess960 can't start without a piece.
