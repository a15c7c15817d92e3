# The words of the page. Sentences about the rules come finished from the server and are not in this file.

## Everywhere

home = First screen
section-unreachable = Touchmove is not answering
section-retry = Try again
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
high-contrast = High contrast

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
square-marked = { $square }, { $content }, marked
square-crossed = { $square }, { $content }, crossed out
board-keys = The arrow keys explore. Enter picks up and puts down. The letter I goes to the box for moves and questions, and Escape comes back.
role-letter = { $role ->
    [king] k
    [queen] q
    [rook] r
    [bishop] b
    [knight] n
   *[pawn] p
}
no-more-such = { $count ->
    [0] There is no { $piece }.
   *[other] There is no other { $piece }.
}
in-hand = { $count ->
    [0] Picked up: { $piece }.
   *[other] Picked up: { $piece }. It can go to { $squares }.
}
let-go = The piece stays where it is.
ply-moves = { side }: { role } from { $from } to { $to }
ply-castles = { $wing ->
    [kingside] { side } castles on the king's side
   *[queenside] { side } castles on the queen's side
}
ply-takes = takes { role }
ply-promotes = becomes { role }
ply-checks = check
ply-mates = checkmate
promotion = What shall your pawn become?
flip = Flip the board
diagram = Diagram
flip-short = Flip

## The first screen

welcome = Shall we play chess?
welcome-back = Hello, { $player }!
welcome-text = I am Ula, your referee. If a move is not allowed, I show you why.
newcomer = I am new to chess
newcomer-text = Show me how it goes
knows-chess = I know how to play
knows-chess-text = Find me an opponent
next-lesson = Your next lesson
welcome-example = Your knight has to stay there: it shields your king from the bishop on b5.
play-together = Play together
play-together-text = Two players at this screen
play-with-choices = With names, a clock or other rules
play-computer = Play the computer
play-computer-text = Ten animals, from easy to very strong
all-places = All tools
group-learn = Learn
group-club = Club and games
wooden-board = At a wooden board
games-playing = Go on playing
games-over = Finished games
library-title = Library
library-text = Your games and scoresheets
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

## The offline app

app-starting = Setting up the board …
app-unreachable = Touchmove did not answer. Please try again.
app-elsewhere = Touchmove is open in another window
app-elsewhere-text = You can play in one window at a time. All your moves are saved.
app-take-over = Play here
app-busy-text = Close the other window, and then try again.
app-failed = Touchmove cannot start
app-failed-text = Your saved games were not changed. The first start needs the internet. If it still fails, update your browser.
app-unsupported-text = It needs an up-to-date browser, and an address that begins with https.
app-refused = Nothing can be saved here
app-refused-text = This is a private window, or the browser does not let Touchmove save anything. Open it in an ordinary window, and allow website data.
app-in-memory = Play without saving
app-unsaved = Nothing is saved. When you close or reload this window, your games and stars are gone.
app-full = This device is full
app-full-text = There is no room left on this device, so nothing new can be saved. Your earlier moves are safe. Make some room, and try again.
app-newer-text = Your games were saved by a newer Touchmove, and were not changed. Go online, close Touchmove and open it again.
app-damaged-text = The saved games on this device are damaged. Restore a backup, or clear this website’s data in the browser to start afresh.
app-device = On this device
app-ready = Touchmove works without the internet.
app-ready-to-add = Touchmove now works without the internet. To keep it at hand, choose “Add to Home Screen” in the browser’s menu, or under “Share”.
app-needs-network = This browser has not kept Touchmove, so you need the internet to open it again.
app-kept = Your games and stars stay on this device until you clear the browser’s data.
app-may-clear = The browser may clear your games and stars: when it needs room, after a long break, or when a private window closes. Save a backup now and then.
app-backup = Save a backup
app-backup-failed = The backup could not be made. Close Touchmove, open it and try again.
app-no-file = No file was saved
app-file-too-large = This file is too large for this device. It may have up to { $most } MB.
app-restore = Restore a backup
app-restore-explained = All games, players and stars on this device will be replaced by those in { $file }. If you still want them, save a backup first.
app-restore-yes = Replace everything
app-restored = The backup is restored.
app-restore-damaged = This file is not a backup of Touchmove, or it is damaged. Nothing was changed.
app-restore-newer = This backup comes from a newer Touchmove. Update this one first. Nothing was changed.
app-restore-full = There is no room for this backup on this device. Nothing was changed.
app-restore-failed = The backup could not be restored. Nothing was changed.
app-update = Start the new version
app-update-text = It is ready, and keeps all your games
app-players = Who is playing?
app-players-text = Each child has their own stars
app-tournaments-text = On wooden boards
app-host-text = Names and classes
app-one-device = This app keeps everything on this one device, so no other device can join it. Two of you can play on this screen, and a tournament is played on wooden boards.
app-second-device = For several devices, an adult downloads the free Touchmove program to a computer and presses “Let tablets join” there. Phones and tablets in the same Wi-Fi then scan its code. A backup takes your games along.

