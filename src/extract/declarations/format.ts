import type { Span } from '../../model/passage.js';
import { suggest } from '../../model/suggest.js';
import { field, type Node } from './data/node.js';
import type { Frontmatter } from './frontmatter.js';
import { addFact, lineAt, restOfLine, type Site } from './site.js';

// The figures and keys of the Agent Skills specification.
const KEYS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const LONGEST = { name: 64, description: 1024, compatibility: 500 };
const ADVISED_LINES = 500;
const ADVISED_TOKENS = 5000;
const CHARACTERS_PER_TOKEN = 4;
const MOST_LISTED = 10;

/** Adds a `format` fact for each way in which a SKILL.md departs from the Agent Skills specification. */
export function checkFormat(site: Site, frontmatter: Frontmatter | undefined): void {
  checkSize(site, frontmatter?.bodyStart ?? 0);
  if (!frontmatter) {
    const start = Math.max(0, site.file.text.search(/\S/));
    report(site, 'frontmatter', 'missing', restOfLine(site.file, start), 'The file has no frontmatter.');
    return;
  }
  checkSyntax(site, frontmatter);
  checkName(site, frontmatter);
  checkText(site, frontmatter, 'description');
  if (field(frontmatter.root, 'compatibility')) checkText(site, frontmatter, 'compatibility');
  checkOptionalFields(site, frontmatter.root);
  checkKeys(site, frontmatter.root);
}

function report(site: Site, kind: string, what: string, span: Span, note: string): void {
  addFact(site, { action: 'format', span, traits: [kind, what], note, identity: `${kind} ${what}` });
}

function checkSyntax(site: Site, { opening, language, closed, problem, root }: Frontmatter): void {
  const { file } = site;
  const breach = (what: string, span: Span, note: string): void => {
    report(site, 'frontmatter', what, span, note);
  };
  if (opening.start > 0)
    breach('late', opening, 'Blank space comes before the frontmatter, and some agents look only at the first line.');
  if (language) breach('language', opening, `The frontmatter opens with "---${language}", not "---".`);
  if (!closed) breach('unclosed', opening, 'The frontmatter has no closing "---" line.');
  else if (problem) {
    const note = `Line ${lineAt(file.text, problem.span.start)} is not valid YAML: ${problem.cause}. It was read leniently.`;
    breach('syntax', restOfLine(file, problem.span.start), note);
  }
  const seen = new Set<string>();
  const repeated = root.entries.find(({ key }) => seen.has(key.text) || !seen.add(key.text))?.key;
  if (!repeated) return;
  const line = lineAt(file.text, repeated.span.start);
  const note = `The key "${repeated.text}" is repeated on line ${line}. Agents differ on which counts, so give it once.`;
  breach('duplicate-key', repeated.span, note);
}

/** Returns the field if it is text that can be checked further. */
function checkText(site: Site, { root, opening }: Frontmatter, key: keyof typeof LONGEST): Node | undefined {
  const node = field(root, key);
  const span = root.entries.findLast((entry) => entry.key.text === key)?.key.span ?? opening;
  const length = Array.from(node?.text.trim() ?? '').length;
  if (!node) report(site, key, 'missing', span, `The frontmatter has no "${key}".`);
  else if (node.type === 'list' || node.type === 'map')
    report(site, key, 'type', span, `"${key}" must be text, not a ${node.type}.`);
  else if (length === 0) report(site, key, 'empty', span, `"${key}" is empty.`);
  else if (length > LONGEST[key])
    report(site, key, 'long', span, `"${key}" has ${length} characters; the limit is ${LONGEST[key]}.`);
  return length > 0 ? node : undefined;
}

function checkName(site: Site, frontmatter: Frontmatter): void {
  const node = checkText(site, frontmatter, 'name');
  if (!node) return;
  const name = node.text.trim().normalize('NFKC');
  const { folderName } = site.unit;
  if (name !== name.toLowerCase() || /[^\p{L}\p{N}-]/u.test(name))
    report(site, 'name', 'characters', node.span, 'The name may have only lower-case letters, digits and hyphens.');
  else if (/^-|--|-$/.test(name))
    report(site, 'name', 'hyphens', node.span, 'The name may not start or end with a hyphen, or have two in a row.');
  if (folderName !== '' && name !== folderName.normalize('NFKC'))
    report(site, 'name', 'folder', node.span, `The name differs from that of its folder, "${folderName}".`);
}

function checkOptionalFields(site: Site, root: Node): void {
  for (const { key, value } of root.entries) {
    const nested = value.type === 'map' || (value.type === 'list' && key.text === 'license');
    if (nested && (key.text === 'license' || key.text === 'allowed-tools'))
      report(site, key.text, 'type', key.span, `"${key.text}" must be text, not a ${value.type}.`);
    if (key.text !== 'metadata' || value.type === 'null') continue;
    const inner = value.entries.find((entry) => entry.value.type === 'map' || entry.value.type === 'list');
    if (value.type !== 'map') report(site, 'metadata', 'type', key.span, '"metadata" must be a map of keys to text.');
    else if (inner)
      report(site, 'extension', 'nested', inner.key.span, `"metadata.${inner.key.text}" holds more than text.`);
  }
}

function checkKeys(site: Site, root: Node): void {
  const extra = root.entries.map(({ key }) => key).filter(({ text }) => !KEYS.includes(text));
  const [first] = extra;
  if (!first) return;
  const extensions = Object.entries(site.catalogue.frontmatter.extensions);
  const names = [...new Set(extra.map(({ text }) => text))];
  const listed = names.slice(0, MOST_LISTED).map((name) => {
    const agent = extensions.find(([, keys]) => keys.includes(name))?.[0];
    return { text: agent ? `${name} (${agent})` : name, hint: agent || name.length < 6 ? '' : suggest(name, KEYS) };
  });
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  const hint = listed.find((key) => key.hint)?.hint ?? '';
  const note = `Keys outside the specification: ${listed.map(({ text }) => text).join(', ')}${more}.${hint}`;
  report(site, 'extension', 'keys', first.span, note);
}

function checkSize(site: Site, bodyStart: number): void {
  const { text } = site.file;
  const lines = lineAt(text, text.trimEnd().length);
  const tokens = Math.round((text.length - bodyStart) / CHARACTERS_PER_TOKEN);
  if (lines <= ADVISED_LINES && tokens <= ADVISED_TOKENS) return;
  const note = `It has ${lines} lines and about ${tokens} tokens; the advice is under ${ADVISED_LINES} and ${ADVISED_TOKENS}.`;
  report(site, 'size', 'instructions', restOfLine(site.file, 0), note);
}
