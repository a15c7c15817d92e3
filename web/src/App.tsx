import { ClockScreen } from "./clock/ClockScreen";
import { GameScreen } from "./game/GameScreen";
import { HomeScreen } from "./home/HomeScreen";
import { RefereeScreen } from "./referee/RefereeScreen";
import { Announcer } from "./shell/announcer";
import { path } from "./shell/router";
import { useStore } from "./shell/store";
import { language } from "./shell/words";

function Screen({ at }: { at: string }) {
  const gameId = /^\/games\/([^/]+)/.exec(at)?.[1];
  if (gameId) return <GameScreen key={gameId} id={gameId} />;
  if (at === "/referee") return <RefereeScreen />;
  if (at === "/clock") return <ClockScreen />;
  return <HomeScreen />;
}

export function App() {
  // A new language draws everything again, so that `t` can be a plain function.
  useStore(language);
  return (
    <>
      <Screen at={useStore(path)} />
      <Announcer />
    </>
  );
}
