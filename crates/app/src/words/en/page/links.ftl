### The screens of a game by link.

link-intro = Play with somebody far away. After each move you send a link, with any messenger. You need no account: the whole game is in the link.
link-new = New game by link
link-new-text = You start it, and send the first link
link-opponent = Who do you play with?
link-same-room = Several devices in one room
link-paste-here = Got a link? Paste it here
link-open = Open the link
link-to-game = To my game
link-share-title = Send it to { $player }
link-share-text = Send this link with any messenger, or let them scan the code.
link-share-paste = Send this text with any messenger. It can't be tapped, because nobody far away can reach this computer. { $player } copies it, and pastes it in Touchmove under “Play by link”.
link-send = Send
link-message = Our game of chess:
link-message-paste = Our game of chess. Copy this message, and paste it in Touchmove under “Play by link”.
