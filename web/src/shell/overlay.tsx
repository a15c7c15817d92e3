import type { FunctionComponent, VNode } from "preact";
import { place } from "../base/router";
import { store, useStore } from "../base/store";
import { t } from "../base/words";
import { Dialog } from "../ui/Dialog";
import { loadSectionWords } from "./language";

const shown = store<(() => VNode) | null>(null);
const close = () => shown.set(null);
place.subscribe(close);

function Unreachable() {
  return (
    <Dialog title={t("section-unreachable")} onClose={close}>
      <p>{t("unreachable")}</p>
    </Dialog>
  );
}

/**
 * Returns the way to open a dialog whose code and words are fetched on demand. It lies over whatever screen there is,
 * and stays when the button that opened it goes away.
 */
export function overlay<Props extends object>(
  words: string[],
  code: () => Promise<{ default: FunctionComponent<Props & { onClose(): void }> }>,
): (props: Props) => void {
  return (props) =>
    code().then(
      async ({ default: Content }) => {
        await Promise.all(words.map(loadSectionWords));
        shown.set(() => <Content {...props} onClose={close} />);
      },
      () => shown.set(Unreachable),
    );
}

export function Overlay() {
  return useStore(shown)?.() ?? null;
}
