import type { Scene } from "./Desk";

/** Keeps unusual rules in sight, below whatever is said. */
export function withRulesNote(scene: Scene, note: string | null | undefined): Scene {
  if (!note) return scene;
  const extra = (
    <>
      {scene.extra}
      <small class="rules-note">{note}</small>
    </>
  );
  return { ...scene, extra };
}
