import { Contrast, House, Moon, Settings, Sun, SunMoon, Volume2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pages } from "../base/routes";
import { contrast, highContrast, soundOn, type Theme, theme } from "../base/settings";
import { useStore } from "../base/store";
import { language, t } from "../base/words";
import { IconButton } from "../ui/Button";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { IconLink } from "../ui/links";
import { ReadAloudSwitch } from "../ui/ReadAloud";
import { chooseLanguage, languages } from "./language";

export function HomeLink() {
  return <IconLink to={pages.home()} icon={House} label={t("home")} />;
}

function CommonSettings() {
  return (
    <>
      <Switch icon={Volume2} label={t("sound")} on={useStore(soundOn)} onChange={soundOn.set} />
      <ReadAloudSwitch />
      <Choice
        legend={t("language")}
        value={language.get()}
        onChange={chooseLanguage}
        options={[...languages].map(([value, label]) => ({ value, label }))}
      />
      <Choice<Theme>
        legend={t("theme")}
        value={useStore(theme)}
        onChange={theme.set}
        options={[
          { value: "system", label: t("theme-system"), art: <Icon shape={SunMoon} /> },
          { value: "light", label: t("theme-light"), art: <Icon shape={Sun} /> },
          { value: "dark", label: t("theme-dark"), art: <Icon shape={Moon} /> },
        ]}
      />
      <Switch
        icon={Contrast}
        label={t("high-contrast")}
        on={useStore(highContrast)}
        onChange={(on) => contrast.set(on ? "high" : "usual")}
      />
    </>
  );
}

/** The settings of every screen, below those that one screen adds. */
export function Menu({ children }: { children?: (close: () => void) => ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon={Settings} label={t("settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings")} onClose={close}>
          {children?.(close)}
          <CommonSettings />
        </Dialog>
      )}
    </>
  );
}
