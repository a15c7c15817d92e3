import { Grid2x2Check, ListChecks, PackageOpen } from "lucide";
import { type Place, pages } from "../base/routes";
import { t } from "../base/words";
import { Sheet } from "../shell/Sheet";
import { CardLink } from "../ui/Card";
import { IconLink } from "../ui/links";
import { Contents } from "./Contents";
import { Pieces } from "./Pieces";
import { SetupCheck } from "./SetupCheck";

export default function BoxSection({ page, id }: Place) {
  const parts = [
    { part: "contents", icon: ListChecks, title: t("box-contents"), text: t("box-contents-text") },
    { part: "pieces", icon: "white bishop" as const, title: t("box-pieces"), text: t("box-pieces-text") },
    { part: "setup", icon: Grid2x2Check, title: t("box-setup"), text: t("box-setup-text") },
  ];
  const shown = page === "boxSetup" ? "setup" : id;
  const at = parts.findIndex(({ part }) => part === shown);
  // Under a part stands the way to the next, and under none, to all.
  const onward = at < 0 ? parts : parts.slice(at + 1, at + 2);
  return (
    <Sheet
      title={parts[at]?.title ?? t("box-title")}
      corner={at >= 0 && <IconLink to={pages.box()} icon={PackageOpen} label={t("box-title")} />}
    >
      <div class="box">
        {shown === "contents" && <Contents />}
        {shown === "pieces" && <Pieces />}
        {shown === "setup" && <SetupCheck number={Number(id) || 1} />}
        {at < 0 && <p>{t("box-intro")}</p>}
        <div class="shelf">
          {onward.map(({ part, ...card }) => (
            <CardLink key={part} to={pages.boxPart(part)} {...card} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}
