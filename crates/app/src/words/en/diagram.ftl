### Why a diagram can't be drawn.

diagram-no-piece = There is no piece on { $square }, so there are no moves to mark.
diagram-square = "{ $text }" is not a square. Write it like e4.
diagram-arrow = "{ $text }" is not an arrow. Name two different squares, like e2e4.
diagram-too-many-arrows = A diagram can have at most { $limit } arrows.
diagram-size = A diagram is between { $least } and { $most } pixels wide.
diagram-ending = The name { $file } must end in .svg or .png.
diagram-not-written = { $file } can't be written: { $detail }
