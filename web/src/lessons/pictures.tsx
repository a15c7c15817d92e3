// What is asked, and the answers to pick from, for a child who cannot read.

import { MoveRight, Shield, ShieldOff, ThumbsDown, ThumbsUp, Zap } from "lucide";
import type { ComponentChildren } from "preact";
import type { LessonExercise, LessonScene } from "../api/types";
import { type Piece, readPlacement, roleOf, sideOf } from "../board/placement";
import { Icon } from "../ui/Icon";
import { shapeOf } from "./Medal";
import { StarShape } from "./parts";
import { HandShape, Sign, TickMark } from "./Tokens";

/** More would not fit a phone. */
const MOST_SHOWN = 9;

const PLAIN_PICTURES = new Map([
  ["yes", ThumbsUp],
  ["no", ThumbsDown],
  ["no-shield", ShieldOff],
]);

const figure = (piece: Piece) => <i data-piece={piece} />;

const coins = (count: number) => times(count, () => <i class="coin" />);

/** Two piles of coins, of which the bigger is ticked. */
function BiggerPile() {
  return (
    <span class="piles">
      <span class="pile">{coins(2)}</span>
      <span class="pile">{coins(6)}</span>
      <TickMark />
    </span>
  );
}

function OnePicture({ name }: { name: string }) {
  if (name === "light" || name === "dark") return <i class="swatch" data-shade={name} />;
  if (name === "tap") return <HandShape />;
  if (name === "more") return <BiggerPile />;
  if (name === "?" || name === "!") return <Sign kind={name === "?" ? "question" : "danger"} value={null} />;
  if (/^\d$/.test(name)) return <Sign kind="value" value={Number(name)} />;
  const [prey] = /^x.$/.test(name) ? readPlacement(name.slice(1)).values() : [];
  if (prey) return <Prey>{figure(prey)}</Prey>;
  const [lettered] = name.length === 1 ? readPlacement(name).values() : [];
  const shape = lettered ?? PLAIN_PICTURES.get(name) ?? shapeOf(name);
  return <Icon shape={shape} />;
}

/** As a lesson file names them, with spaces between. */
export function Pictures({ names }: { names: string }) {
  return (
    <span class="pictures" data-pictures={names} aria-hidden="true">
      {names.split(/\s+/).map((name, index) => (
        <OnePicture key={index} name={name} />
      ))}
    </span>
  );
}

const times = (count: number, draw: (index: number) => ComponentChildren) =>
  Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, index) => draw(index));

/** The learner's pieces that the exercise is about. Pawns and the king count only where there is nothing else. */
function movers({ start, near }: LessonExercise, except: string[] = []): Piece[] {
  const placed = [...readPlacement(start.frame.fen)].flatMap(([square, piece]) =>
    except.includes(square) ? [] : piece,
  );
  const own = [...new Set(placed)].filter((piece) => sideOf(piece) === near);
  const big = own.filter((piece) => roleOf(piece) !== "pawn" && roleOf(piece) !== "king");
  return big.length > 0 ? big : own;
}

/** Who does something, and what comes of it. */
function parts(exercise: LessonExercise, scene: LessonScene): [ComponentChildren, ComponentChildren] | null {
  const { goal, start, count, picture } = exercise;
  const [named, result] = picture?.split(">").map((names) => <Pictures key={names} names={names.trim()} />) ?? [];
  if (result) return [named, result];
  const board = readPlacement(scene.frame.fen);
  const piecesOn = (squares: string[], on = board) => squares.flatMap((square) => on.get(square) ?? []).map(figure);
  const signed = (kind: string, { signs }: LessonScene) => signs.flatMap((it) => (it.kind === kind ? it.square : []));
  const first = readPlacement(start.frame.fen);
  const few = movers(exercise, signed("exposed", start));
  const mover = few.length <= 2 ? few.map(figure) : <HandShape />;
  const slot = (index: number) => (index < scene.found.length ? <TickMark /> : <i class="slot" />);
  const shield = <Icon shape={Shield} />;
  const enemyKing = figure(`${exercise.near === "white" ? "black" : "white"} king`);
  switch (goal) {
    case "stars":
      return [
        named ?? mover,
        times(start.stars.length, (index) => (index < scene.stars.length ? <StarShape /> : <TickMark />)),
      ];
    case "capture-all": {
      const left = piecesOn(signed("prey", scene)).map((prey, index) => <Prey key={index}>{prey}</Prey>);
      return [mover, times(signed("prey", start).length, (index) => left[index] ?? <TickMark />)];
    }
    case "reach":
      return [piecesOn(start.marks.rings), [<HandShape key="hand" />, ...times(count ?? 0, slot)]];
    case "squares":
      return [<HandShape key="hand" />, times(count ?? 0, slot)];
    case "any-square":
      return named ? [<HandShape key="hand" />, named] : null;
    case "set-up":
      return scene.in_hand && [figure(`${scene.in_hand[0]} ${scene.in_hand[1]}`), [<HandShape key="hand" />, slot(0)]];
    case "rescue":
      return signed("danger", start).length > 0
        ? [[piecesOn(signed("danger", start), first), <Sign key="sign" kind="danger" value={null} />], shield]
        : null;
    case "protect":
      return [mover, [piecesOn(signed("exposed", start), first), shield]];
    case "question":
      return named ? [named, <Sign key="sign" kind="question" value={null} />] : null;
    case "win":
      return signed("value", start).length > 0 ? [mover, coins(count ?? 0)] : null;
    case "check":
      return [mover, [enemyKing, <Icon key="sign" shape={Zap} />]];
    default:
      return null;
  }
}

function Prey({ children }: { children: ComponentChildren }) {
  return (
    <span class="prey">
      {children}
      <Sign kind="prey" value={null} />
    </span>
  );
}

/** The task as a row of pictures, which keeps count as the child goes on. The sentence says the same. */
export function GoalPicture({ exercise, scene }: { exercise: LessonExercise; scene: LessonScene }) {
  const [doer, aim] = parts(exercise, scene) ?? [];
  if (!doer) return null;
  return (
    <div class="goal" aria-hidden="true">
      {doer}
      <Icon shape={MoveRight} />
      <span>{aim}</span>
    </div>
  );
}
