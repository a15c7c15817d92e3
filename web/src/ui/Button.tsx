import { Icon, type Shape } from "./Icon";

export interface Action {
  icon: Shape;
  label: string;
  onClick(): void;
  look?: "primary" | "danger" | "quiet";
  /** It keeps its place and the keyboard's focus, which a `disabled` button would lose. */
  unavailable?: boolean;
  pressed?: boolean;
  /** It can be reached in another way too, so it may be left out where room is short. */
  spare?: boolean;
  /** It is tapped in a row, as when stepping through moves, so a double tap counts twice. */
  repeats?: boolean;
}

function behaviour({ onClick, unavailable, pressed }: Action) {
  return { onClick: unavailable ? undefined : () => onClick(), "aria-disabled": unavailable, "aria-pressed": pressed };
}

export function Button(action: Action) {
  return (
    <button
      type="button"
      class="button"
      data-look={action.look}
      data-spare={action.spare}
      data-repeats={action.repeats}
      {...behaviour(action)}
    >
      <Icon shape={action.icon} />
      <span>{action.label}</span>
    </button>
  );
}

export function IconButton(action: Action) {
  return (
    <button type="button" class="icon-button" aria-label={action.label} title={action.label} {...behaviour(action)}>
      <Icon shape={action.icon} />
    </button>
  );
}
