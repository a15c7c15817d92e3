### Opening a real chess box: what is in it, which piece is which, and setting up.

box-intro = A new chess set? Put it on the table, and let's get it ready together.

## What is in the box

box-count-intro = Lay everything on the table, and sort it. Tap each thing that you have found.
box-board = One board
box-squares = 64 squares: 8 rows of 8, half of them light and half dark
box-army = { $side ->
   *[white] Sixteen white pieces
    [black] Sixteen black pieces
}
box-count = { $role ->
    [king] 1 king
    [queen] 1 queen
    [bishop] 2 bishops
    [knight] 2 knights
    [rook] 2 rooks
   *[pawn] 8 pawns
}
box-counted = You have counted { $count } of the 32 pieces.
box-complete = All 32 pieces are there!
box-missing = The light pieces are called white and the dark ones black, whatever their colour. Some boxes have a spare queen. If a piece is missing, a button can stand in for it.

## Which piece is this?

box-make = What are your pieces like?
box-carved = Carved
box-flat = Flat
box-which = Tap the one that looks like yours
box-carved-looks = { $role ->
    [king] The tallest piece. It has a cross on top, or in some sets a knob or a point.
    [queen] The second tallest. She wears a crown with points all round, and a little ball on top.
    [bishop] It has a pointed hat, mostly with a slit in it. Each side has two.
    [knight] The head of a horse. Each side has two.
    [rook] A little castle tower, flat on top, with notches. Each side has two.
   *[pawn] The smallest piece, with a round head. Each side has eight.
}
box-flat-looks = { $role ->
    [king] A round crown with a cross on top. Books and screens show it like this too.
    [queen] A spiky crown with a ball on each point. Books and screens show her like this too.
    [bishop] A pointed hat with a small cross on its front, and two ribbons. Each side has two.
    [knight] The head of a horse. Each side has two.
    [rook] A castle tower with notches. Each side has two.
   *[pawn] A small, plain figure with a round head. Each side has eight.
}
box-moves = How it moves
box-king-or-queen = King or queen?
box-bishop-or-pawn = Bishop or pawn?
box-sign = { $make ->
   *[carved] { $role ->
        [king] Taller, with a cross
        [queen] Shorter, with a crown of points
        [bishop] Taller, with a pointed hat and a slit. You have two.
       *[pawn] Small, with a round head. You have eight.
    }
    [flat] { $role ->
        [king] A round crown with a cross
        [queen] A crown with many points
        [bishop] A pointed hat with ribbons. You have two.
       *[pawn] A round head. You have eight.
    }
}

## Did we set it up right?

setup-check-progress = Step { $number } of { $count }
setup-check-task = { $step ->
   *[corner] Lay the board between you.
    [ends] Put the rooks in the corners.
    [knights] Now the knights, then the bishops.
    [queens] Now the queen and the king.
    [pawns] Last, the pawns.
}
setup-check-question = { $step ->
   *[corner] Look at the corner square by your right hand. Is it a light one?
    [ends] Are the white rooks in the row with the number 1? If your board has no numbers, either end is fine.
    [knights] Does a knight, the horse, stand next to each rook?
    [queens] Is the white queen on a light square, and the black queen on a dark one?
    [pawns] Do eight pawns stand right in front of each side's other pieces?
}
setup-check-slip = { $step ->
   *[corner] The board is turned.
    [ends] The armies are at the wrong ends.
    [knights] Knight and bishop are swapped.
    [queens] King and queen are swapped.
    [pawns] The pawns are not in their row.
}
setup-check-cure = { $step ->
   *[corner] Give it a quarter turn. Remember: light on the right!
    [ends] White starts in rows 1 and 2, and Black in 7 and 8. Swap the two sides, or the squares will have the wrong names.
    [knights] Let them change places. From the corner it goes rook, knight, bishop.
    [queens] The queen, with the crown of points, stands on her own colour. Then the two queens face each other.
    [pawns] White's pawns fill row 2, and Black's row 7. The four rows between them stay empty.
}
setup-check-picture = { $verdict ->
   *[right] Like this
    [wrong] Not like this
}
setup-check-back = Back
setup-check-mended = Now it's right
setup-check-done = Your board is ready!
setup-check-done-text = White moves first. Have a good game!
setup-check-again = Check again
