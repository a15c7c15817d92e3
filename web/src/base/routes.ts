// Every address that the page makes, of its own screens and of the API. A `*` stands for an id or a name.

/** The server answers each of these with the page, so a new one needs a line there too. */
const PAGES = {
  home: "",
  game: "games/*",
  links: "link",
  openedLink: "link/*",
  box: "box",
  boxPart: "box/*",
  boxSetup: "box/setup/*",
  referee: "referee",
  clock: "clock",
  smallGames: "small-games",
  smallGame: "small-games/*",
  rulebook: "rules",
  rule: "rules/*",
  lessons: "learn",
  lesson: "learn/*",
  worksheet: "learn/*/sheet",
  exercise: "learn/*/*",
  diploma: "diplomas/*",
  plan: "plan",
  afternoon: "plan/*",
  tools: "tools",
  class: "class",
  progress: "progress",
  ownLessons: "own-lessons",
  newExercise: "own-lessons/new",
  demonstration: "demonstration",
  demonstrationOf: "demonstration/*/*",
  work: "work/*",
  practice: "practice",
  puzzles: "practice/*",
  puzzleSheets: "puzzle-sheets",
  puzzleSheet: "puzzle-sheets/*/*",
  certificates: "certificates",
  classCertificates: "certificates/*",
  myChess: "my-chess",
  playersChess: "my-chess/*",
  library: "library",
  libraryGame: "library/*",
  scoresheet: "scoresheet",
  emptyScoresheet: "scoresheet/print",
  filledScoresheet: "scoresheet/print/*",
  gameReview: "review/game/*",
  libraryReview: "review/library/*",
  room: "room",
  arrive: "arrive",
  host: "host",
  wall: "wall",
  tournaments: "tournaments",
  newTournament: "tournaments/new/*",
  tournament: "tournaments/*",
  tournamentWall: "tournaments/*/wall",
  tournamentPrint: "tournaments/*/print",
  tournamentCertificates: "tournaments/*/certificates",
  ratings: "ratings",
} as const;

const ENDPOINTS = {
  words: "words/*",
  options: "options",
  qr: "qr",
  tablets: "tablets",
  host: "host",
  hostLink: "host/link",
  diagram: "diagram.*",
  fen: "fen",
  chess960: "chess960/*",
  questions: "questions",
  referee: "referee",
  rulebook: "rulebook",
  rule: "rulebook/*",

  games: "games",
  game: "games/*",
  gameLive: "games/*/live",
  gameSeats: "games/*/seats",
  gameSteps: "games/*/steps",
  gameEnd: "games/*/end",
  gameRematch: "games/*/rematch",
  gameCoach: "games/*/coach/*",
  gamePgn: "games/*/pgn",
  gameReview: "games/*/review",
  links: "links",
  linksOpen: "links/open",
  link: "links/*",

  library: "library",
  libraryDeletable: "library/deletable",
  libraryUndo: "library/undo",
  libraryPgn: "library/pgn",
  libraryGame: "library/*",
  librarySide: "library/*/side",
  libraryTags: "library/*/tags",
  libraryReview: "library/*/review",
  scoresheet: "scoresheet",
  scoresheetText: "scoresheet/text",
  scoresheetRepairs: "scoresheet/repairs",
  scoresheetGame: "scoresheet/game",

  analyses: "analysis",
  analysis: "analysis/*",
  analysisEdits: "analysis/*/edits",
  analysisUndo: "analysis/*/undo",
  analysisQuestion: "analysis/*/*",
  analysisPgn: "analysis/*/pgn",
  analysisReviewPgn: "analysis/*/review/pgn",

  lessons: "lessons",
  nextLesson: "next-lesson",
  lesson: "lessons/*",
  lessonSolutions: "lessons/*/solutions",
  exercise: "lessons/*/*",
  exerciseHint: "lessons/*/*/hint",
  ownLessons: "own-lessons",
  ownLesson: "own-lessons/*",
  ownExercise: "own-lessons/*/*",
  ownExercises: "own-exercises",
  ownExerciseCheck: "own-exercises/check",
  demonstration: "demonstration",
  demonstrationLive: "demonstration/live",
  demonstrationAnswer: "demonstration/answer",
  exam: "diplomas/*",
  examQuestion: "diplomas/*/*",
  work: "work",
  assignments: "assignments",
  assignment: "assignments/*",
  classLive: "class/live",
  playerStuck: "players/*/stuck",
  progress: "progress",
  progressCsv: "progress/csv",
  practice: "practice",
  practiceSearch: "practice/search",
  practiceNext: "practice/next",
  puzzleSheet: "practice/sheet",
  smallGames: "small-games",
  smallGame: "small-games/*",
  smallGameSteps: "small-games/*/steps",
  smallGameHint: "small-games/*/hint",
  puzzleTries: "puzzles/*/tries",
  myChess: "my-chess",
  myChessSearch: "my-chess/search",

  room: "room",
  roomLive: "room/live",
  roomCode: "room/code",
  roomMe: "room/me",
  roomPicture: "room/picture",
  roomPlayer: "room/players/*",
  roomPass: "room/pass",
  roomArrive: "room/arrive",
  roomKnock: "room/knock",
  roomKnocks: "room/knocks",
  players: "players",
  player: "players/*",
  newYear: "new-year",
  challenges: "challenges",
  challenge: "challenges/*",
  challengeAccept: "challenges/*/accept",
  wallLive: "wall/live",

  tournaments: "tournaments",
  tournamentsLive: "tournaments/live",
  tournamentImport: "tournaments/trf",
  tournament: "tournaments/*",
  tournamentLive: "tournaments/*/live",
  tournamentCommands: "tournaments/*/commands",
  tournamentPlayers: "tournaments/*/players",
  tournamentMe: "tournaments/*/me",
  tournamentWhy: "tournaments/*/why",
  tournamentExport: "tournaments/*/*",
  classList: "class-list",
  classListPlayers: "class-list/players",
  ratings: "ratings",
  ratingsLive: "ratings/live",
  rating: "ratings/*",
} as const;

