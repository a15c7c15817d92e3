added-news = { $count ->
    [one] Added { $player }.
   *[other] Added { $count } players.
}
class-list = Use a class list
class-list-paste = Paste the list here
class-list-hint = Copy the cells from a spreadsheet, or write one name on each line.
class-list-file = Choose a spreadsheet or a text file
class-list-first = Name or first name
class-list-second = Last name
class-list-no-column = Leave out
class-list-found = { $count ->
    [0] Tick whom to add.
    [one] One name is ticked.
   *[other] { $count } names are ticked. Untick whom to leave out.
}
class-list-confirm = These are the names
class-list-trust = The letters are right
class-list-none = Untick all
class-list-all = Tick all
class-list-add = { $count ->
    [one] Add one player
   *[other] Add { $count } players
}
year = New school year
year-explained = Each class gets its new name and keeps its progress. Work that was set for everybody ends. The children of a class that leaves are erased.
year-becomes = { $class } becomes
year-leaves = { $class } leaves
year-leaves-with = { $count ->
    [one] The one child in { $class } will be erased.
   *[other] The { $count } children in { $class } will be erased.
}
year-begin = Begin the new year
year-erase = { $count ->
    [one] Erase one child?
   *[other] Erase { $count } children?
}
year-erase-explained = This erases the names, the progress and the own games of: { $names }. It cannot be undone.
