import type { TextFile } from '../../model/unit.js';
import { parseJson } from './data/json.js';
import { parseYaml } from './data/lenient-yaml.js';
import type { Node, Parsed } from './data/node.js';
import { parseToml } from './data/toml.js';
import { accept, addFact, lineAt, restOfLine, type Site } from './site.js';

export function looksLikeJson({ text }: TextFile): boolean {
  return /^\s*(?:[[{]|\/[/*])/.test(text);
}

/** Parses a manifest by its extension, or as JSON if it looks like that. */
export function parseData({ file, name }: Site): Parsed | undefined {
  if (/\.ya?ml$/i.test(name)) return parseYaml(file);
  if (/(?:\.toml|(?:^|\/)Pipfile)$/i.test(name)) return parseToml(file);
  return /\.jsonc?$/i.test(name) || looksLikeJson(file) ? parseJson(file) : undefined;
}

/** Parses a file that tools load, noting where it is broken. */
export function readData(site: Site, parsed = parseData(site)): Node | undefined {
  const { file } = site;
  if (parsed?.problem && site.live) {
    const { span, cause } = parsed.problem;
    const note = `Line ${lineAt(file.text, span.start)} has a syntax error: ${cause}.`;
    addFact(site, { action: 'format', span: restOfLine(file, span.start), traits: ['manifest'], note });
  }
  return parsed && accept(site, parsed);
}
