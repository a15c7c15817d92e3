import { CircleAlert, Lightbulb, OctagonAlert, ThumbsUp, TriangleAlert } from "lucide";
import type { ReviewedMove, ReviewView, TreeNode } from "../../api/types";
import type { Sentence } from "../../stage/Desk";
import { forksOf, lineFrom, moveName, signs } from "../tree";

/** A move with all that a review has about it. */
export interface Judged extends ReviewedMove {
  /** Its index among the review's moves. */
  ply: number;
  /** With the review's sign and drawings. */
  node: TreeNode;
  /** Such as "12. Qd4??". */
  name: string;
  /** White's, after the move. */
  chances?: number;
  chancesBefore?: number;
  /** Its place among the deciding moments, from 1. */
  moment?: number;
  /** Best play after the move, and instead of it. Empty where there is nothing to show. */
  sequel: TreeNode[];
  better: TreeNode[];
}

export function judgedMoves(review: ReviewView): Judged[] {
  const { nodes } = review;
  const forks = forksOf(nodes);
  const main = lineFrom(forks, 0);
  return review.moves.map((move, ply) => {
    const node = nodes[main[ply + 1] ?? 0] as TreeNode;
    function line(kind: ReviewedMove["variations"][number]) {
      const first = forks[main[ply] ?? 0]?.branches[move.variations.indexOf(kind)];
      return first === undefined ? [] : lineFrom(forks, first).flatMap((index) => nodes[index] ?? []);
    }
    return {
      ...{ ...move, ply, node },
      name: node.played ? moveName(node.played) + signs(node) : "",
      chances: review.chances[ply + 1],
      chancesBefore: review.chances[ply],
      moment: review.moments.indexOf(ply) + 1 || undefined,
      sequel: line("sequel").slice(1),
      better: line("better"),
    };
  });
}

const LOOKS = {
  blunder: { tone: "refusal", icon: OctagonAlert },
  mistake: { tone: "refusal", icon: TriangleAlert },
  inaccuracy: { tone: "check", icon: CircleAlert },
} as const;

export function lookOf({ verdict, label, better, node }: Judged): Pick<Sentence, "tone" | "icon"> {
  if (verdict) return LOOKS[verdict];
  if (label) return { tone: "verdict", icon: ThumbsUp };
  if (better.length > 0) return { tone: "question", icon: Lightbulb };
  return { tone: "plain", icon: `${node.played?.side ?? "white"} pawn` };
}
