// What must hold of every page of the book.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { accessibilityViolations, DESKTOP, liveWidget, openBook, PHONE } from "./support.js";

const THEMES = ["light", "rust", "coal", "navy", "ayu"];
/** A widget may settle by a line's rounding as it comes alive, and no more. */
const JUMP_PX = 4;

const summary = readFileSync(new URL("../../src/SUMMARY.md", import.meta.url), "utf8");
const pages = [...summary.matchAll(/\]\((.+)\.md\)/g)].map(([, path]) => `${path}.html`);

let book;
before(async () => (book = await openBook()));
after(() => book.close());

const widgetIds = (page) => page.locator("[data-widget]").evaluateAll((roots) => roots.map(({ id }) => id));
const heights = (page) => page.locator("[data-widget]").evaluateAll((roots) => roots.map((root) => root.offsetHeight));

for (const path of pages) {
  for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    test(`${path} comes alive in place on a ${device}`, async () => {
      const requests = [];
      const prepare = (opened) => opened.context().on("request", (request) => requests.push(request.url()));
      const still = await book.page(path, { ...options, prepare: (opened) => opened.route("**/host.js", () => {}) });
      const drawn = await heights(still);
      await still.context().close();

      const page = await book.page(path, { ...options, prepare });
      const ids = await widgetIds(page);
      for (const id of ids) await liveWidget(page, `#${id}`);
      const live = await heights(page);
      const jumps = ids.map((id, at) => `${id}: ${drawn[at]} to ${live[at]} px`);
      assert.deepEqual(jumps.filter((_, at) => Math.abs(live[at] - drawn[at]) > JUMP_PX), []);

      const overflow = await page.evaluate(() =>
        Math.max(...[document.documentElement, document.querySelector(".content")].map((it) => it.scrollWidth - it.clientWidth)),
      );
      assert.equal(overflow, 0, "the page scrolls sideways");
      assert.deepEqual(await accessibilityViolations(page, "main"), []);
      assert.deepEqual(requests.filter((url) => !url.startsWith(book.base)), []);
      assert.deepEqual(page.errors, []);
      await page.context().close();
    });
  }
}

test("working in one widget spares those out of sight, and moves nothing", async () => {
  const page = await book.page("garbage-collection/index.html");
  const widget = await liveWidget(page, "#heap-sandbox");
  const first = page.locator(".widget-body > *").first();
  const isPainted = () => first.evaluate((element) => element.checkVisibility({ contentVisibilityAuto: true }));
  const nextFrame = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const atRest = await heights(page);
  await widget.getByRole("button", { name: "Step", exact: true }).focus();
  await nextFrame();
  assert.equal(await isPainted(), false);
  assert.deepEqual((await heights(page)).filter((height, at) => Math.abs(height - atRest[at]) > JUMP_PX), []);
  await page.evaluate(() => scrollTo(0, 0));
  await nextFrame();
  await nextFrame();
  assert.equal(await isPainted(), true);
  await page.context().close();
});

test("each kind of widget has enough contrast in every theme", async () => {
  const seen = new Set();
  for (const path of pages) {
    const page = await book.page(path);
    for (const id of await widgetIds(page)) {
      const kind = await page.locator(`#${id}`).getAttribute("data-widget");
      if (seen.has(kind)) continue;
      seen.add(kind);
      await liveWidget(page, `#${id}`);
      await page.addStyleTag({ content: "* { transition: none !important }" });
      for (const theme of THEMES) {
        await page.evaluate((name) => document.getElementById(`mdbook-theme-${name}`).click(), theme);
        assert.deepEqual(await accessibilityViolations(page, `#${id}`), [], `${id} in ${theme}`);
      }
    }
    await page.context().close();
  }
  assert.ok(seen.size >= 11);
});

test("every link within the book leads to a page and a place that exist", async () => {
  const page = await book.page("index.html", { javaScriptEnabled: false });
  const [places, links] = [new Set(), []];
  for (const path of pages) {
    await page.goto(book.base + path);
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(ids.filter((id, at) => ids.indexOf(id) !== at), [], `ids that ${path} has twice`);
    for (const place of ["", ...ids.map((id) => `#${id}`)]) places.add(page.url() + place);
    links.push(...(await page.locator("main a[href]").evaluateAll((all) => all.map(({ href }) => href))));
  }
  // The build checks the names of examples.
  const inner = links.filter((link) => link.startsWith(book.base)).map((link) => link.replace(/#example=.*/, ""));
  assert.deepEqual(inner.filter((link) => !places.has(link)), []);
});

test("without JavaScript, and in print, the figures are still drawn", async () => {
  const page = await book.page("garbage-collection/index.html", { javaScriptEnabled: false });
  const card = page.locator('#first-collection [data-object="Bag"]:visible');
  assert.equal(await card.count(), 1);
  await page.emulateMedia({ media: "print" });
  assert.equal(await card.count(), 1);
});

test("the sandbox hides the title of its own page, and none on the page for printing", async () => {
  for (const [path, isHidden] of [["playground.html", true], ["print.html", false]]) {
    const page = await book.page(path, { javaScriptEnabled: false });
    const { width } = await page.locator("main > h1").first().boundingBox();
    assert.equal(width <= 1, isHidden, path);
    await page.context().close();
  }
});

test("typing in a widget neither turns the page nor opens the search", async () => {
  const page = await book.page("reflection/index.html");
  const widget = await liveWidget(page, "#first-look");
  await widget.locator(".cm-content").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "s", "/", "?"]) await page.keyboard.press(key);
  assert.match(page.url(), /reflection\/index\.html$/);
  assert.match(await widget.locator(".cm-content").innerText(), /s\/\?/);
});
