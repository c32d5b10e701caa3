import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 76850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   Hf: () => (/* binding */ scalarNode),
/* harmony export */   Hn: () => (/* binding */ isTrue),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   TP: () => (/* binding */ eachString),
/* harmony export */   Y8: () => (/* binding */ spanWithin),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   aO: () => (/* binding */ nullNode),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   du: () => (/* binding */ listNode),
/* harmony export */   gZ: () => (/* binding */ TOO_DEEP),
/* harmony export */   kw: () => (/* binding */ scalars),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   zR: () => (/* binding */ mapNode),
/* harmony export */   zu: () => (/* binding */ values)
/* harmony export */ });
const MAX_DEPTH = 64;
const TOO_DEEP = `its data is nested more than ${MAX_DEPTH} deep`;
const KEPT_COPIES = 4;
const LONGEST_NAME = 200;
const NONE = [];
function scalarNode(type, text, span, source) {
    const exact = span.end - span.start === text.length && source.startsWith(text, span.start);
    return { type, span, text, exact, items: NONE, entries: NONE };
}
function nullNode(span) {
    return { type: 'null', span, text: '', exact: false, items: NONE, entries: NONE };
}
function listNode(items, span) {
    return { ...nullNode(span), type: 'list', items };
}
function mapNode(entries, span) {
    return { ...nullNode(span), type: 'map', entries: entries.length > 2 * KEPT_COPIES ? thinned(entries) : entries };
}
/** A loader takes a repeated key's first or last value, so the copies in the middle of a long run only cost time. */
function thinned(entries) {
    const totals = new Map();
    for (const { key } of entries)
        totals.set(key.text, (totals.get(key.text) ?? 0) + 1);
    const seen = new Map();
    return entries.filter(({ key: { text } }) => {
        const before = seen.get(text) ?? 0;
        seen.set(text, before + 1);
        return before < KEPT_COPIES || before >= (totals.get(text) ?? 0) - KEPT_COPIES;
    });
}
/** Every value at a path. A step is a key, one of several keys, or `*` for all items and values. */
function select(node, ...path) {
    let nodes = [node];
    for (const step of path) {
        const keys = typeof step === 'string' ? [step] : step;
        nodes = nodes.flatMap((parent) => step === '*'
            ? childrenOf(parent)
            : parent.entries.filter(({ key }) => keys.includes(key.text)).map(({ value }) => value));
    }
    return nodes;
}
/** The last value of a key, as most loaders take it. */
function field(node, key) {
    return node.entries.findLast((entry) => entry.key.text === key)?.value;
}
function textOf(node, key) {
    return field(node, key)?.text ?? '';
}
/** The non-empty scalars at a path, whether each stands alone or in a list. */
function scalars(node, ...path) {
    return select(node, ...path)
        .flatMap(itemsOf)
        .filter(({ text }) => text !== '');
}
/** The non-empty scalars at a path where a list would mean nothing. */
function values(node, ...path) {
    return select(node, ...path).filter(({ text }) => text !== '');
}
/** A name that many facts repeat, cut to a length that no honest one reaches. */
function shortName(name) {
    return name.slice(0, LONGEST_NAME);
}
/** The entries of every map at a path. */
function entriesAt(node, ...path) {
    return select(node, ...path).flatMap(({ entries }) => entries);
}
/** A list's items; any other value stands for a list of one. */
function itemsOf(node) {
    return node.type === 'list' ? node.items : [node];
}
/** Calls `visit` for every string below a node, in order, with the key that it stands under. */
function eachString(node, visit, key = '') {
    if (node.type === 'string')
        visit(node, key);
    for (const item of node.items)
        eachString(item, visit, key);
    for (const entry of node.entries)
        eachString(entry.value, visit, entry.key.text);
}
function isTrue(node) {
    return /^(?:true|yes|on|1)$/i.test(node?.text ?? '');
}
/** Locates a range of a scalar's text. */
function spanWithin(node, start, end) {
    const { span } = node;
    return node.exact ? { file: span.file, start: span.start + start, end: span.start + end } : span;
}
function childrenOf(node) {
    return node.type === 'list' ? node.items : node.entries.map(({ value }) => value);
}


/***/ }),

/***/ 25628:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ rejoinGrants),
/* harmony export */   JX: () => (/* binding */ assessGrant),
/* harmony export */   uE: () => (/* binding */ splitGrants),
/* harmony export */   vc: () => (/* binding */ addGrants)
/* harmony export */ });
/* harmony import */ var _model_catalogues_declarations_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(50643);
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76850);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(11628);



const LONGEST_PATTERN = 500;
/** Splits at spaces and commas outside parentheses. */
function splitGrants(text) {
    const grants = [];
    let depth = 0;
    let start = 0;
    for (let at = 0; at <= text.length; at++) {
        const char = text.charAt(at);
        if (char === '(')
            depth++;
        else if (char === ')')
            depth = Math.max(0, depth - 1);
        else if (char === '' || (depth === 0 && /[\s,"'[\]]/.test(char))) {
            if (at > start)
                grants.push({ grant: text.slice(start, at), start });
            start = at + 1;
        }
    }
    // An unclosed parenthesis must not swallow the grants after it.
    const unclosed = depth > 0 ? grants.pop() : undefined;
    if (!unclosed)
        return grants;
    const parts = unclosed.grant.matchAll(/[^\s,()]+(?:\([^(),]*\)?)?/g);
    return [...grants, ...Array.from(parts, (part) => ({ grant: part[0].trim(), start: unclosed.start + part.index }))];
}
/** What a grant permits; `kind` is a key of the catalogue's `kinds`. */
function assessGrant(grant, catalogue) {
    const open = grant.indexOf('(');
    const name = open < 0 ? grant : grant.slice(0, open);
    const specifier = open < 0 ? '' : grant.slice(open + 1, grant.endsWith(')') ? -1 : undefined).trim();
    const kind = grantKind(name, specifier.slice(0, LONGEST_PATTERN), catalogue);
    const { risk, permits, advice } = catalogue.kinds[kind] ?? { risk: 'none', permits: '' };
    const filled = permits.replace('{subject}', () => specifier || name);
    return { kind, tool: grant, risk, permits: filled, ...(advice && { advice }) };
}
function grantKind(name, specifier, catalogue) {
    const tool = (0,_model_catalogues_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(catalogue.tools, name.slice(0, LONGEST_PATTERN)) ?? 'unknown';
    const open = /^(?:domain:)?[*: ]*$/.test(specifier);
    if (tool === 'shell')
        return open ? 'any-command' : commandKind(specifier, catalogue);
    if (tool === 'fetch')
        return open ? 'any-site' : 'one-site';
    if (tool !== 'read' && tool !== 'write')
        return tool;
    if ((0,_model_catalogues_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(catalogue.sensitivePath, specifier))
        return `sensitive-${tool}`;
    if ((0,_model_catalogues_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(catalogue.outsidePath, specifier))
        return `outside-${tool}`;
    return open ? `any-${tool}` : `some-${tool}`;
}
function commandKind(specifier, catalogue) {
    const command = specifier
        .replace(/:\*$/, ' *')
        .replace(/\s+/g, ' ')
        .replace(/^\/(?:usr\/|usr\/local\/|opt\/homebrew\/)?s?bin\//, '');
    return (0,_model_catalogues_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(catalogue.commands, command) ?? (command.includes('*') ? 'some-commands' : 'one-command');
}
/** Adds a `grant` fact for each tool that the values name, and returns the grants as written. */
function addGrants(site, values, traits = []) {
    return values.flatMap((node) => grantsIn(node).map(({ grant, start }) => {
        const { kind, permits } = assessGrant(grant, site.catalogue.grants);
        const span = (0,_data_node_js__WEBPACK_IMPORTED_MODULE_1__/* .spanWithin */ .Y8)(node, start, start + grant.length);
        const target = { kind: 'tool', value: grant };
        (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .addLiveFact */ .Cy)(site, { action: 'grant', span, target, traits: [kind, ...traits], note: permits });
        return grant;
    }));
}
/** `Azure MCP/docs`, as some agents write it, is one tool. */
function grantsIn({ text }) {
    return /^\w+ MCP\/[\w*-]+$/.test(text) ? [{ grant: text, start: 0 }] : splitGrants(text);
}
/** In `[Bash(a, b)]` YAML splits at the comma within the parentheses; this joins such items again. */
function rejoinGrants(items, source) {
    const joined = [];
    let unclosed;
    for (const item of items) {
        const [opens, closes] = [item.text.lastIndexOf('('), item.text.lastIndexOf(')')];
        if (unclosed?.exact && opens < 0 && closes >= 0 && item.span.start > unclosed.span.end) {
            const span = { ...unclosed.span, end: item.span.end };
            joined.length = joined.lastIndexOf(unclosed);
            joined.push({ ...unclosed, span, text: source.slice(span.start, span.end) });
        }
        else
            joined.push(item);
        if (opens >= 0 || closes >= 0)
            unclosed = opens > closes ? item : undefined;
    }
    return joined;
}


/***/ }),

/***/ 11628:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ addLiveFact),
/* harmony export */   E2: () => (/* binding */ passageOf),
/* harmony export */   Ju: () => (/* binding */ accept),
/* harmony export */   Y2: () => (/* binding */ addFact),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   b8: () => (/* binding */ addAutomatic),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   pC: () => (/* binding */ addAutomaticFile),
/* harmony export */   wB: () => (/* binding */ restOfLine)
/* harmony export */ });
/* harmony import */ var _data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76850);

function addFact(site, fact) {
    site.out.facts.push({ ...fact, origin: 'config' });
}
/** Adds what takes effect only if the file is loaded. */
function addLiveFact(site, fact) {
    if (site.live)
        addFact(site, { ...fact, reach: 'automatic' });
}
function passageOf({ text, span, exact }, language) {
    return { text, language, span, exact };
}
/** Hands on a command or a prompt that takes effect, unasked, once the file is loaded. */
function addAutomatic(site, passage) {
    if (passage.text !== '')
        site.out.passages.push(site.live ? { ...passage, reach: 'automatic' } : passage);
}
function addAutomaticFile(site, path, span) {
    site.out.references.push({ span, path, how: 'run', ...(site.live && { reach: 'automatic' }) });
}
/** A program and its arguments, started without a shell, as the command line that would do the same. */
function commandLine(words) {
    const [first] = words;
    if (!first)
        return undefined;
    const text = words.map((word) => (/^[\w@%+=:,./~${}-]+$/.test(word.text) ? word.text : quote(word.text))).join(' ');
    const start = words.reduce((least, { span }) => Math.min(least, span.start), first.span.start);
    const end = words.reduce((most, { span }) => Math.max(most, span.end), first.span.end);
    return { text, language: 'shell', span: { file: first.span.file, start, end }, exact: false };
}
function quote(word) {
    return `'${word.replaceAll("'", `'\\''`)}'`;
}
/** Lists a limit that was passed, and hands on the strings whose escapes keep their words from a raw read. */
function accept(site, { root, limit }) {
    const { file, out } = site;
    if (limit)
        out.gaps.push({ file: file.path, reason: `Its declarations were not read in full: ${limit}` });
    if (!file.text.includes('\\'))
        return root;
    (0,_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .eachString */ .TP)(root, (node) => {
        if (!node.exact && escapesWords(file.text.slice(node.span.start, node.span.end), node.text))
            out.passages.push(passageOf(node, 'text'));
    });
    return root;
}
/** Escaped punctuation, as JSON writers produce it, hides nothing; escaped letters and invisible characters do. */
function escapesWords(raw, text) {
    const words = /\\(?:x|u00|U000000)[4-7]|\w\\\n/.test(raw);
    return words || (/\\[uU]/.test(raw) && /[^\P{L}a-zA-Z]|\p{Cf}/u.test(text));
}
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
/** From an offset to the end of its line. */
function restOfLine({ path, text }, start) {
    const end = text.indexOf('\n', start);
    return { file: path, start, end: end < 0 ? text.length : end };
}


/***/ }),

/***/ 50643:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   tG: () => (/* binding */ kindsOf)
/* harmony export */ });
const compiled = new WeakMap();
/** Catalogue patterns ignore case, and are compiled on first use. */
function matches(pattern, text) {
    let regex = compiled.get(pattern);
    if (!regex)
        compiled.set(pattern, (regex = new RegExp(pattern.regex, 'i')));
    return regex.test(text);
}
function kindOf(patterns, text) {
    return patterns.find((pattern) => matches(pattern, text))?.kind;
}
function kindsOf(patterns, text) {
    return patterns.filter((pattern) => matches(pattern, text)).map(({ kind }) => kind);
}


/***/ }),

/***/ 87206:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   f6: () => (/* binding */ FileError)
/* harmony export */ });
/** A mistake by the caller. Its message is one line that is safe to show without a stack trace. */
class UsageError extends Error {
    name = 'UsageError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A mistake in a policy or rule file. */
class FileError extends UsageError {
    file;
    line;
    problem;
    name = 'FileError';
    constructor(file, line, problem) {
        super(`${file}:${line}: ${problem}`);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }
}


/***/ }),

/***/ 26553:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compareText)
/* harmony export */ });
/** Orders by code unit, so that reports do not depend on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}


/***/ }),

/***/ 11502:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   zK: () => (/* binding */ compareSeverity)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
const CONFIDENCES = ['high', 'medium', 'low'];
/** Sorts the worse severity first. */
function compareSeverity(a, b) {
    return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}
function isAtLeast(severity, threshold) {
    return compareSeverity(severity, threshold) <= 0;
}


/***/ }),

/***/ 2691:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest)
/* harmony export */ });
/* unused harmony export editDistance */
/** Insertions, deletions, substitutions and swaps of neighbours that turn one word into the other. */
function editDistance(a, b) {
    let twoBack = [];
    let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
    for (let i = 1; i <= a.length; i++) {
        const row = [i];
        for (let j = 1; j <= b.length; j++) {
            const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
            row[j] = Math.min((previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1), swapped ? (twoBack[j - 2] ?? 0) + 1 : Infinity);
        }
        [twoBack, previous] = [previous, row];
    }
    return previous[b.length] ?? 0;
}
const LONGEST_WORD = 100;
/** ` Did you mean x?` for the closest known word, or nothing if none is close. */
function suggest(word, known) {
    const typed = word.slice(0, LONGEST_WORD).toLowerCase();
    let best;
    let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
    for (const candidate of known) {
        const distance = candidate.endsWith(`/${typed}`) ? 0 : editDistance(typed, candidate.toLowerCase());
        if (distance < least)
            [best, least] = [candidate, distance];
    }
    return best === undefined ? '' : ` Did you mean ${best}?`;
}


/***/ }),

/***/ 4167:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ MEMBER_SEPARATOR)
/* harmony export */ });
/** Separates an archive from the path of a member: `assets/kit.zip!/run.sh`. */
const MEMBER_SEPARATOR = '!/';


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ revealedLines),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   RU: () => (/* binding */ plainJson),
/* harmony export */   h0: () => (/* binding */ plainLine),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/* unused harmony export clip */
/** Controls, direction marks, fillers, private use and lone surrogates: all that a reader would not see. */
const UNSEEN = String.raw `(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]`;
/** One selector or joiner that shapes an emoji is seen, as that emoji. */
const EMOJI = String.raw `\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?(?:\u200D(?=\p{Extended_Pictographic}))?`;
const LONGEST_SPELLED_RUN = 3;
// Unicode classes are slow to compile, and most reports never need them.
let emojiOrUnseen;
const NOT_PLAIN_ASCII = /[^\t\n -~]/;
/** Spells out what would be invisible or would drive a terminal, as `<U+202E>`. Keeps line feeds and tabs. */
function visible(text) {
    if (!NOT_PLAIN_ASCII.test(text))
        return text;
    emojiOrUnseen ??= new RegExp(`${EMOJI}|((?:${UNSEEN}){1,10000})`, 'gu');
    return text.replace(emojiOrUnseen, (match, run) => (run === undefined ? match : spell(run)));
}
function spell(run) {
    const characters = [...run];
    const names = characters
        .slice(0, LONGEST_SPELLED_RUN)
        .map((character) => `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`);
    return characters.length > LONGEST_SPELLED_RUN
        ? `<${names[0]} and ${characters.length - 1} more invisible>`
        : names.map((name) => `<${name}>`).join('');
}
/** Breaks both forms of workflow command: a runner obeys `::` at the start of a line and `##[` anywhere. */
function withoutCommands(text) {
    return text.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
/** At most `limit` UTF-16 code units, ending in an ellipsis if cut, and never in half a character. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    return `${text.slice(0, Math.max(0, limit - 1)).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** Any text as one line that is safe for a terminal or a workflow log. */
function plainLine(text, limit = 2000) {
    const oneLine = visible(text.replace(/\r\n/g, '\n')).replace(/\s+/g, ' ').trim();
    return clip(withoutCommands(oneLine), limit);
}
const LONGEST_LINE = 400;
const MOST_LINES = 8;
/** An excerpt as a few safe lines, without the indentation that they share. */
function plainLines(text) {
    const lines = visible(text.replace(/\r\n/g, '\n').replaceAll('\t', '  '))
        .split('\n')
        .map((line) => line.trimEnd());
    while (lines.at(-1) === '')
        lines.pop();
    const shown = lines.slice(0, MOST_LINES);
    const indent = Math.min(...shown.filter(Boolean).map((line) => line.length - line.trimStart().length));
    // Long padding is how a payload is pushed out of sight.
    const unpadded = shown.map((line) => line.slice(indent).replace(/\s{40,}/g, (run) => ` <${run.length} spaces> `));
    const safe = unpadded.map((line) => clip(withoutCommands(line), LONGEST_LINE));
    return lines.length > shown.length ? [...safe, '…'] : safe;
}
/** Revealed text has no line numbers to keep, so blank lines need not take up its room. */
function revealedLines(text = '') {
    return plainLines(text
        .split('\n')
        .filter((line) => line.trim())
        .join('\n'));
}
let unsafeInJson;
/** JSON that parses to exactly the same value, with nothing in its text that a terminal or a runner would act on. */
function plainJson(value, indent = 2) {
    const json = JSON.stringify(value, undefined, indent).replaceAll('##[', String.raw `##\u005b`);
    if (!NOT_PLAIN_ASCII.test(json))
        return `${json}\n`;
    unsafeInJson ??= new RegExp(UNSEEN, 'gu');
    const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${json.replace(unsafeInJson, (character) => character.split('').map(escapeUnit).join(''))}\n`;
}


/***/ }),

/***/ 69755:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  FORMATS: () => (/* reexport */ report_options/* FORMATS */.h),
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __nccwpck_require__(87206);
// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __nccwpck_require__(2691);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(14031);
// EXTERNAL MODULE: ./src/verdict/gate.ts
var verdict_gate = __nccwpck_require__(9074);
// EXTERNAL MODULE: ./src/verdict/score.ts
var score = __nccwpck_require__(26975);
// EXTERNAL MODULE: ./src/report/items.ts
var report_items = __nccwpck_require__(8134);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __nccwpck_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown/budget.ts
const BREAK = '\n\n';
const CUT_NOTE = '_Cut to fit, with the worst kept. The JSON report has everything._';
/** Takes entries by priority until one does not fit, so that nothing is shown in place of something worse. */
function fit(page, { maxCharacters = Infinity, maxBytes = Infinity }) {
    const room = { characters: maxCharacters, bytes: maxBytes };
    const take = (text) => {
        room.characters -= text.length;
        room.bytes -= Buffer.byteLength(text);
        return room.characters >= 0 && room.bytes >= 0;
    };
    if (!take(`${page.head}${BREAK}${page.foot}\n`)) {
        // Up to its first code span the head is the scanner's own words, which can be cut anywhere.
        const limit = Math.max(0, Math.min(maxCharacters, Math.floor(maxBytes / 3)));
        return { text: page.head.replace(/`.*/s, '').slice(0, limit), cutAt: 0 };
    }
    const hasRoomForNote = take(CUT_NOTE + BREAK);
    const kept = new Map(page.sections.map((section) => [section, []]));
    const queue = page.sections
        .flatMap((section) => section.entries.map((entry) => ({ section, entry })))
        .sort((a, b) => a.entry.priority - b.entry.priority);
    for (const { section, entry } of queue) {
        const texts = kept.get(section) ?? [];
        const text = entry.write();
        const frame = texts.length === 0 ? folded(section.fold, section.lead ?? '') + BREAK : (section.separator ?? '\n');
        if (!take(frame + text))
            return { text: assemble(page, kept, hasRoomForNote), cutAt: entry.priority };
        texts.push(text);
    }
    return { text: assemble(page, kept, false), cutAt: Infinity };
}
function folded(summary, body) {
    return summary === undefined ? body : `<details><summary>${summary}</summary>${BREAK}${body}${BREAK}</details>`;
}
function assemble(page, kept, isCut) {
    const blocks = [];
    for (const [{ fold, lead = '', separator = '\n' }, texts] of kept) {
        if (texts.length === 0)
            continue;
        const body = lead + texts.join(separator);
        const last = blocks.at(-1);
        if (fold !== undefined && last?.fold === fold)
            last.body += BREAK + body;
        else
            blocks.push({ fold, body });
    }
    const parts = [page.head, ...blocks.map(({ fold, body }) => folded(fold, body)), isCut ? CUT_NOTE : '', page.foot];
    return `${parts.filter(Boolean).join(BREAK)}\n`;
}

