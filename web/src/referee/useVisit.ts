import { useLayoutEffect, useState } from "preact/hooks";
import { refereeRules } from "./setup";

const isAsking = () => history.state?.asking === true;

type Answers = Record<string, boolean>;

/** Answers outlast a reload. Asking anew is a new step in the history, and so the way to correct one. */
export function keepAnswers(subject: unknown[], answers: Answers): void {
  history.replaceState({ ...history.state, subject: JSON.stringify(subject), answers }, "");
}

export function keptAnswers(subject: unknown[]): Answers {
  return history.state?.subject === JSON.stringify(subject) ? history.state.answers : {};
}

/** Asking is a step in the browser's history, so Back leads to the set-up. The rules are kept there for a reload. */
export function useVisit(): { asking: boolean; toggle(): void } {
  const [asking, setAsking] = useState(isAsking);
  useLayoutEffect(() => {
    refereeRules.set(history.state?.rules ?? "fide");
    const keepRules = () => history.replaceState({ ...history.state, rules: refereeRules.get() }, "");
    const follow = () => setAsking(isAsking());
    const unsubscribe = refereeRules.subscribe(keepRules);
    addEventListener("popstate", follow);
    return () => {
      unsubscribe();
      removeEventListener("popstate", follow);
    };
  }, []);

  function toggle() {
    if (isAsking()) return history.back();
    history.pushState({ asking: true, rules: refereeRules.get() }, "");
    setAsking(true);
  }
  return { asking, toggle };
}
