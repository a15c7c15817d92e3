### Set work, and the host's views of a class.

work-task-count = Set from 1 to { $most } tasks at a time.
work-puzzle-count = Ask for 1 to { $most } puzzles.
work-no-such-lesson = There is no lesson called "{ $lesson }".
work-too-much = Touchmove keeps up to { $most } pieces of work. Take back some old ones first.
no-such-class = Nobody is in a class called "{ $class }".
class-needs-name = Class "{ $class }" needs a new name.
class-named-twice = Class "{ $class }" is named twice.
roster-changed = The list of players has just changed, so nothing was done. Look at it again.
not-stuck = This child is not stuck any more.
stuck-exercise = { $lesson }, exercise { $number }
stuck-puzzle = Puzzles
recurring-mistake = { habit-deed } ({ $times } of { $games })

csv-lessons = Lessons finished
csv-stars = Stars
csv-diplomas = Diplomas
csv-puzzles = Puzzles solved
csv-work-done = Work done
csv-work-set = Work set
csv-wrong-tries = Wrong tries at unsolved exercises
csv-mistake = Recurring mistake (in how many of the latest games)
csv-lesson = { $lesson } (solved of { $count })
