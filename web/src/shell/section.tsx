import { RotateCw } from "lucide";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { focusHeading } from "./router";
import { Sheet } from "./Sheet";
import { store, useStore } from "./store";
import { loadSectionWords, t } from "./words";

type Loading<Props> = { stage: "waiting" | "failed" } | { stage: "ready"; Screen: FunctionComponent<Props> };

function Unreachable() {
  return (
    <Sheet title={t("section-unreachable")}>
      <Button icon={RotateCw} label={t("section-retry")} onClick={() => location.reload()} />
    </Sheet>
  );
}

/** A screen whose code and words are fetched when it is first opened, so that the first load stays small. */
export function section<Props extends object>(
  words: string[],
  code: () => Promise<{ default: FunctionComponent<Props> }>,
): FunctionComponent<Props> {
  const loading = store<Loading<Props>>({ stage: "waiting" });
  const load = () =>
    Promise.all([code(), ...words.map(loadSectionWords)]).then(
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
