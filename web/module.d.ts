/** The WebAssembly module, as src/platform/platform_web.cpp exports it. */
declare module "mettle-module" {
  export interface Exports {
    HEAPU8: Uint8Array;
    stringToNewUTF8(text: string): number;
    _mettle_stamp(handle: number, seconds: number): void;
    _mettle_may_close(handle: number): boolean;
    _mettle_file(handle: number, size: number): number;
    _mettle_failed(handle: number, text: number): void;
    _mettle_frame(handle: number, width: number, height: number, ratio: number, seconds: number): boolean;
    /** As `Work` in src/platform/platform.hpp. */
    _mettle_work(handle: number): 0 | 1 | 2 | 3;
    _mettle_is_preparing(handle: number): boolean;
    _mettle_wake(handle: number): void;
    _mettle_pointer(handle: number, x: number, y: number, touch: boolean): void;
    _mettle_button(handle: number, button: number, down: boolean): void;
    _mettle_wheel(handle: number, notches: number): void;
    _mettle_key(handle: number, key: number, down: boolean): void;
    _mettle_pinch(handle: number, spread: number, moveX: number, moveY: number, x: number, y: number): void;
    _mettle_activate(handle: number, id: number): void;
    _mettle_focus(handle: number, id: number): void;
    _mettle_copied(handle: number, done: boolean): void;
    _mettle_type(handle: number, id: number, text: number): void;
    _mettle_entered(handle: number): void;
    _mettle_link(handle: number, text: number): void;
    _mettle_back(handle: number): void;
    _mettle_renewed(handle: number): void;
    _mettle_storage(handle: number): void;
    _mettle_largest_file(): number;
    _mettle_unreadable(handle: number, tooLarge: boolean): void;
  }
  export default function createModule(settings: object): Promise<Exports>;
}

/** What the page's own script, which runs first, leaves for the module. */
declare var tooOld: boolean;
declare var excuse: string;
declare var started: boolean;

/** Its size in bytes, which the bundler fills in. */
declare const WASM_BYTES: number;

/** Its file, whose address the bundler fills in. */
declare module "mettle-wasm" {
  const address: string;
  export default address;
}
