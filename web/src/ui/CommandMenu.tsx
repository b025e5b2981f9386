import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { CommandButton } from "./buttons.tsx";
import type { Command } from "./command.ts";

/** On a phone, this holds what a bar has no room for. Its button takes the icon of the command that is active. */
export function CommandMenu({
  label,
  icon,
  commands,
}: {
  label: string;
  icon: LucideIcon;
  commands: Command[];
}): JSX.Element {
  const id = useId();
  const active = commands.find((command) => command.active?.());
  const Icon = active?.icon ?? icon;
  return (
    <div class="phone">
      <button type="button" class={active ? "button icon raised" : "button icon"} popovertarget={id} aria-label={label}>
        <Icon size={19} aria-hidden />
      </button>
      <div id={id} class="popover" popover="auto">
        {commands.map((command) => (
          <CommandButton
            key={command.label}
            command={command}
            form="text"
            onClick={() => {
              document.getElementById(id)?.hidePopover();
              command.run();
            }}
          />
        ))}
      </div>
    </div>
  );
}