// EXTERNAL MODULE: ./src/verdict/snippet.ts
var snippet = __nccwpck_require__(3032);
;// CONCATENATED MODULE: ./src/report/markdown/inline.ts


function fenceFor(text, shortest) {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
    return '`'.repeat(Math.max(shortest, longestRun + 1));
}
/** A code span: the one place where GitHub makes no mention, reference, link or emoji. */
function code(text, limit = 200) {
    const content = (0,report_escape/* plainLine */.h0)(text, limit) || ' ';
    const fence = fenceFor(content, 1);
    const pad = fence.length > 1 ? ' ' : '';
    return `${fence}${pad}${content}${pad}${fence}`;
}
function codeBlock(lines, language = 'text') {
    const content = lines.join('\n');
    const fence = fenceFor(content, 3);
    return `${fence}${language}\n${content}\n${fence}`;
}
/** Text already in backticks, with the punctuation around it, or else one word. */
const TOKEN = /([("]?)`([^`]+)`([.,;:?!)"]{0,3})(?= |$)|[^ ]+/g;
const WORD_PARTS = /^([("]?)(.*?)([.,;:?!)"]{0,3})$/s;
/** No ASCII punctuation but apostrophes and hyphens within the word; or a number. */
const INERT_WORD = /^(?:[^!-/:-@[-`{-~][^!-&(-,./:-@[-`{-~]*|\d+(?:[.,]\d+)*%?)$/;
/** What GitHub links although it has no punctuation to speak of: commits, `GH-1` and a repository's own prefixes. */
const REFERENCE = /[0-9a-f]{7}|-\d/i;
/**
 * A sentence that may quote a skill. Backslashes do not stop a mention, so every word that is not plainly a word goes
 * into a code span, which also sets paths and hosts apart for the reader.
 */
function prose(text, limit = 1000) {
    const sentence = (0,report_escape/* plainLine */.h0)(text, limit).replace(TOKEN, (token, before, quoted, after) => quoted === undefined ? word(token, limit) : `${before}${code(quoted, limit)}${after}`);
    // At the start of a line, a number and a full stop would begin a list.
    return sentence.replace(/^(\d+)([.)])/, '$1\\$2');
}
function word(token, limit) {
    const [, before = '', core = '', after = ''] = WORD_PARTS.exec(token) ?? [];
    if (core === '')
        return code(token);
    return INERT_WORD.test(core) && !REFERENCE.test(core) ? token : `${before}${code(core, limit)}${after}`;
}
/** A table splits on `|` before it reads code spans. */
function row(cells) {
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}
const LONGEST_LINKED_PATH = 600;
/** Links to a place in the scanned commit, if there is an address for it. */
function inline_link(label, place, linkBase) {
    const container = (0,report_items/* containerOf */.t8)(place);
    const file = container ?? place.file;
    const path = (0,report_items/* encodePath */.O0)(file);
    const outside = file.startsWith('/') || file.split('/').includes('..');
    if (linkBase === undefined || outside || path.length > LONGEST_LINKED_PATH)
        return label;
    // A rendered file has no line anchors.
    const view = /\.(?:md|markdown|mdx|rst|adoc|ipynb|svg|csv|tsv)$/i.test(file) ? '?plain=1' : '';
    const anchor = container === undefined && place.line ? `${view}#L${place.line}` : '';
    const base = linkBase.replace(/\/$/, '').replace(/[\s()<>|\\]/g, (character) => (0,report_items/* encodePath */.O0)(character));
    return `[${label}](${base}/${path === '.' ? '' : path}${anchor})`;
}
function placeLink(place, linkBase, shownAs = place.file) {
    return inline_link(code(`${(0,report_escape/* plainLine */.h0)(shownAs, 180)}${place.line ? `:${place.line}` : ''}`), place, linkBase);
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts







const MARKS = { critical: '🔴', high: '🟠', medium: '🟡', low: '🔵', info: '⚪' };
const MOST_STEPS = 10;
function findingInFull(item, context) {
    const { result, finding } = item;
    const blocks = (0,verdict_gate/* findingBlocks */.Y1)(finding, context.gate);
    const facts = [placeLink(finding, context.linkBase), code(finding.ruleId), ...(0,wording/* qualifiersOf */.xS)(finding)];
    return [
        `#### ${MARKS[finding.severity]} ${(0,wording/* capitalized */.l2)(finding.severity)}: ${prose(finding.title, 200)}`,
        [...(blocks ? ['**Blocking**'] : []), ...facts].join(' · '),
        prose(finding.detail),
        finding.evidence.trim() && codeBlock((0,report_escape/* plainLines */.y1)(finding.evidence)),
        finding.revealed?.trim() && `The hidden text reads:\n\n${codeBlock((0,report_escape/* revealedLines */.Cs)(finding.revealed))}`,
        flowList(item, context),
        finding.fix.trim() && `**Fix:** ${prose(finding.fix)}`,
        blocks && acceptance('Intended? Accept this finding', (0,snippet/* findingEntry */.uX)(result, finding)),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function flowList({ result, finding }, { linkBase }) {
    if (!finding.flow || finding.flow.length < 2)
        return '';
    const { steps, omitted } = (0,report_items/* shortFlow */.p)(finding.flow, MOST_STEPS);
    const lines = steps.map((step, index) => {
        const place = placeLink(step, linkBase, (0,snippet/* pathWithin */.RY)(result.skill.path, step.file));
        return `${index + 1}. ${place} ${prose(step.label, 200)}`.trimEnd();
    });
    return `**Flow${omitted > 0 ? ` (without ${(0,wording/* counted */.hS)(omitted, 'step')} in the middle)` : ''}:**\n\n${lines.join('\n')}`;
}
function acceptance(summary, entry) {
    const how = 'Add this to the policy (`.skill-scan.yml`) and merge that first: a pull request cannot excuse itself.';
    return folded(summary, `${how}\n\n${codeBlock([(0,report_escape/* withoutCommands */.Df)((0,snippet/* acceptSnippet */.c2)([entry]))], 'yaml')}`);
}
function findingInBrief(finding, { linkBase }) {
    const { severity, title, ruleId, accepted } = finding;
    const what = `${MARKS[severity]} **${(0,wording/* capitalized */.l2)(severity)}:** ${prose(title, 200)}`;
    return `- ${what} · ${placeLink(finding, linkBase)} · ${code(ruleId)}${acceptedNote(accepted)}`;
}
function acceptedNote(accepted) {
    if (!accepted)
        return '';
    const until = accepted.expires === undefined ? '' : ` until ${code(accepted.expires, 30)}`;
    return ` · accepted${until}: ${prose(accepted.reason, 300)}`;
}
function gapLine({ gap }, { linkBase }) {
    return `- ${placeLink(gap, linkBase)}: ${prose(gap.reason, 300)}${acceptedNote(gap.accepted)}`;
}
function gapInFull(item, context) {
    const entry = (0,verdict_gate/* gapBlocks */.vP)(item.gap, context.gate) ? (0,snippet/* gapEntry */.Vk)(item.result, item.gap) : undefined;
    if (entry === undefined)
        return gapLine(item, context);
    const fold = acceptance('Reviewed it another way? Accept this version', entry).replace(/^(?=.)/gm, '  ');
    return `${gapLine(item, context)}\n\n${fold}\n`;
}

;// CONCATENATED MODULE: ./src/report/markdown/skills.ts




const skills_MARKS = { PASS: '✅', WARN: '⚠️', FAIL: '❌', DANGER: '⛔' };
const MOST_TARGETS = 30;
const quote = (text) => code(text, 100);
function nameOf({ skill: { name, path } }, { sharedNames }) {
    return name === '' || sharedNames.has(name) ? code(path, 120) : code(name, 64);
}
/** `pdf-tools 100 -> 49, now reads ~/.aws/credentials and contacts drop.example.net` */
function headline(result, context, withStatus) {
    const { gate } = context;
    const clauses = (0,wording/* changeClauses */.Ze)(result, quote, 4);
    if (!(0,report_items/* hasScore */.VL)(result))
        return `${nameOf(result, context)} ${clauses.join(', ') || 'was not read'}`;
    if ((0,verdict_gate/* scoreBlocks */.Pi)(result, gate))
        clauses.unshift(`under the minimum of ${gate.minScore}`);
    const open = (0,wording/* openItems */.dz)(result);
    if (result.change && clauses.length === 0)
        clauses.push(open.length > 0 ? `new: ${open.join(', ')}` : 'no new capabilities');
    const status = withStatus ? ` (${result.status})` : '';
    return [`${nameOf(result, context)} **${(0,wording/* scoreChange */.Jg)(result)}**${status}`, ...clauses].join(', ');
}
function tableHead(isComparison) {
    const titles = [
        'Skill',
        'Score',
        'Status',
        isComparison ? 'New findings' : 'Findings',
        'Capabilities',
        'Recommendation',
    ];
    return `${row(titles)}\n${row(titles.map(() => ':--'))}\n`;
}
function tableRow(result, context) {
    const { skill, change, score, status } = result;
    if (change?.kind === 'removed')
        return row([nameOf(result, context), '', 'removed', '', '', '']);
    const note = change && change.kind !== 'modified' ? ` (${change.kind})` : '';
    const before = change?.previousScore ?? score;
    const figure = before === score ? String(score) : `${score}&nbsp;(was&nbsp;${before})`;
    return row([
        inline_link(nameOf(result, context), { file: skill.path }, context.linkBase) + note,
        (0,report_items/* hasScore */.VL)(result) ? figure : '',
        (0,report_items/* hasScore */.VL)(result) ? `${skills_MARKS[status]}&nbsp;${status}` : 'not read',
        (0,wording/* openItems */.dz)(result).join(', ') || 'none',
        capabilityCount(result),
        (0,wording/* verdictOf */.Vj)(result),
    ]);
}
function capabilityCount({ change, capabilities }) {
    if (!change)
        return (0,wording/* number */.ai)(new Set(capabilities.map(({ id }) => id)).size);
    const { addedCapabilities: gained, removedCapabilities: lost } = change;
    const parts = [gained.length > 0 && `${(0,wording/* number */.ai)(gained.length)} new`, lost.length > 0 && `${(0,wording/* number */.ai)(lost.length)} gone`];
    return parts.filter(Boolean).join(', ') || 'no change';
}
function capabilityList(result, context) {
    const describe = (ids, lead) => (0,wording/* groupCapabilities */._x)(ids).map(({ verb, targets }) => {
        const rest = targets.length > MOST_TARGETS ? ` and ${(0,wording/* number */.ai)(targets.length - MOST_TARGETS)} more` : '';
        return `  - ${lead}${verb} ${targets.slice(0, MOST_TARGETS).map(quote).join(', ')}${rest}`;
    });
    const { change, capabilities } = result;
    const lines = change
        ? [...describe(change.addedCapabilities, 'now '), ...describe(change.removedCapabilities, 'no longer ')]
        : describe(capabilities.map(({ id }) => id), '');
    return [`- ${nameOf(result, context)}`, ...lines].join('\n');
}
function scoreLine(result, context) {
    const sum = (0,wording/* describeScore */.ir)(result, quote);
    return `- ${nameOf(result, context)} **${result.score}**. ${prose(result.recommendation, 400)}${sum && `\n  - ${sum}`}`;
}
function capabilitySummary(results) {
    const gained = results.reduce((sum, { change }) => sum + (change?.addedCapabilities.length ?? 0), 0);
    const lost = results.reduce((sum, { change }) => sum + (change?.removedCapabilities.length ?? 0), 0);
    if (gained + lost === 0)
        return 'Capabilities';
    if (gained === 0)
        return `${(0,wording/* counted */.hS)(lost, 'capability', 'capabilities')} lost`;
    return `${(0,wording/* counted */.hS)(gained, 'capability', 'capabilities')} gained${lost > 0 ? `, ${(0,wording/* number */.ai)(lost)} lost` : ''}`;
}

;// CONCATENATED MODULE: ./src/report/markdown/index.ts








/** What is kept longest when the text must be cut. */
const PRIORITY = { lead: 0, blocking: 1, overview: 2, finding: 3, explanation: 4, background: 5, filler: 6 };
/** How much is shown before the rest is folded. */
const UNFOLDED = { headlines: 5, rows: 10, findings: 5, gaps: 5, notices: 5 };
function renderMarkdown(report, options = {}) {
    const skills = (0,report_items/* rankSkills */.P9)(report);
    const view = {
        report,
        skills,
        gate: report.gate,
        linkBase: options.linkBase,
        sharedNames: sharedNamesIn(report),
        findings: (0,report_items/* findingsOf */.WX)(report),
        gaps: (0,report_items/* gapsOf */.dc)(report),
        isQuiet: report.outcome === 'pass' && skills.every(({ attention }) => attention === 'none'),
    };
    // Detail gives way before any finding does.
    let fitted = fit(pageOf(view, Infinity), options);
    if (fitted.cutAt <= PRIORITY.finding)
        fitted = fit(pageOf(view, UNFOLDED.findings), options);
    if (fitted.cutAt <= PRIORITY.blocking && !fitted.text.includes('\n#### '))
        fitted = fit(pageOf(view, 0), options);
    return fitted.text;
}
function sharedNamesIn({ results }) {
    const seen = new Set();
    const shared = new Set();
    for (const { skill } of results)
        (seen.has(skill.name) ? shared : seen).add(skill.name);
    return shared;
}
function pageOf(view, mostInFull) {
    const { report } = view;
    const needsReview = report.outcome === 'incomplete' || view.skills.some(({ attention }) => attention === 'risky');
    const mark = report.outcome === 'fail' ? '❌' : needsReview ? '⚠️' : '✅';
    const title = `Skill scan ${(0,wording/* outcomeWord */.nG)(report)}:`;
    const lines = headlines(view);
    const [shownRows, foldedRows] = tableSections(view);
    const background = [...foldedRows, ...backgroundSections(view)];
    return {
        head: view.isQuiet
            ? [`${mark} **${title}** ${(0,wording/* decisionOf */.uv)(report)}.`, ...lines].join(' ')
            : `### ${mark} ${title} ${(0,wording/* decisionOf */.uv)(report)}`,
        sections: [
            { entries: entries(view.isQuiet ? [] : lines, PRIORITY.lead, (line) => line) },
            ...noticeSections(view),
            ...shownRows,
            ...findingSections(view, mostInFull),
            ...gapSections(view),
            ...(view.isQuiet ? inOneFold(background, view) : background),
        ],
        foot: footOf(report),
    };
}
function entries(items, priority, write) {
    return items.map((item) => ({ priority, write: () => write(item) }));
}
/** A lone skill with nothing to show needs no table. */
function hasTable({ skills, isQuiet }) {
    return skills.length > 1 || !isQuiet;
}
function headlines(view) {
    const { skills, report } = view;
    const notable = report.base ? skills.filter(({ attention }) => attention !== 'none') : [];
    const shown = (skills.length === 1 && (report.base || view.isQuiet) ? skills : notable).slice(0, UNFOLDED.headlines);
    const bullet = shown.length > 1 ? '- ' : '';
    const lines = shown.map(({ result }) => bullet + headline(result, view, !hasTable(view)));
    if (skills.length > 1 && shown.length < skills.length) {
        const wanting = skills.filter(({ attention }) => attention !== 'none').length;
        const total = `${(0,wording/* counted */.hS)(skills.length, 'skill')} ${report.base ? 'changed' : 'scanned'}`;
        const rest = report.base ? 'no new findings or capabilities' : 'no findings to review';
        const others = skills.length - wanting;
        const detail = wanting > 0 && others > 0 ? `, ${(0,wording/* number */.ai)(others)} of them with ${rest}` : '';
        lines.push(`${lines.length > 0 ? '\n' : ''}${total}${detail}.`);
    }
    return lines;
}
function noticeSections({ report, linkBase }) {
    const notices = (0,wording/* noticesOf */.lx)(report);
    const write = ({ level, message, file, line }) => {
        const place = file === undefined ? '' : ` (${placeLink({ file, line }, linkBase)})`;
        return `> **${(0,wording/* capitalized */.l2)(level)}:** ${prose(message)}${place}`;
    };
    const rest = notices.slice(UNFOLDED.notices);
    return [
        {
            separator: '\n>\n',
            entries: notices.slice(0, UNFOLDED.notices).map((notice) => ({
                priority: notice.level === 'error' ? PRIORITY.lead : PRIORITY.overview,
                write: () => write(notice),
            })),
        },
        {
            fold: (0,wording/* counted */.hS)(rest.length, 'more notice'),
            separator: '\n>\n',
            entries: entries(rest, PRIORITY.background, write),
        },
    ];
}
function tableSections(view) {
    if (!hasTable(view))
        return [[], []];
    const { skills, isQuiet, report } = view;
    const wanting = skills.filter(({ attention }) => attention !== 'none').length;
    const count = isQuiet && report.base ? 0 : skills.length <= UNFOLDED.rows ? skills.length : Math.min(wanting, UNFOLDED.rows);
    const lead = tableHead(report.base !== undefined);
    const write = ({ result }) => tableRow(result, view);
    const rest = skills.slice(count);
    const restEntries = rest.map((skill) => ({
        priority: skill.attention === 'none' ? PRIORITY.filler : PRIORITY.explanation,
        write: () => write(skill),
    }));
    const fold = (0,wording/* counted */.hS)(rest.length, count > 0 ? 'more skill' : 'skill');
    return [
        [{ lead, entries: entries(skills.slice(0, count), PRIORITY.overview, write) }],
        [{ fold, lead, entries: restEntries }],
    ];
}
/** An `info` finding is background, unless the gate is set to block on it. */
function isOpen({ finding }, { gate }) {
    return (0,verdict_gate/* counts */.tQ)(finding) && (finding.severity !== 'info' || (0,verdict_gate/* findingBlocks */.Y1)(finding, gate));
}
function findingSections(view, mostInFull) {
    const open = view.findings.filter((item) => isOpen(item, view));
    const entry = (item, index) => ({
        // The overview outlasts all but the first few blocking findings.
        priority: (0,verdict_gate/* findingBlocks */.Y1)(item.finding, view.gate) && index < UNFOLDED.findings ? PRIORITY.blocking : PRIORITY.finding,
        write: () => (index < mostInFull ? findingInFull(item, view) : findingInBrief(item.finding, view)),
    });
    const all = open.map(entry);
    const separator = (index) => (index < mostInFull ? '\n\n' : '\n');
    const rest = all.slice(UNFOLDED.findings);
    const fold = (0,wording/* counted */.hS)(rest.length, view.report.base ? 'more new finding' : 'more finding');
    return [
        { separator: separator(0), entries: all.slice(0, UNFOLDED.findings) },
        { fold, separator: separator(UNFOLDED.findings), entries: rest },
    ];
}
function gapSections(view) {
    const open = view.gaps.filter(({ gap }) => (0,verdict_gate/* counts */.tQ)(gap));
    const rest = open.slice(UNFOLDED.gaps);
    const write = (item) => gapInFull(item, view);
    const lead = '#### Not fully read\n\nThis is a limit of the scanner, not a sign of malice.\n\n';
    return [
        { lead, entries: entries(open.slice(0, UNFOLDED.gaps), PRIORITY.overview, write) },
        { fold: `${(0,wording/* counted */.hS)(rest.length, 'more place')} not read`, entries: entries(rest, PRIORITY.explanation, write) },
    ];
}
function backgroundSections(view) {
    const results = view.skills.map(({ result }) => result);
    const rest = view.findings.filter((item) => !isOpen(item, view)).map(({ finding }) => finding);
    const findingList = (noun, findings, linkBase) => ({
        fold: (0,wording/* counted */.hS)(findings.length, noun),
        entries: entries(findings, PRIORITY.background, (finding) => findingInBrief(finding, { linkBase })),
    });
    const gaps = view.gaps.filter(({ gap }) => !(0,verdict_gate/* counts */.tQ)(gap));
    const scored = results.filter((result) => result.findings.some(score/* isScored */.Lo) || (!view.isQuiet && (0,wording/* verdictOf */.Vj)(result) !== 'Approve'));
    const capable = results.filter(({ change, capabilities }) => change
        ? change.kind !== 'removed' && change.addedCapabilities.length + change.removedCapabilities.length > 0
        : capabilities.length > 0);
    const fixed = results.flatMap(({ change }) => (change?.kind === 'removed' ? [] : (change?.fixed ?? [])));
    return [
        {
            fold: capabilitySummary(capable),
            entries: entries(capable, view.report.base ? PRIORITY.explanation : PRIORITY.background, (result) => capabilityList(result, view)),
        },
        findingList('informational finding', rest.filter(verdict_gate/* counts */.tQ), view.linkBase),
        findingList('unchanged finding', rest.filter(({ isNew, accepted }) => isNew === false && !accepted), view.linkBase),
        findingList('accepted finding', rest.filter(({ accepted }) => accepted), view.linkBase),
        // A fixed finding's line is in the base, not in the commit that links point at.
        findingList('fixed finding', fixed, undefined),
        {
            fold: `${(0,wording/* counted */.hS)(gaps.length, 'unchanged or accepted file')} not fully read`,
            entries: entries(gaps, PRIORITY.background, (item) => gapLine(item, view)),
        },
        {
            fold: scored.length > 1 ? 'Why these scores and recommendations' : 'Why this score and recommendation',
            entries: entries(scored, PRIORITY.explanation, (result) => scoreLine(result, view)),
        },
    ];
}
/** For a harmless edit, all the background takes one line. */
function inOneFold(sections, { skills }) {
    const present = sections.filter((section) => section.entries.length > 0);
    if (present.length < 2)
        return present;
    const tallies = present.map(({ fold = '' }) => fold).filter((fold) => /^\d/.test(fold));
    const fold = (0,wording/* listed */.KE)(tallies) || (skills.length > 1 ? 'More on these skills' : 'More on this skill');
    return present.map((section) => {
        const heading = section.fold === fold ? '' : `**${section.fold}**\n\n`;
        return { ...section, fold, lead: heading + (section.lead ?? '') };
    });
}
function footOf({ commit, base, version, usage, shard }) {
    const subject = commit === undefined ? 'Scanned' : `Commit ${code((0,wording/* shortCommit */.Ax)(commit), 64)} scanned`;
    const against = base === undefined ? '' : ` against ${code((0,wording/* shortCommit */.Ax)(base), 64)}`;
    const part = shard ? ` (shard ${shard.index} of ${shard.count})` : '';
    const model = usage ? ` ${(0,wording/* describeUsage */.P_)(usage, (name) => code(name, 64))}` : '';
    return `<sub>${subject}${against}${part} by skill-scan ${prose(version, 30)}.${model}</sub>`;
}

// EXTERNAL MODULE: ./src/report/options.ts
var report_options = __nccwpck_require__(23180);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __nccwpck_require__(38522);
// EXTERNAL MODULE: ./src/model/severity.ts
var severity = __nccwpck_require__(11502);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
;// CONCATENATED MODULE: ./src/report/sarif/rules.ts



const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
    info: 'note',
};
/** The middle of each of GitHub's bands. Zero is no band. */
const SECURITY_SEVERITIES = {
    critical: '9.5',
    high: '8.0',
    medium: '5.5',
    low: '2.0',
    info: '0.0',
};
const GAP_RULE = {
    id: 'scan/unscanned',
    name: 'ScanUnscanned',
    shortDescription: { text: 'Not fully read' },
    fullDescription: { text: 'The scanner did not read all of this file. That is its own limit, not a sign of malice.' },
    help: { text: 'Make the file readable or smaller, or review it another way and accept it in the policy.' },
    defaultConfiguration: { level: 'warning' },
    properties: { tags: ['coverage'], precision: 'very-high', 'problem.severity': 'warning' },
};
/** For a stored report that lacks the rule. */
function ruleFrom({ ruleId, category, severity, confidence, title, fix }) {
    return { id: ruleId, category, analyzer: 'static', severity, confidence, title, description: title, fix, threat: {} };
}
/** GitHub takes severity from the rule, so each severity that a rule's findings have is a rule of its own. */
function ruleIdAt(rule, severity) {
    return (0,report_escape/* plainLine */.h0)(severity === rule.severity ? rule.id : `${rule.id}/${severity}`, 255);
}
function describeRule(rule, severity) {
    const id = ruleIdAt(rule, severity);
    const title = (0,report_escape/* plainLine */.h0)(rule.title, 1024) || id;
    const description = (0,report_escape/* plainLine */.h0)(rule.description, 1024) || title;
    const adjusted = severity === rule.severity ? '' : `This rule is usually ${rule.severity}; here it is ${severity}.`;
    const threats = (0,wording/* threatsOf */.f4)(rule).join(', ');
    const markdown = [
        prose(rule.description, 2000),
        adjusted,
        `**Fix:** ${prose(rule.fix, 2000)}`,
        threats && `Threat class: ${prose(threats)}.`,
        `More: ${code(`skill-scan explain ${rule.id}`)}`,
    ];
    return {
        id,
        name: id
            .split(/[^a-z0-9]+/i)
            .map(wording/* capitalized */.l2)
            .join(''),
        shortDescription: { text: title },
        fullDescription: { text: description },
        help: {
            text: (0,report_escape/* plainLine */.h0)(`${description} ${adjusted} Fix: ${rule.fix}`, 4000),
            markdown: markdown.filter(Boolean).join('\n\n'),
        },
        defaultConfiguration: { level: LEVELS[severity] },
        properties: { precision: rule.confidence, ...classify(rule, severity) },
    };
}
function classify({ category, threat }, severity) {
    if (category === 'format') {
        const level = LEVELS[severity];
        return { tags: ['format'], 'problem.severity': level === 'note' ? 'recommendation' : level };
    }
    const tags = [
        'security',
        category,
        threat.cwe ? `external/cwe/cwe-${String(threat.cwe).padStart(3, '0')}` : '',
        threat.owasp ? `external/owasp/${threat.owasp.toLowerCase()}` : '',
    ];
    return {
        tags: [...new Set(tags.filter(Boolean).map((tag) => (0,report_escape/* plainLine */.h0)(tag, 100)))],
        'security-severity': SECURITY_SEVERITIES[severity],
    };
}

;// CONCATENATED MODULE: ./src/report/sarif/text.ts

/**
 * GitHub shows a message as Markdown, so it is written as inert Markdown. In SARIF itself, brackets make links and
 * braces make placeholders.
 */
function message(text, limit = 1500) {
    const escaped = prose(text, limit)
        .replace(/\\(?=\\{0,2000}[[\]])|[[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
    return { text: escaped || '(empty)' };
}

;// CONCATENATED MODULE: ./src/report/sarif/results.ts





const results_MOST_STEPS = 100;
const FILE_START = { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 };
/** A member of an archive is located at the archive. */
function locate(place, region) {
    const container = (0,report_items/* containerOf */.t8)(place);
    const path = container ?? place.file;
    // A path on another Windows drive cannot be made relative.
    const uri = path.startsWith('/') || /^[A-Za-z]:\//.test(path) ? fileUri(path) : (0,report_items/* encodePath */.O0)(path) || '.';
    const within = region ?? (place.line ? { startLine: place.line } : FILE_START);
    return { physicalLocation: { artifactLocation: { uri }, region: container === undefined ? within : FILE_START } };
}
function fileUri(path) {
    return `file:///${(0,report_items/* encodePath */.O0)(path.replace(/^\/+/, '')).replace(/^([A-Za-z])%3A/, '$1:')}`;
}
function memberNote(place) {
    return (0,report_items/* containerOf */.t8)(place) === undefined ? '' : ` In ${place.file}, line ${place.line}.`;
}
function resultForFinding({ result, finding }, ruleId) {
    const { line, column, endLine, endColumn, evidence, revealed, fingerprint, severity, confidence, reach } = finding;
    const snippet = (0,report_escape/* plainLines */.y1)(evidence).join('\n');
    const region = {
        startLine: line,
        startColumn: column,
        endLine,
        endColumn,
        ...(snippet && { snippet: { text: snippet } }),
    };
    const hidden = revealed?.trim() ? ` The hidden text reads: \`${(0,report_escape/* plainLine */.h0)(revealed.replaceAll('`', "'"), 400)}\`` : '';
    return {
        ruleId,
        level: LEVELS[severity],
        message: message(`${(0,report_escape/* plainLine */.h0)(finding.detail, 800) || finding.title}${memberNote(finding)}${hidden}`),
        locations: [locate(finding, region)],
        partialFingerprints: {
            primaryLocationLineHash: finding.lineHash ?? `${fingerprint}:1`,
            'skillScan/v1': fingerprint,
        },
        ...(finding.flow?.length && { codeFlows: [codeFlow(finding.flow)] }),
        properties: { skill: (0,report_escape/* plainLine */.h0)(result.skill.path), severity, confidence, reach, isNew: finding.isNew },
    };
}
function codeFlow(flow) {
    const locations = (0,report_items/* shortFlow */.p)(flow, results_MOST_STEPS).steps.map((step) => ({
        location: { ...locate(step), message: message(`${(0,report_escape/* plainLine */.h0)(step.label, 200)}${memberNote(step)}`, 500) },
    }));
    return { threadFlows: [{ locations }] };
}
function resultForGap({ result, gap }) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(gap.file).digest('hex').slice(0, 16);
    return {
        ruleId: GAP_RULE.id,
        level: 'warning',
        message: message(`${gap.file} was not fully read: ${gap.reason}`),
        locations: [locate(gap)],
        partialFingerprints: { primaryLocationLineHash: `${hash}:1` },
        properties: { skill: (0,report_escape/* plainLine */.h0)(result.skill.path), isNew: gap.isNew },
    };
}

;// CONCATENATED MODULE: ./src/report/sarif/index.ts








const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const MOST_RESULTS = 25_000;
const MOST_NOTIFICATIONS = 100;
/** GitHub refuses more than 10 MB gzipped. This stays under that in base64 too. */
const MOST_GZIPPED_BYTES = 7_400_000;
function renderSarif(report, { category } = {}) {
    const items = (0,report_items/* withoutRepeats */.jP)(itemsOf(report));
    const id = `${(0,report_escape/* plainLine */.h0)(category ?? '').replace(/\/$/, '') || 'skill-scan'}/`;
    let count = Math.min(items.length, MOST_RESULTS);
    for (;;) {
        const text = (0,report_escape/* plainJson */.RU)(logOf(report, id, items.slice(0, count), items.length - count), count > 1000 ? 0 : 2);
        const size = Buffer.byteLength(text) > MOST_GZIPPED_BYTES ? (0,external_node_zlib_.gzipSync)(text).length : 0;
        if (size <= MOST_GZIPPED_BYTES || count === 0)
            return text;
        count = Math.floor(((count * MOST_GZIPPED_BYTES) / size) * 0.95);
    }
}
/** Worst first. GitHub opens an alert even for a suppressed result, so what is accepted is left out. */
function itemsOf(report) {
    const findings = (0,report_items/* findingsOf */.WX)(report).filter(({ finding }) => !finding.accepted);
    return [
        ...findings.filter(({ finding }) => (0,severity/* isAtLeast */.du)(finding.severity, 'high')),
        ...(0,report_items/* gapsOf */.dc)(report).filter(({ gap }) => !gap.accepted),
        ...findings.filter(({ finding }) => !(0,severity/* isAtLeast */.du)(finding.severity, 'high')),
    ];
}
function logOf(report, id, items, omitted) {
    const known = new Map(report.rules.map((rule) => [rule.id, rule]));
    const rules = [];
    const indexes = new Map();
    const indexOf = (ruleId, describe) => {
        if (!indexes.has(ruleId))
            indexes.set(ruleId, rules.push(describe()) - 1);
        return indexes.get(ruleId) ?? -1;
    };
    const results = items.map((item) => {
        if ('gap' in item)
            return { ...resultForGap(item), ruleIndex: indexOf(GAP_RULE.id, () => GAP_RULE) };
        const { finding } = item;
        const rule = known.get(finding.ruleId) ?? ruleFrom(finding);
        known.set(rule.id, rule);
        const ruleId = ruleIdAt(rule, finding.severity);
        const ruleIndex = indexOf(ruleId, () => describeRule(rule, finding.severity));
        return { ...resultForFinding(item, ruleId), ruleIndex };
    });
    const { tool, version, rulesVersion, outcome } = report;
    // A successful run with no results would close every alert.
    const executionSuccessful = report.results.length > 0 || !report.notices.some(({ level }) => level === 'error');
    return {
        $schema: SCHEMA,
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: tool, version, semanticVersion: version, rules, properties: { rulesVersion } } },
                automationDetails: { id },
                columnKind: 'utf16CodeUnits',
                invocations: [{ executionSuccessful, toolExecutionNotifications: notificationsOf(report, omitted) }],
                results,
                properties: { outcome },
            },
        ],
    };
}
function notificationsOf(report, omitted) {
    const warning = (text) => ({ level: 'warning', message: message(text) });
    const cut = `${(0,wording/* counted */.hS)(omitted, 'result')} of the lowest severity did not fit in GitHub's limits: see the JSON report.`;
    const notices = (0,wording/* noticesOf */.lx)(report)
        .slice(0, MOST_NOTIFICATIONS)
        .map(({ level, message: text, file, line }) => ({
        level,
        message: message(text),
        ...(file !== undefined && { locations: [locate({ file, line })] }),
    }));
    // GitHub does not show a result that is located at a link, so gaps are also said here.
    const gaps = (0,report_items/* gapsOf */.dc)(report)
        .filter(({ gap }) => !gap.accepted)
        .slice(0, MOST_NOTIFICATIONS);
    return [
        ...(omitted > 0 ? [warning(cut)] : []),
        ...notices,
        ...gaps.map(({ gap }) => warning(`${gap.file} was not fully read: ${gap.reason}`)),
    ];
}

// EXTERNAL MODULE: ./src/report/text/index.ts + 1 modules
var report_text = __nccwpck_require__(93955);
;// CONCATENATED MODULE: ./src/report/index.ts








/** In every format, text that came from a skill stays text. */
function render(report, format, options = {}) {
    switch (format) {
        case 'text':
            return (0,report_text.renderText)(report, options);
        case 'json':
            return (0,report_escape/* plainJson */.RU)(report);
        case 'sarif':
            return renderSarif(report, options);
        case 'markdown':
            return renderMarkdown(report, options);
        default:
            throw new errors/* UsageError */.eb(`Unknown format "${String(format)}".${(0,suggest/* suggest */.Z)(String(format), report_options/* FORMATS */.h)}`);
    }
}


/***/ }),

/***/ 8134:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   P9: () => (/* binding */ rankSkills),
/* harmony export */   VL: () => (/* binding */ hasScore),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
/* harmony export */   p: () => (/* binding */ shortFlow),
/* harmony export */   t8: () => (/* binding */ containerOf)
/* harmony export */ });
/* harmony import */ var _model_order_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(26553);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(11502);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4167);
/* harmony import */ var _verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9074);
/* harmony import */ var _verdict_score_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(26975);





