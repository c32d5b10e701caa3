import { resolveTarget } from '../source/target.js';

/** The folder that a scan of this local file may read. For `.claude/commands/x.md` that is the whole project. */
export function extentOf(file: string): string | undefined {
  const { spec } = resolveTarget(file).tree;
  return spec.kind === 'directory' ? spec.folder : undefined;
}
