import { useLayoutEffect, useRef } from "preact/hooks";
import { targetOf, transport } from "../api/client";
import type { Query, Target } from "../api/transport/transport";
import type { Arrow, Marks, Side } from "../api/types";
import { endpoints } from "../base/routes";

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

function diagramQuery({ fen, side, style, marks, arrows = [], ...order }: DiagramOrder): Query {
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

export function diagramTarget(order: DiagramOrder, format: "svg" | "png" = "svg"): Target {
  return targetOf(endpoints.diagram(format), diagramQuery(order));
}

interface PictureProps {
  order: DiagramOrder;
  alt: string;
  class?: string;
  /** In pixels, to keep its room while it loads. */
  size?: number;
}

/** A picture of a position, fit for print. */
export function Picture({ order, alt, class: className, size }: PictureProps) {
  const image = useRef<HTMLImageElement>(null);
  const target = diagramTarget(order);
  useLayoutEffect(() => (image.current ? transport.show(target, image.current) : undefined), [JSON.stringify(target)]);
  return <img ref={image} class={className} alt={alt} width={size} height={size} />;
}
