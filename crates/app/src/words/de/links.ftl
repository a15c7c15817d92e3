### Eine Partie per Link.

link-plain-game = Eine Partie per Link ist für zwei Menschen. Sie hat keine Uhr, keine Wertung und keine eigene Stellung.
link-given-up = Diese Partie wurde hier ohne Ergebnis beendet. Darum hat sie keinen Link.

## Ein Link, der nicht zu lesen ist

link-is-none = Das ist kein Link einer Touchmove-Partie. Kopiere die ganze Nachricht und füge sie noch einmal ein.
link-damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Kopiere ihn ganz, oder lass ihn dir noch einmal schicken.
link-newer = Dieser Link kommt von einem neueren Touchmove. Hol dir die neue Version und öffne ihn noch einmal.
link-too-long = Diese Partie ist zu lang für einen Link. Er fasst { $most } Züge.

## Ein Link, der nichts ändert

link-same = Diesen Link hast du schon geöffnet. Es steht nichts Neues darin.
link-older = Das ist ein alter Link. Deine Partie ist schon weiter, und sie bleibt, wie sie ist.
link-own = Das ist dein eigener Link. Schicke ihn an { $player } und öffne den, der zurückkommt.
link-after-the-end = Deine Partie ist schon zu Ende, aber dieser Link weiß das nicht. Teile den Link der Partie noch einmal mit { $player }.
link-differs = Dieser Link ändert einen früheren Zug: In deiner Partie steht { $here }, im Link aber { $there }. Hier hat sich nichts geändert. Frag { $player } danach. Wenn du mit dem Link weiterspielst, endet deine bisherige Partie ohne Ergebnis.
link-go-on = Mit dem Link weiterspielen
link-elsewhere = In diesem Link steht etwas, das du nicht hier gemacht hast: ein Zug, ein Remis oder das Aufgeben. Hast du in einem anderen Browser oder auf einem anderen Gerät weitergespielt? Noch hat sich nichts geändert.
link-was-me = Ja, das war ich
link-own-elsewhere = Diesen Link hat { $own } gemacht. Das ist deine Seite, aber du hast ihn nicht hier gemacht. Noch hat sich nichts geändert. Wer bist du?
link-go-on-as = Ich bin { $player }
link-others = Dieser Link ist für { $player }. Wähle diesen Namen auf der Startseite und öffne den Link noch einmal.
