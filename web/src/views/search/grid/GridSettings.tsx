import type { JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import { USUAL_DIAGONAL } from "#wasm/names.ts";
import { isHex } from "#wasm/plane.ts";
import { MoverSelect } from "../../../controls/Movement.tsx";
import { drawing } from "../../../document/current.ts";
import { editSearch } from "../../../document/edits.ts";
import { GROUPS } from "../../../stage/palette.ts";
import { NumberInput, Select, Switch } from "../../../ui/controls.tsx";

export function GridSettings(): JSX.Element {
  const { swim, unit, group, closest, exact, costLimit, turnCost, smooth } = drawing.value.search;
  const { moves, diagonal } = drawing.value.rules;
  return (
    <>
      <MoverSelect value={{ swim, unit }} onChange={editSearch} />
      <Select
        label="Goal group"
        hint="The search ends at the nearest goal of this group"
        value={group}
        choices={GROUPS}
        onChange={(next) => editSearch({ group: next })}
      />
      <Switch
        label="Get as close as possible"
        hint="If no goal can be reached, end on the nearest cell that can"
        value={closest}
        onChange={(next) => editSearch({ closest: next })}
      />
      {diagonal === USUAL_DIAGONAL && !isHex(moves) && (
        <Switch
          label="Exact diagonals"
          hint="A diagonal costs the square root of 2, not 1.4"
          value={exact}
          onChange={(next) => editSearch({ exact: next })}
        />
      )}
      <Switch
        label="Smooth the path"
        hint="Pulls it into straight lines that keep clear of walls and never cost more"
        value={smooth}
        onChange={(next) => editSearch({ smooth: next })}
      />
      <NumberInput
        label="Turn cost"
        hint={`In steps, for each ${isHex(moves) ? 60 : 45}° between one step and the next`}
        value={turnCost / 10}
        min={0}
        max={LIMITS.turnCost / 10}
        step={0.1}
        onChange={(steps) => editSearch({ turnCost: Math.round(steps * 10) })}
      />
      <NumberInput
        label="Cost limit"
        hint="In steps. Dearer paths are given up"
        value={costLimit === null ? null : costLimit / 10}
        min={0}
        max={1e8}
        step={0.1}
        onChange={(steps) => editSearch({ costLimit: Math.round(steps * 10) })}
        onClear={() => editSearch({ costLimit: null })}
      />
    </>
  );
}
