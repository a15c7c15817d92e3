import { remembered } from "./store";

export type Theme = "system" | "light" | "dark";

export const theme = remembered<Theme>("theme", "system");
export const soundOn = remembered("sound", true);
/** Whether a game against the computer starts with the coach. */
export const withCoach = remembered("coach", false);
export const faceToFace = remembered("face-to-face", false);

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
