import { Animal } from "../animals/Animal";
import { locale, t } from "../base/words";
import { Rosette } from "./Rosette";
import { teacher } from "./teacher";

/** So many letters fit their line at full size. */
const ROOMY_NAME = 20;
const ROOMY_TITLE = 19;

export interface CertificateWords {
  /** The piece on the rosette, which also sets the colours. */
  piece: string;
  title: string;
  /** Without one there is a line to write it on. */
  name?: string;
  /** Goes on from the name. */
  text: string;
}

export const longDay = (day: Date) => day.toLocaleDateString(locale(), { dateStyle: "long" });

const fit = (text: string, roomy: number) => ({ "--fit": Math.min(1, roomy / text.length) });

/** One sheet of A4 on its side. */
export function Certificate({ piece, title, name = "", text, day }: CertificateWords & { day: string }) {
  return (
    <article class="certificate" data-diploma={piece}>
      <div class="certificate-paper">
        <Rosette id={piece} />
        <h2 style={fit(title, ROOMY_TITLE)}>{title}</h2>
        <p class="certificate-name" style={fit(name, ROOMY_NAME)}>
          <bdi>{name}</bdi>
        </p>
        <p class="certificate-skills">{text}</p>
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