## A new game

name-white = Who plays White?
name-black = Who plays Black?
name-yours = Your name
name-optional = Name, if you like
guest-engine = Play { $engine } instead
your-side = Your pieces
side-random = Either
rules = Rules
chess960 = Chess960
chess960-explained = The pieces behind the pawns are shuffled, the same for both.
chess960-number = Number (0–959)
chess960-surprise = Surprise
chess960-shuffle = Shuffle
chess960-order = From a to h: { $order }.
start-fen = Starting position (FEN)
fen-mended = I have changed the FEN. Press the button again to use it.
start-fen-hint = Leave this empty to start as usual.
start-game = Start the game
more-choices = Head start, rules and more
more-choices-computer = Clock, pieces, coach and more
coach-for-beginners = Levels 1 to 3
coach-always = Always
coach-never = Never

## The animals

animal-name = { $level ->
   *[1] Pip
    [2] Tilda
    [3] Otto
    [4] Lotti
    [5] Kiko
    [6] Benno
    [7] Ruby
    [8] Bao
    [9] Tara
    [10] Leo
}
species = { $species ->
   *[bear] Bear
    [cat] Cat
    [chick] Chick
    [dog] Dog
    [fox] Fox
    [frog] Frog
    [koala] Koala
    [lion] Lion
    [monkey] Monkey
    [mouse] Mouse
    [panda] Panda
    [penguin] Penguin
    [pig] Pig
    [rabbit] Rabbit
    [tiger] Tiger
}
animals = Whom do you want to play?
animal-play = Play { animal-name }
animal-go-on = Go on with { animal-name }
about-rating = about { $rating }
matcher-name = Momo
match-me = Match me
match-me-text = { matcher-name } plays as well as you do: for now, about { $rating }.
computer-strength = The computer's rating
computer-strength-explained = A higher number is a stronger player. All ratings are estimates, on the scale of Lichess.
animal-level = Level { $level }
animal-tile = { animal-name }, level { $level }
animal-tile-beaten = { animal-name }, level { $level }, beaten
shelf = Your shelf
shelf-count = { $count ->
    [0] Beat an animal, and you get a medal here.
    [10] You have beaten all ten!
   *[other] You have beaten { $count } of 10.
}
shelf-has = The medal for beating { animal-name } is on your shelf.
says-hello = Hello! Let's have a good game.
says-taken = Oh! You took my { $role ->
    [queen] queen
    [rook] rook
    [bishop] bishop
   *[knight] knight
}.
says-promoted = Your pawn went all the way!
says-castled = You know how to castle!
says-checked = You gave me check!
says-beaten = You beat me. Well played!
says-thanks = Thank you for the game!
picture = Your picture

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
   *[other] , and gets { $increment } more seconds for each move made on the clock.
}
time-starts-late = The clocks start once both sides have moved.
time-each = Minutes for each player
time-white = Minutes for White
time-black = Minutes for Black
time-yours = Minutes for you
time-theirs = Minutes for the other
time-uneven = More time for one player
time-increment = Extra seconds
time-increment-hint = Added after each move made on the clock.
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
online = The connection is back.
offline-explained = Your game is safe. It goes on by itself as soon as Touchmove answers again.
watching = You are watching this game.
first-hint = Tap a piece to see where it can go, or just drag it.
wait-for = Wait a moment: it is not your turn. The next move is for { $player }.
to-move = to move
thinking = thinking
captured = Captured: { $pieces }
coach = Coach
coach-explained = Shows dangers, asks before a big mistake, and gives hints.
coach-explained-for-two = Warnings and hints for both of you, if you both agree.
practice-title = Practice
practice-text = Puzzles, and your own mistakes
small-games-title = Small games
small-games-text = Stars, the pawn war and more
face-to-face = Face to face
face-to-face-short = Face to face
face-to-face-explained = For a tablet that lies flat between you.
command = Type a move or a question
command-short = Type or ask
command-example = e4, Nf3, a question, help
command-question = Ask about the board
command-question-example = A question, or help
command-send = Send
command-hide = Put the box away
command-answer = Answer
command-no-question = I did not understand that. Type "help" to see what you can ask.
command-not-now = That is not possible right now.
command-explained = You can also type the name of a button. Escape goes to the board.
read-aloud = Read aloud
read-everything = Read everything aloud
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
your-answers = Your answer: { $answers }.
offer-waiting = Waiting for an answer from { $player }.
offer-withdraw = Never mind
claim = Claim draw
claim-explained = { $count ->
    [one] If you play this move, you may claim a draw. Then the game ends and nobody wins.
   *[other] If you play one of these moves, you may claim a draw. Then the game ends and nobody wins.
}
claim-possible = With the right move you can claim a draw now.
claim-open = You can claim a draw.
claim-with = Claim the draw with { $move } ({ $from } to { $to })
retry-engine = Try again
rematch = Rematch
game-opening = Opening: { $name }
review = Review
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

