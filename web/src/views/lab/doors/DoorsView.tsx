import type { JSX } from "preact";
import type uPlot from "uplot";
import type { ChartOptions } from "../../../ui/Chart.tsx";
import { Section } from "../../../ui/containers.tsx";
import { Select } from "../../../ui/controls.tsx";
import ui from "../../../ui/shared.module.css";
import cards from "../cards.module.css";
import { countAxis, Figure } from "../Figure.tsx";
import type { DoorRun } from "../measuring/doors.ts";
import { Sheet, Table } from "../Sheet.tsx";
import { mean } from "../statistics.ts";
import { doorRecords, doors, people, walkingSpeed } from "./state.ts";

/** People a second for each metre of width, roughly, in experiments with people. */
const USUAL_FLOW = 1.9;
const SEYFRIED = "Seyfried and others, 2009";
const PUBLISHED = [
  { metres: 1, flow: 1.9, source: SEYFRIED },
  { metres: 1.2, flow: 2.36, source: SEYFRIED },
  { metres: 2, flow: 3.55, source: "JuPedSim’s validation data" },
];

const fromZero: uPlot.Range.Function = (_, __, most) => [0, Math.ceil(most || 1)];

const CHART: Partial<ChartOptions> = {
  scales: { x: { time: false, range: [0.9, 3.1] }, y: { range: fromZero } },
  axes: [{ ...countAxis("Width of the door, in metres"), incrs: [0.5, 1] }, countAxis()],
};

/** A row for each width that was run or published. */
function byWidth(runs: DoorRun[]) {
  const widths = new Set([...runs, ...PUBLISHED].map(({ metres }) => metres));
  return [...widths]
    .sort((a, b) => a - b)
    .map((metres) => {
      const flows = runs.filter((run) => run.metres === metres).map(({ flow }) => flow);
      const published = PUBLISHED.find((each) => each.metres === metres);
      return { metres, flows, flow: flows.length > 0 ? mean(flows) : null, published };
    });
}

const span = (values: number[], digits: number): string =>
  [...new Set([Math.min(...values), Math.max(...values)].map((value) => value.toFixed(digits)))].join(" to ");

function Results({ runs }: { runs: DoorRun[] }): JSX.Element {
  const rows = byWidth(runs);
  const perMetre = rows.flatMap(({ flow, metres }) => (flow === null ? [] : flow / metres));
  return (
    <>
      <div class={cards.card}>
        <p class={cards.verdict}>
          {`A metre of door passes ${span(perMetre, 1)} discs a second, and about ${USUAL_FLOW} real people.`}
        </p>
        <p class={cards.footnote}>
          {`${runs[0]?.people} discs walked at ${runs[0]?.speed} m/s. `}
          The first and last tenth through the door are not counted. The discs are all alike, never panic or fall, and
          were tuned to figures like these.
        </p>
      </div>
      <Figure
        title="People a second"
        names={["Wayfield", `${USUAL_FLOW} for each metre`]}
        dots="Measured with people"
        options={CHART}
        data={[
          rows.map(({ metres }) => metres),
          rows.map(({ flow }) => flow),
          rows.map(({ metres }) => USUAL_FLOW * metres),
          rows.map(({ published }) => published?.flow ?? null),
        ]}
      />
      <div class={cards.card}>
        <Table label="People a second, by the width of the door">
          <thead>
            <tr>
              <th>Door</th>
              <th>Wayfield</th>
              <th>Range of runs</th>
              <th>People</th>
              <th>Source</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ metres, flows, flow, published }) => (
              <tr key={metres}>
                <th scope="row">{`${metres.toFixed(1)}\u00a0m`}</th>
                <td>{flow?.toFixed(2)}</td>
                <td>{flow !== null && span(flows, 2)}</td>
                <td>{published?.flow.toFixed(2)}</td>
                <td>{published?.source}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </>
  );
}

export function DoorsSheet(): JSX.Element {
  return (
    <Sheet
      title="Flow through a door"
      question="A crowd leaves a room by one door. How many pass each second? This is no tool for certifying a building."
      experiment={doors}
      obstacle={null}
      suffix="doors"
      records={doorRecords}
    >
      {(runs) => <Results runs={runs} />}
    </Sheet>
  );
}

export function DoorsSettings(): JSX.Element {
  return (
    <Section title="Doors">
      <Select
        label="People"
        value={people.value}
        choices={[100, 300, 600].map((count) => [count, String(count)])}
        onChange={(count) => (people.value = count)}
      />
      <Select
        label="Walking speed"
        value={walkingSpeed.value}
        choices={[0.8, 1.34, 2].map((speed) => [speed, `${speed} m/s`])}
        onChange={(speed) => (walkingSpeed.value = speed)}
      />
      <p class={ui.muted}>It has a room of its own, and does not use the open scene. A cell is half a metre.</p>
    </Section>
  );
}
