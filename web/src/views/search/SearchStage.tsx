import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ZoomButtons } from "../../controls/MapBars.tsx";
import { drawing } from "../../document/current.ts";
import { focusPane, hoveredPane, showsMap, wantsDiagram } from "../../document/view.ts";
import { tiling } from "../../stage/camera.ts";
import { CommandButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { useSize } from "../../ui/size.ts";
import { Caption, longestCaption } from "./Caption.tsx";
import { Guide } from "./Guide.tsx";
import { FOLLOW_COMMAND, follow } from "./grid/following.ts";
import { layOut } from "./pane-layout.ts";
import { problemParts } from "./problems.ts";
import styles from "./SearchStage.module.css";

/** The shape of a problem that has no map. */
const PAGE = { width: 3, height: 2 };

function SearchPane({ index }: { index: number }): JSX.Element {
  const { Pane } = problemParts.value;
  const hover = (): void => {
    hoveredPane.value = index;
  };
  return (
    <div
      class={styles.pane}
      data-pane
      onPointerDown={() => focusPane(index)}
      onPointerMoveCapture={hover}
      onKeyDownCapture={hover}
      onPointerLeave={() => (hoveredPane.value = null)}
    >
      <div class={styles.content}>
        <Pane index={index} />
      </div>
      <Caption index={index} />
    </div>
  );
}

export function SearchStage(): JSX.Element {
  const { search } = drawing.value;
  const { Bar } = problemParts.value;
  const stage = useRef<HTMLDivElement>(null);
  const { columns, holdsGuide } = layOut(
    search.panes.length,
    useSize(stage),
    showsMap.value ? tiling.value.extent : PAGE,
  );
  const letters = useComputed(longestCaption).value;
  const lone = search.panes.length === 1;
  const clearOfBars = showsMap.value && (!lone || wantsDiagram.value);
  const smoothed = showsMap.value && search.smooth;
  useSignalEffect(follow);
  return (
    <div class={styles.stage} ref={stage}>
      {!holdsGuide && <Guide />}
      <div
        class={classes(
          styles.panes,
          lone && styles.lone,
          clearOfBars && styles.clearOfBars,
          smoothed && styles.smoothed,
        )}
        style={{ "--columns": columns, "--letters": letters }}
      >
        {search.panes.map((_, index) => (
          <SearchPane key={index} index={index} />
        ))}
        {holdsGuide && <Guide inPane />}
        {showsMap.value && (
          <ZoomButtons class={styles.zoom}>
            <CommandButton command={FOLLOW_COMMAND} />
          </ZoomButtons>
        )}
      </div>
      {Bar && <Bar />}
    </div>
  );
}
