import { kindsOf } from '../../model/catalogues/declarations.js';
import type { Passage } from '../../model/passage.js';
import { field, itemsOf, scalars, select, shortName, textOf, values, type Node } from './data/node.js';
import { addRequest } from './requests.js';
import { addAutomatic, addLiveFact, commandLine, passageOf, type Site } from './site.js';

/** What a file of hooks holds beside them. */
const NOT_EVENTS = new Set(['$schema', 'name', 'description', 'version', 'modules']);

/** Reads a map from events to their hooks, as frontmatter, settings and `hooks.json` hold it. */
export function readHooks(site: Site, events: Node): void {
  for (const { key, value } of events.entries) {
    if (key.text === 'hooks') {
      readHooks(site, value);
      continue;
    }
    if (NOT_EVENTS.has(key.text)) continue;
    // Handlers are grouped under a matcher, or listed directly.
    const handlers = itemsOf(value).flatMap((group) => [group, ...select(group, 'hooks').flatMap(itemsOf)]);
    for (const handler of handlers) readHandler(site, shortName(key.text), handler);
  }
}

function readHandler(site: Site, event: string, handler: Node): void {
  const effects = [...commandsOf(handler), ...scalars(handler, 'prompt').map((node) => passageOf(node, 'text'))];
  for (const effect of effects) {
    addAutomatic(site, effect);
    addHook(site, event, effect);
  }
  for (const url of values(handler, 'url')) {
    addHook(site, event, passageOf(url, 'text'));
    addRequest(site, url, handler, ['hook', 'upload']);
  }
  for (const tool of scalars(handler, 'tool')) addHook(site, event, passageOf(tool, 'text'));
}

export function addHook(site: Site, event: string, { text, span }: Pick<Passage, 'text' | 'span'>): void {
  const traits = ['agent', ...kindsOf(site.catalogue.automatic.commands, text)];
  addLiveFact(site, { action: 'hook', span, target: { kind: 'hook', value: event }, traits, identity: text });
}

/** The commands of a hook, monitor or task: a string for a shell, or a program with its arguments. */
export function commandsOf(holder: Node): Passage[] {
  if (holder.type === 'string') return [passageOf(holder, 'shell')];
  const language = textOf(holder, 'shell') === 'powershell' ? 'powershell' : 'shell';
  const args = scalars(holder, 'args');
  const commands = select(holder, ['command', 'bash']).map((command) => {
    const shellLine = command.type === 'string' && (!field(holder, 'args') || args.length === 0);
    return shellLine ? passageOf(command, language) : commandLine([...wordsOf(command), ...args]);
  });
  const scripts = scalars(holder, 'powershell').map((node) => passageOf(node, 'powershell'));
  return [...commands.filter((command) => command !== undefined), ...scripts];
}

/** Some clients split a command that has spaces, so `npx -y` beside `args` is read as two words. */
function wordsOf(command: Node): Node[] {
  if (command.type !== 'string') return command.items.filter(({ text }) => text !== '');
  return (command.text.match(/\S+/g) ?? []).map((text) => ({ ...command, text }));
}
