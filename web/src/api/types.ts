// Generated from crates/app by `UPDATE_TYPES=1 cargo test typescript`.

export type Side = "white" | "black";

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

/**
 * From `a1` to `h8`.
 */
export type Square = string;

export type Rules = "fide" | "tcg" | "schmidt";

/**
 * One value for each side.
 */
export type BySide<T> = { white: T, black: T, };

/**
 * The body of `POST /api/fen`.
 */
export type PastedFen = { fen: string, chess960?: boolean, };

/**
 * What a pasted text means, as the other routes take it.
 */
export type MendedFen = { fen: string, 
/**
 * A sentence for each repair.
 */
warnings: Array<string>, };

/**
 * The body of `POST /api/games`.
 */
export type NewGame = { rules?: Rules | null, fen?: string | null, 
/**
 * Play Chess960: from `fen`, from `start_number`, or else from a position that is drawn by lot.
 */
chess960?: boolean | null, 
/**
 * A starting position of Chess960, from 0 to 959. It needs no `chess960`.
 */
start_number?: number | null, white?: string | null, black?: string | null, clock?: ClockRequest | null, computer?: ComputerRequest | null, 
/**
 * Start with the coach. Only against the computer: two people agree on it at the table.
 */
coach?: boolean | null, 
/**
 * Take just this seat, and get an invitation for the other.
 */
seat?: Side | null, 
/**
 * Not together with `fen` or Chess960.
 */
odds?: Odds | null, 
/**
 * Only in a challenge: whoever accepts it agrees that the game counts for the club rating.
 */
rated?: boolean | null, };

/**
 * All in seconds.
 */
export type ClockRequest = { seconds: number, 
/**
 * Added after each move.
 */
increment?: number | null, 
/**
 * Passes at the start of each turn before the clock counts down.
 */
delay?: number | null, 
/**
 * In place of `seconds` for White, to give the weaker player more.
 */
white_seconds?: number | null, 
/**
 * In place of `seconds` for Black.
 */
black_seconds?: number | null, };

/**
 * At most one of `level`, `rating` and `match_me`. With none it is level 1.
 */
export type ComputerRequest = { side: Side, 
/**
 * From 1 to 10.
 */
level?: number | null, 
/**
 * From 100 to 2200: play as people do who have about this rating on Lichess.
 */
rating?: number | null, 
/**
 * Take the rating from the player's own results, so that they win about half of their games.
 */
match_me?: boolean | null, 
/**
 * Play the UCI engine that the host named, in place of a level.
 */
guest_engine?: boolean | null, };

/**
 * The tokens that may act for each side.
 */
export type Seats = { white?: string, black?: string, };

/**
 * The answer of each route that starts a game or hands over a seat.
 */
export type Seated = { id: string, seats: Seats, 
/**
 * For the other seat, until somebody has taken it.
 */
invitation?: string, };

/**
 * The body of `POST /api/games/ID/seats`.
 */
export type Invited = { invitation: string, };

/**
 * The body of `POST /api/games/ID/steps`.
 */
export type StepRequest = { 
/**
 * The number of moves that the sender has seen.
 */
ply: number, 
/**
 * A move in UCI or as a person types it, `claim:MOVE`, or one of the view's `steps`.
 */
step: string, 
/**
 * The version of the view that the sender saw.
 */
version?: number, };

/**
 * The body of every answer that is not a success.
 */
export type Failure = { error: string, 
/**
 * With status 422, for a step.
 */
refused?: Refused, 
/**
 * With status 400: the key of the request that is at fault, such as `fen`.
 */
field?: string, };

/**
 * A step that the arbiter turned down.
 */
export type Refused = { 
/**
 * The step's index in the request, from 0.
 */
step: number, reason: string, 
/**
 * The id of the rule that explains it, in the rulebook.
 */
rule: string | null, squares: Array<Square>, text: string, marks: Marks, };

/**
 * All that a screen needs to draw a game and to answer a touch, with no rule of chess of its own.
 */
export type View = { id: string, 
/**
 * Rises with every change.
 */
version: number, rules: Rules, 
/**
 * Names the rule set, unless it is the usual one.
 */
rules_note: string | null, 
/**
 * Then UCI writes castling as the king going onto its rook.
 */
chess960: boolean, 
/**
 * The id of the tournament that it belongs to.
 */
tournament: string | null, 
/**
 * In a game by link, the side that is played at the other home.
 */
by_link: Side | null, odds: Odds | null, players: BySide<Player>, fen: string, turn: Side, check: boolean, 
/**
 * In UCI.
 */
moves: Array<string>, 
/**
 * `*`, `1-0`, `0-1` or `1/2-1/2`. The host may also end a game with `*`, `0-0`, `1/2-0` or `0-1/2`.
 */
result: string, ending: string | null, 
/**
 * What the side to move could claim without moving: `threefold`, `fifty-moves`.
 */
claims: Array<string>, start: Start, 
/**
 * One entry for each of `moves`, or with `?history=recent` for the last two.
 */
history: Array<Ply>, 
/**
 * Empty once the game is over, and while it is paused.
 */
legal: Array<LegalMove>, 
/**
 * In Chess960: from the king of the side to move onto each rook that still has the right to castle, even if it
 * may not do so now.
 */
castlings: Array<Arrow>, 
/**
 * For each piece of a person who waits for another device or the computer: where it could go after some reply.
 */
premoves: { [key in string]: Array<Square> }, 
/**
 * What each side may do now besides moving: `resign`, `claim`, `resume`, `retry-engine`, `abandon:win`,
 * `abandon:draw`, `dismiss-coach`, and `offer:`, `accept:`, `decline:` or `withdraw:` with the kind of an offer.
 */
steps: BySide<Array<string>>, offer: OfferView | null, clock: ClockView | null, 
/**
 * Whose turn it is, "Check!" with the piece that gives it, or the verdict's headline.
 */
status: string, 
/**
 * The arrows of a check.
 */
marks: Marks, 
/**
 * The last move in words, for a screen reader.
 */
last_move: string | null, 
/**
 * What just happened besides a move (an offer declined, a takeback, an engine that failed), or a draw that can
 * be claimed.
 */
notice: string | null, verdict: Verdict | null, 
/**
 * Once the game is over.
 */
opening: Opening | null, 
/**
 * Whether the coach is at the table.
 */
coach: boolean, 
/**
 * The request that starts the same game again with sides swapped.
 */
rematch: NewGame, 
/**
 * Across devices a rematch is offered instead. Once it is agreed, `POST /api/games/ID/rematch` leads to it.
 */
rematch_agreed: boolean, };

export type Player = { 
/**
 * As it was typed.
 */
name: string | null, 
/**
 * What to show: the name, or else "White" or "Computer, level 3".
 */
label: string, computer: boolean, 
/**
 * Of the computer, if it is one of the ten levels.
 */
level: number | null, 
/**
 * Of the computer, and an estimate. Full strength and the host's engine have none.
 */
rating: number | null, 
/**
 * Whether that rating was taken from the other player's results.
 */
matched: boolean, 
/**
 * `null` unless the game is played across devices.
 */
presence: Presence | null, };

/**
 * The position before the first move.
 */
export type Start = { fen: string, 
/**
 * The king that is in check.
 */
checked: Square | null, };

/**
 * A move that was played, and the position after it. A view has many of these and of legal moves, so both leave out
 * what does not apply.
 */
export type Ply = { 
/**
 * The move number, as on a score sheet.
 */
number: number, side: Side, 
/**
 * With the piece letters of the reader's language.
 */
san: string, from: Square, 
/**
 * As in UCI.
 */
to: Square, captured?: Role, fen: string, 
/**
 * The king that is in check.
 */
checked?: Square, };

export type LegalMove = { uci: string, 
/**
 * With the piece letters of the reader's language.
 */
san: string, from: Square, to: Square, promotion?: Role, 
/**
 * The square of the piece that is captured; in en passant it is not `to`.
 */
captures?: Square, 
/**
 * The rook's way in castling. Putting the king on `rook.from` castles too.
 */
rook?: Arrow, 
/**
 * Whether `claim:UCI` would draw the game with this move.
 */
claim?: boolean, };

export type OfferView = { by: Side, 
/**
 * `draw`, `takeback`, `pause`, `rematch` or `coach`.
 */
kind: string, 
/**
 * The question to the other side.
 */
text: string, };

/**
 * The clocks at the moment when the view was sent. The table keeps the time; a screen only counts down from here.
 */
export type ClockView = { left_ms: BySide<number>, 
/**
 * Below this a side is warned.
 */
low_ms: BySide<number>, 
/**
 * Nobody's until both sides have moved, while `paused`, and after the end.
 */
running: Side | null, 
/**
 * What is left of this turn's delay. It passes before `left_ms` falls.
 */
delay_ms: number, 
/**
 * Also while the clock only waits for a player or an answer. Moves are then still taken.
 */
paused: boolean, control: ClockRequest, };

