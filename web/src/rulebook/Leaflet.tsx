import { Circle, CircleSmall, MoveRight, X } from "lucide";
import type { Rulebook, RuleChapter, RuleText } from "../api/types";
import { t } from "../base/words";
import { Picture } from "../diagram/Picture";
import { Icon } from "../ui/Icon";

function Entry({ rule: { title, paragraphs, fen, marks, caption } }: { rule: RuleText }) {
  return (
    <article>
      <Picture order={{ fen, marks, style: "wood" }} alt="" />
      <h3>{title}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p class="caption">{caption}</p>
    </article>
  );
}

/** The heading shares a box with the first rule, since only Chromium obeys `break-after: avoid`. */
function Chapter({ title, rules }: RuleChapter) {
  const [first, ...others] = rules.filter((rule) => rule.in_leaflet).map((rule) => <Entry key={rule.id} rule={rule} />);
  return (
    <section>
      <div class="leaflet-opening">
        <h2>{title}</h2>
        {first}
      </div>
      {others}
    </section>
  );
}

/** What a printer gets in place of the list of rules. A screen never shows it. */
export function Leaflet({ book, ruleSet }: { book: Rulebook; ruleSet?: string }) {
  const key = [
    { icon: CircleSmall, text: t("leaflet-key-dot") },
    { icon: Circle, text: t("leaflet-key-ring") },
    { icon: X, text: t("leaflet-key-cross") },
    { icon: MoveRight, text: t("leaflet-key-arrow") },
  ];
  return (
    <div class="leaflet">
      <header>
        <div>
          <p class="leaflet-title">{t("leaflet-title")}</p>
          <p>Touchmove · {ruleSet}</p>
        </div>
        <ul>
          {key.map(({ icon, text }) => (
            <li key={text}>
              <Icon shape={icon} /> {text}
            </li>
          ))}
        </ul>
      </header>
      <div class="leaflet-columns">
        {book.chapters.map((chapter) => (
          <Chapter key={chapter.title} {...chapter} />
        ))}
      </div>
    </div>
  );
}
