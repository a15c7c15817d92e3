import type { Place } from "../base/routes";
import { t } from "../base/words";
import { Sheet } from "../shell/Sheet";
import { Importer } from "./Importer";
import { Shelf } from "./Shelf";
import { ViewerScreen } from "./ViewerScreen";

export default function LibrarySection({ id }: Place) {
  if (id) return <ViewerScreen key={id} id={id} />;
  return (
    <Sheet title={t("library-title")}>
      <Importer />
      <Shelf />
    </Sheet>
  );
}
