import { useState } from "preact/hooks";
import type { ClassProgress, Exam, Learner } from "../api/types";
import { useReply } from "../api/useReply";
import { moveWithin } from "../base/router";
import { pages } from "../base/routes";
import { t } from "../base/words";
import type { CertificateWords } from "../lessons/Certificate";
import { lessonCalls } from "../lessons/calls";
import { isComplete, total } from "../lessons/stars";
import { Notice } from "../shell/Notice";
import { Select } from "../ui/Field";
import { Certificates } from "./Certificates";

const EVERYBODY = "";

function forTakingPart({ person, earned }: Learner): CertificateWords {
  const done = { stages: earned.filter(isComplete).length, stars: total(earned.flat()) };
  const text = done.stages > 0 ? t("paper-took-part-stars", done) : t("paper-took-part");
  return { piece: "knight", title: t("paper-certificate"), name: person.name, text };
}

function forHolders({ diploma: { id, title }, skills }: Exam, learners: Learner[]): CertificateWords[] {
  const holders = learners.filter(({ diplomas }) => diplomas.includes(id));
  return holders.map(({ person }) => ({ piece: id, title, name: person.name, text: skills }));
}

function Choices({ progress: { path, learners }, group }: { progress: ClassProgress; group: string }) {
  const [diploma, setDiploma] = useState<string | null>(null);
  const reply = useReply<Exam | null>(
    async () => (diploma ? lessonCalls.exam(diploma) : { ok: true, value: null }),
    [diploma],
  );
  const exam = reply?.ok && reply.value;
  const groups = new Set([...learners.map(({ person }) => person.class ?? EVERYBODY), group]);
  const named = [...groups].filter((name) => name !== EVERYBODY);
  const chosen = learners.filter(({ person }) => group === EVERYBODY || person.class === group);
  const held = exam ? forHolders(exam, chosen) : [];
  const whyNone = chosen.length > 0 ? t("paper-no-holders") : t("paper-nobody");
  return (
    <Certificates
      certificates={diploma ? held : chosen.map(forTakingPart)}
      whyNone={reply && !reply.ok ? reply.failure.error : whyNone}
    >
      <Select
        label={t("paper-class")}
        options={[
          { value: EVERYBODY, label: t("paper-everybody") },
          ...named.map((value) => ({ value, label: value })),
        ]}
        value={group}
        onChange={(next) => moveWithin(next === EVERYBODY ? pages.certificates() : pages.classCertificates(next))}
      />
      <Select
        label={t("paper-for")}
        options={[
          { value: null, label: t("paper-for-taking-part") },
          ...path.diplomas.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        value={diploma}
        onChange={setDiploma}
      />
    </Certificates>
  );
}

/** One for each child of a class, or for each who holds a diploma. */
export function ClassCertificates({ group }: { group: string }) {
  const reply = useReply(lessonCalls.progress, []);
  if (!reply) return null;
  if (!reply.ok) return <Notice title={t("paper-certificates")} text={reply.failure.error} />;
  return <Choices progress={reply.value} group={group} />;
}
