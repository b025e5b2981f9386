// The parts of the Search view that are not loaded with the page.
import { showDialog } from "../../ui/dialog.ts";
import { onDemand } from "../../ui/on-demand.tsx";

export const GraphPane = onDemand(async () => (await import("./graph/GraphPane.tsx")).GraphPane);
export const GraphBar = onDemand(async () => (await import("./graph/GraphBar.tsx")).GraphBar);
export const GraphSettings = onDemand(async () => (await import("./graph/GraphSettings.tsx")).GraphSettings);
export const GraphVerdict = onDemand(async () => (await import("./graph/GraphVerdict.tsx")).GraphVerdict);
export const Formula = onDemand(async () => (await import("./Formula.tsx")).Formula);

export const showFigure = (): Promise<void> => showDialog(import("./figures/Figures.tsx"));
