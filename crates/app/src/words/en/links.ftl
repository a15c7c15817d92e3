### A game by link. Unless a comment says otherwise, $player is the one at the other home.

link-plain-game = A game by link is for two people. It has no clock, no rating and no position of your own.
link-given-up = This game was ended here with no result, so it has no link.

## A link that can't be read

link-is-none = That is not the link of a Touchmove game. Copy the whole message, and paste it again.
link-damaged = This link was cut off or changed on the way. Copy all of it, or ask for it again.
link-newer = This link comes from a newer Touchmove. Get the new version, and open it again.
link-too-long = This game is too long for a link, which holds { $most } moves.

## A link that changes nothing

link-same = You have opened this link before. There is nothing new in it.
link-older = This is an old link. Your game has gone on since then, and it stays as it is.
link-own = This is your own link. Send it to { $player }, and open the one that comes back.
link-after-the-end = Your game is already over, and this link does not know that. Share the game's link with { $player } again.
link-differs = This link changes an earlier move: your game has { $here }, but the link has { $there }. Nothing has changed here. Ask { $player } about it. If you go on from the link, your game so far ends with no result.
link-go-on = Go on from the link
link-elsewhere = This link has something that you did not do here: a move, a draw or resigning. Did you play on in another browser, or on another device? Nothing has changed yet.
link-was-me = Yes, that was me
link-own-elsewhere = This link was made by { $own }. That is your side, but you did not make it here. Nothing has changed yet. Who are you?
# $player is either of the two.
link-go-on-as = I am { $player }
# $player uses this device too.
link-others = This link is for { $player }. Choose that name on the first screen, and open the link again.
