import type { FunctionComponent } from "preact";
import { Announcer } from "./base/announcer";
import { place } from "./base/router";
import type { Page, Place } from "./base/routes";
import { useStore } from "./base/store";
import { language } from "./base/words";
import { ClockScreen } from "./clock/ClockScreen";
import { TabletCall } from "./demonstration/TabletCall";
import { GameScreen } from "./game/GameScreen";
import { HomeScreen } from "./home/HomeScreen";
import { ChoosePlayer } from "./lobby/ChoosePlayer";
import { RoomMessages } from "./lobby/challenges";
import { RoomScreen } from "./lobby/RoomScreen";
import { ArriveScreen } from "./people/ArriveScreen";
import { RoomCodeScreen } from "./people/RoomCodeScreen";
import { needsRoomCode, useRoomLine } from "./people/room";
import { openRule } from "./rulebook/openRule";
import { Overlay } from "./shell/overlay";
import { section } from "./shell/section";
import { RuleOpener } from "./stage/RuleLink";

const Links = section(["links"], () => import("./links/LinksSection"));
const Box = section(["box", "rulebook"], () => import("./box/BoxSection"));
const Referee = section([], () => import("./referee/RefereeScreen"));
const Rulebook = section(["rulebook", "search"], () => import("./rulebook/RulebookSection"));
const Lessons = section(["learn"], () => import("./lessons/LessonsSection"));
const OwnLessons = section(["demonstration"], () => import("./own-lessons/OwnLessonsSection"));
const Demonstration = section(["analysis", "demonstration", "practice"], () => import("./demonstration/Section"));
const Practice = section(["coach", "practice"], () => import("./practice/PracticeSection"));
const SmallGames = section(["small_games"], () => import("./small-games/SmallGamesSection"));
const Library = section(["library"], () => import("./library/LibrarySection"));
const Analysis = section(["analysis", "library", "review"], () => import("./analysis/AnalysisSection"));
const Scoresheet = section(["library", "scoresheet"], () => import("./scoresheet/ScoresheetSection"));
const Host = section(["roster"], () => import("./host/HostSection"));
const Teaching = section(["learn", "plan", "teaching"], () => import("./teaching/TeachingSection"));
const Tournaments = section(["roster", "tournaments"], () => import("./tournaments/TournamentSection"));
const Paper = section(["learn", "paper", "practice", "tournaments"], () => import("./paper/PaperSection"));

const SCREENS: Record<Page, FunctionComponent<Place>> = {
  home: HomeScreen,
  game: ({ id }) => <GameScreen key={id} id={id} />,
  links: Links,
  openedLink: Links,
  box: Box,
  boxPart: Box,
  boxSetup: Box,
  referee: Referee,
  clock: ClockScreen,
  smallGames: SmallGames,
  smallGame: SmallGames,
  rulebook: Rulebook,
  rule: Rulebook,
  lessons: Lessons,
  lesson: Lessons,
  worksheet: Lessons,
  exercise: Lessons,
  diploma: Lessons,
  ownLessons: OwnLessons,
  newExercise: OwnLessons,
  demonstration: Demonstration,
  demonstrationOf: Demonstration,
  plan: Teaching,
  afternoon: Teaching,
  tools: Teaching,
  class: Teaching,
  progress: Teaching,
  work: Practice,
  practice: Practice,
  puzzles: Practice,
  puzzleSheets: Paper,
  puzzleSheet: Paper,
  certificates: Paper,
  classCertificates: Paper,
  myChess: Practice,
  playersChess: Practice,
  library: Library,
  libraryGame: Analysis,
  gameReview: Analysis,
  libraryReview: Analysis,
  scoresheet: Scoresheet,
  emptyScoresheet: Scoresheet,
  filledScoresheet: Scoresheet,
  room: IS_OFFLINE_APP ? ChoosePlayer : RoomScreen,
  arrive: ArriveScreen,
  host: Host,
  wall: Host,
  tournaments: Tournaments,
  newTournament: Tournaments,
  tournament: Tournaments,
  tournamentWall: Tournaments,
  tournamentPrint: Tournaments,
  tournamentCertificates: Paper,
  ratings: Tournaments,
};

function Room({ page }: { page: Page }) {
  useRoomLine();
  return <RoomMessages page={page} />;
}

export function App() {
  // A new language draws everything again, so that `t` can be a plain function.
  useStore(language);
  const here = useStore(place);
  const Screen = useStore(needsRoomCode) && !IS_OFFLINE_APP ? RoomCodeScreen : SCREENS[here.page];
  return (
    <RuleOpener.Provider value={openRule}>
      <Room page={here.page} />
      <Screen {...here} />
      <Overlay />
      {!IS_OFFLINE_APP && <TabletCall here={here} />}
      <Announcer />
    </RuleOpener.Provider>
  );
}
