import { remembered, store } from "./store";

export type Theme = "system" | "light" | "dark";

export const theme = remembered<Theme>("theme", "system");
export const soundOn = remembered("sound", true);
/** Whether all that appears is read aloud. */
export const readAloudOn = remembered("read-aloud", false);
export type CoachWish = "beginners" | "always" | "never";
/** Which games against the computer start with the coach. */
export const coachWish = remembered<CoachWish>("coach", "beginners");
export const faceToFace = remembered("face-to-face", false);

/** The device decides until the player does. */
export const contrast = remembered<"system" | "high" | "usual">("contrast", "system");
export const highContrast = store(false);

export function followContrast(): void {
  const systemWantsIt = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const apply = () => {
    highContrast.set(contrast.get() === "system" ? systemWantsIt.matches : contrast.get() === "high");
    document.documentElement.toggleAttribute("data-contrast", highContrast.get());
  };
  systemWantsIt.addEventListener("change", apply);
  contrast.subscribe(apply);
  apply();
}

export function followTheme(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const dark = theme.get() === "system" ? systemIsDark.matches : theme.get() === "dark";
    const root = document.documentElement;
    root.dataset.theme = dark ? "dark" : "light";
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  };
  systemIsDark.addEventListener("change", apply);
  theme.subscribe(apply);
  apply();
}
