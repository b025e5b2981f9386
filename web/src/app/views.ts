import type { ComponentType } from "preact";
import type { View } from "../document/view.ts";
import { ColonyPanel } from "../views/colony/ColonyPanel.tsx";
import { ColonyStage } from "../views/colony/ColonyStage.tsx";
import { FieldPanel } from "../views/field/FieldPanel.tsx";
import { FieldStage } from "../views/field/FieldStage.tsx";
import { LabPanel, LabStage } from "../views/lab/LabView.tsx";
import { SearchPanel } from "../views/search/SearchPanel.tsx";
import { SearchStage } from "../views/search/SearchStage.tsx";

type Mode = View["mode"];

export const VIEWS: Record<Mode, { name: string; Stage: ComponentType; Settings: ComponentType }> = {
  field: { name: "Field", Stage: FieldStage, Settings: FieldPanel },
  colony: { name: "Colony", Stage: ColonyStage, Settings: ColonyPanel },
  search: { name: "Search", Stage: SearchStage, Settings: SearchPanel },
  lab: { name: "Lab", Stage: LabStage, Settings: LabPanel },
};

export const MODES = Object.keys(VIEWS) as Mode[];
