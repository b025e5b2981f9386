import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#wasm/limits.ts";
import { run } from "../../document/current.ts";
import { isFree, USE_EIGHT_WAY } from "../../document/free-movement.ts";
import type { Transaction } from "../../document/transaction.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import { closeDialog } from "../../ui/dialog.ts";
import ui from "../../ui/shared.module.css";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import { makeChallenge } from "./level.ts";

const USUAL_WALLS = 20;

export default function NewChallenge(): JSX.Element {
  const [walls, setWalls] = useState(USUAL_WALLS);
  const [fault, setFault] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const command = async (scene: Transaction): Promise<void> => {
      const refusal = await makeChallenge(scene, walls);
      if (refusal) setFault(refusal);
      else closeDialog();
    };
    void run(command, { failure: "Could not make the challenge" });
  }

  return (
    <Dialog title="Make it a challenge">
      <form onSubmit={submit}>
        <p>
          In <b>the longest way</b>, a player gets a few walls and makes the squads' routes as long as possible. Play it
          yourself, then press Share: the link carries your score to beat, but not your walls.
        </p>
        <WholeNumber label="Walls" value={walls} min={1} max={LIMITS.walls} onChange={setWalls} />
        {fault && (
          <p class={ui.warning} role="alert">
            {fault}
          </p>
        )}
        {isFree.value && <p class={ui.warning}>A challenge needs a stepping rule, and movement is Free.</p>}
        <Button label={isFree.value ? `${USE_EIGHT_WAY.label} and play` : "Play"} tone="primary" submit />
      </form>
    </Dialog>
  );
}
