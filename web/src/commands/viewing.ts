import {
  LayoutGrid,
  LocateFixed,
  Minus,
  Play,
  Plus,
  Presentation,
  RotateCcw,
  Scan,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
  Waves,
} from "lucide-preact";
import { fit, zoom } from "../state/camera.ts";
import { showDialog } from "../state/dialog.ts";
import { following, toggleFollowing } from "../state/following.ts";
import { presenting, togglePresenting } from "../state/presenting.ts";
import { runClock } from "../state/run-clock.ts";
import { searchClock } from "../state/search-clock.ts";
import { mode, showsMap } from "../state/view.ts";
import type { Commands } from "./command.ts";

const ZOOM_STEP = 1.5;

export const clock = (): typeof runClock | typeof searchClock => (mode.value === "search" ? searchClock : runClock);
const timed = (): boolean => mode.value !== "lab";
const running = (): boolean => mode.value === "field" || mode.value === "colony";
const onMap = (): boolean => showsMap.value;

export const VIEW_COMMANDS = {
  play: { label: "Play or pause", icon: Play, keys: ["Space"], run: () => clock().toggle(), enabled: timed },
  rewind: { label: "Back to the start", icon: SkipBack, keys: ["Home"], run: () => clock().seek(0), enabled: timed },
  back: { label: "Step back", icon: StepBack, keys: [",", "PageUp"], run: () => clock().step(-1), enabled: timed },
  forward: {
    label: "Step forward",
    icon: StepForward,
    keys: [".", "PageDown"],
    run: () => clock().step(1),
    enabled: timed,
  },
  end: {
    label: "Skip to the end",
    icon: SkipForward,
    keys: ["End"],
    run: () => clock().seek(Number.POSITIVE_INFINITY),
    enabled: timed,
  },
  restart: { label: "Start a new run", icon: RotateCcw, keys: ["Z"], run: () => runClock.restart(), enabled: running },
  wave: {
    label: "Replay the wavefront",
    icon: Waves,
    keys: ["W"],
    run: () => (runClock.wavefront.value = 0),
    enabled: running,
  },
  examples: {
    label: "Examples",
    icon: LayoutGrid,
    keys: ["X"],
    run: () => showDialog(import("../dialogs/Gallery.tsx")),
  },
  present: { label: "Present", icon: Presentation, keys: ["P"], run: togglePresenting, active: () => presenting.value },
  stopPresenting: {
    label: "Stop presenting",
    icon: Presentation,
    keys: ["Escape"],
    run: togglePresenting,
    enabled: () => presenting.value,
  },
  zoomOut: { label: "Zoom out", icon: Minus, keys: ["-"], run: () => zoom(1 / ZOOM_STEP), enabled: onMap },
  zoomIn: { label: "Zoom in", icon: Plus, keys: ["+", "="], run: () => zoom(ZOOM_STEP), enabled: onMap },
  follow: {
    label: "Follow the search up close",
    icon: LocateFixed,
    keys: ["C"],
    run: toggleFollowing,
    enabled: () => mode.value === "search" && onMap(),
    active: () => following.value,
  },
  fit: { label: "Fit the map", icon: Scan, keys: ["0"], run: fit, enabled: onMap },
} satisfies Commands;
