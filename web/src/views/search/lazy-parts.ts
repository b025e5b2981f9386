// The parts of the Search view that are not loaded with the page.
import { showDialog } from "../../ui/dialog.ts";
import { lazy } from "../../ui/lazy.tsx";

export const GraphPane = lazy(async () => (await import("./graph/GraphPane.tsx")).GraphPane);
export const GraphBar = lazy(async () => (await import("./graph/GraphBar.tsx")).GraphBar);
export const GraphSettings = lazy(async () => (await import("./graph/GraphSettings.tsx")).GraphSettings);
export const GraphVerdict = lazy(async () => (await import("./graph/GraphVerdict.tsx")).GraphVerdict);
export const Formula = lazy(async () => (await import("./Formula.tsx")).Formula);

export const showFigure = (): Promise<void> => showDialog(import("./figures/Figures.tsx"));
