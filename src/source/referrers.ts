import { LIMITS } from '../model/limits.js';
import { archiveFormatOf } from './archive/index.js';
import { resolvePath } from './links.js';
import { below, isWithin, join, nameOf, nearest, parentOf } from './paths.js';
import type { Site } from './sites.js';
import { decodeText } from './text.js';
import type { Entry, FileTree } from './tree.js';

/** Past these, scanning every unit is no dearer than working out which need it. */
const LONGEST_CHAIN = 12;
const MOST_COMPARISONS = 5_000_000;

/** An import leaves out the extension, and the whole name of a package's main file. */
const IMPORTABLE = /(?:(?:^|\/)(?:index|__init__|__main__))?\.(?:py|[cm]?[jt]sx?|json|psm1)$/;

/**
 * The unchanged files that may refer to a changed one, directly or through others; undefined if any might.
 * However a path is written or put together, the file that holds it has to name each folder on the way down.
 * Unchanged files are the same on both sides, so only the base is searched.
 */
export function findReferrers(
  base: FileTree,
  sites: ReadonlyMap<string, Site>,
  changed: ReadonlySet<string>,
): Set<string> | undefined {
  const search = new Search(base);
  const aliases = base.list('').flatMap((entry) => (entry.kind === 'link' ? aliasOf(base, entry) : []));
  const affected = new Set(changed);
  let fresh = [...changed];
  for (let round = 0; fresh.length > 0; round++) {
    const paths = fresh.flatMap((path) => [path, ...aliases.flatMap((alias) => alias(path))]);
    const suspects = search.suspects(paths, sites).filter(({ path }) => !affected.has(path));
    if (round >= LONGEST_CHAIN || suspects.length * paths.length > MOST_COMPARISONS) return undefined;
    const targets = paths.map(namesTo);
    base.prefetch?.(suspects);
    fresh = suspects.filter((file) => refersTo(base, file, targets)).map(({ path }) => path);
    for (const path of fresh) affected.add(path);
  }
  return affected;
}

/** Gives the other path that a file has through a link. */
function aliasOf(tree: FileTree, link: Entry): ((path: string) => string[])[] {
  const target = resolvePath(tree, link.path).entry?.path;
  if (target === undefined) return [];
  return [(path) => (isWithin(path, target) ? [join(link.path, below(path, target))] : [])];
}

function namesTo(path: string): string[] {
  return (path.toLowerCase().replace(IMPORTABLE, '') || path.toLowerCase()).split('/');
}

/** The longest part of a name that every encoding and every kind of quoting leaves alone. It may be empty. */
function plainPart(name: string): string {
  return name.split(/[^\w.-]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** Narrows down the files to read, asking the tree about each word only once. */
class Search {
  private readonly asked = new Set<string>();
  private readonly found = new Map<string, Entry>();

  constructor(private readonly tree: FileTree) {}

  suspects(paths: readonly string[], sites: ReadonlyMap<string, Site>): Entry[] {
    const words = new Set<string>();
    for (const path of paths) {
      // Outside a skill, its folder's name says far more than `SKILL.md` does. Inside, there is little to read.
      const home = nearest(sites, parentOf(path));
      const folder = home?.kind === 'skill' ? home.path : '';
      const word = plainPart(nameOf(folder) || (namesTo(path).at(-1) ?? ''));
      if (this.asked.has(`${folder}/${word}`)) continue;
      this.asked.add(`${folder}/${word}`);
      words.add(word);
      if (folder !== '') this.add(this.tree.list(folder));
    }
    if (words.size > 0) this.add(this.tree.search?.([...words]) ?? this.tree.list(''));
    return [...this.found.values()];
  }

  private add(entries: readonly Entry[]): void {
    for (const entry of entries) if (entry.kind === 'file') this.found.set(entry.path, entry);
  }
}

function refersTo(tree: FileTree, file: Entry, targets: readonly (readonly string[])[]): boolean {
  const text = textOf(tree, file);
  const folders = file.path.toLowerCase().split('/').slice(0, -1);
  const answers = new Map<string, boolean>();
  const mentions = (name: string): boolean => {
    const answer = answers.get(name) ?? hasName(text, name);
    answers.set(name, answer);
    return answer;
  };
  return targets.some((names) => {
    const shared = names.findIndex((name, depth) => name !== folders[depth]);
    return shared < 0 || names.slice(shared).every(mentions);
  });
}

function textOf(tree: FileTree, file: Entry): string {
  try {
    const bytes = tree.read(file, LIMITS.textFileBytes);
    return bytes && !archiveFormatOf(bytes) ? decodeText(bytes).toLowerCase() : '';
  } catch {
    // It was a gap before the change, and is one still.
    return '';
  }
}

function hasName(text: string, name: string): boolean {
  const isPartOfName = (at: number): boolean => /[\w-]/.test(text.charAt(at));
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    if (!isPartOfName(at - 1) && !isPartOfName(at + name.length)) return true;
  }
  return name.includes(' ') && hasName(text, name.replaceAll(' ', '%20'));
}
