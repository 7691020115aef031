import assert from "node:assert/strict";
import { after, test } from "node:test";
import { accessibilityViolations, editorText, liveWidget, openBook, paste, PHONE, press, settled } from "./support.js";

const book = await openBook();
after(() => book.close());

const ID = "#struct-beside-object";
const all = (widget, selector, attribute) =>
  widget.locator(selector).evaluateAll((found, name) => found.map((one) => one.getAttribute(name)), attribute);

test("removing UPROPERTY moves no byte, and hides the pointer from the collector", async () => {
  const page = await book.page("uobject/index.html");
  const widget = await liveWidget(page, ID);
  const followed = () => all(widget, "button[data-read]", "data-cell");
  assert.deepEqual(await followed(), ["Class", "Outer", "Icon"]);

  await paste(widget, (await editorText(widget)).replaceAll("UPROPERTY()", ""));
  assert.deepEqual(await followed(), ["Class", "Outer"]);
  assert.deepEqual(await all(widget, "[data-size]", "data-size"), ["24", "64"]);
  await press(widget, "Editor");
  assert.deepEqual(await all(widget, "[data-size]", "data-size"), ["24", "72"]);
  assert.deepEqual(await accessibilityViolations(page, ID), []);
  assert.deepEqual(page.errors, []);
});

test("an actor has no invented size, and a tap explains a cell", async () => {
  const widget = await liveWidget(await book.page("uobject/index.html", PHONE), ID);
  await paste(widget, "UCLASS() class ADoor : public AActor { GENERATED_BODY() double Angle; };");
  assert.equal(await widget.locator(".layout-title b").innerText(), "size not known");
  await widget.locator("[data-cell=Outer]").tap();
  await settled(widget);
  assert.match(await widget.locator(".remark").innerText(), /^Outer: 8 bytes at offset 32\./);
});
