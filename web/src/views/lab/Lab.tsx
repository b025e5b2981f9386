import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Segmented } from "../../ui/controls.tsx";
import { CrossingSettings, CrossingSheet } from "./crossing/CrossingView.tsx";
import { DoorsSettings, DoorsSheet } from "./doors/DoorsView.tsx";
import styles from "./Lab.module.css";
import { QuerySettings, QuerySheet } from "./queries/QueryView.tsx";
import { openQueryFile } from "./queries/state.ts";
import { RoutingSettings, RoutingSheet } from "./routing/RoutingView.tsx";

const ROUTING = { name: "Routing", Sheet: RoutingSheet, Settings: RoutingSettings };
const CROSSING = { name: "Field or A*", Sheet: CrossingSheet, Settings: CrossingSettings };
const DOORS = { name: "Doors", Sheet: DoorsSheet, Settings: DoorsSettings };
const QUERIES = { name: "Benchmark", Sheet: QuerySheet, Settings: QuerySettings };

const shown = signal(ROUTING);

export function Stage(): JSX.Element {
  const { Sheet } = shown.value;
  return (
    <section class={styles.lab} aria-label="Lab">
      <Segmented
        label="Experiment"
        value={shown.value}
        choices={[ROUTING, CROSSING, DOORS, QUERIES].map((each) => [each, each.name])}
        onChange={(next) => (shown.value = next)}
      />
      <Sheet />
    </section>
  );
}

export function Settings(): JSX.Element {
  return <shown.value.Settings />;
}

export async function showQueryFile(file: File): Promise<void> {
  if (await openQueryFile(file)) shown.value = QUERIES;
}
