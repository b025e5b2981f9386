import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { counted } from "#wasm/format.ts";
import { ALGORITHMS, type Algorithm, algorithmInfo, ideaOf } from "#wasm/names.ts";
import { MovementSection, MoverSelect } from "../../../controls/Movement.tsx";
import { chooseFiles } from "../../../features/importing/opening.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Section } from "../../../ui/containers.tsx";
import { Switch } from "../../../ui/controls.tsx";
import cards from "../cards.module.css";
import { Notice, Sheet } from "../Sheet.tsx";
import { QuerySummary } from "./QuerySummary.tsx";
import { QueryTable } from "./QueryTable.tsx";
import {
  algorithms,
  benchUnit,
  fastKernels,
  openQueryFile,
  type QueryResults,
  queries,
  queryFile,
  queryRecords,
} from "./state.ts";

function choose(algorithm: Algorithm, chosen: boolean): void {
  algorithms.value = ALGORITHMS.filter((each) => (each === algorithm ? chosen : algorithms.value.includes(each)));
}

const chooseQueries = (): void => chooseFiles(openQueryFile);

function obstacle(): { reason: string; fix: JSX.Element } | null {
  if (!queryFile.value) {
    return {
      reason: "Choose a Moving AI map and the .scen file of its queries, or the .scen file alone for this map.",
      fix: <Button tone="raised" label="Choose files" icon={FolderOpen} onClick={chooseQueries} />,
    };
  }
  if (algorithms.value.length > 0) return null;
  return {
    reason: "No algorithm is chosen.",
    fix: <Button tone="raised" label="Use A*" onClick={() => choose("astar", true)} />,
  };
}

function Results({ results }: { results: QueryResults }): JSX.Element {
  const { notices, refused, rows } = results;
  const rules = queries.scene.value?.rules;
  return (
    <>
      {rules && (!["8", "free"].includes(rules.moves) || rules.wrap) && (
        <Notice>A file's lengths are for 8-way moves without wrap. These results were made under other rules.</Notice>
      )}
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {refused.map(({ algorithm, reason }) => (
        <Notice key={algorithm}>
          <b>{algorithmInfo(algorithm).label} was left out.</b> {reason}
        </Notice>
      ))}
      {rows.length > 0 && <QuerySummary results={results} />}
      {rows.length > 0 && <QueryTable results={results} />}
    </>
  );
}

export function QuerySheet(): JSX.Element {
  return (
    <Sheet
      title="A benchmark file"
      question="Each query of a .scen file is timed on this map and checked against the file. Any row opens in Search."
      experiment={queries}
      obstacle={obstacle()}
      suffix="queries"
      records={queryRecords}
    >
      {(results) => <Results results={results} />}
    </Sheet>
  );
}

export function QuerySettings(): JSX.Element {
  const file = queryFile.value;
  return (
    <>
      <Section title="Query file" action={<Button label="Choose" icon={FolderOpen} onClick={chooseQueries} />}>
        <p class={cards.wraps}>
          {file ? `${file.name} · ${counted(file.rows.length, "query", "queries")}` : "None yet."}
        </p>
      </Section>
      <Section title="Timing">
        <Switch
          label="Fast kernels"
          hint="Times the library's pathfinder, which breaks ties as it likes. Off: the order that Search shows"
          value={fastKernels.value}
          onChange={(fast) => (fastKernels.value = fast)}
        />
      </Section>
      <Section title="Algorithms">
        {ALGORITHMS.map((algorithm) => (
          <Switch
            key={algorithm}
            label={algorithmInfo(algorithm).label}
            hint={ideaOf(algorithm)}
            value={algorithms.value.includes(algorithm)}
            onChange={(chosen) => choose(algorithm, chosen)}
          />
        ))}
      </Section>
      <MovementSection>
        <MoverSelect value={benchUnit.value} onChange={(who) => (benchUnit.value = who)} />
      </MovementSection>
    </>
  );
}
