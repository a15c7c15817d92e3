import { address } from "../api/client";
import type { Arrow, Marks, Side } from "../api/types";

export type Style = "grey" | "hatched" | "wood";

export interface DiagramOrder {
  /** Its first field is enough, and kings may be missing. */
  fen: string;
  /** The side at the bottom. */
  side?: Side;
  style?: Style;
  marks?: Partial<Marks> | null;
  /** More arrows, such as "e2e4". */
  arrows?: string[];
  stars?: string[];
  /** The squares of the pieces whose moves are marked. */
  movesOf?: string[];
  /** Shows whose turn it is. */
  turn?: boolean;
  coordinates?: boolean;
}

export const written = ({ from, to }: Arrow) => from + to;

export function diagramQuery({ fen, side, style, marks, arrows = [], ...order }: DiagramOrder): Record<string, string> {
  const query = {
    fen,
    side,
    style,
    arrows: [...(marks?.arrows ?? []).map(written), ...arrows].join(),
    dots: marks?.dots?.join(),
    rings: marks?.rings?.join(),
    crosses: marks?.crosses?.join(),
    stars: order.stars?.join(),
    moves_of: order.movesOf?.join(),
    turn: order.turn && "true",
    no_coordinates: order.coordinates === false && "true",
  };
  return Object.fromEntries(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** A picture of a position, fit for print. */
export function diagramAddress(order: DiagramOrder, format: "svg" | "png" = "svg"): string {
  return address(`diagram.${format}`, diagramQuery(order));
}