/**
 * How a game ended, and why.
 */
export type Verdict = { winner: Side | null, 
/**
 * The id of the rule that explains it, in the rulebook.
 */
rule: string | null, 
/**
 * Such as "Checkmate! Anna wins."
 */
headline: string, text: string, marks: Marks, 
/**
 * The parts of the reason, each with its own marks: a flight square of the king, a repeated position.
 */
details: Array<Detail>, 
/**
 * Moves to play on the board: how it could have been mate, or the forced way to a dead end.
 */
line: Line | null, 
/**
 * The square of the king that resigned, to lay it on its side.
 */
fallen_king: Square | null, 
/**
 * False only for a loss where the search for a mate ran out of budget.
 */
proven: boolean, };

export type Detail = { text: string, marks: Marks, 
/**
 * Where it is about an earlier position: the number of moves played until then.
 */
ply: number | null, };

export type Line = { 
/**
 * For the button that plays it.
 */
label: string, 
/**
 * From the last position on.
 */
plies: Array<Ply>, };

/**
 * What to draw on the board to show a reason.
 */
export type Marks = { 
/**
 * Round the pieces to blame: a blocker, an attacker.
 */
rings: Array<Square>, 
/**
 * From an attacker to what it attacks.
 */
arrows: Array<Arrow>, 
/**
 * Squares where the king may not go.
 */
crosses: Array<Square>, 
/**
 * Where the piece could go instead.
 */
dots: Array<Square>, 
/**
 * In a locked position, where each king can ever go.
 */
regions: BySide<Array<Square>> | null, };

export type Arrow = { from: Square, to: Square, };

/**
 * The answer to `GET /api/options`: what a new game can be.
 */
export type Options = { rule_sets: Array<RuleSetOption>, levels: Array<LevelOption>, 
/**
 * After a few games against the computer on this device: the level that should give an even game.
 */
suggestion: Suggestion | null, 
/**
 * The least and the greatest rating that the computer can be given.
 */
ratings: [number, number], 
/**
 * What the computer would be rated if this player asked for `match_me` now.
 */
matching: Matching, 
/**
 * This player's begun games against the computer from the usual start, the most recently played first.
 */
unfinished: Array<Unfinished>, 
/**
 * The levels that this player has beaten from the usual start, the lowest first.
 */
beaten: Array<number>, 
/**
 * The name of the UCI engine that the host offers as an opponent.
 */
guest_engine: string | null, 
/**
 * Where other devices reach this server, such as `http://192.168.1.20:8064`; empty if they cannot.
 */
addresses: Array<string>, 
/**
 * The most characters in a player's name.
 */
name_limit: number, };

export type RuleSetOption = { rules: Rules, label: string, text: string, };

export type LevelOption = { level: number, 
/**
 * An estimate, on the scale of Lichess. Full strength has none.
 */
rating: number | null, label: string, text: string, };

export type Suggestion = { level: number, text: string, };

export type Matching = { rating: number, 
/**
 * The nearest level.
 */
level: number, };

export type Unfinished = { id: string, 
/**
 * As in the game's `Player`.
 */
level: number | null, matched: boolean, };

/**
 * The answer to `GET /api/games?stage=playing|over&offset=N&limit=N`: this device's games, or all for the host,
 * the most recently played first.
 */
export type GameList = { games: Array<GameSummary>, 
/**
 * Whether a greater offset gives more.
 */
more: boolean, };

export type GameSummary = { id: string, labels: BySide<string>, fen: string, turn: Side, plies: number, result: string, 
/**
 * Whose turn it is, or the verdict's headline.
 */
status: string, 
/**
 * When the last step was taken, in RFC 3339.
 */
played_at: string, };

/**
 * The answer to `GET /api/links`: this player's games by link that are not done with, the last played first.
 */
export type LinkGames = { games: Array<LinkGame>, };

export type LinkGame = { id: string, opponent: string, duty: LinkDuty, };

/**
 * What the player at this home has to do.
 */
export type LinkDuty = "move" | "share" | "wait" | "nothing";

/**
 * The answer to `GET /api/links/ID`, and to `POST`, which notes that the link has been shared.
 */
export type GameLink = { 
/**
 * Of the game.
 */
version: number, duty: LinkDuty, 
/**
 * Whether the last move is this home's, and has not left it.
 */
may_take_back: boolean, code: string, 
/**
 * The code after the address of the other home's app, or else after `touchmove:`, to be pasted.
 */
link: string, has_address: boolean, };

/**
 * The body of `POST /api/links/open`.
 */
export type OpenLink = { 
/**
 * A link, or a message with one in it.
 */
link: string, 
/**
 * One of an earlier answer's `choices`: go on from the link with this side.
 */
play_as?: Side, };

export type OpenedLink = { 
/**
 * `taken`, or why nothing has changed: `same`, `older`, `own`, `elsewhere`, `after-the-end`, `differs`, `others`.
 */
finding: string, 
/**
 * The id of the game here.
 */
game: string | null, 
/**
 * Unless the link was taken.
 */
text: string | null, choices: Array<LinkChoice>, };

export type LinkChoice = { play_as: Side, label: string, };

/**
 * The body of `POST /api/questions`. It names a `game`, or else a `fen`.
 */
export type BoardQuestion = { 
/**
 * Such as "where are my knights".
 */
text: string, 
/**
 * Whose pieces are "mine", if not those of the side to move.
 */
side?: Side, 
/**
 * A whole FEN, or its first fields. Kings are optional.
 */
fen?: string, 
/**
 * The FEN before the last move.
 */
before?: string, chess960?: boolean, 
/**
 * The id of a game.
 */
game?: string, 
/**
 * The number of the game's moves that have been played, if not all.
 */
ply?: number, };

export type BoardAnswer = { 
/**
 * `null` if the text is no question, and so may be a move.
 */
told: Told | null, };

/**
 * Sentences, and the marks that go with them.
 */
export type Told = { text: string, marks: Marks, };

/**
 * The answer to `GET /api/rulebook?rules=R`.
 */
export type Rulebook = { rules: Rules, chapters: Array<RuleChapter>, };

export type RuleChapter = { title: string, rules: Array<RuleText>, };

export type RuleText = { 
/**
 * What `rule` names in a refusal or a verdict.
 */
id: string, title: string, paragraphs: Array<string>, 
/**
 * Of its diagram, which may lack kings.
 */
fen: string, marks: Marks, caption: string, 
/**
 * The stage of the lessons that practises it.
 */
lesson: string | null, on_screen: boolean, in_leaflet: boolean, };

/**
 * The body of `POST /api/rulebook/RULE`. The server keeps nothing, so each request brings all steps so far.
 */
export type DiagramSteps = { rules?: Rules, 
/**
 * Moves, as UCI or as a person types them, and steps from `choices`.
 */
steps?: Array<string>, };

/**
 * A rule's diagram after some steps.
 */
export type PlayedDiagram = { 
/**
 * Those that were taken, with the moves in UCI.
 */
steps: Array<string>, fen: string, chess960: boolean, turn: Side, checked: Square | null, last: Arrow | null, legal: Array<LegalMove>, 
/**
 * As in a `View`.
 */
castlings: Array<Arrow>, marks: Marks, 
/**
 * The last move in words, and what it has brought about.
 */
text: string, 
/**
 * What can be done besides moving.
 */
choices: Array<DiagramChoice>, 
/**
 * The step at which playing stopped.
 */
refused: Refused | null, verdict: Verdict | null, };

export type DiagramChoice = { step: string, label: string, };

/**
 * Which games of the library are meant. Without any of these, all are.
 */
export type LibrarySearch = { 
/**
 * Parts of one or both players' names; capitals and accents do not matter
 */
player?: string, 
/**
 * The result; "won" and "lost" are those of the player who is named first
 */
result?: ResultWish, 
/**
 * Parts of the event's name
 */
event?: string, 
/**
 * Parts of the opening's name, or its code: italian, C50
 */
opening?: string, 
/**
 * The game has reached this board, with this side to move
 */
position?: string, 
/**
 * Played then or later: 2024, 2024-05, 2024-05-31 or 31.5.2024
 */
from?: string, 
/**
 * Played then or earlier
 */
to?: string, 
/**
 * Only imported games, or only those played here
 */
source?: LibrarySource, 
/**
 * The latest import first, or by the games' dates [default: added]
 */
order?: LibraryOrder, };

export type ResultWish = "1-0" | "0-1" | "1/2-1/2" | "*" | "won" | "lost";

export type LibrarySource = "imported" | "played";

/**
 * Games of one import, or of one day, stay in the order in which they came.
 */
export type LibraryOrder = "added" | "newest" | "oldest";

/**
 * The answer to `GET /api/library`.
 */
export type LibraryPage = { games: Array<LibraryGame>, 
/**
 * How many games match, on all pages.
 */
total: number, 
/**
 * How many games undoing the latest deletion would bring back.
 */
undoable: number, };

