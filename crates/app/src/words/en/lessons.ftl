### What the teacher says in lessons. Each stage's own words are in its file, in crates/app/src/lessons/stages.

lesson-chapter-pieces = Meet the pieces
lesson-chapter-capturing = Capture and protect
lesson-chapter-board = The board
lesson-chapter-mate = Check and checkmate
lesson-chapter-special = Special moves
lesson-chapter-draws = Careful, a draw!
lesson-chapter-club = At a real board
lesson-chapter-advice = Play a good game
lesson-chapter-tricks = Clever tricks
lesson-chapter-games = Beat the computer
lesson-chapter-own = From your teacher

## Diplomas

diploma-title = { $diploma ->
    [pawn] Pawn Diploma
    [rook] Rook Diploma
   *[king] King Diploma
}
# On the certificate, this follows the child's name.
diploma-skills = { $diploma ->
    [pawn] knows how all six pieces move, captures with care, and keeps the pieces safe.
    [rook] can give check and checkmate, castle, capture in passing, and tell a win from a draw.
   *[king] sees threats coming, wins pieces with forks, pins and skewers, and finds a mate in two.
}
diploma-solution-arrows = The arrows show the solution.
diploma-solution = The solution: { $solution }
diploma-unknown = There is no such diploma.
diploma-question-closed = This question is not open any more. Load the page again.

## For each goal, where the author has written nothing else

lesson-task = { $goal ->
    [reach] Tap every square that the piece on { $square } can go to.
    [set-up] Set up the pieces.
    [name-it] What is this?
    [is-draw] Is this a draw?
    [allowed] Is the move from { $from } to { $to } allowed?
    [stars] Collect all the stars.
    [capture-all] Capture all the other side's pieces.
    [castle] Castle!
    [check] Give check.
    [escape] Get out of check.
    [flee] Move your king out of check.
    [capture-attacker] Capture the piece that gives check.
    [block] Block the check.
    [en-passant] Capture in passing.
    [rescue] Something of yours is in danger. Save it!
    [protect] Protect your piece on { $square }.
    [develop] Bring a knight or a bishop into play.
    [open-file] Put a rook on an open file.
    [draw] Make it a draw.
    [touched] You have touched the piece on { $square }. Make your move.
    [mate] { $moves ->
        [1] Give checkmate in one move.
       *[other] Give checkmate in { $moves } moves.
    }
    [win] { $points ->
        [1] Win a pawn.
       *[other] Win { $points } points or more.
    }
    [read] Play the moves that are written.
    [write] Write down the arrow's move.
    [play-out] Play on until you give checkmate.
    [promote] Get your pawn through.
    [stop-pawn] Stop the pawn, and capture it.
    [hold] Hold the draw.
    [line] Play your moves. The computer answers.
    [race] Get a pawn through first, or stop all the other side's pawns.
   *[other] Find the answer.
}
lesson-idea = { $goal ->
    [squares] The letters are at the bottom edge, and the numbers at the side.
    [any-square] Look at one square after the other.
    [reach] Start at the piece, and try every direction.
    [set-up] From the corner inward: rook, knight, bishop. The queen stands on her own colour, and the pawns in front.
    [name-it] Ask two things: is the king attacked? And is there any move at all?
    [is-draw] Imagine that both sides helped. Could there still be a checkmate?
    [allowed] Think of the rule, and check whether your king would be safe.
    [stars] Look for a star that you can reach right now. Where can you go from there?
    [capture-all] Start with a piece that nobody protects.
    [castle] The king goes two squares towards the rook. His way must be free and safe.
    [check] Start at the other king. From which squares could you attack him?
    [escape] Try all three ways: run away, capture, or block.
    [flee] Look at each square next to your king. Is it attacked?
    [capture-attacker] Find the piece that gives check. Who can capture it?
    [block] Look at the squares between the attacker and your king.
    [en-passant] Move diagonally, to the square behind the pawn that has just moved.
    [rescue] What could the other side capture next?
    [protect] Move another piece so that it could capture back on { $square }.
    [develop] Knights and bishops like squares near the middle.
    [open-file] Look for a file with no pawn on it.
    [draw] How could the game end with no winner?
    [touched] Your own piece has to move, and the other side's has to be captured.
    [mate] Find all your checks. Which squares would the king still have?
    [win] { $moves ->
        [1] Look at everything you can capture. Could the other side capture back?
       *[other] Look for a move that makes two threats, or one that can't be stopped. Try checks first.
    }
    [read] The square at the end is where the piece goes. K is king, Q queen, R rook, B bishop, N knight.
    [write] K is king, Q queen, R rook, B bishop, N knight. Then write the square at the arrow's tip.
    [play-out] Take squares away from the king, and bring your own king closer.
    [promote] Count first: can the pawn run alone? If not, your king has to clear the way.
    [stop-pawn] Give checks, and attack the pawn. Don't give it a free move.
    [hold] Keep your king in front of the pawn, or as close to it as you can.
    [line] Read what this move is for. Which piece can do that?
    [race] Count the steps that each pawn still needs.
   *[other] Read the task once more, and look closely at the board.
}
lesson-not-asked = { $goal ->
    [squares] Look again!
    [any-square] Look again!
    [reach] Look again!
    [flee] That gets out of check too. But this time, move the king.
    [capture-attacker] That gets out of check too. But this time, capture the attacker.
    [block] That gets out of check too. But this time, put a piece in between.
    [en-passant] That is allowed, but it is not a capture in passing.
    [protect] That does not protect your piece on { $square }.
    [develop] That is allowed, but your knights and bishops are still waiting.
    [open-file] That is allowed, but no rook has come to an open file.
    [draw] That is allowed, but it is no draw yet.
    [touched] You have touched the piece on { $square }. If it is yours, move it. If not, capture it.
    [line] That is allowed, but this line goes on differently.
   *[other] That is allowed, but we are looking for another move.
}
lesson-answer = None of these
    .check = Check
    .checkmate = Checkmate
    .stalemate = Stalemate
    .yes = Yes
    .no = No

