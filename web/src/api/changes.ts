type Path = (string | number)[];

/** What a live view sends after its first message, if it is asked with `changes=true`. */
export type Changes = [Path, unknown][];

function withValue(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const parts = whole as Record<string | number, unknown>;
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...parts }, {
    [step]: withValue(parts[step], rest, value),
  });
}

/** A new view, which shares with the last one all that has not changed. */
export function withChanges<T>(last: T | null, message: T | Changes): T {
  if (!Array.isArray(message)) return message;
  return (message as Changes).reduce<unknown>((view, [path, value]) => withValue(view, path, value), last) as T;
}