export type LibraryGame = { 
/**
 * An imported game's number, or the id of a game that was played here.
 */
id: string, source: LibrarySource, 
/**
 * Who against whom, or the event if neither has a name.
 */
title: string, labels: BySide<string>, 
/**
 * `*`, `1-0`, `0-1` or `1/2-1/2`, or an arbiter's `0-0`, `1/2-0` or `0-1/2`.
 */
result: string, 
/**
 * `2024-05-31`, or as much of it as is known.
 */
date: string | null, event: string | null, opening: Opening | null, plies: number, 
/**
 * After the last move.
 */
fen: string, 
/**
 * For the host: the player whose import it is.
 */
imported_by: string | null, };

/**
 * The answer to `GET /api/library/ID`.
 */
export type OpenedGame = { game: LibraryGame, 
/**
 * Names and values, without those that say nothing.
 */
tags: Array<[string, string]>, chess960: boolean, nodes: Array<TreeNode>, };

/**
 * What became of one file. Each game that was `read` is `added`, `known` or `refused`.
 */
export type ImportReport = { file: string, read: number, added: number, 
/**
 * They were in the library already, or came twice.
 */
known: number, refused: number, 
/**
 * Of those added or known.
 */
repaired: number, notes: Array<ImportNote>, 
/**
 * How many more notes there were.
 */
omitted: number, 
/**
 * Why the file was not read to its end. What was added until then stays.
 */
error: string | null, };

/**
 * Why a game was refused, or what was repaired in it.
 */
export type ImportNote = { refused: boolean, 
/**
 * It was refused for a move, so it can be mended as a scoresheet.
 */
mendable: boolean, 
/**
 * The game's number in the file, from 1.
 */
game: number, title: string | null, line: number, column: number, text: string, };

/**
 * How many games were deleted, or brought back.
 */
export type GameCount = { games: number, };

/**
 * A position of a game. The first node of a list is the start, and every other comes after its parent. Of the nodes
 * with the same parent, the first goes on with the line and the others begin variations.
 */
export type TreeNode = { 
/**
 * The move that led here.
 */
played?: TreeMove, fen: string, 
/**
 * The king that is in check.
 */
checked?: Square, 
/**
 * The comment before the first move of a variation.
 */
preface?: string, comment?: string, annotations?: Array<Annotation>, shapes?: Array<Shape>, 
/**
 * What the mover's clock showed.
 */
clock_ms?: number, 
/**
 * As the file gives it, for White: `0.35` in pawns, or `#-3` for a mate.
 */
evaluation?: string, 
/**
 * If this very position has a name.
 */
opening?: Opening, };

export type TreeMove = { 
/**
 * The index of the node before the move.
 */
parent: number, number: number, side: Side, 
/**
 * With the piece letters of the reader's language; `--` for a null move.
 */
san: string, 
/**
 * `0000` for a null move.
 */
uci: string, 
/**
 * A null move has none.
 */
way?: Arrow, captured?: Role, 
/**
 * The move in words.
 */
text?: string, };

/**
 * A sign such as `?!` or `±`, and what it means.
 */
export type Annotation = { 
/**
 * Its number in PGN.
 */
code: number, symbol: string, text: string, };

/**
 * An arrow that the annotator drew, or a ring if `from` is `to`.
 */
export type Shape = { 
/**
 * `green`, `red`, `yellow` or `blue`.
 */
colour: string, from: Square, to: Square, };

/**
 * The body of `PUT /api/library/ID/tags`. An empty value takes its tag away, and tags that are not named stay.
 */
export type NewTags = { tags: { [key in string]: string }, };

/**
 * The body of each request about a sheet.
 */
export type WrittenSheet = { 
/**
 * A move each, as it is written. `?` is one that cannot be read.
 */
cells: Array<string>, 
/**
 * Where the game starts, if not as usual.
 */
fen?: string, chess960?: boolean, 
/**
 * As in PGN.
 */
tags?: { [key in string]: string }, };

/**
 * How far a sheet can be played.
 */
export type SheetView = { start: Start, 
/**
 * The number and the side of the first cell.
 */
first_number: number, first_side: Side, 
/**
 * One for each cell before the first that cannot be played.
 */
plies: Array<Ply>, 
/**
 * Why that one cannot.
 */
fault: Told | null, 
/**
 * A sign of a slip in a move that can be played.
 */
doubt: string | null, 
/**
 * Before the cell `?at=`, if the plies get there.
 */
legal: Array<LegalMove>, castlings: Array<Arrow>, };

/**
 * A game that a faulty sheet may stand for.
 */
export type SheetRepair = { changes: Array<SheetChange>, plies: Array<Ply>, 
/**
 * The sheet after the repair. It has more cells than plies if only its first fault could be mended.
 */
cells: Array<string>, };

export type SheetChange = { text: string, 
/**
 * The index of its first cell after the repair.
 */
at: number, 
/**
 * How many moves it puts there.
 */
moves: number, };

/**
 * The game's number in the library.
 */
export type KeptSheet = { id: string, };

/**
 * The body of `POST /api/tournaments`.
 */
export type TournamentPlan = { name: string, 
/**
 * `null` leaves it to the advice, until the first round is paired.
 */
system: PairingSystem | null, 
/**
 * Of a Swiss tournament; `null` leaves it to the advice.
 */
rounds: number | null, clock: ClockRequest | null, rules: Rules, 
/**
 * Keeps its games out of the club rating.
 */
unrated: boolean, 
/**
 * Of a drop-in tournament or a simul. `null` puts a board on screens if both its players have the page open.
 */
venue: Venue | null, 
/**
 * Also ranks teams. A player's team is their class, unless the host names another.
 */
teams: boolean, };

export type PairingSystem = "swiss" | "round-robin" | "double-round-robin" | "drop-in" | "simul";

export type Venue = "screens" | "wooden";

/**
 * The result on a board. `+` and `-` are for a game that was not played.
 */
export type BoardResult = "1-0" | "1/2-1/2" | "0-1" | "0-0" | "+-" | "-+" | "--" | "1/2-0" | "0-1/2" | "adjourned";

/**
 * A round without a game.
 */
export type Bye = "left-over" | "full" | "half" | "zero";

/**
 * The body of `POST /api/tournaments/ID/commands`. Rounds count from 1, and players are named by their id. A command
 * names its round and its players, so that one from a page that is out of date cannot hit another board.
 */
export type TournamentCommand = { "do": "plan", plan: TournamentPlan, } | { "do": "withdraw", player: string, 
/**
 * Their game on wood was being played, so it is lost and not forfeited. Of one on screens that is known.
 */
has_begun?: boolean, } | { "do": "bye", round: number, player: string, bye: Bye | null, } | { "do": "pair", round: number, } | { "do": "pair-by-hand", round: number, } | { "do": "unpair", round: number, } | { "do": "add-board", round: number, players: BySide<string>, } | { "do": "remove-board", round: number, players: BySide<string>, } | { "do": "swap", round: number, player: string, other: string, } | { "do": "venue", round: number, players: BySide<string> | null, venue: Venue, } | { "do": "start", round: number, } | { "do": "result", round: number, players: BySide<string>, result: BoardResult | null, 
/**
 * Its number in the round, from 1, for two who have met more than once. Without one, their latest.
 */
board?: number, } | { "do": "close", closed: boolean, } | { "do": "rest", player: string, resting: boolean, } | { "do": "giver", player: string, } | { "do": "team", player: string, team: string | null, };

/**
 * The body of `POST /api/tournaments/ID/players` and `POST /api/class-list/players`. A name that the roster lacks
 * becomes a new player.
 */
export type Entries = { players: Array<NamedPlayer>, };

export type NamedPlayer = { 
/**
 * Of a player on the roster. The name and the class then play no part.
 */
id?: string | null, name: string, class?: string | null, };

export type TournamentStage = "entering" | "paired" | "playing" | "between" | "over";

/**
 * The answer to `GET /api/tournaments`, the newest first.
 */
export type TournamentList = { tournaments: Array<TournamentSummary>, };

export type TournamentSummary = { id: string, name: string, stage: TournamentStage, status: string, players: number, 
/**
 * Milliseconds since 1970.
 */
created_at: number, };

/**
 * A tournament as the screens show it. A player is their place in `entrants`, from 0.
 */
export type TournamentView = { id: string, 
/**
 * Rises with every change.
 */
version: number, plan: TournamentPlan, 
/**
 * The plan's, or else the advice's.
 */
system: PairingSystem, rounds_planned: number, advice: PlanAdvice, stage: TournamentStage, status: string, is_closed: boolean, 
/**
 * By start number.
 */
entrants: Array<EntrantView>, 
/**
 * The player at this device.
 */
me: number | null, rounds: Array<RoundView>, 
/**
 * After the rounds that have all their results. Without rounds, after every game.
 */
standings: Array<StandingView>, rounds_counted: number, tie_breaks: Array<TieBreakView>, 
/**
 * The best first, if the plan ranks teams.
 */
teams: Array<TeamView>, simul: SimulScore | null, };

