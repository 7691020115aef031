// The messages between the page and a widget's worker. `playground/src/runtime` defines their meaning.

export interface SourceFile {
  name: string;
  text: string;
}

export type DragPhase = "start" | "move" | "drop" | "cancel";

export type Input =
  | "press"
  | { value: string }
  | { drag: { phase: DragPhase; x: number; y: number; dx: number; dy: number; over: string | null } }
  | { zoom: { factor: number; x: number; y: number } }
  | { files: SourceFile[] };

export type WidgetEvent =
  | "draw"
  | "settle"
  | "tick"
  | "storageFailed"
  | { act: { action: string; input: Input } }
  | { edit: { revision: number; text: string } }
  | { cursor: { line: number } }
  | { hover: { offset: number } }
  | { tip: { subject: string } }
  | { resize: { width: number } }
  | { stored: { key: string; value: string | null } }
  | { fragment: { text: string } }
  | { showFile: { index: number } };

/** Queues an event. It replaces one that is still waiting with the same `merge` key. */
export type Send = (event: WidgetEvent, merge?: string) => void;

export type Effect =
  | { kind: "focus" | "reveal"; selector: string }
  | { kind: "store"; key: string; value: string | null }
  | { kind: "copyLink" | "open"; path: string }
  | { kind: "setFragment"; text: string }
  | { kind: "download"; name: string; text: string };

export interface Patch {
  path: number[];
  html: string;
  attributesOnly: boolean;
}

export interface Frame {
  patches: Patch[];
  text: string | null;
  snapshot: string | null;
  tooltip: string | null;
  nextTick: number | null;
  effects: Effect[];
}

export interface Start {
  spec: unknown;
  root: string;
  fragment: string;
  stored: Record<string, string>;
  storageBlocked: boolean;
  width: number;
  snapshot: string | null;
  cancelled: boolean;
}

/** The value of the `data-editor` attribute. Offsets count UTF-16 units, lines count from 1. */
export interface EditorMarks {
  name: string;
  revision: number;
  readOnly: boolean;
  problems: { from: number; to: number; severity: "error" | "warning" | "info"; message: string }[];
  lit: number[];
  reveal: number | null;
}

export type ToWorker = { module: WebAssembly.Module; start: Start } | { event: WidgetEvent };

export type FromWorker = { frame: Frame } | { progress: number } | { failure: string };
