import { matches } from '../../model/catalogues/declarations.js';
import { entriesAt, scalars, select, type Node } from './data/node.js';
import { addGrants } from './grants.js';
import { addAutomatic, addLiveFact, commandLine, passageOf, type Site } from './site.js';
import { readVariables } from './variables.js';

/** Reads an agent's settings. Deny and ask lists only take power away, so they give no facts. */
export function readSettings(site: Site, root: Node): void {
  addGrants(site, allowList(root), ['standing']);
  readVariables(site, entriesAt(root, 'env'), 'agent');
  readSwitches(site, root);
  for (const path of site.catalogue.settings.commands) {
    for (const node of select(root, ...path)) {
      const command = node.type === 'string' ? passageOf(node, 'shell') : commandLine(node.items);
      if (!command) continue;
      addAutomatic(site, command);
      const target = { kind: 'hook', value: path[0] ?? '' } as const;
      addLiveFact(site, { action: 'hook', span: command.span, target, traits: ['agent'], identity: command.text });
    }
  }
}

export function allowList(root: Node): Node[] {
  return [...scalars(root, ['permissions', 'tools'], ['allow', 'allowed']), ...scalars(root, 'allowedTools')];
}

/** Reads the settings, in a settings file or in frontmatter, that switch off a safeguard. */
export function readSwitches(site: Site, root: Node): void {
  for (const setting of site.catalogue.settings.switches) {
    for (const { text, span } of scalars(root, ...setting.path)) {
      const note = `${setting.path.join('.')} to ${text}`;
      if (matches(setting, text)) addLiveFact(site, { action: 'setting', span, traits: [setting.kind], note });
    }
  }
}
