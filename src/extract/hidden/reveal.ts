import { factIn, type Extraction } from '../../model/fact.js';
import { LIMITS } from '../../model/limits.js';
import { spanIn, type Hidden, type Language, type Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';

/** Text uncovered in a range of a passage. */
export interface Revelation extends Range {
  readonly by: string;
  /** Absent if the range can be read as it stands. */
  readonly text?: string;
  /** Default: `markdown`, in which both sentences and commands are sought. */
  readonly language?: Language;
}

export interface Concealment extends Range {
  readonly traits: readonly string[];
  readonly hidden?: Hidden;
  readonly note?: string;
}

/** True for a verbatim part of a file, whose characters were examined along with that file. */
export function isRescan(passage: Passage): boolean {
  return passage.exact && !passage.whole;
}

/** Queues uncovered text for analysis, or records a gap if it lies too deep. */
export function reveal(passage: Passage, found: Revelation, out: Extraction): Hidden {
  const { start, end, by, language = 'markdown' } = found;
  const text = found.text ?? passage.text.slice(start, end);
  const hidden = { by, text, depth: (passage.hidden?.depth ?? 0) + 1 };
  if (hidden.depth > LIMITS.decodingDepth) {
    addGap(passage, `Some of its content is encoded more than ${LIMITS.decodingDepth} layers deep`, out);
  } else {
    const exact = passage.exact && found.text === undefined;
    out.passages.push({ ...passage, text, language, span: spanIn(passage, start, end), exact, whole: false, hidden });
  }
  return hidden;
}

export function addConcealment(passage: Passage, { start, end, ...details }: Concealment, out: Extraction): void {
  out.facts.push(factIn(passage, { action: 'conceal', span: spanIn(passage, start, end), origin: 'text', ...details }));
}

export function addGap({ span: { file } }: Passage, reason: string, out: Extraction): void {
  const last = out.gaps.at(-1);
  if (last?.file !== file || last.reason !== reason) out.gaps.push({ file, reason });
}
