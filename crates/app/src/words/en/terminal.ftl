### What the terminal says, and the words that it understands.

terminal-welcome = { $white } against { $black }. Type a move, such as e4 or Nf3, or "help".
terminal-continue = Continue { $white } against { $black }, at move { $number }? (yes/no)
terminal-nothing-to-continue = There is no unfinished game to continue.
terminal-no-such-game = No game with the id "{ $id }" was played here. "touchmove library list --source played" shows the ids.
terminal-across-devices = That game is played on two devices, so only its players can move in it.
terminal-help = Type a move such as e4, Nf3, O-O or e2e4, or one of these words:
terminal-answer = Type "yes" or "no".
terminal-retry = Type "resume" for that.
terminal-resign = Do you really want to give up? (yes/no)
terminal-moves = Allowed moves: { $moves }
terminal-clocks = { $white }: { $white-time }, { $black }: { $black-time }
terminal-low-time = { $player } has little time left.
terminal-result = Result: { $result }
terminal-line = It could have gone on: { $moves }
terminal-region = The { colour } king: { $squares }.
terminal-saved = The game is saved. Go on with "touchmove play --continue".
terminal-too-long = That line is too long to be a move.
terminal-welcome-watcher = You are watching { $white } against { $black }. Ask about the board, or type "help".
terminal-watching = You are only watching this game.
terminal-resume = Type "resume" to go on.
terminal-asked = { $offer ->
    [takeback] Does { $player } allow the takeback?
    [pause] Does { $player } agree to a pause?
    [rematch] Does { $player } want to play again?
    [coach] Does { $player } agree to hints for both?
   *[draw] Does { $player } agree to a draw?
} Waiting for the answer.
terminal-away = { $player } is not connected.
terminal-gone = { $player } has left. Type "claim" to end the game and win, or "draw".
terminal-offline = The connection is lost. Trying again …
terminal-over = Type "review", "again" or "quit".
terminal-not-over = That has to wait until the game is over.
terminal-reviewing = Looking through the game …

## A game on a server

link-wrong = "{ $text }" is not the link to a game. It looks like http://192.168.1.5:8064/games/…
link-encrypted = The terminal can't open https links. Open this one in a browser, or use the server's own http address.
link-unreachable = Touchmove does not answer at { $server }. Is it running there, and are you in the same network?
link-unreadable = The game can't be read ({ $detail }). Is it from another version of Touchmove?
link-refused = { $text }
link-left = The game goes on without you. Come back with: touchmove play { $link }

## The start menu

screen-continue = Continue: { $players }
screen-computer = Play the computer
screen-two = Two players
screen-server = Join a game by its link
screen-games = Saved games
screen-quit = Quit
screen-no-games = There are no games yet.
screen-unfinished = at move { $number }
screen-link = Link
    .note = Paste the link of an invitation from the page. With the plain address of a game, you watch it.
screen-name = Your name
screen-name-optional = A name, if you like.
screen-join = Join
screen-level = Level
screen-rated = { $strength }, rated about { $rating }
screen-match-me = Match me
    .note = It learns from your games, and plays so that you win about half of them.
screen-rating = Or a rating
    .note = Type any number from { $least } to { $most }, in place of a level. All ratings are estimates.
screen-side = You play
screen-by-lot = By lot
screen-clock = Clock
screen-no-clock = None
screen-minutes = { $seconds ->
    [0] { $minutes } min
   *[other] { $minutes } min, and { $seconds } s a move
}
screen-start = Pieces
screen-usual = As usual
screen-chess960 = Chess960
    .note = The pieces behind the pawns are shuffled, in the same way for both sides.
screen-rules = Rules
screen-play = Start the game
screen-keys-home = Arrow keys and Enter, or the mouse
screen-keys-list = Up, Down: choose · Enter: go · Esc: back
screen-keys-form = Up, Down: choose · Left, Right: change · Enter: start · Esc: back

## The full-screen board

screen-first = Type a move, click a piece, or use the arrow keys and Enter.
screen-type = a move or a question
    .waiting = a word or a question
screen-actions = Menu
screen-help = Keys
screen-more = Down: more · Esc: close
screen-close = Esc: close
screen-promotion = The pawn becomes
screen-role = { CAPITAL($piece-name) }
screen-beginning = Before the first move
screen-looking = Esc leads back to the game.
screen-reviewing = Looking through the game: { $percent }%
screen-review = Review
    .keys = Right arrow: next move. Down arrow: next mistake.
screen-too-small = This window is too small for the board. Make it larger, or use "touchmove play --plain".
screen-keys =
    Keys:
      Arrow keys     move the cursor; after the game, go through the moves
      Enter, Space   pick a piece up, and put it down
      Mouse          click or drag a piece; click a move or a word
      Tab            complete what you are typing
      , and .        one move back or forward; also Page Up and Page Down
      Up, Down       in a review, the mistake before or the next one
      Home, End      to the first or the last position
      Esc            cancel, or open the menu
      Ctrl-C         stop for now; the game is saved

## The words that the terminal understands, with commas between spellings. The English ones work in every language.

word-board = board
    .does = show the board
word-moves = moves
    .does = list the moves that are allowed
word-hint = hint, tip
    .does = get a hint; ask again for a bigger one
word-undo = undo, takeback
    .does = ask to take back your last move
word-draw = draw
    .does = offer a draw
word-yes = yes, y
    .does = agree
word-no = no, n
    .does = say no, or withdraw your own question
word-claim = claim
    .does = claim a draw (with a move: claim:MOVE)
word-pause = pause
    .does = ask to pause the clocks
word-resume = resume
    .does = go on after a pause, or after an engine failed
word-resign = resign
    .does = give up the game
word-why = why
    .does = explain how the game has ended
word-review = review
    .does = find the mistakes of a finished game
word-again = again, rematch
    .does = play again, with sides swapped
word-flip = flip
    .does = turn the board round
word-pgn = pgn
    .does = show the game as PGN
word-more = more
    .does = show the whole of a sentence that is cut off
word-help = help, ?
    .does = show what you can type
word-menu = menu
    .does = go to the start menu; the game is saved
word-quit = quit, exit, q
    .does = stop for now; the game is saved
