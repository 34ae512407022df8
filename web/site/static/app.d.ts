// The module that the build writes as app.js. `web/src/app.rs` documents each call.

export default function start(from: { module_or_path: string }): Promise<unknown>;

export class App {
  constructor(isText: boolean, site: string, code?: string, game?: string, slot?: string | null);
  static takes(name: string, place: string, alt: boolean, shift: boolean): boolean;
  free(): void;
  keyDown(name: string, place: string, alt: boolean, shift: boolean, isRepeat: boolean): void;
  buttonDown(name: string): void;
  keyUp(place: string): void;
  typeText(text: string): void;
  paste(text: string): void;
  click(column: number, row: number): void;
  scroll(notches: number): void;
  line(line: string): void;
  file(name: string, bytes: Uint8Array): void;
  loseFocus(): void;
  resume(): void;
  warn(warning: string): void;
  tick(): void;
  flush(): void;
  paint(columns: number, rows: number, width: number, isBlank: boolean): void;
  text(): string;
  news(): string;
}
