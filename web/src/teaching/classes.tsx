// Which class the teacher has in front of them. All their screens share the choice.

import { useState } from "preact/hooks";
import type { ClassAtWork, RoomView } from "../api/types";
import { useLive } from "../api/useLive";
import { useReply } from "../api/useReply";
import { endpoints, pages } from "../base/routes";
import { useStore } from "../base/store";
import { t } from "../base/words";
import { chosenClass } from "../host/chosenClass";
import { peopleCalls } from "../people/calls";
import { byClass } from "../people/Person";
import { Select } from "../ui/Field";
import { classQuery } from "./calls";

export interface Classes {
  names: string[];
  /** Undefined for everybody. */
  className?: string;
}

/** Null until the roster is known. */
export function useClasses(view: RoomView): Classes | null {
  const reply = useReply(peopleCalls.roster, [view.roster_version]);
  const wanted = useStore(chosenClass);
  if (!reply?.ok) return null;
  const names = byClass(reply.value.players, (person) => person).flatMap(([name]) => name || []);
  return { names, className: names.find((name) => name === wanted) };
}

export function ClassPicker({ names, className = "" }: Classes) {
  if (names.length === 0) return null;
  const options = [{ value: "", label: t("roster") }, ...names.map((name) => ({ value: name, label: name }))];
  return <Select label={t("class")} options={options} value={className} onChange={chosenClass.set} />;
}

export const certificatesOf = ({ className }: Classes) =>
  className ? pages.classCertificates(className) : pages.certificates();

/** Null until the first view has come. */
export function useClassAtWork(className?: string): ClassAtWork | null {
  const [view, setView] = useState<ClassAtWork | null>(null);
  useLive<ClassAtWork>(endpoints.classLive(), { query: classQuery(className), onMessage: setView });
  return view;
}
