### Players, the room and challenges.

name-empty = Type a name first.
name-taken = Somebody already has this name. If that is you, pick it from the list. If not, add a letter of your last name.
no-name = Tell us your name first.
no-such-player = There is no such player.
not-on-device = This device does not know that player. Ask the host to let you in.
not-here = That player is not here just now.
busy-in-game = { $count ->
    [one] { $names } is still in another game. That must end first, or the host can end it.
   *[other] { $names } are still in another game. That must end first, or the host can end it.
}
busy-in-round = { $count ->
    [one] { $names } still has a game in “{ $tournament }”. That needs its result first.
   *[other] { $names } still have a game in “{ $tournament }”. That needs its result first.
}
no-help-in-rated-game = { $player } is in a game that counts for the rating. The computer, hints, exercises and reviews are off on this device until it is over. If the other player has gone, the host can end it.
no-such-knock = That device is no longer waiting. It can ask again.
namesake-in-class = There is already a player called { $player }, in class { $class }. For another child, add a letter to the name. For the same child, change the class under “Your players” first.
no-such-challenge = That game is no longer on offer.
no-such-pass = This link has been used, or is too old. Make a new one on your other device.
no-rematch = You have not both agreed to play again.
only-the-host = Only the host may do that.
too-many-players = There is no room for more players. Ask the host.
picture-needs-name = Say who you are first. Then you can pick a picture.
