### Players, the room and challenges.

name-empty = Type a name first.
name-taken = Somebody already has this name. If that is you, pick it from the list. If not, add a letter of your last name.
no-name = Tell us your name first.
no-such-player = There is no such player.
not-on-device = This device does not know that player. Ask the host to let you in.
not-here = That player is not here just now.
no-such-challenge = That game is no longer on offer.
no-such-pass = This link has been used, or is too old. Make a new one on your other device.
no-rematch = You have not both agreed to play again.
only-the-host = Only the host may do that.
too-many-players = There is no room for more players. Ask the host.
