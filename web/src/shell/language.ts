// Which language the page speaks, and the fetching of its words.

import { FluentResource } from "@fluent/bundle";
import { OK, transport } from "../api/client";
import { endpoints } from "../base/routes";
import { remembered } from "../base/store";
import { addWords, language, setWords } from "../base/words";

/** The server's languages by tag, each under its own name, so that a reader finds it whatever the page is showing. */
export const languages = new Map<string, string>();

const RETRY_MS = 1500;

const chosen = remembered("language", "");
const sections = new Set(["page"]);

function preferred(): string {
  const wishes = [chosen.get(), ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return wishes.find((wish) => languages.has(wish)) ?? "en";
}

/** Keeps trying while the server is away, since nothing can be said without words. */
async function fetchWords(lang: string, section: string): Promise<string> {
  for (;;) {
    const answer = await transport
      .send({ method: "GET", endpoint: endpoints.words(section), query: { lang } })
      .catch(() => null);
    if (answer?.status === OK) return answer.content as string;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function loadLanguages(): Promise<void> {
  const listed = await fetchWords("en", "languages");
  for (const { id, value } of new FluentResource(listed).body) languages.set(id, String(value));
}

export async function loadPreferredWords(): Promise<void> {
  if (languages.size === 0) await loadLanguages();
  const wanted = preferred();
  const sources = await Promise.all([...sections].map((section) => fetchWords(wanted, section)));
  if (wanted !== preferred()) return;
  if (sources.length < sections.size) return loadPreferredWords();
  setWords(wanted, sources);
}

/** Adds the words of a part of the page that is loaded on demand. */
export async function loadSectionWords(section: string): Promise<void> {
  sections.add(section);
  const shown = language.get();
  const source = await fetchWords(shown, section);
  if (shown === language.get()) addWords(source);
}

export function chooseLanguage(wanted: string): void {
  chosen.set(wanted);
  loadPreferredWords();
}
