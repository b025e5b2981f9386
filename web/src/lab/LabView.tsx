export const LabStage = (): null => null;
export const LabPanel = (): null => null;
