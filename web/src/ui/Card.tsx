import { ChevronRight } from "lucide";
import { Link } from "../base/router";
import type { PageAddress } from "../base/routes";
import { Icon, type Shape } from "./Icon";

interface CardProps {
  /** Without one, the card shows two pawns. */
  icon?: Shape;
  title: string;
  text: string;
}

function CardContent({ icon, title, text }: CardProps) {
  return (
    <>
      <span class="emblem">
        {icon ? (
          <Icon shape={icon} />
        ) : (
          <>
            <i data-piece="white pawn" />
            <i data-piece="black pawn" />
          </>
        )}
      </span>
      <span>
        <b>{title}</b> <span>{text}</span>
      </span>
      <Icon shape={ChevronRight} />
    </>
  );
}

export function CardButton({ onClick, ...card }: CardProps & { onClick(): void }) {
  return (
    <button type="button" class="card" onClick={onClick}>
      <CardContent {...card} />
    </button>
  );
}

export function CardLink({ to, ...card }: CardProps & { to: PageAddress }) {
  return (
    <Link to={to} class="card">
      <CardContent {...card} />
    </Link>
  );
}
