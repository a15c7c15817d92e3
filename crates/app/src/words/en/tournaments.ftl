### Tournaments, and why they are paired and ranked as they are.

## Where a tournament stands

tournament-entering = Players are being added.
tournament-paired = Round { $round } of { $rounds } starts soon.
tournament-playing = Round { $round } of { $rounds } is being played.
tournament-games-running = { $count ->
    [0] No game is running just now.
    [1] One game is being played.
   *[other] { $count } games are being played.
}
tournament-last-games = { $count ->
    [1] The last game is being played.
   *[other] The last { $count } games are being played.
}
tournament-between = Round { $round } of { $rounds } is over.
tournament-over = The tournament is over.
advice-none = Add the players first. Touchmove then says what fits.
advice-swiss = For { $players } players, the Swiss system with { $rounds } rounds fits. That is enough to find a winner.
advice-round-robin = With { $players } players, everyone can play everyone. That takes { $rounds } rounds.
advice-double-round-robin = With { $players } players, everyone can play everyone twice. That takes { $rounds } rounds.
bye-point = No game, 1 point
bye-half = Sits out, ½ point
bye-zero = Sits out
bye-waiting = Has no opponent yet
bye-absent = Not paired in this round
waits-for-opponent = Waits for a game
takes-a-break = Takes a break
met-before = These two already played in round { $round }.
former-player = A former player
so-many-points = { $quarters ->
    [2] half a point
    [4] 1 point
   *[other] { $points } points
}
letter-white = w
letter-black = b
# Where this is a comma, semicolons part the cells.
csv-decimal-mark = .
csv-place = Place
csv-name = Name
csv-class = Class
csv-points = Points
csv-games = Games
csv-team = Team
csv-row = No.
csv-round = Round { $round }

## What the host cannot do

no-such-tournament = There is no such tournament. Check the link.
tournament-needs-name = Give the tournament a name.
tournament-rounds-range = A Swiss tournament has from 1 to { $limit } rounds.
tournament-rounds-paired = { $count } rounds have been paired already, so there can't be fewer.
tournament-system-fixed = The system can't change once a round is paired. Undo the pairings first.
tournament-round-robin-too-big = Everyone can play everyone with up to { $limit } players. Choose the Swiss system.
tournament-round-robin-full = When everyone plays everyone, the games are fixed from round 1 on, and no place is free. Undo the pairings to add a player.
tournament-round-robin-fixed = When everyone plays everyone, the opponents are fixed. You can only swap colours.
tournament-round-robin-no-bye = When everyone plays everyone, nobody can sit out. Enter the game as not played instead.
tournament-stale = The tournament has changed in the meantime. Have another look, and try again.
tournament-other-server = Another Touchmove has changed this tournament. Stop that one, and start this one again.
tournament-not-entered = That player is not in this tournament.
tournament-is-over = The tournament is over.
tournament-full = A tournament has room for { $limit } players.
tournament-needs-players = Add at least two players first.
tournament-no-such-round = That is not possible in that round.
tournament-no-pairing = The rules allow no pairing: two players would meet again, or somebody would get a second free point or one colour too often. Pair this round by hand, or end the tournament here.
tournament-results-missing = Every board needs its result first.
tournament-result-needed = The next round has been paired, so this result can be corrected but not taken away.
tournament-not-started = Start the round first.
tournament-has-started = The round has started. Enter the game as not played, or undo the round.
tournament-has-board = That player already has a board in this round.
tournament-has-result = That board already has a result. Take it away first.
tournament-played-on-screens = That game was played on screens, so its colours are certain.
tournament-result-on-screens = That game was played on screens, so its result can be corrected but not taken away.
game-has-board = This game belongs to a tournament. Enter its result at its board there.
tournament-has-moved-on = One of the two has left or has a new game, so this result can be corrected but not taken away.
tournament-not-in-system = That is not possible in this kind of tournament.
tournament-ask-host = Ask the host if you want to join or leave this tournament.
tournament-no-trf = A TRF file needs rounds, and this tournament has none. Save it as CSV or PGN.
simul-giver-fixed = The simul has started, so nobody else can give it. Start it again first.
tournament-no-boards = Add at least one board first.
tournament-players-waiting = Some players have no opponent yet. Pair them, or let them sit out.
tournament-close-between = A tournament can only end after a round that has all its results.
tournament-file-cycles = In this file everybody meets everybody { $cycles } times. Here it can be only once or twice.
tournament-file-result-missing = In this file a result of round { $round } is missing, though later rounds are paired. Fill it in first.
class-list-not-text = This file is neither a plain list nor a spreadsheet that Touchmove can open. Copy the cells with the names and paste them here, or save the sheet as CSV.
class-list-empty = There are no names in this list.
class-list-too-long = This list has more than { $limit } rows. Copy just the players of this tournament.
class-list-too-large = This spreadsheet holds more than { $megabytes } MB. Copy the cells with the names and paste them here.
class-list-column-guess = Touchmove had to guess which columns hold the names. Please check them.
class-list-encoding-guess = Touchmove had to guess letters such as ä and é. If they are wrong, save the list as "CSV UTF-8".
class-list-other-column = Is this the right column?
class-list-other-sheet = This is from another sheet.
class-list-letters = Are the letters right?
class-list-no-name = This does not look like a name.
class-list-twice = The name is in the list twice. Tick this if it is another child.
class-list-namesake = There is already a player called { $player }, in class { $class }. Tick this if it is another child. If not, change the class under “Your players” first.

