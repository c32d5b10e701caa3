import type { Range } from './ops.js';
import type { Node } from './parsers.js';

/** A function's body, and where the line with its `def` starts. */
export interface Body extends Range {
  readonly head: number;
}

/** A comment, or a string with its prefix. An unclosed one runs to the end of its line or of the text. */
export const COMMENT_OR_STRING =
  /#.*|(?:\b[a-zA-Z]{1,2})?(?:"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|'''(?:\\[^]|[^\\])*?(?:'''|\\?$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)/g;
const SKIPPED = new RegExp(COMMENT_OR_STRING.source, 'y');
const PLAIN = /[^#"'\\()[\]{}\n]*/y;
const INDENTATION = /[ \t]*(?=[^\s#])/y;
const DEFINITION = /(?:async )?def /y;
const SHORTEST_BODY = 200;

/** Finds the long bodies of functions and methods by their indentation, which takes a small part of a parser's time. */
export function findBodies(text: string): Body[] {
  const bodies: Body[] = [];
  if (!text.includes('def ')) return bodies;
  let open: { head: number; indent: number; start?: number } | undefined;
  let brackets = 0;
  const close = (end: number): void => {
    if (open?.start !== undefined && end - open.start >= SHORTEST_BODY)
      bodies.push({ head: open.head, start: open.start, end });
    open = undefined;
  };
  const endOf = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };
  for (let at = 0; endOf(PLAIN, at) < text.length;) {
    const index = PLAIN.lastIndex;
    const first = text.charAt(index);
    at = index + 1;
    if (first === '(' || first === '[' || first === '{') brackets++;
    else if (first === ')' || first === ']' || first === '}') brackets--;
    else if (first === '\\') at += Number(text.charAt(at) === '\n');
    else if (first !== '\n') at = endOf(SKIPPED, index);
    else if (brackets === 0 && endOf(INDENTATION, at) > 0) {
      at = INDENTATION.lastIndex;
      if (open && at - index <= open.indent) close(index);
      if (open) open.start ??= at;
      else if (endOf(DEFINITION, at) > 0) open = { head: index + 1, indent: at - index };
    }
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
    node.start = restore(node.start);
    for (const child of node.children) visit(child);
    node.end = restore(node.end);
    return node;
  };
  return visit(root);
}