rulebook-title = The rulebook
rulebook-text = To read, try out and print
see-rule = See the rule
box-title = Open the box
box-text = Count the pieces, and set them up
referee-turn-round = Turn round
referee-title = Ask the referee
referee-text = Is it mate? Is that allowed?
referee-ask = Ask
referee-edit = Set up
referee-analyse = Analyse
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
setup-cleared = The board is empty.
setup-started = The pieces stand as at the start of a game.
setup-pasted = The position is set up.
setup-command = Type a piece, such as wke1, or a question
setup-command-example = wke1, bqd8, xe4, help
setup-typed-hint = Type wke1 for a white king on e1, bnf6 for a black knight on f6, or xe4 to empty e4.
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
clock-text = Tap it after each move
clock-start = Start the clock
clock-set = Set the time
clock-set-done = Set the clock
clock-reset = Start again
clock-reset-question = Shall both players get their full time back?
clock-reset-yes = Yes, start again
clock-tap-to-start = Tap here to start White's time
clock-waiting = White moves first
clock-paused-turn = Paused. It is your turn.
clock-set-question = The clock is in the middle of a game. Shall it start again with the new time?
clock-tap-after-move = Tap here after your move
clock-delay = The clock waits { $seconds } s
clock-flag = Time is up
clock-flag-of = Time is up for { $player }.
clock-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}

## Odds

odds = Head start
odds-explained = The stronger player can start with one piece less.
odds-none = None
odds-by = Who plays without it?
me = Me
the-other = Your opponent
computer = The computer

## Players

