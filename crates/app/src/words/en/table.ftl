### What is said at the table, and when something goes wrong.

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

## The computer

computer-level = Computer (level { $level })
computer-thinking = The computer is thinking …
engine-waits = The game is saved and waits for the computer.
engine-hung = { $player } does not answer. You can let it try again.
engine-died = { $player } has stopped working. You can let it try again.
engine-illegal = { $player } tried a move that is not allowed. You can let it try again.
engine-missing = { $player } is not here. Start Touchmove with --engine and that program, then let it try again.
engine-not-started = The engine { $program } can't be started: { $detail }
engine-not-uci = { $program } does not answer like a UCI chess engine.
level-suggested = Going by your last games, level { $level } should give you an even game.
level = { $level ->
    [1] First steps
    [2] Beginner
    [3] Learner
    [4] Improver
    [5] Family player
    [6] Practised player
    [7] Hobby player
    [8] Strong hobby player
    [9] Tough opponent
   *[10] Full strength
}
    .text = { $level ->
        [1] For a child who has just learnt the moves. It makes many big mistakes and misses most of the pieces that you leave unprotected.
        [2] It usually captures back, but misses more than half of the pieces that it could have for free.
        [3] It takes a free piece more often than not, and still makes a big mistake every four or five moves.
        [4] It takes most free pieces and can finish a game, but goes badly wrong about every sixth move.
        [5] It looks at your answer before it moves, and goes badly wrong about every seventh move.
        [6] It spots nearly every free piece, and goes badly wrong about every tenth move.
        [7] It makes about as many mistakes as people who play for fun on the internet.
        [8] It works out short tricks, and goes badly wrong only once or twice in a game.
        [9] It hardly ever misses a free piece, and goes badly wrong about once in forty moves.
       *[10] It plays as well as it can, and is far stronger than level 9. Even a master should expect to lose.
    }

## New games

name-too-long = A name can have at most { $limit } letters.
name-has-controls = A name can't contain line breaks or invisible control characters.
clock-time-range = The time on a clock must be between one second and 24 hours.
clock-extra-range = Increment and delay must be between zero and ten minutes.
level-range = The computer's level must be from 1 to 10.
no-guest-engine = No other engine was named when Touchmove was started.
seat-is-the-computers = That seat is the computer's.

## The room

name-empty = Type a name first.
name-taken = Somebody already has this name. If that is you, pick it from the list. If not, add a letter of your last name.
no-name = Tell us your name first.
no-such-player = There is no such player.
not-on-device = This device does not know that player. Ask the host to let you in.
not-here = That player is not here just now.
no-such-challenge = That game is no longer on offer.
no-such-pass = This link has been used, or is too old. Make a new one on your other device.
no-rematch = You have not both agreed to play again.
odds-with-fen = A game can start without a piece or from a position of your own, but not both.
only-the-host = Only the host may do that.
too-many-requests = That was too much at once. Wait a few seconds and try again.
too-many-connections = Too many devices are connected. Try again in a moment.
too-many-games = Too many games are going on. Try again in a minute.
too-many-searches = The computer has too much to think about. Try again in a moment.
too-many-players = There is no room for more players. Ask the host.

## Requests

bad-request = The request is not valid: { $detail }
too-large = The request is too large. The limit is { $limit } bytes.
no-such-route = There is nothing at this address.
no-such-method = This address does not take that kind of request.
no-such-game = There is no such game. Check the link.
no-token = This needs the token of a seat, as "Authorization: Bearer TOKEN".
wrong-token = This token does not belong to a seat in this game.
wrong-host-link = This is not the host link. "touchmove host-link" prints it.
invitation-used = This invitation is not valid, or somebody has already taken it.
foreign-origin = Another web page is not allowed to use Touchmove.
unknown-host = Touchmove does not answer under this name. Use the address that it printed when it started.
no-page = This copy of Touchmove was built without its page. Build it with Node.js installed, or use "touchmove play".
internal = Something went wrong inside Touchmove: { $detail }
cause-missing = there is no such file or folder.
cause-forbidden = you don't have the permission.
cause-folder = it is a folder, not a file.
cause-file-in-the-way = there is a file where a folder should be.
cause-read-only = nothing can be saved on that disk.
cause-full = the disk is full.
cause-other = { $detail }
file-unreadable = The file can't be read: { $detail }
input-output = Reading or writing failed: { $detail }

## Saved games

store-newer = { $path } was saved by a newer Touchmove (format { $found }; this one reads up to { $known }). Update Touchmove to open it. The file was not changed.
store-damaged = { $path } is damaged or is not a Touchmove database ({ $detail }). The file was not changed. Move it away and bring back a backup with "touchmove restore", or start with another folder: --data FOLDER.
store-full = The disk is full, so nothing could be saved in { $path }. Your earlier moves are safe. Free some space and try again.
store-failed = Touchmove can't read or write { $path }: { $detail }
store-exists = { $path } is already there, and was not changed. Choose another name, or move it away first.
store-occupied = { $path } already holds a database, and was not changed. Name another folder with --data, or stop Touchmove and then move the touchmove.db files away.
store-no-backup = { $path } is not a backup of Touchmove, or it is damaged. Nothing was changed.
backed-up = { $games ->
    [1] One game is
   *[other] { $games } games are
} saved in { $path }.
restored = { $games ->
    [1] One game is
   *[other] { $games } games are
} back.
store-no-folder = Touchmove can't find a folder for your games. Name one with --data FOLDER.
game-damaged = This saved game can't be read from step { $sequence } on ({ $detail }). It was not changed.

## The server

serving = Touchmove is ready at { $address }
serving-lan = On a tablet or phone, open { $address }
serving-no-network = This computer does not seem to be in a network, so other devices can't reach it yet.
serving-host-link = To see every saved game, open the host link: { $address }
serving-stop = Press Ctrl-C to stop. Every move is saved.
port-taken = Port { $port } is taken. Perhaps Touchmove is already running? Open http://127.0.0.1:{ $port } or choose another port with --port.
port-failed = Touchmove can't listen on port { $port }: { $detail }

## touchmove judge

judge-refused = Step { $number } ({ $step }) is refused: { $text }
