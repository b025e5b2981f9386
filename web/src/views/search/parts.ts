// What the app loads when the view is first shown.
export { SearchPanel } from "./SearchPanel.tsx";
export { SearchStage } from "./SearchStage.tsx";