learn-title = Learn chess
learn-text = Step by step, with stars
demonstration-title = Demonstration board
demonstration-show = Show to the class
demonstration-join = To the teacher's board
own-lessons-title = Own exercises
own-exercise-make = Make an exercise
work-yours = Your work: { $solved } of { $count }
teach-title = Teach a class
teach-text = A plan, a board, set work and paper
term-plan-title = Term plan
tools-title = Tools
class-title = Who needs me?
progress-title = Who has learned what
play-apart = Play on two devices
play-apart-text = With a friend, or your class
who-are-you = Who are you?
you-are = You are { $player }
name = Name
name-new = Or type a new name
name-hint = This device remembers it. You need no password.
room-enter = Come in
switch-player = Switch to
somebody-else = I am somebody else
forget = Forget me on this device
forget-explained = This device will forget { $player }. The games are kept. To come back, press “I have played here before”.
forget-yes = Yes, forget me
pass-title = Move to another device
pass-explained = Scan this code with the other device, and it will know you as { $player }. The code works once, within ten minutes. Show it to nobody else.
arrive-title = Welcome!
arrive-explained = This link brings your name and your games to this device.
arrive = Play on this device
roster-open = I have played here before
roster-tournament = Are you playing in “{ $tournament }”? Then your name may be on the list already.
roster-find-mine = Find my name
roster-find = Find your name
roster-explained = Tap your name. Then the host, such as your teacher, lets you in.
roster-search = Search
roster-nobody = There is nobody here by that name.
knock-waiting = Wait a moment. The host has been asked to let you in as { $player }.
knock-refused = The host did not let you in as { $player }.

## The room

room-title = Game room
room-offline = The connection is lost. Touchmove keeps trying.
room-here = Who is here
room-here-explained = Tap a name to ask for a game.
room-empty = Nobody else is here yet.
room-playing = in a game
room-games = Games going on
room-watch = Watch this game.
room-own-game = Back to your game
room-own-game-text = Finish it before you start another.
end-game = End this game
end-game-of = End the game { $white } against { $black }
end-game-no-result = No result
end-game-win = { $player } wins
end-game-draw = A draw
end-game-yes = End the game
messages = Messages
open-game = Play anybody
open-game-text = Whoever says yes first plays you.
open-game-submit = Ask everybody
challenge-title = Play { $player }
challenge-submit = Ask for a game
challenge-to-you = { $player } wants to play you!
challenge-open = { $player } will play anybody.
challenge-open-waiting = Waiting for somebody to play you.
challenge-accept = Let's play
challenge-decline = Not now
challenge-declined = { $player } does not want to play right now.
terms-side = You play { side }.
terms-by-lot = Who plays White is left to chance.
terms-no-clock = There is no clock.
terms-time = You each have { $minutes ->
    [one] one minute.
   *[other] { $minutes } minutes.
}
terms-time-uneven = You have { $yours } min. { $player } has { $theirs } min.
terms-increment = Each move made on the clock adds { $seconds } s.
terms-delay = The clock waits { $seconds } s on each turn.
terms-odds-yours = You start without { $role ->
    [queen] your queen.
    [rook] one rook.
    [bishop] one bishop.
    [knight] one knight.
   *[pawn] one pawn.
}
terms-odds-theirs = { $player } starts without { $role ->
    [queen] the queen.
    [rook] one rook.
    [bishop] one bishop.
    [knight] one knight.
   *[pawn] one pawn.
}
terms-rules = Rules: { $rules }.
terms-chess960 = You play Chess960, with the pieces shuffled.
terms-position = The game starts from a special position.

## Links

