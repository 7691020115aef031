import { existsSync, readFileSync, writeFileSync } from "node:fs";

const FILE = new URL("../../target/bench.json", import.meta.url);

/** The figures so far. */
export function recorded() {
  return existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {};
}

/** Prints figures and adds them to those of the native benchmarks. */
export function record(figures) {
  writeFileSync(FILE, JSON.stringify({ ...recorded(), ...figures }, null, 2) + "\n");
  console.log(figures);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
