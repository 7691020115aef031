// The built book away from its own server: under a sub-path, offline, and on disk.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import sirv from "sirv";
import { BOOK, liveWidget, openBook, press } from "./support.js";

const SUB_PATH = "/studio/books/";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

/** Serves the book under a sub-path. `host.edit` may rewrite a file, to stand for a new edition. */
async function host(context) {
  const files = sirv(BOOK, { dev: true });
  const state = { edit: {} };
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    const edit = state.edit[request.url];
    if (!edit) return files(request, response);
    response.setHeader("content-type", request.url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(edit(await readFile(BOOK + request.url, "utf8")));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  context.after(stop);
  return Object.assign(state, { stop, base: `http://127.0.0.1:${server.address().port}${SUB_PATH}` });
}

/** Waits until the one offline copy in use is that of an edition whose hash passes the test. */
async function keptEdition(page, hash) {
  const kept = () => page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
  for (let names = []; names.length !== 1 || !hash.test(names[0]); names = await kept()) await page.waitForTimeout(200);
}

test("under a sub-path, a visit to one page keeps the newest edition whole for offline", { timeout: 180_000 }, async (context) => {
  const site = await host(context);
  const page = await book.page(`${site.base}index.html`, { serviceWorkers: "allow" });
  await keptEdition(page, /./);

  site.edit["/offline.js"] = (text) => text.replace('"hash":"', '"hash":"second');
  site.edit["/garbage-collection/index.html"] = (text) => text.replace("Six objects", "Half a dozen objects");
  await page.reload();
  await page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
  await keptEdition(page, /second/);

  site.stop();
  await page.goto(`${site.base}garbage-collection/index.html`);
  assert.match(await page.locator("main").innerText(), /Half a dozen objects/);
  const heap = await liveWidget(page, "#first-collection");
  await press(heap, "Step");
  assert.deepEqual(page.errors, []);
});

test("opened from disk, a page shows its figures and says how to run them", async () => {
  const page = await book.page(`file://${BOOK}/garbage-collection/index.html`);
  const heap = page.locator("#first-collection");
  assert.equal(await heap.locator('[data-object="Bag"]:visible').count(), 1);
  assert.match(await heap.innerText(), /python3 -m http\.server/);
});
