// The tool in hand, and its settings.
import { computed, signal } from "@preact/signals";
import type { Terrain } from "#wasm/engine.ts";
import { drawing } from "./drawing.ts";
import { mode } from "./view.ts";

export type ToolName = "select" | "pan" | "brush" | "eraser" | "goal" | "start";

export const LARGEST_BRUSH = 64;

export const toolName = signal<ToolName>("brush");
export const brushTerrain = signal<Terrain>("wall");
export const brushSize = signal(2);
export const chosenGroup = signal(0);

/** The group that a new goal joins: in Search, always the one being searched for. */
export const goalGroup = computed(() => (mode.value === "search" ? drawing.value.search.group : chosenGroup.value));

/** True from pointer down to pointer up. */
export const gestureUnderWay = signal(false);
