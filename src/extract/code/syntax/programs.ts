import type { CodeLanguage } from '../../../model/passage.js';
import { lowerJavaScript } from './javascript.js';
import type { Op } from './ops.js';
import type { Parse } from './parsers.js';
import { lowerPowerShell } from './powershell.js';
import { lowerPython } from './python.js';
import { lowerShell } from './shell.js';

/** Operations take about ten times the memory of their text. */
const CACHED_CHARACTERS = 2_000_000;

/** Lowers code, remembering the most recently used texts so that a repeated one is parsed once. */
export class Programs {
  private readonly cache = new Map<string, { readonly variant: string; readonly op: Op }>();
  private size = 0;

  constructor(private readonly parse: Parse) {}

  /** A `fragment` comes from documentation, and may have prompts and placeholders. */
  lower(text: string, language: CodeLanguage, fragment: boolean): Op {
    const variant = `${language} ${fragment}`;
    const cached = this.cache.get(text);
    const op = cached?.variant === variant ? cached.op : this.lowerAfresh(text, language, fragment);
    if (!this.cache.delete(text)) this.size += text.length;
    this.cache.set(text, { variant, op });
    for (const oldest of this.cache.keys()) {
      if (this.size <= CACHED_CHARACTERS) break;
      this.cache.delete(oldest);
      this.size -= oldest.length;
    }
    return op;
  }

  private lowerAfresh(text: string, language: CodeLanguage, fragment: boolean): Op {
    switch (language) {
      case 'shell':
        return lowerShell(text, this.parse, fragment);
      case 'powershell':
        return lowerPowerShell(text, this.parse, fragment);
      case 'python':
        return lowerPython(text, this.parse, fragment);
      default:
        return lowerJavaScript(text, this.parse, language === 'typescript' || fragment);
    }
  }
}
