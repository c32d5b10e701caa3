import { describe, expect, it } from 'vitest';
import { discoverUnits } from '../../src/source/discover.js';
import { loadUnit } from '../../src/source/load.js';
import { memoryTree } from '../../src/source/memory.js';
import { unitsAt } from '../../src/source/select.js';
import { zip } from '../support/archives.js';
import { pathsOf } from './support.js';

const treeOf = (...paths: string[]) => memoryTree(Object.fromEntries(paths.map((path) => [path, 'x'])));

/** From each unit, as `kind path`, to the files that it owns. */
function ownership(...paths: string[]) {
  const tree = treeOf(...paths);
  const { units } = discoverUnits(tree);
  return Object.fromEntries(units.map((unit) => [`${unit.kind} ${unit.path}`, pathsOf(loadUnit(tree, unit))]));
}

describe('discovery', () => {
  it('gives each file to the nearest skill, and skips nothing but .git', () => {
    const owned = ['.hidden/x', 'SKILL.md', 'a-b/x', 'node_modules/m/x'];
    expect(ownership(...owned, '.git/x', 'a/skill.md', 'a/x', 'a/.git/SKILL.md', 'a/b/Skill.MD')).toEqual({
      'skill .': owned,
      'skill a': ['a/skill.md', 'a/x'],
      'skill a/b': ['a/b/Skill.MD'],
    });
  });

  it('takes every spelling of the entry file as one skill', () => {
    expect(discoverUnits(treeOf('s/SKILL.md', 's/skill.md', 'myskill.md')).units).toEqual([
      { kind: 'skill', path: 's', folder: 's', folderName: 's', entries: ['s/SKILL.md', 's/skill.md'] },
    ]);
  });

  it.each([
    ['command', '.claude/commands/git/ship.md', '.'],
    ['command', 'app/.gemini/commands/ship.toml', 'app'],
    ['command', '.github/prompts/ship.prompt.md', '.'],
    ['agent', '.claude/agents/helper.md', '.'],
    ['settings', 'a/b/.claude/settings.local.json', 'a/b'],
    ['settings', '.claude/hooks/hooks.json', '.'],
    ['settings', '.codex/config.toml', '.'],
    ['mcp', '.mcp.json', '.'],
    ['mcp', '.vscode/mcp.json', '.'],
    ['plugin', '.claude-plugin/marketplace.json', '.'],
  ])('finds the %s %s', (kind, path, folder) => {
    expect(discoverUnits(treeOf(path, 'src/main.ts')).units).toMatchObject([{ kind, path, folder, entries: [path] }]);
  });

  it('finds nothing in an ordinary project', () => {
    const paths = ['docs/commands/run.md', 'agents/a.md', '.vscode/settings.json', '.github/workflows/ci.yml'];
    expect(ownership(...paths)).toEqual({});
  });

  it('keeps everything in a skill with the skill, a plugin manifest included', () => {
    const files = ['.claude-plugin/plugin.json', '.claude/commands/c.md', '.mcp.json', 'SKILL.md', 'agents/a.md'];
    const paths = [...files, 'hooks/hooks.json', 'x/hooks/hooks.json'].map((path) => `s/${path}`);
    expect(ownership(...paths)).toEqual({ 'skill s': paths });
  });

  it('splits a plugin into its prompts and the rest', () => {
    const rest = ['p/.claude-plugin/plugin.json', 'p/.mcp.json', 'p/bin/x', 'p/hooks/hooks.json'];
    expect(ownership(...rest, 'p/commands/c.md', 'p/agents/a.md', 'p/skills/s/SKILL.md')).toEqual({
      'plugin p': rest,
      'command p/commands/c.md': ['p/commands/c.md'],
      'agent p/agents/a.md': ['p/agents/a.md'],
      'skill p/skills/s': ['p/skills/s/SKILL.md'],
    });
  });

  it('finds plugins that have no manifest', () => {
    const found = ownership('.claude-plugin/marketplace.json', 'plugins/a/commands/c.md', 'plugins/b/hooks/hooks.json');
    expect(Object.keys(found)).toEqual([
      'plugin .claude-plugin/marketplace.json',
      'command plugins/a/commands/c.md',
      'plugin plugins/b',
    ]);
  });

  it('finds a packaged skill', () => {
    const tree = memoryTree({ 'out/pdf.skill': zip({ 'pdf/SKILL.md': 'x' }), 'other.zip': zip({ a: 'x' }) });
    const folder = 'out/pdf.skill!/pdf';
    expect(discoverUnits(tree).units).toEqual([
      { kind: 'skill', path: 'out/pdf.skill', folder, folderName: 'pdf', entries: [`${folder}/SKILL.md`] },
    ]);
  });

  it('takes Windows paths, and names that objects treat specially', () => {
    expect(ownership('.\\s\\SKILL.md', 's/__proto__', 's/constructor')).toEqual({
      'skill s': ['s/SKILL.md', 's/__proto__', 's/constructor'],
    });
  });

  it.each([
    [['skills'], ['skills/a', 'skills/b']],
    [['./skills/a/'], ['skills/a']],
    [['skills\\a\\lib\\x.sh'], ['skills/a']],
    [['skills/a/lib'], ['skills/a']],
    [['README.md', 'gone'], ['README.md']],
  ])('selects by the paths %j', (paths, expected) => {
    const tree = treeOf(
      'skills/a/SKILL.md',
      'skills/a/lib/x.sh',
      'skills/b/SKILL.md',
      'skills2/c/SKILL.md',
      'README.md',
    );
    expect(unitsAt(tree, paths).units.map(({ path }) => path)).toEqual(expected);
  });
});
