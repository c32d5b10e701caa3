import { resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { EntryIndex } from './entry-index.js';
import { records, repositoryRoot, resolveRevision, runGit, tryGit } from './git-command.js';
import { mountAt, PathAllotter, type Mount } from './paths.js';
import type { Entry, FileTree, TreeSpec } from './tree.js';

export { mergeBase, repositoryRoot, resolveRevision, runGit, tryGit } from './git-command.js';

const KIB = 1024;
const FIRST_READ_AHEAD = 64 * KIB;
const LARGEST_BATCH = 16 * KIB * KIB;
const LONGEST_SEARCH = 16 * KIB;
const MISSING = 'its content is not in this clone';

/** A whole revision of the repository around `cwd`, read from its objects. Report paths start at `cwd`. */
export function gitTree(cwd: string, revision: string): FileTree {
  const repository = repositoryRoot(cwd) ?? resolve(cwd);
  const commit = resolveRevision(repository, revision);
  if (!commit) throw new UsageError(`The repository has no revision ${JSON.stringify(revision)}.`);
  return new GitTree(repository, commit, mountAt(repository, resolve(cwd)));
}

export class GitTree implements FileTree {
  readonly spec: TreeSpec;
  private listed?: EntryIndex<Entry>;
  /** By object id. A missing object has the size -1. */
  private readonly sizes = new Map<string, number>();
  private batch = new Map<string, Buffer>();
  private readonly linkTargets = new Map<string, Buffer>();
  private expected: readonly Entry[] = [];
  private readAhead = 0;

  constructor(
    private readonly repository: string,
    private readonly commit: string,
    mount: Mount,
  ) {
    this.spec = { kind: 'git', repository, commit, mount };
  }

  list(folder: string): Entry[] {
    return this.index.list(folder);
  }

  entry(path: string): Entry | undefined {
    return this.index.entry(path);
  }

  size(file: Entry): number {
    if (!this.sizes.has(idOf(file))) this.measure(this.upcoming(file));
    const size = this.sizes.get(idOf(file)) ?? -1;
    if (size < 0) throw new Error(MISSING);
    return size;
  }

  read(file: Entry, maxBytes: number): Buffer | undefined {
    if (this.size(file) > maxBytes) return undefined;
    const held = (): Buffer | undefined => this.linkTargets.get(idOf(file)) ?? this.batch.get(idOf(file));
    if (!held()) this.fetchBatch(file);
    const bytes = held();
    if (!bytes) throw new Error(MISSING);
    return bytes;
  }

  pieces(file: Entry): Buffer[] {
    return [this.read(file, Infinity) ?? Buffer.alloc(0)];
  }

  prefetch(files: readonly Entry[]): void {
    this.expected = files;
  }

  search(words: readonly string[]): Entry[] | undefined {
    // A NUL may follow each character, so that UTF-16 matches too.
    const spell = (letter: string): string => `[${letter === '/' ? '/\\\\' : letter}]\\x00?`;
    const pattern = words.map((word) => word.replace(/./g, spell)).join('|');
    if (pattern.length > LONGEST_SEARCH) return undefined;
    const flags = ['--text', '--no-textconv', '--no-color', '--full-name', '-l', '-z', '-i', '-P'];
    const { status, stdout } = tryGit(this.repository, ['grep', ...flags, '-e', pattern, this.commit, '--']);
    if (status !== 0 && status !== 1) return undefined;
    return records(stdout).flatMap((record) => this.index.find(record.slice(this.commit.length + 1)) ?? []);
  }

  private get index(): EntryIndex<Entry> {
    if (this.listed) return this.listed;
    const paths = new PathAllotter();
    const listing = runGit(this.repository, ['ls-tree', '-r', '-z', '--full-tree', this.commit]);
    const entries = records(listing).map((record): Entry => {
      const tab = record.indexOf('\t');
      const kind = record.startsWith('120') ? 'link' : record.startsWith('160') ? 'submodule' : 'file';
      return { path: paths.allot(record.slice(tab + 1)), kind, id: record.slice(record.indexOf(' ', 7) + 1, tab) };
    });
    return (this.listed = new EntryIndex(entries));
  }

  /**
   * The file, then those announced, then those that follow it in the tree. Starting git costs more than reading a
   * skill, so the more batches a scan has needed, the further each one reads ahead.
   */
  private upcoming(file: Entry): Entry[] {
    const { sorted } = this.index;
    const announced = this.expected.indexOf(file);
    const next = this.index.rank(file.path);
    const wanted =
      file.kind === 'link'
        ? sorted.filter(({ kind }) => kind === 'link')
        : [
            ...(announced < 0 ? [] : this.expected.slice(announced)),
            ...sorted.slice(next, next + this.readAhead / (4 * KIB)),
          ];
    return [file, ...wanted].filter(({ kind }) => kind === 'file' || kind === 'link');
  }

  private measure(files: readonly Entry[]): void {
    const ids = new Set(files.map(idOf).filter((id) => !this.sizes.has(id)));
    if (ids.size === 0) return;
    for (const line of this.catFile('--batch-check', ids).toString().split('\n')) {
      const [id = '', type, size] = line.split(' ');
      this.sizes.set(id, type === 'blob' ? Number(size) : -1);
    }
  }

  private fetchBatch(file: Entry): void {
    const upcoming = this.upcoming(file);
    this.measure(upcoming);
    const ids = new Set([idOf(file)]);
    let room = LARGEST_BATCH;
    for (const id of upcoming.map(idOf)) {
      const size = this.sizes.get(id) ?? -1;
      if (size < 0 || size > room || ids.has(id) || this.linkTargets.has(id)) continue;
      ids.add(id);
      room -= size;
    }
    const output = this.catFile('--batch', ids);
    if (file.kind !== 'link') this.batch = new Map();
    for (let at = 0; at < output.length;) {
      const start = output.indexOf('\n', at) + 1;
      const [id = '', type, size] = output.toString('latin1', at, start - 1).split(' ');
      const end = start + Number(size);
      if (type !== 'blob' || start === 0 || end > output.length) break;
      (file.kind === 'link' ? this.linkTargets : this.batch).set(id, output.subarray(start, end));
      at = end + 1;
    }
    this.readAhead = Math.min(LARGEST_BATCH, this.readAhead * 4 || FIRST_READ_AHEAD);
  }

  /** A failure part of the way leaves the objects before it usable. */
  private catFile(mode: string, ids: ReadonlySet<string>): Buffer {
    return tryGit(this.repository, ['cat-file', mode, '--buffer'], { input: `${[...ids].join('\n')}\n` }).stdout;
  }
}

function idOf(file: Entry): string {
  return file.id ?? '';
}
