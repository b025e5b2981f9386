// What only some files have to choose: a level, a header, or a size.
import type { JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import { clamp } from "../../ui/clamp.ts";
import { Select, Switch } from "../../ui/controls.tsx";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import type { Choices, LevelPreview } from "../../worker/protocol.ts";

interface Props {
  preview: LevelPreview;
  choices: Choices;
  onChange(choices: Choices): void;
}

export function LevelSettings({ preview, choices, onChange }: Props): JSX.Element {
  const { levels, pixels } = preview;
  const header = preview.header && (choices.header ?? preview.header);
  const side = (label: string, axis: "width" | "height"): JSX.Element | undefined => {
    if (!pixels) return undefined;
    const widest = Math.max(1, Math.floor((LIMITS.side * pixels.width) / Math.max(pixels.width, pixels.height)));
    const resize = (cells: number): void =>
      onChange({ ...choices, width: clamp(Math.round((cells * pixels.width) / pixels[axis]), 1, widest) });
    return <WholeNumber label={label} value={preview[axis]} min={1} max={LIMITS.side} onChange={resize} />;
  };
  return (
    <>
      {levels.length > 1 && (
        <Select
          label="Level"
          value={choices.level ?? preview.level}
          choices={levels.map((name) => [name, name] as const)}
          onChange={(level) => onChange({ ...choices, level })}
        />
      )}
      {header &&
        (["row", "column"] as const).map((line) => (
          <Switch
            key={line}
            label={`The first ${line} is labels`}
            value={header[line]}
            onChange={(dropped) => onChange({ ...choices, header: { ...header, [line]: dropped } })}
          />
        ))}
      {side("Width", "width")}
      {side("Height", "height")}
    </>
  );
}
