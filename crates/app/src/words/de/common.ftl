### Was überall gebraucht wird: Figuren, Listen, Namen und Dateien.

name-too-long = Ein Name darf höchstens { $limit } Buchstaben haben.
name-has-controls = Ein Name darf keine Zeilenumbrüche und keine unsichtbaren Steuerzeichen enthalten.
cause-missing = Die Datei oder den Ordner gibt es nicht.
cause-forbidden = Dafür fehlt dir die Berechtigung.
cause-folder = Das ist ein Ordner und keine Datei.
cause-file-in-the-way = Wo ein Ordner sein sollte, liegt eine Datei.
cause-read-only = Auf diesem Laufwerk lässt sich nichts speichern.
cause-full = Das Laufwerk ist voll.
cause-other = { $detail }
file-unreadable = Die Datei lässt sich nicht lesen: { $detail }

## Figuren
## Bekommt ein Satz eine Figur als $x, kann er jedes Attribut von `piece` als $x-attribut verwenden, dazu $x-role,
## $x-side und $x-square.

side = { $side ->
    [white] Weiß
   *[black] Schwarz
}
colour = { $side ->
    [white] weiße
   *[black] schwarze
}
role = { $role ->
    [pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
   *[king] König
}
    .gebeugt = { $role ->
        [pawn] Bauern
       *[other] { role }
    }
    .mehrere = { $role ->
        [pawn] Bauern
        [rook] Türme
        [queen] Damen
       *[other] { role }
    }
    .den = { $role ->
        [queen] die Dame
       *[other] den { role.gebeugt }
    }
    .dem = { $role ->
        [queen] der Dame
       *[other] dem { role.gebeugt }
    }
piece =
    .name = { role }
    .kurz-der = { $role ->
        [queen] die Dame
       *[other] der { role }
    }
    .kurz-den = { role.den }
    .der = { $role ->
        [queen] die { colour } Dame auf { $square }
       *[other] der { colour } { role } auf { $square }
    }
    .den = { $role ->
        [queen] die { colour } Dame auf { $square }
       *[other] den { colour }n { role.gebeugt } auf { $square }
    }
    .dein = { $role ->
        [queen] deine Dame
       *[other] dein { role }
    }
list-two = { $first } und { $second }
