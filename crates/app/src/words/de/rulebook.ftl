### Das Regelheft, für ein achtjähriges Kind. Jede Zeile von .text ist ein Absatz, .caption beschreibt das Diagramm.
### $rules ist das Regelwerk: fide, tcg oder schmidt.

chapter-game = Das Spiel
chapter-pieces = So ziehen die Figuren
chapter-check = Schach und Matt
chapter-special = Besondere Züge
chapter-draws = Remis
chapter-table = Am Tisch
chapter-advice = So spielst du gut

rule-aim = Das Ziel
    .text =
        Schach spielt man zu zweit. Eine Seite hat die weißen Figuren, die andere die schwarzen.
        Du gewinnst, wenn du den anderen König angreifst und er nicht mehr zu retten ist. Das heißt Schachmatt, und die Partie ist sofort zu Ende.
    .caption = Der Turm zieht nach a8. Der schwarze König kann nicht weg: schachmatt!
rule-board = Das Brett
    .text =
        Das Brett hat 8 mal 8, also 64 Felder, helle und dunkle. Ihr habt beide rechts ein helles Eckfeld.
        Die Linien a bis h laufen nach vorn, die Reihen 1 bis 8 quer und die Diagonalen schräg. Linie und Reihe geben jedem Feld seinen Namen.
    .caption = Die Dame auf b2 schaut eine Linie, eine Diagonale und eine Reihe entlang. Der Ring zeigt das helle Eckfeld h1.
rule-setup = Die Aufstellung
    .text =
        Jede Seite hat sechzehn Figuren: König, Dame, zwei Türme, zwei Läufer, zwei Springer und acht Bauern. Weiß beginnt auf den Reihen 1 und 2.
        In die Ecken kommen die Türme, daneben die Springer, dann die Läufer. Die Dame steht auf ihrer eigenen Farbe, der König neben ihr. Davor stehen die acht Bauern.
        Neben dem König steht der Königsläufer, neben der Dame der Damenläufer.
    .caption = Die weiße Dame startet auf einem hellen Feld, die schwarze auf einem dunklen.
rule-turns = Wer ist am Zug?
    .text =
        Weiß fängt immer an. Danach zieht ihr abwechselnd.
        Wenn du dran bist, ziehst du eine deiner eigenen Figuren auf ein anderes Feld. Du musst ziehen: Aussetzen gibt es nicht.
    .caption = Weiß zieht einen Bauern nach e4. Dann ist Schwarz dran.
rule-notation = Züge aufschreiben
    .text =
        Schreib den Buchstaben der Figur und ihr Zielfeld. K ist der König, D die Dame, T ein Turm, L ein Läufer und S ein Springer. Ein Bauer hat keinen Buchstaben.
        x heißt Schlagen, + Schach und # Matt. O-O und O-O-O sind die Rochaden. Kommen zwei Figuren infrage, schreib die Startlinie dazu: Sbd2.
    .caption = Der Springer zieht nach f3. Du schreibst Sf3.

rule-king = Der König
    .text =
        Der König geht ein Feld weit, in jede Richtung. Er darf schlagen wie jede andere Figur.
        Auf ein angegriffenes Feld darf er nie. Darum stehen zwei Könige nie nebeneinander. Ein König wird nie geschlagen.
    .caption = Der König kann auf jeden Punkt ziehen oder den Springer schlagen. Die Felder mit Kreuz greift der Turm an.
rule-queen = Die Dame
    .text =
        Die Dame zieht gerade oder schräg, so weit sie will. Sie ist deine stärkste Figur.
        Über andere Figuren springen kann sie nicht, und sie zieht nie um die Ecke.
    .caption = Die Dame kann auf jedes Feld mit einem Punkt ziehen.
rule-rook = Der Turm
    .text =
        Der Turm zieht gerade, so weit er will: vor, zurück oder zur Seite.
        Springen kann er nicht. Vor einer eigenen Figur muss er anhalten, eine gegnerische darf er schlagen.
    .caption = Der Turm kann auf jeden Punkt ziehen oder den schwarzen Bauern schlagen. Der weiße steht ihm im Weg.
rule-bishop = Der Läufer
    .text =
        Der Läufer zieht schräg, so weit er will, vorwärts oder rückwärts. Springen kann er nicht.
        Darum bleibt er die ganze Partie auf seiner Farbe. Du hast einen Läufer für die hellen Felder und einen für die dunklen.
    .caption = Dieser Läufer wird immer auf dunklen Feldern stehen.
