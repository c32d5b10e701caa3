import type { Span } from '../model/passage.js';
import type { SkillFile } from '../model/unit.js';

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns, indexing each file on first need. */
export class Locator {
  private readonly lineStarts = new Map<string, number[]>();

  constructor(private readonly files: ReadonlyMap<string, SkillFile>) {}

  textOf(path: string): string {
    const file = this.files.get(path);
    return file?.kind === 'text' ? file.text : '';
  }

  position(file: string, offset: number): Position {
    const starts = this.startsOf(file);
    const inside = Math.max(0, Math.min(offset, this.textOf(file).length));
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if ((starts[middle] ?? 0) <= inside) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: inside - (starts[low] ?? 0) + 1 };
  }

  lineOf({ file, start }: Span): number {
    return this.position(file, start).line;
  }

  private startsOf(file: string): number[] {
    let starts = this.lineStarts.get(file);
    if (!starts) {
      const text = this.textOf(file);
      starts = [0];
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
      this.lineStarts.set(file, starts);
    }
    return starts;
  }
}
