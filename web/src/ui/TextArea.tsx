import type { Ref } from "preact";

interface TextAreaProps {
  label: string;
  rows: number;
  value: string;
  placeholder?: string;
  boxRef?: Ref<HTMLTextAreaElement>;
  onChange(value: string): void;
}

/** For moves or a file's text, which a phone must not correct. */
export function TextArea({ label, rows, value, placeholder, boxRef, onChange }: TextAreaProps) {
  return (
    <textarea
      ref={boxRef}
      required
      spellcheck={false}
      autocapitalize="off"
      aria-label={label}
      {...{ rows, value, placeholder }}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
