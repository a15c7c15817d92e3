import type { IconNode } from "lucide";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

export function FileButton({ icon, label, onFile }: { icon: IconNode; label: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Or the same file could not be chosen again once it is mended.
    currentTarget.value = "";
  }
  return (
    <>
      <Button icon={icon} label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}
