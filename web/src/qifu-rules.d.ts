// The glue that `cargo xtask dist` generates for crates/wasm/src/study.rs.

export default function init(options: { module_or_path: URL }): Promise<unknown>;

type Move = [piece: string, from: number | undefined, to: number, promotes: boolean];

export class Study {
  constructor(fen: string);
  free(): void;
  moves(after: number, isSecond: boolean): string;
  refusal(after: number, ...rest: [...Move, language: string]): string | undefined;
  play(after: number, ...move: Move): number;
  end(after: number, name: string, result: string): number | undefined;
  annotate(node: number, comment: string, annotation: string, bookmarks: string): void;
  draw(node: number, from: number | undefined, to: number, color: string): void;
  header(name: string, value: string): void;
  coordinates(node: number): string;
  view(): string;
  write(): string;
}
