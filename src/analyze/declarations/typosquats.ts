import type { PackageCatalogue } from '../../model/catalogues/declarations.js';
import { shapeOf } from './words.js';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SOUND_ALIKE = ['aeiouy', 'il', 'ck', 'sz', 'gq'];
/** Short names are all close to one another, so only their clearest slips count. */
const SHORTEST_FOR_SWAPS = 5;
const SHORTEST_FOR_ANY_SLIP = 6;

interface Index {
  readonly real: ReadonlySet<string>;
  readonly byShape: ReadonlyMap<string, string>;
  /** From a length to the popular names that are within one of it. */
  readonly byLength: ReadonlyMap<number, readonly string[]>;
}

const indexes = new WeakMap<PackageCatalogue, Index>();

export interface Imitation {
  readonly popular: string;
  /** True where honest names hardly ever differ in this way. */
  readonly clear: boolean;
}

/** The popular package that a name imitates, if any. */
export function imitated(name: string, catalogue: PackageCatalogue): Imitation | undefined {
  const { real, byShape, byLength } = indexOf(catalogue);
  if (real.has(name)) return undefined;
  const confused = Object.hasOwn(catalogue.confusions, name) ? catalogue.confusions[name] : undefined;
  if (confused) return { popular: confused, clear: true };
  const alike = byShape.get(outline(name));
  if (alike) return { popular: alike, clear: shapeOf(name) === shapeOf(alike) };
  for (const popular of byLength.get(name.length) ?? []) {
    // One slip cannot change both ends.
    if (popular[0] !== name[0] && popular.at(-1) !== name.at(-1)) continue;
    const slip = slipBetween(name, popular);
    if (slip) return { popular, clear: slip === 'clear' };
  }
  return undefined;
}

function indexOf(catalogue: PackageCatalogue): Index {
  let index = indexes.get(catalogue);
  if (!index) {
    const targets = catalogue.popular.filter(({ length }) => length >= SHORTEST_FOR_SWAPS);
    const byLength = new Map<number, string[]>();
    for (const name of targets) {
      for (const length of [name.length - 1, name.length, name.length + 1]) {
        if (!byLength.has(length)) byLength.set(length, []);
        byLength.get(length)?.push(name);
      }
    }
    const byShape = new Map(targets.map((name) => [outline(name), name]));
    index = { real: new Set([...catalogue.popular, ...catalogue.neighbours]), byShape, byLength };
    indexes.set(catalogue, index);
  }
  return index;
}

/** What is left of a name to someone who glances at it. */
function outline(name: string): string {
  return shapeOf(name).replace(/[-_.]/g, '');
}

/** Whether one slip of the fingers turns the popular name into this one. */
function slipBetween(name: string, popular: string): 'clear' | 'likely' | undefined {
  let at = 0;
  while (at < name.length && name[at] === popular[at]) at++;
  // Only its owner can publish within a scope.
  if (popular.startsWith('@') && at > popular.indexOf('/')) return undefined;
  const [before, typed, meant] = [name.charAt(at - 1), name.charAt(at), popular.charAt(at)];
  const sameAfter = (inName: number, inPopular: number): boolean =>
    name.slice(at + inName) === popular.slice(at + inPopular);
  const swapped = typed === popular[at + 1] && meant === name[at + 1] && sameAfter(2, 2);
  if (swapped || (typed === before && sameAfter(1, 0))) return 'clear';
  // Honest names often differ in their first letter, a version number or an added letter: `preact`, `tensorboardx`.
  if (popular.length < SHORTEST_FOR_ANY_SLIP || at === 0 || /\d/.test(typed + meant)) return undefined;
  const added = meant === '' ? typed === 's' : areConfused(typed, before) || areConfused(typed, meant);
  const likely = sameAfter(0, 1) || (sameAfter(1, 0) && added) || (sameAfter(1, 1) && areConfused(typed, meant));
  return likely ? 'likely' : undefined;
}

function areConfused(a: string, b: string): boolean {
  if (a === '' || b === '') return false;
  if (SOUND_ALIKE.some((alike) => alike.includes(a) && alike.includes(b))) return true;
  return KEYBOARD.some((row) => row.includes(a + b) || row.includes(b + a));
}
