// The worker sends patches. The page must apply them, and keep what belongs to the reader.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { liveWidget, openBook, press } from "./support.js";

const book = await openBook();
after(() => book.close());

const entryPoints = [fileURLToPath(new URL("../../theme/runtime/morph.ts", import.meta.url))];
const [bundle] = buildSync({ entryPoints, bundle: true, globalName: "runtime", write: false }).outputFiles;

/** A page that shows `html`, and a function that patches it. */
async function showing(html) {
  const page = await book.page("appendix/glossary.html");
  await page.addScriptTag({ content: bundle.text });
  await page.evaluate(() => document.querySelector("main").prepend(Object.assign(document.createElement("div"), { id: "body" })));
  const body = page.locator("#body");
  const morph = (patches, keepInput = false) =>
    body.evaluate((element, [all, keep]) => window.runtime.morph(element, all, { keepInput: keep }), [patches, keepInput]);
  await morph([whole([], html)]);
  return { body, morph };
}

const whole = (path, html) => ({ path, html, attributesOnly: false });
const attributes = (path, html) => ({ path, html, attributesOnly: true });

test("a patch is read as what it is inside a drawing or a table", async () => {
  const { body, morph } = await showing("<svg><g><path></path></g></svg><table><tbody><tr><td>1</td></tr></tbody></table>");
  await morph([attributes([0], '<svg viewBox="0 0 9 9">'), whole([0, 0], "<g><circle></circle></g>"), whole([1, 0, 0], "<tr><th>2</th></tr>")]);
  assert.equal(await body.innerHTML(), '<svg viewBox="0 0 9 9"><g><circle></circle></g></svg><table><tbody><tr><th>2</th></tr></tbody></table>');
  assert.ok(await body.locator("circle").evaluate((circle) => circle instanceof SVGCircleElement));
});

test("what is being typed stays, and then gives way to the view", async () => {
  const { body, morph } = await showing('<input value="a"><select><option>x</option><option>y</option></select><input type="checkbox">');
  const [field, box] = [body.locator("input").first(), body.locator("input").last()];
  await body.locator("select").selectOption("y");
  await box.check();
  await field.fill("typed");
  await morph([attributes([0], '<input value="b" title="new">')], true);
  assert.deepEqual([await field.inputValue(), await field.getAttribute("title")], ["typed", "new"]);
  await morph([]);
  assert.deepEqual([await field.inputValue(), await body.locator("select").inputValue(), await box.isChecked()], ["b", "x", false]);
});

test("an open disclosure stays open", async () => {
  const { body, morph } = await showing("<details><summary>More</summary>text</details>");
  await body.locator("summary").click();
  await morph([attributes([0], '<details class="new">')]);
  assert.equal(await body.innerHTML(), '<details open="" class="new"><summary>More</summary>text</details>');
});

test("a widget that a browser extension has added to is drawn afresh", async () => {
  const page = await book.page("garbage-collection/index.html");
  const widget = await liveWidget(page, "#heap-sandbox");
  await widget.locator(".graph").evaluate((graph) => graph.prepend(document.createElement("aside")));
  await press(widget, "Collect");
  assert.equal(await widget.locator("aside").count(), 0);
  assert.equal(await widget.getByRole("button", { name: "Back" }).getAttribute("aria-disabled"), "false");
});
