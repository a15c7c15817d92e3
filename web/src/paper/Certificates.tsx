import { Printer } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../base/words";
import { Certificate, type CertificateWords, longDay } from "../lessons/Certificate";
import { Sheet } from "../shell/Sheet";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";

const DAY_LETTERS = 40;

interface CertificatesProps {
  certificates: CertificateWords[];
  /** Why there are none. */
  whyNone: string;
  corner?: ComponentChildren;
  /** The fields that choose them. */
  children?: ComponentChildren;
}

/** Many certificates, each for a page of its own. */
export function Certificates({ certificates, whyNone, corner, children }: CertificatesProps) {
  const [day, setDay] = useState(longDay(new Date()));
  const count = certificates.length;
  return (
    <Sheet title={t("paper-certificates")} corner={corner}>
      <div class="paper-choices">
        {children}
        <Field label={t("diploma-date")} maxLength={DAY_LETTERS} value={day} onChange={setDay} />
        <Button
          icon={Printer}
          look="primary"
          label={t("paper-print-certificates", { count })}
          unavailable={count === 0}
          onClick={() => print()}
        />
      </div>
      <p role="status">{count === 0 && whyNone}</p>
      <div class="certificates">
        {certificates.map((words) => (
          <Certificate key={`${words.name} ${words.text}`} {...words} day={day} />
        ))}
      </div>
    </Sheet>
  );
}