export type Page = keyof typeof PAGES;

// Only this file makes these two, so the compiler refuses an address that is written anywhere else.
/** As the browser's address bar has it. */
export type PageAddress = string & { readonly kind: "page" };
/** As the application knows it, wherever that is hosted. */
export type Endpoint = string & { readonly kind: "endpoint" };

/** One argument for each `*`. */
type Parts<Pattern> = Pattern extends `${string}*${infer Rest}` ? [string | number, ...Parts<Rest>] : [];
type Makers<Table, Address> = { [Name in keyof Table]: (...parts: Parts<Table[Name]>) => Address };

function makers<Table extends Record<string, string>, Address>(table: Table, prefix: string): Makers<Table, Address> {
  const maker =
    (pattern: string) =>
    (...parts: (string | number)[]) =>
      prefix + pattern.replace(/\*/g, () => encodeURIComponent(parts.shift() ?? ""));
  const entries = Object.entries(table).map(([name, pattern]) => [name, maker(pattern)]);
  return Object.fromEntries(entries);
}

export const pages = makers<typeof PAGES, PageAddress>(PAGES, BASE_PATH);
export const endpoints = makers<typeof ENDPOINTS, Endpoint>(ENDPOINTS, "/api/");

/** A stage's id, any board, the id of a game or a puzzle, or a theme of which some easy puzzles are shown. */
type Shown = { lesson: string } | { fen: string } | { game: string } | { puzzle: string } | { theme: string };

/** Opens the demonstration board with this on it. */
export function demonstration(shown: Shown): PageAddress {
  const [kind = "", id = ""] = Object.entries(shown).flat();
  return pages.demonstrationOf(kind, id);
}

/** Where a browser finds an endpoint. */
export const hosted = (endpoint: Endpoint) => BASE_PATH + endpoint.slice(1);

/** What an address of a screen means. */
export interface Place {
  page: Page;
  /** What stands for the `*`; empty if the page has none. */
  id: string;
  /** What stands for a second `*`. */
  part?: string;
}

const segmentsOf = (path: string) => path.split("/").filter(Boolean);

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The page whose pattern covers the most of a path. The first screen fits any. */
export function placeAt(path: string): Place {
  const segments = segmentsOf(path.slice(BASE_PATH.length));
  const fits = (wanted: string, index: number) => (wanted === "*" ? segments[index] : segments[index] === wanted);
  let best = { page: "home" as Page, pattern: [] as string[] };
  for (const page of Object.keys(PAGES) as Page[]) {
    const pattern = segmentsOf(PAGES[page]);
    if (pattern.length > best.pattern.length && pattern.every(fits)) best = { page, pattern };
  }
  const [id = "", part] = segments.filter((_, index) => best.pattern[index] === "*").map(decoded);
  return { page: best.page, id, ...(part && { part }) };
}
