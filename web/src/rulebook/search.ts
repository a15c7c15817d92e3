// Finds the rule that answers a question, however a child words and spells it. The words come from the language's files.

export interface Vocabulary {
  /** Words that say nothing about the topic, with spaces between. */
  fillers: string;
  /** Word endings that make no difference. */
  endings: string;
  /** A line for each meaning: the word that stands for it, and then the others. */
  synonyms: string;
  /** Lines such as `promotion: pawn end, two queen`: an id, and groups of words that together ask for it. */
  asked: string;
}

export interface Entry {
  id: string;
  title: string;
  paragraphs: string[];
}

export interface Found<T> {
  entry: T;
  /** The one that has most of the question's words. */
  paragraph: string;
}

const MOST_FOUND = 4;
const MOST_WORDS = 30;
const SHORTEST_STEM = 3;
/** A part of a compound, or a word that is still being typed. */
const SHORTEST_PART = 4;
/** What a word counts in a group that is asked for, in a title, in a title that is the whole question, and in the text. */
const WEIGHT = { asked: 3, title: 1, wholeTitle: 5, text: 0.5 };
/** An entry with less of the best one's score is left out. */
const SHARE_OF_BEST = 0.3;

const lines = (text: string) => text.split("\n").filter((line) => line.trim());

/** In small letters, and with ä, ae and a as one. */
function wordsIn(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}|['’`]/gu, "");
  return (
    plain
      .replaceAll("ß", "ss")
      .replace(/(?<!q)([aou])e(?=\p{L})/gu, "$1")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Much the same for words that sound alike, such as "kween" and "queen". */
function sound(word: string): string {
  const spelt = word
    .replace(/q[uw]?/g, "kw")
    .replace(/p[hf]|v/g, "f")
    .replace(/s?ch|sh|ti(?=on)/g, "S")
    .replace(/ck|c/g, "k");
  return spelt
    .replace(/(?<=.)(gh|h|g(?=n))/g, "")
    .replace(/dt?$/, "t")
    .replace(/ee|ea|ie|y/g, "i")
    .replace(/(.)\1/g, "$1");
}

/** The letters to add, drop, change or swap that turn one word into the other. */
function distance(one: string, other: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const changed = (previous[column - 1] ?? 0) + Number(one[row - 1] !== other[column - 1]);
      const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const swapped = isSwap ? (twoBack[column - 2] ?? row) + 1 : changed;
      current.push(Math.min(changed, swapped, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1));
    }
    twoBack = previous;
    previous = current;
  }
  return previous[other.length] ?? 0;
}

/** Turns words into their meanings. */
class Dictionary {
  readonly #fillers: Set<string>;
  readonly #endings: string[];
  /** By word, the synonyms first. */
  readonly #meanings = new Map<string, string>();

  constructor({ fillers, endings, synonyms }: Vocabulary) {
    this.#fillers = new Set(wordsIn(fillers));
    this.#endings = wordsIn(endings);
    for (const words of lines(synonyms).map(wordsIn)) {
      for (const word of words) this.#meanings.set(word, words[0] ?? word);
    }
  }

