import type { Node } from '../parsers.js';
import { DEEPEST, Reader, UNEXPECTED, inField, isDigit, isWordStart, leafAt } from './reader.js';

const SPACE = /(?:[ \t\r]|\\\r?\n|#.*(?!.))*/y;
const SPACE_AND_LINES = /(?:[ \t\r\n]|\\\r?\n|#.*(?!.))*/y;
const BLANK_LINES = /(?:[ \t\r\n]|#.*(?!.))*/y;
const WORD = /\w+/y;
const NUMBER = /(?:0[xob][\da-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[-+]?\d+)?j?)(?!\w)/iy;
const QUOTE = /(?:[bft]r?|r[bft]?|u)?(?:"""|'''|"|')/iy;
const SYMBOL = /[()[\]{},;~]|\.(?:\.\.)?|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?/y;
const PLAIN_TEXT = /[^\\'"{\n]*/y;
const PLAIN_FORMAT = /[^{}\n'"\\]*/y;
const NAMED_CHARACTER = /\\N\{[\w -]{1,100}\}/y;
const TAB_WIDTH = 8;

export abstract class PythonTokens extends Reader {
  /** The indentation of the current line, or -1 at the end of the text. */
  protected indent = 0;
  private brackets = 0;

  protected abstract expressions(): Node;

  protected advance(): void {
    this.last = this.end;
    let from = this.end;
    let code = this.source.charCodeAt(from);
    if (code === 32) code = this.source.charCodeAt(++from);
    if (code <= 35 || code === 92) from = this.endOf(this.brackets > 0 ? SPACE_AND_LINES : SPACE, from);
    this.scanAt(from);
  }

  /** Moves from the end of a line to the first token of the next one that has code. */
  protected nextLine(): void {
    const from = this.endOf(BLANK_LINES, this.start);
    let indent = 0;
    for (let at = this.source.lastIndexOf('\n', from) + 1; at < from; at++) {
      indent += this.source.charCodeAt(at) === 9 ? TAB_WIDTH : 1;
    }
    if (indent > DEEPEST) throw UNEXPECTED;
    this.indent = from < this.source.length ? indent : -1;
    this.scanAt(from);
  }

  private scanAt(from: number): void {
    const { source } = this;
    const code = from < source.length ? source.charCodeAt(from) : 10;
    if (code === 10) {
      this.kind = 'newline';
      this.token = '';
      this.start = this.end = from;
    } else if (isWordStart(code)) {
      this.scan('word', WORD, from);
      const next = source.charCodeAt(this.end);
      if ((next === 34 || next === 39) && this.endOf(QUOTE, from) > 0) this.scan('quote', QUOTE, from);
    } else if (code === 34 || code === 39) this.scan('quote', QUOTE, from);
    else if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(from + 1)))) this.scan('number', NUMBER, from);
    else {
      this.scan('symbol', SYMBOL, from);
      if (code === 40 || code === 91 || code === 123) this.brackets++;
      else if (code === 41 || code === 93 || code === 125) this.brackets--;
    }
  }

  /** The current token opens it. */
  protected string(): Node {
    const { source, token, start } = this;
    const quote = token.slice(token.search(/["']/));
    const isFormatted = /[ft]/i.test(token);
    const isRaw = /r/i.test(token);
    const children = [leafAt('string_start', start, this.end)];
    let at = this.endOf(PLAIN_TEXT, this.end);
    for (; !source.startsWith(quote, at); at = this.endOf(PLAIN_TEXT, at)) {
      const character = source.charAt(at);
      if (!character || (character === '\n' && quote.length === 1)) throw UNEXPECTED;
      if (character === '\\') at = this.endOfEscape(at, isRaw);
      else if (character !== '{' || !isFormatted) at++;
      else if (source.charAt(at + 1) === '{') at += 2;
      else {
        children.push(this.interpolation(at));
        at = this.last;
      }
    }
    this.end = at + quote.length;
    children.push(leafAt('string_end', at, this.end));
    this.advance();
    return this.node('string', start, children);
  }

  private endOfEscape(at: number, isRaw: boolean): number {
    const next = this.source.charAt(at + 1);
    if (!next) throw UNEXPECTED;
    if (next === '{') return at + 1;
    return Math.max(at + (next === '\r' ? 3 : 2), isRaw ? -1 : this.endOf(NAMED_CHARACTER, at));
  }

  private interpolation(start: number): Node {
    const brackets = this.brackets++;
    this.end = start + 1;
    this.advance();
    const expression = inField('expression', this.expressions());
    this.eat('=');
    if (this.eat('!')) this.word('type_conversion');
    let at = this.start;
    if (this.is(':')) {
      at = this.endOf(PLAIN_FORMAT, at);
      while (this.source.charAt(at) === '{') at = this.endOf(PLAIN_FORMAT, this.interpolation(at).end);
    }
    if (this.source.charAt(at) !== '}') throw UNEXPECTED;
    this.brackets = brackets;
    this.last = at + 1;
    return this.node('interpolation', start, [expression]);
  }
}
