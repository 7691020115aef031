import { existsSync, readFileSync, writeFileSync } from "node:fs";

const FILE = new URL("../../target/bench.json", import.meta.url);

/** Prints figures and adds them to those of the native benchmarks. */
export function record(figures) {
  const earlier = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {};
  writeFileSync(FILE, JSON.stringify({ ...earlier, ...figures }, null, 2) + "\n");
  console.log(figures);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
