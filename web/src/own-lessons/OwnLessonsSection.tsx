import type { Place } from "../base/routes";
import { useStore } from "../base/store";
import { HostOnly } from "../people/notices";
import { room } from "../people/room";
import { ListScreen } from "./ListScreen";
import { MakerScreen } from "./MakerScreen";

export default function OwnLessonsSection({ page }: Place) {
  const view = useStore(room);
  if (!view) return null;
  if (!view.is_host) return <HostOnly />;
  return page === "newExercise" ? <MakerScreen /> : <ListScreen />;
}
