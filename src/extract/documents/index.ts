import type { Extraction } from '../../model/fact.js';
import type { Passage } from '../../model/passage.js';
import { extractHtml } from './html.js';
import { extractLinkComments } from './link-comments.js';
import { extractNotebook } from './notebook.js';
import { extractOfficeText, isOfficePart } from './office.js';

/** Markdown without a comment, a script, a style or an attribute has nothing in its HTML that could hide. */
const NOTABLE_HTML = /<(?:!--|script|style|[a-z][\w:.-]{0,60}\s[^<>=]{0,80}(?:=|hidden|[^<>=]{80}))/i;

/** Adds the code, the text and the hidden text of HTML, SVG, XML, Office parts, notebooks and Markdown's HTML. */
export function extractDocument(passage: Passage, out: Extraction): void {
  if (passage.language === 'notebook') {
    extractNotebook(passage, out);
  } else if (passage.language === 'markup') {
    if (isOfficePart(passage)) extractOfficeText(passage, out);
    else extractHtml(passage, out);
  } else if (passage.language === 'markdown' && !(passage.exact && passage.hidden)) {
    if (passage.text.includes('<') && NOTABLE_HTML.test(passage.text)) extractHtml(passage, out);
    extractLinkComments(passage, out);
  }
}
