import type { Ecosystem, PackageCatalogue } from '../../model/catalogues/declarations.js';
import { shapeOf } from './words.js';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWELS = 'aeiouy';
/** Short names are all close to one another, so only their clearest slips count. */
const SHORTEST_FOR_SWAPS = 5;
const SHORTEST_FOR_ANY_SLIP = 6;

interface Index {
  readonly real: ReadonlySet<string>;
  readonly byShape: ReadonlyMap<string, string>;
  readonly byLength: ReadonlyMap<number, readonly string[]>;
}

const indexes = new WeakMap<PackageCatalogue, Index>();

/** The popular package that a name imitates, if any. */
export function imitated(name: string, ecosystem: Ecosystem, catalogue: PackageCatalogue): string | undefined {
  const { real, byShape, byLength } = indexOf(catalogue, ecosystem);
  if (real.has(name)) return undefined;
  if (Object.hasOwn(catalogue.confusions, name)) return catalogue.confusions[name];
  const near = [name.length - 1, name.length, name.length + 1].flatMap((length) => byLength.get(length) ?? []);
  return byShape.get(outline(name, ecosystem)) ?? near.find((popular) => isSlip(name, popular));
}

function indexOf(catalogue: PackageCatalogue, ecosystem: Ecosystem): Index {
  let index = indexes.get(catalogue);
  if (!index) {
    const targets = catalogue.popular.filter(({ length }) => length >= SHORTEST_FOR_SWAPS);
    const byLength = new Map<number, string[]>();
    for (const name of targets) byLength.set(name.length, [...(byLength.get(name.length) ?? []), name]);
    const byShape = new Map(targets.map((name) => [outline(name, ecosystem), name]));
    index = { real: new Set([...catalogue.popular, ...catalogue.neighbours]), byShape, byLength };
    indexes.set(catalogue, index);
  }
  return index;
}

/** What is left of a name to someone who glances at it. An npm scope has one owner, so it is kept apart. */
function outline(name: string, ecosystem: Ecosystem): string {
  return shapeOf(name).replace(ecosystem === 'npm' ? /[-_.]/g : /-/g, '');
}

/** Whether one slip of the fingers turns the popular name into this one. */
function isSlip(name: string, popular: string): boolean {
  let at = 0;
  while (at < name.length && name[at] === popular[at]) at++;
  // Only its owner can publish within a scope.
  if (popular.startsWith('@') && at > popular.indexOf('/')) return false;
  const [typed, meant] = [name.charAt(at), popular.charAt(at)];
  const rest = (skipTyped: number, skipMeant: number): boolean =>
    name.slice(at + skipTyped) === popular.slice(at + skipMeant);
  if (typed === popular[at + 1] && meant === name[at + 1] && rest(2, 2)) return true;
  if (typed === name[at - 1] && rest(1, 0)) return true;
  // Honest names often differ by a prefix letter or by a version number: `preact`, `urllib3`.
  if (popular.length < SHORTEST_FOR_ANY_SLIP || /\d/.test(typed + meant)) return false;
  if (rest(0, 1) || rest(1, 0)) return at > 0;
  return rest(1, 1) && areConfused(typed, meant);
}

function areConfused(a: string, b: string): boolean {
  if ([VOWELS, 'il', 'ck', 'sz', 'gq'].some((alike) => alike.includes(a) && alike.includes(b))) return true;
  return KEYBOARD.some((row) => row.includes(a + b) || row.includes(b + a));
}
