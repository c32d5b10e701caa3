import type { Range } from './ops.js';
import type { Node } from './parsers.js';

/** A function's body, and where the line with its `def` starts. */
export interface Body extends Range {
  readonly head: number;
}

/** A comment, or a string with its prefix. An unclosed one runs to the end of its line or of the text. */
export const COMMENT_OR_STRING =
  /#.*|(?:\b[a-zA-Z]{1,2})?(?:"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|'''(?:\\[^]|[^\\])*?(?:'''|\\?$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)/g;
const TOKEN = new RegExp(`${COMMENT_OR_STRING.source}|\\\\\\n|[([{]|[)\\]}]|\\n[ \\t]*(?=[^\\s#])`, 'g');
const DEFINITION = /(?:async )?def /y;
const SHORTEST_BODY = 200;

/** Finds the long bodies of functions and methods by their indentation, which takes a small part of a parser's time. */
export function findBodies(text: string): Body[] {
  const bodies: Body[] = [];
  let open: { head: number; indent: number; start?: number } | undefined;
  let brackets = 0;
  const close = (end: number): void => {
    if (open?.start !== undefined && end - open.start >= SHORTEST_BODY)
      bodies.push({ head: open.head, start: open.start, end });
    open = undefined;
  };
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    const first = token.charAt(0);
    if ('([{'.includes(first)) brackets++;
    else if (')]}'.includes(first)) brackets--;
    if (first !== '\n' || brackets !== 0) continue;
    const start = TOKEN.lastIndex;
    if (open && token.length <= open.indent) close(match.index);
    DEFINITION.lastIndex = start;
    if (open) open.start ??= start;
    else if (DEFINITION.test(text)) open = { head: match.index + 1, indent: token.length };
  }
  close(text.length);
  return brackets === 0 ? bodies : [];
}

/** The text with each body cut down to one character. */
export function withoutBodies(text: string, bodies: readonly Body[]): string {
  const pieces = bodies.map((body, index) => text.slice(bodies[index - 1]?.end ?? 0, body.start));
  return [...pieces, text.slice(bodies.at(-1)?.end ?? 0)].join('0');
}

/** Moves the nodes of a tree of that text to where they are in the whole text. */
export function restoreOffsets(root: Node, bodies: readonly Body[]): Node {
  let next = 0;
  let removed = 0;
  // A walk meets starts and ends in rising order.
  const restore = (offset: number): number => {
    for (let body = bodies[next]; body && offset + removed > body.start; body = bodies[++next]) {
      removed += body.end - body.start - 1;
    }
    return offset + removed;
  };
  const visit = (node: Node): Node => {
    const start = restore(node.start);
    const children = node.children.map(visit);
    return { type: node.type, field: node.field, named: node.named, start, end: restore(node.end), children };
  };
  return visit(root);
}