/** Worst first; of equals, what is new comes before what is not, and risk before format. */
function compareFindings(a, b) {
    return ((0,_model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        Number((0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ)(b)) - Number((0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ)(a)) ||
        Number(a.category === 'format') - Number(b.category === 'format') ||
        _model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIDENCES */ .ix.indexOf(a.confidence) - _model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIDENCES */ .ix.indexOf(b.confidence) ||
        (0,_model_order_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n)(a.file, b.file) ||
        a.line - b.line);
}
function findingsOf({ results }) {
    return results
        .flatMap((result) => result.findings.map((finding) => ({ result, finding })))
        .sort((a, b) => compareFindings(a.finding, b.finding));
}
/** Those that count against the outcome come first. */
function gapsOf({ results }) {
    return results
        .flatMap((result) => result.unscanned.map((gap) => ({ result, gap })))
        .sort((a, b) => Number((0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ)(b.gap)) - Number((0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ)(a.gap)));
}
/** A file that several skills reach has its findings and gaps in each. One line needs them once: the first is kept. */
function withoutRepeats(items) {
    const owners = new Map();
    return items.filter((item) => {
        const key = JSON.stringify(identityOf(item));
        if (!owners.has(key))
            owners.set(key, item.result);
        return owners.get(key) === item.result;
    });
}
function identityOf(item) {
    if ('gap' in item)
        return [item.gap.file, item.gap.reason];
    const { ruleId, file, line, column, detail } = item.finding;
    return [ruleId, file, line, column, detail];
}
/** Why a skill deserves a reader's time, most pressing first. */
const ATTENTION = ['blocks', 'unread', 'risky', 'gained', 'minor', 'none'];
function rankSkills(report) {
    return report.results
        .map((result) => ({ result, attention: attentionFor(result, report) }))
        .sort((a, b) => ATTENTION.indexOf(a.attention) - ATTENTION.indexOf(b.attention) || a.result.score - b.result.score);
}
function attentionFor(result, { gate }) {
    const outcome = (0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOfResult */ .D)(result, gate);
    if (outcome !== 'pass')
        return outcome === 'fail' ? 'blocks' : 'unread';
    const open = result.findings.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ);
    if (result.status !== 'PASS' && open.some(_verdict_score_js__WEBPACK_IMPORTED_MODULE_1__/* .isScored */ .Lo))
        return 'risky';
    if (result.change?.addedCapabilities.length)
        return 'gained';
    return open.some(({ severity }) => severity !== 'info') ? 'minor' : 'none';
}
/** A removed skill, or a gap outside any skill, has nothing to score. */
function hasScore({ skill, change }) {
    return change?.kind !== 'removed' && skill.kind !== 'unread';
}
/** The archive that holds a member, which is all that a link or an alert can point at. */
function containerOf({ file, lineHash }) {
    // Only a file on disk has a line hash, so then the separator is part of a folder's name.
    const end = lineHash === undefined ? file.indexOf(_model_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .MEMBER_SEPARATOR */ .X) : -1;
    return end > 0 ? file.slice(0, end) : undefined;
}
function encodePath(path) {
    return path
        .replace(/[\uD800-\uDFFF]/gu, '\uFFFD')
        .split('/')
        .map((segment) => encodeURIComponent(segment))
        .join('/')
        .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}
