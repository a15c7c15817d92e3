/**
 * Work under way that a reload must not lose. It lasts as long as the tab. There is one value under each name, and it is
 * given back only for the same `subject`, such as a player and an exercise.
 */
export function tabMemory<T>(name: string, subject: unknown[]) {
  const key = `touchmove.${name}`;
  const wanted = JSON.stringify(subject);
  // A browser may forbid storage, and then a reload starts afresh.
  return {
    get(): T | null {
      try {
        const saved = JSON.parse(sessionStorage.getItem(key) ?? "null");
        return saved?.subject === wanted ? saved.value : null;
      } catch {
        return null;
      }
    },
    set(value: T | null): void {
      try {
        sessionStorage.setItem(key, JSON.stringify({ subject: wanted, value }));
      } catch {}
    },
  };
}
