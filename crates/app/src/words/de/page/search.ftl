### Was die Suche im Regelheft von der Sprache weiß. Das liest niemand: Hier steht, was Kinder tippen.

search-fillers =
    der die das den dem des ein eine einen einem einer ist sind war bin bist sein hat habe hab haben hast darf darfst
    dürfen kann kannst können soll will ich du er sie es wir ihr man mein meine meinen meinem meiner mir mich dein deine
    sich uns und oder wenn ob dass so auch noch schon mal dann da denn doch zu zum zur in im ins an am auf aus bei beim
    mit von vom für um als was wie wann warum wieso welche welches bitte passiert bedeutet regel regeln erlaubt
    gibt gibts macht machen mache funktioniert eigentlich seine seinen nach
search-endings = n en e er es s em t st ern
search-synonyms =
    springer pferd pferdchen ross rössel gaul pony reiter
    bauer bauern soldat
    turm türme burg
    dame königin
    läufer
    könig
    figur figuren stein spielfigur männchen schachfigur
    ziehen zug züge zieht zieh gezogen gehen geht geh laufen läuft fahren fährt bewegen bewegt setzen schritt
    schlagen schlägt geschlagen schlag fressen frisst gefressen essen nehmen nimmt töten werfen wirft rauswerfen schmeißen rausschmeißen angreifen angegriffen wegnehmen
    zurück rückwärts hinten
    seitwärts seitlich quer
    vorwärts geradeaus gerade vorne vorn vor
    schräg diagonal
    springen springt überspringen hüpfen hüpft über drüber durch
    zwei 2 zweite zweimal doppelt doppelschritt mehrere mehr beide
    drei 3 dritte dreimal dreifach
    fünfzig 50 75
    anfangen anfang fängt beginnt beginnen beginn start startet zuerst erste erster
    ende letzte hinterste grundlinie ankommt ankommen erreicht drüben
    werden wird tauschen tauscht eintauschen wechseln vertauschen
    umwandlung umwandeln verwandeln verwandlung umgewandelt
    unterverwandlung unterumwandlung
    matt schachmatt mattsetzen
    schach
    patt
    remis unentschieden gleichstand
    gewinnen gewinnt gewonnen sieg sieger
    verlieren verliert verloren
    aufgeben aufgabe aufhören aufgegeben
    nicht kein keine keinen nie nirgends nichts ohne
    nur allein übrig
    wiederholung wiederholen gleiche selbe dieselbe denselben immer
    enpassant passant vorbeigehen vorübergehen vorbei passon passang
    rochade rochieren rochiert roschade
    uhr schachuhr zeit bedenkzeit minuten
    aufstellung aufstellen aufbauen aufbau baut stellt hinstellen aufgebaut aufgestellt grundstellung gehört
    wo wohin
    steht stehen kommt kommen
    brett schachbrett spielbrett spielfeld
    feld felder kästchen
    weiß hell
    schwarz dunkel
    wert punkte punkt wertvoll zählt
    stark stärkste stärker beste besser gut
    aufschreiben schreiben notation notieren buchstabe mitschreiben
    berühren berührt anfassen angefasst geführt zurechtrücken losgelassen
    zurücknehmen rückgängig versehen
    falsch verboten schummeln fehler
    putzen pflege pflegen reinigen sauber waschen nass schmutzig dreckig sonne aufbewahren
    aussehen sieht heißt heißen name erkennen erkenne unterschied unterscheiden
    groß größte große
    klein kleinste kleine
    fesselung gefesselt
    decken gedeckt schützen beschützen verteidigen sicher
    retten raus weg fliehen entkommen abwehren
    neben nebeneinander daneben zusammen gleichzeitig
    eigene eigenen selbst
    müssen muss musst pflicht zwang
    viele viel wieviel wieviele anzahl weit
    aussetzen passen auslassen
    spiel partie spielen spielt
    960 chess960 schach960 fischer freestyle
    tipp tipps strategie trick
    schachtel box karton packung kiste
