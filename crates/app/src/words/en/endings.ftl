### Why a move throws away a small ending. $side is the other side.

lesson-chapter-endings = Endgames
slip-win-gone = That gives away the win.
slip-draw-gone = That gives away the draw.
slip-stalemate = It is stalemate: { side } is not in check and can't move.
slip-weak-promotion = A bishop or a knight alone can never give mate.
slip-hangs = The { colour } king gets { $piece-your }.
slip-missed-capture = You can just capture { $piece-the }.
slip-caught = Your pawn can run! If it waits, the { colour } king steps into its square and catches it.
slip-outside-square = Your king is outside the square of the pawn, so he can't catch it.
slip-edge-pawn = A pawn at the edge needs your king on one of its key squares, { $squares }. The { colour } king keeps him from there.
slip-pawn-too-early = The pawn goes too early. Its key squares are now { $squares }, and your king can't get there.
slip-opposition = The { colour } king steps opposite yours, and then you have to give way.
slip-opposition-lost = The { colour } king steps opposite yours, and then you have to let him pass.
slip-king-too-far = Your king is too far from your pawn. The { colour } king gets there first.
slip-key-squares = Your king can't both keep the pawn safe and get to one of its key squares: { $squares }.
slip-key-squares-lost = You can't keep the { colour } king from the key squares of his pawn: { $squares }.
slip-escorted = The { colour } king can lead his pawn to { $square }, and yours has to make way.
slip-pawn-escapes = Now you can't win the pawn by force any more. Don't give it a free move!
slip-pawn-falls = Now the { colour } king gets time to come closer, and then your pawn can't be saved.
lesson-miss-drawn = After this it is only a draw.
lesson-miss-lost = Now your defence breaks down.
lesson-praise-held = You have held the draw!
lesson-praise-through = Your pawn has done it!