  /** For a text that is spelt right. Its new words become known. */
  learn(text: string): string[] {
    return wordsIn(text).flatMap((word) => {
      if (this.#fillers.has(word)) return [];
      const meaning = this.#known(word) ?? word;
      this.#meanings.set(word, meaning);
      return meaning;
    });
  }

  understand(question: string): Set<string> {
    const words = wordsIn(question).slice(0, MOST_WORDS);
    const meanings = new Set<string>();
    for (let at = 0; at < words.length; at++) {
      const word = words[at] ?? "";
      // As in "check mate" and "under-promotion".
      const joined = words[at + 1] && this.#meanings.get(word + words[at + 1]);
      if (joined) at += 1;
      for (const meaning of joined ? [joined] : this.#guess(word, at === words.length - 1)) meanings.add(meaning);
    }
    return meanings;
  }

  #known(word: string): string | undefined {
    const stems = this.#endings
      .filter((ending) => word.endsWith(ending))
      .map((ending) => word.slice(0, -ending.length));
    const forms = [word, ...stems.filter((stem) => stem.length >= SHORTEST_STEM)];
    return forms.map((form) => this.#meanings.get(form)).find(Boolean);
  }

  #guess(word: string, isLast: boolean): string[] {
    if (this.#fillers.has(word)) return [];
    const known = this.#known(word);
    if (known) return [known];
    const parts = this.#partsOf(word);
    if (parts) return parts;
    const mayGoOn = isLast && word.length >= SHORTEST_STEM;
    const begun = mayGoOn ? [...this.#meanings.keys()].find((other) => other.startsWith(word)) : undefined;
    const meaning = this.#meanings.get(begun ?? this.#nearest(word) ?? "");
    return meaning ? [meaning] : [];
  }

  #partsOf(word: string): string[] | undefined {
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_STEM; cut++) {
      const first = this.#known(word.slice(0, cut));
      const second = this.#known(word.slice(cut));
      if (first && second) return [first, second];
    }
  }

  /** It may be a filler. */
  #nearest(word: string): string | undefined {
    const heard = sound(word);
    let least = [0, 0, 0, 0.5, 1.5, 1.5, 1.5, 2.5][word.length] ?? 2.5;
    let nearest: string | undefined;
    for (const other of [...this.#meanings.keys(), ...this.#fillers]) {
      if (Math.abs(other.length - word.length) > SHORTEST_STEM) continue;
      // Children seldom get the first sound wrong.
      const otherHeard = sound(other);
      const apart = Math.min(distance(word, other), distance(heard, otherHeard) + 0.25);
      const slips = apart + (heard[0] === otherHeard[0] ? 0 : 0.75);
      if (slips >= least) continue;
      least = slips;
      nearest = other;
    }
    return nearest;
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Returns the search in these entries, which gives the best first. */
export function searchIn<T extends Entry>(entries: T[], vocabulary: Vocabulary): (question: string) => Found<T>[] {
  const dictionary = new Dictionary(vocabulary);
  const asked = new Map(lines(vocabulary.asked).map((line) => line.trim().split(":") as [string, string]));
  const indexed = entries.map((entry) => ({
    entry,
    groups: (asked.get(entry.id) ?? "").split(",").map((group) => dictionary.learn(group)),
    title: dictionary.learn(entry.title),
    paragraphs: entry.paragraphs.map((paragraph) => dictionary.learn(paragraph)),
  }));
  const contents = indexed.map(({ groups, title, paragraphs }) => new Set([groups, title, paragraphs].flat(2)));
  const rarity = (word: string) => Math.log(1 + entries.length / contents.filter((words) => words.has(word)).length);

  return (question) => {
    const wanted = dictionary.understand(question);
    const worth = (words: string[]) => sum([...new Set(words)].filter((word) => wanted.has(word)).map(rarity));
    const scored = indexed.map(({ entry, groups, title, paragraphs }) => {
      const whole = groups.filter((group) => group.every((word) => wanted.has(word)));
      const isTitle = title.length === wanted.size && title.every((word) => wanted.has(word));
      const worths = paragraphs.map(worth);
      const score =
        WEIGHT.asked * worth(whole.flat()) +
        (isTitle ? WEIGHT.wholeTitle : WEIGHT.title) * worth(title) +
        WEIGHT.text * worth(paragraphs.flat());
      return { entry, score, paragraph: entry.paragraphs[worths.indexOf(Math.max(...worths))] ?? "" };
    });
    scored.sort((one, other) => other.score - one.score);
    const least = SHARE_OF_BEST * (scored[0]?.score ?? 0);
    return scored.filter(({ score }) => score > least).slice(0, MOST_FOUND);
  };
}