rule-knight = Der Springer
    .text =
        Der Springer zieht ein L: zwei Felder geradeaus und eins zur Seite.
        Als einzige Figur springt er über andere hinweg. Er landet jedes Mal auf der anderen Farbe.
    .caption = Der Springer springt über die Bauern, von einem dunklen Feld auf ein helles.
rule-pawn = Der Bauer
    .text =
        Ein Bauer geht ein Feld geradeaus und nie zurück oder zur Seite. Von seinem Startfeld darf er zwei Felder gehen, wenn beide frei sind.
        Er schlägt anders, als er zieht: ein Feld schräg nach vorn. Eine Figur direkt vor ihm hält ihn auf.
    .caption = Der Bauer auf b2 darf ein oder zwei Felder gehen. Der auf e4 kann schlagen. Der auf g4 steckt fest.
rule-capturing = Schlagen
    .text =
        Zum Schlagen ziehst du auf ein Feld mit einer gegnerischen Figur und nimmst diese vom Brett. Schlagen musst du nicht.
        Auf einer eigenen Figur darfst du nie landen. Bei der Rochade wird nie geschlagen.
    .caption = Der Turm kann den schwarzen Springer schlagen, aber nicht den eigenen Läufer.

rule-check = Schach
    .text =
        Greift eine Figur den König an, steht er im Schach. { $rules ->
            [schmidt] Wer Schach gibt, muss „Schach!“ sagen.
            [tcg] Wer Schach gibt, sagt „Schach!“
           *[other] Du darfst dann „Schach!“ sagen, musst es aber nicht.
        }
        Du musst deinen König sofort retten. Dafür gibt es drei Wege: Zieh ihn weg, schlag den Angreifer oder stell eine Figur dazwischen.
    .caption = Der schwarze Turm gibt Schach. Der König kann ausweichen, der Läufer schlagen oder der weiße Turm dazwischenziehen.
rule-pin = Gefesselte Figuren
    .text =
        Du darfst nie so ziehen, dass dein eigener König danach im Schach steht.
        Eine Figur, die ihren König vor Dame, Turm oder Läufer abschirmt, ist gefesselt. Sie darf den Weg zum König nicht freigeben.
    .caption = Der Springer darf nicht ziehen. Sonst würde der Läufer den weißen König angreifen.
rule-checkmate = Schachmatt
    .text =
        Ein König ist matt, wenn er im Schach steht und keiner der drei Wege hilft: Er kann nicht weg, niemand kann den Angreifer schlagen, und niemand kann dazwischenziehen.
        Wer mattsetzt, hat gewonnen. Der König bleibt auf dem Brett.
    .caption = Schwarz ist matt. Jeder Ausweg ist angegriffen, und der weiße König deckt die Dame.

rule-castling = Die Rochade
    .text =
        Einmal in der Partie darfst du König und Turm zusammen ziehen. Der König geht zwei Felder auf den Turm zu, und der Turm landet auf dem Feld, das der König überquert hat. Das geht zur kurzen und zur langen Seite.
        { $rules ->
            [schmidt] In der Anleitung von Schmidt zieht zuerst der Turm. Im Turnier und am Bildschirm zieht zuerst der König.
           *[other] Zieh zuerst den König, wie im Turnier, auch wenn manche Anleitung mit dem Turm beginnt.
        }
    .caption = Weiß kann zu beiden Seiten rochieren. Schwarz hat schon lang rochiert.
rule-no-castling = Wann du nicht rochieren darfst
    .text =
        Du darfst nur rochieren, wenn der König und dieser Turm noch nie gezogen haben und nichts zwischen ihnen steht.
        Du darfst nicht aus dem Schach heraus, über ein angegriffenes Feld oder ins Schach hinein rochieren. Ein früheres Schach oder ein Angriff auf den Turm stört nicht.
    .caption = Links steht der Springer im Weg. Rechts müsste der König über f1, und dieses Feld greift der Läufer an.
rule-en-passant = En passant
    .text =
        En passant heißt „im Vorübergehen“. Dein Bauer steht auf deiner fünften Reihe. Ein gegnerischer Bauer geht zwei Felder und landet genau neben ihm.
        Dann darfst du ihn schlagen, als wäre er nur ein Feld gegangen. Das geht aber nur sofort, im nächsten Zug.
    .caption = Der schwarze Bauer zieht nach d5. Dann zieht der weiße nach d6 und schlägt ihn.
rule-promotion = Die Umwandlung
    .text =
        Erreicht ein Bauer die letzte Reihe, muss er im selben Zug Dame, Turm, Läufer oder Springer werden.
        Du hast freie Wahl, egal ob so eine Figur schon geschlagen wurde. Du kannst also zwei Damen haben oder noch mehr. Fehlt die zweite Dame, einigt euch auf einen Ersatz.
    .caption = Der Bauer zieht nach b8 und wird zur Dame.