/** A long flow keeps its start and its end. */
function shortFlow(flow, most) {
    const omitted = Math.max(0, flow.length - most);
    const start = Math.ceil(most / 2);
    return { steps: flow.filter((_, index) => index < start || index >= start + omitted), omitted };
}


/***/ }),

/***/ 23180:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
const FORMATS = ['text', 'json', 'sarif', 'markdown'];


/***/ }),

/***/ 20649:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.r(__webpack_exports__);
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   withoutExcerpts: () => (/* binding */ withoutExcerpts)
/* harmony export */ });
/* harmony import */ var _verdict_snippet_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3032);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(25594);


const WITHHELD = '[withheld]';
const MOST_NAMES = 100;
const LONGEST_NAME = 64;
/** A skill's own path has more room, since much of it is the caller's. */
const MOST_WORDS = { name: 6, path: 10, skillPath: 24 };
const MOST_SPACES = 2;
const LONGEST_PATH = 250;
/**
 * The report for a reader that might obey it. Sentences are the scanner's own; of the author's text only names and
 * paths remain, and only those too short and plain to be a sentence. Fields are copied one by one, so that a field
 * added later is left out until it is known to be safe.
 */
function withoutExcerpts(report) {
    const rules = new Map(report.rules.map((rule) => [rule.id, rule]));
    const { schemaVersion, tool, version, rulesVersion, outcome, gate, base, commit, shard, usage } = report;
    return {
        schemaVersion,
        tool,
        version,
        rulesVersion,
        outcome,
        results: report.results.map((result) => redactResult(result, rules)),
        skippedChecks: report.skippedChecks.map(({ check }) => ({ check, reason: 'It could not run.' })),
        gate,
        notices: report.notices.map(redactNotice),
        rules: report.rules,
        ...(base !== undefined && { base }),
        ...(commit !== undefined && { commit }),
        ...(shard && { shard }),
        ...(usage && { usage }),
    };
}
function redactResult(result, rules) {
    const { skill, permissions, change, policyPath, exportedTo } = result;
    const path = safeSkillPath(skill.path);
    const safeFile = (file) => {
        if (file === skill.path)
            return path;
        return file.startsWith(`${skill.path}/`) ? `${path}/${safePath((0,_verdict_snippet_js__WEBPACK_IMPORTED_MODULE_1__/* .pathWithin */ .RY)(skill.path, file))}` : safePath(file);
    };
    const redact = (finding) => redactFinding(finding, rules, safeFile);
    return {
        skill: { name: safeName(skill.name), path, kind: skill.kind },
        score: result.score,
        status: result.status,
        recommendation: safeRecommendation(result),
        permissions: {
            bins: safeList(permissions.bins, safePath),
            env: safeList(permissions.env, safeName),
            tools: safeList(permissions.tools, safeGrant),
        },
        capabilities: result.capabilities
            .slice(0, MOST_NAMES)
            .map(({ id, file, line }) => ({ id: safeCapability(id), file: safeFile(file), line })),
        findings: result.findings.map(redact),
        unscanned: result.unscanned.map((gap) => redactGap(gap, safeFile)),
        ...(change && { change: redactChange(change, redact) }),
        ...(policyPath !== undefined && { policyPath: safeSkillPath(policyPath) }),
        ...(exportedTo !== undefined && { exportedTo }),
    };
}
function redactChange(change, redact) {
    return {
        kind: change.kind,
        ...(change.previousPath !== undefined && { previousPath: safeSkillPath(change.previousPath) }),
        ...(change.previousScore !== undefined && { previousScore: change.previousScore }),
        addedCapabilities: safeList(change.addedCapabilities, safeCapability),
        removedCapabilities: safeList(change.removedCapabilities, safeCapability),
        fixed: change.fixed.map(redact),
    };
}
function redactFinding(finding, rules, safeFile) {
    const { ruleId, category, title, fix, severity, confidence, reach, fingerprint, lineHash, flow } = finding;
    const { line, column, endLine, endColumn } = finding;
    return {
        ruleId,
        category,
        title,
        detail: rules.get(ruleId)?.description ?? title,
        fix,
        severity,
        confidence,
        file: safeFile(finding.file),
        line,
        column,
        endLine,
        endColumn,
        evidence: '',
        reach,
        ...(flow && {
            flow: flow.map((step, index) => ({ file: safeFile(step.file), line: step.line, label: `step ${index + 1}` })),
        }),
        fingerprint,
        ...(lineHash !== undefined && { lineHash }),
        ...redactReview(finding),
    };
}
function redactGap(gap, safeFile) {
    return {
        file: safeFile(gap.file),
        reason: 'It was not read.',
        ...(gap.sha256 !== undefined && { sha256: gap.sha256 }),
        ...redactReview(gap),
    };
}
function redactReview({ isNew, accepted }) {
    return { ...(isNew !== undefined && { isNew }), ...(accepted && { accepted: { reason: WITHHELD } }) };
}
function redactNotice({ level, file, line }) {
    return {
        level,
        message: `The text of this ${level} is withheld, as it may quote what was scanned.`,
        ...(file !== undefined && { file: safePath(file) }),
        ...(line !== undefined && { line }),
    };
}
function safeRecommendation(result) {
    const { findings, unscanned, score } = result;
    const open = findings.filter(({ accepted, category }) => !accepted && category !== 'format').length;
    const gaps = unscanned.length > 0 ? `, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(unscanned.length, 'file')} not read` : '';
    return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(result)}: trust score ${score}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(open, 'finding')}${gaps}.`;
}
function safeList(items, makeSafe) {
    return [...new Set(items.slice(0, MOST_NAMES).map(makeSafe))];
}
function safeName(name) {
    if (name.length > LONGEST_NAME || /[^\p{L}\p{N} ._~@*+:!…-]|\p{Default_Ignorable_Code_Point}/u.test(name)) {
        return WITHHELD;
    }
    return wordsIn(name) > MOST_WORDS.name || name.split(' ').length - 1 > MOST_SPACES ? WITHHELD : name;
}
/** Scripts without spaces say about a word in two characters. The letters of a hash or a random suffix say nothing. */
function wordsIn(text) {
    const words = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|\p{Lu}?\p{Ll}+|\p{Lu}+|\p{L}+/gu);
    return words?.filter((word) => !/^(?:[a-f]+|[a-z])$/i.test(word)).length ?? 0;
}
function safePath(path) {
    return boundedPath(path, MOST_WORDS.path);
}
function safeSkillPath(path) {
    return boundedPath(path, MOST_WORDS.skillPath);
}
function boundedPath(path, mostWords) {
    const segments = path.split('/').map(safeName);
    const joined = segments.join('/');
    return joined.length > LONGEST_PATH || wordsIn(joined) > mostWords ? `${WITHHELD}/${segments.at(-1)}` : joined;
}
function safeGrant(grant) {
    const [, tool, scope] = /^([^(]*)\((.*)\)$/s.exec(grant) ?? [];
    return tool === undefined || scope === undefined ? safeName(grant) : `${safeName(tool)}(${safePath(scope)})`;
}
function safeCapability(id) {
    const [, kind, target = ''] = /^([a-z-]{1,20}):(.*)$/s.exec(id) ?? [];
    if (kind === undefined)
        return WITHHELD;
    return `${kind}:${kind === 'tool' ? safeGrant(target) : safePath(target)}`;
}


/***/ }),

/***/ 73624:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P0: () => (/* binding */ findingInBrief),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   eQ: () => (/* binding */ findingInFull),
/* harmony export */   kE: () => (/* binding */ gapLines)
/* harmony export */ });
/* harmony import */ var _verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9074);
/* harmony import */ var _verdict_snippet_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3032);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(14031);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8134);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(25594);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(22704);






const INDENT = ' '.repeat(12);
const MOST_STEPS = 12;
function severityLead({ severity }, { paint }) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .pad */ .eV)(`  ${paint(_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITY_TONES */ .UZ[severity], severity.toUpperCase())}`, INDENT.length);
}
function placeLines({ file, line, column, ruleId }, screen) {
    const place = screen.paint('cyan', `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(file)}:${line}:${column}`);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(INDENT, [place, screen.paint('dim', `[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(ruleId)}]`)], screen);
}
function findingInFull(result, finding, gate, screen) {
    const { paint } = screen;
    const blocks = (0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .findingBlocks */ .Y1)(finding, gate);
    const notes = [...(finding.isNew ? ['new'] : []), ...(blocks ? ['blocking'] : []), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .qualifiersOf */ .xS)(finding)];
    const title = [
        paint('bold', (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(finding.title)),
        ...(notes.length > 0 ? [paint('dim', `(${notes.join(', ')})`)] : []),
    ];
    const label = (text) => INDENT + paint('dim', (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .pad */ .eV)(text, 8));
    return [
        ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(severityLead(finding, screen), title, screen),
        ...placeLines(finding, screen),
        ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(INDENT, finding.detail, screen),
        ...excerpt((0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLines */ .y1)(finding.evidence), (index) => String(finding.line + index), screen),
        ...excerpt((0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .revealedLines */ .Cs)(finding.revealed), (index) => (index === 0 ? 'hidden' : ''), screen),
        ...flowLines(result, finding, screen).map((line, index) => label(index === 0 ? 'Flow' : '') + line),
        ...(finding.fix ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(label('Fix'), finding.fix, screen) : []),
        // Only a repository's own review has a policy to paste this into.
        ...(blocks && (result.change || screen.verbose)
            ? [label('Accept') + paint('dim', (0,_verdict_snippet_js__WEBPACK_IMPORTED_MODULE_5__/* .findingEntry */ .uX)(result, finding))]
            : []),
    ];
}
function excerpt(lines, gutter, { paint }) {
    return lines.map((line, index) => paint('dim', `${gutter(index).padStart(INDENT.length - 1)} │ `) + line);
}
function flowLines({ skill }, { flow = [] }, screen) {
    if (flow.length < 2)
        return [];
    const { steps, omitted } = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .shortFlow */ .p)(flow, screen.verbose ? flow.length : MOST_STEPS);
    const rows = steps.map(({ file, line, label }) => [
        screen.paint('cyan', `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)((0,_verdict_snippet_js__WEBPACK_IMPORTED_MODULE_5__/* .pathWithin */ .RY)(skill.path, file), 200)}:${line}`),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(label, 200),
    ]);
    const cut = omitted > 0 ? [screen.paint('dim', `(without ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(omitted, 'step')} in the middle)`)] : [];
    return [...(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(rows), ...cut];
}
function findingInBrief(finding, note, screen) {
    const { paint } = screen;
    const title = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(finding.title), ...(note ? [paint('dim', `(${note})`)] : [])];
    return [...(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(severityLead(finding, screen), title, screen), ...placeLines(finding, screen)];
}
/** Why the gate passes over a finding or gap, if it does. */
function standingOf({ accepted, isNew }) {
    if (!accepted)
        return isNew === false ? 'unchanged' : '';
    const until = accepted.expires === undefined ? '' : ` until ${accepted.expires}`;
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .plainLine */ .h0)(`accepted${until}: ${accepted.reason}`, 200);
}
function gapLines(gap, screen) {
    const standing = standingOf(gap);
    const lead = (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .pad */ .eV)(`  ${screen.paint('yellow', 'UNREAD')}`, INDENT.length);
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(lead, `${gap.file}: ${gap.reason}${standing && ` (${standing})`}`, screen);
}


/***/ }),

/***/ 93955:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  noticeLines: () => (/* binding */ noticeLines),
  renderText: () => (/* binding */ renderText)
});

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(14031);
// EXTERNAL MODULE: ./src/report/items.ts
var items = __nccwpck_require__(8134);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __nccwpck_require__(25594);
// EXTERNAL MODULE: ./src/report/text/layout.ts
var layout = __nccwpck_require__(22704);
// EXTERNAL MODULE: ./src/verdict/gate.ts
var verdict_gate = __nccwpck_require__(9074);
// EXTERNAL MODULE: ./src/report/text/findings.ts
var text_findings = __nccwpck_require__(73624);
;// CONCATENATED MODULE: ./src/report/text/skill.ts






const LABEL_WIDTH = 16;
const MOST = { targets: 15, inFull: 10, inBrief: 30, ofMinor: 3, gaps: 20 };
/** One skill, as blocks of lines. */
function skillBlocks(result, gate, screen) {
    const title = titleOf(result, screen);
    const gaps = limited(result.unscanned, MOST.gaps, screen, (gap) => (0,text_findings/* gapLines */.kE)(gap, screen));
    if (!(0,items/* hasScore */.VL)(result))
        return [[result.change?.kind === 'removed' ? `${title}  removed` : title], gaps];
    return [
        [title, scoreLine(result, gate, screen), ...(0,layout/* paragraph */.FY)('  ', result.recommendation, screen)],
        profileLines(result, screen),
        ...findingBlocksOf(result, gate, screen),
        gaps,
    ];
}
/** A skill that passes, with only what is new or open. */
function skillInBrief(result, screen) {
    const change = describeChange(result);
    const open = result.findings
        .filter((finding) => (0,verdict_gate/* counts */.tQ)(finding) && finding.severity !== 'info')
        .sort(items/* compareFindings */.Eg);
    return [
        `${titleOf(result, screen)}  ${screen.paint(layout/* STATUS_TONES */.Xx[result.status], (0,wording/* scoreChange */.Jg)(result))}`,
        ...(change ? (0,layout/* paragraph */.FY)('  ', change, screen) : []),
        ...limited(open, MOST.ofMinor, screen, (finding) => (0,text_findings/* findingInBrief */.P0)(finding, '', screen)),
    ];
}
function titleOf({ skill: { name, path, kind } }, { paint }) {
    const where = [path === name ? '' : (0,report_escape/* plainLine */.h0)(path), kind === 'skill' ? '' : `(${(0,report_escape/* plainLine */.h0)(kind)})`].filter(Boolean);
    return `${paint('bold', (0,report_escape/* plainLine */.h0)(name, 100))}  ${paint('dim', where.join(' '))}`.trimEnd();
}
function describeChange(result) {
    return (0,wording/* changeClauses */.Ze)(result, (text) => (0,report_escape/* plainLine */.h0)(text, 100), 6).join(', ');
}
function scoreLine(result, gate, screen) {
    const { score, status } = result;
    const { paint } = screen;
    const tooLow = (0,verdict_gate/* scoreBlocks */.Pi)(result, gate) ? paint('red', `  under the minimum of ${gate.minScore}`) : '';
    const bar = (0,layout/* scoreBar */.Ei)(score, status, 20, screen);
    const figure = (0,wording/* scoreChange */.Jg)(result) === String(score) ? `${score}/100` : (0,wording/* scoreChange */.Jg)(result);
    return `  ${bar}  ${paint('bold', figure)}  ${paint(layout/* STATUS_TONES */.Xx[status], status)}${tooLow}`;
}
function profileLines(result, screen) {
    const { permissions, capabilities, change, exportedTo } = result;
    const label = (text) => (0,layout/* pad */.eV)(`  ${screen.paint('dim', text)}`, LABEL_WIDTH);
    const sentence = (name, text) => (text ? (0,layout/* paragraph */.FY)(label(name), text, screen) : []);
    const added = new Set(change?.kind === 'added' ? [] : change?.addedCapabilities);
    const lists = (name, rows, none) => {
        const present = rows.filter(([, items]) => items.length > 0);
        if (present.length === 0)
            return [label(name) + screen.paint('dim', none)];
        return present.flatMap(([verb, items], index) => (0,layout/* hang */.lG)(label(index === 0 ? name : '') + (0,layout/* pad */.eV)(verb, 12), items, screen));
    };
    const granted = new Set(permissions.tools.map((tool) => `tool:${tool}`));
    const undeclared = capabilities.map(({ id }) => id).filter((id) => !granted.has(id));
    const observed = (0,wording/* groupCapabilities */._x)([...added, ...undeclared]).map(({ kind, verb, targets }) => [verb, listPieces(targets, screen, (target) => added.has(`${kind}:${target}`))]);
    const declared = ['tools', 'bins', 'env'].map((key) => [key, listPieces(permissions[key], screen)]);
    return [
        ...sentence('Change', describeChange(result)),
        ...lists('Permissions', declared, 'none declared'),
        ...lists('Capabilities', observed, 'none observed'),
        ...sentence('Score', (0,wording/* describeScore */.ir)(result, report_escape/* plainLine */.h0)),
        ...sentence('Exported to', exportedTo ?? ''),
    ];
}
function listPieces(items, screen, isNew) {
    const shown = screen.verbose ? items : items.slice(0, MOST.targets);
    const pieces = shown.map((item, index) => {
        const text = isNew?.(item) ? screen.paint('yellow', `${(0,report_escape/* plainLine */.h0)(item, 100)} (new)`) : (0,report_escape/* plainLine */.h0)(item, 100);
        return index < shown.length - 1 ? `${text},` : text;
    });
    const rest = items.length - shown.length;
    return rest > 0 ? [...pieces, screen.paint('dim', `and ${(0,wording/* number */.ai)(rest)} more`)] : pieces;
}
function findingBlocksOf(result, gate, screen) {
    const findings = [...result.findings].sort(items/* compareFindings */.Eg);
    const open = findings.filter((finding) => (0,verdict_gate/* counts */.tQ)(finding));
    // A note is only worth its details when nothing else is there to read.
    const notable = open.filter((finding) => finding.severity !== 'info' || (0,verdict_gate/* findingBlocks */.Y1)(finding, gate));
    const inFull = new Set(screen.verbose ? open : (notable.length > 0 ? notable : open).slice(0, MOST.inFull));
    const inBrief = [
        ...findings.filter((finding) => !inFull.has(finding)).map((finding) => ({ finding, note: (0,text_findings/* standingOf */.YP)(finding) })),
        ...(result.change?.fixed ?? []).map((finding) => ({ finding, note: 'fixed' })),
    ];
    return [
        ...[...inFull].map((finding) => (0,text_findings/* findingInFull */.eQ)(result, finding, gate, screen)),
        limited(inBrief, MOST.inBrief, screen, ({ finding, note }) => (0,text_findings/* findingInBrief */.P0)(finding, note, screen)),
    ];
}
function limited(items, most, screen, write) {
    const shown = screen.verbose ? items : items.slice(0, most);
    const rest = items.length - shown.length;
    const more = rest > 0 ? [screen.paint('dim', `  and ${(0,wording/* counted */.hS)(rest, 'other')}: --verbose shows them all`)] : [];
    return [...shown.flatMap(write), ...more];
}

;// CONCATENATED MODULE: ./src/report/text/index.ts





/** Up to this many skills are all shown in full. */
const FEW = 3;
/** Among more, only these are shown in full. */
const PRESSING = ['blocks', 'unread', 'risky'];
const MOST_DETAILED = 15;
const MOST_ROWS = 40;
/** The summary and the decision come last, where a terminal leaves them in view. */
function renderText(report, options = {}) {
    const screen = (0,layout/* screenFor */.Ef)(options);
    const skills = (0,items/* rankSkills */.P9)(report);
    const wanting = skills.filter(({ attention }) => attention !== 'none');
    const showsAll = screen.verbose || skills.length <= FEW;
    const detailed = showsAll ? skills : wanting.slice(0, MOST_DETAILED);
    const rows = screen.verbose || skills.length <= MOST_ROWS ? skills : wanting.slice(0, MOST_ROWS);
    return (0,layout/* page */.MY)([
        ...detailed.flatMap(({ result, attention }) => showsAll || PRESSING.includes(attention)
            ? skillBlocks(result, report.gate, screen)
            : [skillInBrief(result, screen)]),
        skills.length > 1 && rows.length > 0 ? summaryTable(rows, report, screen) : [],
        omissions(wanting.length - detailed.length, skills.length - rows.length, screen),
        noticeLines(report, screen),
        decisionLines(report, screen),
    ]);
}
function summaryTable(skills, { base }, screen) {
    const { paint } = screen;
    const head = ['Score', '', 'Status', 'Skill', base ? 'New' : 'Findings'].map((title) => paint('dim', title));
    const rows = skills.map(({ result }) => {
        const { score, status, change } = result;
        const path = keepEnd((0,report_escape/* plainLine */.h0)(result.skill.path), screen.columns - 55);
        const gained = change?.addedCapabilities.length ?? 0;
        const notes = [
            ...wording/* openItems */.dz(result),
            ...(gained > 0 ? [wording/* counted */.hS(gained, 'capability', 'capabilities')] : []),
        ];
        const verdict = (0,items/* hasScore */.VL)(result)
            ? [String(score).padStart(5), (0,layout/* scoreBar */.Ei)(score, status, 10, screen), paint(layout/* STATUS_TONES */.Xx[status], status)]
            : ['', '', paint('dim', change?.kind === 'removed' ? 'removed' : 'unread')];
        return [...verdict, path, notes.join(', ')];
    });
    return (0,layout/* table */.tp)([head, ...rows]);
}
/** The end of a path is what tells two skills apart. */
function keepEnd(path, room) {
    const characters = [...path];
    const limit = Math.max(room, 30);
    return characters.length <= limit ? path : `…${characters.slice(1 - limit).join('')}`;
}
function omissions(withoutDetails, unlisted, { paint }) {
    const parts = [
        withoutDetails > 0 ? `the details of ${wording/* counted */.hS(withoutDetails, 'skill')}` : '',
        unlisted > 0 ? wording/* counted */.hS(unlisted, 'row') : '',
    ].filter(Boolean);
    return parts.length > 0 ? [paint('dim', `Not shown: ${wording/* listed */.KE(parts)}. --verbose shows everything.`)] : [];
}
function noticeLines(report, screen) {
    const tones = { error: 'red', warning: 'yellow', note: 'dim' };
    const write = ({ level, message, file, line }) => {
        const place = file === undefined || message.startsWith(file) ? '' : `${file}${line ? `:${line}` : ''}: `;
        return (0,layout/* paragraph */.FY)(`${screen.paint(tones[level], `${level}:`)} `, place + message, screen);
    };
    return [
        ...wording/* noticesOf */.lx(report).flatMap(write),
        ...(report.usage ? [wording/* describeUsage */.P_(report.usage, report_escape/* plainLine */.h0)] : []),
    ];
}
function decisionLines(report, { paint }) {
    const { outcome, results, base, shard } = report;
    const tone = outcome === 'pass' ? 'green' : outcome === 'fail' ? 'alarm' : 'yellow';
    const decision = `${paint(tone, `${wording/* capitalized */.l2(wording/* outcomeWord */.nG(report))}:`)} ${wording/* decisionOf */.uv(report)}.`;
    if (results.length === 0)
        return [decision];
    const scored = results.filter(items/* hasScore */.VL);
    const statuses = Object.keys(layout/* STATUS_TONES */.Xx).flatMap((status) => {
        const count = scored.filter((result) => result.status === status).length;
        return count > 0 ? [`${wording/* number */.ai(count)} ${status}`] : [];
    });
    const scope = [
        wording/* counted */.hS(results.length, 'skill'),
        base === undefined ? 'scanned' : `changed since ${(0,report_escape/* plainLine */.h0)(wording/* shortCommit */.Ax(base), 64)}`,
        shard ? `in shard ${shard.index} of ${shard.count}` : '',
        scored.length > 1 ? `(${statuses.join(', ')})` : '',
    ];
    return [`${decision} ${paint('dim', `${scope.filter(Boolean).join(' ')}.`)}`];
}


/***/ }),

/***/ 22704:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ screenFor),
/* harmony export */   Ei: () => (/* binding */ scoreBar),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   UZ: () => (/* binding */ SEVERITY_TONES),
/* harmony export */   Xx: () => (/* binding */ STATUS_TONES),
/* harmony export */   eV: () => (/* binding */ pad),
/* harmony export */   lG: () => (/* binding */ hang),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(14031);

const CODES = { bold: '1', dim: '2', red: '31', green: '32', yellow: '33', blue: '34', cyan: '36', alarm: '1;31' };
const SEVERITY_TONES = {
    critical: 'alarm',
    high: 'red',
    medium: 'yellow',
    low: 'blue',
    info: 'dim',
};
const STATUS_TONES = {
    PASS: 'green',
    WARN: 'yellow',
    FAIL: 'red',
    DANGER: 'alarm',
};
function screenFor({ color = false, columns = 100, verbose = false }) {
    return {
        columns: Math.min(Math.max(columns, 40), 120),
        verbose,
        paint: (tone, text) => (color && text ? `\x1b[${CODES[tone]}m${text}\x1b[0m` : text),
    };
}
/** Joins blocks of lines, with a blank line between those that have any. */
function page(blocks) {
    const text = blocks
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map((line) => line.trimEnd()).join('\n'))
        .join('\n\n');
    // Wrapping can bring any word to the start of a line.
    return `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)(text)}\n`;
}
const PAINT = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;]+m`, 'g');
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF00-\uFF60]/g;
/** Emoji take two cells, and already count as two code units. */
function widthOf(text) {
    const bare = text.replace(PAINT, '');
    return bare.length + (bare.match(WIDE)?.length ?? 0);
}
function pad(text, width) {
    return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}
