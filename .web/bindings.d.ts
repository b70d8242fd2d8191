// What app/src/window/in_browser.rs exports, as wasm-bindgen names it.

interface NamedBytes {
  name: string;
  bytes: Uint8Array | undefined;
}

interface Program {
  prepareToEnd(): void;
  sharedFolder(): string;
  takeFromOtherTabs(stored: NamedBytes[]): void;
}

declare const wasm_bindgen: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(source: { module: WebAssembly.Module }): unknown;
  serve(name: string, request: string): string | undefined;
  Program: { start(canvas: EventTarget, stored: NamedBytes[], hasBattle: boolean): Promise<Program> };
};
