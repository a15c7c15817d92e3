## The list

tournaments-intro = There is no tournament yet. The host starts one, on the computer that runs Touchmove.
tournaments-intro-host = Add your players, and Touchmove pairs each round and keeps the score. Some can play on screens while others play on wooden boards.
tournaments-intro-wooden = Add your players, and Touchmove pairs each round and keeps the score. They play on wooden boards.
tournament-summary = { $count ->
    [one] { $status } One player, { $day }
   *[other] { $status } { $count } players, { $day }
}
tournament-new = New tournament
tournament-import = Go on from a TRF file
tournament-import-warnings = Not everything in the file fitted
tournament-unavailable = This tournament can't be shown

## The plan

tournament-name = Name of the tournament
tournament-usual-name = Club tournament
tournament-create = Next: the players
plan-change = System and clock
system = Who plays whom?
system-name = { $system ->
    [swiss] Swiss system
    [round-robin] Everyone plays everyone
   *[double-round-robin] Everyone plays everyone twice
}
system-text = { $system ->
    [swiss] Players with the same points meet. Nobody is knocked out, and latecomers can join.
    [round-robin] The fairest way for a small group.
   *[double-round-robin] Once with White and once with Black.
}
rounds = Number of rounds
rounds-many = Nobody meets twice, so with this many rounds the opponents may run out. Choose fewer, or let everyone play everyone.
system-no-byes = When everyone plays everyone, nobody sits out. Those who were to sit out a round get a board in it.

## What the host does next

next-add-players = Choose their names, type new ones, or paste a class list.
next-plan = { $rounds ->
    [one] { $count } players. { $system }, one round.
   *[other] { $count } players. { $system }, { $rounds } rounds.
}
next-start = { $clock ->
    [yes] Choose screens or wood for each board, and let everyone sit down. The clocks start with the round.
   *[no] Choose screens or wood for each board, and let everyone sit down.
}
next-start-wooden = Set up the boards, and let everyone sit down.
next-waiting = Not everybody has an opponent yet. Add a board, pair the round again, or let them sit out under Players.
next-left-over = { $player } has no opponent, and gets a point if you start now.
next-devices = { $count ->
    [one] One player on screens has no device yet. On a tablet they tap “Find my name”, and you let them in here.
   *[other] { $count } players on screens have no device yet. On a tablet they tap “Find my name”, and you let them in here.
}
next-results-wooden = { $count ->
    [one] One result is missing. Tap it when the game is over.
   *[other] { $count } results are missing. Tap each one when its game is over.
}
next-results = { $count ->
    [one] One result is missing. Tap it if the board is wooden. A game on screens enters its own.
   *[other] { $count } results are missing. Tap the result at each wooden board. Games on screens enter their own.
}
next-pair = Has anybody come or gone? Note that under Players before you pair.
pair-round = Pair round { $round }
pair-again = Pair again
pair-by-hand = Pair by hand
pair-by-hand-explained = Round { $round } is paired already. Its boards are thrown away, and you add each one yourself.
pair-by-hand-yes = Throw the boards away
games-in-the-way = These games must end before the round starts
start-round = Start round { $round }
tournament-certificates = Certificates
print-crosstable = Print the standings
tournament-winners = { $count ->
    [one] { $names } wins the tournament!
   *[other] { $names } share first place!
}
tabs = What to show
tab = { $tab ->
    [round] Boards
    [standings] Standings
    [players] Players
   *[more] More
}

## A player's own round

my-entered = You are in!
my-entered-text = Keep this page open. It tells you whom you play.
my-not-entered = You are watching. If you want to play, ask the host to add you.
my-nameless = If you are playing, tell this device who you are. Your games then open by themselves.
my-board = { $side ->
    [white] Round { $round }: you have White against { $player }.
   *[black] Round { $round }: you have Black against { $player }.
}
my-wooden = { $stage ->
    [paired] Sit down at wooden board { $number }, and wait for the start.
   *[playing] Play at wooden board { $number }, and then tell the host the result.
}
my-screens = { $stage ->
    [paired] You play on this screen, as board { $number }. Your game opens by itself.
   *[playing] Your game on board { $number } has started.
}
my-game = To your game
my-done = { $result }. Please be quiet while the others finish.
my-no-board = You have no game in round { $round }.
my-waiting = You have no opponent yet. Wait a moment, or ask the host.
my-place = You are in place { $place } of { $count }. Points: { $points }
why = Why?
why-about = { $player }: why?
why-board = Board { $number }: why?
why-whose = Whose question?

