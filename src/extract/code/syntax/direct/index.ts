import type { Parse } from '../parsers.js';
import { readJavaScript } from './javascript.js';
import { readPython } from './python.js';

/** Leaves to the grammars only the code that cannot be read directly. */
export function preferringDirect(parse: Parse): Parse {
  return (grammar, text) => {
    const isTyped = grammar === 'typescript' || grammar === 'tsx';
    const isScript = isTyped || grammar === 'javascript';
    const root = isScript ? readJavaScript(text, isTyped) : grammar === 'python' && readPython(text);
    return root ? { root, broken: false } : parse(grammar, text);
  };
}