/** Fills lines with pieces that are already safe, hanging under the end of `lead`. No piece is split. */
function hang(lead, pieces, { columns }) {
    const indent = widthOf(lead);
    const lines = [];
    let line = lead;
    let width = indent;
    for (const piece of pieces) {
        const size = widthOf(piece);
        if (width > indent && width + 1 + size > columns) {
            lines.push(line);
            [line, width] = [' '.repeat(indent), indent];
        }
        const gap = width > indent ? ' ' : '';
        line += gap + piece;
        width += gap.length + size;
    }
    return [...lines, line];
}
/** Any text, made safe and wrapped. */
function paragraph(lead, text, screen) {
    return hang(lead, (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLine */ .h0)(text).split(' '), screen);
}
function table(rows) {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, widthOf(cell))));
    return rows.map((row) => row.map((cell, index) => pad(cell, widths[index] ?? 0)).join('  '));
}
function scoreBar(score, status, cells, { paint }) {
    const filled = Math.min(cells, Math.max(0, Math.floor((score / 100) * cells)));
    return paint(STATUS_TONES[status], '█'.repeat(filled)) + paint('dim', '░'.repeat(cells - filled));
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Jg: () => (/* binding */ scoreChange),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   Ze: () => (/* binding */ changeClauses),
/* harmony export */   _x: () => (/* binding */ groupCapabilities),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   dz: () => (/* binding */ openItems),
/* harmony export */   f4: () => (/* binding */ threatsOf),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   ir: () => (/* binding */ describeScore),
/* harmony export */   l2: () => (/* binding */ capitalized),
/* harmony export */   lx: () => (/* binding */ noticesOf),
/* harmony export */   nG: () => (/* binding */ outcomeWord),
/* harmony export */   uv: () => (/* binding */ decisionOf),
/* harmony export */   xS: () => (/* binding */ qualifiersOf)
/* harmony export */ });
/* unused harmony export describeCapabilities */
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(11502);
/* harmony import */ var _verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9074);
/* harmony import */ var _verdict_score_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(26975);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8134);




