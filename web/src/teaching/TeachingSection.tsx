import { TabletSmartphone } from "lucide";
import type { RoomView } from "../api/types";
import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { HostSheet } from "../host/HostSheet";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { Button } from "../ui/Button";
import { AfternoonScreen } from "./AfternoonScreen";
import { ClassScreen } from "./ClassScreen";
import { freeTablets } from "./calls";
import { type Classes, useClasses } from "./classes";
import { PlanScreen } from "./PlanScreen";
import { ProgressScreen } from "./ProgressScreen";
import { PLAN } from "./plan";
import { ToolsScreen } from "./ToolsScreen";

function Screen({ page, id, ...classes }: Place & Classes) {
  if (page === "tools") return <ToolsScreen {...classes} />;
  if (page === "class") return <ClassScreen {...classes} />;
  if (page === "progress") return <ProgressScreen {...classes} />;
  const n = Number(id);
  const afternoon = PLAN[n - 1];
  return afternoon ? <AfternoonScreen {...{ afternoon, n }} {...classes} /> : <PlanScreen {...classes} />;
}

function Teaching({ page, id, view }: Place & { view: RoomView }) {
  const classes = useClasses(view);
  const tab = page === "tools" || page === "class" || page === "progress" ? page : "plan";
  return (
    <HostSheet tab={tab}>
      {view.demonstration !== null && (
        <p class="free-tablets">
          <Button icon={TabletSmartphone} label={t("class-free-tablets")} onClick={freeTablets} />
        </p>
      )}
      {classes && <Screen {...{ page, id }} {...classes} />}
    </HostSheet>
  );
}

export default function TeachingSection(place: Place) {
  const view = useStore(room);
  if (!view) return null;
  return view.is_host ? <Teaching {...place} view={view} /> : <HostOnly />;
}
