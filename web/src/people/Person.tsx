import type { ComponentChildren } from "preact";
import { Animal } from "../animals/Animal";
import type { Person } from "../api/types";

const TINTS = 6;

/** The player's picture, or else a letter on a colour that stays with them. */
export function Initial({ person }: { person: Person }) {
  const tint = [...person.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS;
  return (
    <span class="initial" data-tint={tint} aria-hidden="true">
      {person.picture ? <Animal species={person.picture} /> : [...person.name][0]?.toUpperCase()}
    </span>
  );
}

export function PersonWords({ person, children }: { person: Person; children?: ComponentChildren }) {
  return (
    <>
      <Initial person={person} />
      <span class="person-words">
        <bdi>{person.name}</bdi> {children}
      </span>
    </>
  );
}

/** Those with no class come first, since they are the ones to be sorted. */
export function byClass<T>(items: T[], personOf: (item: T) => Person): [string, T[]][] {
  const classOf = (item: T) => personOf(item).class ?? "";
  const names = [...new Set(items.map(classOf))].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  return names.map((name) => [name, items.filter((item) => classOf(item) === name)]);
}
