import { LayoutGrid, Menu as MenuIcon } from "lucide-preact";
import type { JSX } from "preact";
import { COMMANDS } from "../commands/all.ts";
import { drawing } from "../state/drawing.ts";
import { EXAMPLES } from "../state/examples.ts";
import { openExample } from "../state/scenes.ts";
import { mode, setView } from "../state/view.ts";
import { Button, CommandButton } from "../ui/buttons.tsx";
import { Segmented } from "../ui/controls.tsx";
import { MODES, VIEWS } from "./views.ts";

const FILE_COMMANDS = [COMMANDS.new, COMMANDS.open, COMMANDS.save, COMMANDS.help];

/** On a phone this holds the file commands too. */
function MainMenu(): JSX.Element {
  const andClose = (run: () => unknown) => (): void => {
    document.getElementById("main-menu")?.hidePopover();
    run();
  };
  return (
    <>
      <button
        type="button"
        class="button wide quiet"
        popovertarget="main-menu"
        aria-label="Examples"
        title="Open an example"
      >
        <LayoutGrid class="desktop" size={17} aria-hidden />
        <MenuIcon class="phone" size={19} aria-hidden />
        <span>Examples</span>
      </button>
      <div id="main-menu" class="popover" popover="auto">
        <div class="phone">
          {FILE_COMMANDS.map((command) => (
            <CommandButton key={command.label} command={command} form="text" onClick={andClose(command.run)} />
          ))}
          <h2>Examples</h2>
        </div>
        {EXAMPLES.map(({ file, title }) => (
          <Button key={file} label={title} onClick={andClose(() => openExample(file))} />
        ))}
      </div>
    </>
  );
}

export function TopBar(): JSX.Element {
  const { title } = drawing.value;
  return (
    <header class="top-bar">
      <div class="identity">
        <h1>Wayfield</h1>
        {title && <span class="scene-title desktop">/ {title}</span>}
        <MainMenu />
      </div>
      <Segmented
        label="View"
        value={mode.value}
        choices={MODES.map((each) => [each, VIEWS[each].name])}
        onChange={(next) => setView({ mode: next })}
      />
      <div class="actions">
        <div class="desktop">
          {FILE_COMMANDS.map((command) => (
            <CommandButton key={command.label} command={command} form={command === COMMANDS.help ? "icon" : "wide"} />
          ))}
        </div>
        <CommandButton command={COMMANDS.share} form="wide" tone="primary" />
      </div>
    </header>
  );
}
