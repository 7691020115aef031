let compiled: Promise<WebAssembly.Module> | undefined;

/** The book's WASM, compiled once a page and shared by all of its workers. */
export function wasmModule(): Promise<WebAssembly.Module> {
  // Not `compileStreaming`, which needs a MIME type that some static hosts do not send.
  compiled ??= fetch(new URL("reachable.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => {
      compiled = undefined;
      throw new Error("its code could not be downloaded.");
    });
  return compiled;
}
