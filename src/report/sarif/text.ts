import type { Message } from 'sarif';
import { prose } from '../markdown/inline.js';

/**
 * GitHub shows a message as Markdown, so it is written as inert Markdown. In SARIF itself, brackets make links and
 * braces make placeholders.
 */
export function message(text: string, limit = 1500): Message {
  const escaped = prose(text, limit)
    .replace(/\\(?=\\{0,2000}[[\]])|[[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  return { text: escaped || '(empty)' };
}
