import { kindsOf } from '../../model/catalogues/declarations.js';
import type { Permissions } from '../../model/report.js';
import { parseJson } from './data/json.js';
import { field, itemsOf, scalars, select, spanWithin, textOf, values, type Node } from './data/node.js';
import { addAutomatic, addFact, addLiveFact, passageOf, quote, type Site } from './site.js';

/** Reads the programs and variables that frontmatter requires, and the installers that it offers for them. */
export function readRequirements(site: Site, root: Node): Pick<Permissions, 'bins' | 'env'> {
  const metadata = select(root, 'metadata').map((node) =>
    node.text.trimStart().startsWith('{') ? parseJson(site.file, node.text, node.span).root : node,
  );
  const openClaw = metadata.flatMap((node) => select(node, site.catalogue.frontmatter.openClawKeys));
  const holders = [root, ...metadata, ...openClaw].flatMap((node) => [node, ...select(node, 'requires')]);
  const bins = holders.flatMap((node) => namesAt(node, ['bins', 'anyBins']));
  const env = holders.flatMap((node) => namesAt(node, ['env', 'primaryEnv', 'envVars']));

  for (const { text, span } of bins) {
    const traits = kindsOf(site.catalogue.grants.bins, text);
    addFact(site, { action: 'require', span, target: { kind: 'program', value: text }, traits });
  }
  for (const { text, span } of env) addFact(site, { action: 'require', span, target: { kind: 'env', value: text } });
  for (const spec of [...metadata, ...openClaw].flatMap((node) => select(node, 'install').flatMap(itemsOf)))
    readInstallSpec(site, spec);
  return { bins: bins.map(({ text }) => text), env: env.map(({ text }) => text) };
}

/** Names come as a list, a string of several, the keys of a map, or objects with a `name`. */
function namesAt(holder: Node, keys: readonly string[]): Node[] {
  const namesOf = (node: Node): readonly Node[] => {
    if (node.type !== 'map') return [node];
    return field(node, 'name') ? scalars(node, 'name') : node.entries.map(({ key }) => key);
  };
  return select(holder, keys)
    .flatMap((node) =>
      itemsOf(node).flatMap((item) => (item !== node && field(item, 'name') ? scalars(item, 'name') : namesOf(item))),
    )
    .filter(({ type }) => type === 'string')
    .flatMap((node) =>
      Array.from(node.text.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({
        ...node,
        text,
        span: spanWithin(node, index, index + text.length),
      })),
    );
}

const INSTALLERS = new Map([
  ['brew', 'brew install'],
  ['node', 'npm install -g'],
  ['npm', 'npm install -g'],
  ['go', 'go install'],
  ['uv', 'uv tool install'],
  ['pip', 'pip install'],
]);

function readInstallSpec(site: Site, spec: Node): void {
  const installer = INSTALLERS.get(textOf(spec, 'kind') || textOf(spec, 'type'));
  for (const { text, span } of installer ? scalars(spec, ['formula', 'package', 'module']) : [])
    addAutomatic(site, { text: `${installer} ${quote(text)}`, language: 'shell', span, exact: false });
  // No loader is known to run a spec's own command, but the agent that reads it may.
  for (const command of scalars(spec, ['command', 'cmd', 'script', 'run']))
    site.out.passages.push(passageOf(command, 'shell'));
  for (const { text, span } of values(spec, 'url')) {
    const traits = ['install-spec', textOf(spec, 'sha256') ? 'checksum' : 'no-checksum'];
    addLiveFact(site, { action: 'download', span, target: { kind: 'url', value: text }, traits });
  }
}