## On the way

lesson-where = Where does the { colour } { role } go?
lesson-play = { side } plays { $move }
lesson-squares-left = { $count ->
    [1] Yes! One more square.
   *[other] Yes! { $count } more squares.
}
lesson-right-square = { $square } is right.
lesson-stars-on = { $count ->
    [1] There is a star on { $squares }.
   *[other] There are stars on { $squares }.
}
lesson-piece-on = { $piece-name } on { $piece-square }
lesson-pieces = { side }: { $pieces }.
lesson-arrow = An arrow points from { $from } to { $to }.
lesson-game-goes-on = The game goes on.

## Hints

lesson-hint-piece = Look at { $mover-the }.
lesson-hint-move = Move the { $mover-name } from { $mover-square } to { $to }{ $role ->
    [none] : { $move }
   *[other] , and make it a { role }: { $move }
}
lesson-hint-file = Look along the { $file }-file.
lesson-hint-square = It is { $square }.
lesson-hint-not = It is not "{ $answer }".
lesson-hint-answer = The answer is "{ $answer }".
lesson-start-again = I can't find a way from here. Start this exercise again.

## Wrong tries. $side is the other side.

lesson-not-quite = Not quite.
lesson-type-square = I can't read "{ $text }" as a square. Write it like e4.
lesson-type-answer = Pick an answer, or type its number from 1 to { $most }.
lesson-that-is-the-piece = The piece can stay where it is. Just tap the squares that it could go to.
lesson-found-before = You have already found { $square }.
lesson-wrong-square = That is { $square }.
lesson-wrong-home = { $role ->
    [pawn] Not there. Each pawn needs a free square in the row in front of the big pieces.
    [rook] Not there. A rook goes in a free corner of rank { $rank }.
    [knight] Not there. A knight stands on rank { $rank }, right next to a corner.
    [bishop] Not there. A bishop stands on rank { $rank }, on the third square from the edge.
    [queen] Not there. The queen stands in the middle of rank { $rank }, on her own colour.
   *[king] Not there. The king stands in the middle of rank { $rank }, on the e-file.
}
lesson-miss-loses = Ouch!
lesson-miss-mated = Oh no, you get checkmated!
lesson-miss-no-mate = Now there is no quick mate.
lesson-miss-parried = That gives { side } time to defend.
lesson-miss-too-little = Not bad, but you can win even more.
lesson-miss-nothing = That does not win anything yet. Look again!
lesson-miss-no-check = The king is not in check. Try another move!
lesson-miss-not-mate = Check, but not checkmate.
lesson-miss-stalemate = Stalemate! { side } is not in check and can't move. That is only a draw.
lesson-miss-too-slow = Fifty moves have gone by, so that would be a draw. Start this exercise again.
lesson-miss-dead-end = From there you can't finish any more. Try another way!
lesson-miss-castling-gone = A king or rook that has moved can't castle any more. Try again!
lesson-miss-race = After that move { side } wins the game. Watch how!
lesson-miss-other-move = That is { $move }, a different move.

