### Der Plan für ein Halbjahr. $n ist die Nummer des Nachmittags.

plan-intro = Zwölf Nachmittage von etwa einer Stunde, vom ersten Zug bis zum Turnier. Du musst nicht Schach spielen können: Bei jedem steht, was du sagst. Braucht eine Klasse für einen zwei Nachmittage, dann nimm zwei.
plan-all = Alle Nachmittage
plan-number = Nachmittag { $n }
plan-next = Als Nächstes
plan-show = Zeigen · 10 Minuten
plan-practise = Üben · 20 Minuten
plan-play = Spielen · 25 Minuten
plan-show-it = Dieses Brett zeigen
plan-watch-title = Achte auf
plan-paper = Auf Papier
plan-was-set = Auftrag gegeben
plan-name = { $n ->
    [1] Turm und Läufer
    [2] Dame und Bauer
    [3] Springer und König
    [4] Schlagen und decken
    [5] Das Brett und die Aufstellung
    [6] Schach
    [7] Schachmatt
    [8] Drei besondere Züge
    [9] Patt, und wie man gewinnt
    [10] Ein guter Anfang
    [11] Ungedeckte Figuren und Gabeln
   *[12] Das Turnier
}
plan-say = { $n ->
    [1] „Der Turm zieht gerade: vorwärts, rückwärts und seitwärts, so weit er will. Der Läufer zieht schräg. Springen kann keiner von beiden.“ Lass ein Kind alle Felder zeigen, die jeder erreicht.
    [2] „Die Dame ist Turm und Läufer in einem. Der Bauer geht nur vorwärts, ein Feld, bei seinem ersten Zug auch zwei. Aber er schlägt schräg.“ Schlagen heißt: eine Figur vom Brett nehmen und sich auf ihr Feld stellen.
    [3] „Der Springer springt: zwei Felder geradeaus und eins zur Seite. Nur er darf über andere hinweg. Der König geht einen Schritt in jede Richtung, aber nie dorthin, wo er geschlagen werden könnte.“
    [4] „Ein Bauer ist 1 Punkt wert, Springer und Läufer 3, ein Turm 5 und die Dame 9. Eine Figur ist gedeckt, wenn ihr Freund zurückschlagen könnte. Schau also vor dem Schlagen, was danach passiert.“
    [5] „Jeder hat rechts eine helle Ecke. In die Ecken kommen die Türme, daneben die Springer, dann die Läufer. Die Dame steht auf ihrer eigenen Farbe. Weiß beginnt.“ Jedes Feld hat einen Namen: erst der Buchstabe, dann die Zahl.
    [6] „Wird ein König angegriffen, steht er im Schach. Geschlagen wird er nie: Du musst ihm sofort helfen. Es gibt drei Wege: weglaufen, etwas dazwischenstellen oder den Angreifer schlagen.“
    [7] „Schachmatt ist ein Schach ohne Ausweg: kein Weglaufen, kein Dazwischenstellen, kein Schlagen. Wer matt setzt, hat gewonnen, egal wie viele Figuren die andere Seite noch hat.“
    [8] „Bei der Rochade geht der König zwei Schritte auf einen Turm zu, und der Turm hüpft über ihn. Keiner von beiden darf schon gezogen haben, und der König darf nicht im Schach stehen, hindurchgehen oder darin landen. Ein Bauer, der die andere Seite erreicht, wird zur Dame, oder zu Turm, Läufer oder Springer.“
    [9] „Wenn du gar keinen Zug mehr hast und nicht im Schach stehst, ist das Patt, und niemand gewinnt. Lass dem anderen König also immer einen Zug, bis du matt setzt.“
    [10] „Beginne mit drei Dingen: ein Bauer ins Zentrum, Springer und Läufer heraus, und rochieren. Und frag nach jedem Zug der anderen Seite: Was greift er an?“
    [11] „Die meisten Partien gewinnt, wer Figuren schlägt, die niemand deckt. Eine Gabel greift zwei Dinge auf einmal an. Die andere Seite kann nur eines retten.“
   *[12] „Gebt euch vorher und nachher die Hand. Berührt, geführt. Seid ihr uneinig, streitet nicht, sondern meldet euch.“ Das Brett geht diese Manieren mit euch durch.
}
plan-ask = { $n ->
    [1] Frag: „Kann der Läufer den schwarzen Bauern jemals schlagen?“ Nein: Der Bauer steht auf einem dunklen Feld, und dieser Läufer bleibt auf den hellen. Der Turm kann es, geradeaus von d4 nach d6.
    [2] Frag: „Was kann der Bauer auf e4 tun?“ Der Bauer vor ihm versperrt den Weg, aber den auf d5 kann er schlagen. Der Bauer auf b2 hat noch nicht gezogen und darf nach b3 oder b4.
    [3] Frag: „Kommt der Springer zwischen seinen Bauern heraus?“ Ja, auf acht Felder: b3, b5, c2, c6, e2, e6, f3 und f5. Jeder Sprung endet auf der anderen Farbe.
    [4] Frag: „Soll der Turm den Springer oder den Läufer schlagen?“ Den Läufer auf a1, der ist ungedeckt. Der Springer ist gedeckt: Der Bauer würde den Turm schlagen, und Weiß gäbe 5 Punkte für 3.
    [5] Frag: „Wo steht der weiße König? Und die schwarze Dame?“ Auf e1 und auf d8. Ruf dann Felder auf, und lass Kinder nach vorn kommen und sie zeigen.
    [6] Frag: „Der Turm gibt Schach. Wer findet alle drei Auswege?“ Der König geht zur Seite, der Läufer stellt sich auf e2 dazwischen, oder der Läufer schlägt den Turm auf e8. Schlagen ist am besten.
    [7] Frag: „Weiß setzt in einem Zug matt. Wie?“ Der Turm geht hinauf nach a8. Lass die Klasse jeden Ausweg probieren: Die eigenen Bauern sperren den König ein.
    [8] Frag: „Welche besonderen Züge hat Weiß?“ König nach g1 oder c1, Bauer nach b8, und einen dritten: Der schwarze Bauer ist gerade von d7 nach d5 gelaufen, am Bauern auf e5 vorbei. Nur jetzt sofort darf der ihn schlagen, indem er nach d6 geht. Das heißt en passant.
    [9] Frag: „Dame nach g6 oder Dame nach g7?“ Auf g7 ist es matt, denn der weiße König deckt sie. Auf g6 ist es patt: Schwarz steht nicht im Schach und kann nicht ziehen.
    [10] Frag: „Schwarz ist am Zug. Was droht Weiß?“ Die Dame schlägt auf f7, vom Läufer gedeckt, und das ist matt. Der Bauer von g7 nach g6 verhindert es. Der Springer nach f6 greift zwar die Dame an, kommt aber zu spät.
    [11] Frag: „Wie gewinnt Weiß den Turm?“ Der Springer springt nach c7 und greift König und Turm an. Der König muss ziehen, und dann schlägt der Springer auf a8.
   *[12] Frag: „Was sagst du, wenn du verloren hast?“ „Gut gespielt.“ Erinnere daran, dass alle jede Runde spielen und niemand ausscheidet.
}
plan-watch = { $n ->
    [1] Türme, die in einem Zug um die Ecke gehen, und Läufer, die auf die andere Farbe rutschen. Lass das Kind die Linie mit dem Finger nachfahren.
    [2] Bauern, die geradeaus schlagen oder rückwärts gehen. Fast jedes Kind versucht beides.
    [3] Der Springer braucht am längsten. Zählt zusammen laut: „Eins, zwei, zur Seite.“
    [4] Kinder, die alles schlagen, was geht. Frag: „Und was macht die andere Seite dann?“
    [5] Vertauschte Könige und Damen, und auf Holzbrettern eine dunkle Ecke rechts.
    [6] Kinder, die immer nur mit dem König weglaufen. Frag: „Kannst du schlagen? Kannst du etwas dazwischenstellen?“
    [7] „Schachmatt!“ bei jedem Schach. Lass sie erst alle drei Auswege probieren.
    [8] Rochaden, die mit dem Turm beginnen: Zieh den König, der Turm folgt. En passant ist selten und muss noch nicht sitzen.
    [9] Ein Schach nach dem anderen, das den König nur herumjagt. Von zwei Türmen sperrt ihn einer ein, und der andere gibt Schach.
    [10] Frühe Ausflüge der Dame, immer wieder dieselbe Figur, und Bauernzüge am Rand.
    [11] Züge nach einer Sekunde. Frag vor jedem: „Was kann ich schlagen? Was kann die andere Seite schlagen?“
   *[12] Tränen nach einer Niederlage. Frag nach dem besten Zug der Partie, und beginne bald die nächste Runde.
}
plan-game = { $n ->
    [1] Zwei Kinder teilen sich ein Tablet und öffnen Kleine Spiele, dann „Türme sammeln Sterne“. Spiel zuerst an der Wand einmal gegen die Klasse.
    [2] Unter Kleine Spiele spielen je zwei „Das Bauernrennen“: Der erste Bauer auf der anderen Seite gewinnt. Das geht genauso gut auf einem Holzbrett.
    [3] Unter Kleine Spiele spielen je zwei „Springer sammeln Sterne“. Wer früh fertig ist, probiert „Springer gegen Bauern“.
    [4] Unter Kleine Spiele spielen je zwei „Dame gegen Bauern“ und tauschen nach jedem Spiel die Seiten. Bauern, die einander decken, sind schwer zu fangen.
    [5] Baut um die Wette ein Holzbrett auf. Unter Kleine Spiele spielen dann je zwei „Wer zuerst schlägt“, mit allen Figuren.
    [6] Unter Kleine Spiele spielen je zwei „Wer zuerst Schach gibt“. Diese Spiele sind kurz, also wechselt oft die Partner.
    [7] Unter Kleine Spiele spielen je zwei „Das Spiel wächst: Türme“. Mit wenigen Figuren ist ein Matt leichter zu sehen.
    [8] Jetzt kennen sie alle Züge, heute gibt es die erste ganze Partie. Im Spielzimmer tippt jedes Kind auf „Gegen irgendwen“. Touchmove erklärt jeden Zug, der nicht erlaubt ist.
    [9] Ganze Partien im Spielzimmer. Läuft am Ende der Stunde noch eine, zählt zusammen die Punkte auf dem Brett.
    [10] Beginne ein offenes Turnier: Wer fertig ist, bekommt sofort einen neuen Gegner. Lobe alle, die bis zum zehnten Zug rochiert haben.
    [11] Noch ein offenes Turnier. Zeig danach eine Partie auf dem Demobrett, und sucht zusammen die ungedeckten Figuren.
   *[12] Übt nur kurz, und spielt ein Turnier mit drei oder vier Runden. Touchmove paart die Kinder und zählt die Punkte. Am Ende bekommen alle eine Urkunde.
}
plan-go = { $to ->
    [small-game] Dieses Spiel öffnen
    [room] Das Spielzimmer öffnen
    [drop-in] Ein offenes Turnier beginnen
   *[rounds] Ein Turnier beginnen
}
plan-certificates = Urkunden drucken