## Boards

round-title = Round { $round }
round-earlier = Earlier round
round-later = Later round
venue = { $venue ->
    [screens] Screens
   *[wooden] Wood
}
venue-move = { $venue ->
    [screens] Play on screens
   *[wooden] Play on wood
}
all-screens = All on screens
all-wooden = All on wood
no-device = No device yet
points-before = Points: { $points }
board-watch = Watch
board-change = Change board { $number }
board-changed = Board { $number } is changed.
board-title = Round { $round }, board { $number }
board-players = { $white } against { $black }
board-running = This game is running on screens. A result that you enter ends it. If you change the board instead, it ends without a result.
board-earlier = A correction changes the standings and the ratings. Later rounds stay as they were paired.
result-win = { $player } wins
result-draw = { $white } and { $black } draw
result-absent = { $player } did not come
result-both-absent = Neither came
result-both-lose = Both lose
result-half = Half a point for { $player }, none for the other
result-adjourned = The game is adjourned
result-none = No result yet
result-save = Save the result
result-news = Board { $number }: { $result }.
swap-sides = Swap colours
swap-players = Swap with somebody else
swap-who = Who leaves this board?
swap-with = Who comes instead?
swap-do = Swap them
remove-board = Split this pair
add-board = Add a board by hand
add-board-do = Add the board

## Standings

standings-none = The standings come after the first round.
standings-after = Standings after round { $round }
standings-final = Final standings
column-place = Place
column-points = Points
column-row = No.
column-round = R{ $round }
column-board = Board
column-result = Result
legend-ties = With the same points, these decide, one after the other:
legend-left-early = { $player } left before playing half of the games, so these games count for nobody.
legend-cells = In a round, 4w1 means: against No. 4, with White, 1 point. b is Black, + and − mean that somebody did not come, and a number alone is a round without a game.

## Players

players-count = { $count ->
    [0] No players yet
    [one] One player
   *[other] { $count } players
}
players-hint = Tap a name if somebody sits out a round or leaves.
has-device = Has a device
sits-out = { $count ->
    [one] Sits out round { $rounds }
   *[other] Sits out rounds { $rounds }
}
devices = Who plays on a screen?
devices-explained = Wooden boards need no device. For a screen, a player opens this address and picks their name from the list, and you let them in on this page. A tablet can change hands between games.
take-out = Take out of the tournament
withdraw = Leaves the tournament
withdraw-playing = Gives up the game and leaves
withdraw-unplayed = Leaves without having played it
erased-explained = This player was erased. Their results stay, for the sake of their opponents.
withdraw-explained = Their results stay, and a game that is running counts as lost. They can come back later.
withdrawn-label = Has left
withdrawn-news = { $player } has left the tournament.
rejoin = Is back
bye-plays = Plays
bye-out = Out
bye-worth = { $bye ->
    [zero] 0 points
    [half] ½ point
   *[full] 1 point
}
add-players = Add players
add-name = Type a name
add-typed = Add this name
add-twice = { $player } is already in. If this is somebody else, add a letter of the last name.
add-here = In the room now
add-known = Known from before
add-all = Add all { $count }
add-so-far = { $count ->
    [0] Nobody is in yet.
    [one] One player is in.
   *[other] { $count } players are in.
}

## More