## Games and ratings

no-help-in-round = { $player } is in a tournament round, so the computer, hints, exercises and reviews are off on this device. They come back when the round is over.
forget-in-round = You are in a tournament round. This device can forget you once the round is over.
refused-in-tournament = That is not allowed in a tournament game. If something has gone wrong, ask the host.
headline-decision = The host has decided: { $winner } wins.
headline-decision-draw = The host has ended the game.
decision = The host of the tournament has entered the result.
headline-withdrawn = { $loser } has left the tournament, so { $winner } wins.
headline-both-lose = The host has decided: both lose.
headline-neither-came = Neither player came.
headline-half = The host has decided: only { $player } gets half a point.
headline-no-result = This game has ended without a result.
decided-result = The host has entered this result.
decided-withdrawn = Whoever leaves in the middle of a game loses it.
decided-neither-came = Nobody gets a point.
decided-no-result = Nobody has won or lost it.
decided-wood = The host has moved you to a wooden board. Play your game there.
decided-paired-anew = The host has changed the boards of this round. Look at the tournament to see whom you play.

## Without rounds

ask-drop-in = Who plays whom?
why-drop-in = Of those who are free, you get somebody whom you have played least, and who is about as strong as you. You don't play the same person twice in a row, unless nobody else is there. So sometimes you wait until another game ends.
ask-score = How are the points counted?
why-score = A win is one point, and a draw is half a point. Players with the same points share their place.

## Why this opponent?

ask-opponent = Why does { $player } play { $opponent }?
why-by-hand = The host chose this pair by hand.
why-from-file = This round was paired before the tournament came here from a file.
why-round-robin = In this tournament everyone plays everyone. A fixed table says in which round.
why-first-round = Nobody has points yet. So the list of players is cut in the middle, and the top half plays the bottom half. On that list, { $player } is number { $own } and { $opponent } is number { $other }.
why-same-points = Players with the same points play each other, and both had { $points } before this round.
why-already-met = { $names } had as many, but { $player } had played them already. Nobody meets twice.
why-start-order = Among equals, the top half of the list plays the bottom half, shifted so that the colours work out.
why-floated = Before this round, { $higher } had { $more } and { $lower } had { $less }.
why-float-alone = Nobody else had exactly as many points as { $higher }.
why-float-met = { $higher } had already played everyone else with as many points, and nobody meets twice.
why-float-sides = Those with as many points whom { $higher } had not played yet all needed the same colour as { $higher }.
why-float-left-over = The others with as many points all had an opponent, and { $higher } was left over.
why-float-for-others = With another opponent for { $higher }, the rest could not have been paired as well.
why-floated-end = So { $higher } plays somebody from further down.
why-corrected-since = An earlier round was corrected after this one was paired. The pairing stays as it was.

## Why this colour?

tournament-side = { $side ->
    [white] White
   *[black] Black
}
tournament-other-side = { $side ->
    [white] Black
   *[black] White
}
ask-side = Why does { $player } have { tournament-side }?
ask-side-again = Why does { $player } have { tournament-side } again?
due-nothing = { $who } had not played yet, so either colour was fine.
due-after-last = { $who } had { tournament-other-side } last time, and was due { tournament-side }.
due-after-one = { $who } had played one game, with { tournament-other-side }, and was due { tournament-side }.
due-after-two = { $who } had { tournament-other-side } twice in a row, and needed { tournament-side }.
due-for-balance = { $who } had { tournament-other-side } in { $more } of { $games } games, and was due { tournament-side }.
why-wishes-fit = That fits, so nobody had to give way.
why-stronger-wish = Only one can have { tournament-side }, and { $favoured } needed it more.
why-alternation = Only one can have { tournament-side }. The last time that their colours were different, { $other } had it. So now it is { $favoured }'s turn.
why-higher-rank = Only one can have { tournament-side }, and they have had the same colours so far. Then it goes to whoever is higher on the list, which is { $favoured }.
why-start-number = Neither had played yet. Then the colours take turns down the list of players: White, Black, White, Black.
why-table = A fixed table gives the colours, so that everyone has White and Black about equally often.
why-side-by-hand = These colours were set by hand.

