import { UNKNOWN, type Datum, type Target } from '../model/fact.js';
import { hostOf } from '../model/world.js';
import type { Match } from './match.js';

const MOST_DATA_NAMED = 3;

export function describeTarget(target: Target | undefined): string {
  if (target?.kind === 'url') return hostOf(target.value) ?? 'an address that the skill does not spell out';
  return !target || target.value === UNKNOWN ? 'something that the skill does not spell out' : target.value;
}

function describeDatum({ kind, value }: Datum): string {
  if (kind === 'environment') return 'the whole environment';
  if (kind === 'download' || kind === 'socket') return `content from ${describeTarget({ kind: 'url', value })}`;
  return kind === 'decoded' ? `${value}-decoded text` : value;
}

/** Fills in a rule's message. `clean` masks and shortens each piece of scanned text. */
export function describeMatch({ rule, fact, data }: Match, clean: (text: string) => string): string {
  const names = [...new Set(data.map(describeDatum))];
  const more = names.length - MOST_DATA_NAMED;
  const values = new Map([
    ['target', describeTarget(fact.target)],
    ['data', names.slice(0, MOST_DATA_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '') || 'data'],
    ['note', fact.note ?? ''],
    ['hidden', fact.hidden?.by ?? ''],
  ]);
  return rule.message.replace(/\{(target|data|note|hidden)\}/g, (_, name: string) => clean(values.get(name) ?? ''));
}

/** The last step of a flow. */
export function describeAction({ fact }: Match): string {
  if (fact.action === 'evaluate') return fact.target ? `is run by ${describeTarget(fact.target)}` : 'is run as code';
  if (fact.action === 'send') return `is sent to ${describeTarget(fact.target)}`;
  if (fact.action === 'write') return `is written to ${describeTarget(fact.target)}`;
  return 'is used here';
}
