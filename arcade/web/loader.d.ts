// What start.js uses of macroquad's loader, mq_js_bundle.js.

declare const canvas: HTMLCanvasElement;
declare const importObject: WebAssembly.Imports;
declare const plugins: object[];
declare var wasm_exports: WebAssembly.Exports;
declare var wasm_memory: WebAssembly.ExportValue;
declare function add_missing_functions_stabs(program: WebAssembly.Module): void;
declare function init_plugins(all: object[]): void;
declare function register_plugins(all: object[]): void;
