import { resolvePath } from '../source/links.js';
import { isWithin, reportPath } from '../source/paths.js';
import { unitsAt } from '../source/select.js';
import type { FileTree } from '../source/tree.js';
import { isExcluded } from '../verdict/policy.js';
import type { Job, Placed } from './plan.js';
import type { Terms } from './terms.js';

/** Applies `exclude-paths`. A skill there stays in the scan if a link from elsewhere lets an agent load it. */
export class Exclusion {
  private readonly linked = new Map<FileTree, readonly string[]>();

  constructor(private readonly terms: Terms) {}

  coversPath(path: string): boolean {
    return isExcluded(this.terms.policy, this.terms.policyPath(path));
  }

  /** A unit that moves out of an excluded path is added, and one that moves in is removed. */
  narrow(job: Job): Job | undefined {
    const [head, base] = [job.head, job.base].map((side) => (side && !this.covers(side) ? side : undefined));
    if (head === job.head && base === job.base) return job;
    return head || base ? { head, base } : undefined;
  }

  /** The excluded units that a change links to, and so brings into use without touching them. */
  newlyLinked(base: FileTree, head: FileTree): Placed[] {
    const before = new Set(this.linkedPaths(base));
    const paths = this.linkedPaths(head).filter((path) => !before.has(path));
    if (paths.length === 0) return [];
    const { units } = unitsAt(head, paths);
    return units.filter((unit) => this.covers({ tree: base, unit })).map((unit) => ({ tree: head, unit }));
  }

  private covers({ tree, unit }: Placed): boolean {
    return this.coversPath(unit.path) && !this.linkedPaths(tree).some((path) => isWithin(unit.path, path));
  }

  private linkedPaths(tree: FileTree): readonly string[] {
    if (this.terms.policy.excludePaths.length === 0) return [];
    const { mount } = tree.spec;
    const paths =
      this.linked.get(tree) ??
      tree
        .list('')
        .filter(({ kind, path }) => kind === 'link' && !this.coversPath(reportPath(mount, path)))
        .map((link) => resolvePath(tree, link.path).entry)
        .flatMap((target) => (target?.kind === 'folder' ? reportPath(mount, target.path) : []))
        .filter((path) => this.coversPath(path));
    this.linked.set(tree, paths);
    return paths;
  }
}
