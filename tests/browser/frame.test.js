import assert from "node:assert/strict";
import { after, test } from "node:test";
import { accessibilityViolations, editorText, liveWidget, openBook, paste, PHONE, press, settled } from "./support.js";

const book = await openBook();
after(() => book.close());

const sentence = (widget) => widget.locator(".frame-sentence p").innerText();

test("stepping lights the running line under the engine's own calls, and Back undoes it", async () => {
  const page = await book.page("framework/index.html");
  const widget = await liveWidget(page, "#who-calls-whom");
  for (let steps = 0; !(await sentence(widget)).includes("Oil: 99"); steps++) {
    assert.ok(steps < 40, "the lantern never ticks");
    await press(widget, "Step");
  }
  assert.match(await widget.locator(".cm-line.lit").innerText(), /Oil: %d/);
  const actors = await widget.locator(".frame-stack li").evaluateAll((rows) => rows.map((row) => row.dataset.actor));
  assert.deepEqual([actors[0], actors.at(-1)], ["engine", "yours"]);

  await page.keyboard.press("ArrowLeft");
  await settled(widget);
  assert.doesNotMatch(await widget.locator(".frame-log").innerText(), /Oil/);
  assert.match(page.url(), /framework/, "the arrow key did not turn the page");
  assert.deepEqual(await accessibilityViolations(page, "#who-calls-whom"), []);
  assert.deepEqual(page.errors, []);
});

test("deleting Super::BeginPlay stops the tick, with a warning", async () => {
  const widget = await liveWidget(await book.page("framework/index.html"), "#missing-super");
  await paste(widget, (await editorText(widget)).replace("Super::BeginPlay();", ""));
  await widget.getByRole("slider").press("End");
  await settled(widget);
  assert.match(await widget.locator("[data-code=missing-super]").innerText(), /never ticks/);
  assert.doesNotMatch(await widget.locator(".frame-log").innerText(), /Torch ticks|Flame catches/);
});

test("a crash is explained on a phone, and opens in the playground at the same step", async () => {
  const page = await book.page("framework/index.html", PHONE);
  const widget = await liveWidget(page, "#a-minute-later");
  assert.match(await widget.locator(".crash").innerText(), /Made[^]*Pointer[^]*Freed[^]*Used/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await press(widget, "Back");
  const opened = page.context().waitForEvent("page");
  await press(widget, "Open in playground");
  const playground = await liveWidget(await opened, "#sandbox");
  assert.equal(await sentence(playground.locator("[data-pane=timeline]")), await sentence(widget));
});
