// The page skips the parts of a view that have not changed. What it shows must be the view all the same.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { openBook } from "./support.js";

const book = await openBook();
after(() => book.close());

/** Runs in the page. Edits a random tree again and again, and lists the views that were shown wrongly. */
function wronglyShown(seed) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (items) => items[below(items.length)];
  let keys = 0;
  const grow = (depth) => {
    const kind = pick(["div", "div", "span", "span", "text", "input", "wbr"]);
    const children = Array.from({ length: depth > 0 && kind.length > 2 ? below(5) : 0 }, () => grow(depth - 1));
    return { kind, key: below(3) === 0 ? keys++ : null, value: below(3), children };
  };
  const markup = ({ kind, key, value, children }) => {
    if (kind === "text") return `a &lt;b&gt; ${value}`;
    const start = `<${kind}${key === null ? "" : ` data-key="${key}"`} title="${value}">`;
    return kind === "input" || kind === "wbr" ? start : `${start}${children.map(markup).join("")}</${kind}>`;
  };
  const all = (node) => [node, ...node.children.flatMap(all)];

  const root = { children: Array.from({ length: 6 }, () => grow(3)) };
  const [body, expected, wrong] = [document.createElement("div"), document.createElement("div"), []];
  for (let edit = 0; edit < 60; edit++) {
    const { children } = pick(all(root));
    const at = below(children.length + 1);
    pick([
      () => children.splice(at, 0, grow(2)),
      () => children.splice(at, 1),
      () => children.reverse(),
      () => (pick(all(root)).value += 1),
      () => root.children.push(...children.splice(at, 1)),
    ])();
    expected.innerHTML = root.children.map(markup).join("");
    window.runtime.morph(body, root.children.map(markup).join(""), { keepInput: false });
    if (!body.isEqualNode(expected)) wrong.push(expected.innerHTML);
  }
  return wrong;
}

test("after any series of edits, the page holds exactly the last view", async () => {
  const entryPoints = [fileURLToPath(new URL("../../theme/runtime/morph.ts", import.meta.url))];
  const [bundle] = buildSync({ entryPoints, bundle: true, globalName: "runtime", write: false }).outputFiles;
  const page = await book.page("appendix/glossary.html");
  await page.addScriptTag({ content: bundle.text });
  for (let seed = 1; seed <= 100; seed++) {
    assert.deepEqual((await page.evaluate(wronglyShown, seed)).slice(0, 1), [], `seed ${seed}`);
  }
});