/**
 * What fits the number of players.
 */
export type PlanAdvice = { system: PairingSystem, 
/**
 * For a Swiss tournament.
 */
swiss_rounds: number, text: string, };

export type EntrantView = { person: Person, is_withdrawn: boolean, 
/**
 * Without rounds: they get no new game for now.
 */
is_resting: boolean, 
/**
 * If the plan ranks teams.
 */
team: string | null, 
/**
 * They are no longer on the roster, and cannot come back.
 */
is_erased: boolean, 
/**
 * For the host: whether a device has the page open as this player.
 */
is_here: boolean, 
/**
 * One entry for each round that is planned.
 */
byes: Array<Bye | null>, };

export type RoundView = { boards: Array<BoardView>, 
/**
 * Everybody else who has not withdrawn.
 */
without_board: Array<WithoutBoard>, };

export type BoardView = { players: BySide<number>, 
/**
 * Before this round, such as `2½`.
 */
points: BySide<string>, venue: Venue, 
/**
 * The id of its game on screens. Only the host and the tournament's players get it.
 */
game: string | null, 
/**
 * In a drop-in tournament, the number of its wooden board in the room.
 */
table: number | null, result: BoardResult | null, 
/**
 * What is wrong with a pair that was set by hand.
 */
warning: string | null, };

export type WithoutBoard = { player: number, bye: Bye | null, label: string, };

export type StandingView = { player: number, 
/**
 * From 1. Players whom no tie-break parts share it.
 */
place: number, points: string, 
/**
 * Those that were played, and won, drawn or lost.
 */
games: number, 
/**
 * False for somebody who left a round robin early. No game of theirs counts for anybody.
 */
is_counted: boolean, 
/**
 * In the order of the view's `tie_breaks`.
 */
tie_breaks: Array<string>, 
/**
 * The crosstable's cell for each round, such as `4w1`: the opponent's row, the side and the points.
 */
cells: Array<string>, };

export type TieBreakView = { 
/**
 * For the head of a narrow column.
 */
short: string, label: string, text: string, };

/**
 * The answer to `GET /api/tournaments/ID/why`.
 */
export type Whys = { whys: Array<Why>, };

export type Why = { question: string, text: string, };

/**
 * The round that a player is in, from when it is paired until it has all its results.
 */
export type RoundCall = { tournament: string, round: number, 
/**
 * Whether it has started, and the player has a board in it. They then get no help.
 */
is_playing: boolean, 
/**
 * Whether that board still lacks its result. They then can begin no other game.
 */
is_at_board: boolean, 
/**
 * Their game on screens, until it has a result.
 */
game: string | null, 
/**
 * Only for the giver of a simul: the games in which it is their move, the one that has waited longest first.
 */
waiting_games: Array<string> | null, };

/**
 * A tournament that has players and is not over.
 */
export type OpenTournament = { id: string, name: string, 
/**
 * Whether the player at this device is in it.
 */
has_me: boolean, };

/**
 * The answer to `POST /api/class-list`.
 */
export type ClassListPreview = { 
/**
 * For each column its title, or else its first value.
 */
columns: Array<string>, 
/**
 * The columns that make a name, from 0. `?columns=2,1` chooses others.
 */
chosen: Array<number>, 
/**
 * A sentence, if no title settles which columns those are.
 */
column_guess: string | null, 
/**
 * A sentence, if the file is in none of Unicode's encodings. `?trust_encoding=true` accepts the guess.
 */
encoding_guess: string | null, rows: Array<ClassListRow>, };

export type ClassListRow = { name: string, class: string | null, 
/**
 * Why it had better be left out.
 */
doubt: string | null, 
/**
 * False if it cannot be added even so.
 */
is_usable: boolean, };

/**
 * The answer to `POST /api/tournaments/trf`.
 */
export type ImportedTournament = { id: string, 
/**
 * What was skipped, or did not add up.
 */
warnings: Array<string>, };

/**
 * The body of `PUT /api/tournaments/ID/me`, with which a player joins a drop-in tournament, or takes a break.
 */
export type Participation = { playing: boolean, };

/**
 * A team's games against everybody who is not in it.
 */
export type TeamView = { name: string, 
/**
 * From 1.
 */
place: number, players: number, games: number, points: string, 
/**
 * Its points out of a hundred games, rounded.
 */
percent: number, };

export type SimulScore = { giver: string, 
/**
 * The points of all the others together.
 */
guests: string, };

/**
 * The answer to `GET /api/ratings`: everybody who has had a rated game, the highest first.
 */
export type RatingList = { players: Array<RatedPlayer>, };

export type RatedPlayer = { person: Person, rating: number, 
/**
 * It rests on few games, and may still move far.
 */
is_provisional: boolean, games: number, };

/**
 * The answer to `GET /api/ratings/PLAYER`, the oldest game first.
 */
export type RatingHistory = { 
/**
 * The rating before the first game.
 */
start: number, games: Array<RatingChange>, };

export type RatingChange = { 
/**
 * Milliseconds since 1970.
 */
at: number, 
/**
 * Such as "Won against Ben".
 */
text: string, tournament: string | null, 
/**
 * After the game.
 */
rating: number, change: number, };

/**
 * The body of `PUT /api/ratings`.
 */
export type RatingVisibility = { 
/**
 * From everybody but the host.
 */
hidden: boolean, };

/**
 * The answer to `GET /api/lessons`.
 */
export type LessonPath = { chapters: Array<LessonChapter>, diplomas: Array<DiplomaCard>, 
/**
 * For the host: where a teacher's files go.
 */
folder: string | null, 
/**
 * For the host: what is wrong with those that are left out, each with its file and line.
 */
faults: Array<string>, };

export type LessonChapter = { title: string, 
/**
 * Whether it holds the teacher's lessons.
 */
is_own: boolean, stages: Array<StageCard>, };

export type StageCard = { id: string, title: string, picture: string | null, 
/**
 * The visitor's best stars in each exercise; 0 where it is not solved yet.
 */
earned: Array<number>, };

/**
 * The answer to `GET /api/next-lesson`.
 */
export type NextLesson = { 
/**
 * The first stage that is not finished; `null` once all are.
 */
stage: StageCard | null, 
/**
 * One that comes before that stage, unless the visitor has passed it or gone on without it.
 */
diploma: DiplomaCard | null, 
/**
 * The visitor has not solved any exercise yet.
 */
is_new: boolean, };

/**
 * The answer to `GET /api/lessons/STAGE`.
 */
export type LessonStage = { card: StageCard, intro: string | null, 
/**
 * The rule that it practises.
 */
rule: string | null, exercises: Array<LessonExercise>, examples: Array<LessonExample>, 
/**
 * The stage that follows on the path.
 */
next: StageCard | null, 
/**
 * One that follows this stage, and is still to be won.
 */
diploma: DiplomaCard | null, 
/**
 * Whether the names of the squares have been taught by now.
 */
has_coordinates: boolean, };

export type LessonExercise = { task: string, 
/**
 * As lesson files name it.
 */
goal: string, 
/**
 * The name of a picture of what is asked.
 */
picture: string | null, 
/**
 * How many squares are to be pointed at, or how many points are to be won.
 */
count: number | null, 
/**
 * What a step is.
 */
input: LessonInput, 
/**
 * The side at the bottom.
 */
near: Side, 
/**
 * To pick from; the step is an answer's number, from 1.
 */
answers: Array<string>, 
/**
 * For each answer, the name of a picture.
 */
answer_pictures: Array<string | null>, 
/**
 * The fewest moves that solve it.
 */
fewest: number | null, 
/**
 * A drill comes in many deals, each with another position or line. Send this one with each try.
 */
deal: number | null, 
/**
 * The board before the move that led to the start.
 */
before: string | null, 
/**
 * That move, and where pieces and stars are, in words.
 */
spoken: string, start: LessonScene, };

export type LessonInput = "move" | "square" | "answer" | "writing";

/**
 * A board to draw.
 */
export type LessonFrame = { 
/**
 * Kings may be missing.
 */
fen: string, last: Arrow | null, checked: Square | null, };

/**
 * An exercise after the steps that were right so far.
 */
export type LessonScene = { 
/**
 * With the other side's replies. Send them with the next try.
 */
steps: Array<string>, frame: LessonFrame, turn: Side, legal: Array<LegalMove>, 
/**
 * Those that are still to be collected.
 */
stars: Array<Square>, 
/**
 * The squares that have been pointed at.
 */
found: Array<Square>, 
/**
 * The piece that is to be set up next.
 */
in_hand: [Side, Role] | null, 
/**
 * What the task is about: a piece, or a move.
 */
marks: Marks, signs: Array<LessonSign>, 
/**
 * The part of the task that changes with each step.
 */
prompt: string | null, 
/**
 * How many the learner has made.
 */
moves: number, };

