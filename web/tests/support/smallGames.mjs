import { eventually } from "./visitor.mjs";

const MOST_GAMES = 5;

/**
 * On a small game's screen, taps the first animal and follows the hints until the game is won. The computer's moves
 * are drawn by lot, so a lost game is played again.
 */
export async function winSmallGame(you) {
  const headline = () => you.text(".stage-desk .headline");
  const desk = you.page.locator(".stage-desk");
  for (let games = 0; games < MOST_GAMES; games += 1) {
    await desk.locator("[data-level='1']").click();
    for (;;) {
      await eventually(headline, /Your turn|win|draw/);
      if (!(await headline()).includes("Your turn")) break;
      await you.press("Hint");
      await you.reads(/Try the move/);
      const [, from, to] = /from (\w\d) to (\w\d)/.exec(await you.text(".stage-desk .sentence"));
      await you.tap(from, to);
    }
    if ((await headline()).includes("You win")) return;
    await you.press("Play again");
  }
  throw new Error(`the hints won none of ${MOST_GAMES} games`);
}
