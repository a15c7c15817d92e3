import { RotateCw } from "lucide";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { focusHeading } from "../base/router";
import type { Place } from "../base/routes";
import { store, useStore } from "../base/store";
import { t } from "../base/words";
import { Button } from "../ui/Button";
import { loadSectionWords } from "./language";
import { Sheet } from "./Sheet";
import { loadSectionStyle } from "./sectionStyle";

type Screen = FunctionComponent<Place>;
type Loading = { stage: "waiting" | "failed" } | { stage: "ready"; Screen: Screen };

function Unreachable() {
  return (
    <Sheet title={t("section-unreachable")}>
      <Button icon={RotateCw} label={t("section-retry")} onClick={() => location.reload()} />
    </Sheet>
  );
}

/** A screen whose code and words are fetched when it is first opened, so that the first load stays small. */
export function section(words: string[], code: () => Promise<{ default: Screen }>): Screen {
  const loading = store<Loading>({ stage: "waiting" });
  const load = () =>
    Promise.all([code(), loadSectionStyle(), ...words.map(loadSectionWords)]).then(
      ([module]) => {
        loading.set({ stage: "ready", Screen: module.default });
        focusHeading();
      },
      () => loading.set({ stage: "failed" }),
    );
  return function Section(props) {
    const now = useStore(loading);
    useEffect(() => {
      if (now.stage !== "ready") load();
    }, []);
    if (now.stage === "ready") return <now.Screen {...props} />;
    return now.stage === "failed" ? <Unreachable /> : null;
  };
}