function number(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
function counted(count, noun, plural = `${noun}s`) {
    return `${number(count)} ${count === 1 ? noun : plural}`;
}
function capitalized(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
function listed(items) {
    return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
/** `['1 critical', '2 low']` */
function tally(findings) {
    return _model_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [`${number(count)} ${severity}`] : [];
    });
}
/** What the gate looks at in one skill: `['1 critical', '2 unread']`. */
function openItems({ findings, unscanned }) {
    const unread = unscanned.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ).length;
    return [...tally(findings.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ)), ...(unread > 0 ? [`${number(unread)} unread`] : [])];
}
/** A recommendation without its reason. */
function verdictOf({ recommendation }) {
    return /^(?:Approve with safeguards|Approve|Reject)/.exec(recommendation)?.[0] ?? 'Needs review';
}
function outcomeWord({ outcome }) {
    return outcome === 'pass' ? 'passed' : outcome === 'fail' ? 'failed' : 'incomplete';
}
/** The reason for the outcome in a few words, none of them from a skill: `1 new critical finding`. */
function decisionOf(report) {
    const open = report.results.flatMap((result) => result.findings.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ));
    if (report.outcome === 'fail')
        return listed(failuresOf(report, open)) || 'see the details';
    if (report.outcome === 'incomplete') {
        const unread = report.results.flatMap((result) => result.unscanned.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ).map(({ file }) => file));
        const allowed = report.gate.allowIncomplete ? ', which is allowed' : '';
        return `${counted(new Set(unread).size, 'file')} not fully read${allowed}`;
    }
    if (report.results.length === 0)
        return report.base ? 'no skill changed' : 'no skills to scan';
    const notable = open.filter(({ severity }) => severity !== 'info');
    if (notable.length > 0)
        return `${describeFindings(notable, report)}, not blocking`;
    const gained = report.results.reduce((sum, { change }) => sum + (change?.addedCapabilities.length ?? 0), 0);
    if (gained > 0)
        return `${counted(gained, 'new capability', 'new capabilities')}, no new risks found`;
    return report.base ? 'no new risks found' : 'no risks found';
}
function failuresOf(report, open) {
    const { gate } = report;
    const blocking = open.filter((finding) => (0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .findingBlocks */ .Y1)(finding, gate));
    const low = report.results.filter((result) => (0,_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreBlocks */ .Pi)(result, gate)).length;
    const errors = report.notices.filter(({ level }) => level === 'error').length;
    return [
        blocking.length > 0 ? describeFindings(blocking, report) : '',
        low > 0 ? `${counted(low, 'skill')} under the minimum score of ${gate.minScore}` : '',
        errors > 0 ? `${counted(errors, 'error')}${report.results.length === 0 ? ', and no skill was scanned' : ''}` : '',
    ].filter(Boolean);
}
function describeFindings(findings, { base }) {
    const parts = tally(findings);
    const age = base ? 'new ' : '';
    if (parts.length === 1)
        return counted(findings.length, `${age}${findings[0]?.severity} finding`);
    return `${counted(findings.length, `${age}finding`)} (${parts.join(', ')})`;
}
/** `100 -> 49`, or the score alone if it did not move. */
function scoreChange({ score, change }) {
    const before = change?.previousScore;
    return before === undefined || before === score ? String(score) : `${before} -> ${score}`;
}
/** In the order in which a reviewer wants to hear of them. */
const VERBS = new Map([
    ['hook', 'hooks'],
    ['read', 'reads'],
    ['write', 'writes'],
    ['network', 'contacts'],
    ['tool', 'is granted'],
    ['env', 'uses'],
    ['package', 'installs'],
    ['exec', 'runs'],
]);
function groupCapabilities(ids) {
    const byKind = new Map([...VERBS.keys(), 'other'].map((kind) => [kind, []]));
    for (const id of new Set(ids)) {
        const kind = id.slice(0, Math.max(0, id.indexOf(':')));
        if (VERBS.has(kind))
            byKind.get(kind)?.push(id.slice(kind.length + 1));
        else
            byKind.get('other')?.push(id);
    }
    return [...byKind]
        .filter(([, targets]) => targets.length > 0)
        .map(([kind, targets]) => ({ kind, verb: VERBS.get(kind) ?? 'has', targets }));
}
/** `reads ~/.aws/credentials and contacts drop.example.net`, with at most `most` targets named. */
function describeCapabilities(ids, quote, most) {
    const groups = groupCapabilities(ids);
    // Each kind gets a turn before any gets a second, so that many hosts cannot crowd out one hook.
    const turns = groups.flatMap((group) => group.targets.slice(0, most).map((_, turn) => ({ group, turn })));
    const named = turns.sort((a, b) => a.turn - b.turn).slice(0, most);
    const phrases = groups.flatMap((group) => {
        const targets = group.targets.slice(0, named.filter((entry) => entry.group === group).length);
        return targets.length > 0 ? [`${group.verb} ${targets.map((target) => quote(target)).join(', ')}`] : [];
    });
    const rest = new Set(ids).size - named.length;
    return listed(phrases) + (rest > 0 ? ` (and ${number(rest)} more)` : '');
}
/** What a change did to a skill, as clauses: `['renamed from old', 'now contacts api.example.com']`. */
function changeClauses(result, quote, most) {
    const { change } = result;
    if (!change || !(0,_items_js__WEBPACK_IMPORTED_MODULE_2__/* .hasScore */ .VL)(result))
        return change?.kind === 'removed' ? ['removed'] : [];
    const { kind, previousPath, removedCapabilities, fixed } = change;
    const gained = describeCapabilities(implicatedFirst(result, change.addedCapabilities), quote, most);
    return [
        kind === 'added' ? 'added' : '',
        kind === 'renamed' ? `renamed${previousPath === undefined ? '' : ` from ${quote(previousPath)}`}` : '',
        gained && (kind === 'added' ? gained : `now ${gained}`),
        removedCapabilities.length > 0 ? `no longer ${describeCapabilities(removedCapabilities, quote, 2)}` : '',
        fixed.length > 0 ? `${counted(fixed.length, 'finding')} fixed` : '',
    ].filter(Boolean);
}
/** Puts first the capabilities that stand on the lines of a new finding. */
function implicatedFirst({ findings, capabilities }, ids) {
    const key = ({ file, line }) => `${line}:${file}`;
    const places = new Set(findings.filter(_verdict_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .counts */ .tQ).flatMap((finding) => [finding, ...(finding.flow ?? [])].map(key)));
    const implicated = new Set(capabilities.filter((capability) => places.has(key(capability))).map(({ id }) => id));
    return [...ids].sort((a, b) => Number(implicated.has(b)) - Number(implicated.has(a)));
}
/** `100 - 25 (rule) = 75, held to at most 49 with a critical finding`. Empty if nothing was deducted. */
function describeScore({ findings }, quote) {
    const { deductions, limit } = (0,_verdict_score_js__WEBPACK_IMPORTED_MODULE_1__/* .explainScore */ .cq)(findings);
    if (deductions.length === 0)
        return '';
    const terms = deductions.map(({ points, ruleId, severity }) => ` - ${points} (${severity}, ${quote(ruleId)})`);
    const left = deductions.reduce((score, { points }) => score - points, 100);
    const bound = limit && `, but ${limit.kind === 'cap' ? 'at most' : 'at least'} ${limit.score} ${limit.reason}`;
    return `100${terms.join('')} = ${left}${bound ?? ''}`;
}
const REACH_NOTES = new Map([
    ['automatic', 'takes effect automatically'],
    ['bundled', 'in a file that nothing refers to'],
    ['quoted', 'quoted, not instructed'],
]);
/** What qualifies a finding. Being instructed is the usual case, and goes unsaid. */
function qualifiersOf({ reach, confidence, category }) {
    if (category === 'format')
        return ['not scored'];
    return [REACH_NOTES.get(reach) ?? '', confidence === 'low' ? 'low confidence' : ''].filter(Boolean);
}
const NOTICE_LEVELS = ['error', 'warning', 'note'];
/** The notices, errors first, with a warning for each check that was skipped. */
function noticesOf({ notices, skippedChecks }) {
    const skipped = skippedChecks.map(({ check, reason }) => ({
        level: 'warning',
        message: `The ${check} check was skipped: ${reason}`,
    }));
    return [...notices, ...skipped].sort((a, b) => NOTICE_LEVELS.indexOf(a.level) - NOTICE_LEVELS.indexOf(b.level));
}
function describeUsage({ model, requests, inputTokens, outputTokens }, quote) {
    const tokens = `${number(inputTokens)} tokens in, ${number(outputTokens)} out`;
    return `Model review by ${quote(model)}: ${counted(requests, 'request')}, ${tokens}.`;
}
function threatsOf({ threat }) {
    return [
        threat.owasp ? `OWASP ${threat.owasp}` : '',
        threat.stride ? `STRIDE ${threat.stride}` : '',
        threat.cwe ? `CWE-${threat.cwe}` : '',
    ].filter(Boolean);
}
function shortCommit(commit) {
    return /^[0-9a-f]{40,64}$/.test(commit) ? commit.slice(0, 7) : commit;
}


