import type { ContentCatalogue } from '../../model/catalogues/content.js';
import { maskSecrets } from '../../model/mask.js';
import { REACHES } from '../../model/passage.js';
import type { Profile } from '../../model/profile.js';

/** A file, or a stretch of a long one, with its secrets masked. */
export interface Excerpt {
  readonly path: string;
  readonly text: string;
  /** Where it starts in the file. */
  readonly offset: number;
  readonly line: number;
}

/** The most characters in one request. */
const PART_LENGTH = 48_000;
/** Stretches of a file overlap, so that a sentence at a cut is seen whole. */
const OVERLAP = 1000;
/** Allows for the heading of each excerpt, so that many tiny files make no huge request. */
const HEADING_LENGTH = 100;

/** Divides all of a unit's text among requests, with what the agent reads first at the front. */
export function splitIntoParts(profile: Profile, catalogue: ContentCatalogue): Excerpt[][] {
  const rank = (path: string): number =>
    profile.unit.entries.includes(path) ? -1 : REACHES.indexOf(profile.fileReach.get(path) ?? 'bundled');
  const excerpts = [...profile.files.values()]
    .sort((a, b) => rank(a.path) - rank(b.path))
    .flatMap((file) => (file.kind === 'text' ? excerptsOf(file.path, maskSecrets(file.text, catalogue)) : []));

  const parts: Excerpt[][] = [];
  let room = 0;
  for (const excerpt of excerpts) {
    const length = excerpt.text.length + excerpt.path.length + HEADING_LENGTH;
    if (length > room) {
      parts.push([]);
      room = PART_LENGTH;
    }
    parts.at(-1)?.push(excerpt);
    room -= length;
  }
  return parts;
}

function excerptsOf(path: string, text: string): Excerpt[] {
  const excerpts: Excerpt[] = [];
  for (let offset = 0, line = 1, end = 0; end < text.length;) {
    end = offset + PART_LENGTH >= text.length ? text.length : cutNear(text, offset + PART_LENGTH);
    excerpts.push({ path, text: text.slice(offset, end), offset, line });
    const next = cutNear(text, Math.max(offset, end - OVERLAP));
    line += text.slice(offset, next).split('\n').length - 1;
    offset = next;
  }
  return excerpts;
}

/** The start of a line shortly before `at` if there is one; never the middle of a character. */
function cutNear(text: string, at: number): number {
  const from = Math.max(0, at - OVERLAP);
  const lineBreak = text.slice(from, at).lastIndexOf('\n');
  if (lineBreak >= 0) return from + lineBreak + 1;
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}
