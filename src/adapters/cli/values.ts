import { InvalidArgumentError } from 'commander';
import type { Shard } from '../../model/report.js';
import { suggest } from '../../model/suggest.js';

export function oneOf<Choice extends string>(choices: readonly Choice[]): (value: string) => Choice {
  return (value) => {
    const choice = choices.find((candidate) => candidate === value.toLowerCase());
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`Use one of ${choices.join(', ')}.${suggest(value, choices)}`);
  };
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export function shard(value: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Use I/N with I from 1 to N, such as 2/8.');
}

/** An unset shell variable must not pass for a value, nor the next flag for a forgotten one. */
export function text(value: string): string {
  if (value.trim() === '' || value.startsWith('--')) throw new InvalidArgumentError('It needs a value.');
  return value;
}

export function repeated(value: string, previous: readonly string[] = []): string[] {
  return [...previous, text(value)];
}

export function commaList(value: string, previous: readonly string[] = []): string[] {
  const items = value.split(',').map((item) => item.trim());
  return [...previous, ...items.filter(Boolean)];
}

export function webAddress(value: string): string {
  if (/^https?:\/\//.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError('Use an https:// address.');
}