## Solved

lesson-praise = { $which ->
    [1] Great!
    [2] Well done!
    [3] Exactly!
    [4] Brilliant!
    [5] Perfect!
   *[0] You did it!
}
lesson-praise-check = Check! Well done.
lesson-praise-mate = Checkmate! Well done.
lesson-praise-won = You win!
lesson-written = On a score sheet it looks like this: { $move }
lesson-could-be-shorter = You took { $made } moves. It can be done in { $fewest ->
    [1] one.
   *[other] { $fewest }.
}
lesson-on-paper-set-up = (Draw them in.)
lesson-on-paper-game = (Play it with a partner on a real board.)
lesson-also-right = (also right: { $moves })

## A teacher's files

lesson-unknown = There is no such lesson.
lesson-stale = These steps don't fit this exercise. Start it again.
lesson-files = { $count ->
    [0] There is no lesson file in { $folder } yet. Make that folder, and save one there as NAME.toml.
    [1] There is one lesson file in { $folder }.
   *[other] There are { $count } lesson files in { $folder }.
}
lesson-file-sound = { $file }: "{ $title }" has { $count ->
    [1] one exercise, and it can be solved.
   *[other] { $count } exercises, and all can be solved.
}
lesson-fewest = fewest moves: { $moves }
lesson-file-too-large = A lesson file may have at most { $most } kB.
lesson-too-many-files = Only the first { $most } lesson files are read.
lesson-being-checked = I am still checking this file. Load the page again in a moment.
lesson-name-odd = Give the file a name of at most { $most } letters, digits, spaces and dashes.
lesson-name-taken = Another lesson has this name. Give the file another.
lesson-no-such-rule = `rule` names "{ $rule }", but the rulebook has no such rule. Take the last part of a rule's address.
lesson-fault-syntax = This is not written as a lesson file should be. Take away all that is not part of the lesson, such as a greeting. ({ $detail })
lesson-fault-exercises = A lesson needs 1 to { $most } exercises, each under a line [[exercise]].
lesson-fault-text = Each text needs 1 to { $most } characters, in at least one language.
lesson-fault-word = "{ $found }" does not fit in `{ $key }`. { $key ->
    [goal] Some goals are stars, capture-all, check, mate, win and question.
    [squares] Write squares like "e4 d5". If the goal is about a piece, name just its square.
    [pieces] Write letters like "R N q": capitals for White, small ones for Black.
    [turn] Write white or black.
    [rules] Write fide, tcg or schmidt.
    [answer] Write moves like "e2e4" or "a7a8q".
    [before] Write moves like "e2e4" or "a7a8q".
    [others] Write moves like "e2e4" or "a7a8q".
   *[other] Write pieces like "Ke1 Nf3 e4", with the letters K, Q, R, B and N, and one piece on a square.
}
lesson-fault-range = `{ $key }` must be from 1 to { $most } here.
lesson-fault-missing = This exercise needs `{ $key }`.
lesson-fault-needless = `{ $key }` does not go with the rest of this exercise.
lesson-fault-move = The move { $move } is not allowed.
lesson-fault-kings = This goal needs a white and a black king on the board.
lesson-fault-race = A race has no kings, and one side has only pawns.
lesson-fault-choices = A question needs 2 to { $most } choices.
lesson-fault-unsolvable = This exercise has no solution, at least not in so few moves.
lesson-fault-fewest = `moves` says { $stated }, but the fewest moves that solve this exercise are { $fewest }.
lesson-fault-unprovable = I can't prove a number of moves for these pieces. Leave `moves` out.
lesson-fault-too-hard = This exercise has too many possibilities for me to check. Use fewer pieces, stars or moves.