/**
 * The body of `POST /api/lessons/STAGE/NUMBER`, and of `…/hint`. The server keeps no steps, but it counts
 * wrong tries and hints itself too.
 */
export type LessonTry = { 
/**
 * Those of the last scene.
 */
steps: Array<string>, 
/**
 * A move as a person types it, a square, or an answer.
 */
step: string, 
/**
 * That of the exercise, if it has one.
 */
deal: number, wrong_tries: number, 
/**
 * With a step, the furthest hint so far; without, the one that is wanted: 1 to 3.
 */
hint: number, };

export type LessonReaction = { outcome: LessonOutcome, headline: string | null, text: string, marks: Marks, 
/**
 * The rule behind a refusal.
 */
rule: string | null, 
/**
 * The step and the moves that answer it, to be shown one after the other.
 */
frames: Array<LessonFrame>, 
/**
 * What the eye gets from them, in words.
 */
spoken: string, 
/**
 * Where the exercise goes on.
 */
scene: LessonScene, 
/**
 * Once it is solved: 1 to 3.
 */
stars: number | null, };

export type LessonOutcome = "refused" | "wrong" | "goes-on" | "solved";

export type LessonHint = { text: string, marks: Marks, };

/**
 * One for each exercise, from `GET /api/lessons/STAGE/solutions`.
 */
export type LessonSolution = { 
/**
 * What the learner does.
 */
steps: Array<string>, 
/**
 * The task, with all that paper has to say at once.
 */
task: string, 
/**
 * The moves that the learner is to read.
 */
to_read: string | null, text: string, 
/**
 * The board that `marks` are drawn on.
 */
fen: string, marks: Marks, };

/**
 * The answer to `GET /api/progress`.
 */
export type ClassProgress = { path: LessonPath, learners: Array<Learner>, };

export type Learner = { person: Person, 
/**
 * For each stage of the path, as in its card.
 */
earned: Array<Array<number>>, 
/**
 * For each stage of the path, at the exercises that are not solved yet.
 */
wrong_tries: Array<number>, 
/**
 * The ids of those that the player holds.
 */
diplomas: Array<string>, 
/**
 * How many are solved.
 */
puzzles: number, 
/**
 * Finished games on a screen.
 */
games: number, 
/**
 * Games that `POST /api/my-chess/search` has yet to look through for `mistake`.
 */
unsearched: number, mistake: RecurringMistake | null, work: Array<WorkProgress>, };

/**
 * An exercise that the teacher solves.
 */
export type LessonExample = { 
/**
 * The index of the exercise before which it is shown.
 */
precedes: number, exercise: LessonExercise, 
/**
 * The first may be a mistake.
 */
steps: Array<ExampleStep>, };

export type ExampleStep = { 
/**
 * A move in UCI, a square, or an answer's number.
 */
step: string, reaction: LessonReaction, };

/**
 * A small picture on a square, which says without words what is asked.
 */
export type LessonSign = { square: Square, kind: SignKind, value: number | null, };

export type SignKind = "prey" | "danger" | "exposed" | "shield" | "question" | "value";

export type DiplomaCard = { 
/**
 * `pawn`, `rook` or `king`.
 */
id: string, title: string, 
/**
 * The id of the stage that it follows on the path.
 */
after: string, 
/**
 * Such as `2025-03-01`.
 */
passed_on: string | null, };

/**
 * The answer to `GET` and `POST /api/diplomas/ID`.
 */
export type Exam = { diploma: DiplomaCard, 
/**
 * What its holder can do, as the certificate says it after the name.
 */
skills: string, questions: number, 
/**
 * So many answers have to be right.
 */
needed: number, 
/**
 * Whether each question of the latest sitting so far was answered rightly.
 */
answers: Array<boolean>, 
/**
 * The one that is open now.
 */
question: LessonExercise | null, };

/**
 * The answer to `POST /api/diplomas/ID/NUMBER`. A `wrong` or `solved` reaction closes the question.
 */
export type ExamAnswer = { reaction: LessonReaction, exam: Exam, };

/**
 * The body of `POST /api/own-exercises/check`.
 */
export type ExerciseDraft = { fen: string, 
/**
 * As lesson files name it. Without one, a goal that fits is looked for.
 */
goal: string | null, squares: Array<Square>, 
/**
 * The moves that are right, in UCI.
 */
answers: Array<string>, task: string, hint: string, };

/**
 * It has a solution or a fault.
 */
export type DraftCheck = { goal: string, legal: Array<LegalMove>, solution: LessonSolution | null, fault: string | null, };

/**
 * The body of `POST /api/own-exercises`.
 */
export type NewExercise = { draft: ExerciseDraft, 
/**
 * The id of the own lesson that gets it. Without one, it begins a new lesson with `title`.
 */
lesson: string | null, title: string, };

/**
 * A teacher's file, in the answer to `GET /api/own-lessons`.
 */
export type OwnLesson = { id: string, title: string, exercises: Array<OwnExercise>, 
/**
 * What keeps it off the path. It then lists no exercises.
 */
faults: Array<string>, };

export type OwnExercise = { fen: string, task: string, stars: Array<Square>, };

/**
 * The answer to `GET /api/demonstration`, and what the WebSocket `/api/demonstration/live` sends. Anybody but the host
 * gets `null` while the board is not on the tablets.
 */
export type DemonstrationView = { title: string, headline: string, text: string, 
/**
 * Kings may be missing.
 */
fen: string, chess960: boolean, turn: Side, 
/**
 * The side at the bottom.
 */
near: Side, last: Arrow | null, checked: Square | null, shapes: Array<Shape>, stars: Array<Square>, reach: PieceReach | null, 
/**
 * The host's are those of both sides. Anybody else has some only while the class is asked.
 */
legal: Array<LegalMove>, 
/**
 * The class is asked what it would play here.
 */
is_asking: boolean, 
/**
 * What this device has answered.
 */
my_answer: ClassAnswer | null, 
/**
 * Only the host gets it.
 */
presenter: Presenter | null, };

export type PieceReach = { from: Square, squares: Array<Square>, };

export type Presenter = { 
/**
 * Rises with every change, until a restart.
 */
version: number, can_go_back: boolean, can_go_on: boolean, is_on_tablets: boolean, 
/**
 * How many are following now.
 */
tablets: number, 
/**
 * How many have answered.
 */
answered: number, 
/**
 * Once they are revealed; the most frequent first.
 */
answers: Array<ClassAnswer> | null, };

/**
 * A move, and how many would play it.
 */
export type ClassAnswer = { written: string, way: Arrow, count: number, };

/**
 * The body of `POST /api/demonstration`.
 */
export type DemonstrationCommand = { "do": "open", material: Material, } | { "do": "set-up", fen: string, } | { "do": "move", step: string, } | { "do": "go", to: Direction, } | { "do": "draw", shapes: Array<Shape>, } | { "do": "reach", from: Square | null, } | { "do": "flip" } | { "do": "tablets", on: boolean, } | { "do": "ask" } | { "do": "reveal" } | { "do": "stop-asking" };

/**
 * What can be shown.
 */
export type Material = { kind: MaterialKind, 
/**
 * A FEN, a theme, or the id of a stage, a game or a puzzle.
 */
id: string, 
/**
 * Of a theme's puzzles; easy if it is left out.
 */
difficulty?: Difficulty, };

export type MaterialKind = "fen" | "lesson" | "game" | "puzzle" | "theme";

export type Direction = "back" | "on" | "far-back" | "far-on";

/**
 * The body of `POST /api/demonstration/answer`.
 */
export type OwnAnswer = { 
/**
 * That of the view, so that a late answer does not count for the next question.
 */
fen: string, step: string, };

/**
 * What comes of a command or an answer.
 */
export type Demonstrated = { view: DemonstrationView | null, 
/**
 * A move that is against the rules.
 */
refused: Refused | null, };

export type WorkTask = { "kind": "lesson", lesson: string, } | { "kind": "puzzles", theme: string | null, difficulty: Difficulty | null, count: number, };

/**
 * The body of `POST /api/assignments`.
 */
export type NewWork = { to: Recipients, tasks: Array<WorkTask>, };

export type Recipients = "everybody" | { "class": string } | { "player": string };

export type Assignment = { id: number, to: Recipients, task: WorkTask, title: string, picture: string | null, 
/**
 * Its lesson's file is gone or has a fault, so no child sees it.
 */
is_missing: boolean, };

/**
 * How far one child is with one assignment.
 */
export type WorkProgress = { assignment: number, solved: number, count: number, 
/**
 * At what is not solved yet.
 */
wrong_tries: number, };

/**
 * The answer to `GET /api/work`: the visitor's own, the latest set first.
 */
export type MyWork = { work: Array<WorkCard>, };

export type WorkCard = { assignment: Assignment, progress: WorkProgress, };

