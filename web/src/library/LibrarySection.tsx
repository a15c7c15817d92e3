import { PencilLine, Printer } from "lucide";
import { pages } from "../base/routes";
import { t } from "../base/words";
import { Sheet } from "../shell/Sheet";
import { ButtonLink } from "../ui/links";
import { Importer } from "./Importer";
import { Shelf } from "./Shelf";

export default function LibrarySection() {
  return (
    <Sheet title={t("library-title")}>
      <Importer />
      <div class="library-sheets">
        <ButtonLink to={pages.scoresheet()} icon={PencilLine} label={t("library-enter-sheet")} />
        <ButtonLink to={pages.emptyScoresheet()} icon={Printer} label={t("library-print-empty")} />
      </div>
      <Shelf />
    </Sheet>
  );
}
