progress-nobody = Nobody has given a name yet. Children appear here once they have said who they are.
progress-stages = Finished
progress-stars = Stars
progress-diplomas = Diplomas
term-path = Lessons, in the order of the path
term-work = Work
term-games = Games
term-hard = Stuck in
term-mistake = Recurring mistake
term-strip = { $finished } finished, { $begun } begun, stuck in { $hard }
term-state = { $state ->
    [finished] finished
    [begun] begun
    [hard] stuck
   *[unopened] not tried
}
term-searching = { $count ->
    [one] One game is still being looked through for mistakes.
   *[other] { $count } games are still being looked through for mistakes.
}
term-csv = Spreadsheet
term-print = Print
child-mistakes = Mistakes in their games

class-free-tablets = Take the board off the tablets
class-here = { $count } here
stuck-title = Children who are stuck
stuck-nobody = Nobody is stuck. After three wrong tries a child appears here, with the position.
stuck-names = { $count ->
    [one] { $names } is stuck.
   *[other] These children are stuck: { $names }.
}
stuck-tried = Tried: { $tries }
stuck-solution = Solution
stuck-helped = Helped

work-title = Work that is set
work-none = Nothing yet. What you set is the first thing that the children see.
work-earlier = Earlier work
work-set-for = Set work for { $who }
work-set-for-all = Set work for everybody
work-send = Set this work
work-is-set = The work is set.
work-kind = Kind of work
work-lessons = Lessons
work-puzzles = Puzzles
work-tick-one = Tick at least one lesson.
work-theme = Theme
work-mixed = Mixed
work-how-hard = How hard?
work-how-many = How many?
work-level = { $level ->
    [own] To suit each child
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
work-puzzles-of = { $count } × { $theme }
work-take-back = Take this work back
work-take-all = Take all back
work-take-all-explained = The children no longer see these { $count } pieces of work. They keep their stars.
work-missing = This lesson's file is gone or has a fault.
work-done-by = { $done } of { $all } done
work-done = done
work-all-done = all done
work-not-begun = not begun
work-share = { $solved } of { $count }
work-wrong-tries = { $count ->
    [one] 1 wrong try
   *[other] { $count } wrong tries
}

tools-show = Show
tools-play = Play
tools-drop-in = Drop-in tournament
tools-drop-in-text = For afternoons when children come and go.
tools-simul = Simul
tools-simul-text = A strong player against the whole class.
tools-rounds = Tournament in rounds
tools-rounds-text = Touchmove pairs each round and keeps the score.
tools-sheets = Puzzle sheets
tools-sheets-text = By theme and level, with an answer page.
tools-certificates = Certificates
tools-certificates-text = For a whole class at once.
demonstration-text = Explain on the wall and on every tablet.
own-lessons-text = Make them, and pass them on.
wall-text = For a projector