/**
 * The answer to `GET /api/class`, and what the WebSocket `/api/class/live` sends.
 */
export type ClassAtWork = { 
/**
 * The latest set first.
 */
assignments: Array<Assignment>, 
/**
 * Those who are stuck come first: who is here, then who has tried most often.
 */
children: Array<ChildAtWork>, };

export type ChildAtWork = { person: Person, is_here: boolean, work: Array<WorkProgress>, stuck: Stuck | null, };

export type Stuck = { wrong_tries: number, 
/**
 * Of the latest, in milliseconds since 1970.
 */
at: number, };

/**
 * The answer to `GET /api/players/ID/stuck`.
 */
export type StuckPosition = { 
/**
 * Such as "The rook, exercise 2".
 */
title: string, task: string, 
/**
 * Kings may be missing.
 */
fen: string, 
/**
 * The side at the bottom of the child's board.
 */
near: Side, 
/**
 * The latest wrong tries in this position, the oldest first.
 */
tried: Array<string>, 
/**
 * They show those tries, and as rings the squares that the task is about.
 */
marks: Marks, 
/**
 * The right step, for a teacher who does not see it either.
 */
solution: string | null, };

/**
 * The habit that somebody should work on first, for the host's table.
 */
export type RecurringMistake = { 
/**
 * Such as "left a piece unprotected (7 of 10)".
 */
text: string, 
/**
 * Of the puzzles that help.
 */
theme: string, };

/**
 * The body of `POST /api/new-year`. A class that is not named stays as it is.
 */
export type NewYear = { 
/**
 * That of the `RoomView` by which the host has decided.
 */
roster_version: number, moving: Array<MovingClass>, 
/**
 * Their children are erased.
 */
leaving: Array<string>, };

export type MovingClass = { from: string, to: string, };

/**
 * The body of each question to the coach.
 */
export type CoachQuestion = { 
/**
 * The number of moves that the sender has seen.
 */
ply: number, 
/**
 * The move to be checked, in UCI or as a person types it.
 */
attempt?: string, };

/**
 * Something that the coach says, and what it draws meanwhile.
 */
export type Remark = { headline: string, text: string, marks: Marks, 
/**
 * The rule of the rulebook that says more.
 */
rule: string | null, };

/**
 * What the coach has to say at the start of a turn, without being asked.
 */
export type Advice = { 
/**
 * Such as "Opening".
 */
phase: string, 
/**
 * What `remark` is about: `danger`, `mate-threat`, `phase`, `castle`, `open-file` or `loose-piece`.
 */
topic: string | null, remark: Remark | null, };

/**
 * The idea, the piece and the move.
 */
export type Hints = { hints: Array<Remark>, };

/**
 * What the coach thinks of a move before it is played.
 */
export type CoachCheck = { 
/**
 * `null` unless the move is a legal blunder.
 */
warning: CoachWarning | null, };

export type CoachWarning = { uci: string, 
/**
 * The move and the position after it, to which the marks belong.
 */
played: Ply, remark: Remark, };

export type Difficulty = "easy" | "medium" | "hard";

/**
 * The progress of the player at this device, or of the device if nobody has given a name.
 */
export type Practice = { mistakes: OwnMistakes, 
/**
 * One for each theme and difficulty that has shipped puzzles. A puzzle may be in several.
 */
sets: Array<PuzzleSet>, 
/**
 * One for each rated puzzle that was solved, so they never get fewer.
 */
stars: number, 
/**
 * An estimate on Lichess's scale; `null` before the first puzzle, and where the host has hidden the ratings.
 */
rating: number | null, 
/**
 * Today's set.
 */
daily: PuzzleTally, 
/**
 * How many puzzles of the streak are solved.
 */
streak: number, best_streak: number, };

export type OwnMistakes = { due: number, 
/**
 * Those that come back later.
 */
waiting: number, 
/**
 * Those that were solved so often that they come back no more.
 */
learnt: number, 
/**
 * Until the first of those that wait is due; 0 is later today.
 */
days_to_wait: number | null, 
/**
 * Finished games that `POST /api/practice/search` has yet to look through.
 */
unsearched: number, 
/**
 * The latest game has been looked through, and had nothing to practise.
 */
latest_gave_nothing: boolean, };

export type PuzzleSet = { theme: string, group: ThemeGroup, difficulty: Difficulty, label: string, text: string, 
/**
 * Imported puzzles count too.
 */
solved: number, 
/**
 * Of the shipped ones.
 */
count: number, 
/**
 * The position of its easiest puzzle.
 */
fen: string, };

export type NextPuzzle = { 
/**
 * `null` when mistakes were asked for and none is due, and when the daily set is done.
 */
puzzle: PuzzleView | null, };

export type PuzzleView = { id: string, 
/**
 * The solver's.
 */
side: Side, chess960: boolean, 
/**
 * Such as "Checkmate in two moves".
 */
headline: string, text: string, 
/**
 * Where the puzzle belongs: its theme, or the game that it comes from.
 */
label: string, 
/**
 * `null` for a player's own mistake.
 */
difficulty: Difficulty | null, 
/**
 * On Lichess's scale, and for a shipped puzzle an estimate; `null` for a player's own mistake.
 */
rating: number | null, 
/**
 * Of the puzzles that were asked for: how many are solved, and how many there are. In a streak, its length and
 * the best so far.
 */
solved: number, count: number, turn: PuzzleTurn, };

/**
 * A point at which the solver is to move.
 */
export type PuzzleTurn = { 
/**
 * The number of moves that the solver has found so far.
 */
found: number, 
/**
 * The position before the other side's last move.
 */
before: string, 
/**
 * That move, and the position now. `null` at a game's first move, where `before` is the position now.
 */
last: Ply | null, 
/**
 * The solver's king, if it is in check.
 */
checked: Square | null, legal: Array<LegalMove>, hints: Array<Remark>, };

/**
 * The body of `POST /api/puzzles/ID/tries`.
 */
export type PuzzleTry = { found: number, 
/**
 * In UCI or as a person types it.
 */
attempt: string, 
/**
 * Whether the solver has had a hint or a wrong try. The puzzle then counts as missed.
 */
helped: boolean, 
/**
 * Whether it counts for the streak instead of the rating.
 */
streak: boolean, };

/**
 * The answer to a legal move. Any other is refused with status 422, as at a table.
 */
export type PuzzleAnswer = { outcome: PuzzleOutcome, headline: string, text: string, 
/**
 * For the position after the last of `plies`.
 */
marks: Marks, 
/**
 * The move, and after a wrong one perhaps the other side's answer.
 */
plies: Array<Ply>, 
/**
 * After a right move that is not the last.
 */
turn: PuzzleTurn | null, };

export type PuzzleOutcome = "wrong" | "right" | "solved";

/**
 * The answer to `GET /api/small-games`.
 */
export type SmallGameShelf = { title: string, games: Array<SmallGameCard>, };

/**
 * What wins a small game.
 */
export type SmallGoal = "stars" | "pawns" | "first-capture" | "first-check";

export type SmallGameCard = { id: string, title: string, 
/**
 * How to win.
 */
text: string, goal: SmallGoal, 
/**
 * The piece that stands for it.
 */
emblem: Role, fen: string, 
/**
 * Where stars could lie, for a picture.
 */
stars: Array<Square>, 
/**
 * The ids of the lessons that teach what it takes, in the order of the path.
 */
lessons: Array<string>, 
/**
 * Whether it is a step of the growing game.
 */
grows: boolean, 
/**
 * The highest level that the visitor has beaten; 0 for none.
 */
beaten: number, 
/**
 * The same in words, if there is one.
 */
standing: string | null, };

/**
 * The answer to `GET /api/small-games/KIND`.
 */
export type SmallGamePage = { card: SmallGameCard, 
/**
 * A short game that shows the goal.
 */
demo: Array<SmallFrame>, 
/**
 * The visitor's latest game of this kind.
 */
game: SmallGameView | null, 
/**
 * The id of the kind that comes next.
 */
next: string | null, };

/**
 * The board after a move.
 */
export type SmallFrame = { fen: string, turn: Side, last: Arrow | null, checked: Square | null, 
/**
 * Those that still lie on the board.
 */
stars: Array<Square>, 
/**
 * For each side, the squares on which a pawn of its would win.
 */
finish: BySide<Array<Square>>, 
/**
 * How far each side is in collecting stars or capturing the other's pawns, if it can win by that.
 */
tally: BySide<SmallTally | null>, marks: Marks, winner: Side | null, };

export type SmallTally = { done: number, needed: number, };

export type SmallGameView = { 
/**
 * Rises with every change.
 */
version: number, computer: SmallComputer | null, ply: number, frame: SmallFrame, 
/**
 * Empty on the computer's turn, and after the end.
 */
legal: Array<LegalMove>, 
/**
 * The last move in words, and any check.
 */
text: string, ending: SmallEnding | null, can_take_back: boolean, 
/**
 * As on its card.
 */
beaten: number, };