/***/ }),

/***/ 33792:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ builtinRules)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _source_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(71840);


let cached;
/** The rules under `rules/`, as the build compiled them. */
function builtinRules() {
    cached ??= JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_source_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .assetPath */ .Q)('rules.json'), 'utf8'));
    return cached;
}


/***/ }),

/***/ 37070:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ checkTools)
/* harmony export */ });
/* harmony import */ var _extract_declarations_grants_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(25628);
/* harmony import */ var _rules_builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(33792);


/** Says what each grant permits. Grants come in any form of `allowed-tools`: a list, or with spaces or commas between. */
function checkTools(tools) {
    const catalogue = (0,_rules_builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .builtinRules */ .D)().catalogues.declarations.grants;
    const written = (typeof tools === 'string' ? [tools] : tools).flatMap(_extract_declarations_grants_js__WEBPACK_IMPORTED_MODULE_0__/* .splitGrants */ .uE);
    return [...new Set(written.map(({ grant }) => grant))].map((grant) => {
        const { tool, risk, permits, advice } = (0,_extract_declarations_grants_js__WEBPACK_IMPORTED_MODULE_0__/* .assessGrant */ .JX)(grant, catalogue);
        return { tool, risk, permits, ...(advice && { advice }) };
    });
}


/***/ }),

