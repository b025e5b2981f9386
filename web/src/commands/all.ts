import { EDIT_COMMANDS } from "./editing.ts";
import { FILE_COMMANDS } from "./files.ts";
import { VIEW_COMMANDS } from "./viewing.ts";

export const COMMANDS = { ...EDIT_COMMANDS, ...VIEW_COMMANDS, ...FILE_COMMANDS };
