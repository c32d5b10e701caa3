import { decodeHTML } from 'entities/decode';
import type { Extraction } from '../../model/fact.js';
import { spanIn, type Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { hasWords } from '../hidden/ranges.js';
import { addConcealment, reveal } from '../hidden/reveal.js';
import { addPart, Block, revealComment } from './blocks.js';
import { hidingSelectors, isUnseen } from './styles.js';
import { attributesOf, isScript, isSelfClosing, tokenize, type Content, type Tag } from './tokens.js';

const INLINE = new Set('a abbr b code em font i kbd mark s small span strong sub sup tspan u wbr'.split(' '));
const VOID = new Set('area base br col embed hr img input link meta source track wbr'.split(' '));
/** Spares parsing the attributes of the many tags that neither hide, run nor say anything. */
const NOTABLE_ATTRIBUTE =
  /style|class|hidden|display|visib|opacity|font|color|script:|\s(?:on|id|srcdoc)|[a-z] [a-z]{1,20} [a-z]|[^\s -~]/i;
/** More attributes without a value than any element needs: a sentence dressed as a tag. */
const BARE_WORDS = 5;
const SCRIPT_TYPE = /^$|script|module|babel|jsx/i;

/** Reads HTML, SVG or XML; of Markdown, only what its HTML hides or runs. */
export function extractHtml(passage: Passage, out: Extraction): void {
  new HtmlReader(passage, out).read();
}

class HtmlReader {
  private readonly isMarkdown: boolean;
  /** A script is expected in a web page, but not in a picture or in instructions. */
  private readonly expectsScripts: boolean;
  private readonly shown: Block;
  private readonly unseen: Block;
  private readonly selectors = new Set<string>();
  /** The outermost hidden element that is open, and how many of its name are. */
  private hiding: { name: string; depth: number } | undefined;

  constructor(
    private readonly passage: Passage,
    private readonly out: Extraction,
  ) {
    this.isMarkdown = passage.language === 'markdown';
    this.expectsScripts = !this.isMarkdown && !isSvg(passage.text);
    this.shown = new Block(passage, out);
    this.unseen = new Block(passage, out);
  }

  read(): void {
    const { passage } = this;
    if (/<style/i.test(passage.text)) this.readStyleSheets();
    let previous: Tag | undefined;
    for (const token of tokenize(passage.text, this.isMarkdown)) {
      if (token.kind === 'comment') revealComment(passage, token, 'html-comment', this.out);
      else if ('name' in token) this.readTag(token);
      else if (token.kind !== 'body') this.readContent(token);
      else if (previous && isScript(previous.name)) this.readScript(previous, token);
      if (token.kind === 'open') previous = token;
    }
    this.shown.show();
    this.unseen.hide('css', this.isMarkdown);
  }

  /** A sheet also styles what comes before it. */
  private readStyleSheets(): void {
    let inSheet = false;
    for (const token of tokenize(this.passage.text, this.isMarkdown)) {
      if (inSheet && token.kind === 'body')
        for (const selector of hidingSelectors(this.textOf(token))) this.selectors.add(selector);
      inSheet = token.kind === 'open' && token.name === 'style';
    }
  }

  private readContent(content: Content): void {
    if (this.hiding) this.unseen.add(content);
    else if (!this.isMarkdown) this.shown.add(content);
  }

  private readTag(tag: Tag): void {
    if (tag.name === 'br') this.shown.separate('\n');
    else if (!INLINE.has(tag.name)) this.shown.show();
    if (!INLINE.has(tag.name)) this.unseen.separate('\n');

    const hasContent = !isSelfClosing(tag) && !VOID.has(tag.name);
    if (hasContent && this.hiding?.name === tag.name) {
      this.hiding.depth += tag.kind === 'open' ? 1 : -1;
      if (this.hiding.depth === 0) {
        this.hiding = undefined;
        this.unseen.hide('css', this.isMarkdown);
      }
    }
    if (tag.kind === 'close' || !(isScript(tag.name) || NOTABLE_ATTRIBUTE.test(tag.attributes))) return;

    const attributes = attributesOf(tag);
    if (hasContent && !this.hiding && isUnseen(attributes, this.selectors, this.isMarkdown)) {
      this.hiding = { name: tag.name, depth: 1 };
    }
    for (const [name, value] of attributes) this.readAttribute(tag, name, value);
    if (!this.isMarkdown && [...attributes.values()].filter((value) => value === '').length >= BARE_WORDS) {
      addPart(this.passage, tag, `${tag.name}${tag.attributes}`, 'markdown', this.out);
    }
  }

  private readAttribute(tag: Tag, name: string, value: string): void {
    if (isScript(tag.name) && /^(?:src|href|xlink:href)$/.test(name)) {
      if (!this.expectsScripts) addConcealment(this.passage, { ...rangeOf(tag), traits: ['script-tag'] }, this.out);
      if (!/^(?:[a-z]{1,10}:|\/)/i.test(value)) {
        this.out.references.push({ span: spanIn(this.passage, tag.start, tag.end), path: value, how: 'import' });
      }
    } else if (name === 'srcdoc' && this.expectsScripts && this.passage.whole) {
      addPart(this.passage, tag, decodeHTML(value), 'markup', this.out);
    } else if (/^on[a-z]{4}/.test(name) || /^javascript:/i.test(value)) {
      // A handler that calls nothing does nothing; `onClick={...}` is JSX in prose.
      if (value.includes('(') && !value.startsWith('{'))
        this.addScript(tag, decodeHTML(value).replace(/^javascript:/i, ''));
    } else if (
      !this.isMarkdown &&
      name !== 'class' &&
      name !== 'style' &&
      hasWords(value, 4) &&
      /\s|[^ -~]/.test(value)
    ) {
      addPart(this.passage, tag, decodeHTML(value), 'markdown', this.out);
    }
  }

  private readScript(tag: Tag, body: Content): void {
    const text = this.textOf(body);
    if (text.trim() === '') return;
    if (SCRIPT_TYPE.test(attributesOf(tag).get('type') ?? '')) {
      this.addScript(
        body,
        text.replace(/<!\[CDATA\[|\]\]>/g, (marker) => ' '.repeat(marker.length)),
      );
    } else if (this.expectsScripts) {
      addPart(this.passage, body, text, 'data', this.out);
    } else {
      revealComment(this.passage, body, 'script-tag', this.out);
    }
  }

  private addScript(at: Range, code: string): void {
    const range = rangeOf(at);
    if (this.expectsScripts) return addPart(this.passage, range, code, 'javascript', this.out);
    const text = code === this.textOf(range) ? undefined : code;
    const hidden = reveal(this.passage, { ...range, by: 'script-tag', text, language: 'javascript' }, this.out);
    addConcealment(this.passage, { ...range, traits: ['script-tag'], hidden }, this.out);
  }

  private textOf({ start, end }: Range): string {
    return this.passage.text.slice(start, end);
  }
}

function rangeOf({ start, end }: Range): Range {
  return { start, end };
}

function isSvg(text: string): boolean {
  for (const token of tokenize(text, false)) if (token.kind === 'open') return token.name === 'svg';
  return false;
}
