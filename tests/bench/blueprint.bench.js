// One edit of a Blueprint of 100 nodes, from the key until it is recompiled, replayed and drawn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { liveWidget, openBook } from "../browser/support.js";
import { median, record } from "./record.js";

const EDITS = 41;

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const files = [
  { name: "Turret.cpp", text: read("../../src/blueprint/Turret.cpp") },
  { name: "BP_Hundred.bp", text: read("hundred-nodes.bp") },
];
const spec = { kind: "blueprint", id: "pure-nodes", files, options: { script: "spawn BP_Hundred\npress SpaceBar" } };

/** Runs in the page. Moving a node is an edit like any other. */
function nudge(root) {
  return new Promise((resolve) => {
    const start = performance.now();
    const key = new KeyboardEvent("keydown", { key: "ArrowDown", shiftKey: true, bubbles: true, cancelable: true });
    root.querySelector(".node-canvas").dispatchEvent(key);
    const observer = new MutationObserver(() => {
      if (root.hasAttribute("data-waiting")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(root, { attributes: true });
  });
}

const book = await openBook();
try {
  const page = await book.page("blueprint/index.html");
  await page.locator("#pure-nodes").evaluate((root, text) => (root.dataset.spec = text), JSON.stringify(spec));
  const widget = await liveWidget(page, "#pure-nodes");
  const node = widget.locator('[data-id="space"]');
  await node.press("Enter");
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) times.push(await widget.evaluate(nudge));
  assert.equal(await node.getAttribute("transform"), `translate(0 ${16 * EDITS})`);
  assert.match(await widget.innerText(), /Shots = 11/);
  record({ blueprint_edit_in_browser_ms: Math.round(median(times) * 10) / 10 });
} finally {
  await book.close();
}
