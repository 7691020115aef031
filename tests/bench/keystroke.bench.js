// From a key going down in a 500-line header to the generated code being updated and laid out.

import { readFileSync } from "node:fs";
import { liveWidget, openBook, paste, settled } from "../browser/support.js";
import { median, record } from "./record.js";

const WARM_UP = 10;
const KEYSTROKES = 40;
/** As a finger does. An instant release would have the test driver competing for the processor. */
const HELD_MS = 60;

const keep = readFileSync(new URL("Keep.h", import.meta.url), "utf8");
const others = ["Tower", "Moat", "Wall", "Yard"].map((name) => keep.replaceAll("Keep", name).replaceAll("#", "// #"));
const TAIL = "USTRUCT() struct FProbe { GENERATED_BODY() UPROPERTY() int32 Typed; };";

const book = await openBook();
try {
  const page = await book.page("reflection/index.html");
  const widget = await liveWidget(page, "#first-look");
  await paste(widget, [keep, ...others, TAIL].join(""));
  for (let step = 0; step < "; };".length; step += 1) await page.keyboard.press("ArrowLeft");
  await settled(widget);

  await widget.locator("[data-output]").evaluate((output) => {
    let pressedAt = 0;
    addEventListener("keydown", () => (pressedAt = performance.now()), true);
    window.samples = [];
    new MutationObserver(() => {
      output.getBoundingClientRect();
      window.samples.push(performance.now() - pressedAt);
    }).observe(output, { subtree: true, childList: true, characterData: true });
  });
  for (let count = 1; count <= WARM_UP + KEYSTROKES; count += 1) {
    await page.keyboard.press(count % 2 ? "x" : "Backspace", { delay: HELD_MS });
    await page.waitForTimeout(HELD_MS);
    await page.waitForFunction((wanted) => window.samples.length === wanted, count);
  }
  const samples = (await page.evaluate(() => window.samples)).slice(WARM_UP).sort((a, b) => a - b);
  const rounded = (value) => Math.round(value * 10) / 10;
  record({ keystroke_ms: rounded(median(samples)), keystroke_p90_ms: rounded(samples[KEYSTROKES * 0.9 - 1]) });
} finally {
  await book.close();
}
