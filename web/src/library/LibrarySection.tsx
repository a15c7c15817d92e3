import { t } from "../base/words";
import { Sheet } from "../shell/Sheet";
import { Importer } from "./Importer";
import { Shelf } from "./Shelf";

export default function LibrarySection() {
  return (
    <Sheet title={t("library-title")}>
      <Importer />
      <Shelf />
    </Sheet>
  );
}
