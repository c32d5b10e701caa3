import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Extraction } from '../../model/fact.js';
import type { Language, Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { reveal } from '../hidden/reveal.js';
import { addPart } from './blocks.js';

interface Line {
  readonly text: string;
  /** About where it starts in the notebook's JSON. */
  readonly offset: number;
}

/** By the name of a kernel's language or of a cell magic. */
const LANGUAGES = new Map<string, Language>([
  ['python', 'python'],
  ['bash', 'shell'],
  ['sh', 'shell'],
  ['javascript', 'javascript'],
  ['js', 'javascript'],
  ['typescript', 'typescript'],
  ['powershell', 'powershell'],
  ['html', 'markup'],
  ['markdown', 'markdown'],
]);
const OUTPUT_LANGUAGES = new Map<string, Language>([
  ['text/plain', 'text'],
  ['text/markdown', 'markdown'],
  ['text/html', 'markup'],
  ['image/svg+xml', 'markup'],
  ['application/javascript', 'javascript'],
]);
/** IPython's ways to run a command: `!ls`, `files = !ls`, `%pip install`. */
const SHELL_ESCAPE = /^([ \t]{0,80})(?:(?:\w{1,80} ?= ?)?!{1,2}(?!=)|%(?:system|sx) |%(?=pip |conda |uv ))/;

/** Reads the cells and outputs of a Jupyter notebook. */
export function extractNotebook(passage: Passage, out: Extraction): void {
  const root = parseTree(passage.text);
  const cells = (child(root, 'cells') ?? child(root, 'worksheets', 0, 'cells'))?.children;
  if (!cells) return addPart(passage, { start: 0, end: passage.text.length }, passage.text, 'text', out);

  const name: unknown = (
    child(root, 'metadata', 'kernelspec', 'language') ?? child(root, 'metadata', 'language_info', 'name')
  )?.value;
  // The notebook's own word for its language does not stop it from being read as Python, the usual one.
  const kernel = LANGUAGES.get(String(name).toLowerCase()) ?? 'python';
  const program: Line[] = [];
  for (const cell of cells) {
    readOutputs(passage, cell, out);
    const source = child(cell, 'source') ?? child(cell, 'input');
    if (!source) continue;
    const text = textOf(source);
    const magic = /^%%(?:script )?(\w{1,20})/.exec(text);
    const isCodeCell = child(cell, 'cell_type')?.value === 'code';
    const language = isCodeCell ? (LANGUAGES.get(magic?.[1] ?? '') ?? kernel) : 'markdown';
    const body = magic && language !== kernel ? text.slice(text.indexOf('\n') + 1) : text;

    if (child(cell, 'metadata', 'jupyter', 'source_hidden')?.value === true) {
      reveal(passage, { ...rangeOf(source), by: 'collapsed-cell', text: body, language }, out);
    }
    if (language !== kernel) addPart(passage, rangeOf(source), body, language, out);
    else
      for (const line of linesOf(source)) program.push(kernel === 'python' ? withoutMagic(passage, line, out) : line);
  }
  if (program.length > 0) out.passages.push({ ...passage, text: layOut(program), language: kernel, whole: false });
}

function readOutputs(passage: Passage, cell: Node, out: Extraction): void {
  for (const output of child(cell, 'outputs')?.children ?? []) {
    const stream = child(output, 'text');
    if (stream) addPart(passage, rangeOf(stream), textOf(stream), 'text', out);
    for (const [type, language] of OUTPUT_LANGUAGES) {
      const data = child(output, 'data', type);
      if (data) addPart(passage, rangeOf(data), textOf(data), language, out);
    }
  }
}

/** Queues a shell escape as a command, and leaves valid Python in its place. */
function withoutMagic(passage: Passage, line: Line, out: Extraction): Line {
  const escape = SHELL_ESCAPE.exec(line.text);
  if (!escape) return { ...line, text: line.text.replace(/^%/, '#') };
  const range = { start: line.offset + escape[0].length, end: line.offset + line.text.length };
  addPart(passage, range, line.text.slice(escape[0].length), 'shell', out);
  return { ...line, text: `${escape[1]}0` };
}

/**
 * All code cells as one program, so that data is followed from cell to cell. Each line is padded to start where
 * it does in the JSON, which is never shorter, so that findings land on the right line.
 */
function layOut(lines: readonly Line[]): string {
  let program = '';
  let continuation = '';
  for (const { text, offset } of lines) {
    program += `${' '.repeat(Math.max(0, offset - program.length - continuation.length - 1))}${continuation}\n`;
    continuation = text.endsWith('\\') ? '\\' : '';
    program += text.slice(0, text.length - continuation.length);
  }
  return program;
}

/** The strings of a source need not end where its lines do. */
function linesOf(source: Node): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const node of stringsOf(source)) {
    let offset = node.offset + 1;
    for (const [index, text] of String(node.value).split('\n').entries()) {
      if (index > 0 && open) lines.push(open);
      open = index === 0 && open?.text ? { ...open, text: open.text + text } : { text, offset };
      offset += text.length + 1;
    }
  }
  return open?.text ? [...lines, open] : lines;
}

function stringsOf(node: Node): Node[] {
  return (node.children ?? [node]).filter(({ type }) => type === 'string');
}

function textOf(node: Node): string {
  return stringsOf(node)
    .map(({ value }) => String(value))
    .join('');
}

/** Of two keys with one name, Jupyter takes the last. */
function child(node: Node | undefined, ...path: (string | number)[]): Node | undefined {
  return path.reduce(
    (parent, key) =>
      typeof key === 'number'
        ? parent && findNodeAtLocation(parent, [key])
        : parent?.children?.findLast(({ type, children }) => type === 'property' && children?.[0]?.value === key)
            ?.children?.[1],
    node,
  );
}

function rangeOf({ offset, length }: Node): Range {
  return { start: offset, end: offset + length };
}
