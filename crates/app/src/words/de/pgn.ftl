### Partien als PGN: was sich nicht lesen lässt und was repariert wurde.

pgn-letters = { $letters ->
    [German] Deutsch
    [French] Französisch
    [Spanish] Spanisch oder Italienisch
    [Dutch] Niederländisch
    [Russian] Russisch
   *[English] Englisch
}

## Fehler. Die Partie wird abgelehnt.

pgn-illegal-move = { $move } ist nicht erlaubt.
pgn-unclear-move = { $move } ist nicht eindeutig.
pgn-not-a-move = „{ $text }“ kann ich nicht als Zug lesen. Falls es eine Bemerkung ist, setz sie in geschweifte Klammern: {"{"}so wie hier{"}"}.
pgn-move-after-end = { $move } geht nicht mehr, denn die Partie ist schon durch { $ending ->
    [checkmate] Schachmatt
   *[stalemate] Patt
} zu Ende.
pgn-mixed-letters = { $move } passt nicht zu den Zügen davor, die auf { pgn-letters } geschrieben sind.
pgn-foreign-letter = Dieser Zug ist auf { pgn-letters } geschrieben. Bleib in der ganzen Partie bei einer Sprache.
pgn-move-missing = Der { $number }. Zug von { side } fehlt: Die Nummer hier gehört zu einem Zug der anderen Seite.
pgn-null-move = Hier darf keine Seite aussetzen. Das geht nur in einer Variante und nicht im Schach.
pgn-moves-after-result = Hier gehen die Züge nach dem Ergebnis weiter. Schreib das Ergebnis ans Ende der Partie.
pgn-unclosed-comment = Dieser Kommentar hört nie auf. Schließ ihn mit {"}"}.
pgn-unclosed-variation = Diese Variante hört nie auf, deshalb kann ich sie nicht von der Partie unterscheiden. Schließ sie mit ).
pgn-nothing-to-close = Die Klammer { $bracket } schließt etwas, das nie geöffnet wurde.
pgn-variation-without-move = Eine Variante muss nach dem Zug stehen, den sie ersetzt.
pgn-unreadable-tag = Diese Kopfzeile kann ich nicht lesen. Eine Kopfzeile sieht so aus: [White "Anna"].
pgn-fen = Die Kopfzeile FEN ergibt keine Stellung.
pgn-two-positions = Es gibt zwei Kopfzeilen FEN mit verschiedenen Stellungen. Behalte nur eine.
pgn-variant = Das ist eine Partie „{ $name }“, und dafür gelten andere Regeln. Ich kann nur Schach und Chess960 lesen.
pgn-no-game = In diesem Text finde ich keine Partie. Eine Partie beginnt mit einer Kopfzeile wie [Event "Vereinsabend"] oder mit Zügen wie 1. e4 e5.
pgn-not-text = Diese Datei ist kein einfacher Text und keine ZIP-Datei damit. Wenn sie gepackt ist, entpack sie zuerst. Wenn sie ein Dokument ist, kopier die Partien heraus oder speichere sie als Text in UTF-8.
pgn-zip-without-games = In dieser ZIP-Datei finde ich keine Datei mit .pgn, .fen oder .epd. Wenn sie ein Dokument ist, kopier die Partien heraus.
pgn-zip-unreadable = Das kann ich nicht entpacken. Vielleicht ist es beschädigt, hat ein Passwort oder ist auf eine seltene Art gepackt. Entpack es zuerst mit einem anderen Programm.
pgn-zip-too-large = In dieser ZIP-Datei stecken mehr als { $limit } MB. Entpack sie zuerst.
pgn-misnumbered = Davor, in Zeile { $line }, hat der { $expected }. Zug die Nummer { $written }. Schau nach, ob dort ein Zug fehlt oder doppelt dasteht.
pgn-too-deep = Varianten dürfen höchstens { $limit }-fach ineinander liegen.
pgn-tag-too-long = Diese Kopfzeile ist zu lang. Erlaubt sind { $limit } kB.
pgn-too-many-tags = Eine Partie darf höchstens { $limit } Kopfzeilen haben.
pgn-too-long = Diese Partie ist zu lang. Erlaubt sind { $limit } MB.

