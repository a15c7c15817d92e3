import { path } from "../shell/router";
import { Sheet } from "../shell/Sheet";
import { useStore } from "../shell/store";
import { t } from "../shell/words";
import { Importer } from "./Importer";
import { Shelf } from "./Shelf";
import { ViewerScreen } from "./ViewerScreen";

export default function LibrarySection() {
  const id = useStore(path).split("/")[2];
  if (id) return <ViewerScreen key={id} id={id} />;
  return (
    <Sheet title={t("library-title")}>
      <Importer />
      <Shelf />
    </Sheet>
  );
}
