import type { Extraction } from '../../model/fact.js';
import type { Passage } from '../../model/passage.js';
import { revealComment } from './blocks.js';
import { tokenize } from './tokens.js';

/** A link definition that leads nowhere, as in `[//]: # (text)` or `[text]: #`. Markdown draws none of it. */
const DEFINITION = /^ {0,3}\[([^[\]\n]{1,999})\]: {0,8}(?:#|<>)(?: {1,8}(?:\(([^()]*)|"([^"]*)|'([^']*))|$)/dgm;

export function extractLinkComments(passage: Passage, out: Extraction): void {
  const { text } = passage;
  if (!text.includes(']:') || text.search(DEFINITION) < 0) return;
  const literals = [...tokenize(text, true)].filter(({ kind }) => kind === 'literal' || kind === 'comment');
  let next = 0;
  for (const { index, indices } of text.matchAll(DEFINITION)) {
    while ((literals[next]?.end ?? Infinity) <= index) next++;
    if ((literals[next]?.start ?? Infinity) <= index) continue;
    for (const group of indices?.slice(1) ?? []) {
      if (group) revealComment(passage, { start: group[0], end: group[1] }, 'link-comment', out);
    }
  }
}
