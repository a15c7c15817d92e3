### Aufträge, und was die Spielleitung von einer Klasse sieht.

work-task-count = Gib 1 bis { $most } Aufträge auf einmal.
work-puzzle-count = Verlange 1 bis { $most } Rätsel.
work-no-such-lesson = Es gibt keine Lektion namens „{ $lesson }“.
work-too-much = Touchmove behält bis zu { $most } Aufträge. Nimm zuerst ein paar alte zurück.
no-such-class = Niemand ist in einer Klasse namens „{ $class }“.
class-needs-name = Die Klasse „{ $class }“ braucht einen neuen Namen.
class-named-twice = Die Klasse „{ $class }“ ist zweimal genannt.
roster-changed = Die Spielerliste hat sich gerade geändert, darum ist nichts passiert. Sieh sie dir noch einmal an.
not-stuck = Dieses Kind steckt nicht mehr fest.
stuck-exercise = { $lesson }, Aufgabe { $number }
stuck-puzzle = Rätsel
recurring-mistake = { habit-deed } ({ $times } von { $games })

csv-lessons = Fertige Lektionen
csv-stars = Sterne
csv-diplomas = Diplome
csv-puzzles = Gelöste Rätsel
csv-work-done = Aufträge erledigt
csv-work-set = Aufträge erhalten
csv-wrong-tries = Fehlversuche bei ungelösten Aufgaben
csv-mistake = Häufiger Fehler (in wie vielen der letzten Partien)
csv-lesson = { $lesson } (gelöst von { $count })