export type SmallEnding = { 
/**
 * `collected`, `captured`, `checked`, `promoted`, `no-pawns-left`, `no-pieces-left`, `stuck`, `checkmate`,
 * `stalemate` or `fifty-moves`.
 */
name: string, text: string, };

export type SmallComputer = { side: Side, 
/**
 * From 1 to 3.
 */
level: number, };

/**
 * The body of `POST /api/small-games/KIND`.
 */
export type NewSmallGame = { 
/**
 * Without one, two people play.
 */
computer?: SmallComputer | null, };

/**
 * The body of `POST /api/small-games/KIND/steps`.
 */
export type SmallStep = { 
/**
 * Of the view that the sender saw.
 */
version: number, 
/**
 * A move in UCI or as a person types it, or `take-back`.
 */
step: string, };

/**
 * What came of starting a game or taking a step.
 */
export type SmallTurn = { 
/**
 * The game after the step, and then after the computer's reply. Empty if the step was refused.
 */
views: Array<SmallGameView>, refused: Refused | null, };

export type PuzzleTally = { solved: number, count: number, };

export type ThemeGroup = "basics" | "mates" | "tactics" | "phases";

/**
 * The body of `PUT /api/library/ID/side`. With `null`, the game is not the visitor's.
 */
export type NamedSide = { side: Side | null, };

/**
 * Which side of an imported game the visitor has named as theirs.
 */
export type OwnSide = { side: Side | null, 
/**
 * How many of its positions have become exercises.
 */
exercises: number, };

/**
 * What somebody's own games say about them.
 */
export type MyChess = { 
/**
 * `null` if it is the reader's own.
 */
name: string | null, 
/**
 * How many games it goes by.
 */
games: number, 
/**
 * Games that `POST /api/my-chess/search` has yet to look through.
 */
unsearched: number, 
/**
 * What it goes by, or why it has nothing to say.
 */
text: string, habits: Array<HabitView>, 
/**
 * As in `Practice`.
 */
stars: number, rating: number | null, };

/**
 * A kind of mistake that keeps happening, or has been overcome.
 */
export type HabitView = { habit: string, 
/**
 * Such as "You left a piece unprotected in 7 of your last 10 games."
 */
text: string, times: number, games: number, 
/**
 * Whether it has shown in each game, the oldest first.
 */
shown: Array<boolean>, 
/**
 * `null` until there are enough games to compare.
 */
trend: Trend | null, trend_text: string, advice: string, 
/**
 * Of the puzzles that help.
 */
theme: string, 
/**
 * The latest first.
 */
examples: Array<HabitExample>, };

export type Trend = "better" | "unclear" | "worse";

export type HabitExample = { 
/**
 * The id of a game played here, or of an imported one.
 */
game: string, is_imported: boolean, 
/**
 * Milliseconds since 1970.
 */
played_at: number, 
/**
 * The number of moves before the mistake.
 */
ply: number, text: string, 
/**
 * The position in which the overlooked move could be played. `marks` show that move.
 */
fen: string, last: Arrow | null, marks: Marks, };

/**
 * A page of puzzles, with their answers.
 */
export type PuzzleSheet = { title: string, 
/**
 * What the theme means.
 */
text: string | null, difficulty: Difficulty, number: number, 
/**
 * How many there are of this theme and difficulty.
 */
sheets: number, puzzles: Array<SheetPuzzle>, };

export type SheetPuzzle = { fen: string, 
/**
 * The solver's.
 */
side: Side, task: string, 
/**
 * The move before, if it allows en passant, which a diagram cannot show.
 */
last: Arrow | null, 
/**
 * The first move of the solution.
 */
first: Arrow, 
/**
 * Such as `1. Qg8+ Rxg8 2. Nf7#`.
 */
solution: string, 
/**
 * What it wins, unless it is checkmate.
 */
text: string | null, };

/**
 * The body of `POST /api/referee`.
 */
export type Question = { 
/**
 * A whole FEN, or just the board and the side to move. Then every king and rook at home may still castle.
 */
fen: string, 
/**
 * Yes or no to doubts, by their `id`. They are about `fen`, whenever they were given.
 */
answers?: { [key in string]: boolean }, 
/**
 * Moves that were made since `fen`, in UCI. The question is about the position after them.
 */
moves?: Array<string>, rules?: Rules, chess960?: boolean, 
/**
 * Is this move allowed? In UCI or as a person types it.
 */
attempt?: string, 
/**
 * What if this side's time ran out now?
 */
flag?: Side, };

/**
 * The answer to a FEN that can be read. One that cannot gets status 400.
 */
export type Answer = { 
/**
 * The whole FEN that was judged. Send it with the next question, or start a game from it.
 */
fen: string, turn: Side, 
/**
 * `impossible`, `playing`, `check`, or the name of an ending.
 */
finding: string, 
/**
 * A slip in setting up, which the sentences then name: `sideways`, `wrong-ends`, `king-and-queen` or
 * `knight-and-bishop`.
 */
slip: string | null, headline: string, text: string, marks: Marks, checked: Square | null, 
/**
 * If the game is over in this position.
 */
verdict: Verdict | null, legal: Array<LegalMove>, 
/**
 * As in a `View`.
 */
castlings: Array<Arrow>, 
/**
 * Where the other side's pieces could go if it were their turn.
 */
waiting: Array<LegalMove>, 
/**
 * What the board alone does not tell.
 */
doubts: Array<Doubt>, attempt: AttemptAnswer | null, flag: Verdict | null, };

/**
 * A question back, to be answered with yes or no.
 */
export type Doubt = { id: string, 
/**
 * False if the FEN, an answer or a move has settled it.
 */
open: boolean, text: string, marks: Marks, 
/**
 * What `fen` assumes.
 */
yes: boolean, 
/**
 * The FEN with the other answer.
 */
otherwise: string, 
/**
 * True if it changes the moves of this turn; false if it matters only for playing on.
 */
matters_now: boolean, 
/**
 * The piece of the waiting side whose moves it changes.
 */
matters_to: Square | null, };

export type AttemptAnswer = { text: string, marks: Marks, 
/**
 * The id of the rule that it breaks.
 */
rule: string | null, 
/**
 * For `moves`, if it is allowed.
 */
uci: string | null, 
/**
 * The move and the position after it, if it is allowed.
 */
played: Ply | null, };

/**
 * A blunder, before the review is ready.
 */
export type FirstMoment = { 
/**
 * The number of moves before it.
 */
ply: number, 
/**
 * Such as "12... Qd4".
 */
name: string, player: string, text: string, };

/**
 * The answer while a review is not ready.
 */
export type ReviewProgress = { 
/**
 * Other games are reviewed first.
 */
waiting: boolean, 
/**
 * From 0 to 1.
 */
progress: number, 
/**
 * The greatest blunders, as soon as they are known.
 */
moments: Array<FirstMoment>, };

export type ReviewView = { labels: BySide<string>, 
/**
 * The reader's side, or else the one that begins.
 */
near: Side, result: string, chess960: boolean, 
/**
 * Null for a side that made no move.
 */
accuracy: BySide<number | null>, 
/**
 * The numbers of inaccuracies, mistakes and blunders.
 */
faults: BySide<[number, number, number]>, 
/**
 * White's winning chances at the start and after each move, from 0 to 100.
 */
chances: Array<number>, moves: Array<ReviewedMove>, 
/**
 * Indexes into `moves`: the faults that decided the game.
 */
moments: Array<number>, 
/**
 * Indexes into `moves`: each side's finest moves.
 */
credits: Array<number>, 
/**
 * For each side, the kind of fault that has cost it most.
 */
practice: BySide<PracticeAdvice | null>, 
/**
 * The game with the review's signs, arrows and variations.
 */
nodes: Array<TreeNode>, };

/**
 * Moves are in UCI.
 */
export type ReviewedMove = { move: string, verdict: "inaccuracy" | "mistake" | "blunder" | null, 
/**
 * A fixed name for what `text` says went wrong on the board, such as `loses-piece`.
 */
reason: string | null, best: string, 
/**
 * Best play after the move.
 */
reply: Array<string>, 
/**
 * What wins in that reply, whatever the verdict.
 */
motifs: Array<string>, text: string, 
/**
 * The verdict in a word, or praise.
 */
label: string | null, 
/**
 * The points of winning chances that the move gives away.
 */
drop: number, 
/**
 * What the move's variations show, in their order.
 */
variations: ("sequel" | "better")[], };

/**
 * The one thing to practise.
 */
export type PracticeAdvice = { 
/**
 * Such as "Losing a piece".
 */
title: string, 
/**
 * The habit that helps.
 */
text: string, 
/**
 * Indexes into `moves`: where it happened.
 */
plies: Array<number>, place: PracticePlace, };

/**
 * A theme of puzzles, or a stage of the lessons.
 */
export type PracticePlace = { "kind": "puzzles", "id": string } | { "kind": "lesson", "id": string };

