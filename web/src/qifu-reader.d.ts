// The glue that `cargo xtask dist` generates for crates/wasm.

export default function init(options: { module_or_path: URL }): Promise<unknown>;

export class Games {
  constructor(
    bytes: Uint8Array | undefined,
    ending: string,
    encoding: string,
    parameters: string,
    language: string,
  );
  headers(): string;
  /** Only in the full build. */
  solutions(index: number): string;
  view(index: number, withArt: boolean): string;
}
