import type { FunctionComponent } from "preact";
import { ClockScreen } from "./clock/ClockScreen";
import { GameScreen } from "./game/GameScreen";
import { HomeScreen } from "./home/HomeScreen";
import { HostScreen } from "./host/HostScreen";
import { WallScreen } from "./host/WallScreen";
import { RefereeScreen } from "./referee/RefereeScreen";
import { ArriveScreen } from "./room/ArriveScreen";
import { RoomMessages } from "./room/challenges";
import { RoomScreen } from "./room/RoomScreen";
import { useRoomLine } from "./room/room";
import { Announcer } from "./shell/announcer";
import { Overlay } from "./shell/overlay";
import { path } from "./shell/router";
import { section } from "./shell/section";
import { useStore } from "./shell/store";
import { language } from "./shell/words";

const Club = section(["tournaments"], () => import("./tournaments/TournamentSection"));
const Learning = section(["learn"], () => import("./learn/LearnSection"));

/** By the first part of the path. */
const SCREENS: Record<string, FunctionComponent> = {
  "/referee": RefereeScreen,
  "/rules": section(["rulebook"], () => import("./rules/RulesSection")),
  "/library": section(["library", "viewer"], () => import("./library/LibrarySection")),
  "/learn": Learning,
  "/progress": Learning,
  "/review": section(["review", "viewer"], () => import("./review/ReviewSection")),
  "/clock": ClockScreen,
  "/practice": section(["coach", "practice"], () => import("./practice/PracticeSection")),
  "/room": RoomScreen,
  "/arrive": ArriveScreen,
  "/host": HostScreen,
  "/wall": WallScreen,
  "/tournaments": Club,
  "/ratings": Club,
};

function Room({ at }: { at: string }) {
  useRoomLine(at === "/room" || at === "/host" || at.startsWith("/tournaments/"));
  return <RoomMessages listed={at === "/room"} />;
}

export function App() {
  // A new language draws everything again, so that `t` can be a plain function.
  useStore(language);
  const at = useStore(path);
  const gameId = /^\/games\/([^/]+)/.exec(at)?.[1];
  const Screen = SCREENS[`/${at.split("/")[1]}`] ?? HomeScreen;
  return (
    <>
      <Room at={at} />
      {gameId ? <GameScreen key={gameId} id={gameId} /> : <Screen />}
      <Overlay />
      <Announcer />
    </>
  );
}