rule-under-promotion = Weniger als eine Dame
    .text =
        Fast immer ist die Dame die beste Wahl. Wählst du weniger, heißt das Unterverwandlung. Das kann besser sein: Ein Springer greift Felder an, die eine Dame nicht angreift.
        Und wo eine neue Dame pattsetzen würde, gewinnt vielleicht ein Turm oder ein Läufer.
    .caption = Auf e8 gibt ein neuer Springer Schach und greift zugleich die Dame an. Im nächsten Zug schlägt er sie.
rule-chess960 = Chess960
    .text =
        Chess960 ist eine andere Art zu spielen. Die Figuren hinter den Bauern werden gemischt, für beide gleich. Die Läufer stehen auf verschiedenen Farben und der König zwischen den Türmen.
        Zum Rochieren setzt du den König auf seinen Turm. Beide landen dort, wo sie sonst auch landen. Ihre Wege müssen frei sein, und der König muss überall sicher sein.
    .caption = Hier kann Weiß schon im ersten Zug rochieren: König und Turm tauschen die Plätze.

rule-stalemate = Patt
    .text =
        Remis heißt unentschieden. Beide bekommen einen halben Punkt.
        Bist du am Zug, stehst nicht im Schach und hast keinen erlaubten Zug mehr, dann bist du patt. Das ist remis, egal wie viele Figuren die andere Seite hat.
    .caption = Schwarz ist am Zug. Der König steht nicht im Schach, kann aber nirgends hin.
rule-dead-position = Tote Stellung
    .text =
        Kann niemand mehr mattsetzen, nicht einmal mit Hilfe der anderen Seite, ist die Partie sofort remis.
        So ist es bei König gegen König, auch mit einem einzigen Läufer oder Springer dazu. Oder wenn die Bauern feststecken und niemand durchkommt.
    .caption = Der König schlägt den letzten Bauern. König und Läufer können einen bloßen König nie mattsetzen.
rule-fifty-moves = Fünfzig Züge
    .text =
        Zählt die Züge seit dem letzten Schlagen oder Bauernzug. Mit jedem Schlagen und jedem Bauernzug fangt ihr von vorn an.
        { $rules ->
            [tcg] Haben beide fünfzig solche Züge gemacht, ist die Partie von selbst remis.
           *[other] Haben beide fünfzig solche Züge gemacht, darf ein Remis verlangen, wer am Zug ist. Nach fünfundsiebzig ist die Partie von selbst remis.
        }
    .caption = Die Bauern stecken schon lange fest. Der nächste Zug macht die fünfzig voll.
rule-repetition = Dreimal dieselbe Stellung
    .text =
        Entsteht dieselbe Stellung zum dritten Mal, darfst du ein Remis verlangen, wenn du am Zug bist. Beim fünften Mal ist es von selbst remis.
        Dieselbe Seite muss am Zug sein und dieselben Züge zur Auswahl haben. Es muss nicht dreimal hintereinander sein.
    .caption = Weiß hat weniger Figuren, gibt aber auf e8 und h5 immer wieder Schach und verlangt dann ein Remis.
rule-few-pieces = Zu wenige Figuren
    .text =
        { $rules ->
            [schmidt] Die Partie ist remis, sobald jede Seite außer dem König höchstens noch eine Figur hat. Bauern zählen mit.
           *[other] Diese Regel steht nur in der Anleitung von Schmidt. Nach deinen Regeln spielt ihr also weiter. Bei Schmidt ist die Partie remis, sobald jede Seite außer dem König höchstens noch eine Figur hat. Bauern zählen mit.
        }
        Achtung: Damit ist sogar König und Dame gegen den bloßen König remis. Im Turnier spielt man weiter, und die Dame gewinnt.
    .caption = { $rules ->
        [schmidt] Der schwarze König schlägt den Bauern. Es ist remis, obwohl Weiß noch eine Dame hat.
       *[other] Der schwarze König schlägt den Bauern. Bei Schmidt wäre das remis.
    }
rule-agreement = Remis vereinbaren
    .text =
        Sobald ihr beide gezogen habt, darfst du ein Remis anbieten. Sagt dein Gegenüber Ja, ist die Partie zu Ende.
        Bei einem Nein oder einem Zug spielt ihr weiter. Zurücknehmen kannst du dein Angebot nicht.
    .caption = Beide haben die gleichen Figuren, und niemand kommt voran.

