import type { JSX } from "preact";
import { RESOURCES } from "#wasm/names.ts";
import { drawing } from "../../document/current.ts";
import { view } from "../../document/view.ts";
import { MapPane } from "../../map/canvas/MapPane.tsx";
import { ZoomButtons } from "../../map/controls/MapBars.tsx";
import { RunLegend } from "../../map/controls/RunLegend.tsx";
import { RESOURCE_LOOKS } from "../../map/palette.ts";
import { Key } from "../../ui/Swatch.tsx";
import { drawColonyFigures, drawColonyGround } from "./draw.ts";
import { fieldName, teamName } from "./wording.ts";
export function ColonyStage(): JSX.Element {
  const { field } = view.value;
  const wanted = RESOURCES.filter((kind) => drawing.value.buildings.some(({ wants }) => wants.includes(kind)));
  return (
    <>
      <MapPane
        label="The map, with its distance field and units"
        ground={drawColonyGround}
        figures={drawColonyFigures}
      />
      <RunLegend>
        {field && <b>{`${teamName(field.team)} · ${fieldName(field)}`}</b>}
        {!field && wanted.length > 0 && (
          <span class="key desktop">
            {wanted.map((kind) => (
              <Key key={kind} {...RESOURCE_LOOKS[kind]} />
            ))}
          </span>
        )}
      </RunLegend>
      <ZoomButtons />
    </>
  );
}
