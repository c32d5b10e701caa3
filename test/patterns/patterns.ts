import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { check } from 'recheck';
import ts from 'typescript';

export interface Pattern {
  readonly where: string;
  readonly source: string;
  readonly flags: string;
}

const ROOT = join(import.meta.dirname, '../..');

/** Every string under a key named `regex`. Ignoring case only adds ways to match, so that is how they are checked. */
export function patternsIn(value: unknown, where: string): Pattern[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key !== 'regex') return patternsIn(inner, `${where}.${key}`);
    return [inner as string | string[]]
      .flat()
      .map((source) => ({ where, source, flags: source.includes('\\p{') ? 'iu' : 'i' }));
  });
}

export function literalsInSource(): Pattern[] {
  return glob.sync('src/**/*.ts', { cwd: ROOT, ignore: ['src/assets'] }).flatMap((path) => {
    const file = ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest);
    const found: Pattern[] = [];
    const visit = (node: ts.Node): void => {
      if (ts.isRegularExpressionLiteral(node)) {
        const slash = node.text.lastIndexOf('/');
        const where = `${path}:${file.getLineAndCharacterOfPosition(node.end).line + 1}`;
        // recheck does not know the `d` flag, which has no bearing on matching.
        found.push({ where, source: node.text.slice(1, slash), flags: node.text.slice(slash + 1).replace('d', '') });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return found;
  });
}

/** An attack is measured in steps rather than time, so that a busy machine raises no false alarm. */
const SETTINGS = {
  randomSeed: 1,
  timeout: 60_000,
  attackTimeout: null,
  incubationTimeout: null,
  seedingTimeout: 200,
  maxNFASize: 2000,
  maxIteration: 2,
  maxInitialGenerationSize: 50,
  maxGenerationSize: 20,
  attackLimit: 100_000_000,
  maxAttackStringSize: 100_000,
};

/** A count, as in `{20}`, `{1,200}` or `{30,}`; or an escape, which may only look like one. */
const COUNT = /\\[pPu]\{\w+\}|\\.|\{(\d+)(,\d*)?\}/g;

/** recheck unrolls a count, which can take it minutes, so each is replaced by a small one of the same kind. */
function withSmallCounts(source: string, openFrom: number): string {
  return source.replace(COUNT, (whole, least?: string, most?: string) => {
    if (least === undefined) return whole;
    if (most === undefined) return `{${Math.min(Number(least), 2)}}`;
    const isOpen = most === ',' || Number(most.slice(1)) >= openFrom;
    return `{${Math.min(Number(least), 1)},${isOpen ? '' : 2}}`;
  });
}

async function complexityOf(source: string, flags: string) {
  const result = await check(source, flags, SETTINGS);
  if (result.status === 'unknown') throw new Error(`/${source}/ could not be checked: ${JSON.stringify(result.error)}`);
  return result.status === 'safe' ? 'linear' : result.complexity.type;
}

/** Only a repeated group can be exponential. A bound of five or more is no cure, so it counts as none. */
export async function isExponential({ source, flags }: Pattern) {
  return /\)[*+{]/.test(source) && (await complexityOf(withSmallCounts(source, 5), flags)) === 'exponential';
}

/** Whether the time to match grows only as the text does, which it must if every repetition is bounded. */
export async function isLinear({ source, flags }: Pattern) {
  const isUnbounded = /[*+]|,\}/.test(source.replace(/\\./g, ''));
  return !isUnbounded || (await complexityOf(withSmallCounts(source, Infinity), flags)) === 'linear';
}
