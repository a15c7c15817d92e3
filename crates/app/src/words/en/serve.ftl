### What the server says.

serving = Touchmove is ready at { $address }
serving-lan = On a tablet or phone, open { $address }
serving-room-code = The room code is { $code }
serving-no-network = This computer does not seem to be in a network, so other devices can't reach it yet.
serving-host-link = To see every saved game, open the host link: { $address }
serving-stop = Keep this window open while you play. Close it or press Ctrl-C to stop. Every move is saved.
no-browser = Touchmove can't open your browser. Open it yourself, and type in the address above.
running-already = Touchmove is already running at { $address }
running-otherwise = Touchmove is already running at { $address }, so these options were not used. Stop it first. To let tablets join, you can also press the button on its page.
running-silent = Another Touchmove is using { $path }, but does not answer. Close its window, and try again.
press-enter-to-close = Press Enter to close this window.
tablets-no-such-address = Tablets can't join at that address now. Choose another one.
tablets-behind-proxy = This Touchmove has a public address, so other devices can always join.
room-code-needed = You need the room code to come in. Ask the person who runs Touchmove.
room-code-wrong = That is not the room code. Look at it again, or ask if there is a new one.
room-code-wait = Too many wrong codes were tried. Wait a minute and try again.
port-taken = Port { $port } is taken. Perhaps Touchmove is already running? Open http://127.0.0.1:{ $port } or choose another port with --port.
port-failed = Touchmove can't listen on port { $port }: { $detail }
too-many-requests = That was too much at once. Wait a few seconds and try again.
too-many-connections = Too many devices are connected. Try again in a moment.
foreign-origin = Another web page is not allowed to use Touchmove.
unknown-host = Touchmove does not answer under this name. Use the address that it printed when it started.
no-page = This copy of Touchmove was built without its page. Build it with Node.js installed, or use "touchmove play".
