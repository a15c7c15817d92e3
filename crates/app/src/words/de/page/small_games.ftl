### Die kleinen Spiele.

small-growing = Ein Spiel, das wächst
small-all = Alle kleinen Spiele
small-choose = Gegen wen möchtest du spielen?
small-level = Stufe { $level }
small-level-beaten = Stufe { $level }, schon besiegt
small-two = Zu zweit
small-you = Du
small-your-turn = Du bist dran!
small-turn = { $player } ist dran.
small-star = ein Stern
small-stars-of = { $done } von { $needed } Sternen
small-pawns-of = { $done } von { $needed } Bauern gefangen
small-hint = Tipp
small-show = Zeig es mir
small-show-again = Noch einmal zeigen
small-new = Neues Spiel
small-won = Du gewinnst! Hurra!
small-won-by = { $player } gewinnt! Hurra!
small-lost = Diesmal gewinnt { $player }.
small-draw = Es ist unentschieden.
small-again = Noch mal
small-swap = Tauschen
small-next = Nächstes