rule-resigning = Aufgeben
    .text =
        Du darfst jederzeit aufgeben. Leg deinen König hin und gib deinem Gegenüber die Hand.
        { $rules ->
            [tcg] Wer aufgibt, hat immer verloren.
           *[other] Die andere Seite gewinnt. Nur wenn sie nie hätte mattsetzen können, ist es remis.
        }
    .caption = Weiß hat gegen Dame und Turm nur noch den König und darf ruhig aufgeben.
rule-clock = Die Schachuhr
    .text =
        Mit einer Schachuhr hat jede Seite ihre eigene Zeit. Deine läuft, solange du am Zug bist. In einer Pause darf niemand ziehen.
        Ist deine Zeit um, verlierst du. Nur wenn die andere Seite nie mattsetzen könnte, ist es remis. Dasselbe gilt, wenn du weggehst und nicht wiederkommst.
    .caption = Ist die Zeit von Schwarz um, gewinnt Weiß. Umgekehrt ist es remis: Ein König allein kann nicht mattsetzen.
rule-manners = Berührt, geführt
    .text =
        Am Holzbrett musst du die Figur ziehen, die du berührst, wenn sie ziehen kann. Lässt du sie los, gilt der Zug. Willst du sie nur gerade rücken, sag vorher: „Ich rücke zurecht.“
        Ein verbotener Zug wird zurückgenommen, jeder andere nur, wenn ihr beide einverstanden seid. Im Turnier hat der Schiedsrichter das letzte Wort.
    .caption = Berührt Weiß den Springer auf g1, muss er nach f3 oder h3 ziehen.
rule-care = So pflegst du dein Holzspiel
    .text =
        Wisch Brett und Figuren mit einem trockenen Tuch ab. Bewahre sie trocken auf und nicht in der Sonne, sonst verzieht sich das Holz.
    .caption = Zähl beim Einräumen nach, ob alle 32 Figuren da sind.

rule-phases = Eröffnung, Mittelspiel, Endspiel
    .text =
        In der Eröffnung stellst du einen Bauern ins Zentrum, holst Springer und Läufer heraus und rochierst.
        Im Mittelspiel versuchst du, Figuren zu gewinnen oder den König anzugreifen.
        Im Endspiel sind nur wenige Figuren übrig. Dein König kommt heraus und hilft einem Bauern, zur Dame zu werden.
    .caption = Eine Eröffnung: Ein Bauer steht im Zentrum, ein Springer ist draußen, jetzt folgt der Läufer.
rule-material = Gewinne Material
    .text =
        Ein Bauer ist etwa 1 Punkt wert, ein Springer oder Läufer 3, ein Turm 5 und die Dame 9. Der König wird nie getauscht.
        Schlag mehr, als du hergibst. Wer mehr Punkte auf dem Brett hat, gewinnt meistens.
    .caption = Auf c7 gibt der Springer Schach und greift den Turm an. Er gewinnt 5 Punkte.
rule-castle-early = Rochiere früh
    .text =
        In der Mitte gerät dein König schnell in Gefahr. Rochiere früh: Dann steht er sicher hinter seinen Bauern, und ein Turm kommt ins Spiel.
        Diese Bauern ziehst du danach nur mit gutem Grund.
    .caption = Springer und Läufer haben Platz gemacht. Weiß rochiert schon im vierten Zug.
rule-open-lines = Nutze offene Linien
    .text =
        Türme, Läufer und die Dame brauchen Platz. Eine Linie ohne Bauern heißt offene Linie.
        Stell Türme und Dame auf offene Linien und die Läufer auf lange, freie Diagonalen.
    .caption = Die d-Linie ist offen. Von d1 aus schaut der Turm über das ganze Brett.
rule-protect = Decke deine Figuren
    .text =
        Eine Figur ist gedeckt, wenn du auf ihrem Feld zurückschlagen könntest. Eine ungedeckte Figur geht leicht verloren.
        Frag dich vor jedem Zug: Was greift die andere Seite an? Und steht meine Figur auf dem neuen Feld sicher?
    .caption = Der weiße Springer greift den Bauern auf e5 an. Von c6 aus deckt ihn der schwarze Springer.

## Was man auf einem Diagramm außer Ziehen tun kann

trial-claim = Remis verlangen
trial-agree = Remis vereinbaren
trial-resign = { side } gibt auf
trial-flag = { side } hat keine Zeit mehr
trial-too-long = Für ein Diagramm ist das eine lange Partie. Fang von vorn an, oder spiel eine richtige Partie.
no-such-rule = Im Regelheft gibt es keine Regel namens „{ $text }“.
