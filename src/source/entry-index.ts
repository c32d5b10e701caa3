import { compareText } from '../model/order.js';
import { GIT_FOLDER, type Entry } from './tree.js';

export function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return compareText(a.path, b.path);
}

/** The listing of a tree whose entries are all known at once. */
export class EntryIndex<E extends Entry> {
  readonly sorted: readonly E[];

  constructor(entries: E[]) {
    this.sorted = entries.sort(byPath);
  }

  list(folder: string): E[] {
    // `0` is the character after `/`.
    const all = folder === '' ? this.sorted : this.sorted.slice(this.rank(`${folder}/`), this.rank(`${folder}0`));
    const marker = `/${GIT_FOLDER}/`;
    return all.filter(({ path }) => !path.includes(GIT_FOLDER) || !`/${path}`.includes(marker, folder.length));
  }

  find(path: string): E | undefined {
    const found = this.sorted[this.rank(path)];
    return found?.path === path ? found : undefined;
  }

  entry(path: string): Entry | undefined {
    const isFolder = (): boolean => path === '' || this.rank(`${path}/`) < this.rank(`${path}0`);
    return this.find(path) ?? (isFolder() ? { path, kind: 'folder' } : undefined);
  }

  /** How many entries sort before a path. */
  rank(path: string): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.sorted[middle]?.path ?? '') < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