qr-code = QR code
link = Link
link-copy = Copy the link
link-copied = The link is copied
link-title = Play by link
link-text = With somebody far away
link-game = A game by link
link-duty = { $duty ->
    [move] Your move against { $player }
    [share] Send your link to { $player }
   *[wait] Waiting for { $player }
}
link-share = Share
link-share-hint = Press Share, and send the link with any messenger.
link-wait-hint = When a link comes back, tap it or paste it here.
link-offer-inside = Your offer of a draw goes with your link.
link-paste = Paste a link
doorway = To join, scan this or type the address and the room code:
room-code = Room code
room-code-title = Type the room code
room-code-explained = It stands beside the QR code on the teacher's screen. You can also scan that.
room-code-enter = Come in
room-code-new = New room code
room-code-new-explained = The old code, and all links that have it, will let nobody in any more.
room-code-who = Devices that are already in
room-code-stay = Stay in
room-code-again = Need the new code too
room-code-make = Change the code
host-link-make = Change the link
host-sign-out-yes = Sign out
host-keys = Who gets in
host-link-new = New host link
host-link-new-explained = This browser stays the host. Every other one is signed out, and the old link stops working.
host-link-made = Keep this link private. Whoever opens it is the host.
host-sign-out = Sign out as host
host-sign-out-explained = This browser then sees only its own games. To be the host again, start Touchmove once more on its computer, or open the host link.
needs-lan = Other devices cannot reach Touchmove yet. The host can let tablets join, on the page “Your players”.
tablets-are-off = Other devices cannot reach Touchmove yet.
tablets-no-network = This computer is in no network. Connect it to the Wi-Fi that the tablets use.
tablets-on = Let tablets join
tablets-on-explained = Then tablets and phones in your network can come in with the room code, until you close Touchmove. If your computer asks whether to allow this, say yes.
tablets-off = Disconnect all tablets
tablets-help = A tablet can't join?
tablets-address = Try another address
tablets-address-explained = This computer is in more than one network. Choose the Wi-Fi, and not a VPN or a virtual machine.
tablets-help-mobile = The tablet or phone must be in the same Wi-Fi as this computer. Turn off its mobile data and its VPN.
tablets-help-firewall = This computer's firewall must allow Touchmove. On Windows, search for “Allow an app through Windows Firewall”, tick Touchmove, and set your Wi-Fi to “Private”. On a Mac, look in System Settings, under Network.
tablets-help-guest = A guest network keeps devices apart, and so do many school networks. Use the main Wi-Fi, or connect all devices to a phone's hotspot.
invite = Invite with a link
invite-text = Show a QR code to one person, or send them the link.
invite-submit = Make the invitation
invitation-waiting = Waiting for your opponent
invitation-explained = Let them scan the code, or send them the link.
invitation-cancel = Cancel the invitation
invitation-to-you = You are invited to a game!
invitation-as = You join as { $player }.
invitation-taken = Somebody else has already taken this seat. You can watch the game.

## A game across devices

presence = { $presence ->
    [invited] invited
   *[connected] connected
    [away] away
    [gone] has left
}
presence-of = { $presence ->
   *[connected] { $player } is here.
    [away] { $player } has lost the connection.
    [gone] { $player } has left.
}
premove = Your next move is ready: { $from } to { $to }. Tap the board to call it off.
abandon = { $player } has left
abandon-explained = You can go on waiting, or end the game now.
abandon-win = Take the win
abandon-draw = Call it a draw
rematch-go = To the rematch

## The host

tournaments-title = Tournaments
tournaments-text = On screens and wooden boards
to-tournament = To the tournament
room-in-tournament = You are in this tournament. See whom you play.
rated = Count for the club rating
terms-rated = It counts for the club rating.
for-host = For the host
host-title = Your players
host-text = Names, classes and the way in
host-only = This page is for the host
host-only-explained = If you run Touchmove, start it once more on its computer, or open the link that “touchmove host-link” prints.
knocks = { $count ->
    [one] One player wants to be let in
   *[other] { $count } players want to be let in
}
knock-admit = Let { $player } in
knock-admit-all = Let { $count } in
knock-refuse = Turn { $player } away
knock-doubtful = Another device uses this name too
roster = Everybody
roster-hint = Tick some players to put them in a class.
roster-empty = Players appear here as soon as they have typed their name.
roster-here = here
class = Class
class-none = No class
class-size = { $count ->
    [one] 1 player
   *[other] { $count } players
}
class-new = New class
class-new-hint = Leave this empty to take them out of their class.
sort = { $count ->
    [one] Put 1 player in a class
   *[other] Put { $count } players in a class
}
edit = Change { $player }
erase = Erase { $player }
erase-explained = This erases { $player } and the games that were theirs alone. A game that they are playing ends. It cannot be undone.
erase-yes = Yes, erase
delete-game = Delete this game?
delete-game-of = Delete the game { $white } against { $black }
delete-game-explained = The game { $white } against { $black } will be gone for everybody. It cannot be brought back.
delete-game-yes = Yes, delete
wall-title = All games on the wall
wall-games = { $count ->
    [0] No games yet
    [one] One game
   *[other] { $count } games
}
wall-some = { $shown } of { $count } games
full-screen = Full screen
