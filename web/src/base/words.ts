import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { store } from "./store";

/** The language whose words are loaded. */
export const language = store("en");
let bundle = new FluentBundle("en");

/** Makes the page speak another language, from its Fluent files. */
export function setWords(tag: string, sources: string[]): void {
  bundle = new FluentBundle(tag, { useIsolating: false });
  sources.forEach(addWords);
  document.documentElement.lang = tag;
  language.set(tag);
}

export function addWords(source: string): void {
  bundle.addResource(new FluentResource(source));
}

/** The browser's own tag knows the region, and with it the order of day and month. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language.get())) ?? language.get();

/** A sentence of the language's `page` folder. Always give the key as a literal: a test looks for it there. */
export function t(key: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  const faults: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, values, faults) : key;
  if (!pattern || faults.length > 0) console.error(`Missing words: ${key}`, ...faults);
  return text;
}

/** As in "a3, b2, or c1". */
export function oneOf(items: string[]): string {
  return new Intl.ListFormat(language.get(), { type: "disjunction" }).format(items);
}
