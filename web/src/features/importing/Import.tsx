// The preview of a matrix or an image, with the table from its values or colours to terrain.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RawLevelKey } from "#wasm/engine.ts";
import { formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { engine } from "../../engine/engine.ts";
import { showPreview } from "../../map/canvas/preview.ts";
import { ALL_TERRAINS, terrainChoices } from "../../map/palette.ts";
import { inPresentView, openScene } from "../../map/scene/scenes.ts";
import { Button } from "../../ui/buttons.tsx";
import { clamp } from "../../ui/clamp.ts";
import { Dialog } from "../../ui/containers.tsx";
import { Menu } from "../../ui/controls.tsx";
import { Swatch } from "../../ui/Swatch.tsx";
import { showError } from "../../ui/toasts.ts";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import type { PendingLevel } from "../../worker/protocol.ts";
import "./import.css";

/** An image up to this size is taken to have a pixel for each cell. */
const SUGGESTED_SIDE = 256;

const cssColour = ({ colour }: RawLevelKey): string => `#${colour.toString(16).padStart(6, "0")}`;
const valuesOf = ({ low, high }: RawLevelKey): string => (low === high ? String(low) : `${low} to ${high}`);

/** Read as weights, 0 is a wall. Where that walls in most of the map, the numbers more likely name tiles. */
function seemsTiles(keys: RawLevelKey[], cells: number): boolean {
  return keys.some(
    ({ low, high, count, terrain }) => low === 0 && high === 0 && terrain === "wall" && count > cells / 2,
  );
}

function asTile(key: RawLevelKey): RawLevelKey {
  return key.high === 0 || key.high === 1 ? { ...key, terrain: key.high === 0 ? "plain" : "wall" } : key;
}

export default function Import({
  level,
  image,
  title,
  notices,
  onOpened,
}: PendingLevel & { onOpened(): unknown }): JSX.Element {
  const longest = Math.max(level.width, level.height);
  const [keys, setKeys] = useState(level.keys);
  const suggestedScale = image ? Math.min(1, SUGGESTED_SIDE / longest) : 1;
  const [scale, setScale] = useState(suggestedScale);
  const scaled = (side: number): number => clamp(Math.round(side * scale), 1, LIMITS.side);
  const [width, height] = [scaled(level.width), scaled(level.height)];
  const preview = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    engine.files.previewLevel({ ...level, keys }, width, height).then(
      (bitmap) => showPreview(preview.current, bitmap),
      (error) => showError("Could not draw the preview", error),
    );
  }, [level, keys, width, height]);

  const open = async (): Promise<void> => {
    const read = async () => inPresentView(await engine.files.sceneOfLevel({ ...level, keys }, width, height, title));
    const edited = scale !== suggestedScale || keys.some(({ terrain }, at) => terrain !== level.keys[at]?.terrain);
    if (await openScene(title, read, { edited })) onOpened();
  };
  const side = (label: string, cells: number, pixels: number): JSX.Element => (
    <WholeNumber
      label={label}
      value={cells}
      min={1}
      max={LIMITS.side}
      onChange={(next) => setScale(Math.min(next / pixels, LIMITS.side / longest))}
    />
  );

  return (
    <Dialog title={image ? "Open an image" : "Open a matrix"}>
      <div class="import">
        <figure>
          <canvas ref={preview} role="img" aria-label="Preview of the map" />
          <figcaption class="muted">
            {[`${formatCount(width)} × ${formatCount(height)} cells.`, ...notices].join(" ")}
          </figcaption>
        </figure>
        <form method="dialog" onSubmit={open}>
          {image && side("Width", width, level.width)}
          {image && side("Height", height, level.height)}
          <div class="keys">
            <table>
              <thead>
                <tr>
                  <th>{image ? "Colour" : "Value"}</th>
                  <th>{image ? "Pixels" : "Cells"}</th>
                  <th>Terrain</th>
                </tr>
              </thead>
              <tbody>
                {keys.map((key, index) => {
                  const name = image ? cssColour(key) : valuesOf(key);
                  return (
                    <tr key={name}>
                      <th scope="row">
                        {image && <Swatch colour={name} />} {name}
                      </th>
                      <td class="muted">{formatCount(key.count)}</td>
                      <td>
                        <Menu
                          label={`Terrain for ${name}`}
                          value={key.terrain}
                          choices={terrainChoices(ALL_TERRAINS)}
                          onChange={(terrain) => setKeys(keys.with(index, { ...key, terrain }))}
                        />
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </div>
          {!image && seemsTiles(keys, level.width * level.height) && (
            <div class="hint">
              <p>Read as weights, most of this map is wall. If the numbers name tiles, give each its terrain.</p>
              <Button label="0 is land, 1 is wall" tone="raised" onClick={() => setKeys(keys.map(asTile))} />
            </div>
          )}
          <button type="submit" class="button primary">
            Open the map
          </button>
        </form>
      </div>
    </Dialog>
  );
}
