### Was die Befehle sagen.

judge-refused = Schritt { $number } ({ $step }) wird abgelehnt: { $text }
input-output = Lesen oder Schreiben ist fehlgeschlagen: { $detail }
