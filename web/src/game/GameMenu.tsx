import { ArrowUpDown, Download, Keyboard, Users } from "lucide";
import { Menu } from "../shell/Menu";
import { faceToFace } from "../shell/settings";
import { t } from "../shell/words";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";

interface GameMenuProps {
  atOneScreen: boolean;
  onFlip(): void;
  onType: (() => void) | null;
  onSave(): void;
}

export function GameMenu({ atOneScreen, onFlip, onType, onSave }: GameMenuProps) {
  const content = (close: () => void) => {
    const closing = (action: () => void) => () => {
      close();
      action();
    };
    return (
      <>
        <div class="actions tools">
          <Button icon={ArrowUpDown} label={t("flip")} onClick={closing(onFlip)} />
          {onType && <Button icon={Keyboard} label={t("type-move")} onClick={closing(onType)} />}
          <Button icon={Download} label={t("save-title")} onClick={closing(onSave)} />
        </div>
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
