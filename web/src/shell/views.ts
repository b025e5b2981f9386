import type { ComponentType } from "preact";
import { ColonyPanel } from "../colony/ColonyPanel.tsx";
import { FieldPanel } from "../field/FieldPanel.tsx";
import { RunStage } from "../field/RunStage.tsx";
import { LabPanel, LabStage } from "../lab/LabView.tsx";
import { SearchPanel } from "../search/SearchPanel.tsx";
import { SearchStage } from "../search/SearchStage.tsx";
import type { View } from "../state/view.ts";

type Mode = View["mode"];

export const VIEWS: Record<Mode, { name: string; Stage: ComponentType; Settings: ComponentType }> = {
  field: { name: "Field", Stage: RunStage, Settings: FieldPanel },
  colony: { name: "Colony", Stage: RunStage, Settings: ColonyPanel },
  search: { name: "Search", Stage: SearchStage, Settings: SearchPanel },
  lab: { name: "Lab", Stage: LabStage, Settings: LabPanel },
};

export const MODES = Object.keys(VIEWS) as Mode[];