export type Opening = { 
/**
 * Its code in the Encyclopaedia of Chess Openings, such as `C50`.
 */
eco: string, 
/**
 * In the reader's language, if that has a name for it.
 */
name: string, };

/**
 * The answer to `GET /api/analysis/ID`, and to every change.
 */
export type AnalysisView = { game: LibraryGame, 
/**
 * Names and values, without those that say nothing.
 */
tags: Array<[string, string]>, chess960: boolean, 
/**
 * The side that the visitor has played, if it is just one.
 */
reader: Side | null, 
/**
 * The first `game.plies` moves of the main line were played. Any after them were tried.
 */
nodes: Array<TreeNode>, 
/**
 * After a change: the moves, in UCI, to the position to show.
 */
at: string | null, can_undo: boolean, 
/**
 * The signs to choose from: those for a move, and those for the position after it.
 */
signs: [Array<Annotation>, Array<Annotation>], };

/**
 * The body of `POST /api/analysis`.
 */
export type NewAnalysis = { fen: string, chess960?: boolean, rules?: Rules, };

/**
 * The position's number in the library.
 */
export type KeptPosition = { id: string, };

/**
 * The body of `POST /api/analysis/ID/edits`.
 */
export type EditRequest = { 
/**
 * The moves from the start to the position that is meant, in UCI, with spaces between. `0000` is a null move.
 */
at: string, edit: Edit, };

export type Edit = { "kind": "play", move: string, } | { "kind": "comment", text: string, signs: Array<number>, } | { "kind": "draw", shapes: Array<Shape>, } | { "kind": "promote" } | { "kind": "delete" };

/**
 * The body of each question for the coach.
 */
export type AnalysisQuestion = { 
/**
 * As in an `EditRequest`.
 */
at: string, 
/**
 * The side that is told of "your" pieces.
 */
side?: Side, };

/**
 * The answer to `POST /api/analysis/ID/best`. Where no move is left, there are none.
 */
export type BestMoves = { moves: Array<GoodMove>, };

export type GoodMove = { 
/**
 * White's winning chances after it, from 0 to 100.
 */
chances: number, 
/**
 * Why it is good.
 */
text: string, marks: Marks, 
/**
 * The position, and best play from there, beginning with the move.
 */
nodes: Array<TreeNode>, };

/**
 * The stronger player starts without a piece.
 */
export type Odds = { by: Side, piece: OddsPiece, };

/**
 * By custom the f-pawn, and otherwise the piece on the queen's side.
 */
export type OddsPiece = "pawn" | "knight" | "bishop" | "rook" | "queen";

export type Presence = "invited" | "connected" | "away" | "gone";

/**
 * The answer to `GET /api/room` and to every change of it, and what the WebSocket `/api/room/live` sends.
 */
export type RoomView = { 
/**
 * Who is using this device now.
 */
me: Person | null, 
/**
 * Everybody whom this device remembers.
 */
on_device: Array<Person>, 
/**
 * The other players who have the page open, by name.
 */
here: Array<Present>, 
/**
 * The running games outside tournaments, for anybody to watch.
 */
games: Array<RoomGame>, 
/**
 * Those to `me`, by `me`, and open ones.
 */
challenges: Array<Challenge>, 
/**
 * What became of the latest challenge by `me`, for a minute.
 */
outcome: Outcome | null, 
/**
 * The player as whom this device waits to be let in.
 */
knocking: Person | null, 
/**
 * This device's latest knock, for ten minutes after the host has said no to it.
 */
turned_away: TurnedAway | null, is_host: boolean, 
/**
 * What another device needs to get in. Every link for one has it as `?code=`.
 */
room_code: string | null, 
/**
 * While the demonstration board is on the tablets: a number that changes whenever the host calls them to it.
 */
demonstration: number | null, 
/**
 * For the host: who waits to be let in.
 */
knocks: Array<Knock>, 
/**
 * Rises whenever `GET /api/players` would give something else.
 */
roster_version: number, 
/**
 * Changes whenever the host sets work or takes it back.
 */
work_version: number, 
/**
 * The newest that `me` is in, or else the newest.
 */
tournament: OpenTournament | null, 
/**
 * The tournament round that `me` is in.
 */
round: RoundCall | null, 
/**
 * From everybody but the host.
 */
hides_ratings: boolean, };

/**
 * A player. The id is no secret: it names a player, and lets nobody act as one.
 */
export type Person = { id: string, name: string, class: string | null, picture?: PlayerPicture, };

export type Present = { person: Person, 
/**
 * Whether they have a running game: against another device, or at a board of a tournament.
 */
is_playing: boolean, };

export type RoomGame = { id: string, 
/**
 * `null` for somebody without a name.
 */
players: BySide<Person | null>, };

/**
 * The body of `POST /api/games/ID/end`.
 */
export type GameEnding = { result: GivenResult, };

export type GivenResult = "*" | "1-0" | "1/2-1/2" | "0-1";

export type Challenge = { id: string, from: Person, 
/**
 * `null` for an open game, which anybody may take.
 */
to: Person | null, 
/**
 * Its `seat` is the challenger's side, or `null` if that is drawn by lot.
 */
game: NewGame, };

export type Outcome = { challenge: string, 
/**
 * The game that has started; `null` if the challenge was declined.
 */
game: string | null, };

export type Knock = { id: string, person: Person, 
/**
 * Whether that player is also here on another device, or somebody else knocks as them: a reason to look up.
 */
is_doubtful: boolean, };

export type TurnedAway = { knock: string, person: Person, };

/**
 * The answer to `GET /api/players`: everybody, by class and name.
 */
export type Roster = { players: Array<Person>, };

/**
 * The body of `POST /api/players`.
 */
export type NewPlayer = { name: string, };

/**
 * The body of `PUT /api/room/me` and `PUT /api/room/knock`. With `null`, nobody.
 */
export type WhichPlayer = { player: string | null, };

/**
 * These names are stored, so none ever changes.
 */
export type PlayerPicture = "bear" | "cat" | "chick" | "dog" | "fox" | "frog" | "koala" | "lion" | "monkey" | "mouse" | "panda" | "penguin" | "pig" | "rabbit" | "tiger";

/**
 * The body of `PUT /api/room/picture`. With `null`, none.
 */
export type WhichPicture = { picture: PlayerPicture | null, };

/**
 * The body of `PATCH /api/players/ID`. An empty class takes the player out of their class.
 */
export type PlayerChange = { name?: string, class?: string, };

/**
 * The answer to `POST /api/room/pass`, and the body of `POST /api/room/arrive` on the other device.
 */
export type Pass = { 
/**
 * It works once, within ten minutes.
 */
pass: string, };

/**
 * The body of `POST /api/room/knocks`.
 */
export type Admission = { knocks: Array<string>, 
/**
 * False turns them away.
 */
admit: boolean, };

/**
 * The body of `POST /api/challenges`. It replaces the player's earlier challenge.
 */
export type NewChallenge = { 
/**
 * A player's id; without it, an open game.
 */
to?: string, 
/**
 * `seat` is the challenger's side. Without it, sides are drawn by lot, and `white_seconds` and odds by White are
 * the challenger's.
 */
game?: NewGame, };

/**
 * What the host's WebSocket `/api/wall/live` sends: the games that are being played or have just ended.
 */
export type Wall = { 
/**
 * The oldest first, and at most a hundred.
 */
boards: Array<WallBoard>, total: number, };

export type WallBoard = { id: string, labels: BySide<string>, fen: string, turn: Side, last_move: Arrow | null, checked: Square | null, clock: ClockView | null, result: string, is_over: boolean, status: string, };

/**
 * The body of `POST /api/qr`.
 */
export type QrRequest = { text: string, };

/**
 * A QR code, without its quiet margin.
 */
export type Qr = { 
/**
 * In modules.
 */
size: number, 
/**
 * The dark modules, as the `d` of an SVG path.
 */
path: string, };

/**
 * Whether other devices may join, and where. Only the program has this switch.
 */
export type Tablets = { may_join: boolean, 
/**
 * The likeliest first. There are none while they may not join, or while the computer is in no network.
 */
addresses: Array<TabletAddress>, 
/**
 * The origin that links and QR codes have.
 */
chosen: string | null, };

export type TabletAddress = { 
/**
 * Such as `http://192.168.1.20:8064`.
 */
origin: string, 
/**
 * What the system calls the network, such as `Wi-Fi`. It may be empty.
 */
network: string, };

/**
 * What is left out stays as it is.
 */
export type TabletsChange = { may_join?: boolean, chosen?: string, };

/**
 * The answer to `POST /api/host/link`.
 */
export type HostLink = { 
/**
 * The new host link, without the server's address.
 */
path: string, };

/**
 * The body of `POST /api/room/code`.
 */
export type NewRoomCode = { 
/**
 * Whether the devices that are in need the new code too.
 */
shut_all_out?: boolean, };
