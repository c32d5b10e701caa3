const UNSEEN = new RegExp(
  [
    'display:none',
    'visibility:(?:hidden|collapse)',
    'opacity:(?:0|0?\\.0\\d{0,4})',
    'font-size:(?:0(?:\\.0\\d{0,4})?[a-z%]{0,3}|(?:0?\\.\\d{1,4}|1)p[xt])',
    '(?:left|top|text-indent|margin-left):-\\d{4,9}[a-z]{0,3}',
    'color:(?:transparent|rgba\\([\\d,]{5,12},0\\))',
    'transform:scale\\(0\\)',
  ]
    .map((declaration) => `;${declaration};`)
    .join('|'),
);
const WHITE = /;color:(?:white|#fff|#ffffff|rgb\(255,255,255\));/;
const COLLAPSED = /;(?:max-)?(?:height|width):0[a-z]{0,3};/;
/** Attributes of SVG and of `<font>` that act as styles. */
const STYLE_ATTRIBUTES = ['display', 'visibility', 'opacity', 'font-size', 'color'];

/** The selectors, such as `.note` and `#tip`, of a style sheet's simple rules that hide an element. */
export function hidingSelectors(sheet: string): string[] {
  return sheet.split('}').flatMap((rule) => {
    const [declarations, selectors] = rule.split('{').reverse();
    if (declarations === undefined || selectors === undefined || !hides(declarations, false)) return [];
    return selectors.split(',').map((selector) => selector.trim().replace(/^[a-z]{1,10}(?=[.#])/, ''));
  });
}

/** `onWhite` where the page is known to have no background of its own. */
export function isUnseen(
  attributes: ReadonlyMap<string, string>,
  selectors: ReadonlySet<string>,
  onWhite: boolean,
): boolean {
  const classes = attributes.get('class')?.split(/\s/) ?? [];
  if (attributes.has('hidden') || selectors.has(`#${attributes.get('id') ?? ''}`)) return true;
  if (classes.some((name) => selectors.has(`.${name}`))) return true;
  const styles = STYLE_ATTRIBUTES.flatMap((name) => (attributes.has(name) ? `${name}:${attributes.get(name)}` : []));
  return hides([...styles, attributes.get('style') ?? ''].join(';'), onWhite);
}

function hides(declarations: string, onWhite: boolean): boolean {
  const style = `;${declarations.toLowerCase().replace(/\s|!important|\/\*[^*]{0,200}\*\//g, '')};`;
  if (UNSEEN.test(style) || (COLLAPSED.test(style) && style.includes(';overflow:hidden;'))) return true;
  return onWhite && WHITE.test(style) && !style.includes(';background');
}
