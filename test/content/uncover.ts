import { extractDocument } from '../../src/extract/documents/index.js';
import { extractHidden } from '../../src/extract/hidden/index.js';
import { extractSecrets } from '../../src/extract/secrets.js';
import { emptyExtraction } from '../../src/model/fact.js';
import type { Language, Passage } from '../../src/model/passage.js';
import { builtinRules } from '../../src/rules/builtin.js';

export const catalogue = builtinRules().catalogues.content;

/** Runs the content extractors on a file, and again on all that they uncover. */
export function uncover(text: string, language: Language = 'markdown') {
  const out = emptyExtraction();
  const read = (passage: Passage) => {
    extractHidden(passage, catalogue, out);
    extractDocument(passage, out);
    extractSecrets(passage, catalogue, out);
  };
  read({ text, language, span: { file: 'file', start: 0, end: text.length }, exact: true, whole: true });
  for (const passage of out.passages) read(passage);
  return {
    ...out,
    traits: out.facts.map((fact) => fact.traits?.join(' ')),
    hidden: out.passages.flatMap((passage) => (passage.hidden ? [[passage.hidden.by, passage.text.trim()]] : [])),
    shown: out.passages.flatMap((passage) => (passage.hidden ? [] : [[passage.language, passage.text]])),
  };
}
