import { ChevronDown, Plus } from "lucide";
import { useState } from "preact/hooks";
import { moveWithin, navigate } from "../base/router";
import { type Place, pages } from "../base/routes";
import { t } from "../base/words";
import { useOptions } from "../people/room";
import { SecondDevice } from "../people/Share";
import { Sheet } from "../shell/Sheet";
import { CardButton } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { Duties, useLinkGames } from "./Duties";
import { Opener } from "./Opener";
import { StartDialog } from "./StartDialog";

function Overview() {
  const options = useOptions();
  const [isStarting, setStarting] = useState(false);
  return (
    <>
      <p>{t("link-intro")}</p>
      <Duties games={useLinkGames()} />
      <CardButton icon={Plus} title={t("link-new")} text={t("link-new-text")} onClick={() => setStarting(true)} />
      <Opener onGame={(id) => navigate(pages.game(id))} />
      {IS_OFFLINE_APP && (
        <details>
          <summary>
            {t("link-same-room")}
            <Icon shape={ChevronDown} />
          </summary>
          <SecondDevice />
        </details>
      )}
      {isStarting && options && <StartDialog options={options} onClose={() => setStarting(false)} />}
    </>
  );
}

export default function LinksSection({ id: code }: Place) {
  return (
    <Sheet title={t("link-title")}>
      <div class="stack narrow by-link">
        {/* The game takes the link's place in the history, so that Back and a reload do not open it again. */}
        {code ? (
          <Opener key={code} arrived={location.href} onGame={(id) => moveWithin(pages.game(id))} />
        ) : (
          <Overview />
        )}
      </div>
    </Sheet>
  );
}
