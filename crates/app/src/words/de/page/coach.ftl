### Die Knöpfe des Trainers, in der Partie und in einer Aufgabe.

coach-hint = Tipp
coach-think-again = Neu überlegen
coach-play-it = Trotzdem ziehen
coach-taken-back = Der Zug wurde nicht gespielt. Du bist weiter am Zug.
