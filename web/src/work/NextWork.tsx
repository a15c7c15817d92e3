import { ClipboardList } from "lucide";
import { CardLink } from "../ui/Card";
import { useOpenWork, workAddress, workText } from "./useWork";

/** For a screen on which a child may arrive without having seen the first. */
export function NextWork() {
  const next = useOpenWork()?.[0];
  if (!next) return null;
  return (
    <div class="next-work">
      <CardLink to={workAddress(next)} icon={ClipboardList} title={next.assignment.title} text={workText(next)} />
    </div>
  );
}
