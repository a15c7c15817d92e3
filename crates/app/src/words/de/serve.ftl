### Was der Server sagt.

serving = Touchmove ist bereit unter { $address }
serving-lan = Öffne auf einem Tablet oder Handy { $address }
serving-room-code = Der Raumcode ist { $code }
serving-no-network = Dieser Computer scheint in keinem Netz zu sein. Andere Geräte erreichen ihn darum noch nicht.
serving-host-link = Alle gespeicherten Partien zeigt der Link der Spielleitung: { $address }
serving-stop = Lass dieses Fenster beim Spielen offen. Zum Beenden schließ es oder drück Strg-C. Jeder Zug ist gespeichert.
no-browser = Touchmove kann deinen Browser nicht öffnen. Öffne ihn selbst und tipp die Adresse von oben ein.
running-already = Touchmove läuft schon unter { $address }
running-otherwise = Touchmove läuft schon unter { $address }, darum gelten diese Optionen nicht. Beende es zuerst. Tablets kannst du auch mit dem Knopf auf seiner Seite mitspielen lassen.
running-silent = Ein anderes Touchmove benutzt { $path }, antwortet aber nicht. Schließ sein Fenster und versuch es noch einmal.
press-enter-to-close = Drück die Eingabetaste, um dieses Fenster zu schließen.
tablets-no-such-address = Unter dieser Adresse können Tablets gerade nicht mitspielen. Wähl eine andere.
tablets-behind-proxy = Dieses Touchmove hat eine öffentliche Adresse. Andere Geräte können darum immer mitspielen.
room-code-needed = Zum Hereinkommen brauchst du den Raumcode. Frag die Spielleitung.
room-code-wrong = Das ist nicht der Raumcode. Schau noch einmal hin, oder frag, ob es einen neuen gibt.
room-code-wait = Es wurden zu viele falsche Codes probiert. Warte eine Minute und versuch es noch einmal.
port-taken = Port { $port } ist belegt. Läuft Touchmove vielleicht schon? Öffne http://127.0.0.1:{ $port } oder wähle mit --port einen anderen Port.
port-failed = Touchmove kann Port { $port } nicht öffnen: { $detail }
too-many-requests = Das war zu viel auf einmal. Warte ein paar Sekunden und versuch es noch einmal.
too-many-connections = Es sind zu viele Geräte verbunden. Versuch es gleich noch einmal.
foreign-origin = Eine fremde Webseite darf Touchmove nicht benutzen.
unknown-host = Unter diesem Namen antwortet Touchmove nicht. Nimm die Adresse, die es beim Start gezeigt hat.
no-page = Dieses Touchmove wurde ohne seine Seite gebaut. Bau es mit Node.js neu oder nimm „touchmove play“.