/***/ 71840:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/** Generated files lie in `assets/`, beside this module's folder: in `src/` as in `dist/`. */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), ['..', 'assets', name].join('/'));
}


/***/ }),

/***/ 9074:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ outcomeOfResult),
/* harmony export */   Pi: () => (/* binding */ scoreBlocks),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   Y1: () => (/* binding */ findingBlocks),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   sV: () => (/* binding */ DEFAULT_GATE),
/* harmony export */   tQ: () => (/* binding */ counts),
/* harmony export */   vP: () => (/* binding */ gapBlocks)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(11502);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(26975);


const DEFAULT_GATE = { failOn: 'critical', minScore: 0, allowIncomplete: false };
/** Whether the gate looks at a finding or gap at all: it is not accepted, and not already in the base. */
function counts(item) {
    return !item.accepted && item.isNew !== false;
}
function findingBlocks(finding, gate) {
    return counts(finding) && gate.failOn !== 'never' && (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(finding.severity, gate.failOn);
}
function gapBlocks(gap, gate) {
    return counts(gap) && !gate.allowIncomplete;
}
/** Against a base, `minScore` holds only for a skill that is added or has a new scored finding. */
function scoreBlocks({ score, change, findings }, gate) {
    if (score >= gate.minScore)
        return false;
    return !change || change.kind === 'added' || findings.some((finding) => counts(finding) && (0,_score_js__WEBPACK_IMPORTED_MODULE_0__/* .isScored */ .Lo)(finding));
}
/** What the outcome would be if this were the only skill. */
function outcomeOfResult(result, gate) {
    if (scoreBlocks(result, gate) || result.findings.some((finding) => findingBlocks(finding, gate)))
        return 'fail';
    return result.unscanned.some(counts) ? 'incomplete' : 'pass';
}
function outcomeOf({ results, gate, notices }) {
    const outcomes = new Set(results.map((result) => outcomeOfResult(result, gate)));
    if (outcomes.has('fail') || notices.some(({ level }) => level === 'error'))
        return 'fail';
    return outcomes.has('incomplete') ? 'incomplete' : 'pass';
}
/** Whether the job succeeds. `allowIncomplete` decides this; it does not change the outcome. */
function passes({ outcome, gate }) {
    return outcome === 'pass' || (outcome === 'incomplete' && gate.allowIncomplete);
}


/***/ }),

/***/ 26975:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ isScored),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   cq: () => (/* binding */ explainScore)
/* harmony export */ });
/* harmony import */ var _model_order_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(26553);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(11502);


const POINTS = { critical: 25, high: 15, medium: 8, low: 3, info: 0 };
/** Format findings and accepted findings deduct nothing. */
function isScored(finding) {
    return finding.category !== 'format' && !finding.accepted && POINTS[finding.severity] > 0;
}
function explainScore(findings) {
    const deductions = deductionsOf(findings);
    const left = deductions.reduce((score, { points }) => score - points, 100);
    const limit = limitOn(left, deductions[0]?.severity);
    return limit ? { score: limit.score, deductions, limit } : { score: left, deductions };
}
function statusOf(score) {
    if (score >= 80)
        return 'PASS';
    if (score >= 50)
        return 'WARN';
    return score >= 20 ? 'FAIL' : 'DANGER';
}
function deductionsOf(findings) {
    const byRule = new Map();
    for (const { ruleId, title, severity } of findings.filter(isScored)) {
        const points = POINTS[severity];
        if (points > (byRule.get(ruleId)?.points ?? 0))
            byRule.set(ruleId, { ruleId, title, severity, points });
    }
    return [...byRule.values()].sort((a, b) => (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) || (0,_model_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n)(a.ruleId, b.ruleId));
}
function limitOn(score, worst) {
    if (worst === 'critical') {
        if (score > 49)
            return { kind: 'cap', score: 49, reason: 'with a critical finding' };
        return score < 0 ? { kind: 'floor', score: 0, reason: 'for any skill' } : undefined;
    }
    if (worst === 'high' && score > 79)
        return { kind: 'cap', score: 79, reason: 'with a high finding' };
    return score < 50 ? { kind: 'floor', score: 50, reason: 'without a critical finding' } : undefined;
}


/***/ }),

/***/ 3032:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   Vk: () => (/* binding */ gapEntry),
/* harmony export */   c2: () => (/* binding */ acceptSnippet),
/* harmony export */   uX: () => (/* binding */ findingEntry)
/* harmony export */ });
/** Marks where the reviewer writes a reason. */
const REASON = 'Say why this is safe';
/** The item of a policy's `accept` list that accepts this one finding: one line of printable ASCII. */
function findingEntry(result, finding) {
    return entry({ skill: skillPattern(result), rule: finding.ruleId, fingerprint: finding.fingerprint });
}
/** The same for a gap. Undefined if the content has no digest, since an entry would then accept any content. */
function gapEntry(result, gap) {
    if (!gap.sha256)
        return undefined;
    const file = pathWithin(result.skill.path, gap.file).replaceAll('\\', '\\\\');
    return entry({ skill: skillPattern(result), file, sha256: gap.sha256 });
}
/** Entries as YAML to paste into a policy. */
function acceptSnippet(entries) {
    return ['accept:', ...entries.map((line) => `  ${line}`)].join('\n');
}
/** A file's path from its skill's folder. A file elsewhere keeps its whole path. */
function pathWithin(skillPath, file) {
    return file.startsWith(`${skillPath}/`) ? file.slice(skillPath.length + 1) : file;
}
/** `skill` is a glob, so a folder named `*` must not come to stand for every skill. */
function skillPattern({ skill, policyPath }) {
    return (policyPath ?? skill.path).replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');
}
function entry(fields) {
    const pairs = Object.entries(fields).map(([key, value]) => `${key}: ${scalar(value)}`);
    return `- { ${pairs.join(', ')}, reason: ${REASON} }`;
}
function scalar(value) {
    const isPlain = /^\w[\w./-]*$/.test(value);
    const readsAsOtherType = /^(?:[\d_.e-]+|0[xob].*|true|false|null|yes|no|on|off|y|n)$/i.test(value);
    if (isPlain && !readsAsOtherType)
        return value;
    // Backticks and angle brackets are escaped too, so that the line cannot close a code block that holds it.
    return JSON.stringify(value).replace(/[^ -~]|[`<>]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  f6: () => (/* reexport */ errors/* FileError */.f6),
  eb: () => (/* reexport */ errors/* UsageError */.eb),
  Gd: () => (/* reexport */ grants/* checkTools */.G),
  OL: () => (/* reexport */ explainRule),
  cz: () => (/* binding */ programs),
  XX: () => (/* reexport */ report.render),
  SQ: () => (/* reexport */ scan),
  nx: () => (/* reexport */ scanContent),
  tf: () => (/* reexport */ validate),
  Dv: () => (/* reexport */ redact.withoutExcerpts)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __nccwpck_require__(87206);
// EXTERNAL MODULE: ./src/report/index.ts + 9 modules
var report = __nccwpck_require__(69755);
// EXTERNAL MODULE: ./src/report/redact.ts
var redact = __nccwpck_require__(20649);
// EXTERNAL MODULE: ./src/scan/grants.ts
var grants = __nccwpck_require__(37070);
;// CONCATENATED MODULE: ./src/adapters/library/index.ts




/** Scans skills, folders of skills, archives, manifests and git URLs. */
async function scan(targets, options) {
    return (await scanner()).scan([targets].flat(), options);
}
/** Scans the text of a `SKILL.md`, files by relative path, or the bytes of an archive. */
async function scanContent(content, options) {
    return (await scanner()).scanContent(content, options);
}
/** Checks only the Agent Skills format. The outcome is `fail` on a breach of the specification. */
async function validate(targets, options) {
    return (await scanner()).validate([targets].flat(), options);
}
/** What a rule finds, how severe that is and how to fix it. */
async function explainRule(id, options) {
    return (await scanner()).explainRule(id, options);
}
/** Loaded on first use, so that importing the library costs next to nothing. */
function scanner() {
    return Promise.all(/* import() */[__nccwpck_require__.e(565), __nccwpck_require__.e(284), __nccwpck_require__.e(554), __nccwpck_require__.e(621)]).then(__nccwpck_require__.bind(__nccwpck_require__, 58554));
}

;// CONCATENATED MODULE: ./node_modules/.cache/skill-scan/entry.mjs

const programs = { 'action': () => Promise.all(/* import() */[__nccwpck_require__.e(177), __nccwpck_require__.e(565), __nccwpck_require__.e(284), __nccwpck_require__.e(554), __nccwpck_require__.e(7)]).then(__nccwpck_require__.bind(__nccwpck_require__, 43375)), 'cli': () => Promise.all(/* import() */[__nccwpck_require__.e(179), __nccwpck_require__.e(623)]).then(__nccwpck_require__.bind(__nccwpck_require__, 82623)), 'hook': () => __nccwpck_require__.e(/* import() */ 438).then(__nccwpck_require__.bind(__nccwpck_require__, 9438)), 'http-worker': () => Promise.all(/* import() */[__nccwpck_require__.e(343), __nccwpck_require__.e(565), __nccwpck_require__.e(284), __nccwpck_require__.e(554), __nccwpck_require__.e(538)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1730)), 'worker': () => Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(410), __nccwpck_require__.e(565), __nccwpck_require__.e(605), __nccwpck_require__.e(534), __nccwpck_require__.e(479)]).then(__nccwpck_require__.bind(__nccwpck_require__, 16479)) };

var __webpack_exports__FileError = __webpack_exports__.f6;
var __webpack_exports__UsageError = __webpack_exports__.eb;
var __webpack_exports__checkTools = __webpack_exports__.Gd;
var __webpack_exports__explainRule = __webpack_exports__.OL;
var __webpack_exports__programs = __webpack_exports__.cz;
var __webpack_exports__render = __webpack_exports__.XX;
var __webpack_exports__scan = __webpack_exports__.SQ;
var __webpack_exports__scanContent = __webpack_exports__.nx;
var __webpack_exports__validate = __webpack_exports__.tf;
var __webpack_exports__withoutExcerpts = __webpack_exports__.Dv;
export { __webpack_exports__FileError as FileError, __webpack_exports__UsageError as UsageError, __webpack_exports__checkTools as checkTools, __webpack_exports__explainRule as explainRule, __webpack_exports__programs as programs, __webpack_exports__render as render, __webpack_exports__scan as scan, __webpack_exports__scanContent as scanContent, __webpack_exports__validate as validate, __webpack_exports__withoutExcerpts as withoutExcerpts };
