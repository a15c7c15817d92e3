### Warum eine Anfrage abgelehnt wird.

bad-request = Die Anfrage ist ungültig: { $detail }
too-large = Die Anfrage ist zu groß. Die Grenze liegt bei { $limit } Bytes.
no-such-route = Unter dieser Adresse gibt es nichts.
no-such-method = Diese Adresse nimmt keine solche Anfrage an.
wrong-host-link = Das ist nicht der Link der Spielleitung. „touchmove host-link“ zeigt ihn an.
internal = In Touchmove ist etwas schiefgegangen: { $detail }
too-many-searches = Der Computer hat gerade zu viel zu denken. Versuch es gleich noch einmal.
weights-not-loaded = Ein Teil von Touchmove ist noch nicht angekommen. Prüf, ob du online bist, und versuch es noch einmal.
