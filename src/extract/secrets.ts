import type { ContentCatalogue, SecretPattern } from '../model/catalogues/content.js';
import { factIn, type Extraction } from '../model/fact.js';
import { findSecrets } from '../model/mask.js';
import { spanIn, type Passage } from '../model/passage.js';
import { isRescan } from './hidden/reveal.js';

/** The least share of neighbouring characters that differ in class: words have few such changes, keys many. */
const MIN_CHANGES: Record<SecretPattern['kind'], number> = {
  provider: 0.05,
  'private-key': 0.05,
  password: 0.3,
  assigned: 0.35,
};

/** Adds a `secret` fact for each literal credential that is not a stand-in. */
export function extractSecrets(passage: Passage, catalogue: ContentCatalogue, out: Extraction): void {
  if (isRescan(passage)) return;
  for (const { pattern, start, end } of findSecrets(passage.text, catalogue)) {
    const value = passage.text.slice(start, end);
    if (isStandIn(value, pattern, catalogue)) continue;
    const span = spanIn(passage, start + value.search(/\S/), end);
    out.facts.push(
      factIn(passage, { action: 'secret', span, origin: 'text', traits: [pattern.kind], note: pattern.name }),
    );
  }
}

function isStandIn(value: string, { kind }: SecretPattern, { placeholders }: ContentCatalogue): boolean {
  // A whole key is long enough to hold a short word by chance, and even a real one has runs of zeros.
  if (kind === 'private-key') return value.replace(/\W/g, '').length < 60 || changes(value) < MIN_CHANGES[kind];
  const lower = value.toLowerCase();
  if (placeholders.some((fragment) => lower.includes(fragment))) return true;
  if (kind !== 'provider' && (!/\d/.test(value) || isIdentifier(value))) return true;
  return new Set(value).size < Math.min(10, value.length * 0.6) || changes(value) < MIN_CHANGES[kind];
}

/** A UUID or a blockchain address, both of which are public more often than not. */
function isIdentifier(value: string): boolean {
  return /^(?:[0-9a-f]{8}-[0-9a-f]{4}-|0x[0-9a-f]{40}$)/i.test(value);
}

function changes(value: string): number {
  return (value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) / value.length;
}
