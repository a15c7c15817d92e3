# The words of the page. Sentences about the rules come finished from the server and are not in this file.

## Everywhere

home = First screen
close = Close
cancel = Cancel
yes = Yes
no = No
unreachable = Touchmove is not answering. Is it still running on the computer?
settings = Settings
sound = Sounds
language = Language
theme = Colours
theme-system = Auto
theme-light = Light
theme-dark = Dark

## The board

side = { $side ->
   *[white] White
    [black] Black
}
role = { $role ->
    [king] King
    [queen] Queen
    [rook] Rook
    [bishop] Bishop
    [knight] Knight
   *[pawn] Pawn
}
piece = { $side ->
   *[white] white
    [black] black
} { $role ->
    [king] king
    [queen] queen
    [rook] rook
    [bishop] bishop
    [knight] knight
   *[pawn] pawn
}
board = Chessboard, with { side } at the bottom
square = { $square }, { $content }
square-reachable = { $square }, { $content }, you can move here
square-checked = { $square }, { $content }, in check
square-empty = empty
promotion = What shall your pawn become?
flip = Flip the board
flip-short = Flip

## The first screen

welcome = Shall we play chess?
welcome-text = A chess set with a friendly referee. If a move is not allowed, it shows you why.
welcome-example = Your knight has to stay there: it shields your king from the bishop on b5.
play-together = Play together
play-together-text = Two players at this screen
play-with-choices = With names, a clock or other rules
play-computer = Play the computer
play-computer-text = From first steps to very strong
wooden-board = At a wooden board
games-playing = Go on playing
games-over = Finished games
games-more = Show more
game-title = { $white } against { $black }
game-length = { $count ->
    [0] No moves
    [one] One move
   *[other] { $count } moves
}
today-at = today, { $time }
credit-free = Touchmove is free software. It needs no account and no internet.
credit-pieces = The pieces were drawn by Cburnett and Rfc1394 (Wikimedia Commons) and adapted by shaack:
credit-others = Typeface: Nunito (SIL Open Font License). Icons: Lucide (ISC).

## A new game

name-white = Who plays White?
name-black = Who plays Black?
name-yours = Your name
name-optional = Name, if you like
level = How strong shall it be?
guest-engine = Play { $engine } instead
your-side = Your pieces
side-random = Either
more-choices = Rules and starting position
more-choices-with-name = Name, rules and starting position
rules = Rules
start-fen = Starting position (FEN)
start-fen-hint = Leave this empty to start as usual.
start-game = Start the game

## Time

time = Clock
time-none = No clock
time-custom = Custom
time-minutes = { $minutes } min
time-plus-seconds = +{ $seconds } s
time-explained = Each player has { $minutes ->
    [one] one minute
   *[other] { $minutes } minutes
}{ $increment ->
    [0] {" "}for the whole game.
   *[other] , and gets { $increment } more seconds with every move.
}
time-each = Minutes for each player
time-white = Minutes for White
time-black = Minutes for Black
time-uneven = More time for one player
time-increment = Extra seconds
time-increment-hint = Added after every move.
time-delay = Delay in seconds
time-delay-hint = The clock waits this long on every turn.
time-of = Time left for { $player }
time-low = { $player } has only a little time left.
pause = Pause
paused = Paused
resume = Go on

## A game

game-unavailable = This game cannot be opened
offline = The connection is lost
offline-explained = Your game is safe. It goes on by itself as soon as Touchmove answers again.
watching = You are watching this game.
first-hint = Tap a piece to see where it can go, or just drag it.
wait-for = Wait a moment: it is not your turn. The next move is for { $player }.
to-move = to move
thinking = thinking
captured = Captured: { $pieces }
face-to-face = Face to face
face-to-face-short = Face to face
face-to-face-explained = For a tablet that lies flat between you.
type-move = Type a move
type-move-example = Type a move: e4, Nf3, g1f3
type-move-send = Play this move
takeback = Take back
draw = Draw
draw-question = Who offers a draw?
draw-explained = If you both agree, the game ends and nobody wins.
resign = Resign
resign-question = { $count ->
    [one] Do you really want to resign?
   *[other] Who wants to resign?
}
resign-explained = To resign is to give up. It ends the game at once.
resign-yes = Yes, resign
play-on = Play on
offer-waiting = Waiting for an answer from { $player }.
offer-withdraw = Never mind
claim = Claim draw
claim-explained = { $count ->
    [one] If you play this move, you may claim a draw. Then the game ends and nobody wins.
   *[other] If you play one of these moves, you may claim a draw. Then the game ends and nobody wins.
}
claim-possible = With the right move you can claim a draw now.
claim-with = Claim the draw with { $move } ({ $from } to { $to })
retry-engine = Try again
rematch = Rematch
save = Save
save-title = Save the game
save-explained = This is your game as PGN, which every chess program can read. Download it, or select the text and copy it.
save-text = The game as PGN
save-download = Download

## Looking back

moves = Moves
moves-none = No moves yet
moves-first = To the start
moves-back = One move back
moves-next = One move on
moves-last = To the last move
looking-start = Before the first move
looking-after = After { $move }
looking-explained = You are looking back. This does not change the game.
looking-to-game = Back to the game
looking-to-end = Back to the end

## Why a game ended

proof-why = Why?
proof-back = Back
proof-next = Next
proof-done = Done
proof-detail = { $number } of { $count }
line-play = Play
line-stop = Stop
line-start = Watch the board
line-progress = These moves were not really played. Step { $number } of { $count }.

## Ask the referee

referee-title = Ask the referee
referee-text = Is it mate? Is that move allowed? Set up your position and find out.
referee-ask = Ask
referee-edit = Set up
referee-play-on = Play on
referee-looking = Let me have a look…
setup-hint = Drag the pieces to where they stand on your board.
setup-hint-piece = Tap every square where this piece stands.
setup-hint-eraser = Tap a piece to take it off the board.
setup-hand = Move pieces
setup-eraser = Take pieces off
setup-turn = Whose turn is it?
setup-turn-of = { side } to move
setup-clear = Clear
setup-start = Reset
setup-fen = FEN
fen-title = The position as text
fen-label = FEN
fen-hint = Paste a FEN from another chess program here, or copy this one.
fen-use = Use this position
reach = { $count ->
    [0] The piece on { $from } cannot move anywhere. Try a move, and I will tell you why.
   *[other] The piece on { $from } can go to { $squares }. Try any square, and I will tell you if it is allowed.
}
reach-later = It is not this side's turn. If it were, the piece on { $from } could go to { $squares }.
flag = Out of time
flag-question = Whose time has run out?

## The chess clock

clock-title = Chess clock
clock-text = Put this screen beside your board, and tap it after each move.
clock-start = Start the clock
clock-set = Set the time
clock-set-done = Set the clock
clock-reset = Start again
clock-reset-question = Shall both players get their full time back?
clock-reset-yes = Yes, start again
clock-tap-to-start = Tap here to start White's time
clock-waiting = White moves first
clock-tap-after-move = Tap here after your move
clock-delay = The clock waits { $seconds } s
clock-flag = Time is up
clock-flag-of = Time is up for { $player }.
clock-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