more-show = Show
more-save = Save as a file
more-change = Change
tournament-wall = Show on the wall
tournament-print = Print
print-what = What to print
pairings-title = Pairings of round { $round }
export = { $format ->
    [csv] Standings (CSV)
    [pgn] Games (PGN)
   *[trf] For pairing programs (TRF)
}
undo-round = Undo round { $round }
undo-round-explained = The pairing and all results of this round are thrown away. Games that are running on screens end without a result.
undo-round-yes = Undo the round
tournament-close = End the tournament here
tournament-reopen = Play on after all
tournament-delete = Delete the tournament
tournament-delete-explained = Its pairings and results go for good, and no longer count for the club rating. The players and the games on screens stay.
tournament-delete-yes = Delete for good
not-endorsed = The Swiss system follows FIDE's Dutch rules of 2026. Touchmove is not endorsed by FIDE.

## Without rounds

tournament-kind = What kind?
kind-name = { $kind ->
    [drop-in] Drop-in
    [simul] Simul
   *[rounds] In rounds
}
kind-text = { $kind ->
    [drop-in] Children come and go. Whoever is free gets a new opponent.
    [simul] One player takes on all the others at once.
   *[rounds] Everybody starts each round together.
}
venue-question = Where do they play?
venue-both = Both
venue-explained = { $venue ->
    [screens] Only those who have the page open get a game.
    [wooden] You call out the pairs, and tap each result.
   *[both] Two who have the page open play on screens, and all others on wood.
}
next-drop-in = Add the players, or start now. Children with a tablet can join by themselves, under Tournaments.
next-giver = Add whoever gives the simul first, and then all who play against them.
next-simul = { $player } has White against all the others. Tap another name if somebody else gives the simul.
next-giver-device = { $player } has no device yet. On a tablet they tap “Find my name”, and you let them in here.
next-drop-in-results = { $venue ->
    [screens] Each game enters its own result, and the next ones begin by themselves.
   *[other] Tap the result at each wooden board. The next games then appear by themselves.
}
next-last-games = No new game begins. The tournament is over when these have their results.
start-games = Start the games
no-new-games = No new games
start-again = Start again
start-again-explained = All results are thrown away. Games that are running on screens end without a result.
start-again-yes = Throw the results away
games-now = Playing now
games-none = A game begins as soon as two are free.
games-without = Without a game
games-finished = Finished games
games-all = Show all { $count }
game-number = Game { $number }
game-change = Change the game { $white } against { $black }
result-unplayed = Not played
standings-now = Standings
no-games-finished = No game has been finished.
legend-points = A win is one point, and a draw is half a point. Players with the same points share their place.
players-hint-roundless = Tap a name if somebody takes a break or leaves.
rests = Takes a break
rests-after-game = Stops after this game
join-question = Do you want to play?
join-explained = You get one game after the other, and can stop when you like.
join-drop-in = I'm in!
wall-join-drop-in = To play, open Tournaments on your tablet and tap “I'm in!”, or tell your teacher.
take-break = Take a break
stop-after-game = Stop after this game
end-break = Play on
my-opponent = { $side ->
    [white] You have White against { $player }.
   *[black] You have Black against { $player }.
}
my-on-screen = You play on this screen.
my-next-game = Your game comes as soon as an opponent is free.
my-break = You are taking a break.
my-left = You have left. Ask the host if you want to come back.
my-giver = You have White on every board.
simul-giver = Gives the simul
simul-score = { $player } { $giver }, the others { $guests }
simul-against = Against { $player }

## Teams

teams-switch = Also rank teams
teams-explained = Each class is a team. Tap a player's name to put them in another.
teams = Teams
team = Team
team-none = No team
team-new = A new team
team-save = Put in this team
column-share = Share
column-players = Players
legend-teams = The share is how many of the possible points a team has won against others, so its size does not matter. Games within a team don't count. A team with fewer than three games comes after the rest.

## Ratings

ratings-title = Club rating
ratings-text = Everybody's rating, and how it came about.
ratings-explained = Everybody starts at 1500. A win raises your rating, and a win against a stronger player raises it more. Tournament games count, and so do games in the room that you both agree to rate.
ratings-none = Nobody has played a game that counts yet.
ratings-are-hidden = The host has hidden the ratings.
ratings-provisional = A question mark means that there are few games so far, so the rating may still move a lot.
ratings-hide = Hide the ratings
ratings-hide-explained = Only you see them. They go on counting.
rating-history = Games, the latest first
column-rating = Rating
column-games = Games
