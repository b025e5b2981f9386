import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import type { Command } from "./command.ts";
import { describeKey } from "./command.ts";
import { Swatch } from "./Swatch.tsx";

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  onClick(): unknown;
  /** "icon" shows no text; "wide" shows it only where the window has room. */
  form?: "icon" | "wide" | "text";
  tone?: "quiet" | "raised" | "primary";
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  desktopOnly?: boolean;
}

export function Button({
  label,
  icon: Icon,
  onClick,
  form = "text",
  tone = "quiet",
  shortcut,
  pressed,
  disabled,
  desktopOnly,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${form} ${tone}${desktopOnly ? " desktop" : ""}`}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${describeKey(shortcut)})` : label}
      disabled={disabled}
      onClick={(event) => {
        // After a click, Space should play and pause, not press this again.
        if (event.detail > 0) event.currentTarget.blur();
        onClick();
      }}
    >
      {Icon && <Icon size={form === "icon" ? 19 : 17} aria-hidden />}
      {form !== "icon" && <span>{label}</span>}
    </button>
  );
}

export function CommandButton({ command, ...overrides }: { command: Command } & Partial<ButtonProps>): JSX.Element {
  const { label, icon, keys, run, active, enabled } = command;
  return (
    <Button
      form="icon"
      label={label}
      icon={icon}
      shortcut={keys[0]}
      onClick={run}
      pressed={active?.()}
      disabled={enabled?.() === false}
      {...overrides}
    />
  );
}

export function Chip({
  label,
  colour,
  pressed,
  onClick,
}: {
  label: string;
  colour: string;
  pressed: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="button chip" aria-pressed={pressed} onClick={onClick}>
      <Swatch colour={colour} />
      {label}
    </button>
  );
}
