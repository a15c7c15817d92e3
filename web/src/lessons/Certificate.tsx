import { Animal } from "../animals/Animal";
import type { Exam, Person } from "../api/types";
import { locale, t } from "../base/words";
import { Rosette } from "./Rosette";
import { teacher } from "./teacher";

/** So many letters fit the line at full size. */
const ROOMY_NAME = 20;

/** One sheet of A4 on its side. Without a player it has a line to write the name on. */
export function Certificate({ exam: { diploma, skills }, holder }: { exam: Exam; holder: Person | null }) {
  const day = new Date(`${diploma.passed_on}T12:00`).toLocaleDateString(locale(), { dateStyle: "long" });
  const fit = Math.min(1, ROOMY_NAME / (holder?.name.length ?? 1));
  return (
    <article class="certificate" data-diploma={diploma.id}>
      <div class="certificate-paper">
        <Rosette id={diploma.id} />
        <h2>{diploma.title}</h2>
        <p class="certificate-name" style={{ "--fit": fit }}>
          <bdi>{holder?.name}</bdi>
        </p>
        <p class="certificate-skills">{skills}</p>
        <footer>
          <div>
            <b>{day}</b>
            <span>{t("diploma-date")}</span>
          </div>
          <div class="certificate-seal">
            <Animal {...teacher("happy")} />
            <b>Touchmove</b>
          </div>
          <div>
            <b />
            <span>{t("diploma-signature")}</span>
          </div>
        </footer>
      </div>
    </article>
  );
}