## Hinweise. Die Partie wurde gelesen.

pgn-encoding = Diese Partie ist nicht als UTF-8 gespeichert, deshalb habe ich sie als { $name } gelesen. Schau nach, ob die Namen stimmen.
pgn-text-skipped = „{ $text }“ gehört zu keiner Partie. Ich habe es übersprungen.
pgn-tag-mended = Diese Kopfzeile ist anders geschrieben als üblich. Ich habe sie als [{ $name } "{ $value }"] gelesen.
pgn-tag-repeated = Die Kopfzeile { $name } steht zweimal da. Ich habe die letzte behalten: { $value }
pgn-chess960-assumed = Es steht in keiner Kopfzeile, aber die Anfangsstellung zeigt, dass das Chess960 ist.
pgn-language = Ich habe die Buchstaben der Figuren auf { pgn-letters } gelesen.
pgn-spelling = Ich habe { $move } als { $san } gelesen.
pgn-wrong-mark = { $move } ist als Schlagen, Schach oder Matt markiert, aber das stimmt nicht. Ich habe den Zug als { $san } gelesen. Prüf die Züge davor.
pgn-mark-dropped = „{ $text }“ braucht PGN hier nicht. Ich habe es weggelassen.
pgn-made-comment = „{ $text }“ ist kein Zug. Ich habe es als Kommentar behalten.
pgn-move-number = Der { $expected }. Zug hat hier die Nummer { $written }. Schau nach, ob ein Zug fehlt oder doppelt dasteht.
pgn-braces-in-comment = In diesem Kommentar stehen geschweifte Klammern. Schau nach, ob er an der richtigen Stelle endet.
pgn-variation-kept = Ab hier habe ich diese Variante als Kommentar behalten.
pgn-result-missing = Nach den Zügen steht kein Ergebnis. Vielleicht fehlt das Ende der Partie.
pgn-result-spelling = Ich habe das Ergebnis „{ $text }“ als { $result } gelesen.
pgn-results-differ = In der Kopfzeile Result steht „{ $tag }“, aber nach den Zügen steht { $after }. Ich habe { $kept } behalten.
pgn-result-against-board = Das Ergebnis { $result } passt nicht zum Ende der Partie auf dem Brett. Das Brett entscheidet, also gilt { $kept }.
pgn-result-not-standard = PGN kennt das Ergebnis { $result } nicht. Ich habe * geschrieben und { $result } im Tag OfficialResult behalten.
pgn-more-like-it = { $count ->
    [1] Es gibt noch eine solche Stelle.
   *[other] Es gibt noch { $count } solche Stellen.
}

## Eine FEN, die repariert wurde

fen-turn-assumed = Die FEN sagt nicht, wer am Zug ist. Deshalb lasse ich { side } ziehen.
fen-castling-assumed = Die FEN sagt nicht, wer rochieren darf. Ich erlaube es, wo König und Turm noch auf ihrem Startfeld stehen.
fen-counters-assumed = Die FEN hat keine Zugnummer. Deshalb zähle ich ab Zug 1.
fen-castling-dropped = Laut FEN darf { side } mit einem Turm auf { $square } rochieren, aber der König oder dieser Turm steht nicht auf seinem Platz. Ich habe dieses Recht gestrichen.
fen-en-passant-dropped = Die FEN erlaubt das Schlagen im Vorübergehen auf { $square }, aber dort kann gerade kein Bauer vorbeigezogen sein. Ich habe es weggelassen.
fen-extra-text-dropped = Den Text nach der FEN habe ich weggelassen.

## touchmove pgn

pgn-warning = Hinweis
pgn-cannot-read = { $file } lässt sich nicht lesen: { $detail }
pgn-empty = Hier steht keine Partie.
pgn-from-keyboard = Tipp eine Partie ein oder füg sie ein, und drück dann in einer leeren Zeile { $keys }. Oder nenn eine Datei: touchmove pgn partien.pgn
pgn-left-out = { $count ->
    [1] Eine Partie hat einen Fehler und wurde nicht geschrieben.
   *[other] { $count } Partien haben einen Fehler und wurden nicht geschrieben.
}
