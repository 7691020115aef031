// Charts are drawn by plotters on the page, since a worker has no canvas. This WASM instance sees only
// numbers that a worker has measured, never the reader's input.

import { wasmModule } from "./module";

const COLOURS = ["ink", "muted", "line", "surface", "accent", "good", "warn", "bad", "violet", "teal"];

/** What each canvas was last painted from. */
const painted = new WeakMap<HTMLCanvasElement, string>();

let painter: Promise<typeof import("reachable-wasm")> | undefined;

async function loadPainter(): Promise<typeof import("reachable-wasm")> {
  const repaint = (): void => void paintCanvases(document.body);
  new MutationObserver(repaint).observe(document.documentElement, { attributeFilter: ["class"] });
  new ResizeObserver(repaint).observe(document.querySelector("main") ?? document.body);
  const wasm = await import("reachable-wasm");
  await wasm.default({ module_or_path: await wasmModule() });
  return wasm;
}

export async function paintCanvases(within: HTMLElement): Promise<void> {
  for (const canvas of within.querySelectorAll<HTMLCanvasElement>("canvas[data-paint]")) {
    const { paint } = await (painter ??= loadPainter());
    const style = getComputedStyle(canvas);
    const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
    const palette = JSON.stringify(Object.fromEntries(colours));
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    const figure = canvas.dataset.paint ?? "";
    const inputs = [figure, palette, width, height].join();
    if (painted.get(canvas) === inputs || width === 0) continue;
    painted.set(canvas, inputs);
    Object.assign(canvas, { width, height });
    paint(canvas, figure, palette, devicePixelRatio);
  }
}
