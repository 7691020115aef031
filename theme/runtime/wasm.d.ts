// The module that wasm-bindgen writes. Declared here so that type checking needs no WASM build.
declare module "reachable-wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class HostedWidget {
    constructor(start: string);
    handle(event: string): string;
  }

  export function paint(canvas: HTMLCanvasElement, figure: string, palette: string, pixelRatio: number): void;
}