## Why no game?

ask-no-board = Why does { $player } have no game?
why-bye-odd = The number of players is odd, so one is left over and gets a point without playing. That happens to nobody twice.
why-bye-last = In the first round it is the last player on the list.
why-bye-lowest = It goes to somebody with as few points as possible, and { $player } had { $points }.
why-bye-for-others = It could not go to somebody with fewer points without breaking up the other pairs, or the host chose by hand.
why-bye-had-one = { $names } had fewer, but already had a point without playing.
why-free-round = The number of players is odd, so everyone takes a turn to have a round off.
why-asked-for-bye = The host has noted that { $player } sits out this round.
why-has-left = { $player } has left the tournament.
why-not-there = { $player } was not there when this round was paired, or was left without an opponent.
why-board-possible = The host can still give them a board.

## Why this place?

ask-points = Why does { $player } have { $points }?
points-of-game = { $halves ->
    [2] Round { $round }: won against { $opponent }, 1 point.
    [1] Round { $round }: drew with { $opponent }, ½ point.
   *[other] Round { $round }: lost to { $opponent }.
}
points-of-forfeit = { $halves ->
    [2] Round { $round }: { $opponent } did not come, 1 point.
   *[other] Round { $round }: missed the game against { $opponent }.
}
points-not-counted = Round { $round }: the game against { $opponent } does not count, because { $player } left before playing half of the games.
points-of-bye = { $halves ->
    [2] Round { $round }: no game, 1 point.
    [1] Round { $round }: sat out, ½ point.
   *[other] Round { $round }: no game.
}
ask-above = Why is { $upper } above { $lower } with the same points?
ask-shared = Why do { $upper } and { $lower } share a place?
why-shared = They have the same points, and they are level in every tie-break too.
why-level-so-far = They are level in the first comparison, so a later one decides.
why-above = { $kind ->
    [buchholz-cut] { $upper } had the stronger opponents. Add up their points and leave out the weakest: that makes { $more } for { $upper } and { $less } for { $lower }.
    [buchholz] { $upper } had the stronger opponents. Add up all their points: that makes { $more } for { $upper } and { $less } for { $lower }.
    [sonneborn-berger] { $upper } scored against stronger opponents. Add up the points of everyone they beat, and half for a draw: that makes { $more } for { $upper } and { $less } for { $lower }.
    [encounter] { $upper } did better in the games between the players who are level.
    [wins] { $upper } has won more often: { $more } against { $less } for { $lower }.
   *[other] { tie-break-label } decides: { $more } for { $upper } and { $less } for { $lower }.
}
why-unplayed = A round without a game counts as one against an imagined opponent with at most the player's own points.
tie-break-short = { $kind ->
    [buchholz-cut] BH−1
    [buchholz] BH
    [sonneborn-berger] SB
    [encounter] DE
    [buchholz-cut-2] BH−2
    [median] MBH
    [median-2] MBH2
    [games-won] GW
    [black-games] BG
    [black-wins] BW
    [progressive] PS
    [koya] KS
   *[wins] W
}
tie-break-label = { $kind ->
    [buchholz-cut] Buchholz cut 1
    [buchholz] Buchholz
    [sonneborn-berger] Sonneborn-Berger
    [encounter] Direct encounter
    [buchholz-cut-2] Buchholz cut 2
    [median] Median Buchholz
    [median-2] Median Buchholz 2
    [games-won] Games won
    [black-games] Games with Black
    [black-wins] Wins with Black
    [progressive] Progressive score
    [koya] Koya
   *[wins] Wins
}
tie-break-text = { $kind ->
    [buchholz-cut] The points of your opponents, without the weakest.
    [buchholz] The points of all your opponents.
    [sonneborn-berger] The points of those you beat, and half the points of those you drew with.
    [encounter] Your place in the games between the players who are level.
    [buchholz-cut-2] The points of your opponents, without the two weakest.
    [median] The points of your opponents, without the weakest and the strongest.
    [median-2] The points of your opponents, without the two weakest and the two strongest.
    [games-won] The games that you played and won.
    [black-games] The games that you played with Black.
    [black-wins] The games that you won with Black.
    [progressive] Your points after each round, added up.
    [koya] Your points against those who have at least half of the possible points.
   *[wins] The rounds that gave you a full point.
}
