// What the app loads when the view is first shown.
export { ColonyPanel } from "./ColonyPanel.tsx";
export { ColonyStage } from "./ColonyStage.tsx";
export { ColonyKey, ColonyToolOptions, TappedInColony } from "./Summary.tsx";
