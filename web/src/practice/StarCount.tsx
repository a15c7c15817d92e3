import { Star } from "lucide";
import { Icon } from "../ui/Icon";

export function StarCount({ text }: { text: string }) {
  return (
    <span class="practice-stars">
      <Icon shape={Star} /> {text}
    </span>
  );
}
