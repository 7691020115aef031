import assert from "node:assert/strict";
import { after, test } from "node:test";
import { accessibilityViolations, editorText, liveWidget, openBook, paste, press, settled } from "./support.js";

const book = await openBook();
after(() => book.close());

async function open(id) {
  const page = await book.page("many-readers/index.html");
  return { page, widget: await liveWidget(page, id) };
}

const member = (widget, name) => widget.locator(`[data-member=${name}]`);
const value = (widget, name, side = "server") => member(widget, name).locator(`.archive-value.${side}`).innerText();
const withFate = (widget, fate) =>
  widget.locator(`[data-fate=${fate}]`).evaluateAll((rows) => rows.map((row) => row.dataset.member));

test("a save holds what differs, is reflected and is wanted by the saver", async () => {
  const { page, widget } = await open("#saving-a-delta");
  assert.deepEqual(await withFate(widget, "carried"), ["Gold", "Weapon"]);
  for (const [name, text] of [["Health", "40"], ["Gold", "0"]]) {
    await widget.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await settled(widget);
  }
  assert.deepEqual(await withFate(widget, "carried"), ["Health", "Weapon"]);
  assert.match(await widget.locator("[data-path=Health] [data-role=value]").textContent(), /40\.000002042/);

  await widget.getByRole("combobox", { name: "Saved by" }).selectOption("ArIsSaveGame");
  await settled(widget);
  assert.deepEqual(await withFate(widget, "carried"), ["Health"]);
  await paste(widget, (await editorText(widget)).replaceAll("UPROPERTY(SaveGame)", ""));
  assert.deepEqual(await withFate(widget, "carried"), []);
  assert.deepEqual(await accessibilityViolations(page, "#saving-a-delta"), []);
  assert.deepEqual(page.errors, []);
});

test("an old file meets every kind of change to its header", async () => {
  const { page, widget } = await open("#loading-an-old-save");
  for (const change of [/^Rename/, /^New default/, /^Make/, /^Remove/, /^Add/]) await press(widget, change);
  const values = () => Promise.all(["Coins", "Lives", "BestTime", "Gems"].map((name) => value(widget, name)));
  assert.deepEqual(await values(), ["0", "5", "95.0", "10"]);
  assert.deepEqual(await withFate(widget, "lost"), ["Gold", "Checkpoint"]);
  assert.equal(await member(widget, "Checkpoint").getByRole("button").count(), 0);
  assert.deepEqual(await accessibilityViolations(page, "#loading-an-old-save"), []);

  await press(widget, "Redirect to Coins");
  assert.deepEqual(await values(), ["250", "5", "95.0", "10"]);
  await press(widget, "Damage a byte");
  assert.match(await widget.locator(".remark").innerText(), /The load fails/);
  assert.deepEqual(await values(), ["0", "5", "0.0", "10"]);
  await press(widget, "Repair");
  assert.equal(await value(widget, "Coins"), "250");
});

test("only a replicated change reaches the client, which is notified", async () => {
  const { page, widget } = await open("#replicated-crate");
  await press(widget, "Hit it");
  assert.deepEqual([await withFate(widget, "carried"), await value(widget, "Health", "client")], [["Health"], "80"]);
  assert.match(await widget.locator(".archive-activity").innerText(), /OnRep_Health.*Health 90 -> 80$/s);
  await press(widget, "Set LootSeed");
  assert.deepEqual([await withFate(widget, "carried"), await value(widget, "LootSeed", "client")], [[], "0"]);
  assert.deepEqual(await accessibilityViolations(page, "#replicated-crate"), []);
});

test("a removal resends a plain array's successors, and one id of a fast array", async () => {
  const { page, widget } = await open("#fast-array");
  await press(widget, "Remove the first");
  const notes = await widget.locator(".archive-note").allInnerTexts();
  assert.deepEqual(notes.slice(0, 2), ["sent in 63 bytes", "sent in 4 bytes"]);
  assert.match(await value(widget, "Fast", "client"), /^\(Item=6/);
  assert.deepEqual(await accessibilityViolations(page, "#fast-array"), []);
});
