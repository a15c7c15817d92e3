import {
  Award,
  Ban,
  BookOpen,
  Castle,
  Crown,
  Dices,
  DoorOpen,
  Flag,
  Footprints,
  Gem,
  Gift,
  GraduationCap,
  Grid3x3,
  Hand,
  Handshake,
  Hourglass,
  type IconNode,
  Lock,
  Pencil,
  Pin,
  Route,
  Scale,
  Shield,
  Sparkles,
  Split,
  Sunrise,
  Sword,
  Swords,
  Target,
  Trophy,
  Zap,
} from "lucide";
import type { Role } from "../api/types";
import { type Piece, ROLES } from "../board/placement";
import { Icon } from "../ui/Icon";
import { type Earned, solvedCount } from "./stars";

const SHAPES = new Map(
  Object.entries({
    award: Award,
    ban: Ban,
    book: BookOpen,
    castle: Castle,
    crown: Crown,
    dice: Dices,
    door: DoorOpen,
    flag: Flag,
    footprints: Footprints,
    fork: Split,
    gem: Gem,
    gift: Gift,
    grid: Grid3x3,
    hand: Hand,
    handshake: Handshake,
    hourglass: Hourglass,
    lock: Lock,
    pencil: Pencil,
    pin: Pin,
    route: Route,
    scale: Scale,
    shield: Shield,
    skewer: Sword,
    sparkles: Sparkles,
    sunrise: Sunrise,
    swords: Swords,
    target: Target,
    trophy: Trophy,
    zap: Zap,
  }),
);

export function shapeOf(picture: string | null): IconNode | Piece {
  if (ROLES.includes(picture as Role)) return `white ${picture as Role}`;
  return SHAPES.get(picture ?? "") ?? GraduationCap;
}

/** A stage's picture, in a ring that fills as its exercises are solved. */
export function Medal({ picture, earned }: { picture: string | null; earned: Earned }) {
  const shape = shapeOf(picture);
  return (
    <span class="medal" style={{ "--done": solvedCount(earned) / earned.length }}>
      <span>
        <Icon shape={shape} />
      </span>
    </span>
  );
}
