### What every feature needs: pieces, lists, names and files.

name-too-long = A name can have at most { $limit } letters.
name-has-controls = A name can't contain line breaks or invisible control characters.
cause-missing = there is no such file or folder.
cause-forbidden = you don't have the permission.
cause-folder = it is a folder, not a file.
cause-file-in-the-way = there is a file where a folder should be.
cause-read-only = nothing can be saved on that disk.
cause-full = the disk is full.
cause-other = { $detail }
file-unreadable = The file can't be read: { $detail }

## Pieces
## A sentence that is given a piece as $x can use each attribute of `piece` as $x-attribute, and also $x-role,
## $x-side and $x-square. A language may have as many forms as its grammar needs.

side = { $side ->
    [white] White
   *[black] Black
}
colour = { $side ->
    [white] white
   *[black] black
}
role = { $role ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
   *[king] king
}
piece =
    .name = { role }
    .the = the { colour } { role } on { $square }
    .your = your { role } on { $square }
list-two = { $first } and { $second }
