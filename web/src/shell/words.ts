import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { remembered, store } from "./store";

/** Each under its own name, so that a reader finds it whatever the page is showing. */
export const LANGUAGES = { en: "English", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

const RETRY_MS = 1500;

/** The language whose words are loaded. */
export const language = store<Language>("en");
const chosen = remembered("language", "");
const sections = new Set(["page"]);
let bundle = new FluentBundle("en");

function preferred(): Language {
  const wishes = [chosen.get(), ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return wishes.find((wish): wish is Language => wish in LANGUAGES) ?? "en";
}

/** Keeps trying while the server is away, since nothing can be said without words. */
async function fetchWords(wanted: Language, section: string): Promise<string> {
  for (;;) {
    try {
      const response = await fetch(`/api/words/${section}?lang=${wanted}`);
      if (response.ok) return await response.text();
    } catch {}
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export async function loadPreferredWords(): Promise<void> {
  const wanted = preferred();
  const sources = await Promise.all([...sections].map((section) => fetchWords(wanted, section)));
  if (wanted !== preferred()) return;
  if (sources.length < sections.size) return loadPreferredWords();
  bundle = new FluentBundle(wanted, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  document.documentElement.lang = wanted;
  language.set(wanted);
}

/** Adds the words of a part of the page that is loaded on demand. */
export async function loadSectionWords(section: string): Promise<void> {
  sections.add(section);
  const shown = language.get();
  const source = await fetchWords(shown, section);
  if (shown === language.get()) bundle.addResource(new FluentResource(source));
}

/** The browser's own tag knows the region, and with it the order of day and month. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language.get())) ?? language.get();

export function chooseLanguage(wanted: Language): void {
  chosen.set(wanted);
  loadPreferredWords();
}

/** A sentence of `crates/app/src/words/LANGUAGE/page/`. Always give the key as a literal: a test looks for it there. */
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
