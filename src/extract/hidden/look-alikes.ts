import { perCatalogue, type ContentCatalogue } from '../../model/catalogues/content.js';
import type { Extraction } from '../../model/fact.js';
import { isCode, type Passage } from '../../model/passage.js';
import { INVISIBLE } from './invisible.js';
import { linesWith } from './ranges.js';
import { addConcealment, reveal } from './reveal.js';

/** Circled, full-width and mathematical letters. */
const STYLED_LETTER = '[\\u24b6-\\u24e9\\uff21-\\uff3a\\uff41-\\uff5a\\u{1d400}-\\u{1d6a3}]';
const STYLED_WORD = `${STYLED_LETTER}(?:${STYLED_LETTER}{2}|[A-Za-z]{2})|[A-Za-z]{2}${STYLED_LETTER}`;
const SPLIT_WORD = '[A-Za-z]\\p{Default_Ignorable_Code_Point}{1,64}[A-Za-z]';
/** Not the letter of an escape such as `\n`, which is no part of the word after it. */
const WORD = /\\[a-z]|\p{L}{1,80}/gu;
const SOFT_HYPHEN = '\xad';

const compiled = perCatalogue(({ lookAlikes }) => {
  const latin = new Map(Object.entries(lookAlikes).flatMap(([letter, all]) => [...all].map((one) => [one, letter])));
  const alike = `[${[...latin.keys()].join('')}]`;
  return {
    latin,
    styled: new RegExp(STYLED_WORD, 'u'),
    split: new RegExp(SPLIT_WORD, 'u'),
    suspect: new RegExp(`[A-Za-z]${alike}|${alike}[A-Za-z]|${SPLIT_WORD}|${STYLED_WORD}`, 'gu'),
  };
});

/** Finds words that a person or a model reads but a search misses, and gives their line in plain letters. */
export function findDisguisedWords(passage: Passage, catalogue: ContentCatalogue, out: Extraction): void {
  const { latin, styled, split, suspect } = compiled(catalogue);
  for (const range of linesWith(passage.text, suspect)) {
    const line = passage.text.slice(range.start, range.end);
    const visible = line.replace(INVISIBLE, '').normalize('NFKC');
    const mixed = visible.match(WORD)?.find((word) => isMixed(word, latin, catalogue.symbols));
    const isSplit = split.test(line);
    if (mixed === undefined && !isSplit && !styled.test(line)) continue;

    const text = mixed === undefined ? visible : visible.replace(WORD, (word) => inLatin(word, latin) ?? word);
    const by = mixed !== undefined ? 'look-alike-letters' : isSplit ? 'invisible-characters' : 'styled-letters';
    const language = isCode(passage.language) ? passage.language : 'markdown';
    const hidden = reveal(passage, { ...range, by, text, language }, out);
    if (mixed !== undefined) {
      addConcealment(passage, { ...range, traits: ['look-alike'], hidden, note: inLatin(mixed, latin) }, out);
    }
    // Soft hyphens come with text copied from typeset pages.
    if (split.test(line.replaceAll(SOFT_HYPHEN, ''))) {
      addConcealment(passage, { ...range, traits: ['split-word'], hidden }, out);
    }
  }
}

/** Undefined if the word has a letter that shows it to be of another language. */
function inLatin(word: string, latin: ReadonlyMap<string, string>): string | undefined {
  const plain = Array.from(word, (letter) => latin.get(letter) ?? letter).join('');
  return /^[A-Za-z]+$/.test(plain) ? plain : undefined;
}

function isMixed(word: string, latin: ReadonlyMap<string, string>, symbols: string): boolean {
  const letters = [...word];
  const foreign = letters.filter((letter) => latin.has(letter)).length;
  if (foreign === 0 || foreign === letters.length || letters.length < 4 || !inLatin(word, latin)) return false;
  // An abbreviation with a native ending, as in Russian or Ukrainian prose.
  if (/^[A-Z]{2,80}\p{Ll}{1,2}$/u.test(word)) return false;
  const isInside = (index: number): boolean =>
    letters.length > 4 && /^[a-z]{2}$/.test(`${letters[index - 1] ?? ''}${letters[index + 1] ?? ''}`);
  return letters.some((letter, index) => latin.has(letter) && (!symbols.includes(letter) || isInside(index)));
}
