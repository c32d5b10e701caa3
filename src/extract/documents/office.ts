import type { Extraction } from '../../model/fact.js';
import type { Passage } from '../../model/passage.js';
import { Block, revealComment } from './blocks.js';
import { attributesOf, tokenize, type Tag } from './tokens.js';

const OFFICE_ROOT = /<(?:w:(?:document|hdr|ftr|comments|footnotes|endnotes)|p:(?:sld|notes)|sst|worksheet)[\s>]/;
/** Paragraphs, and the strings and cells of a sheet. Within them, runs of text join without a space. */
const BLOCKS = new Set(['w:p', 'a:p', 'si', 'c']);
const BREAKS = new Set(['w:br', 'w:cr', 'w:tab', 'a:br']);

export function isOfficePart({ text }: Passage): boolean {
  return OFFICE_ROOT.test(text.slice(0, 500));
}

/** Reads the text of a Word, PowerPoint or Excel part. */
export function extractOfficeText(passage: Passage, out: Extraction): void {
  const shown = new Block(passage, out);
  const unseen = new Block(passage, out);
  const endBlock = (): void => {
    shown.show();
    unseen.hide('vanished-text', true);
  };
  let run = shown;
  let inRun = false;
  for (const token of tokenize(passage.text, false)) {
    if (token.kind === 'comment') {
      revealComment(passage, token, 'html-comment', out);
    } else if (!('name' in token)) {
      // The line breaks of indented XML are no part of the text.
      if (!/^\n\s*$/.test(passage.text.slice(token.start, token.end))) run.add(token);
    } else if (BLOCKS.has(token.name)) {
      endBlock();
    } else if (BREAKS.has(token.name)) {
      run.separate(token.name === 'w:tab' ? ' ' : '\n');
    } else if (token.name === 'w:r' || token.name === 'a:r') {
      inRun = token.kind === 'open';
      run = shown;
    } else if (inRun && token.kind === 'open' && hidesRun(token)) {
      run = unseen;
    }
  }
  endBlock();
}

function hidesRun(property: Tag): boolean {
  const valueOf = (name: string): string | undefined => attributesOf(property).get(name);
  switch (property.name) {
    case 'w:vanish':
      return !['0', 'false', 'off'].includes(valueOf('w:val') ?? '');
    // One point or less: Word counts half points, and PowerPoint hundredths.
    case 'w:sz':
      return Number(valueOf('w:val')) <= 2;
    case 'a:rpr':
      return Number(valueOf('sz')) <= 100;
    default:
      return false;
  }
}
