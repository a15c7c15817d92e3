### Die Seiten des Regelhefts. Die Regeln selbst stehen in ../rulebook.ftl.

rulebook-intro = Alle Schachregeln, jede mit einem Brett zum Ausprobieren.
rulebook-print = Anleitung drucken
rulebook-rule-set = Regeln: { $rules }
rulebook-contents = Alle Regeln
rulebook-neighbours = Weitere Regeln
rulebook-previous = Davor: { $title }
rulebook-next = Weiter: { $title }
rulebook-practise = Das will ich üben
rulebook-no-rule = Diese Regel gibt es nicht
rulebook-try = Probier es aus!
rulebook-try-wrong = Versuch auch einen falschen Zug: Der Schiedsrichter sagt dir, warum er nicht geht.
rulebook-reset = Von vorn
rulebook-was-reset = Das Diagramm steht wieder wie am Anfang.
rulebook-undo = Zurücknehmen
leaflet-title = So spielt man Schach
leaflet-key-dot = hierhin kann die Figur
leaflet-key-ring = das kann sie schlagen, oder: schau hierher
leaflet-key-cross = hierhin darf sie nicht
leaflet-key-arrow = ein Zug oder ein Angriff
