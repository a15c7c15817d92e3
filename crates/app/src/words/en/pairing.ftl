## A round that cannot be paired

pairing-too-few = A round needs at least two players.
pairing-too-many = Touchmove pairs at most { $most } players.
pairing-unfinished = A result of round { $round } is still missing.
pairing-finished = All rounds have been paired.
pairing-off-table = The rounds so far do not follow the Berger table. With any of its rounds, two players would meet once too often.
pairing-impossible = The rules allow no pairing: somebody would meet the same opponent again, get a second bye, or have one colour too often. You can pair this round by hand.

## TRF files

trf-cannot-open = { $file } can't be read: { $detail }
trf-too-large = { $file } is too large for a tournament. The limit is { $megabytes } MB.
trf-no-players = { $place }: There are no players. In a TRF file, each player's line starts with 001.
trf-too-many-players = { $place }: There are more than { $most } players.
trf-too-many-rounds = { $place }: There are more than { $most } rounds.
trf-no-start-number = { $place }: "{ $text }" is not a start number. Have the columns slipped?
trf-no-rating = { $place }: "{ $text }" is not a rating. Have the columns slipped?
trf-no-side = { $place }: "{ $text }" is not a colour. A game has w or b, and the first round white1 or black1.
trf-no-result = { $place }: "{ $text }" is not a result here. A game has 1, =, 0, + or -, and a bye has U, F, H or Z.
trf-no-round = { $place }: "{ $text }" is not a number from 1 to { $most }.
trf-number-twice = { $place }: Two players have the start number { $number }.
trf-no-such-player = { $place }: No other player has the start number { $number }.
trf-contradiction = { $place }: The line of player { $number } has another opponent, colour or result for round { $round }.
trf-tab = { $place }: Here is a tab. A TRF file needs spaces, so that everything stands in its column.
trf-slipped = { $place }: The points belong here, but they stand further left. Spaces are missing in this line.
trf-wrapped = { $place }: These games belong at the end of the line above. Mail can break long lines, so ask for the file as an attachment.
trf-other-system = { $place }: Touchmove can't pair by "{ $text }". It knows the Dutch system of 2026 and round robins, and no teams.
trf-acceleration = { $place }: "{ $text }" asks for accelerated pairing, which Touchmove can't do.
trf-forbidden-pairs = { $place }: "{ $text }" keeps players apart, which Touchmove can't do.
trf-scoring = { $place }: "{ $text }" gives other points. Touchmove counts only 1 for a win, ½ for a draw and 0 for a loss.
trf-tie-break = { $place }: Touchmove does not know the tie-break "{ $text }". It knows { $known }.
trf-ranking = { $place }: "{ $text }" does not start with PTS. Touchmove always ranks by points first.
trf-adjourned = { $place }: The game of round { $round } is adjourned. It counts as a draw until it has a result.
trf-other-points = { $place }: The points are not the sum of the results. Touchmove counts { $points }.
