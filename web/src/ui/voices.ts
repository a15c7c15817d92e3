type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "default">;

/** Apple's devices list singing, bubbling and robot voices first. Safari tells them by their address. */
const JOKE_ADDRESS = /^com\.apple\.(speech\.synthesis\.voice\.(?!alex$)|eloquence\.)/i;
/** Other browsers on a Mac give only a name. */
const JOKE_NAME =
  /^(Albert|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** The best voice for a language, given the regions that the browser prefers, such as `en-GB`. */
export function bestVoice<V extends Voice>(known: V[], language: string, regions: readonly string[]): V | undefined {
  const tag = (voice: V) => voice.lang.replace("_", "-");
  const fitting = known.filter((voice) => tag(voice).split("-")[0] === language);
  const serious = fitting.filter((voice) => !JOKE_ADDRESS.test(voice.voiceURI) && !JOKE_NAME.test(voice.name));
  const candidates = serious.length > 0 ? serious : fitting;
  // Safari calls every voice the default.
  const defaults = candidates.filter((voice) => voice.default);
  const best = defaults.length > 0 ? defaults : candidates;
  return best.find((voice) => regions.includes(tag(voice))) ?? best[0];
}