search-asked =
    aim: ziel, gewinnen, gewinnen schach, ziel schach, spiel ende, spiel schach
    board: brett, viele feld, viele feld brett, linie, reihe, ecke, eckfeld, weiß rechts, brett herum, brett rum, brett liegt, feld aussehen, 64, zahlen brett
    setup: aufstellung, wo steht, wo steht dame, wo steht könig, wo steht turm, wo steht läufer, wo steht springer, wo steht figur, aufstellung figur, aufstellung brett, dame farbe, dame feld steht, dame weiß feld, königsläufer, damenläufer, reihenfolge
    turns: wer anfangen, weiß anfangen, schwarz anfangen, farbe anfangen, wer ziehen anfangen, dran, aussetzen, müssen ziehen, zwei ziehen, zwei figur ziehen, abwechselnd, zugzwang
    notation: aufschreiben, aufschreiben ziehen, x, sf3, o, 0, zeichen, abkürzung
    king: könig, könig ziehen, könig schlagen, könig zurück, könig neben, zwei könig neben, könig zwei feld, könig dame schlagen, könig springen, könig viele, könig schach ziehen
    queen: dame, dame ziehen, dame springen, dame zurück, dame schlagen, dame viele ziehen, dame springen figur, dame springer ziehen
    rook: turm, turm ziehen, turm springen, turm schräg, turm zurück, turm schlagen, turm seitwärts, turm springen figur
    bishop: läufer, läufer ziehen, läufer springen, läufer farbe, läufer farbe werden, läufer zurück, läufer vorwärts, läufer schlagen, schräg, läufer springen figur
    knight: springer, springer ziehen, l, springen, springen figur, wer springen, springer springen, springer zurück, springer schlagen, springer springen eigene figur
    pawn: bauer, bauer ziehen, bauer zurück, bauer ziehen zurück, bauer seitwärts, bauer zwei, bauer zwei feld, bauer anfangen, bauer schlagen, bauer schlagen vorwärts, bauer schlagen zurück, bauer schräg, bauer vorwärts, bauer blockiert, bauer springen, bauer viele ziehen, klein ziehen, bauer dame schlagen
    capturing: schlagen, schlagen figur, schlagen eigene, schlagen eigene figur, müssen schlagen, schlagzwang, zwei figur feld, zwei schlagen
    check: schach, schach sagen, müssen schach sagen, schach retten, könig schach, könig bedroht, könig gefahr, dazwischen, zwei schach, schach übersehen, schach steht, könig retten
    pin: fesselung, eigene könig schach, eigene schach, figur nicht ziehen
    checkmate: matt, könig gefangen, könig nicht retten, schach nicht ziehen, schach matt aussehen, schach nicht retten
    castling: rochade, könig turm, könig turm werden, könig turm ziehen, lang rochade, kurz rochade, groß rochade, klein rochade, rochade zwei, turm anfangen rochade, sonderzug
    no-castling: nicht rochade, rochade schach, rochade springen schach, rochade könig ziehen, rochade turm ziehen, rochade zwischen, rochade dazwischen, rochade schlagen, rochade bedroht, rochade falsch
    en-passant: enpassant, bauer enpassant, bauer schlagen enpassant, bauer schlagen neben, bauer schlagen seitwärts, bauer komisch
    promotion: umwandlung, bauer umwandlung, bauer ende, bauer andere seite, bauer ende reihe, bauer werden, bauer dame, bauer dame werden, bauer könig werden, zwei dame, drei dame, viele dame, neue dame, dame wieder, figur wieder, zurückholen, zurückbekommen, wiederholen dame, bauer bleiben, dame zurück bekommen
    under-promotion: unterverwandlung, umwandlung springer, umwandlung turm, umwandlung läufer, bauer umwandlung springer, bauer umwandlung turm, bauer werden springer, bauer werden turm, bauer werden läufer, statt dame, müssen dame, müssen dame werden
    chess960: 960, figur mischen
    stalemate: patt, remis, nicht ziehen, könig nicht ziehen, könig nicht ziehen aber schach, nicht zwei ziehen, könig nicht zwei ziehen, keiner gewinnen, niemand gewinnen, halb
    dead-position: tot, tote stellung, nur könig, nur zwei könig, könig gegen, nur könig läufer, nur könig springer, ungenügend, genug material, wenig material
    fifty-moves: fünfzig, fünfzig ziehen, viele ziehen remis, viele ziehen nur könig, ewig, endlos
    repetition: wiederholung, wiederholung ziehen, drei wiederholung, wiederholung stellung, hin her, dauerschach, wiederholung schach
    few-pieces: wenige, wenige figur, schmidt
    agreement: anbieten, remis anbieten, einigen, vereinbaren, remis fragen, angebot
    phases: eröffnung, mittelspiel, endspiel, zentrum, mitte, stark anfangen, stark anfangen ziehen, tipp, stark
    material: wert, viele wert, figur wert, dame wert, turm wert, läufer wert, springer wert, bauer wert, könig wert, stark figur, stark läufer springer, stark turm, material, wichtigste
    castle-early: früh rochade, könig decken, rochade stark, könig verstecken
    open-lines: offen, offene linie
    protect: decken, decken figur, verlieren figur, einstellen, ungedeckt
    resigning: aufgeben, gebe, könig umlegen, könig hinlegen, könig umwerfen, könig umkippen, nicht lust
    clock: uhr, uhr abgelaufen, lang überlegen, lang nachdenken, pause
    manners: berühren, berühren figur, berühren müssen ziehen, zurücknehmen, ziehen zurücknehmen, ziehen zurück schlagen, falsch, falsch ziehen, schiedsrichter, reden
    care: putzen, putzen brett, putzen figur, holz, tuch
    box-contents: viele figur, viele bauer, viele turm, viele läufer, viele springer, fehlt, figur fehlt, inhalt, 32, 16, sechzehn, schachtel
    box-pieces: aussehen, figur aussehen, aussehen könig dame, aussehen läufer bauer, welcher könig, welcher läufer, welcher springer, welcher turm, könig dame, läufer bauer, kreuz, krone, hut, mütze, spitz, schlitz, groß figur, aussehen springer, aussehen turm, aussehen läufer, aussehen könig, aussehen dame, aussehen bauer
    box-setup: aufstellung richtig, aufstellung falsch, brett richtig, steht richtig, brett falsch
