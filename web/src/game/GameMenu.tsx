import { ArrowUpDown, Download, Flag, GraduationCap, Trophy, Users } from "lucide";
import { commandAction } from "../ask/CommandBox";
import { navigate } from "../base/router";
import { pages } from "../base/routes";
import { faceToFace } from "../base/settings";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { diagramAction, type Pictured } from "../diagram/action";
import { room } from "../people/room";
import { Menu } from "../shell/Menu";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { askToEndGame } from "./endGame";
import { coachStep, hasComputer } from "./useCoach";
import type { Game } from "./useGame";

interface GameMenuProps {
  game: Game;
  atOneScreen: boolean;
  onFlip(): void;
  onSave(): void;
  pictured: Pictured;
}

export function GameMenu({ game, atOneScreen, onFlip, onSave, pictured }: GameMenuProps) {
  const { id, players, verdict, tournament } = game.view;
  const mayEnd = useStore(room)?.is_host && players.white.presence !== null && !verdict && !tournament;
  const end = () => askToEndGame({ id, labels: { white: players.white.label, black: players.black.label } });
  const content = (close: () => void) => {
    const closing = (action: () => void) => () => {
      close();
      action();
    };
    return (
      <>
        <div class="actions tools">
          <Button icon={ArrowUpDown} label={t("flip")} onClick={closing(onFlip)} />
          <Button {...commandAction(close)} />
          <Button icon={Download} label={t("save-title")} onClick={closing(onSave)} />
          <Button {...diagramAction(pictured, close)} />
          {tournament && !verdict && (
            <Button
              icon={Trophy}
              label={t("to-tournament")}
              onClick={closing(() => navigate(pages.tournament(tournament)))}
            />
          )}
          {mayEnd && <Button icon={Flag} label={t("end-game")} onClick={closing(end)} />}
        </div>
        {coachStep(game) && (
          <Switch
            icon={GraduationCap}
            label={t("coach")}
            text={hasComputer(game.view) ? t("coach-explained") : t("coach-explained-for-two")}
            on={game.view.coach}
            onChange={closing(() => coachStep(game)?.())}
          />
        )}
        {atOneScreen && (
          <Switch
            icon={Users}
            label={t("face-to-face")}
            text={t("face-to-face-explained")}
            on={faceToFace.get()}
            onChange={(on) => closing(() => faceToFace.set(on))()}
          />
        )}
      </>
    );
  };
  return <Menu>{content}</Menu>;
}
