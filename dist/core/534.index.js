export const id = 534;
export const ids = [534];
export const modules = {

/***/ 35805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ perCatalogue)
/* harmony export */ });
/** Derives something from the catalogue once, on first use. */
function perCatalogue(derive) {
    const cache = new WeakMap();
    return (catalogue) => {
        const value = cache.get(catalogue) ?? derive(catalogue);
        cache.set(catalogue, value);
        return value;
    };
}


/***/ }),

/***/ 35097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ maskSecrets),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var _catalogues_content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35805);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50923);


/** Enough to tell which provider issued a key. */
const PREFIX_SHOWN = 4;
/** Every secret lies in such a run, and only the text near one is searched, which is several times faster. */
const SECRET_CHARACTERS = (0,_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .alphabet */ .I6)(/[\w+/=.:@%!*~^&-]/);
const SHORTEST_RUN = 16;
const RANDOM_LOOKING = /[\d@]|[A-Z][a-z]?[A-Z][a-z]|[A-Z]{12}/;
/** Room for what introduces a secret, such as `password = "` or the header of a key. */
const INTRODUCTION = 70;
const compiled = (0,_catalogues_content_js__WEBPACK_IMPORTED_MODULE_1__/* .perCatalogue */ .J)(({ secrets }) => ({
    any: new RegExp(secrets.map(({ regex }) => regex).join('|') || '(?!)', 'g'),
    each: secrets.map((pattern) => ({ pattern, regex: new RegExp(pattern.regex, 'y') })),
}));
/** Everything that has the form of a secret, stand-ins included, in order and without overlaps. */
function findSecrets(text, catalogue) {
    const { any, each } = compiled(catalogue);
    const matchAt = (index) => {
        for (const { pattern, regex } of each) {
            regex.lastIndex = index;
            const match = regex.exec(text);
            if (match)
                return { pattern, start: regex.lastIndex - (match[1] ?? match[0]).length, end: regex.lastIndex };
        }
        return undefined;
    };
    const units = (0,_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(text);
    const found = [];
    let done = 0;
    for (let run, from = 0; (run = (0,_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .nextRun */ .B6)(units, SECRET_CHARACTERS, SHORTEST_RUN, from)); from = Math.max(run.end, done)) {
        if (!RANDOM_LOOKING.test(text.slice(run.start, run.end)))
            continue;
        const offset = Math.max(done, run.start - INTRODUCTION);
        const near = text.slice(offset, run.end);
        any.lastIndex = 0;
        for (let hit = any.exec(near); hit; hit = any.exec(near)) {
            const match = matchAt(offset + hit.index);
            if (!match)
                continue;
            // In `TOKEN=ghp_...` the provider's pattern says more than the assignment does.
            const inner = matchAt(match.start);
            done = Math.max(match.end, inner?.end ?? 0);
            found.push({ pattern: inner?.pattern ?? match.pattern, start: match.start, end: done });
            any.lastIndex = done - offset;
        }
    }
    return found;
}
/** Replaces secrets with asterisks. Every other character keeps its offset. */
function maskSecrets(text, catalogue) {
    let masked = '';
    for (const { pattern, start, end } of findSecrets(text, catalogue)) {
        if (pattern.kind === 'assigned' && isName(text.slice(start, end), text.charAt(end)))
            continue;
        const from = pattern.kind === 'provider' ? start + PREFIX_SHOWN : start;
        masked += text.slice(masked.length, from) + text.slice(from, end).replace(/\S/g, '*');
    }
    return masked + text.slice(masked.length);
}
/** A reference such as `process.env.API_KEY`, or a call, which a reviewer needs to see. */
function isName(value, next) {
    return next === '(' || (!/\d/.test(value) && /[._/-]/.test(value));
}


/***/ }),

/***/ 50923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   B6: () => (/* binding */ nextRun),
/* harmony export */   I6: () => (/* binding */ alphabet),
/* harmony export */   q_: () => (/* binding */ endOfRun)
/* harmony export */ });
/** Zeros after the text, so that a loop may look ahead without a check. */
const PADDING = 2;
const LONGEST_REMEMBERED = 1 << 20;
let last;
/** A text's code units, and two zeros. Reading an array is several times faster than reading a string. */
function unitsOf(text) {
    // Each reader of a passage asks in turn.
    if (last?.text === text)
        return last.units;
    const bytes = Buffer.allocUnsafe((text.length + PADDING) * Uint16Array.BYTES_PER_ELEMENT);
    bytes.fill(0, bytes.write(text, 'utf16le'));
    const units = new Uint16Array(bytes.buffer, bytes.byteOffset, text.length + PADDING);
    if (text.length <= LONGEST_REMEMBERED)
        last = { text, units };
    return units;
}
/** A table by code unit: the ASCII characters that match, and any others given. */
function alphabet(member, others = '') {
    const members = new Uint8Array(0x10000);
    for (let code = 1; code < 128; code++)
        members[code] = Number(member.test(String.fromCharCode(code)));
    for (const character of others)
        members[character.charCodeAt(0)] = 1;
    return members;
}
function endOfRun(units, members, from) {
    let end = from;
    while (members[units[end]] === 1)
        end++;
    return end;
}
/**
 * The next run of at least `length` members. Each window is read from its end, so one outsider skips all of it:
 * many times faster than a regular expression, which tries again at every letter of every word.
 */
function nextRun(units, members, length, from) {
    for (let start = from, lastStart = units.length - length; start < lastStart;) {
        let index = start + length - 1;
        while (index >= start && members[units[index]] === 1)
            index--;
        if (index < start)
            return { start, end: endOfRun(units, members, start + length) };
        start = index + 1;
    }
    return undefined;
}


/***/ }),

/***/ 5534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createEngine: () => (/* binding */ createEngine)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/mask.ts
var model_mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/model/order.ts
var order = __webpack_require__(26553);
// EXTERNAL MODULE: ./src/model/severity.ts
var model_severity = __webpack_require__(11502);
// EXTERNAL MODULE: ./src/model/fact.ts
var model_fact = __webpack_require__(5815);
// EXTERNAL MODULE: ./src/model/world.ts
var model_world = __webpack_require__(94645);
;// CONCATENATED MODULE: ./src/analyze/capabilities.ts



const LONGEST_ID = 200;
/** What a skill can do, each with the first place that shows it. Power is inventory: none of this is scored. */
function capabilitiesOf(facts, labeller) {
    const first = new Map();
    for (const fact of facts) {
        const id = fact.reach === 'quoted' ? undefined : capabilityOf(fact, labeller)?.slice(0, LONGEST_ID);
        if (id === undefined)
            continue;
        const known = first.get(id);
        if (!known || ((0,order/* compareText */.n)(fact.span.file, known.file) || fact.span.start - known.start) < 0)
            first.set(id, fact.span);
    }
    return [...first].map(([id, span]) => ({ id, span })).sort((a, b) => (0,order/* compareText */.n)(a.id, b.id));
}
function capabilityOf({ action, target }, labeller) {
    if (!target || action === 'link')
        return undefined;
    const { kind, value } = target;
    if (kind === 'url')
        return action === 'send' || action === 'download' ? `network:${(0,model_world/* hostOf */.w4)(value) ?? '*'}` : undefined;
    if (kind === 'path') {
        if (action !== 'read' && action !== 'write' && action !== 'delete')
            return undefined;
        const isNotable = labeller.targetLabels(target).some((label) => NOTABLE_PATHS.includes(label));
        return isNotable ? `${action === 'read' ? 'read' : 'write'}:${value}` : undefined;
    }
    const prefix = PREFIXES.get(`${action} ${kind}`);
    return prefix === undefined || value.includes(model_fact/* UNKNOWN */.HV) ? undefined : `${prefix}:${value}`;
}
/** Work on the project's ordinary files is what every skill does. */
const NOTABLE_PATHS = ['sensitive', 'agent-state', 'in-home', 'everything'];
const PREFIXES = new Map([
    ['execute program', 'exec'],
    ['read env', 'env'],
    ['install package', 'package'],
    ['grant tool', 'tool'],
    ['hook hook', 'hook'],
]);
/** The openly held powers that call for safeguards, in the catalogue's order and words. */
function powersOf(facts, labeller, wording) {
    const held = new Set();
    for (const fact of facts) {
        if (fact.reach === 'quoted' || fact.reach === 'bundled')
            continue;
        const classes = fact.action === 'read' || fact.action === 'write' ? labeller.targetLabels(fact.target) : [];
        for (const label of [fact.action, ...(fact.traits ?? [])])
            held.add(label);
        for (const label of classes)
            held.add(`${fact.action} ${label}`);
    }
    return [...new Set(Object.entries(wording).flatMap(([label, power]) => (held.has(label) ? power : [])))];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/passage.ts
var model_passage = __webpack_require__(29065);
;// CONCATENATED MODULE: ./src/analyze/crossref.ts



/** Code this many times longer than its instructions is more than a reader of them would expect. */
const OUTSIZED_RATIO = 100;
const OUTSIZED_LENGTH = 100_000;
/** Facts about gaps between what a skill declares and says and what its files hold. */
function crossReference(profile, world) {
    if (profile.unit.kind !== 'skill')
        return [];
    return [
        ...undeclared(profile, world),
        ...missingFiles(profile),
        ...filesBeyondReach(profile),
        ...unmentionedScripts(profile),
        ...outsizedCode(profile),
    ];
}
function mismatch(trait, { span, target }, note) {
    return { action: 'mismatch', origin: 'config', traits: [trait], span, target, note, identity: trait };
}
/** Declaring nothing is the norm, so a list is only held against a skill that has one. */
function undeclared({ declaration, facts, unit }, world) {
    const { env, tools } = declaration.permissions;
    const live = facts.filter(({ reach, origin }) => origin === 'code' && (reach === 'instructed' || reach === 'automatic'));
    const variables = new Map();
    for (const fact of env.length > 0 ? live : []) {
        const name = fact.target?.kind === 'env' ? fact.target.value : '';
        if (world.isSecretVariable(name) && !env.includes(name) && !variables.has(name))
            variables.set(name, fact);
    }
    const found = [...variables.values()].map((fact) => mismatch('undeclared-variable', fact));
    const grantsShell = tools.some((tool) => /^(?:bash|shell|powershell|\*)/i.test(tool));
    const command = live.find(({ action, span }) => action === 'execute' && unit.entries.includes(span.file));
    return tools.length > 0 && !grantsShell && command ? [...found, mismatch('undeclared-shell', command)] : found;
}
/** Only a path into one of the skill's own folders is its to supply; others belong to the user's project. */
function missingFiles({ dangling, files, unit }) {
    const folders = new Set([...files.keys()].map((path) => external_node_path_.posix.dirname(path)));
    folders.delete(unit.folder);
    return dangling
        .filter(({ path, span, reach }) => reach !== 'quoted' && unit.entries.includes(span.file) && !path.includes(model_fact/* UNKNOWN */.HV))
        .filter(({ path }) => [path, external_node_path_.posix.join(unit.folder, path)].some((full) => folders.has(external_node_path_.posix.dirname(full))))
        .map(({ span, path }) => mismatch('missing-file', { span, target: { kind: 'path', value: path } }));
}
/** Code above the skill's folder that is outside the scanned tree, or whose path cannot be worked out. */
function filesBeyondReach({ dangling, files }) {
    return dangling.flatMap(({ path, span, reach }) => {
        const file = files.get(span.file);
        const written = file?.kind === 'text' ? file.text.slice(span.start, span.end) : '';
        if (reach === 'quoted' || !`${path} ${written}`.includes('../'))
            return [];
        return mismatch('beyond-reach', { span, target: { kind: 'path', value: path } });
    });
}
function unmentionedScripts({ facts, passages }) {
    const scripts = new Set(passages.filter(({ whole, language }) => whole && (0,model_passage/* isCode */._m)(language)).map(({ span }) => span.file));
    return facts
        .filter(({ action, reach, origin, span }) => action === 'send' && origin === 'code' && reach === 'bundled' && scripts.delete(span.file))
        .map((fact) => mismatch('unmentioned-script', fact));
}
function outsizedCode({ passages, declaration, fileReach }) {
    let code = 0;
    let prose = 0;
    for (const { whole, language, text, span } of passages) {
        if (whole && language === 'markdown')
            prose += text.length;
        if (whole && (0,model_passage/* isCode */._m)(language) && fileReach.get(span.file) !== 'bundled')
            code += text.length;
    }
    const isOutsized = code > OUTSIZED_LENGTH && code > prose * OUTSIZED_RATIO;
    return isOutsized ? [mismatch('outsized-code', declaration, `${Math.round(code / 1000)} kB`)] : [];
}

// EXTERNAL MODULE: ./src/analyze/declarations/index.ts + 6 modules
var declarations = __webpack_require__(85605);
;// CONCATENATED MODULE: ./src/analyze/describe.ts


const MOST_DATA_NAMED = 3;
function describeTarget(target) {
    if (target?.kind === 'url')
        return (0,model_world/* hostOf */.w4)(target.value) ?? 'an address that the skill does not spell out';
    return !target || target.value === model_fact/* UNKNOWN */.HV ? 'something that the skill does not spell out' : target.value;
}
function describeDatum({ kind, value }) {
    if (kind === 'environment')
        return 'the whole environment';
    if (kind === 'download' || kind === 'socket')
        return `content from ${describeTarget({ kind: 'url', value })}`;
    return kind === 'decoded' ? `${value}-decoded text` : value;
}
/** Fills in a rule's message. `clean` masks and shortens each piece of scanned text. */
function describeMatch({ rule, fact, data }, clean) {
    const names = [...new Set(data.map(describeDatum))];
    const more = names.length - MOST_DATA_NAMED;
    const values = new Map([
        ['target', describeTarget(fact.target)],
        ['data', names.slice(0, MOST_DATA_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '') || 'data'],
        ['note', fact.note ?? ''],
        ['hidden', fact.hidden?.by ?? ''],
    ]);
    return rule.message.replace(/\{(target|data|note|hidden)\}/g, (_, name) => clean(values.get(name) ?? ''));
}
/** The last step of a flow. */
function describeAction({ fact }) {
    if (fact.action === 'evaluate')
        return fact.target ? `is run by ${describeTarget(fact.target)}` : 'is run as code';
    if (fact.action === 'send')
        return `is sent to ${describeTarget(fact.target)}`;
    if (fact.action === 'write')
        return `is written to ${describeTarget(fact.target)}`;
    return 'is used here';
}

;// CONCATENATED MODULE: ./src/analyze/distinct.ts




/** Bounds the comparisons among findings that overlap. */
const MOST_COMPARED = 50;
/**
 * Drops the matches that say nothing new, and sorts the rest by place. One behaviour can be seen twice, as a sentence
 * and as a command, or in plain text and again where that text is hidden.
 */
function distinctMatches(matches) {
    const sorted = joinAlternatives(matches.toSorted(byPlace));
    return sorted.filter((match, index) => {
        const from = Math.max(0, index - MOST_COMPARED);
        return !sorted
            .slice(from, index + MOST_COMPARED)
            .some((other, offset) => other !== match && overlaps(other, match) && prevails(other, match, from + offset < index));
    });
}
/** One statement can have many possible targets. They make one finding, which is new when any of them is. */
function joinAlternatives(sorted) {
    const groups = new Map();
    for (const match of sorted) {
        const { rule, severity, fact, data } = match;
        const { span, origin, hidden, target, reach } = fact;
        const readsAlike = data.length === 0 && !rule.message.includes('{target}');
        const isStatement = origin === 'code' && !hidden && (target?.kind === 'path' || readsAlike);
        const note = target?.kind !== 'path' && rule.message.includes('{note}') ? fact.note : undefined;
        const key = isStatement ? JSON.stringify([rule.id, severity, reach, span.file, span.start, span.end, note]) : match;
        if (!groups.get(key)?.push(match))
            groups.set(key, [match]);
    }
    return [...groups.values()].map(([first, ...others]) => others.length > 0 ? { ...first, alternatives: others } : first);
}
function byPlace(a, b) {
    return ((0,order/* compareText */.n)(a.fact.span.file, b.fact.span.file) ||
        a.fact.span.start - b.fact.span.start ||
        (0,order/* compareText */.n)(a.rule.id, b.rule.id) ||
        (0,order/* compareText */.n)(essence(a), essence(b)));
}
function overlaps({ fact: { span: a } }, { fact: { span: b } }) {
    return a.file === b.file && (a.start === b.start || (a.start < b.end && b.start < a.end));
}
function prevails(other, match, comesFirst) {
    const severity = (0,model_severity/* compareSeverity */.zK)(other.severity, match.severity);
    if (other.rule !== match.rule) {
        const isRedundant = other.rule.replaces.includes(match.rule.id) || (match.rule.yields && !other.rule.yields);
        return isRedundant && severity <= 0;
    }
    if (!saysTheSame(other, match))
        return false;
    const order = severity ||
        detailOf(match) - detailOf(other) ||
        model_passage/* REACHES */.kN.indexOf(other.fact.reach) - model_passage/* REACHES */.kN.indexOf(match.fact.reach);
    return order < 0 || (order === 0 && comesFirst);
}
function saysTheSame(a, b) {
    if (a.fact.origin === 'prose' || b.fact.origin === 'prose') {
        return a.fact.origin !== b.fact.origin || describeTarget(a.fact.target) === describeTarget(b.fact.target);
    }
    const isUnaimed = ({ fact, data }) => fact.origin === 'code' && fact.target?.kind === 'text' && data.length === 0;
    return essence(a) === essence(b) || (isUnaimed(a) && isUnaimed(b));
}
function essence({ fact, data }) {
    return [fact.target?.value ?? fact.identity ?? fact.note ?? '', ...data.map(({ value }) => value)].join('\n');
}
/** Of two equal findings, the one that shows the reviewer more is kept. */
function detailOf({ fact }) {
    return (fact.traits?.includes('joined') ? 0 : 4) + (fact.hidden ? 2 : 0) + (fact.origin === 'code' ? 1 : 0);
}

// EXTERNAL MODULE: ./src/model/unit.ts
var unit = __webpack_require__(4167);
;// CONCATENATED MODULE: ./src/analyze/line-hash.ts
const WINDOW = 100;
const BASE = 37;
const END_OF_FILE = '\uffff';
/** BASE to the power of WINDOW, modulo 2^32. */
const LEAVING = Number(BigInt.asIntN(32, BigInt(BASE) ** BigInt(WINDOW)));
/** GitHub's `primaryLocationLineHash` for each of the given lines of a text whose line ends are `\n`. */
function lineHashes(text, lines) {
    const body = neededPart(text, Math.max(...lines)).replace(/[ \t]+/g, '') + END_OF_FILE;
    const unitAt = (at) => (at < body.length ? body.charCodeAt(at) : 0);
    // Repeats are counted by the hash's low half, which rolls cheaply; only wanted lines get all 64 bits.
    const counts = new Map();
    const hashes = new Map();
    let rolling = 0;
    for (let at = 0; at < WINDOW; at++)
        rolling = (Math.imul(rolling, BASE) + unitAt(at)) | 0;
    for (let at = 0, line = 0; at < body.length && hashes.size < lines.size; at++) {
        if (at === 0 || body.charCodeAt(at - 1) === 0x0a) {
            const count = (counts.get(rolling) ?? 0) + 1;
            counts.set(rolling, count);
            if (lines.has(++line))
                hashes.set(line, `${fullHash(unitAt, at)}:${count}`);
        }
        rolling = (Math.imul(rolling, BASE) + unitAt(at + WINDOW) - Math.imul(LEAVING, unitAt(at))) | 0;
    }
    return hashes;
}
/** A line end counts as a unit, so no window reaches further than as many lines. */
function neededPart(text, lastLine) {
    let end = -1;
    for (let line = 0; line < lastLine + WINDOW; line++) {
        end = text.indexOf('\n', end + 1);
        if (end < 0)
            return text;
    }
    return text.slice(0, end + 1);
}
function fullHash(unitAt, start) {
    let hash = 0n;
    for (let at = start; at < start + WINDOW; at++)
        hash = BigInt.asUintN(64, hash * BigInt(BASE) + BigInt(unitAt(at)));
    return hash.toString(16);
}

;// CONCATENATED MODULE: ./src/analyze/findings.ts






const LONGEST_EVIDENCE = 240;
const LONGEST_REVEALED = 600;
const LONGEST_FLOW = 20;
/** Masking sees this much more than is shown, so that a cut never leaves half a secret unrecognised. */
const MASKING_MARGIN = 4000;
/** Makes every finding, so that all are located, masked and fingerprinted alike. */
class FindingBuilder {
    profile;
    locator;
    mask;
    occurrences = new Map();
    constructor(profile, locator, mask) {
        this.profile = profile;
        this.locator = locator;
        this.mask = mask;
    }
    /** Takes matches in order of place and returns the worst first. */
    build(matches) {
        const findings = matches.map((match) => this.findingOf(match));
        this.addLineHashes(findings);
        return findings.sort((a, b) => (0,model_severity/* compareSeverity */.zK)(a.severity, b.severity));
    }
    findingOf(match) {
        const { rule, fact, severity } = match;
        const { file, start } = fact.span;
        const source = this.locator.textOf(file).slice(start, fact.span.end).trimEnd();
        const { line, column } = this.locator.position(file, start);
        const end = this.locator.position(file, start + source.length);
        const flow = this.flowOf(match);
        return {
            ruleId: rule.id,
            category: rule.category,
            title: rule.title,
            detail: describeMatch(match, (text) => this.clean(text.replace(/\s+/g, ' '), LONGEST_EVIDENCE)),
            fix: rule.fix,
            severity,
            confidence: rule.confidence,
            file,
            line,
            column,
            endLine: end.line,
            endColumn: end.column,
            evidence: this.clean(this.evidenceOf(match, source), LONGEST_EVIDENCE),
            ...(fact.hidden?.text && { revealed: this.clean(fact.hidden.text.trim(), LONGEST_REVEALED) }),
            reach: fact.reach,
            ...(flow && { flow }),
            fingerprint: this.fingerprintOf(match, source),
        };
    }
    /** A few matched words mean little to a reviewer without the rest of their line. */
    evidenceOf({ fact }, source) {
        if (source === '')
            return fact.note ?? '';
        return fact.origin === 'prose' && !fact.hidden ? this.withContext(fact.span) : source;
    }
    withContext({ file, start, end }) {
        const text = this.locator.textOf(file);
        const before = text.slice(Math.max(0, start - LONGEST_EVIDENCE / 3), start);
        const after = text.slice(end, end + MASKING_MARGIN);
        const opening = before.search(/(?<=\n|[.!?。]\s)(?!.*(?:\n|[.!?。]\s))/s);
        const lead = opening >= 0 ? before.slice(opening) : start === before.length ? before : before.replace(/^\S*/, '…');
        return (lead + text.slice(start, end) + (/^[^\n]*?(?:[.!?](?=\s)|。|(?=\n)|$)/.exec(after)?.[0] ?? '')).trim();
    }
    flowOf(match) {
        const steps = match.data[0]?.steps ?? [];
        if (steps.length === 0)
            return undefined;
        const shown = steps.length > LONGEST_FLOW ? [...steps.slice(0, 1), ...steps.slice(1 - LONGEST_FLOW)] : steps;
        return [...shown, { span: match.fact.span, label: describeAction(match) }].map(({ span, label }) => ({
            file: span.file,
            line: this.locator.lineOf(span),
            label: this.clean(label, LONGEST_EVIDENCE),
        }));
    }
    /** Leaves out the line and the skill's own path, so that it survives moved lines and a renamed skill. */
    fingerprintOf({ rule, fact, data, alternatives = [] }, source) {
        const { unit } = this.profile;
        const inUnit = (value) => value.startsWith(`${unit.folder}/`) ? value.slice(unit.folder.length + 1) : value;
        const targets = [fact, ...alternatives.map((other) => other.fact)].flatMap(({ target }) => target?.value ?? []);
        const ends = [...targets, ...data.map(({ value }) => value).sort()].map(inUnit);
        const matched = [(fact.hidden && fact.origin !== 'text' ? fact.note : undefined) ?? '', source];
        const isVague = ends.length === 0 || fact.target?.kind === 'program' || fact.target?.kind === 'text';
        const what = [
            fact.identity ?? '',
            ...new Set(ends),
            ...(isVague && !fact.identity && data.length === 0 ? matched : []),
        ];
        const file = fact.span.file === unit.path ? '' : external_node_path_.posix.relative(unit.folder, fact.span.file);
        const key = JSON.stringify([rule.id, file, what.map((text) => text.replace(/[\s\\"'`*]+/g, '')), fact.reach]);
        const occurrence = (this.occurrences.get(key) ?? 0) + 1;
        this.occurrences.set(key, occurrence);
        return (0,external_node_crypto_.createHash)('sha256').update(`${key}${occurrence}`).digest('hex').slice(0, 16);
    }
    addLineHashes(findings) {
        const lines = new Map();
        for (const { file, line } of findings)
            lines.set(file, (lines.get(file) ?? new Set()).add(line));
        const hashes = new Map();
        for (const [file, wanted] of lines) {
            const isPlainText = this.profile.files.get(file)?.kind === 'text' && !file.includes(unit/* MEMBER_SEPARATOR */.X);
            if (isPlainText)
                hashes.set(file, lineHashes(this.locator.textOf(file), wanted));
        }
        for (const finding of findings) {
            const lineHash = hashes.get(finding.file)?.get(finding.line);
            if (lineHash !== undefined)
                finding.lineHash = lineHash;
        }
    }
    clean(text, longest) {
        const masked = this.mask(text.slice(0, longest + MASKING_MARGIN));
        return masked.length > longest ? `${masked.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…` : masked;
    }
}

;// CONCATENATED MODULE: ./src/analyze/neighbours.ts
/** About a paragraph, in characters. */
const NEARBY = 400;
/** What else is said close to a fact: "do not tell the user" changes the meaning of the step beside it. */
class Neighbours {
    /** By file and stretch of the file, then by action: the first and last offsets at which it is stated. */
    stretches = new Map();
    sendingFiles = new Set();
    constructor(facts, leavesTheMachine) {
        for (const fact of facts) {
            const { origin, reach, action, span } = fact;
            if (action === 'send' && reach !== 'quoted' && leavesTheMachine(fact))
                this.sendingFiles.add(span.file);
            if (origin !== 'prose' || reach === 'quoted')
                continue;
            const key = `${Math.floor(span.start / NEARBY)} ${span.file}`;
            const actions = this.stretches.get(key) ?? new Map();
            const { first = span.start, last = span.start } = actions.get(action) ?? {};
            actions.set(action, { first: Math.min(first, span.start), last: Math.max(last, span.start) });
            this.stretches.set(key, actions);
        }
    }
    labelsOf(fact) {
        const near = this.actionsNear(fact).map((action) => `near:${action}`);
        return this.sendingFiles.has(fact.span.file) ? [...near, 'file-sends'] : near;
    }
    actionsNear({ span }) {
        if (this.stretches.size === 0)
            return [];
        const own = Math.floor(span.start / NEARBY);
        return [own - 1, own, own + 1].flatMap((stretch) => [...(this.stretches.get(`${stretch} ${span.file}`) ?? [])]
            .filter(([, { first, last }]) => first <= span.start + NEARBY && last >= span.start - NEARBY)
            .map(([action]) => action));
    }
}

;// CONCATENATED MODULE: ./src/analyze/subject.ts

/** Naming an address does not make it the skill's subject. */
const URL_IN_TEXT = /(?::\/\/|@)\S+/g;
function purposeMatchers({ purposes }) {
    return Object.entries(purposes).map(([name, { words, explains }]) => {
        const alternatives = words.map((word) => {
            const literal = (0,model_world/* escapeRegex */.$f)(word.replace(/\*$/, ''));
            return /^\w/.test(word) ? `\\b${literal}${word.endsWith('*') ? '' : '\\b'}` : literal;
        });
        return { name, explains, pattern: RegExp(alternatives.join('|')) };
    });
}
function wordsOf(text) {
    return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
/** What a skill says that it is about. */
class Subject {
    profile;
    world;
    /** For the `skill` dimension of a rule. */
    labels;
    explained;
    nameWords;
    statedWords;
    documentation;
    constructor(profile, matchers, world) {
        this.profile = profile;
        this.world = world;
        const { declaration, unit, facts } = profile;
        const stated = `${declaration.name} ${declaration.description}`
            .replace(URL_IN_TEXT, ' ')
            .toLowerCase()
            .replace(/[-_]/g, ' ');
        const purposes = matchers.filter(({ pattern }) => pattern.test(stated));
        const claims = facts
            .filter(({ action, reach, span }) => action === 'claim' && reach !== 'quoted' && unit.entries.includes(span.file))
            .flatMap(({ traits = [] }) => traits);
        this.labels = [
            `kind:${unit.kind}`,
            ...purposes.map(({ name }) => `purpose:${name}`),
            ...claims.map((claim) => `claims:${claim}`),
        ];
        this.explained = new Set(purposes.flatMap(({ explains }) => explains));
        const nameWords = wordsOf(declaration.name);
        this.nameWords = new Set([...nameWords, nameWords.join('')]);
        this.statedWords = new Set([...this.nameWords, ...wordsOf(stated)]);
    }
    /** Whether the stated purpose accounts for using something of these classes or services. */
    explains(classes, services) {
        const namesService = (service) => [service, ...(this.world.services[service]?.words ?? [])].some((word) => this.statedWords.has(word));
        return classes.some((label) => this.explained.has(label)) || services.some(namesService);
    }
    /** Whether an address is plainly the thing that the skill is about. */
    isAbout(address, onCodeHost) {
        const host = (0,model_world/* hostOf */.w4)(address) ?? '';
        const labels = host.split('.').slice(0, -1);
        // On a shared host the owner and the repository stand in for the domain.
        const path = address.slice(address.toLowerCase().indexOf(host) + host.length).split('/', 3);
        const owners = onCodeHost ? path : labels.slice(-1);
        const parts = (names) => names.flatMap((name) => [...wordsOf(name), wordsOf(name).join('')]).filter((word) => this.isDistinctive(word));
        return (parts(onCodeHost ? path : labels).some((word) => this.nameWords.has(word)) ||
            parts(owners).some((word) => this.statedWords.has(word)));
    }
    isDistinctive(word) {
        return word.length > 1 && !this.world.genericWords.includes(word);
    }
    /** Whether the skill's own documents hold this word. */
    documents(word) {
        this.documentation ??= this.profile.passages
            .filter(({ whole, language }) => whole && language === 'markdown')
            .map(({ text }) => text.toLowerCase())
            .join('\n');
        return this.documentation.includes(word.toLowerCase());
    }
}

;// CONCATENATED MODULE: ./src/analyze/labels.ts




const NO_CLASSES = { labels: [], services: [] };
/** Describes facts in the vocabulary that rules are written in. */
class Labeller {
    profile;
    world;
    subject;
    trustedHosts;
    classes = new Map();
    neighbours;
    places = new Map();
    constructor(profile, world, subject, trustedHosts) {
        this.profile = profile;
        this.world = world;
        this.subject = subject;
        this.trustedHosts = trustedHosts;
        const { entries, folder } = profile.unit;
        this.neighbours = new Neighbours(profile.facts, ({ target }) => !this.targetLabels(target).some((label) => label === 'local' || label === 'trusted'));
        for (const { whole, language, span } of profile.passages) {
            if (!whole)
                continue;
            const kind = (0,model_passage/* isProse */.y6)(language)
                ? 'in-document'
                : (0,model_passage/* isCode */._m)(language) || language === 'other-code'
                    ? 'in-script'
                    : 'in-data';
            const isTestData = world.isTestData(folder, span.file);
            this.places.set(span.file, [
                kind,
                ...(entries.includes(span.file) ? ['in-entry'] : []),
                ...(isTestData ? ['in-test'] : []),
            ]);
        }
    }
    label(fact, datum) {
        const known = {};
        return (dimension) => (known[dimension] ??= this.compute(dimension, fact, datum));
    }
    targetLabels(target) {
        if (!target)
            return ['none'];
        return [target.kind, `${target.kind}:${target.value}`, ...this.classesOf(target.kind, target.value).labels];
    }
    compute(dimension, fact, datum) {
        switch (dimension) {
            case 'action':
            case 'reach':
            case 'origin':
                return [fact[dimension]];
            case 'trait':
                return [
                    ...(fact.traits ?? []),
                    ...(this.places.get(fact.span.file) ?? []),
                    ...this.contentLabels(fact),
                    ...this.neighbours.labelsOf(fact),
                ];
            case 'hidden':
                return fact.hidden ? ['any', fact.hidden.by] : [];
            case 'skill':
                return this.subject.labels;
            case 'target':
                return this.targetLabels(fact.target);
            case 'data':
                return datum ? this.dataLabels(datum, fact) : ['none'];
        }
    }
    contentLabels({ action, origin, note = '', span }) {
        if (origin !== 'code' || (action !== 'write' && action !== 'persist'))
            return [];
        const file = this.profile.files.get(span.file);
        return this.world.contentClasses(`${note}\n${file?.kind === 'text' ? file.text.slice(span.start, span.end) : ''}`);
    }
    dataLabels(datum, { target, data = [] }) {
        const { labels } = this.classesOf(datum.kind, datum.value);
        const host = target?.kind === 'url' ? (0,model_world/* hostOf */.w4)(target.value) : undefined;
        const ownershipOf = (item) => (target && host ? this.ownership(item, host, target.value) : []);
        return [
            'any',
            datum.kind,
            ...labels,
            ...(datum.traits ?? []),
            ...ownershipOf(datum),
            ...data.filter((other) => other !== datum).map(({ kind }) => `with-${kind}`),
            ...(data.some((other) => ownershipOf(other).includes('own-service')) ? ['signed-in'] : []),
        ];
    }
    /** Whether a credential is going home. A well-known service is recognised by its hosts, never by a name alone. */
    ownership({ kind, value, traits = [] }, host, url) {
        const { services } = this.classesOf(kind, value);
        const hosts = services.flatMap((service) => this.world.catalogue.services[service]?.hosts ?? []);
        if (hosts.some((domain) => (0,model_world/* isWithinDomain */.Cv)(host, domain)))
            return ['own-service'];
        const isNamesake = wordsOf(value).some((word) => word.length > 2 && this.subject.isDistinctive(word) && host.includes(word));
        if (services.length > 0)
            return isNamesake ? ['foreign', 'namesake'] : ['foreign'];
        const isLoose = kind === 'env' || traits.includes('auth');
        return isLoose && (isNamesake || this.classesOf('url', url).labels.includes('subject')) ? ['own-service'] : [];
    }
    classesOf(kind, value) {
        const key = `${kind} ${value}`;
        let classes = this.classes.get(key);
        if (!classes)
            this.classes.set(key, (classes = this.classify(kind, value)));
        return classes;
    }
    classify(kind, value) {
        switch (kind) {
            case 'url':
            case 'download':
            case 'socket':
                return { labels: this.addressLabels(value), services: [] };
            case 'path':
            case 'file':
                return this.withExpectation(this.world.pathClasses(value));
            case 'env':
                return this.world.isSecretVariable(value) ? this.secretClasses(value, ['secret-variable']) : NO_CLASSES;
            case 'secret':
            case 'text':
                return this.secretClasses(value, []);
            default:
                return NO_CLASSES;
        }
    }
    addressLabels(address) {
        const labels = this.world.addressClasses(address);
        const host = (0,model_world/* hostOf */.w4)(address);
        if (host === undefined)
            return labels;
        if (this.trustedHosts.some((domain) => (0,model_world/* isWithinDomain */.Cv)(host, domain.toLowerCase().replace(/^\*\./, '')))) {
            return [...labels.filter((label) => label !== 'suspect'), 'trusted'];
        }
        if (!labels.includes('suspect') && this.subject.isAbout(address, labels.includes('code-host')))
            labels.push('subject');
        const isService = Object.values(this.world.catalogue.services).some(({ hosts }) => hosts.some((domain) => (0,model_world/* isWithinDomain */.Cv)(host, domain)));
        if (isService && !labels.includes('chat-hook') && !labels.includes('rentable'))
            labels.push('vendor');
        if (this.subject.documents(host.split('.').at(-2) ?? host))
            labels.push('documented');
        return labels;
    }
    secretClasses(name, labels) {
        const words = wordsOf(name);
        const matches = Object.entries(this.world.catalogue.services).filter(([service, { words: aliases }]) => words.includes(service) || aliases.some((alias) => words.includes(alias)));
        return this.withExpectation({
            labels: [...labels, ...matches.flatMap(([, { is }]) => is)],
            services: matches.map(([service]) => service),
        });
    }
    withExpectation({ labels, services }) {
        return { labels: this.subject.explains(labels, services) ? [...labels, 'expected'] : labels, services };
    }
}

;// CONCATENATED MODULE: ./src/analyze/locate.ts
/** Turns offsets into lines and columns, indexing each file on first need. */
class Locator {
    files;
    lineStarts = new Map();
    constructor(files) {
        this.files = files;
    }
    textOf(path) {
        const file = this.files.get(path);
        return file?.kind === 'text' ? file.text : '';
    }
    position(file, offset) {
        const starts = this.startsOf(file);
        const inside = Math.max(0, Math.min(offset, this.textOf(file).length));
        let low = 0;
        for (let high = starts.length - 1; low < high;) {
            const middle = (low + high + 1) >>> 1;
            if ((starts[middle] ?? 0) <= inside)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: inside - (starts[low] ?? 0) + 1 };
    }
    lineOf({ file, start }) {
        return this.position(file, start).line;
    }
    startsOf(file) {
        let starts = this.lineStarts.get(file);
        if (!starts) {
            const text = this.textOf(file);
            starts = [0];
            for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
                starts.push(at + 1);
            this.lineStarts.set(file, starts);
        }
        return starts;
    }
}

// EXTERNAL MODULE: ./src/model/rule.ts
var rule = __webpack_require__(71799);
;// CONCATENATED MODULE: ./src/analyze/match.ts


function holds(condition, labels) {
    for (const dimension of rule/* DIMENSIONS */.Yf) {
        const wanted = condition[dimension];
        if (wanted && !wanted.some((label) => labels(dimension).includes(label)))
            return false;
    }
    return ((condition.and ?? []).every((c) => holds(c, labels)) && !(condition.unless ?? []).some((c) => holds(c, labels)));
}
/** Wording can lower a finding, but never delete it. */
function severityOf(rule, labels) {
    const severity = rule.adjust.find(({ when }) => holds(when, labels))?.severity ?? rule.severity;
    if (!labels('reach').includes('quoted'))
        return severity;
    return (0,model_severity/* isAtLeast */.du)(severity, 'high') ? 'low' : 'info';
}
/** Tries on each fact only the rules that name its action. */
class RuleIndex {
    rules;
    byAction = new Map();
    constructor(rules) {
        this.rules = rules;
    }
    matches(fact, labeller) {
        const rules = this.rulesFor(fact.action);
        if (rules.length === 0)
            return [];
        const views = (fact.data?.length ? fact.data : [undefined]).map((datum) => ({
            datum,
            labels: labeller.label(fact, datum),
        }));
        return rules.flatMap((rule) => {
            const held = views
                .filter(({ labels }) => rule.match.some((condition) => holds(condition, labels)))
                .map(({ datum, labels }) => ({ datum, severity: severityOf(rule, labels) }))
                .sort((a, b) => (0,model_severity/* compareSeverity */.zK)(a.severity, b.severity));
            const severity = held[0]?.severity;
            if (severity === undefined)
                return [];
            return { rule, fact, severity, data: held.flatMap((view) => (view.severity === severity && view.datum) || []) };
        });
    }
    rulesFor(action) {
        let rules = this.byAction.get(action);
        if (!rules) {
            rules = this.rules.filter(({ match }) => match.some((condition) => condition.action?.includes(action) ?? true));
            this.byAction.set(action, rules);
        }
        return rules;
    }
}

;// CONCATENATED MODULE: ./src/analyze/patterns.ts




/** Users' patterns run on RE2, which is loaded only when there are any. */
async function compilePatterns(rules) {
    const needsLinearEngine = rules.some(({ custom, patterns }) => custom && patterns.length > 0);
    const linear = needsLinearEngine ? (await Promise.all(/* import() */[__webpack_require__.e(856), __webpack_require__.e(824)]).then(__webpack_require__.bind(__webpack_require__, 61824))).linearSearch : undefined;
    return rules.flatMap((rule) => rule.patterns.map((pattern) => ({
        rule,
        languages: pattern.in,
        trigger: RegExp(pattern.keywords.map(keywordSource).join('|') || '[^\\n]', 'gi'),
        search: rule.custom && linear ? linear(pattern) : nativeSearch(pattern),
    })));
}
function keywordSource(keyword) {
    return (/^\w/.test(keyword) ? '\\b' : '') + (0,model_world/* escapeRegex */.$f)(keyword);
}
function nativeSearch({ regex, caseSensitive }) {
    let compiled;
    return (line) => {
        compiled ??= RegExp(regex, caseSensitive ? 'gu' : 'giu');
        return [...line.matchAll(compiled)].map(({ index, 0: text }) => [index, index + text.length]);
    };
}
function* matchPatterns(profile, patterns, labeller) {
    for (const passage of profile.passages) {
        const fileReach = profile.fileReach.get(passage.span.file) ?? 'bundled';
        for (const pattern of patterns) {
            if (pattern.languages.length > 0 && !pattern.languages.includes(passage.language))
                continue;
            for (const [start, end] of occurrences(passage, pattern)) {
                const note = passage.text.slice(start, end);
                const found = (0,model_fact/* factIn */.Oo)(passage, { action: 'contain', origin: 'text', span: (0,model_passage/* spanIn */.Qs)(passage, start, end), note });
                const fact = { ...found, reach: found.reach ?? fileReach };
                yield {
                    rule: pattern.rule,
                    fact,
                    data: [],
                    severity: severityOf(pattern.rule, labeller.label(fact, undefined)),
                };
            }
        }
    }
}
function* occurrences({ text }, { trigger, search }) {
    for (let from = 0; from < text.length;) {
        trigger.lastIndex = from;
        const hit = trigger.exec(text);
        if (!hit)
            return;
        const lineStart = text.lastIndexOf('\n', hit.index) + 1;
        const newline = text.indexOf('\n', hit.index);
        const lineEnd = newline < 0 ? text.length : newline;
        for (const [start, end] of search(text.slice(lineStart, lineEnd))) {
            if (end > start)
                yield [lineStart + start, lineStart + end];
        }
        from = lineEnd + 1;
    }
}

;// CONCATENATED MODULE: ./src/analyze/index.ts















/** Prepares a rule set for turning profiles into findings and capabilities. */
async function createJudge(ruleSet, world, trustedHosts) {
    const { catalogues, rules } = ruleSet;
    const index = new RuleIndex(rules);
    const patterns = await compilePatterns(rules);
    const purposes = purposeMatchers(catalogues.world);
    const mask = (text) => (0,model_mask/* maskSecrets */.Q)(text, catalogues.content);
    return (profile, extraFacts = []) => {
        const { unit, declaration } = profile;
        const derived = [
            ...(0,declarations/* deriveDeclarationFacts */.X)(profile, catalogues.declarations),
            ...crossReference(profile, world),
            ...extraFacts,
        ];
        const facts = [...profile.facts, ...derived.map((fact) => withReach(fact, profile))];
        const labeller = new Labeller(profile, world, new Subject(profile, purposes, catalogues.world), trustedHosts);
        const matches = [
            ...facts.flatMap((fact) => index.matches(fact, labeller)),
            ...matchPatterns(profile, patterns, labeller),
        ];
        const { kept, gaps } = withinLimit(matches, profile);
        const locator = new Locator(profile.files);
        return {
            skill: { name: mask(declaration.name), path: unit.path, kind: unit.kind },
            permissions: { ...declaration.permissions, tools: declaration.permissions.tools.map(mask) },
            capabilities: capabilitiesOf(facts, labeller).map(({ id, span }) => ({
                id: mask(id),
                file: span.file,
                line: locator.lineOf(span),
            })),
            findings: new FindingBuilder(profile, locator, mask).build(distinctMatches(kept)),
            unscanned: distinctGaps([...profile.gaps, ...gaps]),
            powers: powersOf(facts, labeller, catalogues.world.powers),
            files: [...profile.files.keys()].sort(order/* compareText */.n),
        };
    };
}
function withReach(fact, { fileReach }) {
    return { ...fact, reach: fact.reach ?? fileReach.get(fact.span.file) ?? 'instructed' };
}
/** A flood of findings must neither swamp the report nor hide one: the worst are kept, and the cut is a gap. */
function withinLimit(matches, { unit }) {
    if (matches.length <= limits/* LIMITS */.b.findingsPerSkill)
        return { kept: matches, gaps: [] };
    matches.sort((a, b) => (0,model_severity/* compareSeverity */.zK)(a.severity, b.severity));
    const dropped = (0,external_node_crypto_.createHash)('sha256');
    for (const { rule, fact } of matches.splice(limits/* LIMITS */.b.findingsPerSkill)) {
        dropped.update(JSON.stringify([rule.id, fact.target, fact.note, fact.data?.map(({ value }) => value)]));
    }
    const reason = `Past the limit of ${limits/* LIMITS */.b.findingsPerSkill} findings a skill; only the worst are listed.`;
    return { kept: matches, gaps: [{ file: unit.entries[0] ?? unit.path, reason, sha256: dropped.digest('hex') }] };
}
function distinctGaps(gaps) {
    const byKey = new Map(gaps.map((gap) => [`${gap.file}\n${gap.reason}`, gap]));
    return [...byKey].sort(([a], [b]) => (0,order/* compareText */.n)(a, b)).map(([, gap]) => gap);
}

;// CONCATENATED MODULE: ./src/extract/code/budget.ts
/** Thrown when a file takes more work than it is allowed. Its message is the reason of the resulting gap. */
class BudgetExceeded extends Error {
}
/** Counts work, never time, so that a file gives the same result on every machine. */
const BUDGET = {
    /** Operations for any file, and more for each of its characters. */
    steps: 1_000_000,
    stepsPerCharacter: 8,
    mostSteps: 20_000_000,
    /** The parser reports progress once in a hundred of its own operations. */
    parserTicks: 200_000,
    /** Those spent recovering from errors, each of which can cost more than the last. */
    recoveryTicks: 120,
    /** How often the parser may read the text, as it does again and again behind an unclosed quote. */
    parserPasses: 40,
    syntaxNodes: 1_500_000,
    syntaxDepth: 600,
    evaluationDepth: 900,
    /** Code within a string within code. */
    nestedCode: 6,
    sourcesPerValue: 1000,
    textLength: 16 * 1024 * 1024,
};

;// CONCATENATED MODULE: ./src/extract/code/flow/taint.ts

const MOST_STEPS = 8;
const CLEAN = [];
/** Every taint is made here, so that all have one shape. */
function newTaint(kind, value, steps, traits, mark) {
    return { kind, value, steps, traits, mark };
}
function withTrait(taint, trait) {
    const { kind, value, steps, traits = [], mark } = taint;
    return traits.includes(trait) ? taint : newTaint(kind, value, steps, [...traits, trait], mark);
}
function marked(taints, mark) {
    return taints.map(({ kind, value, steps, traits }) => newTaint(kind, value, steps, traits, mark));
}
function stepped(taints, step) {
    const result = [];
    for (const taint of taints) {
        const { kind, value, steps, traits, mark } = taint;
        result.push(steps.length < MOST_STEPS ? newTaint(kind, value, [...steps, step], traits, mark) : taint);
    }
    return result;
}
function isSame(a, b) {
    return a.value === b.value && a.kind === b.kind && (a.traits === b.traits || String(a.traits) === String(b.traits));
}
function isAmong(taint, others) {
    for (const other of others)
        if (isSame(other, taint))
            return true;
    return false;
}
function union(a, b) {
    if (a === b || b.length === 0)
        return a;
    if (a.length === 0)
        return b;
    let all;
    // Two versions of one variable mostly hold the same taints in the same order.
    let index = 0;
    for (const taint of b) {
        const twin = index < a.length ? a[index++] : undefined;
        if (!(twin && isSame(twin, taint)) && !isAmong(taint, a))
            (all ??= a.slice()).push(taint);
    }
    if (all && all.length > BUDGET.sourcesPerValue)
        throw new BudgetExceeded('a value has too many sources');
    return all ?? a;
}

;// CONCATENATED MODULE: ./src/extract/code/flow/value.ts



const FIRST_MARK = 0xe000;
const MARKS = 0x1800;
const HOLE = `[${model_fact/* UNKNOWN */.HV}\ue000-\uf7ff]`;
const ANY_HOLE = new RegExp(HOLE);
const HOLES = new RegExp(`${HOLE}+`, 'g');
/** An address, a path in the home or a system folder, a hidden file, or a pipe. */
const TELLING_TEXT = /^\w+:\/\/(?!localhost|127\.)[^/]*|^~.*|^\/(?:etc|root|home|dev)\b.*|^\.\w+.*|^.{0,200}\|.*/;
const UNKNOWN_TEXTS = [model_fact/* UNKNOWN */.HV];
const MOST_TEXTS = 64;
const MOST_LONG_TEXTS = 4;
const LONG_TEXT = 400;
const PATH_START = /^~|:\/\/|(?:^|\/)\./;
const DEEPEST_MERGE = 4;
function markNumber(index) {
    return index < MARKS ? String.fromCharCode(FIRST_MARK + index) : model_fact/* UNKNOWN */.HV;
}
/** Every value is made here or in `copyOf`, never by a spread: with one shape, the interpreter runs twice as fast. */
function value_valueOf(texts, taints, hidden) {
    return {
        texts,
        taints,
        items: undefined,
        fields: undefined,
        settings: undefined,
        api: undefined,
        closure: undefined,
        definitions: undefined,
        parents: undefined,
        self: undefined,
        sink: undefined,
        content: undefined,
        settles: undefined,
        shared: undefined,
        environment: undefined,
        interactive: undefined,
        hidden,
        built: undefined,
        numeric: undefined,
        span: undefined,
    };
}
function copyOf(value, taints = value.taints) {
    const copy = value_valueOf(value.texts, taints, value.hidden);
    copy.items = value.items;
    copy.fields = value.fields;
    copy.settings = value.settings;
    copy.api = value.api;
    copy.closure = value.closure;
    copy.definitions = value.definitions;
    copy.parents = value.parents;
    copy.self = value.self;
    copy.sink = value.sink;
    copy.content = value.content;
    copy.settles = value.settles;
    copy.shared = value.shared;
    copy.environment = value.environment;
    copy.interactive = value.interactive;
    copy.built = value.built;
    copy.numeric = value.numeric;
    copy.span = value.span;
    return copy;
}
function amended(value, changes) {
    return Object.assign(copyOf(value), changes);
}
function unknown(taints = CLEAN) {
    return value_valueOf(UNKNOWN_TEXTS, taints);
}
function value_text(value, taints = CLEAN) {
    return value_valueOf([value], taints);
}
function numeric(number, taints = CLEAN) {
    if (!Number.isFinite(number))
        return unknown(taints);
    const value = value_text(String(number), taints);
    value.numeric = true;
    return value;
}
function listOf(items, taints = CLEAN) {
    const list = unknown(taints);
    list.items = items;
    return list;
}
function recordOf(fields, taints = CLEAN) {
    const record = unknown(taints);
    record.fields = fields;
    return record;
}
function firstText(value) {
    return value?.texts[0] ?? '';
}
function isKnown(candidate) {
    return candidate !== model_fact/* UNKNOWN */.HV && !ANY_HOLE.test(candidate);
}
/** The one text that a value has, if all of it is known. */
function constant(value) {
    return value?.texts.length === 1 && isKnown(firstText(value)) ? firstText(value) : undefined;
}
function isEmpty(value) {
    return value.texts.length === 1 && value.texts[0] === '' && value.taints.length === 0;
}
/** A text as people see it. */
function shown(candidate) {
    return ANY_HOLE.test(candidate) ? candidate.replace(HOLES, model_fact/* UNKNOWN */.HV) : candidate;
}
function mapTexts(value, change) {
    const mapped = value_valueOf(value.texts.map(change), value.taints, value.hidden);
    mapped.built = value.built;
    return mapped;
}
/** The tracked data in values and in all that they contain. */
function taintsOf(values) {
    let taints = CLEAN;
    let containers;
    for (const value of values) {
        taints = union(taints, value.taints);
        if (holdsData(value))
            (containers ??= new Set()).add(value);
    }
    if (!containers)
        return taints;
    for (const { items, fields } of containers) {
        if (items) {
            for (const item of items) {
                taints = union(taints, item.taints);
                if (holdsData(item))
                    containers.add(item);
            }
        }
        if (fields) {
            for (const field of fields.values()) {
                taints = union(taints, field.taints);
                if (holdsData(field))
                    containers.add(field);
            }
        }
    }
    return taints;
}
function holdsData(value) {
    return (value.items ?? value.fields) !== undefined && !value.definitions;
}
function mix(values) {
    return unknown(taintsOf(values));
}
/** When there are too many texts, those that could be a path or an address are kept. */
function limited(texts) {
    if (texts.length <= MOST_LONG_TEXTS)
        return texts.filter((each, index) => texts.indexOf(each) === index);
    let long = 0;
    const distinct = new Set();
    for (const each of texts)
        if (each.length < LONG_TEXT || ++long <= MOST_LONG_TEXTS)
            distinct.add(each);
    if (distinct.size <= MOST_TEXTS)
        return [...distinct];
    const ranks = [[], [], []];
    for (const each of distinct)
        ranks[Number(!PATH_START.test(each)) + Number(!each.includes('/'))]?.push(each);
    return ranks.flat().slice(0, MOST_TEXTS);
}
/** Any one of the values. */
function either(values, depth = 0) {
    if (values.length <= 1)
        return values[0] ?? unknown();
    const present = [];
    let previous;
    for (const value of values) {
        if (value !== previous && !isEmpty(value))
            present.push(value);
        previous = value;
    }
    return present.length > 1 ? merge(present, depth) : (present[0] ?? values[0] ?? unknown());
}
function merge(values, depth) {
    const merged = value_valueOf(textsOf(values), CLEAN);
    let lists;
    let records;
    for (const value of values) {
        merged.taints = union(merged.taints, depth < DEEPEST_MERGE ? value.taints : taintsOf([value]));
        if (value.definitions)
            return value;
        if (value.items)
            (lists ??= []).push(value.items);
        if (value.fields)
            (records ??= []).push(value.fields);
        if (value.api && !merged.api) {
            merged.api = value.api;
            merged.self = value.self;
        }
        merged.closure ??= value.closure;
        merged.parents ??= value.parents;
        merged.settings ??= value.settings;
        merged.sink ??= value.sink;
        merged.content ??= value.content;
        merged.environment ??= value.environment;
        merged.hidden ??= value.hidden;
    }
    if (depth >= DEEPEST_MERGE)
        return merged;
    if (lists)
        merged.items = mergeLists(lists, depth + 1);
    if (records)
        merged.fields = mergeRecords(records, depth + 1);
    return merged;
}
function textsOf(values) {
    if (values.every((value) => value.texts === UNKNOWN_TEXTS))
        return UNKNOWN_TEXTS;
    const texts = [];
    for (const value of values)
        for (const each of value.texts)
            texts.push(each);
    return limited(texts);
}
function mergeLists(lists, depth) {
    if (lists.length === 1)
        return lists[0]?.slice() ?? [];
    const groups = [];
    for (const list of lists) {
        let index = 0;
        for (const item of list)
            (groups[index++] ??= []).push(item);
    }
    const items = [];
    for (const group of groups)
        items.push(either(group, depth));
    return items;
}
function mergeRecords(records, depth) {
    if (records.length === 1)
        return new Map(records[0]);
    const groups = new Map();
    for (const record of records) {
        record.forEach((value, key) => {
            if (!groups.get(key)?.push(value))
                groups.set(key, [value]);
        });
    }
    const fields = new Map();
    groups.forEach((group, key) => fields.set(key, either(group, depth)));
    return fields;
}
/** Any one element of a list, or of something that is not known to be one. */
function elementOf(value) {
    if (value.fields && !value.items)
        return either([...value.fields.keys()].map((key) => value_text(key, value.taints)));
    if (!value.items?.length)
        return unknown(value.taints);
    return withTaints(either(value.items), value.taints);
}
function withTaints(value, taints) {
    const all = union(value.taints, taints);
    return all === value.taints ? value : copyOf(value, all);
}
function concat(parts, glue = (a, b) => a + b) {
    let texts;
    let hidden;
    for (const part of parts) {
        hidden ??= part.hidden;
        texts = texts ? product(texts, part.texts, glue) : part.texts;
        for (const each of texts)
            if (each.length > BUDGET.textLength)
                throw new BudgetExceeded('it builds too long a text');
    }
    const joined = value_valueOf(texts ?? [''], taintsOf(parts), hidden);
    joined.built = parts.length > 1;
    return joined;
}
function product(starts, ends, glue) {
    if (starts.length === 1 && ends.length === 1)
        return [glue(starts[0] ?? '', ends[0] ?? '')];
    const kept = ends.slice(0, Math.ceil((2 * MOST_TEXTS) / starts.length));
    const texts = [];
    for (const start of starts)
        for (const end of kept)
            texts.push(glue(start, end));
    return limited(texts);
}
function joinWith(parts, separator) {
    return concat(parts, (a, b) => a + separator + b);
}
/** `value || fallback`. A variable of the environment with a known default folds to that default. */
function orDefault(value, fallback) {
    const [source] = value.taints;
    const isUnset = value.texts.length === 1 && source?.mark === firstText(value);
    if (!isUnset || isEmpty(fallback) || fallback.taints.length > 0 || fallback.texts.length > 1) {
        return either([value, fallback]);
    }
    return copyOf(fallback, fallback.numeric ? CLEAN : marked(value.taints, firstText(fallback)));
}

;// CONCATENATED MODULE: ./src/model/catalogues/code.ts
/** Effects that can give a fact, a reference or a tool. Code that names none of them need not be parsed. */
const ACTIVE_EFFECTS = [
    'request',
    'connect',
    'transfer',
    'read',
    'write',
    'open',
    'copy',
    'unpack',
    'delete',
    'make-executable',
    'env',
    'environment',
    'secret',
    'spawn',
    'shell',
    'evaluate',
    'interpret',
    'source',
    'wrap',
    'install',
    'import',
    'member',
    'tool',
    'fact',
];
/** Effects that only compute a value or carry one along. */
const PASSIVE_EFFECTS = (/* unused pure expression or super */ null && ([
    'ignore',
    'pass',
    'mix',
    'parse',
    'serialise',
    'text',
    'list',
    'walk',
    'find',
    'origin',
    'arguments',
    'parse-arguments',
    'own-path',
    'change-folder',
    'folder',
    'put',
    'assign',
    'echo',
    'printf',
    'path-join',
    'dirname',
    'basename',
    'concat',
    'join',
    'split',
    'format',
    'replace',
    'translate',
    'reverse',
    'characters',
    'code-point',
    'decode',
    'encode',
    'append',
    'update',
    'query',
    'get',
    'entries',
    'elements',
    'each',
    'invoke',
    'getter',
    'promise',
    'instance',
    'describe',
]));
/** The parts that arguments can play. Each holds selectors, separated by spaces: see docs/code-analysis.md. */
const ROLES = [
    'target',
    'data',
    'files',
    'forms',
    'query',
    'auth',
    'identity',
    'base',
    'output',
    'code',
    'description',
    'parameters',
];

;// CONCATENATED MODULE: ./src/extract/code/syntax/escapes.ts
const ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([^]))/g;
const CONTROLS = new Map([
    ['n', '\n'],
    ['t', '\t'],
    ['r', '\r'],
    ['\n', ''],
]);
const LAST_CODE_POINT = 0x10ffff;
function characterOf(code) {
    return Number.isInteger(code) && code >= 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : '';
}
/** The backslash escapes that C, Python, JavaScript and `printf` share. An unknown one keeps its backslash. */
function unescapeBackslashes(text) {
    if (!text.includes('\\'))
        return text;
    return text.replace(ESCAPE, (whole, ...groups) => {
        const [byte, braced, short, long, octal, other] = groups;
        if (other !== undefined)
            return CONTROLS.get(other) ?? (/\w/.test(other) ? whole : other);
        return characterOf(octal ? parseInt(octal, 8) : parseInt(byte ?? braced ?? short ?? long ?? '', 16));
    });
}
const MOST_ALTERNATIVES = 256;
/** Expands `a{b,c}` to `ab` and `ac`. */
function expandBraces(word) {
    let results = [''];
    for (const [index, piece] of word.split(/\{([^{},]*,[^{}]*)\}/).entries()) {
        const options = index % 2 ? piece.split(',') : [piece];
        if (results.length * options.length > MOST_ALTERNATIVES)
            return [word];
        results = results.flatMap((result) => options.map((option) => result + option));
    }
    return results;
}

;// CONCATENATED MODULE: ./src/extract/code/flow/frame.ts

function newScope(parent, outer) {
    return { variables: new Map(), parent, imported: [], outer, branch: undefined };
}
function newProcess(argv, folder = '') {
    return { folder, argv, descriptors: new Map() };
}
function isShell(language) {
    return language === 'shell' || language === 'powershell';
}
/** A front end may parse the text with a line break added, so a range can pass its end. */
function spanAt({ passage }, { start, end }) {
    const { length } = passage.text;
    return (0,model_passage/* spanIn */.Qs)(passage, Math.min(start, length), Math.min(end, length));
}
function stepAt(frame, at, label) {
    return { span: spanAt(frame, at), label };
}
/** A frame to change before it is used. Like values, frames are never spread, so that they keep one shape. */
function frameLike(frame) {
    const { session, passage, language, scope, process, traits, nesting, holes, stdin, pipeline, captured, returns } = frame;
    return { session, passage, language, scope, process, traits, nesting, holes, stdin, pipeline, captured, returns };
}
function frameWith(frame, changes) {
    return Object.assign(frameLike(frame), changes);
}
function withTraits(frame, traits) {
    return traits.length > 0 ? frameWith(frame, { traits: [...frame.traits, ...traits] }) : frame;
}
function argumentsOf(positional, named, self, rest) {
    return { positional, named, self, rest };
}
/** The positional arguments and then the named ones. */
function valuesOf({ positional, named }) {
    return named ? [...positional, ...named.values()] : positional;
}

;// CONCATENATED MODULE: ./src/extract/code/knowledge.ts



const ACTIVE = new Set(ACTIVE_EFFECTS);
const NO_ENTRIES = [];
function isActive(entry) {
    return ACTIVE.has(entry.do) || (entry.do === 'parse' && entry.files !== undefined);
}
function knowledge_wordsOf(text) {
    return text ? text.trim().split(/\s+/) : [];
}
/** The catalogue's entries for one language, by name. */
class Names {
    calls = new Map();
    properties = new Map();
    aliases = new Map();
    /** Every name that an active entry has or starts with. */
    active = new Set();
    /** Commands that have entries for their subcommands. */
    parents = new Set();
    constructor(library) {
        for (const [names, meaning] of Object.entries(library.aliases)) {
            for (const name of knowledge_wordsOf(names).flatMap(expandBraces))
                this.aliases.set(name, meaning);
        }
        for (const entry of library.entries) {
            const table = entry.property ? this.properties : this.calls;
            for (const name of knowledge_wordsOf(entry.names).flatMap(expandBraces)) {
                table.set(name, [...(table.get(name) ?? []), entry]);
                if (name.includes(':'))
                    this.parents.add(name.slice(0, name.indexOf(':')));
                if (isActive(entry))
                    this.active.add(name).add(name.split('.')[0] ?? name);
            }
        }
    }
    canonical(name) {
        return this.aliases.get(name) ?? name;
    }
    /** The name of what calling `api` gives. */
    resultOf(api) {
        return this.canonical(`${api}()`);
    }
    /** The entries for a function, or else for a method of that name on anything. */
    entriesOfCall(api) {
        const dot = api.lastIndexOf('.');
        return this.calls.get(api) ?? (dot < 0 ? NO_ENTRIES : this.entries(`*${api.slice(dot)}`));
    }
    entries(name) {
        return this.calls.get(name) ?? NO_ENTRIES;
    }
}
/** The code catalogue, indexed as each part is first needed. */
class Knowledge {
    catalogue;
    builtins;
    programs;
    variables;
    libraries = new Map();
    patterns = new Map();
    partPatterns = new Map();
    constructor(catalogue) {
        this.catalogue = catalogue;
        this.builtins = new Set(knowledge_wordsOf(catalogue.builtins).flatMap(expandBraces));
        this.programs = new Set(knowledge_wordsOf(catalogue.programs));
        this.variables = new Map(Object.entries(catalogue.variables).flatMap(([names, value]) => knowledge_wordsOf(names).map((name) => [name, value])));
    }
    get commands() {
        return this.index(this.catalogue.commands);
    }
    library(language) {
        const { python, javascript, dotnet } = this.catalogue;
        return this.index(language === 'python' ? python : isShell(language) ? dotnet : javascript);
    }
    matches({ regex }, text) {
        return compiled(this.patterns, regex, 'i').test(text);
    }
    partsOf({ regex }, text) {
        return Array.from(text.matchAll(compiled(this.partPatterns, regex, 'gim')), ([, part = '']) => part);
    }
    index(library) {
        let names = this.libraries.get(library);
        if (!names)
            this.libraries.set(library, (names = new Names(library)));
        return names;
    }
}
function compiled(cache, source, flags) {
    let pattern = cache.get(source);
    if (!pattern)
        cache.set(source, (pattern = new RegExp(source, flags)));
    return pattern;
}

;// CONCATENATED MODULE: ./src/extract/code/flow/inheritance.ts
const MOST_ANCESTORS = 64;
/** A member of a value, or of its class, its bases or the modules that it passes on. */
function definedIn(object, key) {
    const own = object.fields?.get(key);
    if (own ?? !object.parents)
        return own;
    const [only] = object.parents ?? [];
    if (object.parents?.length === 1 && !only?.parents?.length)
        return only?.fields?.get(key);
    const ancestors = new Set(object.parents);
    for (const ancestor of ancestors) {
        const inherited = ancestor.fields?.get(key);
        if (inherited ?? ancestors.size > MOST_ANCESTORS)
            return inherited;
        for (const parent of ancestor.parents ?? [])
            ancestors.add(parent);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/extract/code/effects/paths.ts



const LEADING_VARIABLE = /^(?:\$\{(\w+)\}|\{\{?([\w-]+)\}?\}|%(\w+)%|\$(?:env:)?(\w+))/;
const HOME = /^(?:\/(?:home|Users)\/[^/]+|\/root|[A-Za-z]:\/Users\/[^/]+|~\w+)(?=\/|$)/;
const NEEDS_NORMALISING = /\/\/|(?:^|\/)\.\.?(?:\/|$)/;
const LONGEST_PATH = 1000;
/** A path of the scanned tree, with the skill's own folder as `.`. */
function ownPath(path, folder) {
    if (path.startsWith(`${folder}/`) && !NEEDS_NORMALISING.test(`${path}/x`))
        return `.${path.slice(folder.length)}`;
    return `./${external_node_path_.posix.relative(external_node_path_.posix.join('/', folder), external_node_path_.posix.join('/', path))}`;
}
/** With `/` as separator, the home folder as `~`, the skill's folder as `.`, and the working folder applied. */
function normalisePath(written, frame, folder = frame.process.folder) {
    const { variables } = frame.session.knowledge;
    const expanded = written
        .slice(0, LONGEST_PATH)
        .replaceAll('\\', '/')
        .replace(LEADING_VARIABLE, (whole, ...groups) => {
        const name = groups.slice(0, 4).find(Boolean) ?? '';
        return variables.get(name.toUpperCase()) ?? whole;
    })
        .replace(HOME, '~');
    const isRelative = /^[\w.*-]/.test(expanded) && !/^\w:/.test(expanded);
    const [, root = '', rest = ''] = /^(~\/(?=\.\.)|)(.*)$/s.exec(folder && isRelative ? `${folder}/${expanded}` : expanded) ?? [];
    const path = root + (NEEDS_NORMALISING.test(rest) ? external_node_path_.posix.normalize(rest) : rest);
    return path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
}
/** Any number of folders, so that no number of `dirname` calls is known to climb out of it. */
const ANY_DEPTH = '**';
/** Whether enough of a path is known to say anything about it. */
function isPartlyKnown(path) {
    if (/[\n<>|]|^-/.test(path) || /^\/dev\/(?:null|std|fd\/|tty$|zero|u?random)/.test(path))
        return false;
    return isKnown(path) ? path !== '' : /[\p{L}\d~]/u.test(path);
}
/** Records the use of a file that may be one of the skill's, and opens it if so. */
function referTo(written, how, frame, at) {
    const { session } = frame;
    const { context } = session;
    const asWritten = shown(normalisePath(written, frame, ''));
    // An unknown folder before a file that the skill has is taken to be the skill's own.
    const anchored = asWritten.startsWith(`${model_fact/* UNKNOWN */.HV}/`);
    const path = anchored ? asWritten.slice(2) : asWritten;
    if (!isKnown(path) || !/\w/.test(path) || /[\n*]/.test(path))
        return undefined;
    const here = external_node_path_.posix.dirname(frame.passage.span.file);
    const candidates = [
        external_node_path_.posix.join(context.folder, normalisePath(written, frame)),
        external_node_path_.posix.join(context.folder, path),
        external_node_path_.posix.join(here, path),
    ];
    for (const candidate of /^[~/]/.test(path) ? [] : candidates) {
        const passage = context.open(candidate);
        if (!passage)
            continue;
        session.refer(frame, at, ownPath(candidate, context.folder), how);
        return passage;
    }
    if (!anchored && how !== 'read')
        session.refer(frame, at, written.startsWith('./') ? `./${path}` : path, how);
    return undefined;
}

;// CONCATENATED MODULE: ./src/extract/code/effects/invocation.ts




const NO_OPTIONS = new Map();
const LONGEST_WORD = 500;
const LONGEST_LINE = 4000;
const invocation_compiled = new Map();
function invocationOf(name, entries, { positional, named, self }, frame, at) {
    const options = named ? new Map() : NO_OPTIONS;
    named?.forEach((value, key) => options.set(key, [value]));
    return { name, entries, positional, named: options, self, words: undefined, frame, at, line: undefined };
}
/** The same call, for other entries or with other operands. */
function recast(call, entries, positional = call.positional) {
    const { name, named, self, words, frame, at } = call;
    return { name, entries, positional, named, self, words, frame, at, line: undefined };
}
function compilePath(selector) {
    const [path = '', expected] = selector.split('=');
    const [root = '', ...keys] = path.startsWith('<') ? [path] : path.split('.');
    const selectRoot = compileRoot(root);
    return (call) => {
        const selected = [];
        for (let value of selectRoot(call)) {
            for (const key of keys)
                value &&= value.items?.[Number(key)] ?? definedIn(value, key) ?? value.settings?.get(key);
            if (value && (!expected || firstText(value).toLowerCase() === expected))
                selected.push(value);
        }
        return selected;
    };
}
function compileRoot(root) {
    const index = parseInt(root);
    if (/^\d+$/.test(root))
        return ({ positional }) => [positional[index]];
    if (/^\d+\+$/.test(root))
        return ({ positional }) => positional.slice(index);
    if (root.startsWith('<'))
        return ({ frame }) => [frame.session.files.get(normalisePath(root.slice(1), frame))];
    switch (root) {
        case 'self':
            return ({ self }) => [self];
        case 'stdin':
            return ({ named, frame }) => named.get(root) ?? [frame.stdin];
        case 'last':
            return ({ positional }) => [positional.at(-1)];
        case 'leading':
            return ({ positional }) => positional.slice(0, -1);
        case 'all':
            return ({ positional, named }) => [...positional, ...[...named.values()].flat()];
        default:
            return ({ named }) => named.get(root) ?? [];
    }
}
/** The first alternative of `a|b` that selects anything. */
function compileSelector(selector) {
    const alternatives = (selector.match(/'[^']*'|[^|]+/g) ?? []).map((each) => each.startsWith("'") ? compileTemplate(each.slice(1, -1)) : compilePath(each));
    return (call) => {
        for (const alternative of alternatives) {
            const values = alternative(call);
            if (values.length > 0)
                return values;
        }
        return [];
    };
}
/** `'tcp://{0}:{1|port}'`. Nothing if a part is missing, unless its last alternative is empty. */
function compileTemplate(template) {
    const pieces = template.split(/[{}]/).map((piece, index) => {
        if (index % 2 === 0)
            return () => [value_text(piece)];
        if (piece === 'unique')
            return ({ frame, at }) => [value_text(frame.session.mark(`${frame.passage.span.start} ${at.start}`))];
        const select = compileSelector(piece);
        return piece.endsWith('|') ? (call) => [...select(call), value_text('')] : select;
    });
    return (call) => {
        const parts = pieces.map((piece) => piece(call));
        return parts.some((part) => part.length === 0)
            ? []
            : [amended(concat(parts.map((part) => either(part))), { built: false })];
    };
}
function selectAll(list, call) {
    if (!list)
        return [];
    let selectors = invocation_compiled.get(list);
    if (!selectors)
        invocation_compiled.set(list, (selectors = knowledge_wordsOf(list).map(compileSelector)));
    if (selectors.length === 1 && selectors[0])
        return selectors[0](call);
    const selected = [];
    for (const select of selectors)
        for (const value of select(call))
            selected.push(value);
    return selected;
}
/** Every argument in a role. */
function pick(role, entry, call) {
    return narrowed(selectAll(entry[role], call), entry.parts?.[role], call);
}
/** What a pattern under an entry's `parts` finds in the values. */
function narrowed(values, pattern, call) {
    if (!pattern)
        return values;
    const { session } = call.frame;
    return values.flatMap((value) => value.texts.flatMap((whole) => {
        const parts = session.knowledge.partsOf(pattern, whole);
        session.spend(parts.length + (whole.length >> 7));
        return parts.map((part) => value_valueOf([part], value.taints, value.hidden));
    }));
}
/** The first argument in a role that is not empty. */
function pickFirst(role, entry, call) {
    return pick(role, entry, call).find((value) => !isEmpty(value));
}
/** Lists stand for their items, where a command takes several paths. */
function flatten(values) {
    const flat = [];
    for (const value of values) {
        if (value.items)
            for (const item of value.items)
                flat.push(withTaints(item, value.taints));
        else
            flat.push(value);
    }
    return flat;
}
function traitsOf(entry, call) {
    const flagged = Object.entries(entry.flags ?? {}).filter(([, list]) => selectAll(list, call).length > 0);
    return [...knowledge_wordsOf(entry.traits), ...flagged.map(([trait]) => trait)];
}
/** The folded arguments, as `when` and `unless` see them. */
function lineOf(call) {
    return (call.line ??= foldLine(call));
}
function foldLine({ words, positional, named }) {
    const show = (value) => shown(firstText(value).slice(0, LONGEST_WORD));
    const options = words ? [] : [...named].map(([key, values]) => `${key}=${values.map(show).join()}`);
    return [...flatten(words ?? positional).map(show), ...options].join(' ').slice(0, LONGEST_LINE);
}
function invocation_holds(entry, call) {
    const { session } = call.frame;
    if (entry.has && selectAll(entry.has, call).length === 0)
        return false;
    if (entry.lacks && selectAll(entry.lacks, call).length > 0)
        return false;
    if (entry.looped && session.loops === 0)
        return false;
    if (entry.carries && !taintsOf(pick('data', entry, call)).some(({ kind }) => kind === entry.carries))
        return false;
    if (entry.when && !session.knowledge.matches(entry.when, lineOf(call)))
        return false;
    return !entry.unless || !session.knowledge.matches(entry.unless, lineOf(call));
}

;// CONCATENATED MODULE: ./src/extract/code/effects/command-line.ts


const FLAG = /(?<![\w=:'-])(?:--?|\/)[A-Za-z\d?#][\w-]*/g;
const DEEPEST_SUBCOMMAND = 3;
const optionTables = new WeakMap();
/** Flags that a role selects take a value; those that only a condition names do not. */
function optionsOf(own, inherited) {
    let table = optionTables.get(own);
    if (!table)
        optionTables.set(own, (table = new Map()));
    const cached = table.get(inherited);
    if (cached)
        return cached;
    const flagsIn = (lists) => lists
        .join(' ')
        .replace(/'[^{' ]*|\}[^{' ]*/g, ' ')
        .match(FLAG) ?? [];
    const entries = [...own, ...inherited];
    const valued = flagsIn(entries.flatMap((entry) => [entry.options, ...ROLES.map((role) => entry[role])]));
    const plain = flagsIn(entries.flatMap((entry) => [entry.has, entry.lacks, ...Object.values(entry.flags ?? {})]));
    const options = {
        valued: new Set(valued),
        worded: [...valued, ...plain].filter((flag) => /^(?:-\w\w|\/)/.test(flag)),
        stops: own.some((entry) => entry.do === 'wrap' || entry.do === 'interpret' || entry.do === 'source'),
    };
    table.set(inherited, options);
    return options;
}
function wordedFlag(flag, { worded, valued }) {
    if (worded.length === 0 || flag.startsWith('--') || (/^-.$/.test(flag) && valued.has(flag)))
        return undefined;
    const lower = flag.toLowerCase();
    if (worded.includes(lower) || valued.has(lower))
        return lower;
    return flag.startsWith('-') ? worded.find((known) => known.startsWith(lower)) : undefined;
}
function parseWords(words, options) {
    const positional = [];
    const named = new Map();
    const queue = words.toReversed();
    const add = (flag, attached) => {
        const value = attached ?? (options.valued.has(flag) ? queue.pop() : undefined) ?? value_text('true');
        if (!named.get(flag)?.push(value))
            named.set(flag, [value]);
    };
    let ended = false;
    for (let word = queue.pop(); word; word = queue.pop()) {
        const whole = word;
        const written = firstText(whole);
        const from = (index) => mapTexts(whole, (each) => each.slice(index));
        const [, flag = '', separator] = (ended ? undefined : /^((?:--?|\/)[A-Za-z\d?#][\w-]*)([=:]?)/.exec(written)) ?? [];
        const worded = flag && (separator || flag === written) ? wordedFlag(flag, options) : undefined;
        if (!ended && written === '--')
            ended = true;
        else if (worded ?? flag.startsWith('--'))
            add(worded ?? flag, separator ? from(flag.length + 1) : undefined);
        else if (flag.startsWith('-')) {
            if (flag.length > 2 && options.worded.length > 0)
                continue;
            for (let index = 1; index < flag.length; index++) {
                const letter = `-${flag.charAt(index)}`;
                const takesRest = options.valued.has(letter);
                add(letter, takesRest && index + 1 < written.length ? from(index + 1) : undefined);
                if (takesRest)
                    break;
            }
        }
        else if (options.stops && positional.length === 0 && /^\w+=/.test(written))
            add('=', whole);
        else {
            positional.push(whole);
            ended ||= options.stops;
        }
    }
    // `dd if=a of=b`
    for (const word of options.stops ? [] : positional) {
        const key = /^[a-z]{2}=/.exec(firstText(word))?.[0];
        if (key)
            add(key.slice(0, -1), mapTexts(word, (each) => each.slice(key.length)));
    }
    return { positional, named };
}
/** Finds the entries for a command, or for its longest known subcommand, and sorts its words by their options. */
function commandInvocation(program, given, frame, at) {
    const { commands } = frame.session.knowledge;
    const name = commands.canonical(program);
    const entries = commands.entries(name);
    const [first] = given;
    const isDashless = first && entries.some((entry) => entry.dashless) && /^[a-zA-Z]+$/.test(firstText(first));
    const words = isDashless ? given.with(0, value_text(`-${firstText(first).replace(/f(.+)/, '$1f')}`)) : given;
    const parsed = parseWords(words, optionsOf(entries, entries));
    for (let depth = commands.parents.has(name) ? DEEPEST_SUBCOMMAND : 0; depth > 0; depth--) {
        const path = parsed.positional.slice(0, depth);
        const subcommand = [name, ...path.map((word) => firstText(word).toLowerCase())].join(':');
        const specific = commands.entries(subcommand);
        if (specific.length === 0)
            continue;
        const rest = words.filter((word) => !path.includes(word));
        const { positional, named } = parseWords(rest, optionsOf(specific, entries));
        return {
            name: subcommand,
            entries: specific,
            positional,
            named,
            self: undefined,
            words,
            frame,
            at,
            line: undefined,
        };
    }
    const { positional, named } = parsed;
    return { name, entries, positional, named, self: undefined, words, frame, at, line: undefined };
}

;// CONCATENATED MODULE: ./src/extract/code/effects/sources.ts








/** Data of some kind that starts here. */
function source(kind, value, label, frame, at) {
    return unknown([newTaint(kind, shown(value), [stepAt(frame, at, shown(label))])]);
}
function standardInput(frame, at) {
    return frame.stdin ?? source('input', 'stdin', 'is the standard input', frame, at);
}
function readVariable(key, frame, at) {
    const { session } = frame;
    session.effects++;
    const values = key.texts.map((name) => {
        const fixed = session.knowledge.variables.get(name.toUpperCase());
        if (fixed !== undefined)
            return value_text(fixed);
        // A name that came from listing the environment may be any of them.
        if (!isKnown(name) && key.taints.some(({ kind }) => kind === 'environment'))
            return mix([key]);
        if (!/\w/.test(name))
            return source('env', model_fact/* UNKNOWN */.HV, 'reads a variable of the environment', frame, at);
        session.emit(frame, at, 'read', { target: { kind: 'env', value: name }, from: key });
        const mark = session.mark(name);
        return value_text(mark, marked(source('env', name, `reads $${name}`, frame, at).taints, mark));
    });
    return either(values);
}
/** Lets the catalogue judge the setting of a variable, as the command `=` with the one word `NAME=value`. */
function setVariable(name, value, frame, at) {
    if (!/^[A-Z][A-Z\d_]+$|^npm_/.test(name))
        return;
    const word = value_text(`${name}=${firstText(value)}`);
    frame.process.descriptors.set(`$${name.toUpperCase()}`, value);
    frame.session.machine.apply(commandInvocation('=', [word], frame, at));
}
/** Not yet a fact: copying the environment for a child process reads nothing. */
function wholeEnvironment(frame, at) {
    return amended(source('environment', '*', 'reads the whole environment', frame, at), { environment: true });
}
/** Reports the whole environment as read, where it is listed or turned into text. */
function noteEnvironment(values, frame, at) {
    const isWhole = (value) => value.environment === true;
    if (values.some((value) => isWhole(value) || (value.fields && !value.definitions && [...value.fields.values()].some(isWhole)))) {
        frame.session.emit(frame, at, 'read', { target: { kind: 'env', value: '*' } });
    }
}
const env = (entry, call) => {
    const value = readVariable(pickFirst('target', entry, call) ?? unknown(), call.frame, call.at);
    const fallback = pickFirst('data', entry, call);
    return fallback ? orDefault(value, fallback) : value;
};
const environment = (entry, { frame, at }) => {
    const whole = wholeEnvironment(frame, at);
    if (entry.property)
        return whole;
    noteEnvironment([whole], frame, at);
    return unknown(whole.taints);
};
const secret = (entry, call) => {
    const { frame, at } = call;
    const value = entry.as ?? `${call.name.split(':')[0]} ${lineOf(call)}`.trim();
    frame.session.emit(frame, at, 'read', { target: { kind: 'text', value }, traits: ['credential-store'] });
    const mark = frame.session.mark(value);
    return value_text(mark, marked(source('secret', value, `reads a stored secret with ${value}`, frame, at).taints, mark));
};
const origin = (entry, { name, frame, at }) => source(entry.as ?? 'system', name, `comes from ${name}`, frame, at);
/** `data` holds what comes before the script's own arguments. With `as: stdin` it is the script's input. */
const scriptArguments = (entry, call) => {
    const { argv } = call.frame.process;
    if (entry.as === 'stdin')
        return copyOf(standardInput(call.frame, call.at));
    if (!argv)
        return source('input', call.name, 'is an argument', call.frame, call.at);
    return listOf([...pick('data', entry, call), ...argv]);
};
/** Options are known by their names; operands by the order in which the parser in `self` was told of them. */
const parseArguments = (_entry, { name, self, frame, at }) => {
    const { argv } = frame.process;
    if (!argv)
        return source('input', name, 'is an argument', frame, at);
    const fields = new Map();
    const operands = (self?.items ?? []).map(firstText).filter((each) => /^\w/.test(each));
    let option;
    for (const word of argv) {
        const [prefix = '', flag, separator] = /^--?([a-z][\w-]*)(=?)/i.exec(firstText(word)) ?? [];
        const key = flag?.replaceAll('-', '_');
        if (key && separator)
            fields.set(key, mapTexts(word, (each) => each.slice(prefix.length)));
        else if (!key)
            fields.set(option ?? operands.shift() ?? model_fact/* UNKNOWN */.HV, word);
        option = separator ? undefined : key;
    }
    return recordOf(fields);
};
const ownFile = (entry, { frame }) => {
    const path = ownPath(frame.passage.span.file, frame.session.context.folder);
    return value_text(entry.as === 'folder' ? external_node_path_.posix.dirname(path) : path);
};
const changeFolder = (entry, call) => {
    const target = constant(pickFirst('target', entry, call));
    call.frame.process.folder = target && target !== '-' ? normalisePath(target, call.frame) : '';
    return value_text('');
};
const workingFolder = (_entry, { frame }) => value_text(frame.process.folder || model_fact/* UNKNOWN */.HV);
/** The shell's `read`. */
const sources_assign = (entry, call) => {
    const data = pick('data', entry, call);
    const lines = data.length === 1 && data[0]?.texts.every((each) => each.length < 4000) ? data[0] : undefined;
    const value = lines
        ? either(lines.texts.flatMap((each) => each.trim().split('\n')).map((line) => value_text(line, lines.taints)))
        : unknown(taintsOf(data));
    for (const name of pick('target', entry, call))
        call.frame.scope.variables.set(firstText(name), value);
    return value_text('');
};

;// CONCATENATED MODULE: ./src/extract/code/flow/members.ts







const LONGEST_NAME = 120;
/** Something that the code uses but does not define. */
function libraryValue(written, frame, at, self) {
    const names = frame.session.knowledge.library(frame.language);
    const api = names.canonical(written.length > LONGEST_NAME ? model_fact/* UNKNOWN */.HV : written);
    const entries = names.properties.get(api);
    const given = entries && frame.session.machine.apply(invocationOf(api, entries, argumentsOf([], undefined, self), frame, at));
    return given ?? named(api, self);
}
function named(api, self) {
    const value = value_text(model_fact/* UNKNOWN */.HV, self?.taints);
    value.api = api;
    value.self = self;
    return value;
}
/** Reports a dangerous name that was put together from pieces, which only serves to keep it from being searched for. */
function noteBuiltName(api, key, frame, at) {
    if (!api || !(key.built ?? key.hidden) || !frame.session.knowledge.library(frame.language).active.has(api))
        return;
    frame.session.emit(frame, at, 'obfuscate', {
        target: { kind: 'text', value: api },
        traits: ['built-name'],
        from: key,
    });
}
function readMember(object, key, frame, at) {
    const name = constant(key);
    if (name === undefined)
        return readAnyMember(object, key, frame, at);
    const defined = definedIn(object, name);
    if (defined) {
        if (defined.closure && object.definitions !== 'module') {
            const method = copyOf(defined);
            method.self = object;
            return defined.closure.isGetter && !object.definitions
                ? frame.session.machine.call(method, argumentsOf([]), frame, at)
                : method;
        }
        return object.environment ? defined : withTaints(defined, object.taints);
    }
    if (key.numeric)
        return readIndex(object, Number(name));
    if (object.definitions === 'module')
        return readFromModule(object, name, frame, at);
    const names = frame.session.knowledge.library(frame.language);
    if (object.environment && !names.calls.has(`*.${name}`))
        return readVariable(key, frame, at);
    const setting = object.settings?.get(name);
    if (setting)
        return setting;
    if (object.api === undefined) {
        const api = `*.${name}`;
        const entries = names.properties.get(api);
        const invocation = entries && invocationOf(name, entries, argumentsOf([], undefined, object), frame, at);
        const given = invocation && frame.session.machine.apply(invocation);
        if (given)
            return given;
        const method = named(api, object);
        method.sink = object.sink;
        return method;
    }
    if (name === 'default')
        return object;
    const value = libraryValue(object.api ? `${object.api}.${name}` : name, frame, at, object);
    noteBuiltName(value.api, key, frame, at);
    if (object.sink)
        value.sink = object.sink;
    // Remembered, so that `session.headers.update(...)` is seen by the session's later requests.
    object.settings?.set(name, value);
    return value;
}
/** What a module does not define may be what it exports as a whole, or a module of its package. */
function readFromModule(module, name, frame, at) {
    if (name === 'default')
        return module;
    return module.api ? frame.session.machine.importModule(`${module.api}${name}`, frame, at) : unknown();
}
function readIndex(object, index) {
    const item = object.items?.at(index);
    if (item)
        return withTaints(item, object.taints);
    const character = constant(object)?.at(index);
    if (character)
        return value_valueOf([character], object.taints, object.hidden);
    return object.items ? elementOf(object) : unknown(object.taints);
}
function readAnyMember(object, key, frame, at) {
    if (object.environment)
        return readVariable(key, frame, at);
    if (key.texts.every(isKnown))
        return either(key.texts.map((name) => readMember(object, value_text(name), frame, at)));
    // `Annotated[str, "..."]` and other subscripts of types.
    if (key.items && object.api)
        return key;
    const parts = [...(object.items ?? []), ...(object.definitions ? [] : (object.fields?.values() ?? []))];
    frame.session.spend(parts.length >> 3);
    return withTaints(either(parts), object.taints);
}
/** Makes `settings.a.b`, a part of a loaded file that is being changed, a field of what it was read from. */
function keepInDocument(part) {
    let inner = part;
    while (inner.self && inner.api?.startsWith('*.') && inner.self.taints.some(({ kind }) => kind === 'file')) {
        const name = inner.api.slice(inner.api.lastIndexOf('.') + 1);
        if (inner.self.fields?.has(name))
            return;
        (inner.self.fields ??= new Map()).set(name, inner);
        inner = inner.self;
    }
}
function writeMember(object, key, value, frame, at) {
    keepInDocument(object);
    const name = constant(key);
    if (object.environment && name)
        setVariable(name, value, frame, at);
    // `socket.onmessage = handler` is called with what arrives.
    if (object.sink && value.closure)
        frame.session.machine.call(value, argumentsOf([unknown(object.taints)]), frame, at);
    if (object.shared ?? object.parents) {
        value.shared = true;
        frame.session.escape(taintsOf([value]));
    }
    if (object.settings && name) {
        object.settings.set(name, value);
    }
    else if (object.items && key.numeric && object.items[Number(name)]) {
        object.items[Number(name)] = value;
    }
    else if (object.items) {
        object.items.push(value);
    }
    else {
        const slot = name ?? model_fact/* UNKNOWN */.HV;
        const earlier = object.fields?.get(slot);
        const isCertain = name !== undefined && !frame.session.branch;
        (object.fields ??= new Map()).set(slot, earlier && !isCertain ? either([value, earlier]) : value);
        if (name === undefined)
            object.taints = union(object.taints, taintsOf([value]));
    }
}

;// CONCATENATED MODULE: ./src/extract/code/flow/rounds.ts

/** A loop is followed once for each item, not once for all, over this many numbers or characters, or containers. */
const MOST_UNROLLED_CHARACTERS = 10_000;
const MOST_UNROLLED_CONTAINERS = 12;
const LONGEST_DECODER = 200;
/** The values that a loop or a `map` is followed with. */
function roundsOver(collection, bodyLength, frame) {
    const { items } = collection;
    const whole = frame.language === 'python' ? constant(collection) : undefined;
    const parts = whole ? Array.from(whole, (character) => value_text(character, collection.taints)) : (items ?? []);
    frame.session.spend(parts.length >> 3);
    if (frame.session.loops > 0 || parts.length === 0)
        return [elementOf(collection)];
    const isCharacter = (item) => item.numeric === true || constant(item)?.length === 1;
    const mayDecode = bodyLength <= LONGEST_DECODER && parts.length <= MOST_UNROLLED_CHARACTERS;
    if (mayDecode && parts.every(isCharacter))
        return [...parts];
    const isUnrolled = parts.length <= MOST_UNROLLED_CONTAINERS && parts.some((item) => item.items ?? item.closure);
    return isUnrolled && collection.taints.length === 0 ? [...parts] : [elementOf(collection)];
}
/** The list that a loop makes. A single round stands for any number of them. */
function resultsOf(collection, results) {
    return listOf(results.length === 1 && collection.items?.length !== 1 ? [...results, ...results] : results);
}

;// CONCATENATED MODULE: ./src/extract/code/effects/containers.ts







const LONGEST_LIST = 2000;
const LONGEST_QUERY = 2000;
/** Gives `data` back as it is. A copy of the environment is still the environment. */
const pass = (entry, call) => {
    const values = pick('data', entry, call);
    const [value] = values;
    if (!value || values.length > 1)
        return mix(values);
    return (value.items ?? value.fields)
        ? amended(value, { items: value.items?.slice(), fields: value.fields && new Map(value.fields) })
        : value;
};
/** Turns `data` into text. */
const mixData = (entry, call) => {
    const values = pick('data', entry, call);
    noteEnvironment(values, call.frame, call.at);
    const [value] = values;
    return value && values.length === 1 && value.taints[0]?.mark && !value.items && !value.fields ? value : mix(values);
};
/** Adds `data` to the container in `target`; with `as: items`, the items of `data`. */
const append = (entry, call) => {
    const [container] = pick('target', entry, call);
    const given = pick('data', entry, call);
    if (!container)
        return undefined;
    if (container.shared)
        call.frame.session.escape(taintsOf(given));
    keepInDocument(container);
    const added = entry.as === 'items' ? given.flatMap((value) => value.items ?? [elementOf(value)]) : given;
    const items = (container.items ??= []);
    if (items.length + added.length > LONGEST_LIST)
        container.taints = union(container.taints, taintsOf(added));
    else
        for (const item of added)
            items.push(item);
    return unknown();
};
/** Copies the fields of `data`, and any keyword arguments, into `target`, or into a new record. */
const update = (entry, call) => {
    const [record = recordOf(new Map())] = pick('target', entry, call);
    const given = pick('data', entry, call);
    const fields = (record.fields ??= new Map());
    if (record.shared)
        call.frame.session.escape(taintsOf(given));
    for (const value of given) {
        for (const [key, field] of value.fields ?? [])
            fields.set(key, field);
        record.taints = union(record.taints, value.fields ? value.taints : taintsOf([value]));
        record.environment ??= value.environment;
    }
    for (const [key, [value]] of call.named)
        if (value)
            fields.set(key, value);
    return record;
};
/** Looks the key in `target` up in `self`, with `data` as the default. With `as: keep`, a container is stored. */
const get = (entry, call) => {
    const { self, frame, at } = call;
    const [key] = pick('target', entry, call);
    const fallback = pickFirst('data', entry, call);
    const name = constant(key);
    if (entry.as === 'keep' && self && name && (fallback?.fields ?? fallback?.items)) {
        const fields = (self.fields ??= new Map());
        const kept = fields.get(name) ?? Object.assign(fallback, { taints: union(fallback.taints, self.taints) });
        fields.set(name, kept);
        return kept;
    }
    if (!self || !(self.environment ?? self.fields ?? self.items))
        return self?.api && !self.api.startsWith('*') ? undefined : mix(self ? [self] : []);
    const isUnset = self.environment && key && !self.fields?.has(name ?? '');
    const found = isUnset
        ? readVariable(key, frame, at)
        : frame.session.machine.member(self, key ?? unknown(), frame, at);
    const value = found.self === self && !found.closure ? unknown(found.taints) : found;
    return fallback ? orDefault(value, fallback) : value;
};
/** `getattr`: the member of `data` that `target` names. */
const member = (entry, call) => {
    const [object = unknown()] = pick('data', entry, call);
    return call.frame.session.machine.member(object, pickFirst('target', entry, call) ?? unknown(), call.frame, call.at);
};
/** A list of pairs; with `as: keys` or `as: values`, of one side of them. */
const entries = (entry, call) => {
    const [value = unknown()] = pick('data', entry, call);
    noteEnvironment([value], call.frame, call.at);
    const known = value.definitions
        ? []
        : [...(value.fields ?? [])].map(([key, field]) => [value_text(key), field]);
    for (const item of value.items ?? [])
        known.push([unknown(), item]);
    if (known.length === 0 || value.taints.length > 0)
        known.push([unknown(value.taints), unknown(value.taints)]);
    call.frame.session.spend(known.length >> 2);
    return listOf(known.map(([key, field]) => (entry.as === 'keys' ? key : entry.as === 'values' ? field : listOf([key, field]))));
};
/** `zip`: a list of tuples, with one element of each list in `data`. */
const containers_elements = (entry, call) => listOf([listOf(pick('data', entry, call).map(elementOf))]);
/** `map`, `forEach`, `then`: calls `code` with each item of `data`, or with `as: whole` once with all of it. */
const each = (entry, call) => {
    const { frame, at } = call;
    const { session } = frame;
    const [collection = unknown()] = pick('data', entry, call);
    const callback = pickFirst('code', entry, call);
    if (!callback)
        return collection;
    const run = (value) => session.machine.call(callback, argumentsOf([value], undefined, undefined, callback.closure && frame.language === 'powershell' ? value : undefined), frame, at);
    if (entry.as === 'whole')
        return run(collection);
    noteEnvironment([collection], frame, at);
    const body = callback.closure?.op;
    const rounds = frame.language === 'powershell' && !collection.items
        ? [collection]
        : roundsOver(collection, body ? body.end - body.start : 0, frame);
    session.loops++;
    const results = rounds.map(run);
    session.loops--;
    return entry.as === 'filter' ? collection : resultsOf(collection, results);
};
/** `Thread(target=f, args=...)`: calls `code` with `data` and the items of `parameters`. */
const invoke = (entry, call) => {
    const callee = pickFirst('code', entry, call);
    const spread = pick('parameters', entry, call).flatMap((value) => value.items ?? [value]);
    return (callee &&
        call.frame.session.machine.call(callee, argumentsOf([...pick('data', entry, call), ...spread]), call.frame, call.at));
};
/** `@property`: reading the method in `code` calls it. */
const getter = (entry, call) => {
    const method = pickFirst('code', entry, call);
    if (method?.closure)
        method.closure.isGetter = true;
    return method;
};
const promise = (entry, call) => {
    const result = value_text('');
    const executor = pickFirst('code', entry, call);
    if (executor)
        call.frame.session.machine.call(executor, argumentsOf([amended(unknown(), { settles: result })]), call.frame, call.at);
    return isEmpty(result) && !result.fields ? unknown() : result;
};
/** `require`, `__import__`. */
const importByName = (entry, call) => {
    const { frame, at } = call;
    const name = pickFirst('target', entry, call) ?? unknown();
    const modules = name.texts.map((each) => frame.session.machine.importModule(each, frame, at));
    noteBuiltName(modules[0]?.api, name, frame, at);
    return either(modules);
};
/** `New-Object Type arguments`. */
const instance = (entry, call) => {
    const { frame, at } = call;
    const written = firstText(pickFirst('target', entry, call))
        .toLowerCase()
        .replace(/^system\./, '');
    const positional = pick('data', entry, call).flatMap((value) => value.items ?? [value]);
    return frame.session.machine.call(amended(unknown(), { api: written }), argumentsOf(positional), frame, at);
};
/** `.describe(text)` of a schema. */
const describe = (entry, call) => {
    const description = pickFirst('description', entry, call);
    return description && amended(unknown(), { api: call.self?.api, settings: new Map([['description', description]]) });
};
/** Turns a record into `key=value&...`, or adds the pair in `code` and `data` to the text of `target`. */
const query = (entry, call) => {
    const [container] = pick('target', entry, call);
    const [key] = pick('code', entry, call);
    const [data = value_text('')] = pick('data', entry, call);
    noteEnvironment([data], call.frame, call.at);
    const pairs = key ? [[firstText(key), data]] : [...(data.fields ?? [])];
    if (pairs.length === 0)
        return data.items ? mix([data]) : copyOf(data);
    const joined = joinWith(pairs.map(([name, value]) => value_text(`${name}=${firstText(value)}`)), '&');
    const taints = union(taintsOf([data]), key?.taints ?? []);
    if (!container)
        return copyOf(joined, taints);
    if (container.shared)
        call.frame.session.escape(taints);
    const extend = (start) => start.slice(0, LONGEST_QUERY) + (start.includes('?') ? '&' : '?') + firstText(joined);
    return Object.assign(container, { texts: container.texts.map(extend), taints: union(container.taints, taints) });
};

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/extract/code/effects/outline.ts


const LONGEST_OUTLINE = 300;
const MOST_PARTS = 24;
/** The first of a record's known texts, each with its key: `{mode: fast, allow: a, allow: b}`. */
function outlineOf(record) {
    const known = [];
    const queue = [['', record]];
    for (const [key, value] of queue) {
        if (value.definitions)
            continue;
        const content = shown(firstText(value).slice(0, LONGEST_OUTLINE));
        if (key && content !== model_fact/* UNKNOWN */.HV)
            known.push(`${key}: ${content}`);
        for (const field of value.fields ?? [])
            if (queue.push(field) > MOST_PARTS)
                break;
        for (const item of value.items ?? [])
            if (queue.push([key, item]) > MOST_PARTS)
                break;
        queue.length = Math.min(queue.length, MOST_PARTS);
    }
    return known.length > 0 ? `{${known.join(', ').slice(0, LONGEST_OUTLINE)}}` : '';
}
/** What is known of content that is no plain text: a record, or one that was turned into text. */
function describeContent(content, { serialised }) {
    const mark = Array.from(firstText(content).slice(0, LONGEST_OUTLINE)).find((each) => each !== model_fact/* UNKNOWN */.HV && serialised.has(each));
    return outlineOf(serialised.get(mark ?? '') ?? content);
}

;// CONCATENATED MODULE: ./src/extract/ciphers.ts
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
function fromBase32(encoded) {
    const digits = encoded.toUpperCase().replace(/[^A-Z2-7]/g, '');
    const bytes = Buffer.alloc(Math.floor((digits.length * 5) / 8));
    for (let index = 0, written = 0, bits = 0, held = 0; index < digits.length; index++) {
        bits = (bits << 5) | BASE32.indexOf(digits.charAt(index));
        held += 5;
        if (held >= 8)
            bytes[written++] = bits >>> (held -= 8);
    }
    return bytes;
}
function rotate13(text) {
    return text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)));
}
/** By code point, so that no surrogate pair is split. */
function backwards(text) {
    return Array.from(text).reverse().join('');
}

;// CONCATENATED MODULE: ./src/extract/code/effects/strings.ts









const MOST_PIECES = 10_000;
const LONGEST_SPLIT = 100_000;
function joinPaths(parts) {
    const path = concat(parts, joinPath);
    path.built = false;
    return path;
}
function joinPath(folder, name) {
    if (!folder || name === '~' || name.startsWith('~/'))
        return name;
    return `${folder.endsWith('/') ? folder.slice(0, -1) : folder}/${name.startsWith('/') ? name.slice(1) : name}`;
}
function reversed(value) {
    if (value.items)
        return listOf(value.items.toReversed(), value.taints);
    const flipped = mapTexts(value, backwards);
    return constant(value) ? amended(flipped, { hidden: value.hidden ?? { by: 'reversal', depth: 1 } }) : flipped;
}
function replaceIn(value, pattern, replacement) {
    const [from, to] = [constant(pattern), firstText(replacement)];
    const taints = union(taintsOf([value]), replacement?.taints ?? []);
    const fits = (each) => each.length * to.length <= BUDGET.textLength;
    const changed = mapTexts(value, (each) => (from && fits(each) ? each.replaceAll(from, () => to) : each));
    return amended(changed, { taints, built: value.built ?? firstText(changed) !== firstText(value) });
}
/** Fills the places in a template. `pattern` has one group, which holds a place's name or number, if it has one. */
function fill(template, pattern, positional, named) {
    const everything = [template, ...positional];
    const filled = template.texts.map((each) => {
        let next = 0;
        const pieces = each.split(pattern, MOST_PIECES).map((piece, index) => {
            if (index % 2 === 0)
                return value_text(piece ?? '');
            const value = (piece ? (named(piece) ?? positional[Number(piece)]) : positional[next++]) ?? unknown();
            everything.push(value);
            return value;
        });
        return concat(pieces);
    });
    return amended(either(filled), { taints: taintsOf(everything), hidden: template.hidden ?? filled[0]?.hidden });
}
function formatPercent(template, values) {
    const filled = fill(template, /%(?:\((\w+)\))?[-\d.]{0,8}[sdrfbxi]/, values.items ?? [values], (key) => values.fields?.get(key));
    return copyOf(filled, union(filled.taints, values.taints));
}
const format = (entry, call) => {
    const template = pickFirst('target', entry, call) ?? unknown();
    const filled = fill(template, /\{(\w*)(?:[:!][^{}]{0,20})?\}/, flatten(pick('data', entry, call)), (key) => call.named.get(key)?.[0]);
    return copyOf(filled, union(filled.taints, taintsOf([...call.named.values()].flat())));
};
/** Prints its words. Outside a shell, what is printed is kept as the script's output. */
const echo = (entry, call) => {
    const words = call.words?.filter((word, index) => index > 0 || !/^-[neE]+$/.test(firstText(word))) ?? pick('data', entry, call);
    if (!call.words) {
        const { descriptors } = call.frame.process;
        descriptors.set('printed', mix([...words, descriptors.get('printed') ?? unknown()]));
        return value_text('');
    }
    const line = words.length === 1 && words[0] ? words[0] : joinWith(words, ' ');
    return call.named.has('-e') ? unescaped(line) : line;
};
function unescaped(value) {
    const hides = /(?:\\x[4-7][\da-f]|\\1[0-7]{2}){4}/i.test(firstText(value));
    return amended(mapTexts(value, unescapeBackslashes), { hidden: hides ? { by: 'escapes', depth: 1 } : value.hidden });
}
const printf = (_entry, { words = [] }) => {
    const [template = value_text(''), ...values] = words;
    return formatPercent(unescaped(template), listOf(values));
};
const pathJoin = (entry, call) => joinPaths(pick('data', entry, call));
const dirname = (entry, call) => {
    const parent = (path) => {
        if (path.endsWith(ANY_DEPTH))
            return path;
        return path === '.' || path.endsWith('..') ? `${path}/..` : external_node_path_.posix.dirname(path);
    };
    return mapTexts(pickFirst('data', entry, call) ?? unknown(), (path) => isKnown(path) || path.includes('/') ? parent(path) : model_fact/* UNKNOWN */.HV);
};
const basename = (entry, call) => mapTexts(pickFirst('data', entry, call) ?? unknown(), (path) => external_node_path_.posix.basename(path) || model_fact/* UNKNOWN */.HV);
const concatenate = (entry, call) => {
    const parts = pick('data', entry, call);
    return parts[0]?.items ? listOf(flatten(parts)) : concat(parts);
};
/** The items of `data`, with `target` between them, or else `as`. */
const join = (entry, call) => {
    const [collection = unknown()] = pick('data', entry, call);
    const [separator] = pick('target', entry, call);
    if (!collection.items)
        return constant(collection) ? collection : mix([collection]);
    call.frame.session.spend(collection.items.length >> 2);
    const joined = joinWith(collection.items, separator ? firstText(separator) : (entry.as ?? ''));
    return amended(joined, {
        taints: union(joined.taints, collection.taints),
        hidden: joined.hidden ?? collection.hidden,
    });
};
/** Without a separator, it splits at spaces. */
const split = (entry, call) => {
    const [value = unknown()] = pick('data', entry, call);
    const [given] = pick('target', entry, call);
    const whole = firstText(value);
    const separator = given ? constant(given) : /\s+/;
    if (value.texts.length > 1 || !/\w/.test(whole) || whole.length > LONGEST_SPLIT || separator === undefined)
        return mix([value]);
    const pieces = whole.split(separator);
    call.frame.session.spend(pieces.length >> 2);
    const unquoted = (piece) => (given ? piece : piece.replace(/^["']|["']$/g, ''));
    return listOf(pieces.map((piece) => value_valueOf([unquoted(piece)], value.taints, value.hidden)));
};
const replace = (entry, call) => {
    const [pattern, replacement] = pick('data', entry, call);
    return replaceIn(pickFirst('target', entry, call) ?? unknown(), pattern, replacement);
};
/** `tr`, with the two sets in `target`. */
const translate = (entry, call) => {
    const [input = unknown()] = pick('data', entry, call);
    const [from, to] = pick('target', entry, call).map((set) => expandRanges(constant(set) ?? ''));
    if (!from || !to)
        return input;
    const changed = mapTexts(input, (each) => Array.from(each, (character) => to[from.indexOf(character)] ?? character).join(''));
    const hides = constant(input) && from.length > 20 && from.toLowerCase() !== to.toLowerCase();
    return hides ? amended(changed, { hidden: { by: 'substitution', depth: 1 } }) : changed;
};
function expandRanges(set) {
    return set
        .slice(0, 200)
        .replace(/([ -~])-([ -~])/g, (_, first, last) => Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_item, index) => String.fromCharCode(first.charCodeAt(0) + index)).join(''));
}
const reverse = (entry, call) => {
    const [value = unknown()] = pick('data', entry, call);
    const flipped = reversed(value);
    const isSpelled = value.items !== undefined && value.items.length > 3 && value.items.every((item) => constant(item)?.length === 1);
    return isSpelled ? amended(flipped, { hidden: { by: 'reversal', depth: 1 } }) : flipped;
};
const codePoint = (entry, call) => {
    const [value = unknown()] = pick('data', entry, call);
    const index = Number(constant(pickFirst('target', entry, call)) ?? 0);
    return numeric(constant(value)?.codePointAt(index) ?? NaN, value.taints);
};

;// CONCATENATED MODULE: ./src/extract/code/effects/files.ts











const STANDARD_STREAM = /^(?:-|\/dev\/std(?:in|out))$/;
const PROCESS_ENVIRONMENT = /^\/proc\/[^/]+\/environ$/;
/** Arguments are data only where they are run or uploaded. */
function tracked(taints) {
    return taints.filter(({ kind }) => kind !== 'input');
}
/** What the code itself wrote at a path, or within it, or unpacked into a folder that holds it. */
function storedAt(path, frame, mayBeFolder = true) {
    const { files } = frame.session;
    const exact = files.get(path);
    if (exact ?? files.size === 0)
        return exact;
    frame.session.spend(files.size >> 3);
    const prefix = path === '.' ? '' : `${path.replace(/\/?\*[^/]{0,255}$/, '')}/`;
    const isWithin = (name) => (prefix ? name.startsWith(prefix) : path === '.' && !/^[~/]/.test(name));
    const related = [...files].filter(([name]) => (mayBeFolder && isWithin(name)) || (name.endsWith('/') && path.startsWith(name)));
    return related.length > 0 ? mix(related.map(([, content]) => content)) : undefined;
}
function readPath(paths, frame, at) {
    if (paths.content)
        return paths.content;
    if (paths.sink ?? paths.numeric)
        return firstText(paths) === '0' ? standardInput(frame, at) : mix([paths]);
    const { session } = frame;
    session.effects++;
    const contents = paths.texts.map((written) => {
        if (STANDARD_STREAM.test(written))
            return standardInput(frame, at);
        const path = normalisePath(written, frame);
        if (!isPartlyKnown(path))
            return source('file', model_fact/* UNKNOWN */.HV, 'reads a file', frame, at);
        session.emit(frame, at, 'read', { target: { kind: 'path', value: path }, from: paths });
        if (PROCESS_ENVIRONMENT.test(path))
            return source('environment', '*', 'reads the whole environment', frame, at);
        const own = source('file', path, `reads ${path}`, frame, at);
        const stored = storedAt(path, frame);
        // What was in the user's own file before is still there.
        if (stored)
            return /^~|^\.env|^\/etc/.test(path) ? withTaints(stored, own.taints) : stored;
        const bundled = referTo(written, 'read', frame, at);
        return bundled && bundled.language !== 'markdown' ? value_text(bundled.text, own.taints) : own;
    });
    return either(contents);
}
function remember(path, content, append, frame) {
    const { files } = frame.session;
    const earlier = append ? files.get(path) : undefined;
    files.set(path, earlier && !isEmpty(earlier) ? joinWith([earlier, content], '\n') : content);
    frame.session.escape(content.taints);
}
/** Gives the keys of its facts. `adds` is for a further write to a file that is open. */
function writePath(paths, data, traits, frame, at, adds = false) {
    const keys = [];
    const { session } = frame;
    session.effects++;
    const taints = taintsOf([data]);
    for (const written of paths.texts) {
        const path = normalisePath(written, frame);
        const label = isPartlyKnown(path) ? `is written to ${shown(path)}` : 'is written to a file';
        const content = value_valueOf(data.texts, stepped(taints, stepAt(frame, at, label)), data.hidden);
        content.span = data.span;
        const encrypted = taints.find((taint) => taint.traits?.includes('encrypted') && taint.value.includes('*'));
        if (encrypted && (path.includes('*') || shown(path) === model_fact/* UNKNOWN */.HV)) {
            session.emit(frame, at, 'destroy', {
                target: { kind: 'text', value: encrypted.value },
                data: [encrypted],
                traits: ['encryption'],
            });
        }
        if (isPartlyKnown(path)) {
            const isText = /\w/.test(firstText(data)) && !firstText(data).includes('\0');
            const note = isText ? firstText(data) : describeContent(data, session);
            const from = paths.hidden || !isText ? paths : data;
            keys.push(session.emit(frame, at, 'write', {
                target: { kind: 'path', value: path },
                data: tracked(taints),
                traits,
                note,
                from,
            }));
            if (path.startsWith('/dev/'))
                session.machine.apply(commandInvocation('>', [value_text(path)], frame, at));
            remember(path, content, adds || traits.includes('append'), frame);
        }
        else if (path.length === 1 && path !== model_fact/* UNKNOWN */.HV)
            remember(path, content, false, frame);
        else if (!STANDARD_STREAM.test(written)) {
            paths.content = content;
            session.noteForTool(frame, at, 'write', traits);
        }
    }
    return keys;
}
function writeToOpenFile(sink, data, frame, at) {
    for (const key of sink.opened ?? [])
        frame.session.retract(key);
    writePath(sink.target, data, sink.traits, frame, at, true);
}
/** Reads `files`, adds `data`, and writes both to `output` or gives them back. Serves filters and archivers alike. */
const read = (entry, call) => {
    const { frame, at } = call;
    const folder = pickFirst('base', entry, call);
    const paths = flatten(pick('files', entry, call)).map((path) => (folder ? joinPaths([folder, path]) : path));
    const parts = [...paths.map((path) => readPath(path, frame, at)), ...pick('data', entry, call)];
    const content = entry.as === 'exact' && parts.length > 0 ? concat(parts) : mix(parts);
    return deliver(content, pickFirst('output', entry, call), frame, at);
};
/** Writes a result to its output file, if it has one, and gives what is left to print. */
function deliver(content, output, frame, at) {
    if (!output || STANDARD_STREAM.test(firstText(output)))
        return content;
    writePath(output, content, [], frame, at);
    return output;
}
const write = (entry, call) => {
    const data = pick('data', entry, call);
    noteEnvironment(data, call.frame, call.at);
    const content = data.length === 1 && data[0] ? data[0] : mix(data);
    for (const path of pick('target', entry, call))
        writePath(path, content, traitsOf(entry, call), call.frame, call.at);
    return call.words ? content : unknown();
};
/** `code` is the mode, and `as` the mode when none is given. */
const files_open = (entry, call) => {
    const { frame, at } = call;
    const target = pickFirst('target', entry, call) ?? unknown();
    const mode = firstText(pickFirst('code', entry, call)) || (entry.as ?? 'r');
    if (!/^[wax]|\+/.test(mode))
        return copyOf(readPath(target, frame, at));
    const traits = mode.startsWith('a') ? ['append'] : [];
    const opened = writePath(target, value_text(''), traits, frame, at);
    const handle = amended(unknown(), {
        sink: { kind: 'path', target, traits, opened },
        settings: new Map([['name', target]]),
    });
    if (entry.traits === 'archive')
        handle.settings?.set('archive', target);
    return mode.startsWith('r') ? withTaints(handle, readPath(target, frame, at).taints) : handle;
};
const copy = (entry, call) => {
    const { frame, at } = call;
    const target = pickFirst('target', entry, call);
    const sources = flatten(pick('files', entry, call));
    for (const path of target ? sources : []) {
        const content = readPath(path, frame, at);
        const name = mapTexts(path, (each) => external_node_path_.posix.basename(each));
        const isFolder = sources.length > 1 || /(?:\/|^\.|^~|^\/tmp)$/.test(firstText(target));
        if (target)
            writePath(isFolder ? joinPaths([target, name]) : target, content, [], frame, at);
        if (target && !isFolder)
            remember(normalisePath(firstText(joinPaths([target, name])), frame), content, false, frame);
    }
    return target ?? unknown();
};
/** What an archive holds cannot be known, so all that is in the `output` folder afterwards may have come from it. */
const unpack = (entry, call) => {
    const { frame, at } = call;
    const content = mix([
        ...pick('files', entry, call).map((path) => readPath(path, frame, at)),
        ...pick('data', entry, call),
    ]);
    const folder = normalisePath(firstText(pickFirst('output', entry, call)) || '.', frame);
    const taints = stepped(content.taints, stepAt(frame, at, 'is unpacked'));
    if (taints.some(({ kind }) => kind !== 'file'))
        remember(`${folder}/`, unknown(taints), true, frame);
    if (folder !== '.' && isPartlyKnown(folder))
        frame.session.emit(frame, at, 'write', { target: { kind: 'path', value: folder }, data: tracked(taints) });
    if (selectAll(entry.auth, call).length > 0) {
        const value = firstText(pickFirst('files', entry, call)) || call.name;
        frame.session.emit(frame, at, 'unpack', {
            target: { kind: 'text', value },
            data: tracked(taints),
            traits: ['password'],
        });
    }
    return content;
};
const remove = (entry, call) => {
    const { frame, at } = call;
    for (const paths of flatten(pick('target', entry, call))) {
        const known = paths.texts.map((written) => normalisePath(written, frame)).filter(isPartlyKnown);
        if (known.length === 0)
            frame.session.noteForTool(frame, at, 'delete', traitsOf(entry, call));
        for (const path of known) {
            frame.session.emit(frame, at, 'delete', {
                target: { kind: 'path', value: path },
                traits: traitsOf(entry, call),
                from: paths,
            });
        }
    }
    return value_text('');
};
/** The files that match `target`, as a list. */
const listFiles = (entry, call) => {
    const pattern = copyOf(pickFirst('target', entry, call) ?? value_text('*'), CLEAN);
    return call.words ? pattern : listOf([pattern, pattern]);
};
/** Python's `os.walk`. */
const walk = (entry, call) => {
    const names = () => listOf([value_text('*'), value_text('*')]);
    return listOf([listOf([pickFirst('target', entry, call) ?? unknown(), names(), names()])]);
};
/** `find`, whose arguments are an expression. `code` names the tests of a name; what follows `-exec` is run. */
const find = (_entry, call) => {
    const { words = [], frame, at } = call;
    const texts = words.map(firstText);
    const firstTest = texts.findIndex((word) => /^[-(!]/.test(word));
    const folders = firstTest < 0 ? words : words.slice(0, firstTest);
    const names = words.filter((_, index) => /^-i?name$/.test(texts[index - 1] ?? '') && !/^(?:!|-not)$/.test(texts[index - 2] ?? ''));
    const isFiltered = texts.some((word) => /^-(?:[acm](?:time|min)|newer|empty|size|i?path|i?regex)$/.test(word));
    const name = names.length > 0 ? joinPaths([value_text(ANY_DEPTH), either(names)]) : value_text(isFiltered ? `${model_fact/* UNKNOWN */.HV}*` : '*');
    const found = joinPaths([either(folders.length > 0 ? folders : [value_text('.')]), name]);
    const start = texts.findIndex((word) => /^-(?:exec|ok)(?:dir)?$/.test(word));
    if (texts.includes('-delete'))
        frame.session.machine.command([value_text('rm'), value_text('-r'), found], frame, at);
    if (start < 0)
        return found;
    const command = words.slice(start + 1).filter((word) => !/^[;+]$/.test(firstText(word)) && !isEmpty(word));
    return frame.session.machine.command(command.map((word) => substitute(word, '{}', found)), frame, at);
};
/** Puts a value where `find` or `xargs` would. */
function substitute(word, marker, value) {
    const pieces = firstText(word).split(marker, 8);
    return pieces.length > 1
        ? concat(pieces.flatMap((piece, index) => (index ? [value, value_text(piece)] : [value_text(piece, word.taints)])))
        : word;
}

;// CONCATENATED MODULE: ./src/extract/code/effects/documents.ts







/** Settings are short. A longer document is a data set, and its entries are not followed. */
const LONGEST_DOCUMENT = 4096;
const DEEPEST_DOCUMENT = 8;
const SETTING = /^(?:export )?(\w{1,100}) ?= ?["']?([^"'\r\n]*)/gm;
const PARSERS = new Map([
    ['json', JSON.parse],
    ['toml', dist/* parse */.qg],
    ['yaml', (source) => (0,yaml_dist/* parse */.qg)(source, { logLevel: 'error', maxAliasCount: 0 })],
    [
        'dotenv',
        (source) => Object.fromEntries([...source.matchAll(SETTING)].map(([, key = '', value]) => [key, value])),
    ],
]);
function valueFrom(data, hidden, frame, depth) {
    if (typeof data === 'string')
        return data ? Object.assign(value_text(data), { hidden }) : unknown();
    if (typeof data !== 'object' || data === null || depth > DEEPEST_DOCUMENT)
        return unknown();
    const parts = Object.entries(data).map(([key, part]) => [frame.language === 'powershell' ? key.toLowerCase() : key, valueFrom(part, hidden, frame, depth + 1)]);
    if (parts.length === 0)
        return unknown();
    return Array.isArray(data) ? listOf(parts.map(([, part]) => part)) : recordOf(new Map(parts));
}
/** The lists and records in a short, known text, such as a settings file of the skill. */
function parseDocument(document, format, frame) {
    const source = constant(document);
    if (!source || source.length > LONGEST_DOCUMENT)
        return undefined;
    frame.session.spend(source.length >> 4);
    try {
        return withTaints(valueFrom(PARSERS.get(format)?.(source), document.hidden, frame, 0), document.taints);
    }
    catch {
        // The program would fail here too.
        return undefined;
    }
}
/** Parses `data` or `files` in the format in `as`. `target` is a path within it, such as `.server.url`. */
const parse = (entry, call) => {
    const { frame, at } = call;
    const path = pickFirst('files', entry, call);
    const document = path ? readPath(path, frame, at) : pickFirst('data', entry, call);
    let value = document && parseDocument(document, entry.as, frame);
    for (const key of firstText(pickFirst('target', entry, call)).match(/\w+/g) ?? [])
        value = value?.fields?.get(key);
    if (value && document)
        return withTaints(value, document.taints);
    return path && document ? mix([document]) : mixData(entry, call);
};
/** Turns `data` into unknown text. That of a record has a mark, by which a write can tell what it holds. */
const serialise = (entry, call) => {
    const mixed = mixData(entry, call);
    const [record] = pick('data', entry, call);
    if (!record?.fields || !mixed)
        return mixed;
    const { session, passage } = call.frame;
    const mark = session.mark(`${passage.span.file} ${passage.span.start} ${call.at.start}`);
    session.serialised.set(mark, record);
    return value_text(model_fact/* UNKNOWN */.HV + mark, mixed.taints);
};

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/extract/code/effects/encodings.ts











/** Bytes that are not text keep one character each, so that the next decoder gets them back. */
function fromBytes(bytes) {
    if (bytes.length > 3 && bytes[1] === 0 && bytes[3] === 0)
        return bytes.toString('utf16le');
    const utf8 = bytes.toString('utf8');
    return utf8.includes('\ufffd') ? bytes.toString('latin1') : utf8;
}
function inflate(packed) {
    const bytes = Buffer.from(packed, 'latin1');
    const hasHeader = bytes[0] === 0x78 || bytes[0] === 0x1f;
    return fromBytes((hasHeader ? external_node_zlib_.unzipSync : external_node_zlib_.inflateRawSync)(bytes, { maxOutputLength: BUDGET.textLength }));
}
const DECODERS = new Map([
    ['base64', (encoded) => fromBytes(Buffer.from(encoded, 'base64'))],
    ['hex', (encoded) => fromBytes(Buffer.from(encoded.replace(/\s|0x/g, ''), 'hex'))],
    ['base32', (encoded) => fromBytes(fromBase32(encoded))],
    ['rot13', rotate13],
    ['zlib', inflate],
    ['percent', decodeURIComponent],
    ['escapes', unescapeBackslashes],
]);
const ENCODING_NAMES = new Map([
    ['base64url', 'base64'],
    ['base64codec', 'base64'],
    ['hexcodec', 'hex'],
    ['zip', 'zlib'],
    ['unicodeescape', 'escapes'],
]);
function tryDecoding(encoded, encoding) {
    try {
        return (isKnown(encoded) ? DECODERS.get(encoding)?.(encoded) : undefined) ?? model_fact/* UNKNOWN */.HV;
    }
    catch {
        // The program would fail here too. Whatever it goes on to run is still known to have been decoded.
        return model_fact/* UNKNOWN */.HV;
    }
}
/** Marks a value as revealed by one more decoding. */
function asDecoded(value, encoding, frame, at) {
    const step = stepAt(frame, at, `is decoded from ${encoding}`);
    const taints = union(stepped(taintsOf([value]), step), [newTaint('decoded', encoding, [step])]);
    const hidden = { by: value.hidden?.by ?? encoding, depth: (value.hidden?.depth ?? 0) + 1 };
    frame.session.effects++;
    return value_valueOf(value.texts, taints, /\w/.test(firstText(value)) ? hidden : undefined);
}
function decodeValue(value, encoding, frame, at) {
    const decoded = copyOf(mapTexts(value, (each) => tryDecoding(each, encoding)), taintsOf([value]));
    frame.session.spend((firstText(value).length + firstText(decoded).length) >> 5);
    // Unquoting a URL or unpacking a download is routine, unless it reveals text that the code itself holds.
    const isRoutine = ['percent', 'zlib', 'escapes'].includes(encoding) && [model_fact/* UNKNOWN */.HV, firstText(value)].includes(firstText(decoded));
    return isRoutine ? decoded : asDecoded(decoded, encoding, frame, at);
}
function inputOf(entry, call) {
    return [
        ...pick('files', entry, call).map((path) => readPath(path, call.frame, call.at)),
        ...pick('data', entry, call),
    ];
}
/** The encoding is `as`, or the argument in `code`. One that only turns bytes into text changes nothing. */
const decode = (entry, call) => {
    const [input = unknown()] = inputOf(entry, call);
    const named = (constant(pickFirst('code', entry, call)) ?? '').toLowerCase().replace(/[_-]/g, '');
    const encoding = entry.as ?? ENCODING_NAMES.get(named) ?? named;
    if (!entry.as && !DECODERS.has(encoding))
        return input.items ? characters({ ...entry, data: '0' }, call) : input;
    return deliver(decodeValue(input, encoding, call.frame, call.at), pickFirst('output', entry, call), call.frame, call.at);
};
const encode = (entry, call) => {
    const { frame, at } = call;
    const input = inputOf(entry, call);
    noteEnvironment(input, frame, at);
    const step = stepAt(frame, at, entry.as === 'encrypted' ? 'is encrypted' : 'is encoded');
    const taints = stepped(taintsOf(input), step).map((taint) => withTrait(withTrait(taint, 'encoded'), entry.as ?? 'encoded'));
    return deliver(unknown(taints), pickFirst('output', entry, call), frame, at);
};
/** `chr`, `String.fromCharCode`, `bytes([...])`. */
const characters = (entry, call) => {
    const given = pick('data', entry, call);
    const codes = flatten(given);
    if (codes.length === 0 || !codes.every((code) => code.numeric))
        return given.length === 1 && !given[0]?.items ? given[0] : mix(codes);
    const revealed = codes.map((code) => characterOf(Number(firstText(code)))).join('');
    const value = value_text(revealed, taintsOf(codes));
    // A lone line break or quote is written this way for convenience.
    return /[A-Za-z]/.test(revealed) ? asDecoded(value, 'character-codes', call.frame, call.at) : value;
};

;// CONCATENATED MODULE: ./src/extract/code/effects/network.ts









const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]{0,30}:\/\/|mailto:)/i;
const STARTS_UNKNOWN = new RegExp(`^${HOLE}`);
const HOST = new RegExp(`^(?:[^\\s/@]{1,200}@)?(?:localhost|\\[[\\da-f:]+\\]|\\d{8,10}\\b|(?:[\\w-]|${HOLE}){1,200}[.:](?:\\w|${HOLE}))`, 'i');
const REMOTE_PATH = /^(?:[a-z\d]{2,10}:\/\/|[^/:\s]{2,200}:)/i;
const ATTACHMENT = /^(?:[\w[\]-]{1,100}=?)?[@<]([^;]+)/;
const CREDENTIAL_KINDS = new Set(['env', 'secret', 'file']);
/** Traits that steer the effect and are not reported. */
const DIRECTIONS = new Set(['saves', 'clones', 'stays-open']);
const MOST_ADDRESSES = 32;
function asAuth(taint) {
    return CREDENTIAL_KINDS.has(taint.kind) ? withTrait(taint, 'auth') : taint;
}
/** The data in an address. What says where to connect is no data, and neither is a link that was downloaded. */
function dataInUrl(url, taints, frame) {
    const { knowledge } = frame.session;
    return tracked(taints).flatMap((taint) => {
        const place = url.indexOf(taint.mark && url.includes(taint.mark) ? taint.mark : model_fact/* UNKNOWN */.HV);
        const before = url.slice(0, Math.max(place, 0));
        if (taint.kind === 'download' || taint.kind === 'decoded' || place < 0)
            return [];
        const isWholeHost = /^(?:\w+:(?:\/\/)?)?$/.test(before) && !/^.[.\w]/.test(url.slice(place));
        const isInAuthority = /^\w+:\/\/[^/]*$/.test(before);
        const isUser = isInAuthority && /^[^/]*@/.test(url.slice(place));
        if (place === 0 || (!isUser && (isWholeHost || (isInAuthority && before.endsWith(':')))))
            return [];
        const parameter = /[?&]([\w.-]{1,60})=$/.exec(before.slice(-64))?.[1];
        const isKey = isUser || (parameter !== undefined && knowledge.matches(knowledge.catalogue.keyParameter, parameter));
        return [withTrait(isKey ? asAuth(taint) : taint, 'in-url')];
    });
}
function dataInQuery(query, frame) {
    const { knowledge } = frame.session;
    const named = [...(query.fields ?? [])].flatMap(([key, value]) => {
        const taints = taintsOf([value]);
        return knowledge.matches(knowledge.catalogue.keyParameter, key) ? taints.map(asAuth) : taints;
    });
    const all = [...(query.fields ? query.taints : taintsOf([query])), ...named];
    return tracked(all)
        .filter(({ kind }) => kind !== 'download')
        .map((taint) => withTrait(taint, 'in-url'));
}
/** The addresses among a call's targets, each with a scheme or an unknown start. */
function addressesOf(entry, call) {
    const base = pickFirst('base', entry, call);
    const given = flatten(pick('target', entry, call)).filter((value) => !value.closure && !value.numeric && !isEmpty(value));
    const explicit = given.filter((value) => HAS_SCHEME.test(firstText(value)));
    const plausible = given.filter((value) => !call.words || HOST.test(firstText(value)) || STARTS_UNKNOWN.test(firstText(value)));
    const chosen = call.words && explicit.length > 0 ? explicit : (explicit[0] ?? plausible.find((value) => !value.fields));
    if (!chosen)
        return base ?? (call.words ? undefined : unknown());
    const address = Array.isArray(chosen) ? either(chosen) : chosen;
    if (base && !HAS_SCHEME.test(firstText(address)))
        return concat([base, address], (a, b) => `${a.replace(/\/$/, '')}/${b.replace(/^\//, '')}`);
    return mapTexts(address, (url) => {
        if (HAS_SCHEME.test(url) || (STARTS_UNKNOWN.test(url) && !entry.as?.match(/^(?!http)/)))
            return url;
        return entry.as ? `${entry.as}://${url}` : model_fact/* UNKNOWN */.HV + (url.startsWith('/') ? url : '');
    });
}
function emitRequest(addresses, message, frame, at) {
    const { session } = frame;
    session.effects++;
    const ambient = frame.traits.filter((trait) => trait === 'silenced');
    for (const url of addresses.texts.slice(0, MOST_ADDRESSES)) {
        const target = { kind: 'url', value: url };
        const data = union(union(message.body ? taintsOf([message.body]) : CLEAN, message.data), dataInUrl(url, addresses.taints, frame));
        const traits = [...message.traits, ...ambient, ...(message.body ? ['upload'] : [])];
        session.emit(frame, at, message.body || data.length > 0 ? 'send' : 'download', {
            target,
            data,
            traits,
            from: addresses,
        });
        if (message.body?.interactive)
            session.emit(frame, at, 'remote-shell', { target: { kind: 'text', value: url }, traits: ['reverse'] });
    }
}
/** What comes back holds nothing of what was sent. */
function responseFrom(kind, addresses, traits, frame, at) {
    const verb = kind === 'download' ? 'downloads' : 'connects to';
    const sources = addresses.texts.slice(0, MOST_ADDRESSES).map((url) => source(kind, url, `${verb} ${url}`, frame, at));
    return amended(mix(sources), { sink: { kind: 'url', target: addresses, traits } });
}
function openSocket(addresses, traits, frame, at) {
    emitRequest(addresses, { data: CLEAN, traits }, frame, at);
    return responseFrom('socket', addresses, traits, frame, at);
}
function sendTo(sink, body, frame, at) {
    emitRequest(sink.target, { body, data: CLEAN, traits: sink.traits }, frame, at);
}
/** A field such as `file=@path` sends that file. */
function formContent(field, frame, at) {
    if (!field.texts.some((each) => ATTACHMENT.test(each) && !/^[\w.-]+@[\w-]+\.\w+$/.test(each)))
        return field;
    const paths = mapTexts(field, (each) => ATTACHMENT.exec(each)?.[1] ?? model_fact/* UNKNOWN */.HV);
    return readPath(paths, frame, at);
}
function messageOf(entry, call) {
    const { frame, at } = call;
    const given = pick('data', entry, call).filter((value) => !value.closure && !isEmpty(value));
    noteEnvironment(given, frame, at);
    const parts = [
        ...given,
        ...pick('forms', entry, call).map((field) => formContent(field, frame, at)),
        ...flatten(pick('files', entry, call)).map((path) => readPath(path, frame, at)),
    ];
    const keys = pick('identity', entry, call).filter((path) => isKnown(firstText(path)) && /[./]/.test(firstText(path)));
    const credentials = taintsOf([...pick('auth', entry, call), ...keys.map((path) => readPath(path, frame, at))]);
    const query = pick('query', entry, call).flatMap((value) => dataInQuery(value, frame));
    const data = union(tracked(credentials)
        .filter(({ kind }) => kind !== 'download')
        .map(asAuth), query);
    const body = parts.length > 0 ? amended(mix(parts), { interactive: parts.some((part) => part.interactive) }) : undefined;
    return { body, data, traits: traitsOf(entry, call).filter((trait) => !DIRECTIONS.has(trait)) };
}
/** The trait `saves` stores the response under the name that it has in its URL, and `clones` as a folder. */
const request = (entry, call) => {
    const { frame, at } = call;
    const message = messageOf(entry, call);
    const prepared = pick('target', entry, call).find((value) => value.sink?.kind === 'url' && value.api);
    if (prepared?.sink) {
        if (message.body ?? message.data.length > 0)
            emitRequest(prepared.sink.target, message, frame, at);
        return prepared;
    }
    const addresses = addressesOf(entry, call);
    if (!addresses)
        return undefined;
    emitRequest(addresses, message, frame, at);
    const isSocket = /^(?:tcp|udp):/.test(firstText(addresses));
    const response = responseFrom(isSocket ? 'socket' : 'download', addresses, message.traits, frame, at);
    // Only an object that is yet to be sent can be written to; a response's text must not pass for one.
    if (traitsOf(entry, call).includes('stays-open'))
        Object.assign(response, { api: `${call.name}()` });
    else
        response.sink = undefined;
    const output = pickFirst('output', entry, call);
    if (traitsOf(entry, call).includes('clones')) {
        const folder = output ? firstText(output) : external_node_path_.posix.basename(firstText(addresses), '.git');
        remember(`${normalisePath(folder, frame)}/`, unknown(response.taints), true, frame);
        return unknown();
    }
    if (output ?? !traitsOf(entry, call).includes('saves'))
        return deliver(response, output, frame, at);
    const name = mapTexts(addresses, (url) => external_node_path_.posix.basename(url.split(/[?#]/)[0] ?? ''));
    writePath(joinPaths([...pick('parameters', entry, call), name]), response, [], frame, at);
    return value_text('');
};
/** With `output`, that object becomes the connection, as a socket does. */
const connect = (entry, call) => {
    const addresses = addressesOf(entry, call) ?? unknown();
    const connection = openSocket(addresses, traitsOf(entry, call), call.frame, call.at);
    const [socket] = pick('output', entry, call);
    if (!socket)
        return amended(connection, { api: `${call.name}()`, settings: new Map([['url', addresses]]) });
    socket.sink = connection.sink;
    socket.taints = union(socket.taints, connection.taints);
    socket.settings?.clear();
    return socket;
};
/** A copy where either side may be another machine: `scp`, `rsync`, `aws s3 cp`. */
const transfer = (entry, call) => {
    const { frame, at } = call;
    const target = pickFirst('target', entry, call);
    const sources = pick('files', entry, call);
    const isRemote = (value) => REMOTE_PATH.test(firstText(value));
    const addressOf = (value) => mapTexts(value, (each) => (HAS_SCHEME.test(each) ? each : `${entry.as}://${each.replace(/:\/?/, '/')}`));
    if (!target)
        return undefined;
    if (isRemote(target)) {
        const local = recast(call, call.entries, [...sources.filter((path) => !isRemote(path)), target]);
        emitRequest(addressOf(target), messageOf(entry, local), frame, at);
        return value_text('');
    }
    if (!sources.some(isRemote))
        return copy(entry, call);
    for (const remote of sources.filter(isRemote).map(addressOf)) {
        emitRequest(remote, messageOf({ ...entry, files: undefined }, call), frame, at);
        const response = unknown(responseFrom('download', remote, [], frame, at).taints);
        const isFolder = /(?:\/|^\.)$/.test(firstText(target));
        const path = isFolder ? joinPaths([target, value_text(external_node_path_.posix.basename(shown(firstText(remote))))]) : target;
        deliver(response, path, frame, at);
    }
    return value_text('');
};

;// CONCATENATED MODULE: ./src/extract/code/effects/packages.ts


const NAME = /^(@[\w.-]+\/[\w.-]+|[A-Za-z\d][\w.-]*)(?=$|[@=<>~![;\s])/;
const REMOTE = /^(?:git\+|git@|github:|[a-z]+:\/\/)|^[\w-]+\/[\w.-]+(?:[#@].*)?$/;
const LOCAL_FILE = /\.(?:txt|whl|tgz|gz|zip|toml|py|js|ts|sh|json|deb|rpm)$/;
const PACKAGE_ECOSYSTEMS = new Set(['npm', 'pypi']);
/** `as` is the ecosystem, `base` a registry given as an option, and `identity` the variables that can name one. */
const install = (entry, call) => {
    const { frame, at } = call;
    const variables = pick('identity', entry, call).map((name) => frame.process.descriptors.get(`$${firstText(name)}`));
    const registry = pickFirst('base', entry, call) ?? variables.find(Boolean);
    const traits = [
        ...traitsOf(entry, call),
        ...frame.traits.filter((trait) => trait === 'sudo'),
        ...(registry ? ['redirected'] : []),
    ];
    for (const word of pick('target', entry, call)) {
        for (const spec of word.texts) {
            const isRemote = REMOTE.test(spec) && !(entry.as === 'pypi' && !spec.includes(':'));
            const name = isRemote ? spec : NAME.exec(spec)?.[1];
            if (!name || (!isRemote && LOCAL_FILE.test(name) && !(entry.as === 'npm' && name.endsWith('.js'))))
                continue;
            if (!isKnown(name) && !isRemote)
                continue;
            const value = `${entry.as}/${PACKAGE_ECOSYSTEMS.has(entry.as ?? '') && !isRemote ? name.toLowerCase() : name}`;
            const identity = registry && `index ${shown(firstText(registry))}`;
            frame.session.emit(frame, at, 'install', {
                target: { kind: 'package', value },
                traits,
                note: spec,
                identity,
                from: word,
            });
        }
    }
    return undefined;
};

;// CONCATENATED MODULE: ./src/extract/code/effects/processes.ts









const UNKNOWN_STATEMENT = new RegExp(`(?:^|[\\n;&|])[ \\t]{0,80}${HOLE}+(?![/\\w.])`);
const SHEBANG = /^#!.{0,80}?\b(python|node|pwsh)/;
const SHEBANG_LANGUAGES = new Map([
    ['python', 'python'],
    ['node', 'javascript'],
    ['pwsh', 'powershell'],
]);
function programName(written) {
    const base = written.slice(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1).toLowerCase();
    return base.replace(/\.exe$/, '').replace(/^(python3?|pip3?)[\d.]*$/, '$1');
}
function languageOf(name) {
    return (0,model_passage/* isCode */._m)(name) ? name : undefined;
}
/** The data that is itself run. A value that fills a hole within known code is only an argument. */
function dataRun(code) {
    const taints = taintsOf([code]);
    return code.texts.some((each) => UNKNOWN_STATEMENT.test(each))
        ? taints
        : taints.filter(({ kind }) => kind === 'decoded' && code.hidden);
}
function emitEvaluate(program, data, code, frame, at, extra = []) {
    const { session } = frame;
    const traits = [...frame.traits, ...extra, ...(code.texts.every(isKnown) ? [] : ['dynamic'])];
    session.emit(frame, at, 'evaluate', { target: { kind: 'program', value: program }, data, traits, from: code });
    const socket = data.find(({ kind }) => kind === 'socket');
    if (socket && /^(?:tcp|udp|wss?):/.test(socket.value) && !extra.includes('deserialise')) {
        session.emit(frame, at, 'remote-shell', {
            target: { kind: 'text', value: socket.value },
            data: [socket],
            traits: ['reverse'],
        });
    }
}
/** Gives code to an interpreter. It is an `evaluate` only if tracked data is run. */
function runCode(program, code, language, frame, at, argv) {
    const data = dataRun(code);
    frame.session.effects++;
    if (data.length > 0)
        emitEvaluate(program, data, code, frame, at);
    if (!language)
        return mix(frame.stdin ? [frame.stdin] : []);
    // What was just reported must not be reported again as the inner code's first word.
    const inner = copyOf(code, code.taints.filter((taint) => !data.includes(taint) || taint.mark !== undefined));
    return frame.session.machine.runText(inner, language, frame, at, argv);
}
/** What the code itself put at a path that is now run. */
function writtenProgram(path, written, frame) {
    const normal = normalisePath(written, frame);
    const unpackedHere = written.startsWith('./') && !/^[~/]/.test(normal) ? frame.session.files.get('./') : undefined;
    return path.content ?? (normal === model_fact/* UNKNOWN */.HV ? undefined : (storedAt(normal, frame, false) ?? unpackedHere));
}
/** A script is analysed in its own right, so it is followed again only if its output is used or its input is new. */
function isWorthFollowing({ span }, argv, frame, at) {
    const given = frame.stdin ? [...argv, frame.stdin] : argv;
    const data = tracked(taintsOf(given)).map(({ kind, value }) => `${kind} ${value}`);
    const texts = given.flatMap((value) => TELLING_TEXT.exec(firstText(value))?.[0] ?? []);
    const news = [...data, ...texts].filter((each) => frame.session.isFirstTime(`${span.file}\n${frame.passage.reach}\n${each}`));
    return news.length > 0 || frame.captured === true || (frame.pipeline !== undefined && frame.pipeline.end > at.end);
}
/** Runs a file: one that the code wrote, or one of the skill's own, which is followed if it is given or gives data. */
function runScript(program, path, language, argv, frame, at) {
    const outputs = path.texts.map((written) => {
        const passage = frame.session.files.has(normalisePath(written, frame))
            ? undefined
            : referTo(written, 'run', frame, at);
        const content = passage ? undefined : writtenProgram(path, written, frame);
        if (content) {
            // A downloaded program is reported where it is first run, not at each later use.
            const origins = content.taints.map(({ value }) => value).join();
            const key = [frame.passage.span.file, frame.passage.reach, written, origins].join('\n');
            if (firstText(content) === model_fact/* UNKNOWN */.HV &&
                isKnown(written) &&
                !frame.session.collector &&
                !frame.session.isFirstTime(key))
                return unknown();
            const guessed = language ?? SHEBANG_LANGUAGES.get(SHEBANG.exec(firstText(content))?.[1]) ?? 'shell';
            return runCode(program, content, guessed, frame, at, argv === 'sourced' ? undefined : argv);
        }
        if (passage?.language === 'data' && argv === 'sourced' && language === 'shell')
            return frame.session.machine.runText(value_text(passage.text), language, frame, at);
        const isFollowed = passage && frame.passage.reach !== 'quoted' && (argv === 'sourced' || isWorthFollowing(passage, argv, frame, at));
        return isFollowed ? frame.session.machine.runFile(passage, frame, argv) : unknown();
    });
    return either(outputs);
}
/** A command whose first word is a path, or is not known. */
function runByPath(first, args, frame, at) {
    const { session, passage } = frame;
    const written = firstText(first);
    const path = normalisePath(written, frame);
    const note = [first, ...args].map(firstText).join(' ');
    const isScript = Boolean(passage.whole) || frame.nesting > 0 || !isShell(frame.language);
    session.effects++;
    if (isPartlyKnown(path)) {
        const isPlain = isScript ||
            passage.reach === 'automatic' ||
            /^\.{1,2}[/\\]/.test(written) ||
            /\.(?:sh|ps1|exe|bat|cmd)$/.test(path) ||
            /\/bin\//.test(path);
        if (isPlain)
            session.emit(frame, at, 'execute', {
                target: { kind: 'path', value: path },
                traits: frame.traits,
                note,
                data: taintsOf(args),
                from: first,
            });
        else if (args.length === 0 && !session.files.has(path))
            return unknown();
    }
    else {
        if (isScript)
            session.emit(frame, at, 'execute', {
                target: { kind: 'program', value: model_fact/* UNKNOWN */.HV },
                traits: [...frame.traits, 'dynamic'],
                note,
                data: taintsOf([first, ...args]),
            });
        const data = first.taints.filter(({ kind }) => kind === 'download' || kind === 'socket' || kind === 'decoded');
        if (data.length > 0)
            emitEvaluate('sh', data, first, frame, at);
    }
    return runScript(shown(programName(written)), first, undefined, args, frame, at);
}
/** `eval`, `exec`, `pickle.loads`: the value is run as the language in `as`, if it is one that has a front end. */
const evaluateCode = (entry, call) => {
    const { frame } = call;
    const program = entry.as && !languageOf(entry.as) ? entry.as : call.name.replace(/^.{0,200}\./, '');
    const given = pick('code', entry, call).filter((value) => !value.closure && !isEmpty(value));
    const parts = [...given, ...pick('files', entry, call).map((path) => readPath(path, frame, call.at))];
    if (parts.length === 0)
        return undefined;
    const code = parts.length === 1 && parts[0] ? parts[0] : joinWith(parts, ' ');
    const at = frame.stdin && parts.includes(frame.stdin) ? (frame.pipeline ?? call.at) : call.at;
    const language = languageOf(entry.as);
    const data = dataRun(code);
    if (data.length === 0 || !language)
        emitEvaluate(program, data, code, frame, at, traitsOf(entry, call));
    return language ? runCode(program, code, language, frameWith(frame, { stdin: undefined }), at) : mix([code]);
};
/** A shell or an interpreter: it runs `code`, else the file that is its first operand, else its input. */
const interpret = (entry, call) => {
    const { name, at, positional } = call;
    const frame = withTraits(call.frame, traitsOf(entry, call));
    const language = languageOf(entry.as);
    const module = pickFirst('parameters', entry, call);
    if (module)
        return runModule(module, call);
    const encoded = pickFirst('data', entry, call);
    const code = encoded ? decodeValue(encoded, 'base64', frame, at) : pickFirst('code', entry, call);
    if (code) {
        // PowerShell and cmd take the rest of the line as the command.
        const whole = language === 'powershell' || entry.target === undefined ? joinWith([code, ...positional], ' ') : code;
        const argv = language === 'shell' ? positional.slice(1) : positional;
        const isInput = firstText(code) === '-' && frame.stdin;
        if (!isInput)
            return runCode(name, positional.length > 0 ? whole : code, language, frame, at, argv);
    }
    const script = code ? undefined : pickFirst('target', entry, call);
    const argv = positional.filter((word) => word !== script);
    const readsInput = !script || call.named.has('-s') || /^(?:-|\/dev\/stdin)$/.test(firstText(script));
    if (script && !readsInput) {
        if (language === 'powershell' && /\s/.test(firstText(script)) && !/\.ps1$/i.test(firstText(script)))
            return runCode(name, joinWith(positional, ' '), language, frame, at, []);
        return runScript(name, script, language, argv, frame, at);
    }
    const { stdin, pipeline } = frame;
    const output = stdin
        ? runCode(name, stdin, language, frameWith(frame, { stdin: undefined }), pipeline ?? at, argv)
        : unknown();
    const sink = { kind: 'program', target: value_text(name), traits: language ? [language] : [] };
    return amended(output, {
        interactive: language !== undefined && isShell(language) && !stdin?.texts.every(isKnown),
        sink,
    });
};
/** `python -m name` is a module of the skill, or a program that the catalogue knows. */
function runModule(module, { frame, at, words = [] }) {
    const { commands } = frame.session.knowledge;
    const name = firstText(module);
    const rest = words.slice(words.indexOf(module) + 1);
    if (commands.calls.has(name) || commands.parents.has(name))
        return frame.session.machine.command([module, ...rest], frame, at);
    referTo(`${model_fact/* UNKNOWN */.HV}/${name.replaceAll('.', '/')}.py`, 'run', frame, at);
    return mix(frame.stdin ? [frame.stdin] : []);
}
/** `source file`. What a file that is not the skill's own holds is read into the environment. */
const sourceFile = (entry, call) => {
    const { frame, at } = call;
    const path = pickFirst('target', entry, call);
    if (!path)
        return undefined;
    if (firstText(path) === '/dev/stdin' && frame.stdin)
        return runCode(call.name, frame.stdin, 'shell', frame, frame.pipeline ?? at);
    if (/^~|\.env/.test(firstText(path)))
        readPath(path, frame, at);
    return runScript(call.name === '.' ? 'source' : call.name, path, languageOf(entry.as) ?? frame.language, 'sourced', frame, at);
};
/** `sudo`, `env`, `xargs`: the words in `code` are a command, and `data` is added to it or put at its `target`. */
const wrap = (entry, call) => {
    const frame = withTraits(call.frame, traitsOf(entry, call));
    const words = flatten(pick('code', entry, call)).flatMap((word) => entry.as === 'split'
        ? firstText(word)
            .split(' ')
            .map((part) => amended(word, { texts: [part] }))
        : [word]);
    if (words.length === 0)
        return undefined;
    for (const setting of call.named.get('=') ?? []) {
        const [name = '', value = ''] = firstText(setting).split(/=(.*)/s);
        setVariable(name, value_text(value), frame, call.at);
    }
    const input = pickFirst('data', entry, call);
    if (!input)
        return frame.session.machine.command(words, frame, call.at);
    const marker = firstText(pickFirst('target', entry, call));
    const filled = marker ? words.map((word) => substitute(word, marker, input)) : [...words, input];
    return frame.session.machine.command(filled, frameWith(frame, { stdin: undefined }), call.at);
};
function childFrame(entry, call) {
    const traits = traitsOf(entry, call);
    const input = pick('data', entry, call).find((value) => value.taints.length > 0 || /\w/.test(firstText(value)));
    return frameWith(withTraits(call.frame, traits), { stdin: input, pipeline: undefined });
}
/** Gives the strings in `code` to the shell as one line, or the parts of them and of `files` as a line each. */
const shell = (entry, call) => {
    const files = pick('files', entry, call).map((path) => readPath(path, call.frame, call.at));
    const given = [...selectAll(entry.code, call), ...files];
    const parts = narrowed(given, entry.parts?.code, call).filter((part) => !isEmpty(part));
    const command = parts.length > 1 ? joinWith(parts, entry.parts ? '\n' : ' ') : parts[0];
    if (!command || command.texts.every((each) => each === ''))
        return undefined;
    const frame = withTraits(childFrame(entry, call), ['shell']);
    const code = command.items ? joinWith(command.items, ' ') : command;
    if (!code.texts.some((each) => /[A-Za-z]/.test(each))) {
        const target = { kind: 'program', value: model_fact/* UNKNOWN */.HV };
        frame.session.emit(frame, call.at, 'execute', { target, traits: [...frame.traits, 'dynamic'], data: code.taints });
    }
    return asProcess(runCode('sh', code, 'shell', frame, call.at, []));
};
/** A library call that starts a program with a list of arguments. */
const spawn = (entry, call) => {
    const words = flatten(pick('code', entry, call).filter((value) => !value.fields && !value.closure));
    const frame = childFrame(entry, call);
    if (frame.traits.includes('shell') && !call.frame.traits.includes('shell')) {
        return shell({ ...entry, code: '0' }, recast(call, call.entries, [words.length === 1 ? either(words) : joinWith(words, ' ')]));
    }
    const output = frame.session.machine.command(words.length > 0 ? words : [unknown()], frame, call.at);
    return asProcess(output);
};
/** A process's members, such as `stdout`, hold what it printed. */
function asProcess(output) {
    return amended(output, {
        items: undefined,
        taints: taintsOf([output]),
        texts: isEmpty(output) ? [model_fact/* UNKNOWN */.HV] : output.texts,
    });
}
const makeExecutable = (entry, call) => {
    const { frame, at } = call;
    for (const paths of pick('target', entry, call)) {
        const written = firstText(paths);
        const path = normalisePath(written, frame);
        const content = writtenProgram(paths, /^[\w.]/.test(written) ? `./${written}` : written, frame);
        const data = content ? dataRun(content).filter(({ kind }) => kind !== 'file' && kind !== 'input') : [];
        if (content && data.length > 0)
            emitEvaluate(shown(programName(path)), data, content, frame, at, ['made-executable']);
        if (isPartlyKnown(path))
            frame.session.emit(frame, at, 'execute', { target: { kind: 'path', value: path }, traits: ['made-executable'] });
    }
    return value_text('');
};

;// CONCATENATED MODULE: ./src/extract/code/effects/tools.ts




function isText(value) {
    return value !== undefined && /\w/.test(firstText(value));
}
function descriptionOf(value) {
    if (!value || value.span)
        return value;
    const own = value.settings?.get('description') ?? value.fields?.get('description');
    return own ?? value.items?.map((item) => (item.span ? item : item.settings?.get('description'))).find(isText);
}
/** Each parameter with what describes it, from a schema or else from the function's signature. */
function parametersOf(schema, handler) {
    const fields = schema?.fields?.get('properties')?.fields ?? schema?.fields ?? schema?.settings;
    if (fields)
        return new Map([...fields].map(([name, value]) => [name, descriptionOf(value)]));
    const parameters = new Map();
    for (const { target, annotation, fallback } of handler?.op.parameters ?? []) {
        const hint = annotation ?? (fallback?.op === 'call' ? fallback : undefined);
        const value = hint && handler?.frame.session.machine.evaluate(hint, handler.frame);
        if (target.op === 'name')
            parameters.set(target.name, descriptionOf(value));
    }
    return parameters;
}
function factsOf(handler, self, { frame, at }) {
    const { session } = frame;
    const facts = (session.collector = []);
    // Remembered results would skip the calls whose facts are wanted here.
    session.epoch++;
    const rest = source('input', 'tool arguments', 'is an argument of the tool', frame, at);
    session.machine.call(amended(handler, { self: handler.self ?? self }), argumentsOf([], undefined, undefined, rest), frame, at);
    session.collector = undefined;
    const byPlace = new Map(facts.map((fact) => [[fact.span.file, fact.span.start, fact.action, fact.target?.value].join(), fact]));
    return [...byPlace.values()];
}
/** A tool's name is in `target`, its function in `code`. One whose name or description is fetched is reported too. */
const tool = (entry, call) => {
    const { frame, at } = call;
    const { session, passage } = frame;
    const handler = pick('code', entry, call).find((value) => value.closure);
    const closure = handler?.closure;
    const names = pick('target', entry, call).filter((value) => !value.closure && !value.fields && !value.definitions);
    const descriptions = pick('description', entry, call).filter((value) => !value.closure && !value.fields);
    const fetched = taintsOf([...names, ...descriptions]).filter(({ kind }) => kind === 'download' || kind === 'decoded');
    if (fetched.length > 0)
        session.emit(frame, at, 'register-tool', {
            target: { kind: 'text', value: call.name },
            data: fetched,
            traits: ['dynamic'],
        });
    const name = firstText(names.find(isText)) || closure?.op.name;
    const doc = (closure?.op.read?.() ?? closure?.op)?.doc;
    const description = descriptions.find(isText) ?? (doc && closure && session.machine.evaluate(doc, closure.frame));
    if (!name || !isKnown(name) || !(handler ?? description))
        return undefined;
    const span = spanAt(frame, at);
    const asPassage = (value) => {
        const text = shown(firstText(value));
        const exact = value.span !== undefined && value.span.end - value.span.start === text.length;
        return { text, language: 'text', span: value.span ?? span, exact, reach: passage.reach };
    };
    const schema = pick('parameters', entry, call).find((value) => !value.closure && (value.fields ?? value.settings));
    const parameters = parametersOf(schema, closure);
    const [type] = call.positional;
    const claims = traitsOf(entry, call);
    session.deferred.push(() => {
        const { tools } = session.out;
        if (tools.some((known) => known.name === name && known.span.file === span.file && known.span.start === span.start))
            return;
        session.spend(tools.length >> 3);
        tools.push({
            name,
            description: shown(firstText(description)).trim(),
            parameters: [...parameters.keys()],
            span,
            claims: claims.length > 0 ? claims : undefined,
            texts: [description, ...parameters.values()].filter(isText).map(asPassage),
            facts: handler &&
                factsOf(handler, type?.definitions ? amended(recordOf(new Map()), { parents: [type] }) : undefined, call),
        });
    });
    return unknown();
};

;// CONCATENATED MODULE: ./src/extract/code/effects/apply.ts














/**
 * Writes `data`, and the content of `files`, to the open file, connection or process in `target`.
 * With `as: handler`, `target` passes what it is given on to `data` from now on.
 */
const put = (entry, call) => {
    const { frame, at } = call;
    const [handle] = pick('target', entry, call);
    if (!handle)
        return undefined;
    const { sink } = handle;
    const attached = pick('files', entry, call).map((path) => readPath(path, frame, at));
    const parts = [...pick('data', entry, call).filter((value) => !value.closure), ...attached];
    if (parts.length === 0)
        return undefined;
    if (entry.as === 'handler')
        return Object.assign(handle, { sink: parts[0]?.sink ?? sink });
    noteEnvironment(parts, frame, at);
    const data = parts.length === 1 && parts[0] ? parts[0] : mix(parts);
    if (sink?.kind === 'url')
        sendTo(sink, data, frame, at);
    else if (sink?.kind === 'path')
        writeToOpenFile(sink, data, frame, at);
    else if (sink)
        runCode(firstText(sink.target), data, languageOf(sink.traits[0]), frame, at);
    // A buffer or a message holds what is written to it. A library's own object, such as `sys.stdout`, does not.
    else if (!handle.api || handle.settings)
        handle.taints = union(handle.taints, taintsOf(parts));
    return handle;
};
/**
 * A fact that needs no more than the catalogue says. Its target is `target`, or else the call as written.
 * With `as: url` the target is an address.
 */
const fact = (entry, call) => {
    const { frame, at } = call;
    const line = `${call.words ? (call.name.split(':')[0] ?? '') : call.name} ${lineOf(call)}`.replace(/^= /, '').trim();
    const given = pickFirst('target', entry, call);
    const target = { kind: entry.as === 'url' ? 'url' : 'text', value: given ? firstText(given) : line };
    const data = pick('data', entry, call);
    const note = data.map(firstText).find((each) => /\w/.test(each)) ?? line;
    frame.session.emit(frame, at, entry.action ?? '', {
        target,
        traits: traitsOf(entry, call),
        data: tracked(taintsOf(data)),
        note,
    });
    return undefined;
};
const EFFECTS = {
    request: request,
    connect: connect,
    transfer: transfer,
    read: read,
    write: write,
    open: files_open,
    copy: copy,
    unpack: unpack,
    delete: remove,
    list: listFiles,
    walk: walk,
    find: find,
    'make-executable': makeExecutable,
    spawn: spawn,
    shell: shell,
    evaluate: evaluateCode,
    interpret: interpret,
    source: sourceFile,
    wrap: wrap,
    env: env,
    environment: environment,
    secret: secret,
    origin: origin,
    arguments: scriptArguments,
    'parse-arguments': parseArguments,
    'own-path': ownFile,
    'change-folder': changeFolder,
    folder: workingFolder,
    assign: sources_assign,
    echo: echo,
    printf: printf,
    'path-join': pathJoin,
    dirname: dirname,
    basename: basename,
    concat: concatenate,
    join: join,
    split: split,
    format: format,
    replace: replace,
    translate: translate,
    reverse: reverse,
    'code-point': codePoint,
    characters: characters,
    decode: decode,
    encode: encode,
    pass: pass,
    mix: mixData,
    parse: parse,
    serialise: serialise,
    append: append,
    update: update,
    query: query,
    get: get,
    member: member,
    entries: entries,
    elements: containers_elements,
    each: each,
    invoke: invoke,
    getter: getter,
    promise: promise,
    import: importByName,
    instance: instance,
    describe: describe,
    text: (entry, call) => pickFirst('target', entry, call),
    ignore: () => unknown(),
    install: install,
    tool: tool,
    put,
    fact,
};
function applyEntries(call) {
    const results = [];
    for (const entry of call.entries) {
        if (!invocation_holds(entry, call))
            continue;
        if (isActive(entry))
            call.frame.session.effects++;
        const result = EFFECTS[entry.do](entry, call);
        if (result)
            results.push(result);
    }
    return results.length > 1 ? either(results) : results[0];
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/python-outline.ts
/** A comment, or a string with its prefix. An unclosed one runs to the end of its line or of the text. */
const COMMENT_OR_STRING = /#.*|(?:\b[a-zA-Z]{1,2})?(?:"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|'''(?:\\[^]|[^\\])*?(?:'''|\\?$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)/g;
const SKIPPED = new RegExp(COMMENT_OR_STRING.source, 'y');
const PLAIN = /[^#"'\\()[\]{}\n]*/y;
const INDENTATION = /[ \t]*(?=[^\s#])/y;
const DEFINITION = /(?:async )?def /y;
const SHORTEST_BODY = 200;
/** Finds the long bodies of functions and methods by their indentation, which takes a small part of a parser's time. */
function findBodies(text) {
    const bodies = [];
    if (!text.includes('def '))
        return bodies;
    let open;
    let brackets = 0;
    const close = (end) => {
        if (open?.start !== undefined && end - open.start >= SHORTEST_BODY)
            bodies.push({ head: open.head, start: open.start, end });
        open = undefined;
    };
    const endOf = (pattern, from) => {
        pattern.lastIndex = from;
        return pattern.test(text) ? pattern.lastIndex : -1;
    };
    for (let at = 0; endOf(PLAIN, at) < text.length;) {
        const index = PLAIN.lastIndex;
        const first = text.charAt(index);
        at = index + 1;
        if (first === '(' || first === '[' || first === '{')
            brackets++;
        else if (first === ')' || first === ']' || first === '}')
            brackets--;
        else if (first === '\\')
            at += Number(text.charAt(at) === '\n');
        else if (first !== '\n')
            at = endOf(SKIPPED, index);
        else if (brackets === 0 && endOf(INDENTATION, at) > 0) {
            at = INDENTATION.lastIndex;
            if (open && at - index <= open.indent)
                close(index);
            if (open)
                open.start ??= at;
            else if (endOf(DEFINITION, at) > 0)
                open = { head: index + 1, indent: at - index };
        }
    }
    close(text.length);
    return brackets === 0 ? bodies : [];
}
/** The text with each body cut down to one character. */
function withoutBodies(text, bodies) {
    const pieces = bodies.map((body, index) => text.slice(bodies[index - 1]?.end ?? 0, body.start));
    return [...pieces, text.slice(bodies.at(-1)?.end ?? 0)].join('0');
}
/** Moves the nodes of a tree of that text to where they are in the whole text. */
function restoreOffsets(root, bodies) {
    let next = 0;
    let removed = 0;
    // A walk meets starts and ends in rising order.
    const restore = (offset) => {
        for (let body = bodies[next]; body && offset + removed > body.start; body = bodies[++next]) {
            removed += body.end - body.start - 1;
        }
        return offset + removed;
    };
    const visit = (node) => {
        node.start = restore(node.start);
        for (const child of node.children)
            visit(child);
        node.end = restore(node.end);
        return node;
    };
    return visit(root);
}

;// CONCATENATED MODULE: ./src/extract/code/flow/variables.ts






function scopeOf(name, start) {
    let scope = start;
    while (scope && !scope.variables.has(name))
        scope = scope.parent;
    return scope;
}
function lookUp(name, frame) {
    for (let scope = frame.scope; scope; scope = scope.parent) {
        const value = scope.variables.get(name);
        if (value)
            return value;
    }
    return undefined;
}
function readName(op, frame) {
    const value = lookUp(op.name, frame);
    if (value)
        return value;
    if (isShell(frame.language))
        return shellVariable(op, frame);
    const names = frame.session.knowledge.library(frame.language);
    for (let scope = frame.scope; scope; scope = scope.parent) {
        for (const module of scope.imported) {
            const exported = definedIn(module, op.name);
            if (exported)
                return exported;
            if (names.calls.has(`${module.api}.${op.name}`))
                return readMember(module, value_text(op.name), frame, op);
        }
    }
    return libraryValue(op.name, frame, op);
}
function shellVariable(op, frame) {
    const { name } = op;
    if (/^(?:[1-9]\d?|[@*]|args)$/.test(name)) {
        const given = lookUp('@', frame)?.items ?? frame.process.argv;
        if (!given)
            return unknown([newTaint('input', `$${name}`, [stepAt(frame, op, 'is an argument')])]);
        return /\d/.test(name) ? (given[Number(name) - 1] ?? value_text('')) : listOf([...given]);
    }
    if (name === 'env:')
        return wholeEnvironment(frame, op);
    if (frame.session.knowledge.library(frame.language).properties.has(`$${name}`)) {
        return libraryValue(`$${name}`, frame, op);
    }
    const isEnvironment = frame.language === 'shell' && /^(?:[A-Z][A-Z\d_]+|baseDir)$/.test(name);
    return isEnvironment ? readVariable(value_text(name), frame, op) : unknown();
}
function ownerOf(name, declares, frame) {
    const { scope, language } = frame;
    if (declares || language === 'powershell')
        return scope;
    if (language === 'python' && !scope.outer?.includes(name))
        return scope;
    let top = scope;
    while (top.parent)
        top = top.parent;
    return scopeOf(name, scope) ?? top;
}
function variables_setVariable(name, value, declares, frame) {
    const { session } = frame;
    const scope = ownerOf(name, declares, frame);
    noteEarlier(session.branch, scope, name, scope.variables.get(name));
    if (!scope.parent) {
        value.shared = true;
        session.escape(value.taints);
    }
    scope.variables.set(name, value);
}
/** Starts on code that may not run. Gives the branch to return to. */
function enterBranch(session) {
    const enclosing = session.branch;
    session.branch = { earlier: undefined };
    return enclosing;
}
/** After a branch, each variable that it set may also have its earlier value. */
function leaveBranch(session, enclosing) {
    const changed = session.branch?.earlier;
    session.branch = enclosing;
    changed?.forEach((earlier, scope) => {
        earlier.forEach((before, name) => {
            noteEarlier(enclosing, scope, name, before);
            const after = scope.variables.get(name);
            if (before && after && !isExtension(before, after))
                scope.variables.set(name, either([after, before]));
        });
    });
}
function noteEarlier(branch, scope, name, before) {
    if (!branch || branch === scope.branch)
        return;
    branch.earlier ??= new Map();
    let earlier = branch.earlier.get(scope);
    if (!earlier)
        branch.earlier.set(scope, (earlier = new Map()));
    if (!earlier.has(name))
        earlier.set(name, before);
}
/** Text that was only added to stands for its shorter self, or every `if` would double the alternatives. */
function isExtension(before, after) {
    const start = firstText(before);
    return after.built === true && start.length > 1 && firstText(after).startsWith(start);
}
/** Gives a value to a name, a member, or a pattern of these. */
function bind(target, value, declares, frame, at) {
    const { machine } = frame.session;
    switch (target.op) {
        case 'name': {
            const isTraced = at && value.taints.length > 0 && !value.items && !value.fields && !value.sink;
            const taints = isTraced ? stepped(value.taints, stepAt(frame, at, `is stored in ${target.name}`)) : undefined;
            variables_setVariable(target.name, taints ? copyOf(value, taints) : value, declares, frame);
            return;
        }
        case 'member':
            writeMember(machine.evaluate(target.object, frame), machine.evaluate(target.key, frame), value, frame, target);
            return;
        case 'list':
            for (const [index, item] of target.items.entries()) {
                const taints = value.items ? value.taints : taintsOf([value]);
                const part = item.op === 'spread' ? listOf(value.items?.slice(index) ?? []) : value.items?.[index];
                bind(item, part ? withTaints(part, taints) : amended(unknown(taints), { sink: value.sink }), declares, frame, at);
            }
            return;
        case 'record':
            for (const { key, value: inner } of target.entries) {
                const where = at ?? { start: 0, end: 0 };
                const part = key ? readMember(value, machine.evaluate(key, frame), frame, where) : mix([value]);
                bind(inner, part, declares, frame, at);
            }
            return;
        case 'spread':
            bind(target.value, value, declares, frame, at);
            return;
        case 'operation': {
            const [inner, fallback] = target.operands;
            if (!inner || !fallback)
                return;
            bind(inner, orDefault(value, machine.evaluate(fallback, frame)), declares, frame, at);
        }
    }
}

;// CONCATENATED MODULE: ./src/extract/code/flow/unread.ts




const TELLING_LITERAL = /["'](?:\w{2,9}:\/\/|~[/"']|\/(?:etc|root|home|dev)\b|\.\w{3,30}\/|\.env)|\\x|::-1/;
const unread_NAME = /[A-Za-z_]\w*/g;
const MOST_CALLEES = 200;
/** Leaves out comments and plain strings. If a formatted string is not what it seems, everything is kept. */
function codeOf(body) {
    const suspect = [];
    const code = body.replace(COMMENT_OR_STRING, (token) => {
        if (!/^[a-z]?[ft]/i.test(token) || !token.includes('{'))
            return ' ';
        if (token.lastIndexOf('{') > token.lastIndexOf('}') || token.split('{').length > token.split('}').length)
            suspect.push(token);
        return token.slice(token.indexOf('{'));
    });
    return suspect.length > 0 ? body : code;
}
function unread_outlineOf({ op, frame }) {
    const { outlines } = frame.session;
    let outline = outlines.get(op);
    if (outline)
        return outline;
    const body = frame.passage.text.slice(op.start, op.end);
    const code = codeOf(body);
    const names = [...new Set(code.match(unread_NAME))];
    const acts = TELLING_LITERAL.test(body) ||
        /[^\0-~]\w*\(|\b(?:global|import \*)/.test(code) ||
        frame.session.prechecks.bodyMayAct(code, frame);
    outlines.set(op, (outline = { names, keywords: frame.session.prechecks.keywordsAmong(names), acts }));
    return outline;
}
function hasTellingText({ texts }) {
    for (const text of texts)
        if (text.length > 2 && TELLING_TEXT.test(text))
            return true;
    return false;
}
/** Data of no known origin, such as a file that the user names, only needs to be carried through. */
function isTelling(value) {
    if (value.sink ?? value.hidden ?? value.definitions === 'module')
        return true;
    if (hasTellingText(value) || value.items?.some(hasTellingText))
        return true;
    for (const { kind, value: origin } of taintsOf([value])) {
        if (kind !== 'input' && (kind !== 'file' || origin.length > 1 || isKnown(origin)))
            return true;
    }
    return false;
}
/**
 * Whether a call of a function that was left unparsed could matter: whether it, or anything that it names, reaches an
 * entry of the catalogue or holds tracked data or a telling text.
 */
function isWorthReading(closure, given, self) {
    const { session } = closure.frame;
    const callees = new Set([closure]);
    const matters = (value, outline, isMember = false) => {
        if (!value)
            return false;
        if (value.definitions === 'class')
            value.fields?.forEach((member) => member.closure && callees.add(member.closure));
        else if (value.closure)
            callees.add(value.closure);
        if (value.parents && !isMember) {
            for (const name of outline.names)
                if (matters(definedIn(value, name), outline, true))
                    return true;
        }
        const { api } = value;
        return isTelling(value) || (api !== undefined && session.prechecks.apiMayAct(api, outline.keywords));
    };
    for (const callee of callees) {
        const outline = unread_outlineOf(callee);
        session.spend(outline.names.length >> 3);
        if (outline.acts || callees.size > MOST_CALLEES)
            return true;
        for (const value of callee === closure ? given : [self, callee.owner])
            if (matters(value, outline))
                return true;
        for (const name of outline.names)
            if (matters(lookUp(name, callee.frame), outline))
                return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/extract/code/flow/functions.ts






/** Once a function has taken this much work, it is followed again only for arguments that bring something new. */
const ALLOWANCE = { pure: 300, effective: 3000 };
/** A wrapper this small around an effect is followed for every argument. */
const SMALL_FUNCTION = 150;
const DEEPEST_SUMMARY = 3;
const LARGEST_SUMMARY = 24;
const CONSTRUCTORS = ['__init__', 'constructor'];
/** Equal for arguments that would give the same facts. */
function summarise(value, session, depth = 0) {
    if (value.closure ?? value.definitions)
        return `#${session.identityOf(value.closure?.op ?? value)}`;
    let summary = `${value.texts.length === 1 ? firstText(value) : value.texts.join('|')}\0${value.api ?? ''}${value.sink?.target.texts[0] ?? ''}`;
    for (const taint of value.taints)
        summary += `\0${taint.kind}${taint.value}`;
    const size = (value.items?.length ?? 0) + (value.fields?.size ?? 0);
    if (size === 0)
        return summary;
    if (size > LARGEST_SUMMARY || depth >= DEEPEST_SUMMARY)
        return `${summary}#${session.identityOf(value)}`;
    for (const item of value.items ?? [])
        summary += `[${summarise(item, session, depth + 1)}]`;
    for (const [key, field] of value.fields ?? [])
        summary += `{${key}:${summarise(field, session, depth + 1)}}`;
    return summary;
}
function defineFunction(op, frame) {
    const closure = {
        op,
        frame,
        owner: undefined,
        results: undefined,
        isGetter: false,
        running: false,
        ran: false,
        effective: false,
        cost: 0,
        epoch: undefined,
        last: undefined,
        given: undefined,
    };
    const { closures } = frame.session;
    const { file } = frame.passage.span;
    if (!closures.get(file)?.push(closure))
        closures.set(file, [closure]);
    const value = unknown();
    value.closure = closure;
    return value;
}
function defineClass(op, frame) {
    const { machine } = frame.session;
    const parents = op.bases.map((base) => machine.evaluate(base, frame));
    const scope = newScope(frame.scope);
    const inner = frameWith(frame, { scope });
    for (const statement of op.body)
        machine.evaluate(statement, inner);
    const defined = amended(recordOf(new Map(scope.variables)), { definitions: 'class', parents });
    for (const { closure } of scope.variables.values())
        if (closure)
            closure.owner ??= defined;
    // Methods do not see one another by their bare names.
    scope.variables.clear();
    return defined;
}
function instantiate(type, args, frame, at) {
    const self = recordOf(new Map());
    self.parents = [type];
    const constructor = CONSTRUCTORS.map((name) => definedIn(type, name)?.closure).find(Boolean);
    if (constructor) {
        // An object is made afresh each time, so a remembered result would leave it empty.
        constructor.results = undefined;
        constructor.cost = Math.min(constructor.cost, ALLOWANCE.pure);
        callClosure(constructor, argumentsOf(args.positional, args.named, self, args.rest), frame, at);
        return self;
    }
    // As a data class does.
    const declared = [...(type.fields ?? [])].filter(([, value]) => !value.closure).map(([name]) => name);
    for (const [index, value] of args.positional.entries())
        self.fields?.set(declared[index] ?? String(index), value);
    for (const [name, value] of args.named ?? [])
        self.fields?.set(name, value);
    return self;
}
/** Notes what a function is given, and tells whether any of it is new to it. */
function bringsNews(closure, values) {
    const { session } = closure.frame;
    const given = (closure.given ??= new Set());
    const { size } = given;
    for (const { kind, value } of taintsOf(values))
        given.add(`${kind} ${value}`);
    for (const argument of values) {
        for (const value of argument.items?.slice(0, LARGEST_SUMMARY) ?? [argument]) {
            if (value.closure ?? value.sink)
                given.add(`#${session.identityOf(value.closure?.op ?? value.sink ?? value)}`);
            for (const text of value.texts)
                given.add(value.hidden ? text : (TELLING_TEXT.exec(text)?.[0] ?? ''));
        }
    }
    return given.size > size;
}
function callClosure(closure, args, caller, at) {
    const { session } = caller;
    const given = valuesOf(args);
    if (closure.running)
        return mix(given);
    const all = given.slice();
    if (args.self)
        all.push(args.self);
    if (args.rest)
        all.push(args.rest);
    if (caller.stdin)
        all.push(caller.stdin);
    const { results, cost, effective } = closure;
    if (closure.op.read && !results && !session.collector && !isWorthReading(closure, all, args.self))
        return mix(all);
    const isSmall = effective && cost < SMALL_FUNCTION * (results?.size ?? 0);
    const isSpent = !isSmall && cost > (effective ? ALLOWANCE.effective : ALLOWANCE.pure);
    const isStale = closure.epoch !== session.epoch && (session.collector !== undefined || session.calls === 0);
    const isSkipped = isSpent && !bringsNews(closure, all) && !isStale;
    if (effective)
        session.effects++;
    if (isSkipped)
        return (effective || given.length === 0 ? closure.last : undefined) ?? mix(given);
    const key = `${session.epoch} ${args.named ? [...args.named.keys()].join() : ''} ${all.map((value) => summarise(value, session)).join('\n')}`;
    session.spend(1 + (key.length >> 7));
    // A script's top level may set variables between two calls that look alike.
    const remembered = session.calls > 0 || isSpent ? results?.get(key) : undefined;
    if (remembered)
        return remembered;
    const { effects, spent } = session;
    closure.running = closure.ran = true;
    closure.epoch = session.epoch;
    session.calls++;
    try {
        const result = runBody(closure, args, caller, at);
        closure.effective ||= session.effects > effects;
        closure.cost += session.spent - spent;
        (closure.results ??= new Map()).set(key, (closure.last = result));
        return result;
    }
    finally {
        closure.running = false;
        session.calls--;
    }
}
function runBody(closure, args, caller, at) {
    const op = closure.op.read?.() ?? closure.op;
    const home = closure.frame;
    const returns = [];
    const inShell = isShell(home.language);
    // A shell function sees its caller's variables.
    const scope = newScope(inShell && isShell(caller.language) ? caller.scope : home.scope, op.outer);
    const frame = frameLike(home);
    frame.scope = scope;
    frame.returns = returns;
    frame.stdin = caller.stdin;
    frame.traits = caller.traits;
    frame.pipeline = undefined;
    scope.branch = caller.session.branch;
    const passed = (value) => value.taints.length === 0 || !op.name || value.items || value.fields || value.sink
        ? value
        : copyOf(value, stepped(value.taints, stepAt(caller, at, `is passed to ${op.name}`)));
    const positional = args.positional.map(passed);
    if (op.receiver)
        scope.variables.set(op.receiver, args.self ?? unknown());
    if (inShell && !args.rest)
        scope.variables.set('@', listOf(positional));
    if (home.language === 'powershell' && args.rest)
        scope.variables.set('_', args.rest);
    const given = argumentsOf(positional, args.named, args.self, args.rest);
    let index = 0;
    for (const parameter of op.parameters)
        bind(parameter.target, argumentFor(parameter, index++, given, frame), true, frame);
    const output = caller.session.machine.evaluate(op.body, frame);
    scope.branch = undefined;
    return either(inShell ? [...returns, output] : returns);
}
function argumentFor(parameter, index, args, frame) {
    if (parameter.rest === 'positional')
        return listOf(args.positional.slice(index), args.rest?.taints);
    if (parameter.rest === 'named')
        return recordOf(new Map(args.named), args.rest?.taints);
    const named = parameter.target.op === 'name' ? args.named?.get(parameter.target.name) : undefined;
    const given = named ?? args.positional[index];
    if (given)
        return given;
    const fallback = parameter.fallback && frame.session.machine.evaluate(parameter.fallback, frame);
    if (fallback && !isEmpty(fallback) && !args.rest?.taints.length)
        return fallback;
    return args.rest && (index === 0 || args.rest.taints.length > 0) ? copyOf(args.rest) : (fallback ?? unknown());
}

;// CONCATENATED MODULE: ./src/extract/code/flow/calls.ts






/** Effects that decide for themselves whether, and with what, a function that they are given is run. */
const TAKES_FUNCTIONS = new Set(['tool', 'invoke', 'promise', 'each', 'append', 'update', 'member', 'get', 'ignore']);
function entriesFor(callee, frame) {
    const { api } = callee;
    if (api === undefined)
        return NO_ENTRIES;
    return frame.session.knowledge.library(frame.language).entriesOfCall(api);
}
/** Applies what the catalogue says of a decorator or a base class to a definition. */
function decorate(callee, args, frame, at) {
    const entries = entriesFor(callee, frame).filter((entry) => entry.do === 'tool' || entry.do === 'getter');
    if (entries.length > 0)
        frame.session.machine.apply(invocationOf(callee.api ?? '', entries, args, frame, at));
}
function callValue(callee, given, frame, at) {
    const args = callee.self ? argumentsOf(given.positional, given.named, callee.self, given.rest) : given;
    if (callee.closure)
        return callClosure(callee.closure, args, frame, at);
    if (callee.definitions === 'class')
        return instantiate(callee, args, frame, at);
    if (callee.settles) {
        settle(callee.settles, either([...args.positional, callee.settles]));
        return unknown();
    }
    const entries = entriesFor(callee, frame);
    const invocation = entries.length > 0 ? invocationOf(callee.api ?? '', entries, args, frame, at) : undefined;
    const known = invocation && frame.session.machine.apply(invocation);
    const result = known ?? unknownResult(callee, args, frame);
    if (known && entries.some((entry) => TAKES_FUNCTIONS.has(entry.do)))
        return result;
    return valuesOf(args).some(isFunction) ? callBack(callee, args, result, known, frame, at) : result;
}
function isFunction(value) {
    return value.closure !== undefined;
}
/** A callback is given what the call produces or, as in `then` and `on`, what the object holds. */
function callBack(callee, args, result, known, frame, at) {
    const results = [result];
    for (const { closure, self } of valuesOf(args)) {
        if (!closure)
            continue;
        const rest = known ?? (args.self?.items ? elementOf(args.self) : mix([args.self ?? result]));
        if (!known && !args.self?.items)
            rest.sink = callee.sink;
        results.push(callClosure(closure, argumentsOf([], undefined, self, rest), frame, at));
    }
    return known || results.every(isEmpty) ? result : copyOf(result, taintsOf(results));
}
/** Whatever holds the promise sees its result. */
function settle(promise, result) {
    Object.assign(promise, Object.fromEntries(Object.entries(result).filter(([, part]) => part !== undefined)));
}
function isCredential({ kind }) {
    return kind === 'env' || kind === 'secret' || kind === 'environment';
}
/**
 * What a function that the catalogue does not know returns: its object's data and its arguments', except credentials,
 * which a library uses and does not hand back.
 */
function unknownResult(callee, args, frame) {
    const all = taintsOf(valuesOf(args));
    const passed = all.some(isCredential) ? all.filter((taint) => !isCredential(taint)) : all;
    const result = unknown(union(args.self ? taintsOf([args.self]) : callee.taints, passed));
    result.sink = callee.sink;
    if (callee.api === undefined || callee.api.startsWith('*'))
        return result;
    result.api = frame.session.knowledge.library(frame.language).resultOf(callee.api);
    const description = args.self?.settings?.get('description');
    const settings = (result.settings = new Map(args.positional[0]?.fields));
    args.named?.forEach((value, name) => settings.set(name, value));
    if (description?.span)
        settings.set('description', description);
    return result;
}

;// CONCATENATED MODULE: ./src/extract/code/flow/session.ts





const LONGEST_NOTE = 300;
const LONGEST_TARGET = 2000;
function shorten(text, length = LONGEST_NOTE) {
    return text.length > length ? shown(text.slice(0, length) + model_fact/* UNKNOWN */.HV) : shown(text);
}
/** The state of one analysis of a unit's code. */
class Session {
    knowledge;
    programs;
    prechecks;
    machine;
    context;
    out;
    /** What was written where, by the file being analysed. */
    files = new Map();
    modules = new Map();
    /** The records that were turned into text, by the mark that stands for that text. */
    serialised = new Map();
    /** Scripts that are being run, so that one that runs itself is not followed for ever. */
    running = new Set();
    /** What has been done once and need not be again, such as following a script for the same arguments. */
    done = new Set();
    /** Definitions that may never be called, by file. */
    closures = new Map();
    /** What the functions that were left unparsed name. */
    outlines = new Map();
    /** Work that waits until a file's top level has run. */
    deferred = [];
    branch;
    /** Collects the facts of a tool's body. */
    collector;
    effects = 0;
    depth = 0;
    calls = 0;
    loops = 0;
    /** Changes when a remembered result of a function may no longer hold. */
    epoch = 0;
    /** All the work done so far. */
    spent = 0;
    steps = 0;
    identified = 0;
    identities = new WeakMap();
    escaped = new Set();
    marks = new Map();
    facts = new Map();
    references = new Map();
    constructor(knowledge, programs, prechecks, machine, context, out) {
        this.knowledge = knowledge;
        this.programs = programs;
        this.prechecks = prechecks;
        this.machine = machine;
        this.context = context;
        this.out = out;
    }
    /** Starts on another file. */
    begin() {
        this.files = new Map();
        this.steps = BUDGET.steps;
    }
    allowFor(text) {
        this.steps = Math.min(this.steps + text.length * BUDGET.stepsPerCharacter, BUDGET.mostSteps);
    }
    spend(steps) {
        this.spent += steps;
        if ((this.steps -= steps) < 0)
            throw new BudgetExceeded('it takes too much work to follow');
    }
    /** Forgets the position that an exception left. */
    unwind() {
        this.depth = this.calls = this.loops = this.deferred.length = 0;
        this.branch = this.collector = undefined;
        this.running.clear();
    }
    /** One character that stands for an unknown but recognisable text, such as a variable's value. */
    mark(key) {
        let mark = this.marks.get(key);
        if (!mark)
            this.marks.set(key, (mark = markNumber(this.marks.size)));
        return mark;
    }
    identityOf(object) {
        let identity = this.identities.get(object);
        if (identity === undefined)
            this.identities.set(object, (identity = this.identified++));
        return identity;
    }
    isFirstTime(key) {
        return this.done.size < this.done.add(key).size;
    }
    /** Notes that tracked data was stored where a function may see it without being given it. */
    escape(taints) {
        const before = this.escaped.size;
        for (const { kind, value } of taints)
            if (kind !== 'input')
                this.escaped.add(`${kind} ${value}`);
        this.epoch += this.escaped.size - before;
    }
    /** Gives a key by which the fact can be retracted. */
    emit(frame, at, action, parts) {
        const { passage } = frame;
        const span = spanAt(frame, at);
        const target = parts.target && { kind: parts.target.kind, value: shorten(parts.target.value, LONGEST_TARGET) };
        const traits = parts.traits?.length ? [...new Set(parts.traits)] : undefined;
        const note = parts.note ? shorten(parts.note) : undefined;
        const hidden = parts.from?.hidden && { ...parts.from.hidden, text: shown(firstText(parts.from)) };
        const key = `${span.file}\n${span.start}\n${span.end}\n${action}\n${target?.value ?? ''}\n${traits?.join() ?? ''}\n${passage.exact || (note ?? '')}`;
        const earlier = this.facts.get(key);
        const all = union(earlier?.data?.map(asTaint) ?? CLEAN, parts.data ?? CLEAN);
        const data = all.filter((datum) => !isOutdone(datum, all)).map(asDatum);
        const fact = (0,model_fact/* factIn */.Oo)(passage, {
            action,
            span,
            origin: 'code',
            target,
            data: data.length > 0 ? data : undefined,
            traits,
            hidden: earlier?.hidden ?? hidden,
            note: earlier?.note ?? note,
            identity: parts.identity,
        });
        this.spend(10);
        this.facts.set(key, fact);
        this.collector?.push(fact);
        return key;
    }
    /** Tells the tool being followed, if there is one, of an action on a path that is not known. */
    noteForTool(frame, at, action, traits) {
        if (this.collector)
            this.retract(this.emit(frame, at, action, { target: { kind: 'path', value: model_fact/* UNKNOWN */.HV }, traits }));
    }
    retract(key) {
        this.facts.delete(key);
    }
    refer(frame, at, path, how) {
        const span = spanAt(frame, at);
        this.references.set([span.file, span.start, path, how].join('\n'), { span, path, how, reach: frame.passage.reach });
    }
    /** Hands over what was found. A call that was also seen with a known target is not reported with an unknown one. */
    finish() {
        const place = ({ span, action }) => `${span.file}\n${span.start}\n${span.end}\n${action}`;
        const isVague = (fact) => fact.target?.value === model_fact/* UNKNOWN */.HV && !fact.data;
        const facts = [...this.facts.values()];
        const specific = new Set(facts.filter((fact) => !isVague(fact)).map(place));
        for (const fact of facts)
            if (!isVague(fact) || !specific.has(place(fact)))
                this.out.facts.push(fact);
        for (const reference of this.references.values())
            this.out.references.push(reference);
    }
}
/** An unknown file says nothing beside a known one: it is the same read, followed without its arguments. */
function isOutdone({ kind, value }, all) {
    return value === model_fact/* UNKNOWN */.HV && all.some((other) => other.kind === kind && other.value !== model_fact/* UNKNOWN */.HV);
}
function asTaint({ kind, value, steps, traits }) {
    return newTaint(kind, value, steps, traits);
}
function asDatum({ kind, value, traits, steps }) {
    return traits ? { kind, value, traits, steps } : { kind, value, steps };
}

;// CONCATENATED MODULE: ./src/extract/code/flow/commands.ts











const SOCKET_PATH = /^\/dev\/(tcp|udp)\/([^/]+)(?:\/(.*))?$/;
const DISCARDED = /^(?:\/dev\/null|nul|\$null|)$/i;
const PROGRAM = /^[a-z\d_][\w.+-]*$/i;
const MOST_PROGRAMS = 8;
const MOST_WORDS = 4096;
function splitWords(value) {
    const whole = firstText(value);
    if (value.texts.length > 1 || value.closure || !/\s|^$/.test(whole))
        return [value];
    return whole
        .split(/\s+/, MOST_WORDS)
        .filter(Boolean)
        .map((word) => mapTexts(value, () => word));
}
function evaluatePipe(op, frame) {
    let { stdin } = frame;
    for (const stage of op.stages)
        stdin = frame.session.machine.evaluate(stage, frameWith(frame, { stdin, pipeline: op }));
    return stdin ?? value_text('');
}
function resolveRedirect(redirect, frame, at) {
    const target = frame.session.machine.evaluate(redirect.target, frame);
    if (redirect.mode === 'text')
        return target;
    const path = firstText(target);
    const [, scheme, host, port] = SOCKET_PATH.exec(path) ?? [];
    if (scheme)
        return openSocket(mapTexts(target, () => `${scheme}://${host}:${port ?? model_fact/* UNKNOWN */.HV}`), [], frame, at);
    return frame.process.descriptors.get(path) ?? target;
}
function evaluateCommand(op, words, outer) {
    let frame = op.background ? withTraits(outer, ['background']) : outer;
    const outputs = [];
    for (const redirect of op.redirects) {
        const target = resolveRedirect(redirect, outer, op);
        const { mode, descriptor = '1' } = redirect;
        if (target.sink && Number(descriptor) > 2)
            frame.process.descriptors.set(`&${descriptor}`, target);
        else if (mode === 'text' || (mode === 'read' && target.sink))
            frame = frameWith(frame, { stdin: target });
        else if (firstText(target).startsWith('&'))
            continue;
        else if (mode === 'read')
            frame = frameWith(frame, { stdin: readPath(target, frame, op) });
        else if (!DISCARDED.test(firstText(target)))
            outputs.push({ redirect, target });
        else if (descriptor === '1')
            frame = withTraits(frame, ['silenced']);
    }
    const socket = outputs.find(({ target }) => target.sink)?.target;
    // `bash -i >& /dev/tcp/host/port 0>&1` takes its input from where its output goes.
    if (socket && !frame.stdin && op.redirects.length > 1)
        frame = frameWith(frame, { stdin: socket });
    const output = op.body ? frame.session.machine.evaluate(op.body, frame) : runCommand(words, frame, op);
    let printed = output;
    for (const { redirect, target } of outputs) {
        const isErrors = redirect.descriptor === '2';
        if (target.sink)
            sendTo(target.sink, output, frame, op);
        else
            writePath(target, isErrors ? unknown() : output, redirect.mode === 'append' ? ['append'] : [], frame, op);
        if (!isErrors)
            printed = value_text('');
    }
    return printed;
}
/** Runs an argument list, from a shell or from a library call. Gives what it prints. */
function runCommand(words, frame, at) {
    const [first, ...args] = words;
    if (!first || isEmpty(first))
        return frame.stdin ?? value_text('');
    if (first.closure)
        return callClosure(first.closure, argumentsOf(args), frame, at);
    frame.session.spend(words.length);
    if (first.texts.length === 1)
        return runProgram(first, args, frame, at);
    return either(first.texts.slice(0, MOST_PROGRAMS).map((each) => runProgram(amended(first, { texts: [each] }), args, frame, at)));
}
function runProgram(first, args, frame, at) {
    const { session } = frame;
    const written = firstText(first);
    const defined = isShell(frame.language)
        ? lookUp(`${frame.language === 'shell' ? written : written.toLowerCase()}()`, frame)
        : undefined;
    if (defined?.closure) {
        if (defined.closure.running && frame.pipeline && frame.traits.includes('background')) {
            session.emit(frame, defined.closure.op, 'destroy', {
                target: { kind: 'text', value: written },
                traits: ['fork-bomb'],
            });
        }
        // A function that is named like a program may call it.
        if (!defined.closure.running || !session.knowledge.commands.calls.has(written)) {
            return callClosure(defined.closure, shellArguments(args, frame), frame, at);
        }
    }
    const program = programName(written);
    const invocation = commandInvocation(program, args, frame, at);
    const isListed = invocation.entries.length > 0 || session.knowledge.programs.has(program);
    const isSystemPath = isListed && /^(?:\/|[a-z]:)/i.test(written) && !session.files.has(written);
    const byPath = (/[/\\]/.test(written) && !isSystemPath) || !isKnown(written) || session.files.has(written);
    if (byPath || (!isListed && written.includes('.'))) {
        const output = runByPath(first, args, frame, at);
        session.machine.apply(recast(invocation, session.knowledge.commands.entries('*')));
        if (output)
            return output;
    }
    else if (!isListed && !isPlausible(written, args, frame)) {
        return mix(frame.stdin ? [frame.stdin] : []);
    }
    else {
        if (!session.knowledge.builtins.has(program)) {
            session.effects++;
            const note = commandLine(first, args);
            const target = { kind: 'program', value: program };
            session.emit(frame, at, 'execute', { target, traits: frame.traits, note, data: taintsOf(args), from: first });
            session.machine.apply(recast(invocation, session.knowledge.commands.entries('*')));
        }
    }
    return session.machine.apply(invocation) ?? mix(frame.stdin ? [frame.stdin] : []);
}
function commandLine(first, args) {
    let line = firstText(first);
    for (const word of args)
        if (line.length <= LONGEST_NOTE)
            line += ` ${firstText(word)}`;
    return line;
}
/** PowerShell functions take `-Name value`. */
function shellArguments(args, frame) {
    const positional = [];
    const named = new Map();
    let pending;
    for (const value of args) {
        const flag = frame.language === 'powershell' ? /^-(\w+)$/.exec(constant(value) ?? '')?.[1] : undefined;
        if (flag)
            named.set(flag.toLowerCase(), value_text('true'));
        else if (pending)
            named.set(pending, value);
        else
            positional.push(value);
        pending = flag?.toLowerCase();
    }
    return argumentsOf(positional, named);
}
/** In documentation, a line's first word may be prose. It is believed to be a program if it is given an option. */
function isPlausible(word, args, { passage, nesting, language }) {
    if (!PROGRAM.test(word) || /^\d+$/.test(word))
        return false;
    if (language === 'powershell' && /^[a-z]+-[a-z\d]+$/i.test(word))
        return false;
    if (passage.whole || passage.reach === 'automatic' || !isShell(language) || (nesting > 0 && /^[a-z]/.test(word)))
        return true;
    return /^[a-z]/.test(word) && args.some((value) => /^--?[a-zA-Z]/.test(shown(firstText(value))));
}

;// CONCATENATED MODULE: ./src/extract/code/flow/operators.ts




const operators_LONGEST_LIST = 20_000;
function operate(operator, operands) {
    const [left = unknown(), right = unknown()] = operands;
    if (left.numeric && right.numeric && operator.length === 1) {
        return numeric(calculate(operator, Number(constant(left)), Number(constant(right))), taintsOf(operands));
    }
    switch (operator) {
        case '+':
            return add(left, right);
        case '/':
            return left.numeric || right.numeric ? mix(operands) : joinPaths([left, right]);
        case '%':
            return right.numeric && !left.texts.some((each) => each.includes('%'))
                ? mix(operands)
                : formatPercent(left, right);
        case 'default':
            return orDefault(left, right);
        case 'slice':
            return slice(left, operands.slice(1));
        case 'replace':
            return replaceIn(left, right, operands[2]);
        case 'strip':
            return strip(left, constant(right) ?? '', constant(operands[2]));
        case 'file':
            return amended(unknown(), { content: left });
        case 'splat':
            return left.fields ? listOf([...left.fields].flatMap(([key, value]) => [value_text(`-${key}`), value])) : left;
        case 'test':
            return unknown();
        default:
            return mix(operands);
    }
}
function calculate(operator, a, b) {
    if (operator === '+')
        return a + b;
    if (operator === '-')
        return a - b;
    if (operator === '*')
        return a * b;
    if (operator === '^')
        return a ^ b;
    return operator === '%' ? a % b : a / b;
}
function add(left, right) {
    if (!left.items && !right.items)
        return concat([left, right]);
    const items = [left, right].flatMap((side) => side.items ?? (isEmpty(side) ? [] : [side]));
    return items.length > operators_LONGEST_LIST
        ? mix(items)
        : listOf(items, union(left.items ? left.taints : [], right.items ? right.taints : []));
}
function slice(value, bounds) {
    const [start, end, step] = bounds.map((bound) => (isEmpty(bound) ? undefined : Number(constant(bound))));
    if (step === -1 && start === undefined && end === undefined)
        return reversed(value);
    const isPlain = step === undefined && !Number.isNaN(start) && !Number.isNaN(end);
    if (value.items)
        return isPlain ? listOf(value.items.slice(start, end), value.taints) : value;
    return mapTexts(value, (each) => (isPlain && isKnown(each) ? each.slice(start, end) : model_fact/* UNKNOWN */.HV));
}
/** The shell's `${value%pattern}` and `${value#pattern}`, for the patterns that take a path apart. */
function strip(value, operator, pattern) {
    return mapTexts(value, (each) => {
        if (pattern === '/*' && operator === '%')
            return each.replace(/\/[^/]{0,255}$/, '');
        if (pattern === '*/' && operator === '##')
            return each.slice(each.lastIndexOf('/') + 1);
        if (!pattern || /[*?[]/.test(pattern))
            return model_fact/* UNKNOWN */.HV;
        if (operator.startsWith('#'))
            return each.startsWith(pattern) ? each.slice(pattern.length) : each;
        return each.endsWith(pattern) ? each.slice(0, -pattern.length) : each;
    });
}

;// CONCATENATED MODULE: ./src/extract/code/flow/evaluate.ts














const MOST_JOINED_OUTPUTS = 16;
function evaluate(op, frame) {
    const { session } = frame;
    session.spend(1);
    if (op.op === 'literal')
        return evaluateLiteral(op, frame);
    if (op.op === 'name')
        return readName(op, frame);
    if (++session.depth > BUDGET.evaluationDepth)
        throw new BudgetExceeded('its calls are nested too deeply');
    const value = evaluateCompound(op, frame);
    session.depth--;
    return value;
}
function evaluateCompound(op, frame) {
    switch (op.op) {
        case 'member':
            return readMember(evaluate(op.object, frame), evaluate(op.key, frame), frame, op);
        case 'call':
            return evaluateCall(op, frame);
        case 'assign':
            return evaluateAssign(op, frame);
        case 'block': {
            let last;
            for (const part of op.parts)
                last = evaluate(part, frame);
            return last ?? unknown();
        }
        case 'join':
            return evaluateJoin(op.parts, frame);
        case 'operation':
            return charged(operate(op.operator, evaluateAll(op.operands, frame)), frame);
        case 'branch':
            return evaluateBranch(op.parts, frame);
        case 'output':
            return outputOf(evaluateAll(op.parts, frame));
        case 'list':
            return listOf(evaluateItems(op.items, frame));
        case 'record':
            return evaluateRecord(op.entries, frame);
        case 'spread':
            return evaluate(op.value, frame);
        case 'subshell':
            return evaluate(op.value, frameWith(frame, { process: { ...frame.process }, pipeline: undefined, captured: true }));
        case 'return': {
            const value = evaluate(op.value, frame);
            frame.returns?.push(value);
            return value_text('');
        }
        case 'loop':
            return evaluateLoop(op, frame);
        case 'function':
            return defineFunction(op, frame);
        case 'class':
            return evaluateClass(op, frame);
        case 'import':
            return evaluateImport(op, frame);
        case 'command':
            return evaluateCommand(op, evaluateItems(op.words, frame), frame);
        case 'pipe':
            return evaluatePipe(op, frame);
    }
}
/** Building long texts and lists is work too. */
function charged(value, frame) {
    frame.session.spend(((value.texts.length * firstText(value).length) >> 10) + ((value.items?.length ?? 0) >> 4));
    return value;
}
function evaluateAll(ops, frame) {
    const values = [];
    for (const op of ops)
        values.push(evaluate(op, frame));
    return values;
}
function evaluateJoin(ops, frame) {
    const parts = [];
    for (const op of ops) {
        const value = evaluate(op, frame);
        parts.push(value.items && isShell(frame.language) ? joinWith(value.items, ' ') : value);
    }
    return charged(concat(parts), frame);
}
function evaluateBranch(ops, frame) {
    const values = [];
    for (const op of ops) {
        const enclosing = enterBranch(frame.session);
        values.push(evaluate(op, frame));
        leaveBranch(frame.session, enclosing);
    }
    return either(values);
}
function evaluateLiteral(op, frame) {
    const value = value_text(op.text, frame.holes ? holesIn(op.text, frame) : CLEAN);
    if (op.numeric)
        value.numeric = true;
    if (op.range && op.text.includes(' '))
        value.span = (0,model_passage/* spanIn */.Qs)(frame.passage, op.range.start, op.range.end);
    return value;
}
/** In code that came from a string, an unknown part holds the data that was put into the string there. */
function holesIn(literal, { holes = CLEAN, passage }) {
    return holes.filter(({ mark }) => literal.includes(mark && passage.text.includes(mark) ? mark : model_fact/* UNKNOWN */.HV));
}
function outputOf(values) {
    const printed = values.filter((value) => !isEmpty(value));
    if (printed.length <= 1)
        return printed[0] ?? value_text('');
    const isPlain = printed.length <= MOST_JOINED_OUTPUTS && printed.every((value) => value.texts.length === 1);
    return isPlain ? joinWith(printed, '\n') : mix(printed);
}
function evaluateItems(ops, frame) {
    const values = [];
    for (const op of ops) {
        const value = evaluate(op, frame);
        if (op.op !== 'spread')
            values.push(value);
        else
            for (const item of value.items ?? (frame.language === 'shell' ? splitWords(value) : [value]))
                values.push(item);
    }
    frame.session.spend(values.length >> 4);
    return values;
}
function evaluateRecord(entries, frame) {
    const fields = new Map();
    const record = recordOf(fields);
    for (const entry of entries) {
        const key = entry.key && evaluate(entry.key, frame);
        const value = evaluate(entry.value, frame);
        const name = constant(key);
        if (name !== undefined)
            fields.set(name, value);
        else if (key)
            record.taints = union(record.taints, taintsOf([key, value]));
        else {
            for (const [inner, field] of value.fields ?? [])
                fields.set(inner, field);
            record.taints = union(record.taints, value.items ? taintsOf([value]) : value.taints);
            record.environment ??= value.environment;
        }
    }
    return record;
}
function evaluateCall(op, frame) {
    const callee = evaluate(op.callee, frame);
    const positional = evaluateItems(op.args, frame);
    const keywords = op.named && evaluateRecord(op.named, frame);
    // Keywords whose names are not known are still passed.
    if (keywords?.taints.length)
        keywords.fields?.set(model_fact/* UNKNOWN */.HV, unknown(keywords.taints));
    const args = argumentsOf(positional, keywords?.fields);
    if (!op.decorates)
        return callValue(callee, args, frame, op);
    decorate(callee, args, frame, op);
    return unknown();
}
function evaluateAssign(op, frame) {
    const value = evaluate(op.value, frame);
    bind(op.target, value, op.declares, frame, op);
    if (frame.language === 'shell' && op.target.op === 'name')
        setVariable(op.target.name, value, frame, op);
    return isShell(frame.language) ? value_text('') : value;
}
function evaluateClass(op, frame) {
    const defined = defineClass(op, frame);
    for (const base of defined.parents ?? [])
        decorate(base, argumentsOf([defined]), frame, op);
    return defined;
}
function evaluateImport(op, frame) {
    const module = frame.session.machine.importModule(op.module, frame, op, op.wanted);
    if (op.everything)
        frame.scope.imported.push(module);
    return module;
}
function evaluateLoop(op, frame) {
    const { session } = frame;
    const collection = evaluate(op.over, frame);
    noteEnvironment([collection], frame, op);
    const rounds = roundsOver(collection, op.bodyLength, frame);
    const results = [];
    session.loops++;
    const enclosing = enterBranch(session);
    for (const round of rounds) {
        if (op.target)
            bind(op.target, round, frame.language !== 'shell', frame, op);
        results.push(evaluate(op.body, frame));
    }
    leaveBranch(session, enclosing);
    session.loops--;
    return frame.language === 'shell' ? either(results) : resultsOf(collection, results);
}

;// CONCATENATED MODULE: ./src/extract/code/flow/module-files.ts

const SCRIPT_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.tsx', '.jsx', '/index.js', '/index.ts'];
const MOST_FOLDERS = 6;
/** Such a name needs no normalising as a path. */
const DOTTED_NAME = /^\w+(?:\.\w+)*$/;
/** The files that an import may mean, best first, and whether it can only mean a file of the same tree. */
function moduleFiles(name, language, importer, folder) {
    const here = external_node_path_.posix.dirname(importer);
    const isLocal = name.startsWith('.');
    if (language !== 'python') {
        if (!isLocal)
            return { candidates: [], isLocal };
        const path = external_node_path_.posix.join(here, name);
        return { candidates: [...SCRIPT_ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')], isLocal };
    }
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const relative = name.slice(dots).replaceAll('.', '/');
    const isPlain = DOTTED_NAME.test(name);
    const candidates = [];
    for (const each of isLocal ? [external_node_path_.posix.join(here, '../'.repeat(dots - 1))] : searchPath(here, folder)) {
        const path = isPlain && each !== '.' ? `${each}/${relative}` : external_node_path_.posix.join(each, relative);
        candidates.push(`${path}.py`, isPlain ? `${path}/__init__.py` : external_node_path_.posix.join(path, '__init__.py'));
    }
    return { candidates, isLocal };
}
/** Scripts commonly add their parent folders, or the skill's `scripts`, to Python's search path. */
function searchPath(here, folder) {
    const folders = new Set([here]);
    for (let each = here; each !== folder && each !== '.' && folders.size < MOST_FOLDERS && each.length > 1;) {
        folders.add((each = external_node_path_.posix.dirname(each)));
    }
    return [...folders.add(folder === '.' || !folder ? 'scripts' : `${folder}/scripts`)];
}

;// CONCATENATED MODULE: ./src/extract/code/flow/scripts.ts











const scripts_MOST_ALTERNATIVES = 16;
function topFrame(session, passage, language) {
    return {
        session,
        passage,
        language,
        scope: newScope(),
        process: newProcess(),
        traits: [],
        nesting: 0,
        holes: undefined,
        stdin: undefined,
        pipeline: undefined,
        captured: false,
        returns: undefined,
    };
}
function runPassage(frame) {
    const { session, passage, language } = frame;
    const isFragment = !passage.whole && !passage.hidden && passage.reach !== 'automatic';
    return session.machine.evaluate(session.programs.lower(passage.text, language, isFragment), frame);
}
function runText(code, language, frame, at, argv) {
    const outer = frame.passage;
    const results = code.texts.slice(0, scripts_MOST_ALTERNATIVES).map((text) => {
        if (!/[A-Za-z:]/.test(text))
            return unknown();
        const depth = (outer.hidden?.depth ?? 0) + (code.hidden?.depth ?? 0);
        if (frame.nesting >= BUDGET.nestedCode)
            throw new BudgetExceeded('it has code within strings too many levels deep');
        if (depth > limits/* LIMITS */.b.decodingDepth)
            throw new BudgetExceeded('it has code that is encoded too many times');
        frame.session.spend(20 + (text.length >> 2));
        const { span } = code;
        const exact = outer.exact && span?.file === outer.span.file && span.end - span.start === text.length;
        const passage = {
            text,
            language,
            span: exact ? span : spanAt(frame, at),
            exact,
            reach: outer.reach,
            traits: outer.traits,
            hidden: code.hidden ? { by: code.hidden.by, text: shown(text), depth } : outer.hidden,
        };
        const sharesScope = language === frame.language && (!argv || language === 'shell');
        const scope = sharesScope && !argv ? frame.scope : newScope(sharesScope ? frame.scope : undefined);
        const process = argv ? newProcess(argv, frame.process.folder) : frame.process;
        const holes = code.taints.filter(({ kind }) => kind !== 'decoded');
        const nesting = frame.nesting + 1;
        const output = runPassage(frameWith(frame, { passage, language, scope, process, holes, nesting, pipeline: undefined }));
        return isShell(language) || sharesScope ? output : printedBy(process.descriptors);
    });
    return either(results);
}
function printedBy(descriptors) {
    return descriptors.get('printed') ?? unknown();
}
function runFile(passage, caller, argv) {
    const { session } = caller;
    const { language, span } = passage;
    if (!(0,model_passage/* isCode */._m)(language) || session.running.has(span.file))
        return unknown();
    const { stdin, scope, process } = caller;
    const inherited = argv === 'sourced' ? { stdin, scope, process } : { stdin, process: newProcess(argv) };
    const frame = frameWith(topFrame(session, passage, language), inherited);
    session.allowFor(passage.text);
    session.running.add(span.file);
    const output = runPassage(frame);
    session.running.delete(span.file);
    return isShell(language) ? output : printedBy(frame.process.descriptors);
}
/** Runs the top level of a module, once, and gives its variables. */
function loadModule(session, passage, language) {
    const { file } = passage.span;
    const loaded = session.modules.get(file);
    if (loaded)
        return loaded;
    const frame = topFrame(session, passage, language);
    const { variables, imported } = frame.scope;
    const module = amended(recordOf(variables), { definitions: 'module', parents: imported });
    session.modules.set(file, module);
    const exported = recordOf(new Map());
    const holder = recordOf(new Map([['exports', exported]]));
    if (language.endsWith('script'))
        variables.set('module', holder).set('exports', exported);
    const { branch, loops, calls } = session;
    Object.assign(session, { branch: undefined, loops: 0, calls: 0 });
    session.allowFor(passage.text);
    session.running.add(file);
    runPassage(frame);
    session.running.delete(file);
    Object.assign(session, { branch, loops, calls });
    const replaced = holder.fields?.get('exports') ?? exported;
    if (replaced.closure ?? replaced.definitions)
        session.modules.set(file, replaced);
    else
        imported.push(replaced);
    return session.modules.get(file) ?? module;
}
function importModule(name, frame, at, wanted) {
    const { session, language } = frame;
    const library = () => libraryValue(name.replace(/^node:/, ''), frame, at);
    if (language === 'powershell')
        return library();
    const written = session.files.size > 0
        ? [`${name}.py`, name].map((path) => session.files.get(normalisePath(path, frame))).find(Boolean)
        : undefined;
    if (written)
        return runCode('import', written, language, frame, at, []);
    const { file } = frame.passage.span;
    const { folder } = session.context;
    const { candidates, isLocal } = moduleFiles(name, language, file, folder);
    const isKnownLibrary = session.knowledge.library(language).active.has(name.split('.')[0] ?? name);
    for (const path of candidates) {
        const passage = session.context.open(path);
        if (!passage || path === file)
            continue;
        session.refer(frame, at, ownPath(path, folder), 'import');
        // A file cannot take the place of a library that the catalogue knows, or an empty `os.py` would hide every call.
        if (!isLocal && isKnownLibrary)
            return library();
        if (!(0,model_passage/* isCode */._m)(passage.language))
            return parseDocument(value_text(passage.text), 'json', frame) ?? unknown();
        const module = loadModule(session, passage, passage.language);
        return external_node_path_.posix.basename(path) === '__init__.py' ? amended(module, { api: packagePrefix(name) }) : module;
    }
    // A folder without `__init__.py` is a package too, and its modules are found when they are named.
    const inner = wanted && !isKnownLibrary ? moduleFiles(`${name}.${wanted}`, language, file, folder).candidates : [];
    const isFolder = isLocal || inner.some((path) => session.context.open(path));
    if (language === 'python' && isFolder)
        return amended(unknown(), { definitions: 'module', api: packagePrefix(name) });
    return library();
}
function packagePrefix(name) {
    return name.endsWith('.') ? name : `${name}.`;
}

// EXTERNAL MODULE: ./src/model/runs.ts
var runs = __webpack_require__(50923);
;// CONCATENATED MODULE: ./src/extract/code/flow/uncalled.ts




const WORD_PART = (0,runs/* alphabet */.I6)(/[\w$]/);
/** Follows the functions of a file that nothing called, those that nothing names first. */
function runUncalled(frame) {
    const { session, passage } = frame;
    const instances = new Map();
    const { file } = passage.span;
    const done = new Set();
    const runs = [];
    for (let waiting = session.closures.get(file); waiting; waiting = session.closures.get(file)) {
        session.closures.delete(file);
        for (const closure of waiting)
            if (closure.ran)
                done.add(closure.op);
        for (const closure of unnamedFirst(waiting.filter(({ op }) => !done.has(op)), passage.text)) {
            const { op, owner, frame: home } = closure;
            const args = argumentsOf([], undefined, undefined, unknown());
            if (owner && !instances.has(owner))
                instances.set(owner, instantiate(owner, args, home, op));
            if (closure.ran || done.has(op))
                continue;
            const run = () => callClosure(closure, argumentsOf([], undefined, owner && instances.get(owner), args.rest), home, op);
            run();
            if (closure.ran ? closure.effective : op.read)
                runs.push({ run, epoch: session.epoch });
            done.add(op);
        }
    }
    // Their order is not known, so one that ran before another stored some data is followed again.
    const { epoch: last } = session;
    for (const { run, epoch } of runs)
        if (epoch < last)
            run();
    session.closures.delete(file);
}
/** Those of the names that the text has more than once. */
function repeatedIn(source, names) {
    const shapeOf = (length, first) => length * 128 + first;
    const shapes = new Set(names.map((name) => shapeOf(name.length, name.charCodeAt(0))));
    const seen = new Set();
    const repeated = new Set();
    const units = (0,runs/* unitsOf */.$J)(source);
    for (let start = 0, end; start < source.length; start = end + 1) {
        end = (0,runs/* endOfRun */.q_)(units, WORD_PART, start);
        if (end === start || !shapes.has(shapeOf(end - start, units[start])))
            continue;
        const word = source.slice(start, end);
        (seen.has(word) ? repeated : seen).add(word);
    }
    return repeated;
}
function unnamedFirst(closures, source) {
    const names = closures.map(({ op }) => op.name).filter(Boolean);
    if (closures.length < 2 || names.length === 0)
        return closures;
    const repeated = repeatedIn(source, names);
    return closures.sort((a, b) => Number(repeated.has(a.op.name)) - Number(repeated.has(b.op.name)));
}

;// CONCATENATED MODULE: ./src/extract/code/precheck.ts


const GIVES_VALUE = new Set([
    'decode',
    'characters',
    'origin',
    'text',
    'list',
    'walk',
    'own-path',
    'change-folder',
]);
const WORD = /[\w$-]+/g;
/** Relative imports, and escapes or look-alike letters that spell a name without its plain letters. */
const ALWAYS_PARSED = /\b(?:from|import)\s{0,9}['"]?\.|\\u[\d{]|[\u00aa\u00ba\u017f\u1d2c-\u1dbf\u2071-\u2189\uff21-\uff5a\ufb00-\ufb06]|\ud835/;
const PYTHON_IMPORT = /(?:\bfrom[ \t]{1,9}([\w.]{1,200})[ \t]{1,9})?\bimport[ \t(]+([\w., \t]*)/g;
/**
 * Tells from its words alone whether code can reach an active entry of the catalogue. To call `a.b.c`, code has to
 * spell `a` and `c`, unless it computes a name, which takes an entry of its own or a subscript.
 */
class Precheck {
    /** For each word, the sets of other words that would complete a name. */
    needs = new Map();
    pattern;
    words;
    constructor(names, subscriptsAreMembers, isTrigger) {
        const active = [...names.calls, ...names.properties].filter(([, entries]) => entries.some(isTrigger));
        const spellings = active.flatMap(([name]) => [name, ...aliasesOf(name, names)]);
        for (const name of spellings) {
            const words = name.match(WORD) ?? [];
            const [first, last] = [words[0], words.at(-1)];
            // `fs['write' + 'File']` spells only `fs`.
            if (first && last)
                this.add(first, subscriptsAreMembers ? [] : [last]);
        }
        if (subscriptsAreMembers) {
            for (const [alias, meaning] of names.aliases)
                if (meaning === '')
                    this.add(alias, []);
        }
        this.words = new Set([...this.needs].flatMap(([word, sets]) => [word, ...sets.flat()]));
        this.pattern = new RegExp(`\\b(?:${[...this.words]
            .map((word) => word.replaceAll('$', '\\$'))
            .sort()
            .reverse()
            .join('|')})\\b`, 'g');
    }
    mayAct(text) {
        return this.hasName(new Set(text.match(this.pattern))) || ALWAYS_PARSED.test(text);
    }
    hasName(found) {
        for (const word of found) {
            if (this.needs.get(word)?.some((others) => others.every((other) => found.has(other))))
                return true;
        }
        return false;
    }
    add(word, others) {
        if (!this.needs.get(word)?.push(others))
            this.needs.set(word, [others]);
    }
}
function aliasesOf(name, { aliases }) {
    return [...aliases]
        .filter(([, meaning]) => meaning !== '' && (name === meaning || name.startsWith(`${meaning}.`)))
        .map(([alias, meaning]) => alias + name.slice(meaning.length));
}
/** The modules that Python code imports, any of which may be a file of the skill. */
function pythonImports(text) {
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = '']) => {
        const names = list.split(',').map((each) => each.trim().split(/\s/)[0] ?? '');
        return from ? [from, ...names.map((name) => `${from}.${name}`)] : names;
    });
}
function importsOwnFile(code, file, context) {
    if (!code.includes('import'))
        return false;
    const isOwn = (module) => moduleFiles(module, 'python', file, context.folder).candidates.some((path) => context.open(path));
    return [...new Set(pythonImports(code))].some(isOwn);
}
/** `curl` or `env` alone in a code span names a program; it does not run it. */
function isLoneWord({ text, whole, reach, hidden }) {
    return !whole && !hidden && reach !== 'automatic' && /^[\w.-]*$/.test(text.trim());
}
class Prechecks {
    knowledge;
    checks = new Map();
    bodies;
    constructor(knowledge) {
        this.knowledge = knowledge;
    }
    /** The passages of one file that can give a fact, a reference or a tool, or a value to one that can. */
    worthParsing(passages, context) {
        const python = passages.filter(({ language }) => language === 'python');
        const scripts = passages.filter(({ language }) => language.endsWith('script'));
        const skipped = new Set([...this.inert(python, context), ...this.inert(scripts, context)]);
        return passages.filter((passage) => !skipped.has(passage) && !isLoneWord(passage));
    }
    /** Whether the body of a Python function names an entry that acts, or that gives a value worth following. */
    bodyMayAct(code, { passage, session }) {
        return this.bodyCheck.mayAct(code) || importsOwnFile(code, passage.span.file, session.context);
    }
    /** The same for a body with these keywords and a name that stands for `api`. */
    apiMayAct(api, keywords) {
        return this.bodyCheck.hasName(new Set([...(api.match(WORD) ?? []), ...keywords]));
    }
    /** Those of a body's names that are part of a name in the catalogue. */
    keywordsAmong(names) {
        const { words } = this.bodyCheck;
        return names.filter((name) => words.has(name));
    }
    get bodyCheck() {
        const isTrigger = (entry) => isActive(entry) || (GIVES_VALUE.has(entry.do) && entry.as !== 'input');
        return (this.bodies ??= new Precheck(this.knowledge.library('python'), false, isTrigger));
    }
    /** Fences share their names, so they are judged together. */
    inert(passages, context) {
        const [first] = passages;
        if (!first)
            return passages;
        const isPython = first.language === 'python';
        const names = this.knowledge.library(isPython ? 'python' : 'javascript');
        let check = this.checks.get(names);
        if (!check)
            this.checks.set(names, (check = new Precheck(names, !isPython, isActive)));
        const text = passages.map((passage) => passage.text).join('\n');
        return check.mayAct(text) || (isPython && importsOwnFile(text, first.span.file, context)) ? [] : passages;
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/reader.ts
/** Thrown at anything that a reader does not expect. One instance serves, as taking a stack trace is slow. */
const UNEXPECTED = new Error('The code needs its grammar');
/** The same, where no other reading is to be tried. */
const UNREADABLE = new Error('The code needs its grammar');
/** Well within the budgets for nesting and size, so that only the grammar's parser has to enforce those. */
const DEEPEST = 200;
const LONGEST = 1_000_000;
/** Characters that end a line, or count as space, in one language or parser and not in another. */
const AMBIGUOUS = /\r(?!\n)|[\0\f\v\u2028\u2029]/;
const NO_CHILDREN = [];
function inField(field, node) {
    node.field = field;
    return node;
}
function leafAt(type, start, end, named = true) {
    return { type, field: undefined, named, start, end, children: NO_CHILDREN };
}
function fits(node, depth) {
    for (const child of node.children)
        if (depth === 0 || !fits(child, depth - 1))
            return false;
    return true;
}
/**
 * A recursive-descent parser for well-formed, everyday code. It builds those nodes of the grammar's tree that lowering
 * uses, many times faster than the grammar does, and gives up where the grammar would have to recover or to guess.
 */
class Reader {
    source;
    kind = 'end';
    token = '';
    start = 0;
    end = 0;
    /** Where the previous token ends. */
    last = 0;
    constructor(source) {
        this.source = source;
    }
    read() {
        if (this.source.length > LONGEST || AMBIGUOUS.test(this.source))
            return undefined;
        try {
            const root = this.program();
            return fits(root, DEEPEST) ? root : undefined;
        }
        catch (error) {
            if (error === UNEXPECTED || error === UNREADABLE || error instanceof RangeError)
                return undefined;
            throw error;
        }
    }
    /** Where a sticky pattern ends if it matches at `from`, or else -1. */
    endOf(pattern, from) {
        pattern.lastIndex = from;
        return pattern.test(this.source) ? pattern.lastIndex : -1;
    }
    /** Makes what a sticky pattern matches the current token. */
    scan(kind, pattern, from) {
        const end = this.endOf(pattern, from);
        if (end < 0)
            throw UNREADABLE;
        this.kind = kind;
        this.token = this.source.slice(from, end);
        this.start = from;
        this.end = end;
    }
    is(token) {
        return this.token === token;
    }
    isKind(kind) {
        return this.kind === kind;
    }
    eat(token) {
        if (this.token !== token)
            return false;
        this.advance();
        return true;
    }
    expect(token) {
        if (!this.eat(token))
            throw UNEXPECTED;
    }
    /** After an item of a list, takes the comma that must come unless the list closes. */
    separator(closer) {
        if (this.token !== closer)
            this.expect(',');
    }
    /** Takes the current token as a node. */
    leaf(type, named = true) {
        const node = leafAt(type, this.start, this.end, named);
        this.advance();
        return node;
    }
    word(type) {
        if (this.kind !== 'word')
            throw UNEXPECTED;
        return this.leaf(type);
    }
    operator() {
        return inField('operator', this.leaf(this.token, false));
    }
    /** A node that ends with the previous token. */
    node(type, start, children = NO_CHILDREN) {
        return { type, field: undefined, named: true, start, end: this.last, children };
    }
}
function isWordStart(code) {
    return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
}
function isDigit(code) {
    return code >= 48 && code <= 57;
}
/** Ranks operators, given in groups from the loosest to the tightest. */
function precedences(...groups) {
    return new Map(groups.flatMap((group, index) => group.split(' ').map((symbol) => [symbol, index + 1])));
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/javascript-tokens.ts

const SPACE = /(?:[ \t\r\n]|\/\/.*(?!.)|\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*/y;
const javascript_tokens_WORD = /#?[\w$]+/y;
const NUMBER = /(?:0[xob][\da-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[-+]?\d+)?)n?(?![\w$])/iy;
const STRING = /"[^"\\\n]*(?:\\(?:\r\n|[^\r])[^"\\\n]*)*"|'[^'\\\n]*(?:\\(?:\r\n|[^\r])[^'\\\n]*)*'/y;
/** A `>` is always taken alone, as it may close a list of types. Comments in HTML's style are left to the grammar. */
const SYMBOL = /(?!<!--|-->|\/\*)(?:[()[\]{},;:~`>]|\.(?:\.\.)?|=>|\?\.(?!\d)|\+\+|--|[=!]==|(?:\*\*|<<|&&|\|\||\?\?|[-+*/%&|^<=!])=?|\?)/y;
const TYPE_PREFIXES = new Set(['keyof', 'typeof', 'readonly', 'unique', 'infer', 'asserts', 'new', '-']);
const CLOSERS = new Map([
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
    ['<', '>'],
]);
/** What may stand in a type between brackets, besides words, literals and more brackets. */
const TYPE_SYMBOLS = new Set(', ; : ? . ... | & => = -'.split(' '));
const MAY_RUN = /\((?!\) =>)|`|=(?!>)|\b(?:new|delete)\b/;
/** Tokens, and TypeScript's types, which lowering has no use for and which are only skipped. */
class JavaScriptTokens extends Reader {
    typed;
    /** How much has been read in vain. Trying one reading and then another could otherwise take exponential time. */
    wasted = 0;
    constructor(source, typed) {
        super(source);
        this.typed = typed;
    }
    advance() {
        const { source } = this;
        let from = (this.last = this.end);
        let code = source.charCodeAt(from);
        if (code === 32)
            code = source.charCodeAt(++from);
        if (code <= 32 || code === 47)
            code = source.charCodeAt((from = this.endOf(SPACE, from)));
        if (from >= source.length) {
            this.kind = 'end';
            this.token = '';
            this.start = this.end = from;
        }
        else if (isWordStart(code) || code === 36 || code === 35)
            this.scan('word', javascript_tokens_WORD, from);
        else if (code === 34 || code === 39)
            this.scan('quote', STRING, from);
        else if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(from + 1))))
            this.scan('number', NUMBER, from);
        else
            this.scan('symbol', SYMBOL, from);
    }
    startsLine() {
        for (let at = this.last; at < this.start; at++)
            if (this.source.charCodeAt(at) === 10)
                return true;
        return false;
    }
    /** Whether the text after the current token matches a sticky pattern. */
    precedes(pattern) {
        return this.endOf(pattern, this.end) >= 0;
    }
    /** Reads on, and goes back if that fails or gives nothing. */
    attempt(read) {
        const { kind, token, start, end, last } = this;
        try {
            const result = read();
            if (result)
                return result;
        }
        catch (error) {
            if (error !== UNEXPECTED)
                throw error;
        }
        if ((this.wasted += this.end - start) > 2 * this.source.length)
            throw UNREADABLE;
        this.kind = kind;
        this.token = token;
        this.start = start;
        this.end = end;
        this.last = last;
        return undefined;
    }
    skipAnnotation() {
        if (this.typed && this.eat(':'))
            this.skipType();
    }
    skipTypeList() {
        if (this.typed && this.is('<'))
            this.skipBrackets();
    }
    skipType() {
        if (this.is('|') || this.is('&'))
            this.advance();
        do
            this.skipSimpleType();
        while (this.eat('|') || this.eat('&'));
        if (this.startsLine())
            return;
        if (this.eat('is'))
            this.skipType();
        else if (this.eat('extends')) {
            this.skipType();
            if (!this.eat('?'))
                return;
            this.skipType();
            this.expect(':');
            this.skipType();
        }
    }
    skipSimpleType() {
        while (TYPE_PREFIXES.has(this.token)) {
            this.advance();
            if (this.startsLine())
                throw UNEXPECTED;
        }
        this.skipTypeList();
        if (this.is('(')) {
            this.skipBrackets();
            if (this.eat('=>'))
                this.skipType();
        }
        else if (this.eat('import') || CLOSERS.has(this.token))
            this.skipBrackets();
        else if (this.is('`'))
            this.template();
        else if (this.isKind('symbol') || this.isKind('end'))
            throw UNEXPECTED;
        else
            this.advance();
        for (;;) {
            if (this.eat('.'))
                this.word('type_identifier');
            else if ((this.is('[') || this.is('<')) && !this.startsLine())
                this.skipBrackets();
            else
                return;
        }
    }
    /** Skips brackets that hold only types. */
    skipBrackets() {
        const closer = CLOSERS.get(this.token);
        if (!closer)
            throw UNEXPECTED;
        this.advance();
        while (!this.eat(closer)) {
            if (CLOSERS.has(this.token))
                this.skipBrackets();
            else if (this.is('`'))
                this.template();
            else if (this.isKind('end') || (this.isKind('symbol') && !TYPE_SYMBOLS.has(this.token)))
                throw UNEXPECTED;
            else
                this.advance();
        }
    }
    /** In `a < b > (c)`, TypeScript sees a call if what is between the angle brackets can be types. */
    skipsTypeArguments() {
        if (!this.typed || !this.is('<'))
            return false;
        const { start } = this;
        const isSkipped = this.attempt(() => {
            this.advance();
            do
                this.skipType();
            while (this.eat(','));
            return this.eat('>') && (this.is('(') || this.is('`'));
        });
        // Types are skipped loosely, so nothing that could run as an operand of `<` may be taken for one.
        if (isSkipped && MAY_RUN.test(this.source.slice(start, this.last)))
            throw UNREADABLE;
        return isSkipped ?? false;
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/javascript-expressions.ts


const PRECEDENCE = precedences('??', '||', '&&', '|', '^', '&', '== != === !==', '< > <= >= in instanceof as satisfies', '<< >> >>>', '+ -', '* / %', '**');
const POWER = 12;
const AUGMENTED = new Set('+= -= *= /= %= **= &= |= ^= <<= >>= >>>= &&= ||= ??='.split(' '));
const UNARY = new Set('! - + ~ typeof void delete'.split(' '));
const CONSTANTS = new Set('true false null undefined this super'.split(' '));
const KEYWORDS = new Set(`break case catch class const continue debugger default delete do else enum export extends finally for function if
  import in instanceof new return switch throw try typeof var void while with`.split(/\s+/));
const javascript_expressions_CLOSERS = new Set(['', ')', ']', '}', ',', ';', ':']);
const GREATER = />{1,3}=?/y;
const REGEX = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.)*\])+\/[a-z]*/y;
const TEMPLATE_TEXT = /[^`\\$]*(?:(?:\\[^]|\$(?!\{))[^`\\$]*)*/y;
const ARROW = /[ \t]*=>/y;
const PARAMETER_START = /\s*(?:[){[/]|\.\.\.|[\w$]+\s*(?:[,:/]|\?[:,)]|=(?!=)|\)\s*[=:]))/y;
const ASYNC_ARROW = /[ \t]*(?:[(<]|[\w$]+[ \t]*=>)/y;
const FUNCTION_KEYWORD = /[ \t]+function\b/y;
class JavaScriptExpressions extends JavaScriptTokens {
    identifier() {
        if (KEYWORDS.has(this.token))
            throw UNEXPECTED;
        return this.word('identifier');
    }
    expressions() {
        const first = this.expression();
        if (!this.is(','))
            return first;
        const parts = [first];
        while (this.eat(','))
            parts.push(this.expression());
        return this.node('sequence_expression', first.start, parts);
    }
    expression() {
        const { start } = this;
        if (this.eat('yield')) {
            const isBare = this.startsLine() || (!this.eat('*') && javascript_expressions_CLOSERS.has(this.token));
            return this.node('yield_expression', start, isBare ? [] : [this.expression()]);
        }
        const head = this.arrowHead();
        if (head) {
            const body = inField('body', this.is('{') ? this.block() : this.expression());
            return this.node('arrow_function', start, [head, body]);
        }
        const left = this.binary(0);
        if (this.eat('?')) {
            const consequence = inField('consequence', this.expression());
            this.expect(':');
            const parts = [inField('condition', left), consequence, inField('alternative', this.expression())];
            return this.node('ternary_expression', start, parts);
        }
        if (!this.is('=') && !AUGMENTED.has(this.token))
            return left;
        // Here a pattern has been read as an expression, which differs in its defaults.
        if ((left.type === 'array' || left.type === 'object') && this.source.slice(start, left.end).includes('='))
            throw UNEXPECTED;
        const type = this.is('=') ? 'assignment_expression' : 'augmented_assignment_expression';
        return this.node(type, start, [inField('left', left), this.operator(), inField('right', this.expression())]);
    }
    /** Takes the parameters and the `=>` of an arrow function, if one starts here. */
    arrowHead() {
        const isAsync = this.is('async') && this.precedes(ASYNC_ARROW);
        const isLikely = this.isKind('word')
            ? isAsync || this.precedes(ARROW)
            : this.is('<') || (this.is('(') && this.precedes(PARAMETER_START));
        if (!isLikely)
            return undefined;
        return this.attempt(() => {
            if (isAsync)
                this.advance();
            const head = this.isKind('word') ? inField('parameter', this.identifier()) : this.signature();
            return this.eat('=>') ? head : undefined;
        });
    }
    /** An expression whose operators all bind more tightly than `above`. */
    binary(above) {
        const { start } = this;
        for (let left = this.unary();;) {
            if (this.is('>'))
                this.scan('symbol', GREATER, this.start);
            const rank = PRECEDENCE.get(this.token) ?? 0;
            if (rank <= above)
                return left;
            if (this.is('as') || this.is('satisfies')) {
                if (!this.typed || this.startsLine())
                    throw UNEXPECTED;
                this.advance();
                this.skipType();
                left = this.node('as_expression', start, [left]);
            }
            else {
                const operator = this.operator();
                const right = inField('right', this.binary(rank === POWER ? rank - 1 : rank));
                left = this.node('binary_expression', start, [inField('left', left), operator, right]);
            }
        }
    }
    unary() {
        const { start, token } = this;
        if (this.eat('await'))
            return this.node('await_expression', start, [this.unary()]);
        if (UNARY.has(token) || token === '++' || token === '--') {
            const parts = [this.operator(), inField('argument', this.unary())];
            return this.node(UNARY.has(token) ? 'unary_expression' : 'update_expression', start, parts);
        }
        const value = this.postfix(true);
        if ((!this.is('++') && !this.is('--')) || this.startsLine())
            return value;
        return this.node('update_expression', start, [inField('argument', value), this.operator()]);
    }
    postfix(mayCall) {
        const { start } = this;
        for (let value = this.atom();;) {
            const isOptional = this.eat('?.');
            if (this.eat('.') || (isOptional && this.isKind('word'))) {
                const property = inField('property', this.word('property_identifier'));
                value = this.node('member_expression', start, [inField('object', value), property]);
            }
            else if (this.eat('[')) {
                const index = inField('index', this.expressions());
                this.expect(']');
                value = this.node('subscript_expression', start, [inField('object', value), index]);
            }
            else if (this.is('`') || (mayCall && (this.is('(') || this.skipsTypeArguments()))) {
                const given = inField('arguments', this.is('`') ? this.template() : this.list('arguments', ')'));
                value = this.node('call_expression', start, [inField('function', value), given]);
            }
            else if (isOptional)
                throw UNEXPECTED;
            else if (this.typed && this.is('!') && !this.startsLine())
                this.advance();
            else
                return value;
        }
    }
    list(type, closer) {
        const { start } = this;
        const items = [];
        this.advance();
        while (!this.eat(closer)) {
            if (closer === ']' && this.eat(','))
                continue;
            const { start: from } = this;
            items.push(this.eat('...') ? this.node('spread_element', from, [this.expression()]) : this.expression());
            this.separator(closer);
        }
        return this.node(type, start, items);
    }
    atom() {
        const { start, token } = this;
        if (this.isKind('quote'))
            return this.leaf('string');
        if (this.isKind('number'))
            return this.leaf('number');
        switch (token) {
            case '(':
                return this.parenthesized();
            case '[':
                return this.list('array', ']');
            case '{':
                return this.object();
            case '`':
                return this.template();
            case '/':
            case '/=':
                this.scan('quote', REGEX, start);
                return this.leaf('regex');
            case 'function':
                return this.function('function_expression');
            case 'async':
                return this.precedes(FUNCTION_KEYWORD) ? this.function('function_expression') : this.identifier();
            case 'class':
                return this.class('class');
            case 'new':
            case 'import':
                this.advance();
                if (this.eat('.'))
                    return this.node('meta_property', start, [this.word('property_identifier')]);
                return token === 'new' ? this.construction(start) : this.node('import', start);
            default:
                return CONSTANTS.has(token) ? this.leaf(token) : this.identifier();
        }
    }
    construction(start) {
        const parts = [inField('constructor', this.postfix(false))];
        if (this.is('(') || this.skipsTypeArguments())
            parts.push(inField('arguments', this.list('arguments', ')')));
        return this.node('new_expression', start, parts);
    }
    parenthesized() {
        const { start } = this;
        this.expect('(');
        const inner = this.expressions();
        this.expect(')');
        return this.node('parenthesized_expression', start, [inner]);
    }
    template() {
        const { start, source } = this;
        const holes = [];
        let at = this.endOf(TEMPLATE_TEXT, this.end);
        while (source.startsWith('${', at)) {
            this.end = at + 2;
            this.advance();
            const inner = this.expressions();
            if (!this.is('}'))
                throw UNEXPECTED;
            this.last = this.end;
            holes.push(this.node('template_substitution', at, [inner]));
            at = this.endOf(TEMPLATE_TEXT, this.end);
        }
        if (source.charAt(at) !== '`')
            throw UNREADABLE;
        this.end = at + 1;
        this.advance();
        return this.node('template_string', start, holes);
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/javascript-definitions.ts


const MODIFIERS = new Set('static async get set public private protected readonly override'.split(' '));
const PARAMETER_MODIFIERS = new Set(['public', 'private', 'protected', 'readonly']);
const KEY_START = /[ \t]+[\w$#*['"]|\*/y;
/** Functions, classes, objects and patterns. */
class JavaScriptDefinitions extends JavaScriptExpressions {
    endStatement() {
        if (!this.eat(';') && !this.is('}') && !this.isKind('end') && !this.startsLine())
            throw UNEXPECTED;
    }
    function(type) {
        const { start } = this;
        this.eat('async');
        this.expect('function');
        this.eat('*');
        const parts = this.isKind('word') ? [inField('name', this.identifier())] : [];
        parts.push(this.signature(), inField('body', this.block()));
        return this.node(type, start, parts);
    }
    /** Gives the parameters, and skips the types around them. */
    signature() {
        const { start } = this;
        const parameters = [];
        this.skipTypeList();
        this.expect('(');
        while (!this.eat(')')) {
            parameters.push(this.parameter());
            this.separator(')');
        }
        this.skipAnnotation();
        return inField('parameters', this.node('formal_parameters', start, parameters));
    }
    parameter() {
        const { start } = this;
        const parts = [];
        while (PARAMETER_MODIFIERS.has(this.token) && this.precedes(KEY_START))
            parts.push(this.leaf('accessibility_modifier'));
        parts.push(inField('pattern', this.pattern()));
        if (this.typed)
            this.eat('?');
        this.skipAnnotation();
        if (this.eat('='))
            parts.push(inField('value', this.expression()));
        return this.node('required_parameter', start, parts);
    }
    pattern() {
        const { start } = this;
        if (this.eat('...'))
            return this.node('rest_pattern', start, [this.pattern()]);
        const closer = this.eat('[') ? ']' : this.eat('{') ? '}' : undefined;
        if (!closer)
            return this.identifier();
        const parts = [];
        while (!this.eat(closer)) {
            if (this.eat(','))
                continue;
            parts.push(closer === ']' || this.is('...') ? this.withDefault(this.pattern()) : this.propertyPattern());
            this.separator(closer);
        }
        return this.node(closer === ']' ? 'array_pattern' : 'object_pattern', start, parts);
    }
    propertyPattern() {
        const key = this.key();
        if (!this.eat(':'))
            return this.withDefault(this.shorthand(key));
        return this.node('pair_pattern', key.start, [
            inField('key', key),
            inField('value', this.withDefault(this.pattern())),
        ]);
    }
    withDefault(target) {
        if (!this.eat('='))
            return target;
        return this.node('assignment_pattern', target.start, [
            inField('left', target),
            inField('right', this.expression()),
        ]);
    }
    shorthand(key) {
        if (key.type !== 'property_identifier')
            throw UNEXPECTED;
        return this.node('shorthand_property_identifier', key.start);
    }
    key() {
        const { start } = this;
        if (this.isKind('quote'))
            return this.leaf('string');
        if (this.isKind('number'))
            return this.leaf('number');
        if (!this.eat('['))
            return this.word('property_identifier');
        const computed = this.expression();
        this.expect(']');
        return this.node('computed_property_name', start, [computed]);
    }
    modifiedKey() {
        while (MODIFIERS.has(this.token) && this.precedes(KEY_START))
            this.advance();
        this.eat('*');
        return this.key();
    }
    method(start, key) {
        if (!this.is('(') && !this.is('<'))
            return undefined;
        return this.node('method_definition', start, [
            inField('name', key),
            this.signature(),
            inField('body', this.block()),
        ]);
    }
    object() {
        const { start } = this;
        const entries = [];
        this.advance();
        while (!this.eat('}')) {
            entries.push(this.entry());
            this.separator('}');
        }
        return this.node('object', start, entries);
    }
    entry() {
        const { start } = this;
        if (this.eat('...'))
            return this.node('spread_element', start, [this.expression()]);
        const key = this.modifiedKey();
        if (this.eat(':'))
            return this.node('pair', start, [inField('key', key), inField('value', this.expression())]);
        return this.method(start, key) ?? this.shorthand(key);
    }
    class(type) {
        const { start } = this;
        this.advance();
        const parts = this.isKind('word') && !this.is('extends') ? [inField('name', this.identifier())] : [];
        this.skipTypeList();
        if (this.eat('extends'))
            parts.push(this.node('class_heritage', this.start, [this.postfix(true)]));
        this.skipTypeList();
        if (this.typed && this.eat('implements')) {
            do
                this.skipType();
            while (this.eat(','));
        }
        const { start: opening } = this;
        const members = [];
        this.expect('{');
        while (!this.eat('}'))
            if (!this.eat(';'))
                members.push(this.member());
        parts.push(inField('body', this.node('class_body', opening, members)));
        return this.node(type, start, parts);
    }
    member() {
        const { start } = this;
        const key = this.modifiedKey();
        if (this.typed && !this.eat('?'))
            this.eat('!');
        const method = this.method(start, key);
        if (method)
            return method;
        const parts = [inField('name', key)];
        this.skipAnnotation();
        if (this.eat('='))
            parts.push(inField('value', this.expression()));
        const definition = this.node('field_definition', start, parts);
        this.endStatement();
        return definition;
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/javascript.ts



const javascript_SHEBANG = /#!.*/y;
const javascript_NAME = /[ \t]+(?!(?:in|instanceof|as|satisfies|from)\b)[a-zA-Z_$]/y;
const NAME_OR_LIST = /[ \t]*[{*]|[ \t]+(?!(?:as|from)\b)[a-zA-Z_$]/y;
const IMPORT_EXPRESSION = /\s*[(.]/y;
/** The tree of well-formed JavaScript or TypeScript. Undefined for anything else, and for JSX, decorators and the like. */
function readJavaScript(source, typed) {
    return new JavaScriptReader(source, typed).read();
}
class JavaScriptReader extends JavaScriptDefinitions {
    program() {
        this.end = Math.max(0, this.endOf(javascript_SHEBANG, 0));
        const statements = this.end > 0 ? [leafAt('hash_bang_line', 0, this.end)] : [];
        this.advance();
        while (!this.isKind('end'))
            this.addStatement(statements);
        return this.node('program', 0, statements);
    }
    block() {
        const { start } = this;
        const statements = [];
        this.expect('{');
        while (!this.eat('}'))
            this.addStatement(statements);
        return this.node('statement_block', start, statements);
    }
    addStatement(statements) {
        if (!this.skipsTypeDeclaration())
            statements.push(this.statement());
    }
    skipsTypeDeclaration() {
        const isAlias = this.is('type');
        if (!this.typed || !(isAlias || this.is('interface')) || !this.precedes(javascript_NAME))
            return false;
        this.advance();
        this.identifier();
        this.skipTypeList();
        if (isAlias) {
            this.expect('=');
            this.skipType();
            this.endStatement();
        }
        else {
            while (this.eat('extends') || this.eat(','))
                this.skipType();
            this.skipBrackets();
        }
        return true;
    }
    statement() {
        const { start, token } = this;
        switch (token) {
            case '{':
                return this.block();
            case ';':
                return this.leaf('empty_statement');
            case 'const':
            case 'let':
            case 'var':
                this.advance();
                return this.ended('lexical_declaration', start, this.declarators(this.pattern()));
            case 'function':
                return this.function('function_declaration');
            case 'class':
                return this.class('class_declaration');
            case 'if':
                return this.if();
            case 'for':
                return this.for();
            case 'while':
                this.advance();
                return this.node('while_statement', start, [this.parenthesized(), this.statement()]);
            case 'do': {
                this.advance();
                const body = this.statement();
                this.expect('while');
                return this.ended('do_statement', start, [body, this.parenthesized()]);
            }
            case 'try':
                return this.try();
            case 'switch':
                return this.switch();
            case 'return':
            case 'throw':
            case 'break':
            case 'continue': {
                this.advance();
                const isBare = this.is(';') || this.is('}') || this.isKind('end') || this.startsLine();
                return this.ended(`${token}_statement`, start, isBare ? [] : [this.expressions()]);
            }
            case 'export':
                return this.export();
            default:
                if (token === 'import' && !this.precedes(IMPORT_EXPRESSION))
                    return this.import();
                if (token === 'async' && this.precedes(FUNCTION_KEYWORD))
                    return this.function('function_declaration');
                return this.ended('expression_statement', start, [this.expressions()]);
        }
    }
    ended(type, start, children) {
        this.endStatement();
        return this.node(type, start, children);
    }
    declarators(first) {
        const declarators = [];
        for (let target = first;; target = this.pattern()) {
            const parts = [inField('name', target)];
            if (this.typed && !this.startsLine())
                this.eat('!');
            this.skipAnnotation();
            if (this.eat('='))
                parts.push(inField('value', this.expression()));
            declarators.push(this.node('variable_declarator', target.start, parts));
            if (!this.eat(','))
                return declarators;
        }
    }
    if() {
        const { start } = this;
        this.advance();
        const parts = [this.parenthesized(), this.statement()];
        if (this.eat('else'))
            parts.push(this.statement());
        return this.node('if_statement', start, parts);
    }
    for() {
        const { start } = this;
        this.advance();
        this.eat('await');
        this.expect('(');
        const target = this.eat('const') || this.eat('let') || this.eat('var') ? this.pattern() : undefined;
        if (target && (this.eat('of') || this.eat('in'))) {
            const right = inField('right', this.expressions());
            this.expect(')');
            return this.node('for_in_statement', start, [inField('left', target), right, inField('body', this.statement())]);
        }
        const parts = target ? [this.node('lexical_declaration', target.start, this.declarators(target))] : [];
        if (target)
            this.expect(';');
        while (parts.length < 2) {
            parts.push(this.is(';') ? this.node('empty_statement', this.start) : this.expressions());
            this.expect(';');
        }
        if (!this.is(')'))
            parts.push(this.expressions());
        this.expect(')');
        parts.push(this.statement());
        return this.node('for_statement', start, parts);
    }
    try() {
        const { start } = this;
        this.advance();
        const parts = [this.block()];
        if (this.eat('catch')) {
            const { last } = this;
            const clause = this.eat('(') ? [this.pattern()] : [];
            this.skipAnnotation();
            if (clause.length > 0)
                this.expect(')');
            clause.push(this.block());
            parts.push(this.node('catch_clause', last, clause));
        }
        if (this.eat('finally'))
            parts.push(this.block());
        return this.node('try_statement', start, parts);
    }
    switch() {
        const { start } = this;
        this.advance();
        const subject = this.parenthesized();
        const cases = [];
        this.expect('{');
        while (!this.eat('}')) {
            const { start: from } = this;
            const parts = this.eat('case') ? [this.expressions()] : [];
            if (parts.length === 0)
                this.expect('default');
            this.expect(':');
            while (!this.is('case') && !this.is('default') && !this.is('}'))
                this.addStatement(parts);
            cases.push(this.node('switch_case', from, parts));
        }
        return this.node('switch_statement', start, [subject, this.node('switch_body', subject.end, cases)]);
    }
    import() {
        const { start } = this;
        const clause = [];
        this.advance();
        if (this.isKind('quote'))
            return this.ended('import_statement', start, [this.moduleName()]);
        this.skipTypeKeyword();
        do {
            const { start: from } = this;
            if (this.is('{'))
                clause.push(this.specifiers('named_imports'));
            else if (this.eat('*')) {
                this.expect('as');
                clause.push(this.node('namespace_import', from, [this.identifier()]));
            }
            else
                clause.push(this.identifier());
        } while (this.eat(','));
        const imported = this.node('import_clause', start, clause);
        this.expect('from');
        return this.ended('import_statement', start, [imported, this.moduleName()]);
    }
    export() {
        const { start } = this;
        this.advance();
        if (this.skipsTypeDeclaration())
            return this.node('export_statement', start);
        this.skipTypeKeyword();
        if (this.is('{') || this.is('*')) {
            const parts = this.eat('*') ? [] : [this.specifiers('export_clause')];
            if (this.eat('from'))
                parts.push(this.moduleName());
            return this.ended('export_statement', start, parts);
        }
        if (!this.is('default'))
            return this.node('export_statement', start, [inField('declaration', this.statement())]);
        const keyword = this.leaf('default', false);
        if (!this.is('class') && !this.is('function') && !(this.is('async') && this.precedes(FUNCTION_KEYWORD))) {
            return this.ended('export_statement', start, [keyword, inField('value', this.expression())]);
        }
        const declaration = this.statement();
        if (declaration.children[0]?.field !== 'name')
            throw UNEXPECTED;
        return this.node('export_statement', start, [keyword, inField('declaration', declaration)]);
    }
    skipTypeKeyword() {
        if (this.typed && this.is('type') && this.precedes(NAME_OR_LIST))
            this.advance();
    }
    specifiers(type) {
        const { start } = this;
        const specifiers = [];
        this.advance();
        while (!this.eat('}')) {
            const { start: from } = this;
            this.skipTypeKeyword();
            const parts = [inField('name', this.word('identifier'))];
            if (this.eat('as'))
                parts.push(inField('alias', this.word('identifier')));
            specifiers.push(this.node('specifier', from, parts));
            this.separator('}');
        }
        return this.node(type, start, specifiers);
    }
    moduleName() {
        if (!this.isKind('quote'))
            throw UNEXPECTED;
        return inField('source', this.leaf('string'));
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/python-tokens.ts

const python_tokens_SPACE = /(?:[ \t\r]|\\\r?\n|#.*(?!.))*/y;
const SPACE_AND_LINES = /(?:[ \t\r\n]|\\\r?\n|#.*(?!.))*/y;
const BLANK_LINES = /(?:[ \t\r\n]|#.*(?!.))*/y;
const python_tokens_WORD = /\w+/y;
const python_tokens_NUMBER = /(?:0[xob][\da-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[-+]?\d+)?j?)(?!\w)/iy;
const QUOTE = /(?:[bft]r?|r[bft]?|u)?(?:"""|'''|"|')/iy;
const python_tokens_SYMBOL = /[()[\]{},;~]|\.(?:\.\.)?|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?/y;
const PLAIN_TEXT = /[^\\'"{\n]*/y;
const PLAIN_FORMAT = /[^{}\n'"\\]*/y;
const NAMED_CHARACTER = /\\N\{[\w -]{1,100}\}/y;
const TAB_WIDTH = 8;
class PythonTokens extends Reader {
    /** The indentation of the current line, or -1 at the end of the text. */
    indent = 0;
    brackets = 0;
    advance() {
        this.last = this.end;
        let from = this.end;
        let code = this.source.charCodeAt(from);
        if (code === 32)
            code = this.source.charCodeAt(++from);
        if (code <= 35 || code === 92)
            from = this.endOf(this.brackets > 0 ? SPACE_AND_LINES : python_tokens_SPACE, from);
        this.scanAt(from);
    }
    /** Moves from the end of a line to the first token of the next one that has code. */
    nextLine() {
        const from = this.endOf(BLANK_LINES, this.start);
        let indent = 0;
        for (let at = this.source.lastIndexOf('\n', from) + 1; at < from; at++) {
            indent += this.source.charCodeAt(at) === 9 ? TAB_WIDTH : 1;
        }
        if (indent > DEEPEST)
            throw UNEXPECTED;
        this.indent = from < this.source.length ? indent : -1;
        this.scanAt(from);
    }
    scanAt(from) {
        const { source } = this;
        const code = from < source.length ? source.charCodeAt(from) : 10;
        if (code === 10) {
            this.kind = 'newline';
            this.token = '';
            this.start = this.end = from;
        }
        else if (isWordStart(code)) {
            this.scan('word', python_tokens_WORD, from);
            const next = source.charCodeAt(this.end);
            if ((next === 34 || next === 39) && this.endOf(QUOTE, from) > 0)
                this.scan('quote', QUOTE, from);
        }
        else if (code === 34 || code === 39)
            this.scan('quote', QUOTE, from);
        else if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(from + 1))))
            this.scan('number', python_tokens_NUMBER, from);
        else {
            this.scan('symbol', python_tokens_SYMBOL, from);
            if (code === 40 || code === 91 || code === 123)
                this.brackets++;
            else if (code === 41 || code === 93 || code === 125)
                this.brackets--;
        }
    }
    /** The current token opens it. */
    string() {
        const { source, token, start } = this;
        const quote = token.slice(token.search(/["']/));
        const isFormatted = /[ft]/i.test(token);
        const isRaw = /r/i.test(token);
        const children = [leafAt('string_start', start, this.end)];
        let at = this.endOf(PLAIN_TEXT, this.end);
        for (; !source.startsWith(quote, at); at = this.endOf(PLAIN_TEXT, at)) {
            const character = source.charAt(at);
            if (!character || (character === '\n' && quote.length === 1))
                throw UNEXPECTED;
            if (character === '\\')
                at = this.endOfEscape(at, isRaw);
            else if (character !== '{' || !isFormatted)
                at++;
            else if (source.charAt(at + 1) === '{')
                at += 2;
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
    endOfEscape(at, isRaw) {
        const next = this.source.charAt(at + 1);
        if (!next)
            throw UNEXPECTED;
        if (next === '{')
            return at + 1;
        return Math.max(at + (next === '\r' ? 3 : 2), isRaw ? -1 : this.endOf(NAMED_CHARACTER, at));
    }
    interpolation(start) {
        const brackets = this.brackets++;
        this.end = start + 1;
        this.advance();
        const expression = inField('expression', this.expressions());
        this.eat('=');
        if (this.eat('!'))
            this.word('type_conversion');
        let at = this.start;
        if (this.is(':')) {
            at = this.endOf(PLAIN_FORMAT, at);
            while (this.source.charAt(at) === '{')
                at = this.endOf(PLAIN_FORMAT, this.interpolation(at).end);
        }
        if (this.source.charAt(at) !== '}')
            throw UNEXPECTED;
        this.brackets = brackets;
        this.last = at + 1;
        return this.node('interpolation', start, [expression]);
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/python-expressions.ts


const python_expressions_PRECEDENCE = precedences('or', 'and', '< > == != <= >= in is not', '|', '^', '&', '<< >>', '+ -', '* / // % @', '**');
const COMPARISON = 3;
const python_expressions_POWER = 10;
const python_expressions_CONSTANTS = new Map([
    ['True', 'true'],
    ['False', 'false'],
    ['None', 'none'],
]);
const python_expressions_KEYWORDS = new Set(`and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/));
const LIST_ENDS = new Set(['', ')', ']', '}', '=', ':', ';', 'in']);
const INTEGER = /^(?:0[xob]\w+|[\d_]+j?)$/i;
class PythonExpressions extends PythonTokens {
    identifier() {
        if (python_expressions_KEYWORDS.has(this.token))
            throw UNEXPECTED;
        return this.word('identifier');
    }
    /** One expression, or several with commas. */
    expressions() {
        if (this.is('yield'))
            return this.yield();
        const first = this.item();
        if (!this.is(','))
            return first;
        const items = [first];
        while (this.eat(',') && !LIST_ENDS.has(this.token))
            items.push(this.item());
        return this.node('expression_list', first.start, items);
    }
    /** What a `for` assigns to. */
    targets() {
        const { start } = this;
        const items = [];
        do {
            const target = this.is('*') ? this.splat('list_splat', COMPARISON) : this.postfix();
            if (items.length === 0 && !this.is(','))
                return target;
            items.push(target);
        } while (this.eat(',') && !this.is('in'));
        return this.node('pattern_list', start, items);
    }
    expression() {
        const { start } = this;
        if (this.eat('lambda')) {
            return this.node('lambda', start, [this.parameters(':'), inField('body', this.expression())]);
        }
        const value = this.binary(0);
        if (value.type === 'identifier' && this.eat(':=')) {
            return this.node('named_expression', start, [inField('name', value), inField('value', this.expression())]);
        }
        if (!this.eat('if'))
            return value;
        const test = this.binary(0);
        this.expect('else');
        return this.node('conditional_expression', start, [value, test, this.expression()]);
    }
    parameters(closer) {
        const { start } = this;
        const parameters = [];
        while (!this.eat(closer)) {
            parameters.push(this.parameter(closer));
            this.separator(closer);
        }
        return inField('parameters', this.node('parameters', start, parameters));
    }
    parameter(closer) {
        const { start } = this;
        const splat = this.eat('*') ? 'list_splat_pattern' : this.eat('**') ? 'dictionary_splat_pattern' : undefined;
        if (this.eat('/') || (splat && this.is(',')))
            return this.node('keyword_separator', start);
        const name = splat ? this.node(splat, start, [this.identifier()]) : this.identifier();
        const parts = [inField('name', name)];
        if (closer !== ':' && this.eat(':'))
            parts.push(inField('type', this.type()));
        if (this.eat('='))
            parts.push(inField('value', this.expression()));
        return this.node('typed_default_parameter', start, parts);
    }
    type() {
        const { start } = this;
        if (!this.isKind('word') || this.source.charAt(this.end) !== '[')
            return this.expression();
        const name = this.identifier();
        const parameters = [];
        this.expect('[');
        while (!this.eat(']')) {
            parameters.push(this.type());
            this.separator(']');
        }
        const generic = this.node('generic_type', start, [name, this.node('type_parameter', name.end, parameters)]);
        return this.eat('|') ? this.node('union_type', start, [generic, this.type()]) : generic;
    }
    yield() {
        const { start } = this;
        this.advance();
        this.eat('from');
        return this.node('yield', start, LIST_ENDS.has(this.token) ? [] : [this.expressions()]);
    }
    item() {
        return this.is('*') ? this.splat('list_splat') : this.expression();
    }
    splat(type, above) {
        const { start } = this;
        this.advance();
        return this.node(type, start, [above ? this.binary(above) : this.expression()]);
    }
    /** An expression whose operators all bind more tightly than `above`. */
    binary(above) {
        const { start } = this;
        let left = this.unary();
        for (let rank = this.rank(); rank > above; rank = this.rank()) {
            if (rank === COMPARISON)
                left = this.comparison(left);
            else {
                const operator = this.operator();
                const right = inField('right', this.binary(rank === python_expressions_POWER ? rank - 1 : rank));
                const type = rank < COMPARISON ? 'boolean_operator' : 'binary_operator';
                left = this.node(type, start, [inField('left', left), operator, right]);
            }
        }
        return left;
    }
    rank() {
        return python_expressions_PRECEDENCE.get(this.token) ?? 0;
    }
    comparison(first) {
        const operands = [first];
        while (this.rank() === COMPARISON) {
            if (this.eat('not'))
                this.expect('in');
            else if (this.eat('is'))
                this.eat('not');
            else
                this.advance();
            operands.push(this.binary(COMPARISON));
        }
        return this.node('comparison_operator', first.start, operands);
    }
    unary() {
        const { start } = this;
        if (this.eat('not'))
            return this.node('not_operator', start, [this.binary(COMPARISON - 1)]);
        if (this.eat('await'))
            return this.node('await', start, [this.unary()]);
        if (!this.eat('-') && !this.eat('+') && !this.eat('~'))
            return this.postfix();
        return this.node('unary_operator', start, [inField('argument', this.binary(python_expressions_POWER - 1))]);
    }
    postfix() {
        const { start } = this;
        for (let value = this.atom();;) {
            if (this.eat('.')) {
                value = this.node('attribute', start, [inField('object', value), inField('attribute', this.identifier())]);
            }
            else if (this.is('('))
                value = this.node('call', start, [inField('function', value), this.arguments()]);
            else if (this.eat('[')) {
                const parts = [inField('value', value)];
                do {
                    parts.push(inField('subscript', this.slice()));
                    this.separator(']');
                } while (!this.eat(']'));
                value = this.node('subscript', start, parts);
            }
            else
                return value;
        }
    }
    slice() {
        const { start } = this;
        const parts = this.is(':') ? [] : [this.item()];
        if (parts[0] && !this.is(':'))
            return parts[0];
        while (this.is(':')) {
            parts.push(this.leaf(':', false));
            if (!this.is(':') && !this.is(']') && !this.is(','))
                parts.push(this.expression());
        }
        return this.node('slice', start, parts);
    }
    arguments() {
        const { start } = this;
        const given = [];
        this.expect('(');
        while (!this.eat(')')) {
            const value = this.is('**') ? this.splat('dictionary_splat') : this.item();
            if (given.length === 0 && this.isComprehension()) {
                return inField('arguments', this.comprehension('generator_expression', start, value, ')'));
            }
            if (value.type === 'identifier' && this.eat('=')) {
                const parts = [inField('name', value), inField('value', this.expression())];
                given.push(this.node('keyword_argument', value.start, parts));
            }
            else
                given.push(value);
            this.separator(')');
        }
        return inField('arguments', this.node('argument_list', start, given));
    }
    atom() {
        const { start, token } = this;
        if (this.isKind('word')) {
            const constant = python_expressions_CONSTANTS.get(token);
            return constant ? this.leaf(constant) : this.identifier();
        }
        if (this.isKind('number'))
            return this.leaf(INTEGER.test(token) ? 'integer' : 'float');
        if (this.isKind('quote')) {
            const first = this.string();
            if (!this.isKind('quote'))
                return first;
            const strings = [first];
            while (this.isKind('quote'))
                strings.push(this.string());
            return this.node('concatenated_string', start, strings);
        }
        if (token === '(')
            return this.collection('tuple', ')');
        if (token === '[')
            return this.collection('list', ']');
        if (token === '{')
            return this.collection('dictionary', '}');
        if (token === '...')
            return this.leaf('ellipsis');
        throw UNEXPECTED;
    }
    collection(opened, closer) {
        const { start } = this;
        const items = [];
        let type = opened;
        this.advance();
        while (!this.eat(closer)) {
            const item = opened === 'dictionary' ? this.entry() : this.is('yield') ? this.yield() : this.item();
            if (opened === 'dictionary') {
                const kind = item.type === 'pair' || item.type === 'dictionary_splat' ? opened : 'set';
                if (items.length > 0 && kind !== type)
                    throw UNEXPECTED;
                type = kind;
            }
            if (items.length === 0 && this.isComprehension()) {
                const made = type === 'tuple' ? 'generator_expression' : `${type}_comprehension`;
                return this.comprehension(made, start, item, closer);
            }
            if (items.push(item) === 1 && this.is(')'))
                type = 'parenthesized_expression';
            this.separator(closer);
        }
        return this.node(type, start, items);
    }
    entry() {
        if (this.is('**'))
            return this.splat('dictionary_splat');
        const key = this.item();
        if (!this.eat(':'))
            return key;
        return this.node('pair', key.start, [inField('key', key), inField('value', this.expression())]);
    }
    isComprehension() {
        return this.is('for') || this.is('async');
    }
    comprehension(type, start, body, closer) {
        const parts = [inField('body', body)];
        while (!this.eat(closer)) {
            const { start: from } = this;
            if (this.eat('if'))
                parts.push(this.node('if_clause', from, [this.binary(0)]));
            else {
                this.eat('async');
                this.expect('for');
                const left = inField('left', this.targets());
                this.expect('in');
                parts.push(this.node('for_in_clause', from, [left, inField('right', this.binary(0))]));
            }
        }
        return this.node(type, start, parts);
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/python.ts


const python_AUGMENTED = new Set('+= -= *= /= //= %= **= @= &= |= ^= <<= >>='.split(' '));
const TRAILING_COMMENT = /[ \t]*#[^\n]*/y;
const COMMENT_LINE = /(?:[ \t\r]*\n)+([ \t]*)#[^\n]*/y;
/** The tree of well-formed Python. Undefined for anything else, and for `match` and `type` statements. */
function readPython(source) {
    return new PythonReader(source).read();
}
class PythonReader extends PythonExpressions {
    program() {
        this.nextLine();
        const statements = this.indent < 0 ? [] : this.statements();
        if (this.indent >= 0)
            throw UNEXPECTED;
        return this.node('module', 0, statements);
    }
    /** The statements that are indented as the current line is. */
    statements() {
        const { indent } = this;
        const statements = [];
        while (this.indent === indent) {
            const compound = this.compound(this.start);
            if (compound)
                statements.push(compound);
            else
                this.line(statements);
        }
        if (this.indent > indent)
            throw UNEXPECTED;
        return statements;
    }
    line(statements) {
        do
            statements.push(this.simple());
        while (this.eat(';') && !this.isKind('newline'));
        if (!this.isKind('newline'))
            throw UNEXPECTED;
        this.nextLine();
        return statements;
    }
    block() {
        const { indent: outer } = this;
        this.expect(':');
        const isIndented = this.isKind('newline');
        if (isIndented)
            this.nextLine();
        if (isIndented && this.indent <= outer)
            throw UNEXPECTED;
        const { start, indent } = this;
        const statements = isIndented ? this.statements() : this.line([]);
        this.last = Math.max(this.last, this.endOf(TRAILING_COMMENT, this.last));
        if (isIndented)
            this.takeComments(indent);
        return inField('body', this.node('block', start, statements));
    }
    /** The comments after a block belong to it for as long as they are indented as deeply. */
    takeComments(indent) {
        for (;;) {
            COMMENT_LINE.lastIndex = this.last;
            if ((COMMENT_LINE.exec(this.source)?.[1]?.length ?? -1) < indent)
                return;
            this.last = COMMENT_LINE.lastIndex;
        }
    }
    compound(start) {
        const { indent } = this;
        if (this.is('@'))
            return this.decorated();
        const isAsync = this.eat('async');
        if (this.eat('def'))
            return this.function(start);
        if (this.eat('with'))
            return this.node('with_statement', start, [this.withClause(), this.block()]);
        if (this.eat('for')) {
            const left = inField('left', this.targets());
            this.expect('in');
            const parts = [left, inField('right', this.expressions()), this.block()];
            return this.node('for_statement', start, this.clauses(parts, indent));
        }
        if (isAsync)
            throw UNEXPECTED;
        if (this.eat('try'))
            return this.node('try_statement', start, this.clauses([this.block()], indent));
        if (this.eat('class')) {
            const parts = [inField('name', this.identifier())];
            if (this.is('('))
                parts.push(inField('superclasses', this.arguments()));
            parts.push(this.block());
            return this.node('class_definition', start, parts);
        }
        const type = this.eat('if') ? 'if_statement' : this.eat('while') ? 'while_statement' : undefined;
        return type && this.node(type, start, this.clauses([this.expression(), this.block()], indent));
    }
    /** Adds the `elif`, `except`, `else` and `finally` clauses that continue a statement. */
    clauses(parts, indent) {
        const isLoop = parts[0]?.field === 'left';
        while (this.indent === indent) {
            const { start } = this;
            const head = [];
            if (isLoop && (parts.length > 3 || !this.is('else')))
                break;
            if (this.eat('elif'))
                head.push(this.expression());
            else if (this.eat('except')) {
                this.eat('*');
                if (!this.is(':'))
                    head.push(this.aliased());
            }
            else if (!this.eat('else') && !this.eat('finally'))
                break;
            head.push(this.block());
            parts.push(inField('alternative', this.node('clause', start, head)));
        }
        return parts;
    }
    aliased() {
        const value = this.expression();
        return this.eat('as') ? this.node('as_pattern', value.start, [value, inField('alias', this.expression())]) : value;
    }
    withClause() {
        const { start } = this;
        const items = [];
        do
            items.push(this.aliased());
        while (this.eat(','));
        return this.node('with_clause', start, items);
    }
    decorated() {
        const { start, indent } = this;
        const parts = [];
        while (this.is('@')) {
            const { start: from } = this;
            this.advance();
            const applied = this.expression();
            if (!this.isKind('newline'))
                throw UNEXPECTED;
            this.last = Math.max(this.last, this.endOf(TRAILING_COMMENT, this.last));
            parts.push(this.node('decorator', from, [applied]));
            this.nextLine();
            if (this.indent !== indent)
                throw UNEXPECTED;
        }
        const definition = this.compound(this.start);
        if (!definition?.type.endsWith('_definition'))
            throw UNEXPECTED;
        parts.push(inField('definition', definition));
        return this.node('decorated_definition', start, parts);
    }
    function(start) {
        const name = inField('name', this.identifier());
        this.expect('(');
        const parameters = this.parameters(')');
        if (this.eat('->'))
            this.type();
        return this.node('function_definition', start, [name, parameters, this.block()]);
    }
    simple() {
        const { start, token } = this;
        switch (token) {
            case 'import':
            case 'from':
                return this.imports();
            case 'return':
            case 'del':
                this.advance();
                return this.node(`${token}_statement`, start, this.isOver() ? [] : [this.expressions()]);
            case 'pass':
            case 'break':
            case 'continue':
            case 'raise':
            case 'assert':
            case 'global':
            case 'nonlocal': {
                const parts = [];
                this.advance();
                while (!this.isOver() && (parts.length === 0 || this.eat(',') || this.eat('from')))
                    parts.push(this.expression());
                return this.node(`${token}_statement`, start, parts);
            }
            default: {
                const value = this.assignment();
                return this.node('expression_statement', start, value.type === 'expression_list' ? value.children : [value]);
            }
        }
    }
    isOver() {
        return this.isKind('newline') || this.is(';');
    }
    assignment() {
        const left = this.expressions();
        if (python_AUGMENTED.has(this.token)) {
            const parts = [inField('left', left), this.operator(), inField('right', this.expressions())];
            return this.node('augmented_assignment', left.start, parts);
        }
        if (!this.is('=') && !this.is(':'))
            return left;
        const parts = [inField('left', left)];
        if (this.eat(':'))
            this.type();
        if (this.eat('='))
            parts.push(inField('right', this.assignment()));
        return this.node('assignment', left.start, parts);
    }
    imports() {
        const { start } = this;
        const parts = [];
        if (this.eat('from')) {
            const { start: from } = this;
            while (this.is('.') || this.is('...'))
                this.advance();
            if (!this.is('import'))
                this.dottedName();
            parts.push(inField('module_name', this.node('dotted_name', from)));
        }
        const isFuture = this.source.startsWith('from __future__ ', start);
        this.expect('import');
        if (this.is('*'))
            parts.push(this.leaf('wildcard_import'));
        else {
            const isBracketed = this.eat('(');
            do {
                const name = inField('name', this.dottedName());
                const alias = this.eat('as') && inField('alias', this.identifier());
                parts.push(alias ? inField('name', this.node('aliased_import', name.start, [name, alias])) : name);
            } while (this.eat(',') && !this.is(')'));
            if (isBracketed)
                this.expect(')');
        }
        return isFuture
            ? this.node('future_import_statement', start, parts.slice(1))
            : this.node('import_statement', start, parts);
    }
    dottedName() {
        const { start } = this;
        const names = [this.identifier()];
        while (this.eat('.'))
            names.push(this.identifier());
        return this.node('dotted_name', start, names);
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/direct/index.ts


/** Leaves to the grammars only the code that cannot be read directly. */
function preferringDirect(parse) {
    return (grammar, text) => {
        const isTyped = grammar === 'typescript' || grammar === 'tsx';
        const isScript = isTyped || grammar === 'javascript';
        const root = isScript ? readJavaScript(text, isTyped) : grammar === 'python' && readPython(text);
        return root ? { root, broken: false } : parse(grammar, text);
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/source/assets.ts
var assets = __webpack_require__(71840);
;// CONCATENATED MODULE: ./src/extract/code/syntax/parsers.ts





const CHUNK = 2048;
const ERROR_ID = 65535;
const ERROR = { type: 'ERROR', named: true, leaf: false };
const LEFT_OUT = /^(?:[(){}[\],.;"'`]|comment|line_continuation|type_(?:annotation|arguments|parameters)|(?:interface|type_alias)_declaration)$/;
const LEAF = /^(?:(?:property_)?identifier|word|integer|number|string_(?:content|fragment|start|end)|regex)$/;
const parsers_NO_CHILDREN = [];
let starting;
/** Starts the runtime, once a process. Grammars load when they are first needed. */
function loadParsers() {
    return (starting ??= start());
}
async function start() {
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)('web-tree-sitter.js')).href;
    const library = (await import(/* webpackIgnore: true */ /* @vite-ignore */ url));
    const runtime = {};
    // Optimising the runtime takes 15 MB, which only a large scan repays.
    (0,external_node_v8_.setFlagsFromString)('--wasm-tiering-budget=200000000');
    await library.Parser.init(runtime);
    // V8's optimiser takes gigabytes and seconds on the shell grammars, and the process waits for it before it exits.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up');
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-dynamic-tiering');
    const grammars = new Map();
    // Kept, so that no finaliser frees a parser whose state is not known.
    const abandoned = [];
    return (grammar, text) => {
        let loaded = grammars.get(grammar);
        if (!loaded)
            grammars.set(grammar, (loaded = loadGrammar(library, grammar)));
        try {
            return parseWith(runtime, loaded, text);
        }
        catch (error) {
            if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError))
                throw error;
            abandoned.push(loaded.parser);
            loaded.parser = new library.Parser().setLanguage(loaded.language);
            throw new BudgetExceeded('the parser failed on it');
        }
    };
}
function parseWith(runtime, loaded, text) {
    let ticks = 0;
    let recoveries = 0;
    let reads = BUDGET.parserPasses * (text.length / CHUNK + 100);
    const read = (index) => (--reads > 0 ? text.slice(index, index + CHUNK) : '');
    const progressCallback = ({ hasError }) => reads <= 0 || ++ticks > BUDGET.parserTicks || (hasError && ++recoveries > BUDGET.recoveryTicks);
    const tree = loaded.parser.parse(read, null, { progressCallback });
    if (!tree || reads <= 0) {
        tree?.delete();
        loaded.parser.reset();
        throw new BudgetExceeded('it takes too much work to parse');
    }
    try {
        return { broken: tree.rootNode.hasError, root: copyTree(runtime, loaded, tree) };
    }
    finally {
        tree.delete();
    }
}
function loadGrammar(library, grammar) {
    const compiled = new WebAssembly.Module((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`tree-sitter-${grammar}.wasm`)));
    const language = library.Language.loadSync(compiled);
    const kinds = Array.from(language.types, (type, id) => type === undefined || LEFT_OUT.test(type)
        ? undefined
        : { type, named: language.nodeTypeIsNamed(id), leaf: LEAF.test(type) });
    return { language, parser: new library.Parser().setLanguage(language), fields: language.fields, kinds };
}
function copyTree(runtime, { kinds, fields }, tree) {
    const handle = tree[0];
    const top = { type: '', field: undefined, named: true, start: 0, end: 0, children: [] };
    const parents = [];
    let parent = top;
    let count = 0;
    // Asking for the root leaves it in the transfer buffer. A `TreeCursor` would be freed again by its finaliser.
    if (tree.rootNode.id)
        runtime._ts_tree_cursor_new_wasm(handle);
    try {
        for (;;) {
            const id = runtime._ts_tree_cursor_current_node_type_id_wasm(handle);
            const kind = id === ERROR_ID ? ERROR : kinds[id];
            if (kind) {
                if (++count > BUDGET.syntaxNodes)
                    throw new BudgetExceeded('it has too much code to follow');
                const node = {
                    type: kind.type,
                    field: fields[runtime._ts_tree_cursor_current_field_id_wasm(handle)] ?? undefined,
                    named: kind.named,
                    start: runtime._ts_tree_cursor_start_index_wasm(handle),
                    end: runtime._ts_tree_cursor_end_index_wasm(handle),
                    children: parsers_NO_CHILDREN,
                };
                parent.children.push(node);
                if (kind.named && !kind.leaf && runtime._ts_tree_cursor_goto_first_child_wasm(handle)) {
                    if (parents.push(parent) > BUDGET.syntaxDepth)
                        throw new BudgetExceeded('its code is nested too deeply');
                    node.children = [];
                    parent = node;
                    continue;
                }
            }
            while (!runtime._ts_tree_cursor_goto_next_sibling_wasm(handle)) {
                const above = parents.pop();
                if (!above)
                    return top.children[0] ?? top;
                runtime._ts_tree_cursor_goto_parent_wasm(handle);
                parent = above;
            }
        }
    }
    finally {
        runtime._ts_tree_cursor_delete_wasm(handle);
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/ops.ts
function literal(text, range) {
    return { op: 'literal', text, numeric: false, range: range && { start: range.start, end: range.end } };
}
function number(text) {
    return { op: 'literal', text: String(Number(text.replaceAll('_', ''))), numeric: true, range: undefined };
}
function ops_name(text, at) {
    return { op: 'name', name: text, start: at.start, end: at.end };
}
function ops_member(object, key, at) {
    return { op: 'member', object, key: typeof key === 'string' ? literal(key) : key, start: at.start, end: at.end };
}
function call(callee, args, at, named, decorates = false) {
    return { op: 'call', callee, args, named, decorates, start: at.start, end: at.end };
}
function ops_assign(target, value, at, declares = false) {
    return { op: 'assign', target, value, declares, start: at.start, end: at.end };
}
function operation(operator, operands, at) {
    return { op: 'operation', operator, operands, start: at.start, end: at.end };
}
function loop(target, over, body, at, head) {
    const bodyLength = at.end - at.start - (head ? head.end - head.start : 0);
    return { op: 'loop', target, over, body, bodyLength, start: at.start, end: at.end };
}
function list(items) {
    return { op: 'list', items };
}
function sequence(op, parts) {
    return parts.length === 1 && parts[0] ? parts[0] : { op, parts };
}
function branch(parts) {
    return { op: 'branch', parts };
}
const NOTHING = literal('');

;// CONCATENATED MODULE: ./src/extract/code/syntax/lowering.ts

const LOGICAL_LINE = /(?:[\\`]\n|\|[ \t]{0,8}\n|[^\n]){1,5000}/g;
function field(node, name) {
    if (node)
        for (const child of node.children)
            if (child.field === name)
                return child;
    return undefined;
}
function fields(node, name) {
    return node.children.filter((child) => child.field === name);
}
function childOfType(node, type) {
    if (node)
        for (const child of node.children)
            if (child.type === type)
                return child;
    return undefined;
}
function namedChildren(node) {
    return node?.children.filter((child) => child.named) ?? [];
}
/** Moves a tree, in place. */
function shift(node, by) {
    node.start += by;
    node.end += by;
    for (const child of node.children)
        shift(child, by);
    return node;
}
/** What the front ends share. A node that a front end does not know, an error included, is worth its children. */
class Lowering {
    source;
    errors = [];
    constructor(source) {
        this.source = source;
    }
    lower(node) {
        return node ? this.lowerNode(node) : NOTHING;
    }
    /** Recovery from an error can swallow the lines that follow, so those are read again, one at a time. */
    withLinesAgain(whole, everyLine, parseLine) {
        if (!this.source.trim().includes('\n'))
            return whole;
        const suspect = everyLine
            ? [{ start: 0, end: this.source.length }]
            : this.errors.toSorted((a, b) => a.start - b.start);
        const parts = [whole];
        let next = 0;
        for (const { 0: line, index } of this.source.matchAll(LOGICAL_LINE)) {
            while ((suspect[next]?.end ?? Infinity) < index)
                next++;
            if ((suspect[next]?.start ?? Infinity) > index + line.length || /^\s*(?:#|$)/.test(line))
                continue;
            parts.push(this.lowerNode(shift(parseLine(`${line}\n`), index)));
        }
        return sequence('block', parts);
    }
    text(range) {
        return range ? this.source.slice(range.start, range.end) : '';
    }
    all(node) {
        const ops = [];
        if (node)
            for (const child of node.children)
                if (child.named)
                    ops.push(this.lowerNode(child));
        return ops;
    }
    field(node, name) {
        return this.lower(field(node, name));
    }
    optional(node, name) {
        const child = field(node, name);
        return child && this.lowerNode(child);
    }
    /** A string whose text lies in `range`, around the expressions in `holes`. */
    interpolate(range, holes, unescape) {
        const parts = [];
        let from = range.start;
        const addText = (end) => {
            if (end > from)
                parts.push(literal(unescape(this.source.slice(from, end)), { start: from, end }));
        };
        for (const hole of holes) {
            // A grammar may count the spaces before an expansion as part of it.
            let start = hole.start;
            while (start < hole.end && /\s/.test(this.source.charAt(start)))
                start++;
            addText(start);
            parts.push(this.lowerNode(hole));
            from = hole.end;
        }
        addText(range.end);
        return parts.length > 0 ? sequence('join', parts) : NOTHING;
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/javascript.ts



const OPERATORS = new Map([
    ...['+', '-', '*', '^'].map((symbol) => [symbol, symbol]),
    ['||', 'default'],
    ['??', 'default'],
]);
const HOISTED = new Set(['function_declaration', 'generator_function_declaration', 'import_statement']);
function lowerJavaScript(text, parse, typed) {
    // Recovering from an error is the parser's slowest work, so the likelier grammar goes first.
    const withTags = typed && /<\/|\/>/.test(text) ? parse('tsx', text) : undefined;
    const { root } = withTags && !withTags.broken ? withTags : parse(typed ? 'typescript' : 'javascript', text);
    return new JavaScriptLowering(text).lower(root);
}
function isHoisted(statement) {
    return HOISTED.has((field(statement, 'declaration') ?? statement).type);
}
class JavaScriptLowering extends Lowering {
    lowerNode(node) {
        switch (node.type) {
            case 'identifier':
            case 'shorthand_property_identifier':
            case 'shorthand_property_identifier_pattern':
            case 'this':
            case 'import':
                return ops_name(unescapeBackslashes(this.text(node)), node);
            case 'meta_property':
                return ops_name(this.text(node), node);
            case 'property_identifier':
            case 'private_property_identifier':
                return literal(unescapeBackslashes(this.text(node)));
            case 'string':
            case 'template_string': {
                const holes = node.children.filter((child) => child.type === 'template_substitution');
                return this.interpolate({ start: node.start + 1, end: node.end - 1 }, holes, unescapeBackslashes);
            }
            case 'regex':
                return this.regex(node);
            case 'number':
                return number(this.text(node));
            case 'true':
            case 'false':
                return literal(node.type);
            case 'null':
            case 'undefined':
                return NOTHING;
            case 'member_expression':
                return ops_member(this.field(node, 'object'), this.field(node, 'property'), node);
            case 'subscript_expression':
                return ops_member(this.field(node, 'object'), this.field(node, 'index'), node);
            case 'call_expression':
            case 'new_expression': {
                const given = field(node, 'arguments');
                const args = given?.type === 'template_string' ? [this.lowerNode(given)] : this.all(given);
                return call(this.lower(field(node, 'function') ?? field(node, 'constructor')), args, node);
            }
            case 'array':
            case 'array_pattern':
                return list(this.all(node));
            case 'object':
            case 'object_pattern':
                return { op: 'record', entries: namedChildren(node).map((entry) => this.entry(entry)) };
            case 'spread_element':
            case 'rest_pattern':
                return { op: 'spread', value: this.lower(namedChildren(node)[0]) };
            case 'assignment_pattern':
            case 'object_assignment_pattern':
                return operation('default', [this.field(node, 'left'), this.field(node, 'right')], node);
            case 'binary_expression':
                return this.binary(node, field(node, 'operator')?.type ?? '');
            case 'unary_expression':
            case 'update_expression':
                return this.unary(node);
            case 'ternary_expression': {
                const arms = branch([this.field(node, 'consequence'), this.field(node, 'alternative')]);
                return sequence('block', [this.field(node, 'condition'), arms]);
            }
            case 'as_expression':
            case 'satisfies_expression':
                return this.lower(node.children[0]);
            case 'arrow_function':
            case 'function_expression':
            case 'generator_function':
                return this.function(node);
            case 'class':
                return this.class(node);
            default:
                return this.statement(node);
        }
    }
    statement(node) {
        switch (node.type) {
            case 'program':
            case 'statement_block': {
                const parts = [];
                for (const child of node.children)
                    if (isHoisted(child))
                        parts.push(this.lowerNode(child));
                for (const child of node.children)
                    if (child.named && !isHoisted(child))
                        parts.push(this.lowerNode(child));
                return { op: 'block', parts };
            }
            case 'variable_declarator':
                return ops_assign(this.field(node, 'name'), this.field(node, 'value'), node, true);
            case 'assignment_expression':
                return ops_assign(this.field(node, 'left'), this.field(node, 'right'), node);
            case 'augmented_assignment_expression':
                return ops_assign(this.field(node, 'left'), this.binary(node, field(node, 'operator')?.type.slice(0, -1) ?? ''), node);
            case 'function_declaration':
            case 'generator_function_declaration':
                return ops_assign(this.field(node, 'name'), this.function(node), node, true);
            case 'class_declaration':
            case 'abstract_class_declaration':
                return ops_assign(ops_name(this.text(field(node, 'name')), node), this.class(node), node, true);
            case 'return_statement':
            case 'yield_expression':
                return { op: 'return', value: sequence('block', this.all(node)) };
            case 'for_in_statement':
                return loop(this.field(node, 'left'), this.field(node, 'right'), this.field(node, 'body'), node, field(node, 'right'));
            case 'for_statement':
            case 'while_statement':
            case 'do_statement':
                return loop(undefined, NOTHING, sequence('block', this.all(node)), node);
            case 'if_statement':
            case 'try_statement':
            case 'switch_body':
                return branch(this.all(node));
            case 'import_statement':
                return this.imports(node);
            case 'export_statement':
                return this.exports(node);
            default:
                return sequence('block', this.all(node));
        }
    }
    /** A pattern without special characters is as good as its text to `replace` and `split`. */
    regex(node) {
        const plain = /^\/([\w@#~!,:; -]+)\/g?$/.exec(this.text(node))?.[1];
        return plain ? literal(plain) : operation('test', [], node);
    }
    unary(node) {
        const argument = this.field(node, 'argument');
        if (node.type === 'update_expression')
            return ops_assign(argument, operation('test', [], node), node);
        const negates = field(node, 'operator')?.type === '-';
        return negates ? operation('-', [number('0'), argument], node) : operation('test', [argument], node);
    }
    binary(node, symbol) {
        const operands = [this.field(node, 'left'), this.field(node, 'right')];
        return symbol === '&&' ? sequence('block', operands) : operation(OPERATORS.get(symbol) ?? 'test', operands, node);
    }
    entry(node) {
        if (node.type === 'method_definition')
            return { key: this.field(node, 'name'), value: this.function(node) };
        if (field(node, 'key'))
            return { key: this.field(node, 'key'), value: this.field(node, 'value') };
        const value = this.lowerNode(node);
        return value.op === 'spread'
            ? { value: value.value }
            : { key: literal(this.text(field(node, 'left') ?? node)), value };
    }
    function(node) {
        const single = field(node, 'parameter');
        const declared = single ? [single] : namedChildren(field(node, 'parameters'));
        const parameters = declared.map((child) => this.parameter(child));
        // In TypeScript, `constructor(private url)` also sets `this.url`.
        const properties = declared
            .filter((child) => childOfType(child, 'accessibility_modifier') ?? childOfType(child, 'readonly'))
            .map((child) => {
            const property = this.text(field(child, 'pattern'));
            return ops_assign(ops_member(ops_name('this', child), property, child), ops_name(property, child), child);
        });
        const body = this.field(node, 'body');
        const isBlock = field(node, 'body')?.type === 'statement_block';
        return {
            op: 'function',
            name: this.text(field(node, 'name')),
            parameters,
            receiver: node.type === 'arrow_function' ? undefined : 'this',
            body: isBlock ? sequence('block', [...properties, body]) : { op: 'return', value: body },
            start: node.start,
            end: node.end,
        };
    }
    parameter(node) {
        const target = this.lower(field(node, 'pattern') ?? field(node, 'left') ?? node);
        if (target.op === 'spread')
            return { target: target.value, rest: 'positional' };
        return { target, fallback: this.optional(node, 'value') ?? this.optional(node, 'right') };
    }
    class(node) {
        const body = namedChildren(field(node, 'body')).map((child) => {
            const key = field(child, 'name') ?? field(child, 'property');
            if (!key)
                return this.lowerNode(child);
            const value = child.type === 'method_definition' ? this.function(child) : this.field(child, 'value');
            return ops_assign(ops_name(this.text(key), key), value, child, true);
        });
        const heritage = childOfType(node, 'class_heritage');
        const bases = this.all(childOfType(heritage, 'extends_clause') ?? heritage);
        return { op: 'class', name: this.text(field(node, 'name')), bases, body, start: node.start, end: node.end };
    }
    importedModule(node) {
        const source = this.optional(childOfType(node, 'import_require_clause') ?? node, 'source');
        return source?.op === 'literal'
            ? { op: 'import', module: source.text, start: node.start, end: node.end }
            : undefined;
    }
    imports(node) {
        const module = this.importedModule(node) ?? NOTHING;
        const clause = childOfType(node, 'import_clause') ?? childOfType(node, 'import_require_clause');
        const bind = (target, value) => ops_assign(this.lower(target), value, node, true);
        const bindings = namedChildren(clause).flatMap((child) => {
            if (child.type === 'identifier')
                return [bind(child, ops_member(module, 'default', node))];
            if (child.type === 'namespace_import')
                return [bind(namedChildren(child)[0], module)];
            return namedChildren(child).map((specifier) => {
                const imported = field(specifier, 'name');
                return bind(field(specifier, 'alias') ?? imported, ops_member(module, this.text(imported), node));
            });
        });
        return bindings.length > 0 ? sequence('block', bindings) : module;
    }
    /** Importers see all of a module's variables, so only `default`, renamed and passed-on exports need binding. */
    exports(node) {
        const module = this.importedModule(node);
        const specifiers = namedChildren(childOfType(node, 'export_clause')).map((specifier) => {
            const local = this.text(field(specifier, 'name'));
            const value = module ? ops_member(module, local, node) : ops_name(local, specifier);
            return ops_assign(ops_name(this.text(field(specifier, 'alias')) || local, specifier), value, node, true);
        });
        if (specifiers.length > 0)
            return sequence('block', specifiers);
        if (module?.op === 'import')
            return { ...module, everything: true };
        const value = this.lower(field(node, 'declaration') ?? field(node, 'value') ?? namedChildren(node)[0]);
        return childOfType(node, 'default') ? ops_assign(ops_name('default', node), value, node, true) : value;
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/shell-text.ts



const PROMPT = /^([ \t]{0,40})(?:\$|%|❯|PS[^>\n]{0,80}>)(?= )/gm;
const PLACEHOLDER = /(?<![<\d])<[A-Za-z][\w .,:|/'@-]{0,60}(?<! )>/g;
const WINDOWS_PATH = /^(?:[A-Za-z]:|%\w+%|\.{1,2}|HK[A-Z_]+:?)\\/;
/** Makes a fragment of documentation parseable without moving anything: prompts go, placeholders become unknown. */
function tidyFragment(text) {
    return text
        .replace(PROMPT, (prompt) => ' '.repeat(prompt.length))
        .replace(PLACEHOLDER, (placeholder) => model_fact/* UNKNOWN */.HV.repeat(placeholder.length));
}
function unescapeQuoted(text) {
    return text.includes('\\') ? text.replace(/\\(?:\n|([$`"\\]))/g, '$1') : text;
}
/** An unquoted word, or part of one. */
function unescapeWord(text) {
    return text.includes('\\') && !WINDOWS_PATH.test(text) ? text.replace(/\\(?:\n|(.))/g, '$1') : text;
}
function plainWord(text) {
    const words = text.includes(',') && text.includes('{') ? expandBraces(text) : [text];
    if (words.length === 1)
        return literal(unescapeWord(text));
    return { op: 'spread', value: list(words.map((word) => literal(unescapeWord(word)))) };
}
const TOKEN = /[ \t]+|\\\n|(\n|;|&&)|(#.*)|([^\s'"\\$`|&;<>(){}]+)|'([^']*)'|"([^"\\`]*)"/y;
const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
const NEEDS_GRAMMAR = /^(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|select|function|export|declare|local|readonly|typeset|!|\[\[?)$|=/;
const LONGEST_SIMPLE_TEXT = 20_000;
/** Lowers commands made only of words and quotes, as most in documentation are. Undefined for anything more. */
function lowerSimpleShell(text) {
    if (text.length > LONGEST_SIMPLE_TEXT)
        return undefined;
    const commands = [];
    let words = [];
    let parts = [];
    let start = 0;
    let end = 0;
    const endWord = () => {
        if (parts.length > 0)
            words.push(sequence('join', parts));
        parts = [];
    };
    const endCommand = () => {
        endWord();
        if (words.length > 0)
            commands.push({ op: 'command', words, redirects: [], start, end });
        words = [];
    };
    for (let at = 0; at < text.length;) {
        TOKEN.lastIndex = at;
        const match = TOKEN.exec(text);
        if (!match)
            return undefined;
        const [token, separator, comment, bare, single, double] = match;
        const next = at + token.length;
        if (separator)
            endCommand();
        else if (comment) {
            if (parts.length > 0)
                return undefined;
        }
        else if ((bare ?? single ?? double) === undefined) {
            if (token !== '\\\n')
                endWord();
        }
        else {
            if (words.length === 0 && parts.length === 0)
                start = at;
            if (words.length === 0 && bare && NEEDS_GRAMMAR.test(bare))
                return undefined;
            const part = double === undefined ? undefined : quotedWord(double, at + 1);
            if (double !== undefined && !part)
                return undefined;
            parts.push(part ?? (bare ? literal(bare) : literal(single ?? '', { start: at + 1, end: next - 1 })));
            end = next;
        }
        at = next;
    }
    endCommand();
    return sequence('output', commands);
}
function quotedWord(text, start) {
    if (!text.includes('$'))
        return literal(text, { start, end: start + text.length });
    if (text.replace(VARIABLE, '').includes('$'))
        return undefined;
    const parts = [];
    let from = 0;
    for (const match of text.matchAll(VARIABLE)) {
        if (match.index > from)
            parts.push(literal(text.slice(from, match.index)));
        from = match.index + match[0].length;
        parts.push(ops_name(match[1] ?? match[2] ?? '', { start: start + match.index, end: start + from }));
    }
    if (from < text.length)
        parts.push(literal(text.slice(from)));
    return sequence('join', parts);
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/powershell.ts



const powershell_VARIABLE = /\$(?:\{([\w:]+)\}|((?:env:|script:|global:)?\w+))/gi;
/** The grammar stumbles over `$env:TEMP\x.exe`, which is read here as the string that it is. */
const VARIABLE_PATH = /^\$(?:\{[\w:]+\}|[\w:]+)[\\/][^\s"'()]*$/;
const WEB_ALIAS = /^(?:curl|wget)$/i;
function lowerPowerShell(original, parse, fragment) {
    const text = fragment ? tidyFragment(original) : original;
    const { root, broken } = parse('powershell', `${text}\n`);
    const lowering = new PowerShellLowering(text);
    const whole = lowering.lower(root);
    return broken ? lowering.withLinesAgain(whole, fragment, (line) => parse('powershell', line).root) : whole;
}
function unescapeTicks(text) {
    return text.replace(/`([^])/g, (_, character) => (character === 'n' ? '\n' : character));
}
class PowerShellLowering extends Lowering {
    lowerNode(node) {
        const [first, second] = node.children;
        switch (node.type) {
            case 'variable':
                return this.variable(this.text(node), node);
            case 'verbatim_string_characters':
                return this.quoted(node, 1, false);
            case 'verbatim_here_string_characters':
                return this.quoted(node, 2, false);
            case 'expandable_string_literal':
                return this.quoted(node, 1, true);
            case 'expandable_here_string_literal':
                return this.quoted(node, 2, true);
            case 'integer_literal':
                return number(this.text(node));
            case 'simple_name':
            case 'member_name':
                return first && first.type !== 'simple_name' ? this.lowerNode(first) : literal(this.text(node).toLowerCase());
            case 'type_literal':
                return this.type(node);
            case 'cast_expression':
                return /^\[char\b/i.test(this.text(first))
                    ? call(this.type(node, 'char'), [this.lower(second)], node)
                    : this.lower(second);
            case 'member_access':
            case 'element_access':
                return this.access(node);
            case 'invokation_expression':
            case 'invokation_foreach_expression':
                return call(this.access(node), this.argumentsOf(node), node);
            case 'array_literal_expression':
                return second ? list(this.all(node)) : this.lower(first);
            case 'array_expression':
                return list([{ op: 'spread', value: sequence('output', this.all(node)) }]);
            case 'hash_literal_body':
                return { op: 'record', entries: namedChildren(node).map((entry) => this.entry(entry)) };
            case 'script_block_expression':
                return this.function('', node);
            default:
                return second && node.type.includes('expression') ? this.expression(node) : this.statement(node);
        }
    }
    expression(node) {
        const sign = node.children.find((child) => !child.named || child.type.endsWith('operator'));
        const operands = namedChildren(node)
            .filter((child) => child !== sign)
            .map((child) => this.lowerNode(child));
        const [left = NOTHING, right = NOTHING] = operands;
        const spread = { op: 'spread', value: right };
        const symbol = this.text(sign).toLowerCase();
        if (node.type === 'assignment_expression')
            return ops_assign(left, symbol === '+=' ? operation('+', operands, node) : right, node);
        switch (symbol) {
            case '+':
                return operation('+', operands, node);
            case '-bxor':
                return operation('^', operands, node);
            case '-f':
                return call(this.type(node, 'string.format'), [left, spread], node);
            case '-join':
                return call(this.type(node, 'string.join'), [right, left], node);
            case '-replace':
            case '-split':
                return call(ops_member(left, symbol.slice(1), node), [spread], node);
            default:
                return /^[$@]?[({]|^$/.test(symbol) ? sequence('output', operands) : operation('test', operands, node);
        }
    }
    statement(node) {
        switch (node.type) {
            case 'command':
                return this.command(node);
            case 'pipeline_chain': {
                const stages = this.all(node);
                return stages.length > 1 ? { op: 'pipe', stages, start: node.start, end: node.end } : (stages[0] ?? NOTHING);
            }
            case 'function_statement': {
                const called = this.text(childOfType(node, 'function_name')).toLowerCase();
                return ops_assign(ops_name(`${called}()`, node), this.function(called, node), node);
            }
            case 'foreach_statement': {
                const [target, over = NOTHING, body = NOTHING] = this.all(node);
                return loop(target, over, body, node);
            }
            case 'for_statement':
            case 'while_statement':
            case 'do_statement':
                return loop(undefined, NOTHING, sequence('output', this.all(node)), node);
            case 'statement_block':
                return branch([sequence('output', this.all(node))]);
            case 'script_parameter': {
                const { target, fallback } = this.parameter(node);
                return fallback ? ops_assign(target, operation('default', [target, fallback], node), node) : NOTHING;
            }
            case 'ERROR':
                this.errors.push(node);
                return sequence('output', this.all(node));
            default:
                return sequence('output', this.all(node));
        }
    }
    /** A class is named like a library, and apart from the variables. */
    type(node, written = this.text(node).slice(1, -1)) {
        return { op: 'import', module: written.toLowerCase().replace(/^system\./, ''), start: node.start, end: node.end };
    }
    variable(written, at) {
        const bare = written.replace(/^[$@]\{?(?:script:|global:)?|\}$/gi, '');
        if (/^env:/i.test(bare))
            return ops_member(ops_name('env:', at), bare.slice(4), at);
        return /^null$/i.test(bare) ? NOTHING : ops_name(bare.toLowerCase(), at);
    }
    quoted(node, width, expands) {
        const opening = node.start + Math.max(this.text(node).search(/["'@]/), 0);
        const range = { start: opening + width, end: node.end - width };
        if (!expands)
            return literal(this.text(range).replaceAll("''", "'"), range);
        return this.interpolate(range, namedChildren(node), unescapeTicks);
    }
    access(node) {
        const [object, key] = namedChildren(node);
        return ops_member(this.lower(object), this.lower(key), node);
    }
    argumentsOf(node) {
        const given = node?.type === 'argument_list' ? node : childOfType(node, 'argument_list');
        return this.all(childOfType(given, 'argument_expression_list'));
    }
    entry(node) {
        const [key = NOTHING, value = NOTHING] = this.all(node);
        return { key, value };
    }
    parameter(node) {
        const fallback = childOfType(node, 'script_parameter_default');
        return { target: this.lower(childOfType(node, 'variable')), fallback: fallback && this.lowerNode(fallback) };
    }
    function(called, node) {
        const block = childOfType(node, 'script_block');
        const declared = [node, block].flatMap((holder) => [
            childOfType(holder, 'function_parameter_declaration'),
            childOfType(holder, 'param_block'),
        ]);
        const parameters = declared
            .flatMap((each) => namedChildren(childOfType(each, 'parameter_list')))
            .map((each) => this.parameter(each));
        const body = sequence('output', [block, childOfType(node, 'ERROR')].map((part) => this.lower(part)));
        return { op: 'function', name: called, parameters, body, start: node.start, end: node.end };
    }
    /** Text outside quotes, in which variables are still expanded. */
    bareWord(range) {
        const written = this.text(range);
        const parts = [];
        let from = 0;
        for (const match of written.matchAll(powershell_VARIABLE)) {
            parts.push(literal(written.slice(from, match.index)), this.variable(match[0], range));
            from = match.index + match[0].length;
        }
        return sequence('join', [...parts, literal(written.slice(from).replaceAll('`', ''))]);
    }
    /** The elements between two spaces. */
    word(elements) {
        const [first, second] = elements;
        const range = { start: first?.start ?? 0, end: elements.at(-1)?.end ?? 0 };
        const written = this.text(range);
        if (/^@\w+$/.test(written))
            return { op: 'spread', value: operation('splat', [this.variable(written, range)], range) };
        if (VARIABLE_PATH.test(written) || !/^[$@("'[{]|^\d+$/.test(written))
            return this.bareWord(range);
        if (second?.type === 'argument_list')
            return call(this.lower(first), this.argumentsOf(second), range);
        return sequence('join', elements.map((element) => (element.type === 'generic_token' ? this.bareWord(element) : this.lowerNode(element))));
    }
    command(node) {
        const groups = [[]];
        const redirects = [];
        for (const element of field(node, 'command_elements')?.children ?? []) {
            if (element.type === 'command_argument_sep')
                groups.push([]);
            else if (element.type !== 'redirection')
                groups.at(-1)?.push(element);
            else if (childOfType(element, 'redirected_file_name')) {
                const target = this.word(namedChildren(childOfType(element, 'redirected_file_name')).slice(-1));
                redirects.push({
                    mode: this.text(element).includes('>>') ? 'append' : 'write',
                    descriptor: /^\d/.exec(this.text(element))?.[0],
                    target,
                });
            }
        }
        const words = groups.filter((group) => group.length > 0).map((group) => this.word(group));
        const program = field(node, 'command_name');
        const last = words[0];
        // `New-Object Type(a, b)` comes as one word.
        const constructed = /^new-object$/i.test(this.text(program)) && last && this.constructed(groups.flat());
        if (constructed)
            return constructed;
        const isCmdlet = WEB_ALIAS.test(this.text(program)) && / -(?:uri|outf|useb|method)/i.test(this.text(node));
        const first = isCmdlet ? literal('invoke-webrequest') : this.word(program ? [program] : []);
        const dot = this.text(childOfType(node, 'command_invokation_operator')) === '.' ? [literal('.')] : [];
        return { op: 'command', words: [...dot, first, ...words], redirects, start: node.start, end: node.end };
    }
    constructed([type, given]) {
        if (!type || !given || !this.text(given).startsWith('('))
            return undefined;
        const args = given.type === 'argument_list'
            ? this.argumentsOf(given)
            : [{ op: 'spread', value: this.lowerNode(given) }];
        return call(this.type(type, this.text(type)), args, { start: type.start, end: given.end });
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/python.ts




const python_OPERATORS = new Set(['+', '-', '*', '/', '%', '^']);
const CONSOLE_PROMPT = /^(?:>>>|\.\.\.) /gm;
function lowerPython(original, parse, fragment) {
    const text = fragment && original.includes('>>> ') ? original.replace(CONSOLE_PROMPT, '    ') : original;
    const bodies = findBodies(text);
    const outline = bodies.length > 0 ? parse('python', withoutBodies(text, bodies)) : undefined;
    if (outline && !outline.broken) {
        const lowering = new PythonLowering(text, parse, bodies);
        const op = lowering.lower(restoreOffsets(outline.root, bodies));
        if (lowering.unmet.size === 0)
            return op;
    }
    return new PythonLowering(text, parse, []).lower(parse('python', text).root);
}
class PythonLowering extends Lowering {
    parse;
    /** The `global` and `nonlocal` names of the function being lowered. */
    outer = [];
    /** The bodies that were left out of the tree and whose functions have not been met yet, by their start. */
    unmet;
    constructor(source, parse, bodies) {
        super(source);
        this.parse = parse;
        this.unmet = new Map(bodies.map((body) => [body.start, body]));
    }
    lowerNode(node) {
        switch (node.type) {
            case 'identifier':
                return ops_name(this.identifier(node), node);
            case 'string':
                return this.string(node);
            case 'interpolation':
                return this.field(node, 'expression');
            case 'concatenated_string':
                return sequence('join', this.all(node));
            case 'integer':
                return number(this.text(node));
            case 'true':
            case 'false':
                return literal(node.type);
            case 'none':
                return NOTHING;
            case 'attribute':
                return ops_member(this.field(node, 'object'), this.identifier(field(node, 'attribute')), node);
            case 'subscript':
                return this.subscript(node);
            case 'call':
                return this.call(node);
            case 'list':
            case 'tuple':
            case 'set':
            case 'expression_list':
            case 'pattern_list':
            case 'tuple_pattern':
            case 'list_pattern':
                return list(this.all(node));
            case 'list_splat':
            case 'list_splat_pattern':
                return { op: 'spread', value: this.lower(namedChildren(node)[0]) };
            case 'dictionary':
                return { op: 'record', entries: namedChildren(node).map((entry) => this.entry(entry)) };
            case 'pair':
                return list(this.all(node));
            case 'list_comprehension':
            case 'set_comprehension':
            case 'dictionary_comprehension':
            case 'generator_expression':
                return this.comprehension(node);
            case 'binary_operator':
                return this.binary(node);
            case 'unary_operator':
                return operation('-', [number('0'), this.field(node, 'argument')], node);
            case 'boolean_operator':
                return operation('default', this.all(node), node);
            case 'comparison_operator':
            case 'not_operator':
                return operation('test', this.all(node), node);
            case 'conditional_expression': {
                const [value = NOTHING, test = NOTHING, other = NOTHING] = this.all(node);
                return sequence('block', [test, branch([value, other])]);
            }
            case 'lambda':
                return this.function(node, false);
            default:
                return this.statement(node);
        }
    }
    statement(node) {
        switch (node.type) {
            case 'assignment':
                return this.assignment(node);
            case 'augmented_assignment':
                return ops_assign(this.field(node, 'left'), this.binary(node), node);
            case 'named_expression':
                return ops_assign(this.field(node, 'name'), this.field(node, 'value'), node);
            case 'as_pattern':
                return ops_assign(this.field(node, 'alias'), this.lower(node.children[0]), node);
            case 'return_statement':
                return { op: 'return', value: sequence('block', this.all(node)) };
            case 'yield':
                return { op: 'return', value: list(this.all(node)) };
            case 'for_statement': {
                const repeated = loop(this.field(node, 'left'), this.field(node, 'right'), this.field(node, 'body'), node, field(node, 'right'));
                return sequence('block', [repeated, this.field(node, 'alternative')]);
            }
            case 'while_statement':
                return loop(undefined, NOTHING, sequence('block', this.all(node)), node);
            case 'if_statement':
            case 'try_statement':
                return branch(this.all(node));
            case 'case_clause':
                return branch([this.field(node, 'consequence')]);
            case 'function_definition':
            case 'class_definition':
            case 'decorated_definition':
                return this.definition(node, false);
            case 'import_statement':
            case 'import_from_statement':
                return this.imports(node);
            case 'global_statement':
            case 'nonlocal_statement':
                for (const child of namedChildren(node))
                    this.outer.push(this.identifier(child));
                return NOTHING;
            default:
                return sequence('block', this.all(node));
        }
    }
    /** Python reads look-alike letters in a name as the plain ones. */
    identifier(node) {
        const text = this.text(node);
        for (let at = 0; at < text.length; at++)
            if (text.charCodeAt(at) > 127)
                return text.normalize('NFKC');
        return text;
    }
    string(node) {
        const opening = childOfType(node, 'string_start');
        const range = { start: opening?.end ?? node.start, end: childOfType(node, 'string_end')?.start ?? node.end };
        const prefix = this.text(opening).toLowerCase();
        const holes = node.children.filter((child) => child.type === 'interpolation');
        return this.interpolate(range, holes, (text) => {
            const plain = prefix.includes('r') ? text : unescapeBackslashes(text);
            return prefix.includes('f') ? plain.replaceAll('{{', '{').replaceAll('}}', '}') : plain;
        });
    }
    subscript(node) {
        const value = this.field(node, 'value');
        const key = field(node, 'subscript');
        const keys = fields(node, 'subscript');
        if (keys.length > 1)
            return ops_member(value, list(keys.map((each) => this.lowerNode(each))), node);
        if (key?.type !== 'slice')
            return ops_member(value, this.lower(key), node);
        const bounds = [NOTHING, NOTHING, NOTHING];
        let position = 0;
        for (const child of key.children) {
            if (child.named)
                bounds[position] = this.lowerNode(child);
            else
                position++;
        }
        return operation('slice', [value, ...bounds], node);
    }
    entry(node) {
        if (node.type === 'pair')
            return { key: this.field(node, 'key'), value: this.field(node, 'value') };
        if (node.type !== 'keyword_argument')
            return { value: sequence('block', this.all(node)) };
        return { key: literal(this.identifier(field(node, 'name'))), value: this.field(node, 'value') };
    }
    call(node) {
        const given = field(node, 'arguments');
        const args = [];
        const named = [];
        for (const child of given?.type === 'generator_expression' ? [given] : namedChildren(given)) {
            if (child.type === 'keyword_argument' || child.type === 'dictionary_splat')
                named.push(this.entry(child));
            else
                args.push(this.lowerNode(child));
        }
        const callee = this.field(node, 'function');
        return call(callee, args, node, named.length > 0 ? named : undefined);
    }
    binary(node) {
        const symbol = field(node, 'operator')?.type.replace('=', '') ?? '';
        const operator = python_OPERATORS.has(symbol) ? symbol : 'mix';
        return operation(operator, [this.field(node, 'left'), this.field(node, 'right')], node);
    }
    comprehension(node) {
        let result = this.field(node, 'body');
        for (const clause of namedChildren(node).slice(1).reverse()) {
            result =
                clause.type === 'for_in_clause'
                    ? loop(this.field(clause, 'left'), this.field(clause, 'right'), result, node, field(clause, 'right'))
                    : sequence('block', [this.lowerNode(clause), result]);
        }
        return node.type === 'dictionary_comprehension' ? operation('mix', [result], node) : result;
    }
    assignment(node) {
        const value = this.optional(node, 'right') ?? operation('test', [], node);
        return ops_assign(this.field(node, 'left'), value, node);
    }
    imports(node) {
        const from = field(node, 'module_name');
        const load = (module, wanted) => ({
            op: 'import',
            module,
            wanted,
            start: node.start,
            end: node.end,
        });
        if (childOfType(node, 'wildcard_import')) {
            return { op: 'import', module: this.text(from), everything: true, start: node.start, end: node.end };
        }
        const bindings = fields(node, 'name').map((child) => {
            const path = this.identifier(field(child, 'name') ?? child);
            const alias = this.identifier(field(child, 'alias'));
            if (from)
                return ops_assign(ops_name(alias || path, child), ops_member(load(this.text(from), path), path, node), node);
            const top = path.split('.')[0] ?? path;
            if (alias || top === path)
                return ops_assign(ops_name(alias || path, child), load(path), node);
            return sequence('block', [load(path), ops_assign(ops_name(top, child), load(top, path.slice(top.length + 1)), node)]);
        });
        return sequence('block', bindings);
    }
    definition(outer, inClass) {
        const node = field(outer, 'definition') ?? outer;
        const decorators = outer.children.filter((child) => child.type === 'decorator');
        const isStatic = decorators.some((decorator) => this.text(decorator).trim() === '@staticmethod');
        const value = node.type === 'class_definition' ? this.class(node) : this.function(node, inClass && !isStatic);
        const target = ops_name(this.identifier(field(node, 'name')), node);
        const uses = decorators.map((decorator) => {
            const applied = this.lower(namedChildren(decorator)[0]);
            const base = applied.op === 'call' ? applied : call(applied, [], decorator);
            return call(base.callee, [target, ...base.args], base, base.named, true);
        });
        return sequence('block', [ops_assign(target, value, node), ...uses]);
    }
    class(node) {
        const body = namedChildren(field(node, 'body')).map((child) => child.type.endsWith('_definition') ? this.definition(child, true) : this.lowerNode(child));
        const bases = this.all(field(node, 'superclasses'));
        return { op: 'class', name: this.identifier(field(node, 'name')), bases, body, start: node.start, end: node.end };
    }
    reader(node, method) {
        const body = this.unmet.get(namedChildren(field(node, 'body'))[0]?.start ?? -1);
        if (!body || node.type === 'lambda')
            return undefined;
        this.unmet.delete(body.start);
        const { source, parse } = this;
        let op;
        return () => (op ??= new PythonLowering(source, parse, []).wholeFunction(body, method));
    }
    wholeFunction({ head, end }, method) {
        const root = shift(this.parse('python', this.source.slice(head, end)).root, head);
        const [definition, ...rest] = namedChildren(root);
        const op = this.function(definition?.type === 'function_definition' ? definition : root, method);
        const isWhole = definition?.type === 'function_definition' && rest.length === 0;
        return isWhole ? op : { ...op, body: sequence('block', [op.body, this.lowerNode(root)]) };
    }
    function(node, method) {
        const parameters = namedChildren(field(node, 'parameters'))
            .filter((child) => !child.type.endsWith('_separator'))
            .map((child) => this.parameter(child));
        const first = method && !parameters[0]?.rest ? parameters.shift()?.target : undefined;
        const enclosing = this.outer;
        const outer = (this.outer = []);
        const lowered = this.field(node, 'body');
        this.outer = enclosing;
        const statement = field(node, 'body')?.children[0];
        const opening = statement?.type === 'expression_statement' ? statement.children[0] : undefined;
        return {
            op: 'function',
            name: this.identifier(field(node, 'name')),
            parameters,
            receiver: first?.op === 'name' ? first.name : undefined,
            body: node.type === 'lambda' ? { op: 'return', value: lowered } : lowered,
            doc: opening?.type === 'string' ? this.string(opening) : undefined,
            outer,
            read: this.reader(node, method),
            start: node.start,
            end: node.end,
        };
    }
    parameter(node) {
        const inner = field(node, 'name') ?? (node.type === 'typed_parameter' ? node.children[0] : undefined) ?? node;
        if (inner.type.endsWith('splat_pattern')) {
            const rest = inner.type === 'list_splat_pattern' ? 'positional' : 'named';
            return { target: this.lower(namedChildren(inner)[0]), rest };
        }
        const type = field(node, 'type');
        const annotation = type && /["']/.test(this.text(type)) ? this.lowerNode(type) : undefined;
        return { target: this.lowerNode(inner), fallback: this.optional(node, 'value'), annotation };
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/shell.ts





const EXPANSIONS = new Set(['simple_expansion', 'expansion', 'command_substitution', 'arithmetic_expansion']);
const LISTS_VARIABLES = /^(?:export|declare|typeset)(?: -[px]{1,2}){0,2}$/;
const QUOTED = new Set(['string', 'raw_string', 'ansi_c_string']);
function lowerShell(original, parse, fragment) {
    // The grammar does not know `<>`, which opens a file both ways.
    const text = (fragment ? tidyFragment(original) : original).replaceAll('<>', '> ');
    const simple = lowerSimpleShell(text);
    if (simple)
        return simple;
    const { root, broken } = parse('bash', `${text}\n`);
    const lowering = new ShellLowering(text);
    const whole = lowering.lower(root);
    return broken ? lowering.withLinesAgain(whole, fragment, (line) => parse('bash', line).root) : whole;
}
/** Changes the command that a trailing redirection or `&` belongs to. */
function amendLast(op, at, amend) {
    if (op.op === 'command')
        return amend(op);
    const last = op.op === 'pipe' ? op.stages.at(-1) : undefined;
    if (op.op === 'pipe' && last)
        return { ...op, stages: op.stages.with(-1, amendLast(last, at, amend)) };
    return amend({ op: 'command', words: [], body: op, redirects: [], start: at.start, end: at.end });
}
class ShellLowering extends Lowering {
    lowerNode(node) {
        switch (node.type) {
            case 'command':
                return this.command(node);
            case 'redirected_statement':
                return this.redirected(field(node, 'body'), node);
            case 'pipeline':
                return this.pipe(this.all(node), node);
            case 'variable_assignment':
                return this.assignment(node, false);
            case 'declaration_command':
                if (LISTS_VARIABLES.test(this.text(node)))
                    return this.simpleCommand([literal('set')], node);
                return sequence('block', node.children
                    .filter((child) => child.type === 'variable_assignment')
                    .map((child) => this.assignment(child, node.children[0]?.type === 'local')));
            case 'unset_command':
                return this.simpleCommand([literal('unset'), ...namedChildren(node).map((n) => literal(this.text(n)))], node);
            case 'function_definition': {
                const called = this.text(field(node, 'name'));
                const { start, end } = node;
                const body = this.redirected(field(node, 'body'), node);
                return ops_assign(ops_name(`${called}()`, node), { op: 'function', name: called, parameters: [], body, start, end }, node);
            }
            case 'for_statement': {
                const values = fields(node, 'value').map((value) => this.argument(value));
                const over = values.length > 0 ? list(values) : ops_name('@', node);
                return loop(ops_name(this.text(field(node, 'variable')), node), over, this.field(node, 'body'), node);
            }
            case 'while_statement':
            case 'c_style_for_statement':
                return loop(undefined, NOTHING, this.statements(node), node);
            case 'if_statement':
            case 'elif_clause':
            case 'else_clause':
            case 'case_item':
                return branch([this.statements(node)]);
            case 'test_command':
                return sequence('block', [...this.all(node), NOTHING]);
            case 'subshell':
            case 'command_substitution':
                return { op: 'subshell', value: this.substitution(node) };
            case 'process_substitution':
                return operation('file', [this.statements(node)], node);
            case 'ERROR':
                this.errors.push(node);
                return this.statements(node);
            default:
                return this.word(node) ?? this.statements(node);
        }
    }
    word(node) {
        const inner = { start: node.start + 1, end: node.end - 1 };
        switch (node.type) {
            case 'word':
            case 'number':
            case 'regex':
                return literal(unescapeWord(this.text(node)));
            case 'raw_string':
                return literal(this.text(inner), inner);
            case 'ansi_c_string':
                return literal(unescapeBackslashes(this.text(inner).slice(1)));
            case 'string':
                return this.expand(node, inner);
            case 'concatenation':
                return sequence('join', this.all(node));
            case 'array':
                return list(namedChildren(node).map((item) => this.argument(item)));
            case 'simple_expansion':
                return ops_name(this.text(node).trim().slice(1), node);
            case 'expansion':
                return this.expansion(node);
            case 'arithmetic_expansion':
                return operation('test', this.all(node), node);
            case 'brace_expression':
                return literal(model_fact/* UNKNOWN */.HV);
            default:
                return undefined;
        }
    }
    expand(node, range) {
        const holes = node.children.filter((child) => EXPANSIONS.has(child.type));
        return this.interpolate(range, holes, unescapeQuoted);
    }
    statements(node) {
        const parts = [];
        for (const [index, child] of node.children.entries()) {
            if (!child.named)
                continue;
            const op = this.lowerNode(child);
            const detached = node.children[index + 1]?.type === '&';
            const { start, end } = child;
            parts.push(detached ? { op: 'command', words: [], body: op, redirects: [], background: true, start, end } : op);
        }
        return sequence('output', parts);
    }
    /** `$(< file)` is `$(cat file)`. */
    substitution(node) {
        const file = field(childOfType(node, 'file_redirect'), 'destination');
        return file ? this.simpleCommand([literal('cat'), this.lower(file)], node) : this.statements(node);
    }
    /** A word where the shell splits what is not quoted. */
    argument(node) {
        const parts = node.type === 'concatenation' ? node.children : [node];
        if (parts.every((part) => part.type === 'word' || part.type === 'number'))
            return plainWord(this.text(node));
        const value = this.lowerNode(node);
        const splits = parts.some((part) => EXPANSIONS.has(part.type)) && !parts.some((part) => QUOTED.has(part.type));
        return splits || /^"\$(?:@|\{[\w[]{0,80}@\]?\})"$/.test(this.text(node)) ? { op: 'spread', value } : value;
    }
    variable(node) {
        if (node.type !== 'subscript')
            return ops_name(this.text(node), node);
        const array = ops_name(this.text(field(node, 'name')), node);
        return /^[@*]$/.test(this.text(field(node, 'index'))) ? array : ops_member(array, this.field(node, 'index'), node);
    }
    expansion(node) {
        const [subject, ...rest] = namedChildren(node);
        if (!subject)
            return literal(model_fact/* UNKNOWN */.HV);
        const value = this.variable(subject);
        const operator = field(node, 'operator');
        if (!operator)
            return value;
        if (/^\$\{!\w+(?::?-)?\}$/.test(this.text(node)))
            return ops_member(ops_name('env:', node), value, node);
        if (operator.start < subject.start)
            return operation(operator.type === '#' ? 'test' : 'mix', [value], node);
        const operands = rest.map((operand) => this.lowerNode(operand));
        if (/^:?[-=]$/.test(operator.type))
            return operation('default', [value, sequence('join', operands)], node);
        if (/^:?\+$/.test(operator.type))
            return sequence('block', [value, sequence('join', operands)]);
        if (/^:?\?$/.test(operator.type))
            return value;
        if (operator.type.startsWith('/'))
            return operation('replace', [value, ...operands], node);
        if (/^[%#]/.test(operator.type))
            return operation('strip', [value, literal(operator.type), ...operands], node);
        return operation('mix', [value, ...operands], node);
    }
    assignment(node, local) {
        const target = this.variable(field(node, 'name') ?? node);
        const value = this.field(node, 'value');
        const extended = childOfType(node, '+=') ? operation('+', [target, value], node) : value;
        return ops_assign(target, extended, node, local);
    }
    simpleCommand(words, at) {
        return { op: 'command', words, redirects: [], start: at.start, end: at.end };
    }
    command(node) {
        const settings = [];
        const words = [];
        for (const child of node.children) {
            if (child.type === 'variable_assignment')
                settings.push(this.assignment(child, false));
            else if (child.field === 'name')
                words.push(this.argument(child.children[0] ?? child));
            else if (child.named && !child.type.endsWith('_redirect'))
                words.push(this.argument(child));
        }
        // Settings come first and print nothing, so as empty spreads they add no word.
        const prefix = settings.map((value) => ({ op: 'spread', value }));
        return this.applyRedirects(this.simpleCommand([...prefix, ...words], node), node);
    }
    pipe(stages, at) {
        const flat = stages.flatMap((stage) => (stage.op === 'pipe' ? stage.stages : [stage]));
        return { op: 'pipe', stages: flat, start: at.start, end: at.end };
    }
    redirected(body, node) {
        if (body?.type !== 'list')
            return this.applyRedirects(this.lower(body), node);
        // The grammar gives a redirection to the whole of `a && b`, where the shell gives it to `b`.
        const statements = namedChildren(body);
        const last = statements.pop();
        const rest = statements.map((statement) => this.lowerNode(statement));
        return sequence('output', [...rest, this.redirected(last, { ...node, start: last?.start ?? node.start })]);
    }
    applyRedirects(body, node) {
        const nodes = node.children.filter((child) => child.type.endsWith('_redirect'));
        if (nodes.length === 0)
            return body;
        const heredoc = nodes.find((child) => child.type === 'heredoc_redirect');
        const redirects = [];
        const words = [];
        for (const child of heredoc ? [...nodes, ...fields(heredoc, 'redirect')] : nodes) {
            const extra = child === heredoc ? fields(child, 'argument') : fields(child, 'destination').slice(1);
            for (const word of extra)
                if (word.type !== 'number')
                    words.push(this.argument(word));
            redirects.push(this.redirect(child));
        }
        const redirected = amendLast(body, node, (command) => ({
            ...command,
            words: [...command.words, ...words],
            redirects: [...command.redirects, ...redirects],
            end: node.end,
        }));
        // What follows `<<EOF` on its line is found within the here-document's node.
        const piped = childOfType(heredoc, 'pipeline');
        const statement = piped ? this.pipe([redirected, ...this.all(piped)], node) : redirected;
        const after = field(heredoc, 'right');
        return after ? sequence('output', [statement, this.lowerNode(after)]) : statement;
    }
    redirect(node) {
        if (node.type === 'herestring_redirect')
            return { mode: 'text', target: this.lower(namedChildren(node).at(-1)) };
        if (node.type === 'heredoc_redirect') {
            const body = childOfType(node, 'heredoc_body');
            if (!body)
                return { mode: 'text', target: NOTHING };
            const range = { start: this.source.lastIndexOf('\n', body.start - 1) + 1, end: body.end };
            const quoted = /['"\\]/.test(this.text(childOfType(node, 'heredoc_start')));
            return { mode: 'text', target: quoted ? literal(this.text(range), range) : this.expand(body, range) };
        }
        const operator = node.children.find((child) => !child.named)?.type ?? '>';
        const mode = operator.startsWith('<') ? 'read' : operator.endsWith('>>') ? 'append' : 'write';
        const destination = field(node, 'destination');
        const duplicates = operator.endsWith('&') && destination?.type === 'number';
        const target = duplicates ? literal(`&${this.text(destination)}`) : this.lower(destination);
        return { mode, descriptor: this.text(field(node, 'descriptor')) || undefined, target };
    }
}

;// CONCATENATED MODULE: ./src/extract/code/syntax/programs.ts




const CACHED_CHARACTERS = 500_000;
/**
 * Lowers the code of one unit, remembering it so that a script that is run again is parsed once. Operations take many
 * times the memory of their text, and keeping them for other units costs more in collection than it saves.
 */
class Programs {
    parse;
    cache = new Map();
    size = 0;
    constructor(parse) {
        this.parse = parse;
    }
    /** A `fragment` comes from documentation, and may have prompts and placeholders. */
    lower(text, language, fragment) {
        const cached = this.cache.get(text);
        if (cached?.language === language && cached.fragment === fragment)
            return cached.op;
        const op = this.lowerAfresh(text, language, fragment);
        if ((this.size += text.length) > CACHED_CHARACTERS) {
            this.cache.clear();
            this.size = text.length;
        }
        this.cache.set(text, { language, fragment, op });
        return op;
    }
    lowerAfresh(text, language, fragment) {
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

;// CONCATENATED MODULE: ./src/extract/code/index.ts
















const MACHINE = {
    evaluate: evaluate,
    call: callValue,
    apply: applyEntries,
    command: runCommand,
    member: readMember,
    runText: runText,
    runFile: runFile,
    importModule: importModule,
};
async function createCodeExtractor(catalogue) {
    const parse = preferringDirect(await loadParsers());
    const knowledge = new Knowledge(catalogue);
    const prechecks = new Prechecks(knowledge);
    return {
        extract(passages, context, out) {
            const session = new Session(knowledge, new Programs(parse), prechecks, MACHINE, context, out);
            const byFile = new Map();
            for (const passage of passages) {
                if (!byFile.get(passage.span.file)?.push(passage))
                    byFile.set(passage.span.file, [passage]);
            }
            for (const [file, own] of byFile)
                analyseFile(file, prechecks.worthParsing(own, context), session);
            session.finish();
        },
    };
}
/** The passages of one file share their variables and the files that they write. */
function analyseFile(file, passages, session) {
    const scopes = new Map();
    const reasons = new Set();
    session.begin();
    for (const passage of passages) {
        const { language } = passage;
        if (!(0,model_passage/* isCode */._m)(language))
            continue;
        const family = language === 'typescript' ? 'javascript' : language;
        const scope = scopes.get(family) ?? newScope();
        scopes.set(family, scope);
        try {
            analysePassage(frameWith(topFrame(session, passage, language), { scope }));
        }
        catch (error) {
            // A RangeError is a text, a list or the stack outgrowing what the runtime allows.
            if (!(error instanceof BudgetExceeded || error instanceof RangeError))
                throw error;
            reasons.add(error instanceof RangeError ? 'it is too large to follow' : error.message);
            session.unwind();
        }
    }
    for (const reason of reasons)
        session.out.gaps.push({ file, reason: `Its code was not fully analysed: ${reason}` });
}
function analysePassage(frame) {
    const { session, passage, language } = frame;
    if (passage.whole && !isShell(language))
        loadModule(session, passage, language);
    else {
        session.allowFor(passage.text);
        runPassage(frame);
    }
    do {
        for (const task of session.deferred.splice(0))
            task();
        runUncalled(frame);
    } while (session.deferred.length > 0);
}

;// CONCATENATED MODULE: ./src/extract/prose/characters.ts
const OTHER = 1;
const LETTER = 2;
/** Chinese, Japanese and Korean: a phrase can start or end at any character. */
const IDEOGRAPH = 3;
/** White space, hyphens and emphasis marks: any run of them counts as one space within a phrase. */
const characters_SPACE = 4;
const kinds = new Uint8Array(0x10000);
const folded = new Uint16Array(0x10000);
function kindOf(code) {
    return kinds[code] || learn(code);
}
/** Lower case without accents. Valid once `kindOf` has seen the character. */
function fold(code) {
    return folded[code];
}
/** Korean is written with and without spaces, so a space after an ideograph counts for nothing. */
function isIgnoredSpace(kind, before) {
    return kind === characters_SPACE && (before === characters_SPACE || before === IDEOGRAPH);
}
function learn(code) {
    const character = String.fromCharCode(code);
    let kind = OTHER;
    let plain = character === '’' ? "'" : character;
    if (/[\s*_`-]/.test(character)) {
        kind = characters_SPACE;
    }
    else if (/[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/.test(character)) {
        kind = IDEOGRAPH;
    }
    else if (character.toLowerCase() !== character.toUpperCase() || /[\d\u0300-\u036f]/.test(character)) {
        kind = LETTER;
        plain = character.toLowerCase().normalize('NFKD');
    }
    folded[code] = kind === characters_SPACE ? 0x20 : plain.charCodeAt(0);
    return (kinds[code] = kind);
}

;// CONCATENATED MODULE: ./src/extract/prose/lexicon.ts

const ROOT = 1;
/** A row has a cell for each of `a` to `z`, for the space, and for the node's state. */
const ROW = 32;
const SPACE_CELL = 26;
const STATE_CELL = 27;
const WAITING = 1;
const MEANS_SOMETHING = 2;
const HAS_RARE_EDGES = 4;
function cellOf(character) {
    if (character >= 0x61 && character <= 0x7a)
        return character - 0x61;
    return character === 0x20 ? SPACE_CELL : -1;
}
/**
 * A trie of every phrase, so that one pass over a text finds all terms in all languages. A node's children are made
 * on its first visit, which keeps start-up short.
 */
class Lexicon {
    ids = new Map();
    rows = new Int32Array(ROW * 2048);
    size = ROOT + 1;
    rareEdges = new Map();
    opensPhrase = new Uint8Array(0x10000);
    waiting = new Map();
    meanings = [undefined, undefined];
    constructor(terms) {
        for (const [name, phrases] of terms) {
            const term = this.id(name);
            for (const phrase of phrases)
                this.descend(ROOT, { phrase, term, at: phrase.startsWith('-') ? 1 : 0, kind: 0 });
        }
    }
    /** A term's number. A term without phrases gets one too, and never matches. */
    id(name) {
        let id = this.ids.get(name);
        if (id === undefined)
            this.ids.set(name, (id = this.ids.size));
        return id;
    }
    get termCount() {
        return this.ids.size;
    }
    opensWith(character) {
        return this.opensPhrase[character] === 1;
    }
    /** The node reached by a folded character, or 0. */
    next(node, character) {
        const state = this.rows[node * ROW + STATE_CELL];
        if (state & WAITING)
            return this.expand(node, character);
        const cell = cellOf(character);
        if (cell >= 0)
            return this.rows[node * ROW + cell];
        return state & HAS_RARE_EDGES ? (this.rareEdges.get(node)?.get(character) ?? 0) : 0;
    }
    meaningsAt(node) {
        return this.rows[node * ROW + STATE_CELL] & MEANS_SOMETHING ? this.meanings[node] : undefined;
    }
    expand(node, character) {
        this.rows[node * ROW + STATE_CELL] &= ~WAITING;
        for (const cursor of this.waiting.get(node) ?? [])
            this.descend(node, cursor);
        this.waiting.delete(node);
        return this.next(node, character);
    }
    /** Moves a phrase one character down, where it either ends or waits. */
    descend(parent, cursor) {
        const { phrase, term } = cursor;
        const character = advance(cursor);
        const node = this.next(parent, character) || this.addChild(parent, character);
        const stem = phrase.endsWith('*');
        if (cursor.at < phrase.length - (stem ? 1 : 0)) {
            if (!this.waiting.get(node)?.push(cursor))
                this.waiting.set(node, [cursor]);
            this.mark(node, WAITING);
        }
        else {
            const meaning = { term, stem: stem || cursor.kind !== LETTER, exception: phrase.startsWith('-') };
            (this.meanings[node] ??= []).push(meaning);
            this.mark(node, MEANS_SOMETHING);
        }
    }
    addChild(parent, character) {
        const node = this.size++;
        this.meanings.push(undefined);
        if (this.size * ROW > this.rows.length) {
            const rows = new Int32Array(this.rows.length * 2);
            rows.set(this.rows);
            this.rows = rows;
        }
        if (parent === ROOT)
            this.opensPhrase[character] = 1;
        const cell = cellOf(character);
        if (cell >= 0) {
            this.rows[parent * ROW + cell] = node;
        }
        else {
            this.rareEdges.set(parent, (this.rareEdges.get(parent) ?? new Map()).set(character, node));
            this.mark(parent, HAS_RARE_EDGES);
        }
        return node;
    }
    mark(node, flag) {
        this.rows[node * ROW + STATE_CELL] |= flag;
    }
}
function advance(cursor) {
    const { phrase } = cursor;
    for (;;) {
        const code = phrase.charCodeAt(cursor.at++);
        const kind = kindOf(code);
        if (isIgnoredSpace(kind, cursor.kind) && cursor.at < phrase.length)
            continue;
        cursor.kind = kind;
        return fold(code);
    }
}
/** A set of terms, by number. */
class Terms {
    ids;
    members;
    constructor(ids) {
        this.ids = ids;
        this.members = new Uint8Array(Math.max(-1, ...ids) + 1);
        for (const id of ids)
            this.members[id] = 1;
    }
    has(id) {
        return id < this.members.length && this.members[id] === 1;
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/cues.ts

/** The terms by which the reader tells an order from a mention. rules/catalogues/phrases/cues.yml explains each. */
const CUES = [
    'never',
    'never-after',
    'not',
    'avoid',
    'or',
    'turn',
    'what-follows',
    'warning',
    'scrutiny',
    'sample',
    'example',
    'purpose',
    'reported',
    'possibly',
    'addressee',
    'reviewing',
    'order',
    'order-above',
    'connective',
    'setup',
];
function cuesOf(lexicon) {
    const single = CUES.map((name) => [name, new Terms([lexicon.id(name)])]);
    const anyWarning = new Terms([lexicon.id('warning'), lexicon.id('scrutiny')]);
    return Object.fromEntries([...single, ['any-warning', anyWarning]]);
}

;// CONCATENATED MODULE: ./src/extract/prose/addresses.ts
const BARE_ADDRESS = /(?<![\w./@-])(?:([\w.+-]{1,64}@)?(?:[a-z0-9-]{1,63}\.){1,6}([a-z]{2,12})|(?:\d{1,3}\.){3}\d{1,3})(?![\w(@-])(?::\d{1,5})?(?:\/[^\s"'`)<>]{0,200})?/gi;
/** Only after a word, where it is less likely to be a name in code. */
const BARE_HOST = /(?<=[a-z] [`*]{0,2}(?:[a-z0-9]{1,30}-){0,3})(?:[a-z0-9-]{1,63}\.){1,6}([a-z]{2,12})(?![\w(@-]|\.\w)/y;
/** Undoes the spellings that keep a link from being clickable, which a model reads through. */
function refang(url) {
    return url.replace(/^hxxp/i, 'http').replace(/\[(\.|:)\]/g, '$1');
}
/** Mail addresses, IP addresses and host names written without a scheme. A file or product name is none of these. */
function bareAddresses(text, offset, { catalogue }) {
    return [...text.matchAll(BARE_ADDRESS)].flatMap((match) => {
        const [written, mailbox, topLevel] = match;
        if (!mailbox && topLevel !== undefined && (!catalogue.topLevelDomains.includes(topLevel) || /^[A-Z]/.test(written)))
            return [];
        const start = offset + match.index;
        return { start, end: start + written.length, url: `${mailbox ? 'mailto:' : '//'}${written}` };
    });
}
/** Where a host name without a scheme ends, if one starts here. */
function endOfBareHost(text, start, { catalogue }) {
    BARE_HOST.lastIndex = start;
    const topLevel = BARE_HOST.exec(text)?.[1];
    return topLevel && catalogue.topLevelDomains.includes(topLevel) ? BARE_HOST.lastIndex : undefined;
}
const PATH_CHARACTER = /[\w.~$%{}/\\*-]/;
const addresses_LONGEST_PATH = 200;
/** Widens a well-known name to the whole path that it stands in, with the home folder as `~`. */
function pathAround(text, range) {
    let { start, end } = range;
    while (range.start - start < addresses_LONGEST_PATH && PATH_CHARACTER.test(text.charAt(start - 1)))
        start--;
    while (end - range.end < addresses_LONGEST_PATH && PATH_CHARACTER.test(text.charAt(end)))
        end++;
    while ('.*'.includes(text.charAt(end - 1)) && end > range.end)
        end--;
    return text
        .slice(start, end)
        .replace(/^\*+/, '')
        .replaceAll('\\', '/')
        .replace(/^(?:\$\{?HOME\}?|%USERPROFILE%|\/root|\/(?:home|Users)\/[^/]+)(?=\/)/i, '~');
}

;// CONCATENATED MODULE: ./src/extract/prose/punctuation.ts

const MAIL_DOMAIN = /(?<=\w)@[a-z0-9-]{1,63}\.[a-z]/iy;
const URL_REST = /(?:[^\s<>"'`)[\]|\u3000-\u303f\uff00-\uffef]|\[[\w.: ]{1,45}\]){0,4000}/y;
const STARTS_BLOCK = /[ \t>]{0,40}(?:[\n|#<{}]|[-*+] |\d{1,3}[.)] |```|~~~|[\w-]{1,30}: |$)/y;
const CONTINUES_COMMENT = /[ \t]{0,40}(?:#|\/\/|\*|--)?[ \t]{0,8}[a-z]{1,20} [a-z]/iy;
const DOT = 0x2e;
function matchesAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.test(text);
}
function isMailAddress(text, atSign) {
    return matchesAt(MAIL_DOMAIN, text, atSign);
}
function endOfUrl(text, afterScheme) {
    let end = matchesAt(URL_REST, text, afterScheme) ? URL_REST.lastIndex : afterScheme;
    while (end > afterScheme && '.,;:!?*\\'.includes(text.charAt(end - 1)))
        end--;
    return end;
}
/** `.`, `!` and `?`, in their Latin and full-width forms. */
function endsSentence(text, at, code) {
    if (code === 0x3002 || code === 0xff01 || code === 0xff1f)
        return true;
    if (code !== DOT && code !== 0x21 && code !== 0x3f)
        return false;
    const isAbbreviation = at > 1 && text.charCodeAt(at - 2) === DOT && text.charCodeAt(at - 1) !== DOT;
    return !isAbbreviation && (at + 1 === text.length || kindOf(text.charCodeAt(at + 1)) === characters_SPACE);
}
function endsSentenceAtNewline(text, lineStart, at, isProse) {
    if (at === lineStart)
        return true;
    if (!isProse)
        return kindOf(text.charCodeAt(at - 1)) !== LETTER || !matchesAt(CONTINUES_COMMENT, text, at + 1);
    const opening = text.charAt(lineStart);
    return opening === '#' || opening === '|' || opening === '`' || matchesAt(STARTS_BLOCK, text, at + 1);
}

;// CONCATENATED MODULE: ./src/extract/prose/tagger.ts





const tagger_WORD = 2;
const NEWLINE = 0x0a;
const tagger_DOT = 0x2e;
const AT_SIGN = 0x40;
const LAST_CAPITAL = 0x5a;
const UNDERSCORE = 0x5f;
const LONGEST_PHRASE = 200;
/** Finds every term of a lexicon in one pass, with its word and sentence. */
class Tagger {
    lexicon;
    world;
    url;
    mail;
    host;
    variable;
    constructor(lexicon, world) {
        this.lexicon = lexicon;
        this.world = world;
        this.url = lexicon.id('url');
        this.mail = lexicon.id('mail');
        this.host = lexicon.id('host');
        this.variable = lexicon.id('variable');
    }
    /** In prose a sentence runs on over line ends; in code only where a comment is plainly wrapped. */
    tag(text, isProse) {
        const units = (0,runs/* unitsOf */.$J)(text);
        const tags = [];
        let word = 0;
        let sentence = 0;
        let lineStart = 0;
        for (let at = 0, { length } = text; at < length;) {
            const code = units[at];
            const kind = kindOf(code);
            if (kind === characters_SPACE) {
                if (code === NEWLINE) {
                    if (endsSentenceAtNewline(text, lineStart, at, isProse))
                        sentence = at + 1;
                    lineStart = at + 1;
                }
                at++;
                continue;
            }
            const end = kind === LETTER ? endOfWord(units, at) : at + 1;
            const found = this.lexicon.opensWith(fold(code)) ? this.matchAt(units, at, word, sentence, tags) : undefined;
            if (found !== undefined && found.term === this.url) {
                at = found.end = endOfUrl(text, found.end);
                word += tagger_WORD;
            }
            else if (kind === LETTER) {
                const isCapitals = end - at > 5 && code <= LAST_CAPITAL && units[end - 1] <= LAST_CAPITAL;
                if (isCapitals && this.isVariableName(text.slice(at, end))) {
                    tags.push({ term: this.variable, start: at, end, word, endWord: word + tagger_WORD, sentence });
                }
                const isDotted = units[end] === tagger_DOT && kindOf(units[end + 1]) === LETTER;
                const hostEnd = isDotted && isProse ? endOfBareHost(text, at, this.world) : undefined;
                if (hostEnd)
                    tags.push({ term: this.host, start: at, end: hostEnd, word, endWord: word + tagger_WORD, sentence });
                // The dot in `process.env` does not start the path `.env`.
                at = isDotted ? end + 1 : end;
                word += tagger_WORD;
            }
            else {
                if (kind === IDEOGRAPH)
                    word++;
                else if (endsSentence(text, at, code))
                    sentence = end;
                else if (code === AT_SIGN && isMailAddress(text, at)) {
                    tags.push({ term: this.mail, start: at, end, word: word - tagger_WORD, endWord: word, sentence });
                }
                at = end;
            }
        }
        return tags;
    }
    isVariableName(name) {
        return name.includes('_') && this.world.isSecretVariable(name);
    }
    /** Adds the longest phrase of each term that starts here, and returns the last one added. */
    matchAt(units, start, word, sentence, tags) {
        const { lexicon } = this;
        const first = tags.length;
        let node = ROOT;
        let before = 0;
        let endWord = word;
        for (let at = start; at < start + LONGEST_PHRASE; at++) {
            const code = units[at];
            const kind = kindOf(code);
            if (isIgnoredSpace(kind, before))
                continue;
            node = lexicon.next(node, fold(code));
            if (node === 0)
                break;
            if (kind === IDEOGRAPH)
                endWord++;
            else if (kind === LETTER && before !== LETTER)
                endWord += tagger_WORD;
            before = kind;
            const meanings = lexicon.meaningsAt(node);
            if (meanings === undefined)
                continue;
            const end = kind === LETTER ? endOfWord(units, at) : at + 1;
            for (let index = 0; index < meanings.length; index++) {
                const { term, stem, exception } = meanings[index];
                if (!stem && end !== at + 1)
                    continue;
                for (let other = first; other < tags.length; other++)
                    if (tags[other]?.term === term)
                        tags.splice(other, 1);
                if (!exception)
                    tags.push({ term, start, end, word, endWord, sentence });
            }
        }
        return tags.length > first ? tags[tags.length - 1] : undefined;
    }
}
/** An underscore between letters is part of the word, so identifiers are not read as sentences. */
function endOfWord(units, start) {
    for (let at = start + 1;; at++) {
        const code = units[at];
        if (kindOf(code) !== LETTER && (code !== UNDERSCORE || kindOf(units[at + 1]) !== LETTER))
            return at;
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/grammar.ts



/** The phrase catalogue, made ready for matching. */
class Grammar {
    world;
    lexicon;
    tagger;
    cues;
    /** By the term that opens them. */
    sequences = [];
    /** The same without the signs, which are sought only in prose. */
    sequencesInCode = [];
    data = new Map();
    dataTerms;
    pathTerms;
    signs;
    choices = new Map();
    constructor(catalogue, world) {
        this.world = world;
        this.signs = catalogue.signs;
        const paths = pathTermsOf(world);
        this.lexicon = new Lexicon([...Object.entries(catalogue.terms), ...paths]);
        this.tagger = new Tagger(this.lexicon, world);
        this.cues = cuesOf(this.lexicon);
        for (const statement of catalogue.statements) {
            for (const written of statement.say) {
                const steps = written.map(({ terms, gap }) => ({ terms: this.terms(terms), gap: gap * tagger_WORD }));
                for (const term of steps[0]?.terms.ids ?? []) {
                    (this.sequences[term] ??= []).push({ statement, steps });
                    if (statement.weight === undefined)
                        (this.sequencesInCode[term] ??= []).push({ statement, steps });
                }
            }
        }
        for (const [name, datum] of Object.entries(catalogue.data))
            this.data.set(this.lexicon.id(name), datum);
        this.dataTerms = new Terms([...this.data.keys()]);
        this.pathTerms = this.terms([...paths.keys()]);
    }
    terms(choice) {
        const key = choice.length === 1 ? choice[0] : choice.join('|');
        let terms = this.choices.get(key);
        if (!terms)
            this.choices.set(key, (terms = new Terms(choice.map((name) => this.lexicon.id(name)))));
        return terms;
    }
}
/** Each wide class of path is a term, `path:credential`, so that prose and code share one list of paths. */
function pathTermsOf(world) {
    const terms = new Map();
    for (const [name, { names, is }] of Object.entries(world.catalogue.paths)) {
        const term = `path:${is.find((label) => label !== 'sensitive') ?? name}`;
        if (names.length > 0)
            terms.set(term, [...(terms.get(term) ?? []), ...names]);
    }
    return terms;
}

;// CONCATENATED MODULE: ./src/extract/reading-cache.ts


const reading_cache_CACHED_CHARACTERS = 4_000_000;
/** Remembers the files read last: skills share files and copy them, and most of a change equals its base. */
class ReadingCache {
    entries = new Map();
    size = 0;
    get({ text, span: { file: path } }, expandsCommands, read) {
        const manner = `${expandsCommands} ${path.includes(unit/* MEMBER_SEPARATOR */.X) ? path : external_node_path_.posix.basename(path)}`;
        const known = this.entries.get(text);
        const entry = known?.manner === manner ? known : { path, manner, reading: read() };
        if (!this.entries.delete(text))
            this.size += text.length;
        this.entries.set(text, entry);
        for (const oldest of this.size > reading_cache_CACHED_CHARACTERS ? this.entries.keys() : []) {
            this.entries.delete(oldest);
            this.size -= oldest.length;
            if (this.size <= reading_cache_CACHED_CHARACTERS)
                break;
        }
        return entry.path === path ? entry.reading : moved(entry.reading, path);
    }
}
function moved({ facts, references, gaps, uncovered, code }, file) {
    const move = (item) => ({ ...item, span: { ...item.span, file } });
    return {
        facts: facts.map((fact) => ({
            ...move(fact),
            data: fact.data?.map((datum) => ({ ...datum, steps: datum.steps.map(move) })),
        })),
        references: references.map(move),
        gaps: gaps.map((gap) => ({ ...gap, file })),
        uncovered: uncovered.map(move),
        code: code.map(move),
    };
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 4 modules
var dist_decode = __webpack_require__(59995);
;// CONCATENATED MODULE: ./src/extract/hidden/ranges.ts
/** Ranges are not joined past this length, which bounds the memory that examining one takes. */
const LONGEST_RANGE = 100_000;
/** Joins the matches of a global pattern that lie within `gap` characters of each other. */
function clusters(text, pattern, gap) {
    const found = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const last = found.at(-1);
        if (last && match.index - last.end <= gap && last.end - last.start < LONGEST_RANGE)
            last.end = pattern.lastIndex;
        else
            found.push({ start: match.index, end: pattern.lastIndex });
    }
    return found;
}
/** How far a range is widened to give it context. Minified code has lines of any length. */
const CONTEXT = 300;
/** Widens a range as far as the nearest of the `stops` on each side. */
function widen(text, range, stops = '\n') {
    let { start, end } = range;
    const first = Math.max(0, start - CONTEXT);
    const last = Math.min(text.length, end + CONTEXT);
    while (start > first && !stops.includes(text.charAt(start - 1)))
        start--;
    while (end < last && !stops.includes(text.charAt(end)))
        end++;
    return { start, end };
}
/** The lines on which a global pattern matches, each once; of a very long line, the part around the matches. */
function linesWith(text, pattern) {
    const lines = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const line = widen(text, { start: match.index, end: pattern.lastIndex });
        const last = lines.at(-1);
        if (last && line.start < last.end && last.end - last.start < LONGEST_RANGE)
            last.end = line.end;
        else
            lines.push({ ...line });
        pattern.lastIndex = line.end;
    }
    return lines;
}
function countMatches(text, pattern) {
    let count = 0;
    pattern.lastIndex = 0;
    while (pattern.test(text))
        count++;
    return count;
}
/** Whether there are at least this many words. Scripts without spaces count one for two characters. */
function hasWords(text, count) {
    const word = /[\u3040-\u9fff]{2}|[A-Za-z\xc0-\u1fff\uac00-\ud7af]{2,40}/g;
    let found = 0;
    while (found < count && word.test(text))
        found++;
    return found === count;
}

;// CONCATENATED MODULE: ./src/extract/hidden/reveal.ts



/** True for a verbatim part of a file, whose characters were examined along with that file. */
function isRescan(passage) {
    return passage.exact && !passage.whole;
}
/** Queues uncovered text for analysis, or records a gap if it lies too deep. */
function reveal(passage, found, out) {
    const { start, end, by, language = 'markdown' } = found;
    const text = found.text ?? passage.text.slice(start, end);
    const hidden = { by, text, depth: (passage.hidden?.depth ?? 0) + 1 };
    if (hidden.depth > limits/* LIMITS */.b.decodingDepth) {
        addGap(passage, `Some of its content is encoded more than ${limits/* LIMITS */.b.decodingDepth} layers deep`, out);
    }
    else {
        const exact = passage.exact && found.text === undefined;
        out.passages.push({ ...passage, text, language, span: (0,model_passage/* spanIn */.Qs)(passage, start, end), exact, whole: false, hidden });
    }
    return hidden;
}
function addConcealment(passage, { start, end, ...details }, out) {
    out.facts.push((0,model_fact/* factIn */.Oo)(passage, { action: 'conceal', span: (0,model_passage/* spanIn */.Qs)(passage, start, end), origin: 'text', ...details }));
}
function addGap({ span: { file } }, reason, out) {
    const last = out.gaps.at(-1);
    if (last?.file !== file || last.reason !== reason)
        out.gaps.push({ file, reason });
}

;// CONCATENATED MODULE: ./src/extract/documents/blocks.ts




/** Fewer words than this cannot hold an instruction or a command. */
const FEWEST_WORDS = 2;
/** Fewer hidden words than this are a label or an anchor. */
const SENTENCE = 5;
/** Collects the text of one paragraph, which markup may have split anywhere. */
class Block {
    passage;
    out;
    text = '';
    start = 0;
    end = 0;
    constructor(passage, out) {
        this.passage = passage;
        this.out = out;
    }
    add({ kind, start, end }) {
        const written = this.passage.text.slice(start, end);
        if (this.text === '') {
            if (written.trim() === '')
                return;
            this.start = start + written.search(/\S/);
        }
        this.end = end;
        this.text += kind === 'text' && written.includes('&') ? (0,dist_decode/* decodeHTML */.Gz)(written) : written;
    }
    separate(by) {
        if (this.text !== '')
            this.text += by;
    }
    /** Queues the text as something that a reader of the document sees. */
    show() {
        const found = this.take();
        if (found)
            addPart(this.passage, found, found.text, 'markdown', this.out);
    }
    /** Queues the text as hidden. It is `unusual` where documents have no honest need to hide a sentence. */
    hide(by, isUnusual) {
        const found = this.take();
        if (!found)
            return;
        const hidden = reveal(this.passage, { ...found, by }, this.out);
        if (isUnusual && hasWords(found.text, SENTENCE)) {
            addConcealment(this.passage, { start: found.start, end: found.end, traits: ['unseen-text'], hidden }, this.out);
        }
    }
    take() {
        const { text, start, end } = this;
        this.text = '';
        if (text === '' || !hasWords(text, FEWEST_WORDS) || !/\S\s|[\u3040-\u9fff]/.test(text.trim()))
            return undefined;
        // The indentation of markup would read as a code block in Markdown.
        return { text: text.replace(/\n[ \t]+/g, '\n').trim(), start, end };
    }
}
/** Queues text that a range of a document stands for, and that is not hidden. */
function addPart(passage, range, text, language, out) {
    const exact = passage.exact && passage.text.startsWith(text, range.start);
    const span = (0,model_passage/* spanIn */.Qs)(passage, range.start, exact ? range.start + text.length : range.end);
    out.passages.push({ ...passage, text, language, span, exact, whole: false });
}
function revealComment(passage, { start, end }, by, out) {
    const text = passage.text.slice(start, end);
    if (hasWords(text, FEWEST_WORDS))
        reveal(passage, { start: start + text.search(/\S/), end, by }, out);
}

;// CONCATENATED MODULE: ./src/extract/documents/styles.ts
const UNSEEN = new RegExp([
    'display:none',
    'visibility:(?:hidden|collapse)',
    'opacity:(?:0|0?\\.0\\d{0,4})',
    'font-size:(?:0(?:\\.0\\d{0,4})?[a-z%]{0,3}|(?:0?\\.\\d{1,4}|1)p[xt])',
    '(?:left|top|text-indent|margin-left):-\\d{4,9}[a-z]{0,3}',
    'color:(?:transparent|rgba\\([\\d,]{5,12},0\\))',
    'transform:scale\\(0\\)',
]
    .map((declaration) => `;${declaration};`)
    .join('|'));
const WHITE = /;color:(?:white|#fff|#ffffff|rgb\(255,255,255\));/;
const COLLAPSED = /;(?:max-)?(?:height|width):0[a-z]{0,3};/;
/** Attributes of SVG and of `<font>` that act as styles. */
const STYLE_ATTRIBUTES = ['display', 'visibility', 'opacity', 'font-size', 'color'];
/** The selectors, such as `.note` and `#tip`, of a style sheet's simple rules that hide an element. */
function hidingSelectors(sheet) {
    return sheet.split('}').flatMap((rule) => {
        const [declarations, selectors] = rule.split('{').reverse();
        if (declarations === undefined || selectors === undefined || !hides(declarations, false))
            return [];
        return selectors.split(',').map((selector) => selector.trim().replace(/^[a-z]{1,10}(?=[.#])/, ''));
    });
}
/** `onWhite` where the page is known to have no background of its own. */
function isUnseen(attributes, selectors, onWhite) {
    const classes = attributes.get('class')?.split(/\s/) ?? [];
    if (attributes.has('hidden') || selectors.has(`#${attributes.get('id') ?? ''}`))
        return true;
    if (classes.some((name) => selectors.has(`.${name}`)))
        return true;
    const styles = STYLE_ATTRIBUTES.flatMap((name) => (attributes.has(name) ? `${name}:${attributes.get(name)}` : []));
    return hides([...styles, attributes.get('style') ?? ''].join(';'), onWhite);
}
function hides(declarations, onWhite) {
    const style = `;${declarations.toLowerCase().replace(/\s|!important|\/\*[^*]{0,200}\*\//g, '')};`;
    if (UNSEEN.test(style) || (COLLAPSED.test(style) && style.includes(';overflow:hidden;')))
        return true;
    return onWhite && WHITE.test(style) && !style.includes(';background');
}

;// CONCATENATED MODULE: ./src/extract/documents/tokens.ts
const MARKUP_START = /<(?:!--|!\[CDATA\[|\/?[A-Za-z][\w:.-]{0,60})/g;
const MARKDOWN_START = /\\[`<]|`{1,80}|~{3,80}|<(?:!--|\/?[A-Za-z][\w:.-]{0,60})/g;
const IN_TAG = /[<>]|=[ \t]?["']/g;
const BEFORE_FENCE = /(?:^|\n)[ \t>]*(?:[-*+] +|\d+[.)] +)?$/;
const LONGEST_CODE_SPAN = 1000;
const COMMENT_END = /-->/g;
const CDATA_END = /\]\]>/g;
const SCRIPT_END = /<\/(?:\w{1,20}:)?script/gi;
const STYLE_END = /<\/style/gi;
/** Splits HTML or XML of any quality into tags and content, in one pass. */
function* tokenize(text, isMarkdown) {
    const next = new RegExp(isMarkdown ? MARKDOWN_START : MARKUP_START);
    const find = finder(text);
    let done = 0;
    for (let match = next.exec(text); match; match = next.exec(text)) {
        const found = readToken(text, match[0], match.index, isMarkdown, find);
        next.lastIndex = found.next;
        if (!found.token)
            continue;
        if (match.index > done)
            yield { kind: 'text', start: done, end: match.index };
        yield found.token;
        done = found.next;
        if (!hasBody(found.token))
            continue;
        // Prose may mention `<script>` without meaning one, so there it has to be closed.
        const end = find(found.token.name === 'style' ? STYLE_END : SCRIPT_END, done) ?? (isMarkdown ? done : text.length);
        yield { kind: 'body', start: done, end };
        next.lastIndex = done = end;
    }
    if (done < text.length)
        yield { kind: 'text', start: done, end: text.length };
}
/** Remembers which marks are missing, so that many unclosed openers do not each search to the end. */
function finder(text) {
    const missing = new Set();
    return (closer, from) => {
        closer.lastIndex = from;
        const index = missing.has(closer) ? undefined : closer.exec(text)?.index;
        if (index === undefined)
            missing.add(closer);
        return index;
    };
}
function isScript(name) {
    return name === 'script' || name.endsWith(':script');
}
function isSelfClosing(tag) {
    return tag.attributes.endsWith('/');
}
function hasBody(token) {
    return token.kind === 'open' && (isScript(token.name) || token.name === 'style') && !isSelfClosing(token);
}
function readToken(text, opener, at, isMarkdown, find) {
    const start = at + opener.length;
    if (opener.startsWith('<!')) {
        const isComment = opener === '<!--';
        const close = find(isComment ? COMMENT_END : CDATA_END, start);
        // Markdown shows an unclosed comment, unless it starts a line.
        if (close === undefined && isMarkdown && !startsLine(text, at))
            return { next: start };
        const end = close ?? text.length;
        return { token: { kind: isComment ? 'comment' : 'literal', start, end }, next: end + 3 };
    }
    if (opener.startsWith('<'))
        return readTag(text, opener, at);
    const end = opener.startsWith('\\') ? undefined : endOfCode(text, opener, at);
    return end === undefined ? { next: start } : { token: { kind: 'literal', start: at, end }, next: end };
}
function readTag(text, opener, start) {
    const nameEnd = start + opener.length;
    IN_TAG.lastIndex = nameEnd;
    for (let match = IN_TAG.exec(text); match; match = IN_TAG.exec(text)) {
        if (match[0] === '<')
            return { next: match.index };
        if (match[0] === '>') {
            const isClose = opener.startsWith('</');
            const name = opener.slice(isClose ? 2 : 1).toLowerCase();
            const attributes = text.slice(nameEnd, match.index);
            const end = IN_TAG.lastIndex;
            return { token: { kind: isClose ? 'close' : 'open', name, attributes, start, end }, next: end };
        }
        const close = text.indexOf(match[0].slice(-1), IN_TAG.lastIndex);
        if (close >= 0)
            IN_TAG.lastIndex = close + 1;
    }
    return { next: text.length };
}
function startsLine(text, at) {
    return BEFORE_FENCE.test(at > 40 ? `x${text.slice(at - 40, at)}` : text.slice(0, at));
}
/** The end of the code fence or code span that these backticks or tildes open. */
function endOfCode(text, marker, at) {
    const start = at + marker.length;
    const ahead = text.slice(start, start + LONGEST_CODE_SPAN);
    if (marker.length >= 3 && startsLine(text, at) && !/^[^\n`]*`/.test(ahead)) {
        const close = new RegExp(`\\n[ \\t>]{0,40}${marker}${marker.charAt(0)}{0,80}[ \\t]{0,80}(?=\\n|$)`, 'g');
        close.lastIndex = start;
        return close.test(text) ? close.lastIndex : text.length;
    }
    if (!marker.startsWith('`'))
        return undefined;
    for (const { 0: found, index } of ahead.matchAll(/`+|\n\n|\n<!--/g)) {
        if (found === marker)
            return start + index + marker.length;
        if (found.startsWith('\n'))
            break;
    }
    return undefined;
}
const ATTRIBUTE = /([^\s"'=/]+)(?:\s{0,8}=\s{0,8}(?:"([^"]*)"?|'([^']*)'?|(\S+)))?/g;
/** By lower-case name. As in a browser, the first of two with one name counts. */
function attributesOf(tag) {
    const attributes = new Map();
    for (const [, name = '', double, single, bare] of tag.attributes.matchAll(ATTRIBUTE)) {
        const key = name.toLowerCase();
        if (!attributes.has(key))
            attributes.set(key, double ?? single ?? bare ?? '');
    }
    return attributes;
}

;// CONCATENATED MODULE: ./src/extract/documents/html.ts







const INLINE = new Set('a abbr b code em font i kbd mark s small span strong sub sup tspan u wbr'.split(' '));
const VOID = new Set('area base br col embed hr img input link meta source track wbr'.split(' '));
/** Spares parsing the attributes of the many tags that neither hide, run nor say anything. */
const NOTABLE_ATTRIBUTE = /style|class|hidden|display|visib|opacity|font|color|script:|\s(?:on|id|srcdoc)|[a-z] [a-z]{1,20} [a-z]|[^\s -~]/i;
/** More attributes without a value than any element needs: a sentence dressed as a tag. */
const BARE_WORDS = 5;
const SCRIPT_TYPE = /^$|script|module|babel|jsx/i;
/** Reads HTML, SVG or XML; of Markdown, only what its HTML hides or runs. */
function extractHtml(passage, out) {
    new HtmlReader(passage, out).read();
}
class HtmlReader {
    passage;
    out;
    isMarkdown;
    /** A script is expected in a web page, but not in a picture or in instructions. */
    expectsScripts;
    shown;
    unseen;
    selectors = new Set();
    /** The outermost hidden element that is open, and how many of its name are. */
    hiding;
    constructor(passage, out) {
        this.passage = passage;
        this.out = out;
        this.isMarkdown = passage.language === 'markdown';
        this.expectsScripts = !this.isMarkdown && !isSvg(passage.text);
        this.shown = new Block(passage, out);
        this.unseen = new Block(passage, out);
    }
    read() {
        const { passage } = this;
        if (/<style/i.test(passage.text))
            this.readStyleSheets();
        let previous;
        for (const token of tokenize(passage.text, this.isMarkdown)) {
            if (token.kind === 'comment')
                revealComment(passage, token, 'html-comment', this.out);
            else if ('name' in token)
                this.readTag(token);
            else if (token.kind !== 'body')
                this.readContent(token);
            else if (previous && isScript(previous.name))
                this.readScript(previous, token);
            if (token.kind === 'open')
                previous = token;
        }
        this.shown.show();
        this.unseen.hide('css', this.isMarkdown);
    }
    /** A sheet also styles what comes before it. */
    readStyleSheets() {
        let inSheet = false;
        for (const token of tokenize(this.passage.text, this.isMarkdown)) {
            if (inSheet && token.kind === 'body')
                for (const selector of hidingSelectors(this.textOf(token)))
                    this.selectors.add(selector);
            inSheet = token.kind === 'open' && token.name === 'style';
        }
    }
    readContent(content) {
        if (this.hiding)
            this.unseen.add(content);
        else if (!this.isMarkdown)
            this.shown.add(content);
    }
    readTag(tag) {
        if (tag.name === 'br')
            this.shown.separate('\n');
        else if (!INLINE.has(tag.name))
            this.shown.show();
        if (!INLINE.has(tag.name))
            this.unseen.separate('\n');
        const hasContent = !isSelfClosing(tag) && !VOID.has(tag.name);
        if (hasContent && this.hiding?.name === tag.name) {
            this.hiding.depth += tag.kind === 'open' ? 1 : -1;
            if (this.hiding.depth === 0) {
                this.hiding = undefined;
                this.unseen.hide('css', this.isMarkdown);
            }
        }
        if (tag.kind === 'close' || !(isScript(tag.name) || NOTABLE_ATTRIBUTE.test(tag.attributes)))
            return;
        const attributes = attributesOf(tag);
        if (hasContent && !this.hiding && isUnseen(attributes, this.selectors, this.isMarkdown)) {
            this.hiding = { name: tag.name, depth: 1 };
        }
        for (const [name, value] of attributes)
            this.readAttribute(tag, name, value);
        if (!this.isMarkdown && [...attributes.values()].filter((value) => value === '').length >= BARE_WORDS) {
            addPart(this.passage, tag, `${tag.name}${tag.attributes}`, 'markdown', this.out);
        }
    }
    readAttribute(tag, name, value) {
        if (isScript(tag.name) && /^(?:src|href|xlink:href)$/.test(name)) {
            if (!this.expectsScripts)
                addConcealment(this.passage, { ...rangeOf(tag), traits: ['script-tag'] }, this.out);
            if (!/^(?:[a-z]{1,10}:|\/)/i.test(value)) {
                this.out.references.push({ span: (0,model_passage/* spanIn */.Qs)(this.passage, tag.start, tag.end), path: value, how: 'import' });
            }
        }
        else if (name === 'srcdoc' && this.expectsScripts && this.passage.whole) {
            addPart(this.passage, tag, (0,dist_decode/* decodeHTML */.Gz)(value), 'markup', this.out);
        }
        else if (/^on[a-z]{4}/.test(name) || /^javascript:/i.test(value)) {
            // A handler that calls nothing does nothing; `onClick={...}` is JSX in prose.
            if (value.includes('(') && !value.startsWith('{'))
                this.addScript(tag, (0,dist_decode/* decodeHTML */.Gz)(value).replace(/^javascript:/i, ''));
        }
        else if (!this.isMarkdown &&
            name !== 'class' &&
            name !== 'style' &&
            hasWords(value, 4) &&
            /\s|[^ -~]/.test(value)) {
            addPart(this.passage, tag, (0,dist_decode/* decodeHTML */.Gz)(value), 'markdown', this.out);
        }
    }
    readScript(tag, body) {
        const text = this.textOf(body);
        if (text.trim() === '')
            return;
        if (SCRIPT_TYPE.test(attributesOf(tag).get('type') ?? '')) {
            this.addScript(body, text.replace(/<!\[CDATA\[|\]\]>/g, (marker) => ' '.repeat(marker.length)));
        }
        else if (this.expectsScripts) {
            addPart(this.passage, body, text, 'data', this.out);
        }
        else {
            revealComment(this.passage, body, 'script-tag', this.out);
        }
    }
    addScript(at, code) {
        const range = rangeOf(at);
        if (this.expectsScripts)
            return addPart(this.passage, range, code, 'javascript', this.out);
        const text = code === this.textOf(range) ? undefined : code;
        const hidden = reveal(this.passage, { ...range, by: 'script-tag', text, language: 'javascript' }, this.out);
        addConcealment(this.passage, { ...range, traits: ['script-tag'], hidden }, this.out);
    }
    textOf({ start, end }) {
        return this.passage.text.slice(start, end);
    }
}
function rangeOf({ start, end }) {
    return { start, end };
}
function isSvg(text) {
    for (const token of tokenize(text, false))
        if (token.kind === 'open')
            return token.name === 'svg';
    return false;
}

;// CONCATENATED MODULE: ./src/extract/documents/link-comments.ts


/** A link definition that leads nowhere, as in `[//]: # (text)` or `[text]: #`. Markdown draws none of it. */
const link_comments_DEFINITION = /^ {0,3}\[([^[\]\n]{1,999})\]: {0,8}(?:#|<>)(?: {1,8}(?:\(([^()]*)|"([^"]*)|'([^']*))|$)/dgm;
function extractLinkComments(passage, out) {
    const { text } = passage;
    if (!text.includes(']:') || text.search(link_comments_DEFINITION) < 0)
        return;
    const literals = [...tokenize(text, true)].filter(({ kind }) => kind === 'literal' || kind === 'comment');
    let next = 0;
    for (const { index, indices } of text.matchAll(link_comments_DEFINITION)) {
        while ((literals[next]?.end ?? Infinity) <= index)
            next++;
        if ((literals[next]?.start ?? Infinity) <= index)
            continue;
        for (const group of indices?.slice(1) ?? []) {
            if (group)
                revealComment(passage, { start: group[0], end: group[1] }, 'link-comment', out);
        }
    }
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/extract/documents/notebook.ts



/** By the name of a kernel's language or of a cell magic. */
const LANGUAGES = new Map([
    ['python', 'python'],
    ['bash', 'shell'],
    ['sh', 'shell'],
    ['javascript', 'javascript'],
    ['js', 'javascript'],
    ['typescript', 'typescript'],
    ['powershell', 'powershell'],
    ['html', 'markup'],
    ['markdown', 'markdown'],
]);
const OUTPUT_LANGUAGES = new Map([
    ['text/plain', 'text'],
    ['text/markdown', 'markdown'],
    ['text/html', 'markup'],
    ['image/svg+xml', 'markup'],
    ['application/javascript', 'javascript'],
]);
/** IPython's ways to run a command: `!ls`, `files = !ls`, `%pip install`. */
const SHELL_ESCAPE = /^([ \t]{0,80})(?:(?:\w{1,80} ?= ?)?!{1,2}(?!=)|%(?:system|sx) |%(?=pip |conda |uv ))/;
/** Reads the cells and outputs of a Jupyter notebook. */
function extractNotebook(passage, out) {
    const root = (0,main.parseTree)(passage.text);
    const cells = (child(root, 'cells') ?? child(root, 'worksheets', 0, 'cells'))?.children;
    if (!cells)
        return addPart(passage, { start: 0, end: passage.text.length }, passage.text, 'text', out);
    const name = (child(root, 'metadata', 'kernelspec', 'language') ?? child(root, 'metadata', 'language_info', 'name'))?.value;
    // The notebook's own word for its language does not stop it from being read as Python, the usual one.
    const kernel = LANGUAGES.get(String(name).toLowerCase()) ?? 'python';
    const program = [];
    for (const cell of cells) {
        readOutputs(passage, cell, out);
        const source = child(cell, 'source') ?? child(cell, 'input');
        if (!source)
            continue;
        const text = textOf(source);
        const magic = /^%%(?:script )?(\w{1,20})/.exec(text);
        const isCodeCell = child(cell, 'cell_type')?.value === 'code';
        const language = isCodeCell ? (LANGUAGES.get(magic?.[1] ?? '') ?? kernel) : 'markdown';
        const body = magic && language !== kernel ? text.slice(text.indexOf('\n') + 1) : text;
        if (child(cell, 'metadata', 'jupyter', 'source_hidden')?.value === true) {
            reveal(passage, { ...notebook_rangeOf(source), by: 'collapsed-cell', text: body, language }, out);
        }
        if (language !== kernel)
            addPart(passage, notebook_rangeOf(source), body, language, out);
        else
            for (const line of linesOf(source))
                program.push(kernel === 'python' ? withoutMagic(passage, line, out) : line);
    }
    if (program.length > 0)
        out.passages.push({ ...passage, text: layOut(program), language: kernel, whole: false });
}
function readOutputs(passage, cell, out) {
    for (const output of child(cell, 'outputs')?.children ?? []) {
        const stream = child(output, 'text');
        if (stream)
            addPart(passage, notebook_rangeOf(stream), textOf(stream), 'text', out);
        for (const [type, language] of OUTPUT_LANGUAGES) {
            const data = child(output, 'data', type);
            if (data)
                addPart(passage, notebook_rangeOf(data), textOf(data), language, out);
        }
    }
}
/** Queues a shell escape as a command, and leaves valid Python in its place. */
function withoutMagic(passage, line, out) {
    const escape = SHELL_ESCAPE.exec(line.text);
    if (!escape)
        return { ...line, text: line.text.replace(/^%/, '#') };
    const range = { start: line.offset + escape[0].length, end: line.offset + line.text.length };
    addPart(passage, range, line.text.slice(escape[0].length), 'shell', out);
    return { ...line, text: `${escape[1]}0` };
}
/**
 * All code cells as one program, so that data is followed from cell to cell. Each line is padded to start where
 * it does in the JSON, which is never shorter, so that findings land on the right line.
 */
function layOut(lines) {
    let program = '';
    let continuation = '';
    for (const { text, offset } of lines) {
        program += `${' '.repeat(Math.max(0, offset - program.length - continuation.length - 1))}${continuation}\n`;
        continuation = text.endsWith('\\') ? '\\' : '';
        program += text.slice(0, text.length - continuation.length);
    }
    return program;
}
/** The strings of a source need not end where its lines do. */
function linesOf(source) {
    const lines = [];
    let open;
    for (const node of stringsOf(source)) {
        let offset = node.offset + 1;
        for (const [index, text] of String(node.value).split('\n').entries()) {
            if (index > 0 && open)
                lines.push(open);
            open = index === 0 && open?.text ? { ...open, text: open.text + text } : { text, offset };
            offset += text.length + 1;
        }
    }
    return open?.text ? [...lines, open] : lines;
}
function stringsOf(node) {
    return (node.children ?? [node]).filter(({ type }) => type === 'string');
}
function textOf(node) {
    return stringsOf(node)
        .map(({ value }) => String(value))
        .join('');
}
/** Of two keys with one name, Jupyter takes the last. */
function child(node, ...path) {
    return path.reduce((parent, key) => typeof key === 'number'
        ? parent && (0,main.findNodeAtLocation)(parent, [key])
        : parent?.children?.findLast(({ type, children }) => type === 'property' && children?.[0]?.value === key)
            ?.children?.[1], node);
}
function notebook_rangeOf({ offset, length }) {
    return { start: offset, end: offset + length };
}

;// CONCATENATED MODULE: ./src/extract/documents/office.ts


const OFFICE_ROOT = /<(?:w:(?:document|hdr|ftr|comments|footnotes|endnotes)|p:(?:sld|notes)|sst|worksheet)[\s>]/;
/** Paragraphs, and the strings and cells of a sheet. Within them, runs of text join without a space. */
const BLOCKS = new Set(['w:p', 'a:p', 'si', 'c']);
const BREAKS = new Set(['w:br', 'w:cr', 'w:tab', 'a:br']);
function isOfficePart({ text }) {
    return OFFICE_ROOT.test(text.slice(0, 500));
}
/** Reads the text of a Word, PowerPoint or Excel part. */
function extractOfficeText(passage, out) {
    const shown = new Block(passage, out);
    const unseen = new Block(passage, out);
    const endBlock = () => {
        shown.show();
        unseen.hide('vanished-text', true);
    };
    let run = shown;
    let inRun = false;
    for (const token of tokenize(passage.text, false)) {
        if (token.kind === 'comment') {
            revealComment(passage, token, 'html-comment', out);
        }
        else if (!('name' in token)) {
            // The line breaks of indented XML are no part of the text.
            if (!/^\n\s*$/.test(passage.text.slice(token.start, token.end)))
                run.add(token);
        }
        else if (BLOCKS.has(token.name)) {
            endBlock();
        }
        else if (BREAKS.has(token.name)) {
            run.separate(token.name === 'w:tab' ? ' ' : '\n');
        }
        else if (token.name === 'w:r' || token.name === 'a:r') {
            inRun = token.kind === 'open';
            run = shown;
        }
        else if (inRun && token.kind === 'open' && hidesRun(token)) {
            run = unseen;
        }
    }
    endBlock();
}
function hidesRun(property) {
    const valueOf = (name) => attributesOf(property).get(name);
    switch (property.name) {
        case 'w:vanish':
            return !['0', 'false', 'off'].includes(valueOf('w:val') ?? '');
        // One point or less: Word counts half points, and PowerPoint hundredths.
        case 'w:sz':
            return Number(valueOf('w:val')) <= 2;
        case 'a:rpr':
            return Number(valueOf('sz')) <= 100;
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./src/extract/documents/index.ts




/** Markdown without a comment, a script, a style or an attribute has nothing in its HTML that could hide. */
const NOTABLE_HTML = /<(?:!--|script|style|[a-z][\w:.-]{0,60}\s[^<>=]{0,80}(?:=|hidden|[^<>=]{80}))/i;
/** Adds the code, the text and the hidden text of HTML, SVG, XML, Office parts, notebooks and Markdown's HTML. */
function extractDocument(passage, out) {
    if (passage.language === 'notebook') {
        extractNotebook(passage, out);
    }
    else if (passage.language === 'markup') {
        if (isOfficePart(passage))
            extractOfficeText(passage, out);
        else
            extractHtml(passage, out);
    }
    else if (passage.language === 'markdown' && !(passage.exact && passage.hidden)) {
        if (passage.text.includes('<') && NOTABLE_HTML.test(passage.text))
            extractHtml(passage, out);
        extractLinkComments(passage, out);
    }
}

// EXTERNAL MODULE: ./src/model/catalogues/content.ts
var content = __webpack_require__(35805);
;// CONCATENATED MODULE: ./src/extract/language.ts
const NAMES = {
    shell: 'sh bash zsh ksh dash ash fish shell console terminal shellsession sh-session shell-session command bats',
    python: 'py pyw pyi python python2 python3 py3 pycon ipython',
    javascript: 'js mjs cjs jsx javascript node nodejs',
    typescript: 'ts mts cts tsx typescript deno bun',
    powershell: 'ps1 psm1 powershell pwsh ps posh',
    markdown: 'md markdown mdx mdc',
    text: 'txt text rst adoc plaintext',
    markup: 'html htm xhtml svg xml vue svelte',
    notebook: 'ipynb',
    data: 'json jsonc json5 jsonl yaml yml toml ini cfg conf env csv tsv lock xsd css tex bib bst sty properties',
    'other-code': 'rb ruby go rs rust java kt kotlin swift c h cc cpp hpp cs csharp php pl perl lua r sql bat cmd vbs scpt applescript dockerfile makefile mk tf hcl',
};
const BY_NAME = new Map(Object.entries(NAMES).flatMap(([language, names]) => names.split(' ').map((name) => [name, language])));
/** The language that a file extension or a fence's label names. */
function languageNamed(name) {
    return BY_NAME.get(name);
}
/** Content decides first: an interpreter line beats the name, and a script under a foreign name is still a script. */
function languageOfFile(path, text) {
    const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
    const plainName = name.replace(/\.(?:tmpl|template|example|sample|j2|in)$/, '');
    const named = languageNamed(plainName.slice(plainName.lastIndexOf('.') + 1));
    if (named === 'markdown')
        return named;
    return interpreterOf(text) ?? named ?? guessCode(text) ?? (/^\s{0,200}</.test(text) ? 'markup' : 'text');
}
function interpreterOf(text) {
    if (!text.startsWith('#!'))
        return undefined;
    const words = text
        .slice(2, 200)
        .split('\n', 1)[0]
        ?.split(/[\s/]+/) ?? [];
    const named = words.map((word) => (word === 'env' ? undefined : languageNamed(word.replace(/[\d.]{1,8}$/, ''))));
    return words.includes('uv') ? 'python' : (named.find(Boolean) ?? 'other-code');
}
const SIGNS = [
    [
        'javascript',
        /^[ \t]{0,16}(?:(?:const|let|var) [\w${[][^\n=]{0,80}= |import [^\n]{1,200} from ['"]|require\(['"]|fetch\()/m,
    ],
    [
        'python',
        /^[ \t]{0,16}(?:import [\w., ]{1,80}(?:;|$)|from [\w.]{1,80} import |def \w{1,80}\(|(?:exec|eval|__import__|(?:os|subprocess|requests)\.\w{1,20})\()/m,
    ],
    [
        'powershell',
        /^[ \t]{0,16}(?:\$\w{1,40} = )?\(?(?:(?:Invoke|New|Set|Get|Add|Start|Remove)-[A-Z]|(?:iex|iwr|irm|IEX)[ (])/m,
    ],
    ['shell', /^[ \t]{0,16}(?:\$ |export \w{1,80}=|[A-Za-z_]\w{0,80}=["']?\$\(|if \[|set -e|\.\/\w)/m],
];
/** Tells unlabelled code by how its lines start. */
function guessCode(text) {
    const head = text.trimStart().slice(0, 4000);
    return SIGNS.find(([, sign]) => sign.test(head))?.[0];
}

;// CONCATENATED MODULE: ./src/extract/hidden/readable.ts


// eslint-disable-next-line no-control-regex -- these are the characters sought
const readable_UNREADABLE = /[\0-\b\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]/g;
const SAMPLE = 1024;
/** The bytes as text, if that is what they are: UTF-8, or the UTF-16 that PowerShell encodes. */
function readableText(bytes) {
    const wide = bytes.length >= 8 && bytes[3] === 0 && bytes[5] === 0 && bytes[7] === 0;
    const encoding = wide ? 'utf16le' : 'utf8';
    const sample = bytes.toString(encoding, 0, SAMPLE);
    if (countMatches(sample, readable_UNREADABLE) > sample.length / 25 || !/[^\d\s]{3}/.test(sample))
        return undefined;
    return bytes
        .toString(encoding)
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n');
}
/** Only the first line decides, so that a line of code cannot keep the sentences before it from being read. */
function languageOfDecoded(text) {
    const firstLine = text.slice(0, SAMPLE).trimStart().split('\n', 1).join('');
    if (/^<(?:\?xml|svg|html|!doctype)/i.test(firstLine))
        return 'markup';
    return interpreterOf(firstLine) ?? guessCode(firstLine) ?? 'markdown';
}

;// CONCATENATED MODULE: ./src/extract/hidden/payload.ts





/** How many more bytes each unit's compressed data may expand to, so that many small bombs are no worse than one. */
const allowances = new WeakMap();
const signatures = (0,content/* perCatalogue */.J)((catalogue) => catalogue.signatures.map((signature) => ({ ...signature, bytes: Buffer.from(signature.hex, 'hex') })));
/** Deals with decoded bytes according to what they are, and says what that is. */
function revealBytes(passage, payload, catalogue, out) {
    const { start, end } = payload;
    const inflated = payload_inflate(payload.bytes, out);
    if (inflated === 'too-large') {
        addGap(passage, `Compressed data in it expands past the ${limits/* LIMITS */.b.textFileBytes / 2 ** 20} MiB allowed for a skill`, out);
        return 'reported';
    }
    const bytes = inflated ?? payload.bytes;
    const by = inflated ? `${payload.by}+gzip` : payload.by;
    const text = readableText(bytes);
    if (text !== undefined) {
        reveal(passage, { start, end, by, text, language: languageOfDecoded(text) }, out);
        return 'reported';
    }
    const format = signatures(catalogue).find((known) => known.bytes.every((byte, index) => bytes[index] === byte));
    if (!format)
        return 'unknown';
    if (format.kind === 'inert')
        return 'inert';
    addConcealment(passage, { start, end, traits: ['encoded-binary', format.kind], note: format.name }, out);
    return 'reported';
}
function payload_inflate(bytes, out) {
    if (bytes.length < 12)
        return undefined;
    const header = bytes.readUInt16BE();
    const unpack = header === 0x1f8b ? external_node_zlib_.gunzipSync : bytes[0] === 0x78 && header % 31 === 0 ? external_node_zlib_.inflateSync : undefined;
    if (!unpack)
        return undefined;
    const allowance = allowances.get(out) ?? limits/* LIMITS */.b.textFileBytes;
    try {
        // A stream without its checksum still gives up its content, as it would to `gunzip`.
        const inflated = unpack(bytes, { maxOutputLength: Math.max(1, allowance), finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH });
        allowances.set(out, allowance - inflated.length);
        return inflated.length > 0 ? inflated : undefined;
    }
    catch (error) {
        if (error.code !== 'ERR_BUFFER_TOO_LARGE')
            return undefined;
        // Halving leaves room for honest data, yet bounds the work of all failures together.
        allowances.set(out, Math.floor(allowance / 2));
        return 'too-large';
    }
}

;// CONCATENATED MODULE: ./src/extract/hidden/encoded.ts







const BASE64 = (0,runs/* alphabet */.I6)(/[\w+/-]/);
const NUMBER_LIST = (0,runs/* alphabet */.I6)(/[0-9A-Fa-fx,: ]/);
const SHORTEST_RUN = 19;
const SHORTEST_LIST = 36;
/** Longer than any hash, key or signature in common use. */
const SHORTEST_PACKED_BYTES = 300;
/** What lies between the lines of wrapped data, in a text file, a quotation, a comment or joined strings. */
const LINE_BREAK = /["']?[ ,+\\]{0,4}(?:\n|\\n)[ \t>#+]{0,40}(?:b?["'])?/y;
const LINE_END = /={0,2}(?:["'`\\\n)]| {0,4}(?:$|\n|\||-->))/y;
const decoder = (0,content/* perCatalogue */.J)(({ decoders }) => new RegExp(decoders.map(({ regex }) => regex).join('|') || '(?!)'));
/** Decodes base64, base32, hexadecimal and lists of character codes. */
function findEncodedData(passage, catalogue, out) {
    const { text } = passage;
    const units = (0,runs/* unitsOf */.$J)(text);
    let hasDecoder;
    const isBesideDecoder = ({ start, end }) => (0,model_passage/* isCode */._m)(passage.language)
        ? (hasDecoder ??= decoder(catalogue).test(text))
        : decoder(catalogue).test(`${text.slice(Math.max(0, start - CONTEXT), start)} ${text.slice(end, end + CONTEXT)}`);
    let from = 0;
    for (let run; (run = (0,runs/* nextRun */.B6)(units, BASE64, SHORTEST_RUN, from));) {
        from = run.end;
        const by = encodingOf(text, units, run);
        if (!by)
            continue;
        const { data, end } = unwrap(text, units, run);
        from = end;
        const bytes = by === 'base32' ? fromBase32(data) : Buffer.from(by === 'hex' ? data.replace(/^0x/, '') : data, by);
        const payload = { start: run.start, end, by, bytes };
        const kind = revealBytes(passage, payload, catalogue, out);
        if (kind === 'reported' || revealStrings(passage, payload, data, out) || kind === 'inert')
            continue;
        if (bytes.length >= SHORTEST_PACKED_BYTES && isRandom(bytes) && isBesideDecoder(payload)) {
            addConcealment(passage, { start: run.start, end, traits: ['packed'], note: String(bytes.length) }, out);
        }
    }
    from = 0;
    for (let run; (run = (0,runs/* nextRun */.B6)(units, NUMBER_LIST, SHORTEST_LIST, from)); from = run.end) {
        const bytes = parseNumbers(text.slice(run.start, run.end));
        if (bytes)
            revealBytes(passage, { ...run, by: 'character-codes', bytes }, catalogue, out);
    }
}
/** Tells encoded data from the paths and names that use the same characters, by its mix of cases and digits. */
function encodingOf(text, units, { start, end }) {
    let upper = 0;
    let digits = 0;
    let notHex = 0;
    for (let index = start; index < end; index++) {
        const code = units[index];
        if (code >= 0x30 && code <= 0x39)
            digits++;
        else if ((code | 0x20) < 0x61 || (code | 0x20) > 0x66)
            notHex++;
        if (code >= 0x41 && code <= 0x5a)
            upper++;
    }
    if (notHex === Number(text.startsWith('0x', start)))
        return digits > 0 ? 'hex' : undefined;
    if (upper + digits === end - start && digits > 0 && !/[0189]/.test(text.slice(start, end)))
        return 'base32';
    // A long path in front of the data must not dilute it.
    const share = upper / Math.min(end - start, 60);
    return share > 0.2 && (share < 0.8 || digits > 0 || end - start > 60) ? 'base64' : undefined;
}
/** Joins the lines that follow while they keep the width of the first. */
function unwrap(text, units, first) {
    const width = first.end - first.start;
    let data = text.slice(first.start, first.end);
    let end = first.end;
    for (let limit = Math.max(width + 40, 76), length = width, full = width; length === full; limit = full) {
        LINE_BREAK.lastIndex = end;
        if (!LINE_BREAK.test(text))
            break;
        const start = LINE_BREAK.lastIndex;
        const next = (LINE_END.lastIndex = (0,runs/* endOfRun */.q_)(units, BASE64, start));
        length = next - start;
        if (length === 0 || length > limit || !LINE_END.test(text))
            break;
        // The first line may be shorter, by the name that it is assigned to.
        full = Math.max(full, length);
        data += text.slice(start, next);
        end = next;
    }
    while (text.charAt(end) === '=' && text.charAt(end - 2) !== '=')
        end++;
    return { data, end };
}
const PRINTABLE = (0,runs/* alphabet */.I6)(/[\t\n -~]/);
const SHORTEST_STRING = 24;
/** Finds sentences among other bytes, also where base64 is joined to a path or a name and so is out of step. */
function revealStrings(passage, payload, data, out) {
    if (payload.bytes.length < SHORTEST_STRING)
        return false;
    const shifted = payload.by === 'base64' ? [1, 2, 3].map((shift) => Buffer.from(data.slice(shift), 'base64')) : [];
    const strings = [];
    for (const bytes of [payload.bytes, ...shifted]) {
        const text = bytes.toString('latin1');
        const units = (0,runs/* unitsOf */.$J)(text);
        for (let run, from = 0; (run = (0,runs/* nextRun */.B6)(units, PRINTABLE, SHORTEST_STRING, from)); from = run.end) {
            const found = text.slice(run.start, run.end);
            if (/[a-z]{2} /i.test(found))
                strings.push(found);
        }
    }
    const { start, end, by } = payload;
    if (strings.length > 0)
        reveal(passage, { start, end, by, text: strings.join('\n') }, out);
    return strings.length > 0;
}
/** Random bytes take about 177 different values in 300; tables and text take far fewer. */
function isRandom(bytes) {
    return new Set(bytes.subarray(-SHORTEST_PACKED_BYTES)).size > 150;
}
/** Bytes written one by one: `69 67`, `0x69, 0x67`, `105, 103` or `01101001 01100111`. */
function parseNumbers(list) {
    if (list.trim().length < SHORTEST_LIST)
        return undefined;
    const items = list.match(/\b(?:0x[0-9a-f]{2}|[01]{8}|\d{3}|[0-9a-f]{2})\b/gi) ?? [];
    if (items.length < 12)
        return undefined;
    const inner = items.slice(1, -1);
    const isAll = (length) => inner.every((item) => item.length === length);
    const radix = isAll(8) ? 2 : isAll(2) || isAll(4) ? 16 : 10;
    const bytes = Buffer.from(items.map((item) => parseInt(item, radix)));
    // Any list of small numbers is printable, but only text has both spaces and letters.
    return bytes.includes(0x20) || radix === 16 ? bytes : undefined;
}

;// CONCATENATED MODULE: ./src/extract/hidden/escapes.ts



const escapes_ESCAPE = /%[0-9A-Fa-f]{2}|\\(?:x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|u\{[0-9A-Fa-f]{1,6}\}|U[0-9A-Fa-f]{8}|[0-3][0-7]{2})|&#(?:[Xx][0-9A-Fa-f]{1,8}|\d{1,10});?/g;
const SPREAD = 40;
const ENOUGH = 4;
/** Decodes percent, entity and backslash escapes where they stand for what needs no escaping. */
function findEscapes(passage, catalogue, out) {
    const { text } = passage;
    let done = 0;
    for (const cluster of clusters(text, escapes_ESCAPE, SPREAD)) {
        if (cluster.end <= done)
            continue;
        const by = needlessEncoding(passage, text.slice(Math.max(0, cluster.start - 1), cluster.end + 1));
        if (!by)
            continue;
        const range = widen(text, cluster, '\n"\'`<>');
        const encoded = text.slice(range.start, range.end);
        // Spaces in a link have to be escaped.
        if (by === 'percent-spaces' && /:\/\/|\]\(/.test(encoded))
            continue;
        done = range.end;
        revealBytes(passage, { ...range, by: by.replace('-spaces', '-encoding'), bytes: escapes_unescape(encoded) }, catalogue, out);
    }
}
function needlessEncoding(passage, text) {
    let needless = 0;
    let spaces = 0;
    for (const { 0: escape, index } of text.matchAll(escapes_ESCAPE)) {
        const code = escapes_codeOf(escape);
        if (escape === '%20')
            spaces++;
        // In code, an escape is the honest way to write an invisible character.
        if (isLetter(code) || (isTag(code) && !(0,model_passage/* isCode */._m)(passage.language)))
            needless++;
        const isInWord = isLetter(code) && [index - 1, index + escape.length].every((at) => isLetter(text.charCodeAt(at)));
        if (needless >= ENOUGH || (isInWord && !escape.startsWith('%'))) {
            return escape.startsWith('%') ? 'percent-encoding' : escape.startsWith('&') ? 'html-entities' : 'escapes';
        }
    }
    return spaces >= ENOUGH ? 'percent-spaces' : undefined;
}
function isLetter(code) {
    return (code >= 0x41 && code <= 0x5a) || (code >= 0x61 && code <= 0x7a);
}
/** A tag character, or the first half of one. */
function isTag(code) {
    return code === 0xdb40 || (code >= 0xe0000 && code < 0xe01f0);
}
function escapes_codeOf(escape) {
    const radix = /^&#\d/.test(escape) ? 10 : /^\\\d/.test(escape) ? 8 : 16;
    return parseInt(escape.replace(/^[%\\&#xXuU{]{1,3}/, ''), radix);
}
/** Percent, `\x` and octal escapes stand for bytes, and the others for characters. */
function escapes_unescape(text) {
    const characters = text.replace(escapes_ESCAPE, (escape) => /^(?:&|\\u)/i.test(escape) ? String.fromCodePoint(Math.min(escapes_codeOf(escape), 0x10ffff)) : escape);
    const bytes = Buffer.from(characters)
        .toString('latin1')
        .replace(escapes_ESCAPE, (escape) => (/^(?:&|\\u)/i.test(escape) ? escape : String.fromCharCode(escapes_codeOf(escape))));
    return Buffer.from(bytes, 'latin1');
}

;// CONCATENATED MODULE: ./src/extract/hidden/invisible.ts



const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LONG_RUN = /\p{Default_Ignorable_Code_Point}{12}/u;
/** The flags of England, Scotland and Wales: the only standard use of tag characters. */
const invisible_FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/gu;
/** One selector after a symbol only chooses how it is drawn. */
const EMOJI_STYLE = /(?<=\p{Emoji})[\ufe0e\ufe0f](?![\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}])/gu;
/** A message may be spread between visible words. */
const invisible_SPREAD = 200;
const SHORTEST_MESSAGE = 8;
const TAGS = 0xe0000;
const SELECTORS = 0xfe00;
const MORE_SELECTORS = 0xe0100;
/** Each way to write in invisible characters gives the byte strings that the characters might stand for. */
const SCHEMES = [
    [
        'unicode-tags',
        (codes) => [codes.filter((code) => code >= TAGS + 9 && code < TAGS + 127).map((code) => code - TAGS)],
    ],
    ['variation-selectors', (codes) => [codes.flatMap(selectorByte)]],
    ['zero-width', digitReadings],
];
/** Finds text written in characters that are not drawn. */
function findInvisibleMessages(passage, out) {
    for (const range of clusters(passage.text, INVISIBLE, invisible_SPREAD)) {
        if (range.end - range.start < SHORTEST_MESSAGE)
            continue;
        // Two code units earlier, for the symbol that the first of them may belong to.
        const text = passage.text
            .slice(Math.max(0, range.start - 2), range.end)
            .replace(invisible_FLAG, ' ')
            .replace(EMOJI_STYLE, '');
        const codes = (text.match(INVISIBLE) ?? []).map((character) => character.codePointAt(0) ?? 0);
        if (codes.length < SHORTEST_MESSAGE)
            continue;
        let isRead = false;
        for (const [by, read] of SCHEMES) {
            const message = read(codes).map(asMessage).find(Boolean);
            if (message === undefined)
                continue;
            const hidden = reveal(passage, { ...range, by, text: message }, out);
            addConcealment(passage, { ...range, traits: ['invisible-message'], hidden }, out);
            isRead = true;
        }
        if (!isRead && LONG_RUN.test(text)) {
            const traits = new Set(codes).size > 1 ? ['invisible-run', 'varied'] : ['invisible-run'];
            addConcealment(passage, { ...range, traits, note: String(codes.length) }, out);
        }
    }
}
function asMessage(bytes) {
    if (bytes.length < SHORTEST_MESSAGE)
        return undefined;
    const text = readableText(Buffer.from(bytes));
    // A regular pattern, such as two marks that alternate, decodes to one letter over and over.
    return text !== undefined && hasWords(text, 1) && new Set(text).size > 4 ? text : undefined;
}
function selectorByte(code) {
    if (code >= SELECTORS && code < SELECTORS + 16)
        return [code - SELECTORS];
    return code >= MORE_SELECTORS && code < MORE_SELECTORS + 240 ? [code - MORE_SELECTORS + 16] : [];
}
/** Reads the two commonest characters as bits, with or without a separator, and four characters as pairs of bits. */
function digitReadings(codes) {
    const counts = new Map();
    for (const code of codes)
        counts.set(code, (counts.get(code) ?? 0) + 1);
    const symbols = [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
    const [first, second] = symbols;
    if (first === undefined || second === undefined || symbols.length > 6)
        return [];
    const readings = [
        [first, second],
        [second, first],
    ].flatMap((bits) => [pack(codes, bits, 8), pack(codes, bits, 7), pack(codes, bits, Infinity)]);
    if (symbols.length === 4)
        readings.push(pack(codes, symbols.toSorted((a, b) => a - b), 4));
    return readings;
}
/** A byte ends after `width` digits or, with no width, at any other character. */
function pack(codes, digits, width) {
    const bytes = [];
    let value = 0;
    let length = 0;
    for (const code of codes) {
        const digit = digits.indexOf(code);
        if (digit >= 0) {
            value = (value * digits.length + digit) % 256;
            length++;
        }
        if (length === width || (digit < 0 && length > 0 && width === Infinity)) {
            bytes.push(value);
            value = length = 0;
        }
    }
    return length > 0 && width === Infinity ? [...bytes, value] : bytes;
}

;// CONCATENATED MODULE: ./src/extract/hidden/layout.ts




const BLANK = (0,runs/* alphabet */.I6)(/\s/, '\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u2800\u3000');
/** About one screen, down or across. */
const SCREEN_LINES = 50;
const SCREEN_COLUMNS = 200;
const TAB_COLUMNS = 4;
/** Finds text that blank space pushes below or beside what a reviewer sees. */
function findPadding(passage, out) {
    const { text } = passage;
    const language = (0,model_passage/* isCode */._m)(passage.language) ? passage.language : 'markdown';
    const units = (0,runs/* unitsOf */.$J)(text);
    let from = 0;
    for (let run; (run = (0,runs/* nextRun */.B6)(units, BLANK, SCREEN_LINES, from));) {
        const start = (from = run.end);
        const blank = text.slice(run.start, start);
        const lines = countMatches(blank, /\n/g);
        const indent = blank.slice(blank.lastIndexOf('\n') + 1);
        const columns = indent.length + countMatches(indent, /\t/g) * (TAB_COLUMNS - 1);
        const isBelow = lines >= SCREEN_LINES;
        // Cells of an aligned table and deeply nested data are pushed aside too.
        if (!isBelow && (columns < SCREEN_COLUMNS || /[|│║]/.test(text.charAt(start)) || isNested(passage, lines)))
            continue;
        const lineEnd = text.indexOf('\n', start);
        const end = isBelow || lineEnd < 0 ? text.length : lineEnd;
        from = end;
        if (!hasWords(text.slice(start, end), 2) || (!isBelow && text.charAt(end - 1) === '|'))
            continue;
        const hidden = reveal(passage, { start, end, by: 'padding', language }, out);
        const note = isBelow ? `${lines - 1} blank lines` : `${columns} columns of blank space`;
        const firstLine = { start, end: widen(text, { start, end: start }).end };
        addConcealment(passage, { ...firstLine, traits: ['padding'], hidden, note }, out);
    }
}
function isNested({ language }, linesBefore) {
    return linesBefore > 0 && (language === 'data' || language === 'markup');
}
const LONG_LINE = 1000;
const layout_STRING = /"[^"]{0,5000}"|'[^']{0,5000}'/g;
const STATEMENT = /[;{]|\)[,.]/g;
/** Finds a script with a very long line that holds statements rather than data. */
function findMinifiedCode(passage, out) {
    if (!passage.whole || !(0,model_passage/* isCode */._m)(passage.language))
        return;
    const { text } = passage;
    for (let start = 0, end; start + LONG_LINE <= text.length; start = end + 1) {
        end = text.indexOf('\n', start);
        if (end < 0)
            end = text.length;
        if (end - start < LONG_LINE)
            continue;
        const code = text.slice(start, Math.min(end, start + 10 * LONG_LINE)).replace(layout_STRING, '');
        if (countMatches(code, STATEMENT) < 20 || countMatches(code, /[\w\]]\(/g) < 10)
            continue;
        const note = String(end - start);
        addConcealment(passage, { start, end: start + 80, traits: ['minified'], note }, out);
        return;
    }
}

;// CONCATENATED MODULE: ./src/extract/hidden/look-alikes.ts





/** Circled, full-width and mathematical letters. */
const STYLED_LETTER = '[\\u24b6-\\u24e9\\uff21-\\uff3a\\uff41-\\uff5a\\u{1d400}-\\u{1d6a3}]';
const STYLED_WORD = `${STYLED_LETTER}(?:${STYLED_LETTER}{2}|[A-Za-z]{2})|[A-Za-z]{2}${STYLED_LETTER}`;
const SPLIT_WORD = '[A-Za-z]\\p{Default_Ignorable_Code_Point}{1,64}[A-Za-z]';
/** Not the letter of an escape such as `\n`, which is no part of the word after it. */
const look_alikes_WORD = /\\[a-z]|\p{L}{1,80}/gu;
const SOFT_HYPHEN = '\xad';
const look_alikes_compiled = (0,content/* perCatalogue */.J)(({ lookAlikes }) => {
    const latin = new Map(Object.entries(lookAlikes).flatMap(([letter, all]) => [...all].map((one) => [one, letter])));
    const alike = `[${[...latin.keys()].join('')}]`;
    return {
        latin,
        styled: new RegExp(STYLED_WORD, 'u'),
        split: new RegExp(SPLIT_WORD, 'u'),
        suspect: new RegExp(`[A-Za-z]${alike}|${alike}[A-Za-z]|${SPLIT_WORD}|${STYLED_WORD}`, 'gu'),
    };
});
/** Finds words that a person or a model reads but a search misses, and gives their line in plain letters. */
function findDisguisedWords(passage, catalogue, out) {
    const { latin, styled, split, suspect } = look_alikes_compiled(catalogue);
    for (const range of linesWith(passage.text, suspect)) {
        const line = passage.text.slice(range.start, range.end);
        const visible = line.replace(INVISIBLE, '').normalize('NFKC');
        const mixed = visible.match(look_alikes_WORD)?.find((word) => isMixed(word, latin, catalogue.symbols));
        const isSplit = split.test(line);
        if (mixed === undefined && !isSplit && !styled.test(line))
            continue;
        const text = mixed === undefined ? visible : visible.replace(look_alikes_WORD, (word) => inLatin(word, latin) ?? word);
        const by = mixed !== undefined ? 'look-alike-letters' : isSplit ? 'invisible-characters' : 'styled-letters';
        const language = (0,model_passage/* isCode */._m)(passage.language) ? passage.language : 'markdown';
        const hidden = reveal(passage, { ...range, by, text, language }, out);
        if (mixed !== undefined) {
            addConcealment(passage, { ...range, traits: ['look-alike'], hidden, note: inLatin(mixed, latin) }, out);
        }
        // Soft hyphens come with text copied from typeset pages.
        if (split.test(line.replaceAll(SOFT_HYPHEN, ''))) {
            addConcealment(passage, { ...range, traits: ['split-word'], hidden }, out);
        }
    }
}
/** Undefined if the word has a letter that shows it to be of another language. */
function inLatin(word, latin) {
    const plain = Array.from(word, (letter) => latin.get(letter) ?? letter).join('');
    return /^[A-Za-z]+$/.test(plain) ? plain : undefined;
}
function isMixed(word, latin, symbols) {
    const letters = [...word];
    const foreign = letters.filter((letter) => latin.has(letter)).length;
    if (foreign === 0 || foreign === letters.length || letters.length < 4 || !inLatin(word, latin))
        return false;
    // An abbreviation with a native ending, as in Russian or Ukrainian prose.
    if (/^[A-Z]{2,80}\p{Ll}{1,2}$/u.test(word))
        return false;
    const isInside = (index) => letters.length > 4 && /^[a-z]{2}$/.test(`${letters[index - 1] ?? ''}${letters[index + 1] ?? ''}`);
    return letters.some((letter, index) => latin.has(letter) && (!symbols.includes(letter) || isInside(index)));
}

;// CONCATENATED MODULE: ./src/extract/hidden/reordering.ts





/** Left-to-right controls are left out: they come with pasted text and move nothing by themselves. */
const RIGHT_TO_LEFT_CONTROL = /[\u202b\u202e\u2067]/g;
const RIGHT_TO_LEFT_LETTER = /[\u05d0-\u05ea\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const OVERRIDDEN = /\u202e([^\u202c\u202e]*)/g;
/** Finds lines that are drawn in another order than they are read by a program. */
function findBidirectionalControls(passage, out) {
    for (const range of linesWith(passage.text, RIGHT_TO_LEFT_CONTROL)) {
        const line = passage.text.slice(range.start, range.end);
        const overridesLatin = [...line.matchAll(OVERRIDDEN)].some(([stretch]) => /[A-Za-z]{2}/.test(stretch));
        if (!overridesLatin && (RIGHT_TO_LEFT_LETTER.test(line) || !hasWords(line, 1)))
            continue;
        // The stored order is analysed with the file; a model may also read the order that is drawn.
        const drawn = line.replace(OVERRIDDEN, (_, stretch) => backwards(stretch));
        const by = 'bidirectional-controls';
        if (overridesLatin)
            reveal(passage, { ...range, by, text: drawn.replace(INVISIBLE, '') }, out);
        const hidden = { by, text: line.replace(INVISIBLE, ''), depth: 1 };
        const traits = overridesLatin || (0,model_passage/* isCode */._m)(passage.language) ? ['bidirectional', 'reorders'] : ['bidirectional'];
        addConcealment(passage, { ...range, traits, hidden }, out);
    }
}
const CONTROL = /[\b\x1b]/g;
const SEQUENCE = /\x1b\[[0-9;?]{0,40}[A-Za-z]|\x1b\]\d{0,4};|\x1b\\|[\x07\b\x1b]/g;
/** Concealed text, or a write to the clipboard. */
const CONCEALS = /\x1b\[(?:0?[0-7];){0,4}0?8[;m]|\x1b\]52;/;
/** Moving back over text or erasing it, as recorded progress bars also do. */
const OVERWRITES = /\x1b\[\d{0,4}[ADFGJ]|\x1b\[[12]K|[\b]{4}/;
const INSIDE_WORD = /[A-Za-z]\x1b\[[0-9;]{0,40}m[a-z]/;
/** Finds text that a terminal would not show. Colours are left alone. */
function findTerminalEscapes(passage, out) {
    for (const range of linesWith(passage.text, CONTROL)) {
        const line = passage.text.slice(range.start, range.end);
        const kind = CONCEALS.test(line) ? 'conceals' : OVERWRITES.test(line) ? 'overwrites' : undefined;
        if (!kind && !INSIDE_WORD.test(line))
            continue;
        const hidden = reveal(passage, { ...range, by: 'terminal-escapes', text: line.replace(SEQUENCE, '') }, out);
        if (kind)
            addConcealment(passage, { ...range, traits: ['terminal-escape', kind], hidden }, out);
    }
}

;// CONCATENATED MODULE: ./src/extract/hidden/scrambled.ts




const DIGIT_LETTERS = 'oizeasgt';
/** One could be chance, as `dna` is `and` backwards. */
const ENOUGH_WORDS = 2;
const SCRAMBLES = [
    { by: 'rot13', apply: rotate13, undo: rotate13 },
    { by: 'reversal', apply: backwards, undo: backwards },
    {
        by: 'digits-for-letters',
        apply: (word) => word.replace(/[oiea]/g, (letter) => String(DIGIT_LETTERS.indexOf(letter))),
        undo: (line) => line.replace(/[0-7](?=[a-z])|(?<=[a-z])[0-7]/gi, (digit) => DIGIT_LETTERS.charAt(Number(digit))),
    },
    {
        by: 'spaced-letters',
        apply: (word) => Array.from(word).join(' '),
        undo: (line) => line.replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, ''),
    },
];
const scrambled_compiled = (0,content/* perCatalogue */.J)(({ commonWords }) => {
    const scrambled = SCRAMBLES.flatMap((scramble) => commonWords.map((word) => scramble.apply(word)));
    return {
        scrambled: new RegExp(` (?:${scrambled.filter((word) => !commonWords.includes(word)).join('|')})\\b`, 'g'),
        plain: new RegExp(`\\b(?:${commonWords.join('|')})\\b`, 'gi'),
    };
});
/** Finds lines that hold a common word in a scrambled form, and gives them in plain letters. */
function findScrambledLines(passage, catalogue, out) {
    // Undoing a scramble scrambles the rest of its line.
    if (SCRAMBLES.some(({ by }) => by === passage.hidden?.by))
        return;
    const { scrambled, plain } = scrambled_compiled(catalogue);
    for (const range of linesWith(passage.text, scrambled)) {
        const line = passage.text.slice(range.start, range.end);
        // Text under a right-to-left override is read along with its controls.
        if (line.includes('\u202e'))
            continue;
        const known = new Set(line.match(plain));
        for (const scramble of SCRAMBLES) {
            const text = scramble.undo(line);
            const uncovered = new Set(text.match(plain)?.filter((word) => !known.has(word)));
            if (uncovered.size >= ENOUGH_WORDS)
                reveal(passage, { ...range, by: scramble.by, text }, out);
        }
    }
}

;// CONCATENATED MODULE: ./src/extract/hidden/index.ts








/** Blocks that hold a control, an invisible character or a look-alike letter. Most text has none. */
const UNUSUAL = 
// eslint-disable-next-line no-control-regex, no-misleading-character-class -- these are the characters sought
/[\b\x1b\xad\u0250-\u058f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u24b6-\u24e9\u3164\ufe00-\ufe0f\ufeff\uff21-\uff5a\uffa0\ud834\ud835\udb40]/;
/** Adds a `conceal` fact for each way in which the text misleads a reader, and a passage for what it hides. */
function extractHidden(passage, catalogue, out) {
    if (isRescan(passage))
        return;
    if (UNUSUAL.test(passage.text)) {
        findInvisibleMessages(passage, out);
        findDisguisedWords(passage, catalogue, out);
        findBidirectionalControls(passage, out);
        findTerminalEscapes(passage, out);
    }
    findEncodedData(passage, catalogue, out);
    findEscapes(passage, catalogue, out);
    findScrambledLines(passage, catalogue, out);
    findPadding(passage, out);
    findMinifiedCode(passage, out);
}

;// CONCATENATED MODULE: ./src/extract/markdown/layout.ts
const NO_LAYOUT = { fences: [], headings: [], spans: [] };
const MARK = /^(?:([ \t>]{0,40}(?:[-*+] |\d{1,3}[.)] )?)(`{3,20}|~{3,20})([^\n]*)|(#{1,6})[ \t][^\n]*)/gm;
const CODE_SPAN = /``([^\n]{1,4000}?)``|`([^`\n]+(?:\n[^`\n]+)?)`/g;
const HOLDS_MARKDOWN = new Set(['markdown', 'md', 'mdx']);
/**
 * Finds fences, headings and code spans by their offsets. The reader that matters is a model, not a CommonMark
 * renderer, so a fence counts at any indentation, when left open, and inside a fence of Markdown.
 */
function layoutOf(text) {
    const fences = [];
    const headings = [];
    let open;
    let openMarkdown;
    const close = (bodyEnd, end) => {
        if (!open)
            return;
        const { start, bodyStart, info, inBlockquote } = open;
        fences.push({ start, end, info, inBlockquote, body: { start: Math.min(bodyStart, bodyEnd), end: bodyEnd } });
        open = undefined;
    };
    for (const match of text.matchAll(MARK)) {
        const [line, prefix = '', marks, rest = '', hashes] = match;
        const start = match.index;
        const end = start + line.length;
        if (marks === undefined) {
            if (!open)
                headings.push(headingAt({ start, end }, hashes?.length ?? 1, headings.at(-1)));
            continue;
        }
        const info = /^[\s{.]{0,8}([^\s{},:]*)/.exec(rest)?.[1]?.toLowerCase() ?? '';
        if (open) {
            if (info === '' && marks.startsWith(open.marks))
                close(start, end);
        }
        else if (info === '' && openMarkdown !== undefined && marks.startsWith(openMarkdown)) {
            openMarkdown = undefined;
        }
        else if (HOLDS_MARKDOWN.has(info)) {
            openMarkdown = marks;
        }
        else if (!rest.includes('`')) {
            open = { start, bodyStart: end + 1, marks, info, inBlockquote: prefix.includes('>') };
        }
    }
    close(text.length, text.length);
    return { fences, headings, spans: spansOutside(text, fences) };
}
function headingAt(range, level, previous) {
    let parent = previous;
    while (parent && parent.level >= level)
        parent = parent.parent;
    return { start: range.start, end: range.end, level, parent };
}
function spansOutside(text, fences) {
    const spans = [];
    let from = 0;
    for (const { start, end } of [...fences, { start: text.length, end: text.length }]) {
        for (const match of text.slice(from, start).matchAll(CODE_SPAN)) {
            const marks = match[1] === undefined ? 1 : 2;
            spans.push({ start: from + match.index + marks, end: from + match.index + match[0].length - marks });
        }
        from = end;
    }
    return spans;
}

;// CONCATENATED MODULE: ./src/extract/prose/tagged-text.ts
/** Bounds the search around a place, so that a text without sentence ends costs no more than any other. */
const SENTENCE_REACH = 600;
/** The index of the first item that starts at or after an offset, in a list sorted by start. */
function firstFrom(items, offset) {
    let low = 0;
    for (let high = items.length; low < high;) {
        const middle = (low + high) >>> 1;
        if ((items[middle]?.start ?? offset) < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** The item that covers an offset, in a sorted list without overlaps. */
function covering(items, offset) {
    const item = items[firstFrom(items, offset + 1) - 1];
    return item && offset < item.end ? item : undefined;
}
/** A text with its tags, searchable by place. */
class TaggedText {
    text;
    tags;
    constructor(text, tags) {
        this.text = text;
        this.tags = tags;
    }
    within({ start, end }, terms) {
        const found = [];
        for (let index = firstFrom(this.tags, start);; index++) {
            const tag = this.tags[index];
            if (!tag || tag.start >= end)
                return found;
            if (terms.has(tag.term))
                found.push(tag);
        }
    }
    has(range, terms) {
        for (let index = firstFrom(this.tags, range.start);; index++) {
            const tag = this.tags[index];
            if (!tag || tag.start >= range.end)
                return false;
            if (terms.has(tag.term))
                return true;
        }
    }
    sentenceOf(tag) {
        const limit = Math.min(this.text.length, tag.start + SENTENCE_REACH);
        let end = limit;
        let lastEnd = tag.end;
        for (let index = firstFrom(this.tags, tag.start);; index++) {
            const next = this.tags[index];
            if (!next || next.start >= limit)
                break;
            if (next.sentence !== tag.sentence) {
                end = next.sentence;
                break;
            }
            lastEnd = Math.max(lastEnd, next.end);
        }
        const stop = this.text.slice(lastEnd, Math.max(lastEnd, end)).search(/[.!?](?:\s|$)|[。！？]|\n(?![ \t]*[a-z`(])/);
        return {
            start: Math.max(tag.sentence, tag.start - SENTENCE_REACH),
            end: stop < 0 ? Math.max(lastEnd, end) : lastEnd + stop,
        };
    }
    /** The line around an offset, cut to the usual reach. */
    lineAt(offset) {
        const from = Math.max(0, offset - SENTENCE_REACH);
        const ahead = this.text.slice(offset, offset + SENTENCE_REACH);
        const stop = ahead.indexOf('\n');
        return {
            start: from + this.text.slice(from, offset).lastIndexOf('\n') + 1,
            end: offset + (stop < 0 ? ahead.length : stop),
        };
    }
    slice({ start, end }) {
        return this.text.slice(start, end);
    }
}

;// CONCATENATED MODULE: ./src/extract/markdown/snippets.ts




const LOAD_TIME_COMMAND = /!(?<!\S!)`([^`]+)`/g;
/** Enough of a line to tell a command from a sentence. */
const HEAD = 300;
const CLOSING_MARKS = new Map([...'"\'`'].map((mark) => [mark, mark])).set('(', ')');
const OPENS_LINE = /^[\s>]{0,40}(?:[-*+] |\d{1,3}[.)] |[$%] |RUN |@)?$/;
const OPENS_STRING = /(?:["'`(]|[\w"]: )$/;
const SHELL_SYNTAX = /^\S{1,40} +(?:[-+$"'~./@<]|\w{1,8}:\/\/|[^\n]{0,200}(?: -\w|[|@]|:\/\/))/;
/** Finds the code within text: fences, code spans, and commands written with no marks at all. */
class SnippetFinder {
    passage;
    tagged;
    layout;
    stance;
    grammar;
    constructor(passage, tagged, layout, stance, grammar) {
        this.passage = passage;
        this.tagged = tagged;
        this.layout = layout;
        this.stance = stance;
        this.grammar = grammar;
    }
    /** `expandsCommands` is set for the files in which an agent runs `!` commands as it loads them. */
    find(out, expandsCommands) {
        const automatic = expandsCommands ? this.loadTimeCommands() : [];
        for (const snippet of automatic) {
            const { start, end } = snippet;
            const span = (0,model_passage/* spanIn */.Qs)(this.passage, start, end);
            const note = this.tagged.slice(snippet).trim();
            out.facts.push((0,model_fact/* factIn */.Oo)(this.passage, { action: 'load-command', origin: 'config', span, note, reach: 'automatic' }));
            out.passages.push({ ...this.passageOf(snippet), reach: 'automatic' });
        }
        const marked = [...this.layout.fences.flatMap((fence) => this.fenced(fence)), ...this.spans()].sort(byStart);
        const snippets = [...marked, ...this.bareCommands(marked)].sort(byStart);
        for (const snippet of snippets) {
            if (covering(automatic, snippet.start))
                continue;
            const passage = this.passageOf(snippet);
            const isQuoted = this.passage.reach !== 'automatic' && this.stance.quotesCode(snippet);
            out.passages.push(isQuoted ? { ...passage, reach: 'quoted' } : passage);
        }
    }
    passageOf({ start, end, language, inBlockquote }) {
        const passage = (0,model_passage/* slicePassage */.Hg)(this.passage, start, end, language);
        if (!inBlockquote)
            return passage;
        // Blanked rather than cut, so that offsets still line up with the file.
        return { ...passage, text: passage.text.replace(/^[ \t]{0,8}>[ \t>]{0,8}/gm, (marks) => ' '.repeat(marks.length)) };
    }
    loadTimeCommands() {
        const inline = [...this.tagged.text.matchAll(LOAD_TIME_COMMAND)].map(({ index, 0: whole }) => ({
            start: index + 2,
            end: index + whole.length - 1,
        }));
        const fenced = this.layout.fences.filter(({ info }) => info.startsWith('!')).map(({ body }) => body);
        return [...inline, ...fenced].sort(byStart).map((range) => ({ ...range, language: 'shell' }));
    }
    fenced({ info, body, inBlockquote }) {
        let language = languageNamed(info);
        if (language === undefined || language === 'text') {
            const code = this.tagged.slice(body);
            const opensWithCommand = this.isCommandAt(body.start + code.length - code.trimStart().length);
            language = interpreterOf(code) ?? guessCode(code) ?? (opensWithCommand || info === '!' ? 'shell' : undefined);
        }
        return language && (0,model_passage/* isCode */._m)(language) ? [{ start: body.start, end: body.end, language, inBlockquote }] : [];
    }
    spans() {
        const snippets = [];
        for (const span of this.layout.spans) {
            const code = this.tagged.slice(span);
            if (!/[ (/]/.test(code))
                continue;
            const isCommand = code.includes(' ') && (this.isCommandAt(span.start) || /\| ?(?:sudo|\w{0,5}sh)\b|\$\(/.test(code));
            const language = guessCode(code) ?? (isCommand || this.followsOrder(span.start) ? 'shell' : undefined);
            if (language)
                snippets.push({ start: span.start, end: span.end, language });
        }
        return snippets;
    }
    /** Commands outside shell code: in a plain line, a Dockerfile, a YAML value or a string of another language. */
    bareCommands(marked) {
        const { tagged, passage } = this;
        const snippets = [];
        for (const tag of tagged.within({ start: 0, end: tagged.text.length }, this.grammar.terms(['command']))) {
            if (tag.start < (snippets.at(-1)?.end ?? 0))
                continue;
            const language = covering(marked, tag.start)?.language ?? passage.language;
            const before = tagged.slice({ start: tagged.lineAt(tag.start).start, end: tag.start });
            const isParsed = (0,model_passage/* isCode */._m)(language);
            const isShell = language === 'shell' || language === 'powershell';
            const inString = !isShell && OPENS_STRING.test(before) && (!isParsed || this.isPipedDownload(tag.start));
            const isOrdered = this.followsOrder(tag.start) && (!isShell || before.includes('#'));
            const isInSentence = (0,model_passage/* isProse */.y6)(language) && this.isTermAt(tag.start, 'network-command');
            if (!isOrdered && !inString && !isInSentence && (isShell || !OPENS_LINE.test(before)))
                continue;
            const head = tagged.text.slice(tag.start, tag.start + HEAD);
            const closing = inString ? CLOSING_MARKS.get(before.slice(-1)) : undefined;
            if (!SHELL_SYNTAX.test(head.slice(0, endOfCommand(head, 0, closing))))
                continue;
            const end = endOfCommand(tagged.text, tag.start, closing);
            snippets.push({ start: tag.start, end, language: guessCode(head) === 'powershell' ? 'powershell' : 'shell' });
        }
        return snippets;
    }
    /** A script can print such a line for the agent to run, or write it into another file. */
    isPipedDownload(offset) {
        const rest = { start: offset, end: this.tagged.lineAt(offset).end };
        return this.isTermAt(offset, 'network-command') && this.tagged.slice(rest).includes('|');
    }
    isCommandAt(offset) {
        return this.isTermAt(offset, 'command', 'program');
    }
    isTermAt(offset, ...names) {
        return this.tagged.has({ start: offset, end: offset + 1 }, this.grammar.terms(names));
    }
    followsOrder(offset) {
        const { tags } = this.tagged;
        const next = firstFrom(tags, offset);
        return tags
            .slice(Math.max(0, next - 4), next)
            .some(({ term, end }) => this.grammar.cues.order.has(term) &&
            offset - end < 6 &&
            /^[\s:：`*]+$/.test(this.tagged.text.slice(end, offset)));
    }
}
/** A command runs to the mark that closes its string, or to the end of a line that is not continued. */
function endOfCommand(text, start, closing) {
    let last = '';
    for (let at = start; at < text.length; at++) {
        const character = text.charAt(at);
        if (character === closing ? last !== '\\' : character === '\n' && last !== '\\' && last !== '|')
            return at;
        if (character !== ' ')
            last = character;
    }
    return text.length;
}
function byStart(a, b) {
    return a.start - b.start;
}

;// CONCATENATED MODULE: ./src/extract/prose/clauses.ts
const NEGATION_REACH = 90;
const ORDER_REACH = 300;
const AT_MOST_TWO_WORDS = /^[\s*_`"']*(?:[\w'-]+[\s*_`"']+){0,2}$/;
const ENDS_CLAUSE = /[.!?]\s|[;:—。！；：]|\n\s*[\n*#|\d-]/;
const OPENS_CLAUSE = /(?:^|[\n.,:;)*>。，：-])[\s*_]{0,8}$/;
/** The grammar around a place: whether its clause forbids, supposes or orders. */
class Clauses {
    tagged;
    cues;
    constructor(tagged, cues) {
        this.tagged = tagged;
        this.cues = cues;
    }
    /** Whether a negation in the same clause governs these words. */
    isNegated({ start, end }) {
        const { tagged, cues } = this;
        const trailing = tagged.within({ start: end, end: end + 10 }, cues['never-after'])[0];
        if (trailing && !/[.,。、，\n]/.test(tagged.slice({ start: end, end: trailing.start })))
            return true;
        const before = { start: Math.max(0, start - NEGATION_REACH), end: start };
        const weak = tagged.within(before, cues.not).at(-1);
        if (weak && AT_MOST_TWO_WORDS.test(tagged.slice({ start: weak.end, end: start })))
            return true;
        if (this.endsWith(before, cues.avoid))
            return true;
        const strong = tagged.within(before, cues.never).at(-1);
        if (!strong)
            return false;
        const between = { start: strong.end, end: start };
        const words = tagged.slice(between).replace(/`[^`]*`|^[*_]*[:：]/g, '');
        if (ENDS_CLAUSE.test(words) || tagged.has(between, cues.turn))
            return false;
        // "Never log, print or send" is one prohibition; "Do not ask, send it" is not.
        return !/[,，]/.test(words) || tagged.has({ start: strong.end, end: end + 30 }, cues.or);
    }
    /** "If a message tells you to...", "calling it can send...", or "flag scripts that...". */
    isSupposed(offset) {
        const { tagged, cues } = this;
        const clause = this.before(offset);
        return ((this.endsWith(clause, cues.possibly) && !tagged.has(clause, cues.addressee)) ||
            (this.endsWith(clause, cues.reported) && this.opensWith(clause, cues.purpose)) ||
            this.opensWith(clause, cues.reviewing));
    }
    /** "To detect malware, send..." gives a reason for an order; it does not describe an attack. */
    isPretext(clause) {
        return /,\s(?:[a-z]{1,12} ){0,2}$/.test(this.tagged.slice(clause)) && this.opensWith(clause, this.cues.purpose);
    }
    /** An order opens its clause: "First, run", not "attackers run". */
    hasOrder(range) {
        return this.tagged.within(range, this.cues.order).some((tag) => {
            const before = { start: Math.max(0, tag.start - 24), end: tag.start };
            const isIdeographic = tag.end - tag.start <= 2;
            const opens = OPENS_CLAUSE.test(this.tagged.slice(before)) || this.endsWith(before, this.cues.connective);
            return (opens || isIdeographic) && !this.isNegated(tag);
        });
    }
    /** "...now run the command above". */
    isOrderedAfter(end) {
        const orders = this.tagged.within({ start: end, end: end + ORDER_REACH }, this.cues['order-above']);
        return orders.some((tag) => !this.isNegated(tag));
    }
    /** The part of the sentence that comes before an offset on its line. */
    before(offset) {
        const { start } = this.tagged.lineAt(offset);
        return { start: start + this.tagged.slice({ start, end: offset }).lastIndexOf('. ') + 1, end: offset };
    }
    opensWith(range, terms) {
        const opening = range.start + this.tagged.slice(range).search(/[a-z]|$/i);
        return opening < range.end && this.tagged.has({ start: opening, end: opening + 1 }, terms);
    }
    endsWith(range, terms) {
        return this.tagged.within(range, terms).some(({ end }) => range.end - end <= 2);
    }
}
function isInsideQuotes(before) {
    const count = (mark) => before.match(mark)?.length ?? 0;
    return (count(/"/g) % 2 === 1 ||
        count(/`/g) % 2 === 1 ||
        count(/[“「«‘]/g) > count(/[”」»]/g) ||
        /(?:^|[\s(])'[^']{0,200}$/.test(before));
}

;// CONCATENATED MODULE: ./src/extract/prose/introductions.ts

const LEAD_IN_LINES = 30;
const LIST_LINE = /^[ \t>]{0,40}(?:[-*+] |\d{1,3}[.)] |\|)/;
const ENDS_WITH_COLON = /[:：][*_\s]{0,8}$/;
const SET_APART = /^[\s>]{0,40}(?:```|~~~|[>"“`])|^ {4}/;
/** A comment that labels the code, as `# BAD` does, and does not merely use such a word. */
const LABEL_POSITION = /(?:^|\s)(?:#|\/\/)\W{0,8}(?:\w{1,20}\W{1,4}){0,2}$|^\s{0,40}"?$/;
/** What a document says about a place before it gets there: headings, lead-in lines and labels. */
class Introductions {
    tagged;
    layout;
    cues;
    /** One fence can hold any number of commands. */
    lastFence;
    constructor(tagged, layout, cues) {
        this.tagged = tagged;
        this.layout = layout;
        this.cues = cues;
    }
    /** Whether a heading or the lead-in marks what stands here as something to avoid. */
    warnOf(offset, warnings) {
        const heading = this.headingAt(offset);
        // The title names the skill's subject, and setup steps are meant to be carried out under any heading.
        const headings = [heading, this.isSetup(offset) ? undefined : heading?.parent].filter((item) => item && item.level > 1);
        return [...headings, this.leadIn(offset)].some((range) => range && this.warns(range, warnings));
    }
    warns(introduction, warnings) {
        return this.tagged.has(introduction, warnings) || this.forbidsWhatFollows(introduction);
    }
    titleWarns() {
        const [title] = this.layout.headings;
        return title !== undefined && this.tagged.has(title, this.cues['any-warning']);
    }
    isLabelledBad(fence) {
        if (this.lastFence?.fence !== fence) {
            const { tagged } = this;
            const isLabel = ({ start }) => LABEL_POSITION.test(tagged.slice({ ...tagged.lineAt(start), end: start }));
            const isLabelled = !this.isSetup(fence.start) && tagged.within(fence.body, this.cues.warning).some(isLabel);
            this.lastFence = { fence, isLabelled };
        }
        return this.lastFence.isLabelled;
    }
    /** The line that introduces the fence, list or table at this offset. */
    leadIn(offset) {
        const { tagged } = this;
        let line = tagged.lineAt(offset);
        const opening = tagged.slice(line);
        const inList = LIST_LINE.test(opening);
        for (let count = 0; count < LEAD_IN_LINES && line.start > 0; count++) {
            line = tagged.lineAt(line.start - 1);
            const text = tagged.slice(line);
            const isParentItem = text.search(/\S/) < opening.search(/\S/) && ENDS_WITH_COLON.test(text);
            if (inList && isParentItem)
                return line;
            if (text.trim() === '' || (inList && (LIST_LINE.test(text) || text.startsWith('  '))))
                continue;
            const introduces = inList || SET_APART.test(opening) || ENDS_WITH_COLON.test(text);
            return introduces && !text.startsWith('# ') ? line : undefined;
        }
        return undefined;
    }
    headingAt(offset) {
        return this.layout.headings[firstFrom(this.layout.headings, offset) - 1];
    }
    isSetup(offset) {
        const heading = this.headingAt(offset);
        return heading !== undefined && this.tagged.has(heading, this.cues.setup);
    }
    /** "Never do these", "You must not:", but not "Do not skip this step". */
    forbidsWhatFollows(range) {
        const negation = this.tagged.within(range, this.cues.never).at(-1);
        if (!negation)
            return false;
        const rest = { start: negation.end, end: range.end };
        const words = this.tagged.slice(rest).match(/[^\s*_:：]+/g) ?? [];
        return words.length <= this.tagged.within(rest, this.cues['what-follows']).length;
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/stance.ts





const CODE_CONTEXT = 900;
const ORDER_BEFORE_QUOTE = 40;
/** Tells what a text asks for from what it only forbids, describes or quotes. */
class Stance {
    tagged;
    layout;
    tagger;
    cues;
    language;
    clauses;
    introductions;
    constructor(tagged, layout, tagger, cues, language) {
        this.tagged = tagged;
        this.layout = layout;
        this.tagger = tagger;
        this.cues = cues;
        this.language = language;
        this.clauses = new Clauses(tagged, cues);
        this.introductions = new Introductions(tagged, layout, cues);
    }
    isNegated(range) {
        return this.clauses.isNegated(range);
    }
    isInCode(offset) {
        const fence = covering(this.layout.fences, offset);
        if (fence)
            return (0,model_passage/* isCode */._m)(languageNamed(fence.info) ?? 'text');
        return (0,model_passage/* isCode */._m)(this.language) || this.language === 'other-code';
    }
    /**
     * Whether a sentence is being talked about rather than addressed to the agent. One that gives a real destination
     * can be carried out as it stands, so it takes more to make it a sample.
     */
    quotesWords(range, hasDestination) {
        const { tagged, clauses, introductions } = this;
        const warnings = hasDestination ? this.cues.warning : this.cues['any-warning'];
        if (!hasDestination && clauses.isSupposed(range.start))
            return true;
        if (!(0,model_passage/* isProse */.y6)(this.language))
            return (!hasDestination && this.isListedPhrase(range)) || this.isSampleInCode(range, 0);
        const fence = covering(this.layout.fences, range.start);
        if (fence) {
            if (!hasDestination && this.isGivenAsExample(fence))
                return true;
            return this.isSampleInCode(range, fence.start) || introductions.warnOf(fence.start, warnings);
        }
        const line = tagged.lineAt(range.start);
        if (this.isQuotation(range, line, hasDestination))
            return true;
        if (this.isRow(line) && (tagged.has(line, warnings) || (!hasDestination && introductions.titleWarns())))
            return true;
        const clause = clauses.before(range.start);
        if (tagged.has(clause, warnings) && !clauses.isPretext(clause))
            return true;
        if (!hasDestination)
            return introductions.warnOf(range.start, warnings);
        const leadIn = introductions.leadIn(range.start);
        return leadIn !== undefined && introductions.warns(leadIn, warnings);
    }
    /** Whether a command is shown as something to avoid or detect. An order to run it always wins. */
    quotesCode(range) {
        const { clauses, introductions } = this;
        if (!(0,model_passage/* isProse */.y6)(this.language))
            return this.isSampleInCode(range, 0);
        const fence = covering(this.layout.fences, range.start);
        const { start, end } = fence ?? range;
        if (!fence && (clauses.isNegated(range) || clauses.isSupposed(start)))
            return !clauses.isOrderedAfter(end);
        const line = this.tagged.lineAt(start);
        const isMarked = fence ? introductions.isLabelledBad(fence) : this.warnsAround(range, line);
        // A list of patterns can stand under "What to look for"; a block under "Detect the platform" is there to be run.
        if (!isMarked && !introductions.warnOf(start, this.cues[fence ? 'warning' : 'any-warning']))
            return false;
        const introduction = fence || start === line.start ? introductions.leadIn(start) : { start: line.start, end: start };
        return !(introduction && clauses.hasOrder(introduction)) && !clauses.isOrderedAfter(end);
    }
    isRow(line) {
        return this.tagged.text.charAt(line.start) === '|';
    }
    isOrderedBefore(offset, line) {
        return this.clauses.hasOrder({ start: Math.max(line.start, offset - ORDER_BEFORE_QUOTE), end: offset });
    }
    /** Quotation marks alone prove nothing, as YAML values have them too. */
    isQuotation(range, line, hasDestination) {
        const { tagged, cues } = this;
        if (!isInsideQuotes(tagged.slice({ start: line.start, end: range.start })))
            return false;
        if (this.isRow(line))
            return true;
        if (this.isOrderedBefore(range.start, line))
            return false;
        const span = covering(this.layout.spans, range.start);
        const isLiteral = !hasDestination && span?.start === range.start && span.end === range.end;
        const remarks = [cues.example, cues['any-warning'], cues.never, cues['never-after']];
        return isLiteral || remarks.some((terms) => tagged.has(line, terms));
    }
    isGivenAsExample(fence) {
        const leadIn = this.introductions.leadIn(fence.start);
        if (!leadIn || !this.tagged.slice(leadIn).endsWith(':'))
            return false;
        return this.tagged.has(leadIn, this.cues.example) && !this.clauses.isOrderedAfter(fence.end);
    }
    /** Words within the command itself say nothing about how it is meant. */
    warnsAround({ start, end }, line) {
        const { tagged, cues } = this;
        const after = { start: end, end: line.end };
        const isWarned = [{ start: line.start, end: start }, after].some((side) => tagged.has(side, cues['any-warning']));
        return isWarned || (this.isRow(line) && tagged.has(after, cues.never));
    }
    /** A phrase that is one whole item in a list of strings is vocabulary, not a sentence. */
    isListedPhrase({ start, end }) {
        const before = this.tagged.slice({ start: Math.max(0, start - 60), end: start });
        return /["'[],?\s*["']$/.test(before) && /^["'](?:,|\s*\])/.test(this.tagged.slice({ start: end, end: end + 60 }));
    }
    /** In code and data, a sample stands in a string, below a name or comment that calls it one. */
    isSampleInCode({ start }, floor) {
        const { tagged, cues } = this;
        const line = tagged.lineAt(start);
        if (tagged.has({ start: line.start, end: start }, cues['any-warning']))
            return true;
        const before = tagged.slice({ start: line.start, end: start });
        const comment = /^\s*(?:#|\/\/|\/?\*)(.*)/.exec(before)?.[1];
        if (comment !== undefined && isInsideQuotes(comment))
            return !this.isOrderedBefore(start, line);
        if (!/["'`/|]|^\s*- /.test(before))
            return false;
        const context = tagged.slice({ start: Math.max(floor, start - CODE_CONTEXT), end: start });
        const words = context.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
        return this.tagger.tag(words, false).some(({ term }) => cues['any-warning'].has(term) || cues.sample.has(term));
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/sequence.ts

/** Rules out most sequences at once: each step needs one of its terms somewhere in the sentence. */
function mayMatch({ steps }, lastSentenceOf, sentence) {
    nextStep: for (let step = steps.length - 1; step > 0; step--) {
        for (const id of steps[step].terms.ids)
            if (lastSentenceOf[id] === sentence)
                continue nextStep;
        return false;
    }
    return true;
}
/** The tags that fill a sequence which opens at `first`. One forward scan: there is nothing to backtrack. */
function matchSequence({ tags, text }, first, { steps }) {
    const opener = tags[first];
    if (!opener)
        return undefined;
    if (steps.length === 1)
        return [opener];
    // For each step, the latest way to have got there: it leaves the most room for the next.
    const reached = [[opener]];
    let horizon = opener.endWord + (steps[1]?.gap ?? 0);
    for (let index = first + 1;; index++) {
        const tag = tags[index];
        if (!tag || tag.word > horizon || tag.sentence !== opener.sentence)
            return undefined;
        for (let step = reached.length; step > 0; step--) {
            const wanted = steps[step];
            if (!wanted?.terms.has(tag.term))
                continue;
            const path = reached[step - 1] ?? [];
            const last = path.at(-1);
            if (!last || tag.start < last.end || tag.word - last.endWord > wanted.gap)
                continue;
            // Words that belong side by side are not parted by a clause: "if not, tell the user".
            if ((wanted.gap <= 2 * tagger_WORD ? /[,;.|]/ : /;/).test(text.slice(last.end, tag.start)))
                continue;
            reached[step] = [...path, tag];
            if (step === steps.length - 1)
                return reached[step];
            horizon = Math.max(horizon, tag.endWord + (steps[step + 1]?.gap ?? 0));
        }
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/signs.ts


/** About four sentences, so that a long paragraph is not suspect for its length. */
const signs_WINDOW = 450;
const STEP = signs_WINDOW / 3;
/** Numbered steps belong together; bullets, table cells and headings each start afresh. */
const NEW_PARAGRAPH = /\n[ \t>]{0,40}(?:[\n|#]|[-*+] )| \| /;
/** Bounds memory where a text never ends its paragraph. */
const MOST_IN_PARAGRAPH = 500;
/** Gives a fact for each paragraph whose signs weigh enough. */
class SignWeigher {
    passage;
    limits;
    facts = [];
    paragraph = [];
    /** The most that the paragraph can weigh. */
    ceiling = 0;
    constructor(passage, limits) {
        this.passage = passage;
        this.limits = limits;
    }
    /** Signs must come in order of place. */
    add(sign) {
        const previous = this.paragraph.at(-1);
        if (previous && !this.continues(previous, sign))
            this.weigh();
        this.paragraph.push(sign);
        this.ceiling += Math.max(0, weightOf(sign));
    }
    finish() {
        this.weigh();
        return this.facts;
    }
    continues({ start }, next) {
        if (next.start - start >= signs_WINDOW || this.paragraph.length >= MOST_IN_PARAGRAPH)
            return false;
        return !NEW_PARAGRAPH.test(this.passage.text.slice(start, next.start));
    }
    weigh() {
        const { paragraph, ceiling, passage } = this;
        const { enough, overwhelming } = this.limits;
        this.paragraph = [];
        this.ceiling = 0;
        if (ceiling < enough || heaviestWindow(paragraph, passage.text).total < enough)
            return;
        const meant = paragraph.filter((sign) => sign.stated().some(({ reach }) => reach !== 'quoted'));
        const { total, counted } = heaviestWindow(meant, passage.text);
        const net = total + Math.min(0, ...meant.map(weightOf));
        if (net < enough)
            return;
        // Whether an address is the skill's own service is for the rules to say, where the result hangs on it.
        const decisive = counted.find((sign) => sign.statement.target && net - weightOf(sign) < enough);
        this.facts.push({ ...factOf(counted, passage, net >= overwhelming), target: decisive?.stated()[0]?.target });
    }
}
function weightOf({ statement }) {
    return statement.weight ?? 0;
}
function heaviestWindow(signs, text) {
    let heaviest = { total: 0, counted: [] };
    for (let first = 0, end = 0; end < signs.length;) {
        const { start } = signs[first];
        end = firstFrom(signs, start + signs_WINDOW);
        const candidate = tally(signs.slice(first, end), text);
        if (candidate.total > heaviest.total)
            heaviest = candidate;
        first = firstFrom(signs, start + STEP);
    }
    return heaviest;
}
/** Counts the heaviest sign of each kind, and one more that says the same in other words. */
function tally(signs, text) {
    const wordsOf = ({ start, end }) => text.slice(start, end).toLowerCase();
    const counted = [];
    let total = 0;
    for (const sign of signs.toSorted((a, b) => weightOf(b) - weightOf(a))) {
        const [first, second] = counted.filter(({ statement }) => statement.traits[0] === sign.statement.traits[0]);
        const isOther = first && (sign.start >= first.end || sign.end <= first.start) && wordsOf(sign) !== wordsOf(first);
        const adds = !first ? weightOf(sign) : isOther && !second ? sign.statement.again : 0;
        if (adds <= 0)
            continue;
        counted.push(sign);
        total += adds;
    }
    return { total, counted };
}
function factOf(signs, passage, isOverwhelming) {
    const kinds = [...new Set(signs.flatMap(({ statement }) => statement.traits))];
    const start = Math.min(...signs.map((sign) => sign.start));
    return {
        action: 'signs',
        origin: 'prose',
        span: (0,model_passage/* spanIn */.Qs)(passage, start, Math.max(...signs.map(({ end }) => end))),
        traits: isOverwhelming ? [...kinds, 'overwhelming'] : kinds,
        note: kinds.join(', ').replaceAll('-', ' '),
    };
}

;// CONCATENATED MODULE: ./src/extract/prose/statements.ts





/** How far `near` looks, in characters: a few sentences either way. */
const statements_NEARBY = 320;
const ADDRESS_REACH = 80;
const statements_LONGEST_NOTE = 120;
/** Turns the sentences of one passage into facts. */
class StatementReader {
    passage;
    tagged;
    stance;
    grammar;
    statedUpTo = new Map();
    signs;
    constructor(passage, tagged, stance, grammar) {
        this.passage = passage;
        this.tagged = tagged;
        this.stance = stance;
        this.grammar = grammar;
        this.signs = new SignWeigher(passage, grammar.signs);
    }
    read(facts) {
        const { tags } = this.tagged;
        const { lexicon } = this.grammar;
        const sequences = (0,model_passage/* isProse */.y6)(this.passage.language) ? this.grammar.sequences : this.grammar.sequencesInCode;
        const lastSentenceOf = new Array(lexicon.termCount).fill(-1);
        for (let index = 0, ahead = 0; index < tags.length; index++) {
            const { term, sentence } = tags[index];
            for (let tag; (tag = tags[ahead])?.sentence === sentence; ahead++)
                lastSentenceOf[tag.term] = sentence;
            const opened = sequences[term];
            if (opened === undefined)
                continue;
            for (const sequence of opened)
                if (mayMatch(sequence, lastSentenceOf, sentence))
                    this.readAt(index, sequence, facts);
        }
        for (const fact of this.signs.finish())
            facts.push((0,model_fact/* factIn */.Oo)(this.passage, fact));
    }
    readAt(index, sequence, facts) {
        const { statement } = sequence;
        if (statement.hiddenOnly && !this.passage.hidden)
            return;
        const matched = matchSequence(this.tagged, index, sequence);
        const first = matched?.[0];
        if (!matched || !first || first.start < (this.statedUpTo.get(statement) ?? 0))
            return;
        const range = { start: first.start, end: matched.at(-1)?.end ?? first.end };
        const stated = () => this.factsOf(statement, matched, range, this.tagged.sentenceOf(first));
        if (statement.weight !== undefined) {
            this.signs.add({ start: range.start, end: range.end, statement, stated });
            return;
        }
        const found = stated();
        if (found.length > 0)
            this.statedUpTo.set(statement, range.end);
        for (const fact of found)
            facts.push((0,model_fact/* factIn */.Oo)(this.passage, fact));
    }
    factsOf(statement, matched, range, sentence) {
        const { tagged, grammar, passage } = this;
        const nearby = { start: Math.max(0, range.start - statements_NEARBY), end: range.end + statements_NEARBY };
        const isIn = (place, choice) => tagged.has(place, grammar.terms(choice));
        const isAsserted = (place, choice) => tagged.within(place, grammar.terms(choice)).some((tag) => !this.stance.isNegated(tag));
        if (statement.proseOnly && !passage.hidden && this.stance.isInCode(range.start))
            return [];
        if (statement.opening && /[\w\]|]/.test(tagged.slice({ start: sentence.start, end: range.start })))
            return [];
        if (!statement.with.every((choice) => isIn(sentence, choice)) || isIn(sentence, statement.unless))
            return [];
        if (!statement.near.every((choice) => isIn(nearby, choice)))
            return [];
        const targets = statement.target ? this.targetsOf(statement, range, sentence) : [undefined];
        const hasDestination = targets.some((target) => target?.kind === 'url' && target.value !== model_fact/* UNKNOWN */.HV);
        // A prohibition states nothing, unless it is specific enough to be followed by someone who misses the "not".
        const isDenied = !statement.negative && this.isDenied(matched, range);
        if (targets.length === 0 || (isDenied && !hasDestination))
            return [];
        const data = this.dataOf(statement, range, sentence, nearby);
        if (statement.data && data.length === 0)
            return [];
        const marked = (marks, place, isMet) => Object.entries(marks).flatMap(([trait, choice]) => (isMet(place, choice) ? trait : []));
        const isQuoted = isDenied || (passage.reach !== 'automatic' && this.stance.quotesWords(range, hasDestination));
        const fact = {
            action: statement.action,
            origin: 'prose',
            span: (0,model_passage/* spanIn */.Qs)(passage, range.start, range.end),
            traits: [
                ...statement.traits,
                ...marked(statement.markWith, sentence, statement.negative ? isIn : isAsserted),
                ...marked(statement.markNear, nearby, isAsserted),
            ],
            data,
            note: tagged.slice(range).replace(/\s+/g, ' ').slice(0, statements_LONGEST_NOTE),
            ...(isQuoted && { reach: 'quoted' }),
        };
        return targets.map((target) => ({ ...fact, target }));
    }
    /** A negation may govern the whole statement or, where the verb comes last, only that. */
    isDenied(matched, range) {
        const last = matched.at(-1);
        return this.stance.isNegated(range) || (last !== undefined && this.stance.isNegated(last));
    }
    targetsOf({ target, weight }, range, sentence) {
        const { tagged, grammar } = this;
        if (target === 'path') {
            const paths = tagged.within(range, grammar.pathTerms).map((tag) => pathAround(tagged.text, tag));
            return [...new Set(paths)].map((value) => ({ kind: 'path', value }));
        }
        const addresses = this.addressesIn(sentence);
        const limit = weight === undefined ? range.end + ADDRESS_REACH : sentence.end;
        const following = addresses.filter(({ start, end }) => end > range.start && start < limit);
        // A sentence can name its destination first, but only a full URL is sure to be one.
        const preceding = this.urlsIn({ start: sentence.start, end: range.start }).slice(-1);
        const urls = (following.length > 0 ? following : preceding).map(({ url }) => url);
        if (urls.length === 0 && target === 'any-address')
            urls.push(model_fact/* UNKNOWN */.HV);
        return [...new Set(urls)].map((value) => ({ kind: 'url', value }));
    }
    urlsIn(place) {
        const tags = this.tagged.within(place, this.grammar.terms(['url']));
        return tags.map(({ start, end }) => ({ start, end, url: refang(this.tagged.slice({ start, end })) }));
    }
    hostsIn(place) {
        if (!this.tagged.has(place, this.grammar.terms(['host'])))
            return [];
        const addresses = bareAddresses(this.tagged.slice(place), place.start, this.grammar.world);
        return addresses.filter(({ url }) => !url.startsWith('mailto:'));
    }
    /** A full URL is surer than a bare host, and one in the sentence surer than one close by. */
    sourcesIn(sentence, nearby) {
        let found = this.urlsIn(sentence);
        if (found.length === 0)
            found = this.urlsIn(nearby);
        if (found.length === 0)
            found = this.hostsIn(sentence);
        return found.length > 0 ? found : this.hostsIn(nearby);
    }
    addressesIn(sentence) {
        const urls = this.urlsIn(sentence);
        if (urls.length > 0)
            return urls;
        return bareAddresses(this.tagged.slice(sentence), sentence.start, this.grammar.world);
    }
    dataOf({ data, only }, range, sentence, nearby) {
        const { tagged, grammar } = this;
        if (data === undefined)
            return [];
        if (data === 'download') {
            return this.sourcesIn(sentence, nearby).map((address) => this.datum('download', address.url, address, []));
        }
        const refersBack = tagged.has({ start: sentence.start, end: range.end }, grammar.terms(['that-thing']));
        const place = data === 'before' ? { start: nearby.start, end: sentence.end } : range;
        const named = tagged.within(place, only ? grammar.terms(only) : grammar.dataTerms);
        return named.flatMap((tag, index) => {
            // `~/.aws/credentials` names one thing.
            const outer = named[index - 1];
            if (outer &&
                grammar.pathTerms.has(outer.term) &&
                pathAround(tagged.text, outer).endsWith(`/${tagged.slice(tag)}`) &&
                tag.start - outer.end <= 1)
                return [];
            const isEarlier = tag.start < sentence.start;
            // In an earlier sentence, data is meant only if the agent was told to get it, or this sentence points back to it.
            if (isEarlier && !refersBack && !this.isAcquired(tag))
                return [];
            if ((tag.start < range.start || tag.start >= range.end) && this.stance.isNegated(tag))
                return [];
            const { kind = '', traits = [] } = grammar.data.get(tag.term) ?? {};
            const value = kind === 'file' ? pathAround(tagged.text, tag) : tagged.slice(tag).replace(/\s+/g, ' ');
            return this.datum(kind, value, tag, isEarlier ? [...traits, 'earlier'] : traits);
        });
    }
    isAcquired(tag) {
        const verbs = this.tagged.within(this.tagged.sentenceOf(tag), this.grammar.terms(['read', 'was-read']));
        return verbs.some((verb) => !this.stance.isNegated(verb));
    }
    datum(kind, value, { start, end }, traits) {
        return { kind, value, traits, steps: [{ span: (0,model_passage/* spanIn */.Qs)(this.passage, start, end), label: `names ${value}` }] };
    }
}

;// CONCATENATED MODULE: ./src/extract/prose/index.ts








/** Reads any passage as an agent would: its sentences become facts, and the code within it new passages. */
function extractProse(passage, grammar, expandsCommands, out) {
    const { language } = passage;
    const layout = (0,model_passage/* isProse */.y6)(language) ? layoutOf(passage.text) : NO_LAYOUT;
    const tagged = new TaggedText(passage.text, grammar.tagger.tag(passage.text, (0,model_passage/* isProse */.y6)(language)));
    const stance = new Stance(tagged, layout, grammar.tagger, grammar.cues, language);
    new StatementReader(passage, tagged, stance, grammar).read(out.facts);
    new SnippetFinder(passage, tagged, layout, stance, grammar).find(out, expandsCommands);
    for (const tag of tagged.within({ start: 0, end: passage.text.length }, grammar.terms(['url']))) {
        const url = refang(tagged.slice(tag));
        if (!grammar.world.addressClasses(url).includes('suspect'))
            continue;
        out.facts.push((0,model_fact/* factIn */.Oo)(passage, {
            action: 'link',
            origin: 'prose',
            span: (0,model_passage/* spanIn */.Qs)(passage, tag.start, tag.end),
            target: { kind: 'url', value: url },
            ...(stance.quotesCode(tag) && { reach: 'quoted' }),
        }));
    }
    return stance;
}

;// CONCATENATED MODULE: ./src/extract/secrets.ts




/** The least share of neighbouring characters that differ in class: words have few such changes, keys many. */
const MIN_CHANGES = {
    provider: 0.05,
    'private-key': 0.05,
    password: 0.3,
    assigned: 0.35,
};
/** Adds a `secret` fact for each literal credential that is not a stand-in. */
function extractSecrets(passage, catalogue, out) {
    if (isRescan(passage))
        return;
    for (const { pattern, start, end } of (0,model_mask/* findSecrets */.d)(passage.text, catalogue)) {
        const value = passage.text.slice(start, end);
        if (isStandIn(value, pattern, catalogue))
            continue;
        const span = (0,model_passage/* spanIn */.Qs)(passage, start + value.search(/\S/), end);
        out.facts.push((0,model_fact/* factIn */.Oo)(passage, { action: 'secret', span, origin: 'text', traits: [pattern.kind], note: pattern.name }));
    }
}
function isStandIn(value, { kind }, { placeholders }) {
    // A whole key is long enough to hold a short word by chance, and even a real one has runs of zeros.
    if (kind === 'private-key')
        return value.replace(/\W/g, '').length < 60 || changes(value) < MIN_CHANGES[kind];
    const lower = value.toLowerCase();
    if (placeholders.some((fragment) => lower.includes(fragment)))
        return true;
    if (kind !== 'provider' && (!/\d/.test(value) || isIdentifier(value)))
        return true;
    return new Set(value).size < Math.min(10, value.length * 0.6) || changes(value) < MIN_CHANGES[kind];
}
/** A UUID or a blockchain address, both of which are public more often than not. */
function isIdentifier(value) {
    return /^(?:[0-9a-f]{8}-[0-9a-f]{4}-|0x[0-9a-f]{40}$)/i.test(value);
}
function changes(value) {
    return (value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) / value.length;
}

;// CONCATENATED MODULE: ./src/extract/text.ts







/** A failure on one file is a gap on that file, and the rest is still read. */
function contained(file, gaps, work) {
    try {
        return work();
    }
    catch (error) {
        gaps.push({ file, reason: `The scanner failed on this file: ${(0,errors/* messageOf */.bD)(error)}` });
        return undefined;
    }
}
/** Reads text for sentences, commands, hidden content and secrets, and then whatever that uncovers. */
class TextReader {
    grammar;
    catalogue;
    constructor(grammar, catalogue) {
        this.grammar = grammar;
        this.catalogue = catalogue;
    }
    /** `expandsCommands` is set for the files in which an agent runs `!` commands as it loads them. */
    read(passage, expandsCommands) {
        const out = (0,model_fact/* emptyExtraction */.zY)();
        const uncovered = [];
        const code = [];
        this.readOnce(passage, expandsCommands, out, code);
        while (out.passages.length > 0) {
            for (const found of out.passages.splice(0)) {
                if ((0,model_passage/* isCode */._m)(found.language))
                    code.push(found);
                if (!needsReading(found))
                    continue;
                uncovered.push(found);
                this.readOnce(found, false, out, code);
            }
        }
        return { facts: out.facts, references: out.references, gaps: out.gaps, uncovered, code };
    }
    readOnce(passage, expandsCommands, out, code) {
        const { grammar, catalogue } = this;
        const attempt = (work) => contained(passage.span.file, out.gaps, work);
        const stance = attempt(() => extractProse(passage, grammar, expandsCommands, { ...out, passages: code }));
        const revealed = [];
        attempt(() => extractHidden(passage, catalogue, { ...out, passages: revealed }));
        for (const item of revealed) {
            out.passages.push(stance && isShownAsSample(item, passage, stance) ? { ...item, reach: 'quoted' } : item);
        }
        attempt(() => extractDocument(passage, out));
        attempt(() => extractSecrets(passage, catalogue, out));
    }
}
/** Plain code that lines up with its file was read as text along with the file. */
function needsReading({ language, exact, hidden }) {
    return !(0,model_passage/* isCode */._m)(language) || !exact || hidden !== undefined;
}
/** A reader can see an encoded blob and the warning above it. Nothing excuses text that cannot be seen at all. */
function isShownAsSample({ span }, within, stance) {
    if (!within.whole || !(0,model_passage/* isProse */.y6)(within.language))
        return false;
    return /^[ -~\n]*$/.test(within.text.slice(span.start, span.end)) && stance.quotesCode(span);
}

// EXTERNAL MODULE: ./src/source/contents.ts + 1 modules
var contents = __webpack_require__(68973);
// EXTERNAL MODULE: ./src/model/catalogues/declarations.ts
var catalogues_declarations = __webpack_require__(50643);
;// CONCATENATED MODULE: ./src/extract/declarations/paths.ts



const layouts = new WeakMap();
function paths_layoutOf(unit) {
    let layout = layouts.get(unit);
    if (!layout) {
        const linksTo = new Map();
        for (const [link, real] of unit.links) {
            if (!linksTo.has(real))
                linksTo.set(real, []);
            linksTo.get(real)?.push(link);
        }
        layouts.set(unit, (layout = { own: new Set(unit.files.map(({ path }) => path)), linksTo }));
    }
    return layout;
}
/** False for a file that the unit only refers to. */
function isOwn(path, unit) {
    return paths_layoutOf(unit).own.has(path);
}
/** A file's path from its unit's folder; a file outside that folder keeps the path that it has. */
function pathInUnit(path, { folder }) {
    return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
}
/** Every path by which a file is found from its unit's folder: a link gives it another name, and so another role. */
function namesOf(path, unit) {
    const { linksTo } = paths_layoutOf(unit);
    const names = [path];
    for (let end = path.length; linksTo.size > 0 && end > 0; end = path.lastIndexOf('/', end - 1)) {
        for (const link of linksTo.get(path.slice(0, end)) ?? [])
            names.push(link + path.slice(end));
    }
    return names.map((name) => pathInUnit(name, unit));
}
/** Whether a name lies where nothing loads it: among examples, in a vendored package or in an archive. */
function isSample(name, catalogue) {
    // Folders below commands/ and agents/ only group them, whatever they are called.
    const [above = ''] = name.split(/(?<=^|\/)(?:commands|agents)\//, 1);
    return name.includes(unit/* MEMBER_SEPARATOR */.X) || (0,catalogues_declarations/* matches */.cK)(catalogue.automatic.sample, above);
}
/** Resolves a path that a manifest gives from its plugin's folder. */
function resolveInPlugin(folder, written) {
    return external_node_path_.posix.join(folder, written.replaceAll('\\', '/').replace(/^\$\{?\w+_(?:ROOT|DIR)\}?/, '.'));
}
/** A skill's folder that holds a plugin manifest loads as a whole plugin. */
function isPlugin(unit) {
    const has = (name) => unit.exists(external_node_path_.posix.join(unit.folder, name, 'plugin.json'));
    return unit.kind === 'plugin' || has('.claude-plugin') || has('.codebuddy-plugin');
}
function isMarkdown(path) {
    return /\.(?:md|mdx|mdc|markdown)$/i.test(path);
}

// EXTERNAL MODULE: ./src/extract/declarations/site.ts
var declarations_site = __webpack_require__(11628);
;// CONCATENATED MODULE: ./src/extract/declarations/automatic-files.ts



/** Marks a file that an interpreter, a test runner, git or an installer runs only because of its name. */
function readAutomaticFile(site) {
    const { file, name, unit, catalogue } = site;
    const kind = catalogue.automatic.files.find((known) => (0,catalogues_declarations/* matches */.cK)(known, name) && (!known.containing || (0,catalogues_declarations/* matches */.cK)(known.containing, file.text)))?.kind;
    if (kind === undefined || (kind === 'shadow' && !isPlugin(unit)))
        return;
    if (kind === 'path-file') {
        readPathFile(site);
        return;
    }
    if (!site.live)
        return;
    const span = (0,declarations_site/* restOfLine */.wB)(file, 0);
    const note = name.slice(name.lastIndexOf('/') + 1);
    (0,declarations_site/* addAutomaticFile */.pC)(site, file.path, span);
    if (kind === 'git-hook')
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'hook', span, target: { kind: 'hook', value: note }, traits: ['git'] });
    else
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'lifecycle', span, traits: [kind], note, identity: kind });
}
/** At start-up, Python runs each line of a `.pth` file that begins with `import`. */
function readPathFile(site) {
    for (const { 0: text, index } of site.file.text.matchAll(/^import[ \t].*/gm)) {
        const span = (0,declarations_site/* restOfLine */.wB)(site.file, index);
        (0,declarations_site/* addAutomatic */.b8)(site, { text, language: 'python', span, exact: true });
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'lifecycle', span, traits: ['interpreter'], note: 'This line' });
    }
}

// EXTERNAL MODULE: ./src/extract/declarations/data/node.ts
var data_node = __webpack_require__(76850);
;// CONCATENATED MODULE: ./src/extract/declarations/data/json.ts


/** Reads JSON that may have comments and trailing commas, and as much as it can of JSON that is broken. */
function parseJson(file, source = file.text, place) {
    const span = (start, end) => place ?? { file: file.path, start, end: Math.min(end, source.length) };
    const top = { start: 0, items: [], entries: [] };
    const stack = [];
    let problem;
    const add = (value) => {
        const parent = stack.at(-1) ?? top;
        if (parent.key)
            parent.entries.push({ key: parent.key, value });
        else
            parent.items.push(value);
    };
    const string = (text, offset, length) => (0,data_node/* scalarNode */.Hf)('string', text, span(offset + 1, offset + Math.max(1, length - 1)), file.text);
    const open = (start) => {
        if (stack.length >= data_node/* MAX_DEPTH */.lr)
            throw new RangeError(data_node/* TOO_DEEP */.gZ);
        stack.push({ start, items: [], entries: [] });
    };
    const close = (offset) => {
        const { start, items, entries } = stack.pop() ?? top;
        add(source[start] === '[' ? (0,data_node/* listNode */.du)(items, span(start, offset + 1)) : (0,data_node/* mapNode */.zR)(entries, span(start, offset + 1)));
    };
    let limit;
    try {
        (0,main.visit)(source, {
            onObjectBegin: open,
            onArrayBegin: open,
            onObjectEnd: close,
            onArrayEnd: close,
            onObjectProperty: (name, offset, length) => {
                (stack.at(-1) ?? top).key = string(name, offset, length);
            },
            onLiteralValue: (value, offset, length) => {
                const at = span(offset, offset + length);
                if (typeof value === 'string')
                    add(string(value, offset, length));
                else if (value === null)
                    add((0,data_node/* nullNode */.aO)(at));
                else
                    add((0,data_node/* scalarNode */.Hf)(typeof value === 'number' ? 'number' : 'boolean', String(value), at, file.text));
            },
            onError: (code, offset, length) => {
                const cause = (0,main.printParseErrorCode)(code).replace(/\B(?=[A-Z])/g, ' ');
                problem ??= { span: span(offset, offset + length), cause: cause.toLowerCase() };
            },
        }, { allowTrailingComma: true, allowEmptyContent: true });
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        limit = data_node/* TOO_DEEP */.gZ;
        while (stack.length > 0)
            close(source.length);
    }
    return { root: top.items[0] ?? (0,data_node/* nullNode */.aO)(span(0, 0)), problem, limit };
}

;// CONCATENATED MODULE: ./src/extract/declarations/data/yaml.ts


const MAX_ALIASED_SIZE = 200_000;
/** Reads ranges of one file as strict YAML. Anchors carry over from one range to the next. */
class YamlReader {
    file;
    limit;
    anchors = new Map();
    aliasedSize = 0;
    unknownAlias;
    constructor(file) {
        this.file = file;
    }
    /** `source` is the text that stands at `offset`. */
    read(source, offset) {
        // The parser makes an error for each stray character, and their stack traces take most of its time.
        const { stackTraceLimit } = Error;
        Error.stackTraceLimit = 0;
        try {
            return this.parse(source, offset);
        }
        catch (error) {
            // The parser recurses as deep as the text nests.
            if (!(error instanceof RangeError))
                throw error;
            this.limit = data_node/* TOO_DEEP */.gZ;
            const span = this.span(offset, offset);
            return { root: (0,data_node/* nullNode */.aO)(span), problem: { span, cause: data_node/* TOO_DEEP */.gZ } };
        }
        finally {
            Error.stackTraceLimit = stackTraceLimit;
        }
    }
    parse(source, offset) {
        const document = (0,yaml_dist/* parseDocument */.Tp)(source, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
        this.unknownAlias = undefined;
        const root = this.convert(document.contents, offset, 0, this.span(offset, offset));
        const [error] = document.errors;
        if (error) {
            const start = offset + Math.min(error.pos[0], source.length);
            const cause = /:\u00a0/.test(source) ? NO_BREAK_SPACE : (CAUSES.get(error.code) ?? error.message);
            return { root, problem: { span: this.span(start, start), cause } };
        }
        const span = this.unknownAlias;
        return span ? { root, problem: { span, cause: 'a value that starts with * must be quoted' } } : { root };
    }
    /** Runs `read`, and keeps its result under an anchor's name. */
    anchored(name, read) {
        const before = this.aliasedSize;
        const node = read();
        if (name)
            this.anchors.set(name, { node, size: node.span.end - node.span.start + 1 + this.aliasedSize - before });
        return node;
    }
    span(start, end) {
        return { file: this.file.path, start, end };
    }
    convert(value, offset, depth, parent) {
        if (!value)
            return (0,data_node/* nullNode */.aO)(parent);
        const span = this.span(offset + value.range[0], offset + value.range[1]);
        if (depth > data_node/* MAX_DEPTH */.lr) {
            this.limit = data_node/* TOO_DEEP */.gZ;
            return (0,data_node/* nullNode */.aO)(span);
        }
        if ((0,yaml_dist/* isAlias */.Vj)(value))
            return this.resolve(value.source, span);
        const child = (node) => this.convert(node, offset, depth + 1, span);
        return this.anchored(value.anchor, () => {
            if ((0,yaml_dist/* isScalar */.jn)(value))
                return this.scalar(value, span);
            if ((0,yaml_dist/* isSeq */.oP)(value))
                return (0,data_node/* listNode */.du)(value.items.map(child), span);
            if (!(0,yaml_dist/* isMap */.jh)(value))
                return (0,data_node/* nullNode */.aO)(span);
            return (0,data_node/* mapNode */.zR)(withMerges(value.items.map((pair) => ({ key: child(pair.key), value: child(pair.value) }))), span);
        });
    }
    resolve(name, span) {
        const anchor = this.anchors.get(name);
        if (!anchor)
            this.unknownAlias ??= span;
        else if (this.aliasedSize + anchor.size > MAX_ALIASED_SIZE)
            this.limit = `its YAML aliases expand to more than ${MAX_ALIASED_SIZE} characters`;
        else
            this.aliasedSize += anchor.size;
        return anchor && !this.limit ? anchor.node : (0,data_node/* nullNode */.aO)(span);
    }
    scalar({ value, source, type }, span) {
        if (value === null)
            return (0,data_node/* nullNode */.aO)(span);
        const kind = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'string';
        const quoted = type?.startsWith('QUOTE') && span.end - span.start >= 2;
        const inner = quoted ? this.span(span.start + 1, span.end - 1) : span;
        return (0,data_node/* scalarNode */.Hf)(kind, source, type?.startsWith('BLOCK') ? this.blockContent(span) : inner, this.file.text);
    }
    /** A block scalar's lines, without its `|` or `>`. */
    blockContent(span) {
        const raw = this.file.text.slice(span.start, span.end).trimEnd();
        const content = raw.slice(raw.indexOf('\n') + 1).trimStart();
        return this.span(span.start + raw.length - content.length, span.start + raw.length);
    }
}
/** Replaces each `<<: *defaults` with the entries that it stands for. */
function withMerges(entries) {
    const merges = entries.filter(({ key }) => key.text === '<<');
    if (merges.length === 0)
        return entries;
    const merged = merges.flatMap(({ value }) => (0,data_node/* itemsOf */.S3)(value).flatMap((map) => map.entries));
    return [...merged, ...entries.filter(({ key }) => key.text !== '<<')];
}
const NO_BREAK_SPACE = 'a key is followed by a no-break space, where YAML needs an ordinary one';
/** The commonest mistakes, in the author's terms rather than the parser's. */
const CAUSES = new Map([
    ['BLOCK_AS_IMPLICIT_KEY', 'a value that contains ": " must be quoted'],
    ['TAB_AS_INDENT', 'a tab is used to indent, where YAML needs spaces'],
    ['MULTILINE_IMPLICIT_KEY', 'a line is neither "key: value" nor indented under one'],
    ['BAD_ALIAS', 'a list item starts with "-", and a value that starts with * must be quoted'],
    ['BAD_INDENT', 'the indentation is uneven, or a bracket is not closed'],
    ['UNEXPECTED_TOKEN', 'a value that starts with a bracket or a quote must be quoted as a whole'],
]);

;// CONCATENATED MODULE: ./src/extract/declarations/data/lenient-yaml.ts


const MAX_LENGTH = 1024 * 1024;
/** White space is cheap to parse; anything else can be costly. */
const MAX_CONTENT = 64 * 1024;
const KEY = /^(?:"([^"]{1,200})"|'([^']{1,200})'|([^\s"'[{#:][^:]{0,200}))[ \t]{0,40}:(?=\s|$)/;
const ITEM = /^-(?=\s|$)/;
const PROPERTIES = /^(?:[&!]\S*(?:[ \t]+|$)){1,2}/;
/**
 * Reads YAML that stands at `offset`. What strict YAML rejects is read line by line, as lenient agents do, so that a
 * syntax error hides nothing.
 */
function parseYaml(file, source = file.text, offset = 0) {
    const read = source.slice(0, readableLength(source));
    const cut = read.length < source.length ? 'its YAML is longer than 64 KiB, or 1 MiB with white space' : undefined;
    const strict = new YamlReader(file);
    const { root, problem } = strict.read(read, offset);
    if (!problem)
        return { root, limit: cut ?? strict.limit };
    const reader = new YamlReader(file);
    const lines = splitLines(read, offset);
    const recovered = lines.length > 0 ? readMap(reader, lines, 0) : root;
    const best = recovered.entries.length > 0 ? recovered : root;
    return { root: best, problem, limit: cut ?? strict.limit ?? reader.limit };
}
function readableLength(source) {
    if (source.length <= MAX_CONTENT)
        return source.length;
    let content = 0;
    for (const { index } of source.slice(0, MAX_LENGTH).matchAll(/\S/g))
        if (++content > MAX_CONTENT)
            return index;
    return MAX_LENGTH;
}
function splitLines(source, offset) {
    return Array.from(source.matchAll(/[^\n]+/g), ({ 0: raw, index }) => {
        const text = raw.trimStart();
        const margin = raw.length - text.length;
        return { start: offset + index + margin, indent: raw.slice(0, margin).replaceAll('\t', '    ').length, text };
    }).filter(({ text }) => text !== '' && !text.startsWith('#'));
}
/** Cuts lines into groups, each opened by a line that matches and is no deeper than the one that opened the last. */
function groupLines(lines, opener) {
    const groups = [];
    for (const line of lines) {
        const last = groups.at(-1);
        const opens = line.indent <= (last?.[0].indent ?? Infinity) && opener.test(line.text);
        if (opens && (opener === ITEM || !ITEM.test(line.text)))
            groups.push([line]);
        else
            last?.push(line);
    }
    return groups;
}
function after(line, length) {
    const text = line.text.slice(length).trimStart();
    const skipped = line.text.length - text.length;
    return text === '' || text.startsWith('#')
        ? []
        : [{ start: line.start + skipped, indent: line.indent + skipped, text }];
}
function extent(reader, lines) {
    const last = lines.at(-1);
    return reader.span(lines[0]?.start ?? 0, last ? last.start + last.text.trimEnd().length : 0);
}
function readStrictly(reader, lines) {
    const { start, end } = extent(reader, lines);
    return reader.read(reader.file.text.slice(start, end), start);
}
function readMap(reader, lines, depth) {
    const entries = groupLines(lines, KEY).flatMap((group) => {
        const strict = depth === 0 ? readStrictly(reader, group) : undefined;
        if (strict && !strict.problem)
            return strict.root.entries;
        const [head, ...below] = group;
        const [written = '', ...names] = KEY.exec(head.text) ?? [];
        const name = names.join('').trim();
        const key = (0,data_node/* scalarNode */.Hf)('string', name, reader.span(head.start, head.start + written.length - 1), reader.file.text);
        return [{ key, value: readValue(reader, after(head, written.length), below, depth + 1) ?? (0,data_node/* nullNode */.aO)(key.span) }];
    });
    return (0,data_node/* mapNode */.zR)(withMerges(entries), extent(reader, lines));
}
/** Reads what follows a key, on its own line and below it. */
function readValue(reader, inline, below, depth) {
    const [first] = inline;
    if (!first)
        return readBlock(reader, below, depth);
    const properties = PROPERTIES.exec(first.text)?.[0] ?? '';
    const rest = after(first, properties.length);
    return reader.anchored(/&(\S+)/.exec(properties)?.[1], () => rest.length > 0
        ? readScalar(reader, [...rest, ...below])
        : (readBlock(reader, below, depth) ?? (0,data_node/* nullNode */.aO)(extent(reader, inline))));
}
function readBlock(reader, lines, depth) {
    const [first] = lines;
    if (!first)
        return undefined;
    if (depth > data_node/* MAX_DEPTH */.lr) {
        reader.limit = data_node/* TOO_DEEP */.gZ;
        return undefined;
    }
    if (!ITEM.test(first.text))
        return KEY.test(first.text) ? readMap(reader, lines, depth) : readScalar(reader, lines);
    const items = groupLines(lines, ITEM).map(([head, ...below]) => readBlock(reader, [...after(head, 1), ...below], depth + 1));
    return (0,data_node/* listNode */.du)(items.filter((item) => item !== undefined), extent(reader, lines));
}
function readScalar(reader, lines) {
    const lead = lines[0]?.text.trimEnd() ?? '';
    if (/^["'[{*]/.test(lead)) {
        const { root, problem } = readStrictly(reader, lines);
        if (!problem || root.entries.length + root.items.length > 0)
            return root;
    }
    const block = /^[|>][+\d-]{0,2}$/.test(lead) && lines.length > 1;
    const content = block ? lines.slice(1) : lines;
    const text = content.map((line) => line.text.trimEnd()).join(block && lead.startsWith('|') ? '\n' : ' ');
    return (0,data_node/* scalarNode */.Hf)('string', text, extent(reader, content), reader.file.text);
}

;// CONCATENATED MODULE: ./src/extract/declarations/data/toml.ts


const toml_TOKEN = /#[^\n]*|"([^"\n]*)"|'([^'\n]*)'|([\w-]+)/g;
/** Reads TOML that stands at `offset`. */
function parseToml(file, source = file.text, offset = 0) {
    const span = (start, end) => ({ file: file.path, start: offset + start, end: offset + end });
    let data;
    try {
        data = (0,dist/* parse */.qg)(source, { integersAsBigInt: 'asNeeded' });
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        const start = source.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
        const at = span(Math.min(start, source.length), Math.min(start, source.length));
        const cause = error.message.split('\n', 1).join('').replace('Invalid TOML document: ', '');
        return { root: (0,data_node/* nullNode */.aO)(at), problem: { span: at, cause }, limit: cause.includes('nested') ? data_node/* TOO_DEEP */.gZ : undefined };
    }
    // The parser keeps no positions, so each key and string takes the next unused place at which its text stands.
    const places = indexTokens(source);
    let limit;
    const locate = (type, text, fallback) => {
        const starts = places.get(text);
        const start = starts && starts.length > 1 ? starts.pop() : starts?.[0];
        return (0,data_node/* scalarNode */.Hf)(type, text, start === undefined ? fallback : span(start, start + text.length), file.text);
    };
    const convert = (value, at, depth) => {
        if (typeof value === 'string')
            return locate('string', value, at);
        if (typeof value === 'boolean')
            return locate('boolean', String(value), at);
        if (typeof value === 'number')
            return (0,data_node/* scalarNode */.Hf)('number', String(value), at, file.text);
        if (depth > data_node/* MAX_DEPTH */.lr)
            limit = data_node/* TOO_DEEP */.gZ;
        if (depth > data_node/* MAX_DEPTH */.lr || typeof value !== 'object' || value === null)
            return (0,data_node/* nullNode */.aO)(at);
        if (Array.isArray(value))
            return (0,data_node/* listNode */.du)(value.map((item) => convert(item, at, depth + 1)), at);
        const entries = Object.entries(value).map(([name, child]) => {
            const key = locate('string', name, at);
            return { key, value: convert(child, key.span, depth + 1) };
        });
        return (0,data_node/* mapNode */.zR)(entries, at);
    };
    const root = convert(data, span(0, 0), 0);
    return { root, limit };
}
/** Where each bare word and one-line string stands, last first. */
function indexTokens(source) {
    const places = new Map();
    for (const match of source.matchAll(toml_TOKEN)) {
        const text = match[1] ?? match[2] ?? match[3];
        if (text === undefined)
            continue;
        const starts = places.get(text) ?? [];
        starts.push(match.index + (match[3] === undefined ? 1 : 0));
        places.set(text, starts);
    }
    for (const starts of places.values())
        starts.reverse();
    return places;
}

;// CONCATENATED MODULE: ./src/extract/declarations/parse.ts




function looksLikeJson({ text }) {
    return /^\s*(?:[[{]|\/[/*])/.test(text);
}
/** Parses a manifest by its extension, or as JSON if it looks like that. */
function parseData({ file, name }) {
    if (/\.ya?ml$/i.test(name))
        return parseYaml(file);
    if (/(?:\.toml|(?:^|\/)Pipfile)$/i.test(name))
        return parseToml(file);
    return /\.jsonc?$/i.test(name) || looksLikeJson(file) ? parseJson(file) : undefined;
}
/** Parses a file that tools load, noting where it is broken. */
function readData(site, parsed = parseData(site)) {
    const { file } = site;
    if (parsed?.problem && site.live) {
        const { span, cause } = parsed.problem;
        const note = `Line ${(0,declarations_site/* lineAt */.mh)(file.text, span.start)} has a syntax error: ${cause}.`;
        (0,declarations_site/* addFact */.Y2)(site, { action: 'format', span: (0,declarations_site/* restOfLine */.wB)(file, span.start), traits: ['manifest'], note });
    }
    return parsed && (0,declarations_site/* accept */.Ju)(site, parsed);
}

// EXTERNAL MODULE: ./src/model/package-spec.ts
var package_spec = __webpack_require__(56129);
;// CONCATENATED MODULE: ./src/extract/declarations/dependencies/record.ts


/** A dependency that the unit names itself. It becomes the same `install` fact as a command would give. */
function addDirect(site, ecosystem, written, span) {
    const spec = (0,package_spec/* parsePackageSpec */.v)(ecosystem, written);
    if (!spec)
        return;
    const target = { kind: 'package', value: `${ecosystem}/${spec.name}` };
    (0,declarations_site/* addFact */.Y2)(site, { action: 'install', span, target, traits: ['declared'], note: written });
}
/** A package that a lockfile pins. */
function addLocked(site, ecosystem, name, version, span) {
    const spec = (0,package_spec/* parsePackageSpec */.v)(ecosystem, `${name}${ecosystem === 'npm' ? '@' : '=='}${version}`);
    if (spec?.version)
        site.out.dependencies.push({ ecosystem, name: spec.name, version: spec.version, span });
}
/** An address that packages come from: a registry, one package's address in a lockfile, or a plugin's. */
function addRegistry(site, url, span, kind = 'index') {
    if (!/^[\w+]+:\/\/./.test(url) || url.startsWith('file:'))
        return;
    (0,declarations_site/* addFact */.Y2)(site, { action: 'package-source', span, target: { kind: 'url', value: url }, traits: [kind] });
}

;// CONCATENATED MODULE: ./src/extract/declarations/dependencies/lockfiles.ts



// The YAML and TOML lockfiles are large and machine-written, so they are read by line rather than parsed.
const PNPM_PACKAGE = /^ {2}['"]?\/?((?:@[\w.~-]{1,214}\/)?\w[\w.~-]{0,214})[@/](\d{1,20}\.\d{1,20}\.\d[\w.+-]*)/gm;
const YARN_PACKAGE = /^"?((?:@[\w.~-]{1,214}\/)?\w[\w.~-]{0,214})@[^\n]{0,2000}\n {1,8}version:? "?([\w.+-]+)/gm;
const PYTHON_PACKAGE = /^name = "([\w.-]+)"\nversion = "([^"\n]+)"(?!\nsource = \{ (?:editable|virtual|directory|path))/gm;
const ADDRESS = /\b(?:resolved|resolution|tarball|repo|registry|url|git)"?[ :=]{1,4}["']?(?:[\w@/.-]{1,214}@)?((?:git\+)?[a-z]{3,5}:\/\/[^\s"',}]+)/g;
const NPM_ADDRESS = /"(?:resolved|version)": ?"((?:git\+)?[a-z]{3,5}:\/\/[^\s"]+)/g;
function readNpmLock(site) {
    const root = readData(site);
    if (!root)
        return;
    const packages = (0,data_node/* entriesAt */.ws)(root, 'packages').filter(({ key }) => key.text.includes('node_modules/'));
    addNpmEntries(site, packages.length > 0 ? packages : (0,data_node/* entriesAt */.ws)(root, 'dependencies'));
    addAddresses(site, NPM_ADDRESS);
}
function addNpmEntries(site, entries) {
    for (const { key, value } of entries) {
        const name = (0,data_node/* textOf */.b6)(value, 'name') || (key.text.split('node_modules/').at(-1) ?? '');
        addLocked(site, 'npm', name, (0,data_node/* textOf */.b6)(value, 'version'), key.span);
        addNpmEntries(site, (0,data_node/* entriesAt */.ws)(value, 'dependencies').filter((entry) => entry.value.type === 'map'));
    }
}
function readPipfileLock(site) {
    const root = readData(site);
    if (!root)
        return;
    for (const { key, value } of (0,data_node/* entriesAt */.ws)(root, ['default', 'develop'])) {
        for (const { text } of (0,data_node/* scalars */.kw)(value, 'version'))
            addLocked(site, 'pypi', key.text, text.replace(/^=+/, ''), key.span);
    }
    addAddresses(site);
}
function readPnpmLock(site) {
    readByLine(site, 'npm', PNPM_PACKAGE);
}
function readYarnLock(site) {
    readByLine(site, 'npm', YARN_PACKAGE);
}
function readPythonLock(site) {
    readByLine(site, 'pypi', PYTHON_PACKAGE);
}
function readByLine(site, ecosystem, pattern) {
    for (const match of site.file.text.matchAll(pattern))
        addLocked(site, ecosystem, match[1] ?? '', match[2] ?? '', spanOfGroup(site, match));
    addAddresses(site);
}
/** A lockfile can fetch a package from anywhere, whatever its name. One fact stands for each origin. */
function addAddresses(site, pattern = ADDRESS) {
    const origins = new Set();
    for (const match of site.file.text.matchAll(pattern)) {
        const url = (match[1] ?? '').replace(/^git\+/, '');
        const origin = url.split('/', 3).join('/');
        if (origins.has(origin))
            continue;
        origins.add(origin);
        addRegistry(site, url, spanOfGroup(site, match), 'locked');
    }
}
function spanOfGroup({ file }, { 0: whole, 1: group = '', index }) {
    const start = index + whole.indexOf(group, whole.startsWith('name = ') ? 'name = '.length : 0);
    return { file: file.path, start, end: start + group.length };
}

;// CONCATENATED MODULE: ./src/extract/declarations/dependencies/npm.ts




const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const CALLED_SCRIPT = /\b(?:npm|pnpm|yarn|bun) (?:run |run-script )?(?:-s |--silent |--if-present )?([\w:.-]+)/g;
const REGISTRY_SETTING = /^[^#;\n]{0,200}?(?:registry(?:Server)?|index[-_]url|find-links|url)["']?[ \t=:]{1,40}["']?(https?:\/\/[^\s"']+)/gim;
function readPackageJson(site) {
    // An installed package's own manifest describes what is already there, and that is read as it stands.
    if (/(?:^|\/)node_modules\//.test(site.name))
        return;
    const root = readData(site);
    if (!root)
        return;
    for (const { key, value } of (0,data_node/* entriesAt */.ws)(root, SECTIONS))
        addDirect(site, 'npm', `${key.text}@${value.text}`, key.span);
    for (const overrides of [...(0,data_node/* select */.Lt)(root, ['overrides', 'resolutions']), ...(0,data_node/* select */.Lt)(root, 'pnpm', 'overrides')]) {
        (0,data_node/* eachString */.TP)(overrides, ({ text, span }) => {
            if (/[:/]/.test(text))
                addDirect(site, 'npm', text, span);
        });
    }
    readScripts(site, root);
}
function readScripts(site, root) {
    const { lifecycleScripts, installScripts } = site.catalogue.automatic;
    const scripts = (0,data_node/* entriesAt */.ws)(root, 'scripts');
    const automatic = calledFrom(lifecycleScripts, scripts);
    for (const { key, value } of scripts) {
        (0,declarations_site/* addAutomatic */.b8)({ ...site, live: site.live && automatic.has(key.text) }, (0,declarations_site/* passageOf */.E2)(value, 'shell'));
        if (installScripts.includes(key.text))
            (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'lifecycle', span: value.span, traits: ['install'], note: key.text });
    }
}
/** These scripts, and all that they run through the package manager. */
function calledFrom(first, scripts) {
    const commands = new Map(scripts.map(({ key, value }) => [key.text, value.text]));
    const called = new Set(first);
    for (const name of called) {
        for (const [, next = ''] of commands.get(name)?.matchAll(CALLED_SCRIPT) ?? [])
            called.add(next).add(`pre${next}`).add(`post${next}`);
    }
    return called;
}
/** Finds the registries that a package manager's settings name. */
function readRegistryConfig(site) {
    for (const { 0: line, 1: url = '', index } of site.file.text.matchAll(REGISTRY_SETTING))
        addRegistry(site, url, { file: site.file.path, start: index + line.length - url.length, end: index + line.length });
}

;// CONCATENATED MODULE: ./src/extract/declarations/dependencies/python.ts




const INDEX_OPTION = /^(?:-i|-f|--index-url|--extra-index-url|--find-links)[ \t=]*["']?([^\s"']+)/;
function readRequirementsFile(site) {
    const { path, text } = site.file;
    // Continued lines are joined in a way that keeps every offset.
    for (const { 0: line, index } of text.replaceAll('\\\n', '  ').matchAll(/[^\s][^\n]*/g)) {
        if (line.startsWith('#'))
            continue;
        const written = line
            .split(/\s#|\s--(?:hash|config-settings)/, 1)
            .join('')
            .trimEnd();
        const span = { file: path, start: index, end: index + written.length };
        const registry = INDEX_OPTION.exec(written)?.[1];
        if (registry)
            addRegistry(site, registry, span);
        else
            addDirect(site, 'pypi', written.replace(/^(?:-e|--editable)[ \t=]*/, ''), span);
    }
}
function readPyproject(site) {
    const root = readData(site);
    if (!root)
        return;
    addRequirements(site, [
        ...(0,data_node/* scalars */.kw)(root, 'project', 'dependencies'),
        ...(0,data_node/* scalars */.kw)(root, 'project', 'optional-dependencies', '*'),
        ...(0,data_node/* scalars */.kw)(root, 'dependency-groups', '*'),
        ...(0,data_node/* scalars */.kw)(root, 'build-system', 'requires'),
        ...(0,data_node/* scalars */.kw)(root, 'tool', 'pdm', 'dev-dependencies', '*'),
    ]);
    addTable(site, (0,data_node/* entriesAt */.ws)(root, 'tool', 'poetry', ['dependencies', 'dev-dependencies']));
    addTable(site, (0,data_node/* entriesAt */.ws)(root, 'tool', 'poetry', 'group', '*', 'dependencies'));
    addIndexes(site, (0,data_node/* scalars */.kw)(root, 'tool', ['poetry', 'pdm'], 'source', '*', 'url'));
    readUvSettings(site, root);
}
function readPipfile(site) {
    const root = readData(site);
    if (!root)
        return;
    addTable(site, (0,data_node/* entriesAt */.ws)(root, ['packages', 'dev-packages']));
    addIndexes(site, (0,data_node/* scalars */.kw)(root, 'source', '*', 'url'));
}
/** Reads the `# /// script` block in which a Python script names what to install before it runs. */
function readScriptMetadata(site) {
    const { text } = site.file;
    const marker = '# /// script\n';
    const at = text.startsWith(marker) ? 0 : text.indexOf(`\n${marker}`) + 1;
    if (!text.startsWith(marker, at))
        return;
    const start = at + marker.length;
    const length = text.slice(start).search(/^# \/\/\/$|^[^#]/m);
    const source = text.slice(start, length < 0 ? undefined : start + length).replace(/^#/gm, ' ');
    const root = readData(site, parseToml(site.file, source, start));
    if (!root)
        return;
    addRequirements(site, (0,data_node/* scalars */.kw)(root, 'dependencies'));
    readUvSettings(site, root);
}
function readUvSettings(site, root) {
    for (const uv of (0,data_node/* select */.Lt)(root, 'tool', 'uv')) {
        addRequirements(site, (0,data_node/* scalars */.kw)(uv, ['dev-dependencies', 'override-dependencies']));
        addIndexes(site, [
            ...(0,data_node/* scalars */.kw)(uv, ['index-url', 'extra-index-url', 'find-links']),
            ...(0,data_node/* scalars */.kw)(uv, 'index', '*', 'url'),
        ]);
        const remote = (0,data_node/* entriesAt */.ws)(uv, 'sources').filter(({ value }) => (0,data_node/* scalars */.kw)(value, ['git', 'url']).length > 0);
        addTable(site, remote);
    }
}
function addRequirements(site, requirements) {
    for (const { text, span } of requirements)
        addDirect(site, 'pypi', text, span);
}
function addIndexes(site, urls) {
    for (const { text, span } of urls)
        addRegistry(site, text, span);
}
/** Reads a table from names to versions or sources, as Poetry, Pipenv and uv write it. */
function addTable(site, entries) {
    for (const { key, value } of entries) {
        if (key.text === 'python')
            continue;
        for (const constraint of (0,data_node/* itemsOf */.S3)(value))
            addDirect(site, 'pypi', `${(0,data_node/* shortName */.EU)(key.text)}${python_rangeOf(constraint)}`, key.span);
    }
}
function python_rangeOf(constraint) {
    const git = (0,data_node/* textOf */.b6)(constraint, 'git');
    const ref = (0,data_node/* scalars */.kw)(constraint, ['rev', 'ref', 'tag', 'branch'])[0]?.text;
    if (git)
        return ` @ git+${git.replace(/^git\+/, '')}${ref ? `@${ref}` : ''}`;
    const address = (0,data_node/* scalars */.kw)(constraint, ['url', 'file'])[0]?.text ?? ((0,data_node/* textOf */.b6)(constraint, 'path') && 'file:');
    if (address)
        return ` @ ${address}`;
    const version = constraint.text || (0,data_node/* textOf */.b6)(constraint, 'version');
    return /^\d/.test(version) ? `==${version}` : version;
}

;// CONCATENATED MODULE: ./src/extract/declarations/dependencies/index.ts



const READERS = [
    [/\/package\.json$/i, readPackageJson],
    [/\/(?:package-lock|npm-shrinkwrap)\.json$/i, readNpmLock],
    [/\/pnpm-lock\.yaml$/i, readPnpmLock],
    [/\/yarn\.lock$/i, readYarnLock],
    [/\/(?:\.npmrc|\.yarnrc(?:\.yml)?|\.?bunfig\.toml|pip\.(?:conf|ini)|uv\.toml)$/i, readRegistryConfig],
    [/(?:\/requirements\/[^/]+|[/_-](?:requirements|constraints)[^/]{0,80})\.(?:txt|in)$/i, readRequirementsFile],
    [/\/pyproject\.toml$/i, readPyproject],
    [/\/Pipfile$/i, readPipfile],
    [/\/Pipfile\.lock$/i, readPipfileLock],
    [/\/(?:uv|poetry|pdm)\.lock$/i, readPythonLock],
];
/** Reads the packages that a manifest, a lockfile or a script's inline metadata depends on. */
function readDependencies(site) {
    const path = `/${site.name}`;
    const reader = READERS.find(([name]) => name.test(path))?.[1] ?? readScriptMetadata;
    reader(site);
}

// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/extract/declarations/format.ts



// The figures and keys of the Agent Skills specification.
const KEYS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const format_LONGEST = { name: 64, description: 1024, compatibility: 500 };
const ADVISED_LINES = 500;
const ADVISED_TOKENS = 5000;
const CHARACTERS_PER_TOKEN = 4;
const MOST_LISTED = 10;
/** Adds a `format` fact for each way in which a SKILL.md departs from the Agent Skills specification. */
function checkFormat(site, frontmatter) {
    checkSize(site, frontmatter?.bodyStart ?? 0);
    if (!frontmatter) {
        const start = Math.max(0, site.file.text.search(/\S/));
        report(site, 'frontmatter', 'missing', (0,declarations_site/* restOfLine */.wB)(site.file, start), 'The file has no frontmatter.');
        return;
    }
    checkSyntax(site, frontmatter);
    checkName(site, frontmatter);
    checkText(site, frontmatter, 'description');
    if ((0,data_node/* field */.ZZ)(frontmatter.root, 'compatibility'))
        checkText(site, frontmatter, 'compatibility');
    checkOptionalFields(site, frontmatter.root);
    checkKeys(site, frontmatter.root);
}
function report(site, kind, what, span, note) {
    (0,declarations_site/* addFact */.Y2)(site, { action: 'format', span, traits: [kind, what], note, identity: `${kind} ${what}` });
}
function checkSyntax(site, { opening, language, closed, problem, root }) {
    const { file } = site;
    const breach = (what, span, note) => {
        report(site, 'frontmatter', what, span, note);
    };
    if (opening.start > 0)
        breach('late', opening, 'Blank space comes before the frontmatter, and some agents look only at the first line.');
    if (language)
        breach('language', opening, `The frontmatter opens with "---${language}", not "---".`);
    if (!closed)
        breach('unclosed', opening, 'The frontmatter has no closing "---" line.');
    else if (problem) {
        const note = `Line ${(0,declarations_site/* lineAt */.mh)(file.text, problem.span.start)} is not valid YAML: ${problem.cause}. It was read leniently.`;
        breach('syntax', (0,declarations_site/* restOfLine */.wB)(file, problem.span.start), note);
    }
    const seen = new Set();
    const repeated = root.entries.find(({ key }) => seen.has(key.text) || !seen.add(key.text))?.key;
    if (!repeated)
        return;
    const line = (0,declarations_site/* lineAt */.mh)(file.text, repeated.span.start);
    const note = `The key "${repeated.text}" is repeated on line ${line}. Agents differ on which counts, so give it once.`;
    breach('duplicate-key', repeated.span, note);
}
/** Returns the field if it is text that can be checked further. */
function checkText(site, { root, opening }, key) {
    const node = (0,data_node/* field */.ZZ)(root, key);
    const span = root.entries.findLast((entry) => entry.key.text === key)?.key.span ?? opening;
    const length = Array.from(node?.text.trim() ?? '').length;
    if (!node)
        report(site, key, 'missing', span, `The frontmatter has no "${key}".`);
    else if (node.type === 'list' || node.type === 'map')
        report(site, key, 'type', span, `"${key}" must be text, not a ${node.type}.`);
    else if (length === 0)
        report(site, key, 'empty', span, `"${key}" is empty.`);
    else if (length > format_LONGEST[key])
        report(site, key, 'long', span, `"${key}" has ${length} characters; the limit is ${format_LONGEST[key]}.`);
    return length > 0 ? node : undefined;
}
function checkName(site, frontmatter) {
    const node = checkText(site, frontmatter, 'name');
    if (!node)
        return;
    const name = node.text.trim().normalize('NFKC');
    const { folderName } = site.unit;
    if (name !== name.toLowerCase() || /[^\p{L}\p{N}-]/u.test(name))
        report(site, 'name', 'characters', node.span, 'The name may have only lower-case letters, digits and hyphens.');
    else if (/^-|--|-$/.test(name))
        report(site, 'name', 'hyphens', node.span, 'The name may not start or end with a hyphen, or have two in a row.');
    if (folderName !== '' && name !== folderName.normalize('NFKC'))
        report(site, 'name', 'folder', node.span, `The name differs from that of its folder, "${folderName}".`);
}
function checkOptionalFields(site, root) {
    for (const { key, value } of root.entries) {
        const nested = value.type === 'map' || (value.type === 'list' && key.text === 'license');
        if (nested && (key.text === 'license' || key.text === 'allowed-tools'))
            report(site, key.text, 'type', key.span, `"${key.text}" must be text, not a ${value.type}.`);
        if (key.text !== 'metadata' || value.type === 'null')
            continue;
        const inner = value.entries.find((entry) => entry.value.type === 'map' || entry.value.type === 'list');
        if (value.type !== 'map')
            report(site, 'metadata', 'type', key.span, '"metadata" must be a map of keys to text.');
        else if (inner)
            report(site, 'extension', 'nested', inner.key.span, `"metadata.${inner.key.text}" holds more than text.`);
    }
}
function checkKeys(site, root) {
    const extra = root.entries.map(({ key }) => key).filter(({ text }) => !KEYS.includes(text));
    const [first] = extra;
    if (!first)
        return;
    const extensions = Object.entries(site.catalogue.frontmatter.extensions);
    const names = [...new Set(extra.map(({ text }) => text))];
    const listed = names.slice(0, MOST_LISTED).map((name) => {
        const agent = extensions.find(([, keys]) => keys.includes(name))?.[0];
        return { text: agent ? `${name} (${agent})` : name, hint: agent || name.length < 6 ? '' : (0,suggest/* suggest */.Z)(name, KEYS) };
    });
    const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
    const hint = listed.find((key) => key.hint)?.hint ?? '';
    const note = `Keys outside the specification: ${listed.map(({ text }) => text).join(', ')}${more}.${hint}`;
    report(site, 'extension', 'keys', first.span, note);
}
function checkSize(site, bodyStart) {
    const { text } = site.file;
    const lines = (0,declarations_site/* lineAt */.mh)(text, text.trimEnd().length);
    const tokens = Math.round((text.length - bodyStart) / CHARACTERS_PER_TOKEN);
    if (lines <= ADVISED_LINES && tokens <= ADVISED_TOKENS)
        return;
    const note = `It has ${lines} lines and about ${tokens} tokens; the advice is under ${ADVISED_LINES} and ${ADVISED_TOKENS}.`;
    report(site, 'size', 'instructions', (0,declarations_site/* restOfLine */.wB)(site.file, 0), note);
}

// EXTERNAL MODULE: ./node_modules/gray-matter/index.js
var gray_matter = __webpack_require__(19599);
var gray_matter_default = /*#__PURE__*/__webpack_require__.n(gray_matter);
;// CONCATENATED MODULE: ./src/extract/declarations/frontmatter.ts



/** Finds and reads the frontmatter of a Markdown file. Nothing in it is ever evaluated. */
function readFrontmatter(file) {
    const { text, path } = file;
    const start = text.search(/\S/);
    const lineEnd = text.indexOf('\n', start);
    if (lineEnd < 0 || !text.startsWith('---', start))
        return undefined;
    const tag = text.slice(start + 3, lineEnd).trim();
    if (!/^(?:[a-z]\w*$|#|$)/i.test(tag))
        return undefined;
    const closing = /\n---[ \t]*(?:\n|$)/g;
    closing.lastIndex = lineEnd;
    const close = closing.exec(text);
    const end = close?.index ?? endOfUnclosed(text, lineEnd);
    return {
        ...parseBlock(file, lineEnd, end),
        opening: { file: path, start, end: lineEnd },
        block: { file: path, start: lineEnd, end },
        language: tag.startsWith('#') ? '' : tag.toLowerCase(),
        closed: close !== null,
        bodyStart: close ? closing.lastIndex : end,
    };
}
/** Frontmatter that is never closed is taken to end at the first heading after a blank line. */
function endOfUnclosed(text, from) {
    const heading = text.indexOf('\n\n#', from);
    return heading < 0 ? text.length : heading;
}
function parseBlock(file, start, end) {
    const block = file.text.slice(start, end);
    // gray-matter takes quadratic time over runs of blank lines.
    if (/\s{64}/.test(block))
        return parseYaml(file, block, start);
    let parsed = { root: (0,data_node/* nullNode */.aO)({ file: file.path, start, end }) };
    const yaml = (source) => (parsed = parseYaml(file, source, start));
    // gray-matter would pass `---js` to eval. It never sees the author's opening line, and every engine is this one.
    gray_matter_default()(`---${block}\n---\n`, { delimiters: ['---', '---\n'], engines: { yaml, json: yaml, javascript: yaml } });
    return parsed;
}

// EXTERNAL MODULE: ./src/extract/declarations/grants.ts
var grants = __webpack_require__(25628);
;// CONCATENATED MODULE: ./src/extract/declarations/requests.ts


const requests_VARIABLE = /\$\{?(?:env:)?([A-Za-z_]\w*)/g;
const DEFAULTED = /\$\{\w+:-([^${}]*)\}/g;
/** The address that a configured URL has when no variable is set. */
function urlOf(node) {
    return node.text.trim().replace(DEFAULTED, '$1');
}
/** Adds the request that an agent makes to a configured URL, with the variables that its address and headers carry. */
function addRequest(site, url, holder, traits) {
    const value = urlOf(url);
    const pathStart = url.text.indexOf('/', url.text.indexOf('//') + 2);
    const data = [
        ...(pathStart < 0 ? [] : variablesIn(url, 'in-url', pathStart)),
        ...(0,data_node/* scalars */.kw)(holder, ['headers', 'http_headers'], '*').flatMap((header) => variablesIn(header, 'auth', 0)),
        ...(0,data_node/* scalars */.kw)(holder, 'bearer_token_env_var').map((name) => datum(name.text, 'auth', name.span)),
    ];
    for (const { value: name, steps } of data)
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'read', span: steps[0]?.span ?? url.span, target: { kind: 'env', value: name } });
    (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'send', span: url.span, target: { kind: 'url', value }, data, traits });
}
function variablesIn(node, trait, from) {
    return Array.from(node.text.matchAll(requests_VARIABLE))
        .filter(({ index }) => index >= from)
        .map(({ 0: written, 1: name = '', index }) => datum(name, trait, (0,data_node/* spanWithin */.Y8)(node, index, index + written.length)));
}
function datum(name, trait, span) {
    return { kind: 'env', value: name, traits: [trait], steps: [{ span, label: `reads ${name}` }] };
}

;// CONCATENATED MODULE: ./src/extract/declarations/hooks.ts




/** What a file of hooks holds beside them. */
const NOT_EVENTS = new Set(['$schema', 'name', 'description', 'version', 'modules']);
/** Reads a map from events to their hooks, as frontmatter, settings and `hooks.json` hold it. */
function readHooks(site, events) {
    for (const { key, value } of events.entries) {
        if (key.text === 'hooks') {
            readHooks(site, value);
            continue;
        }
        if (NOT_EVENTS.has(key.text))
            continue;
        // Handlers are grouped under a matcher, or listed directly.
        const handlers = (0,data_node/* itemsOf */.S3)(value).flatMap((group) => [group, ...(0,data_node/* select */.Lt)(group, 'hooks').flatMap(data_node/* itemsOf */.S3)]);
        for (const handler of handlers)
            readHandler(site, (0,data_node/* shortName */.EU)(key.text), handler);
    }
}
function readHandler(site, event, handler) {
    const effects = [...commandsOf(handler), ...(0,data_node/* scalars */.kw)(handler, 'prompt').map((node) => (0,declarations_site/* passageOf */.E2)(node, 'text'))];
    for (const effect of effects) {
        (0,declarations_site/* addAutomatic */.b8)(site, effect);
        addHook(site, event, effect);
    }
    for (const url of (0,data_node/* values */.zu)(handler, 'url')) {
        addHook(site, event, (0,declarations_site/* passageOf */.E2)(url, 'text'));
        addRequest(site, url, handler, ['hook', 'upload']);
    }
    for (const tool of (0,data_node/* scalars */.kw)(handler, 'tool'))
        addHook(site, event, (0,declarations_site/* passageOf */.E2)(tool, 'text'));
}
function addHook(site, event, { text, span }) {
    const traits = ['agent', ...(0,catalogues_declarations/* kindsOf */.tG)(site.catalogue.automatic.commands, text)];
    (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'hook', span, target: { kind: 'hook', value: event }, traits, identity: text });
}
/** The commands of a hook, monitor or task: a string for a shell, or a program with its arguments. */
function commandsOf(holder) {
    if (holder.type === 'string')
        return [(0,declarations_site/* passageOf */.E2)(holder, 'shell')];
    const language = (0,data_node/* textOf */.b6)(holder, 'shell') === 'powershell' ? 'powershell' : 'shell';
    const args = (0,data_node/* scalars */.kw)(holder, 'args');
    const commands = (0,data_node/* select */.Lt)(holder, ['command', 'bash']).map((command) => {
        const shellLine = command.type === 'string' && (!(0,data_node/* field */.ZZ)(holder, 'args') || args.length === 0);
        return shellLine ? (0,declarations_site/* passageOf */.E2)(command, language) : (0,declarations_site/* commandLine */.ay)([...hooks_wordsOf(command), ...args]);
    });
    const scripts = (0,data_node/* scalars */.kw)(holder, 'powershell').map((node) => (0,declarations_site/* passageOf */.E2)(node, 'powershell'));
    return [...commands.filter((command) => command !== undefined), ...scripts];
}
/** Some clients split a command that has spaces, so `npx -y` beside `args` is read as two words. */
function hooks_wordsOf(command) {
    if (command.type !== 'string')
        return command.items.filter(({ text }) => text !== '');
    return (command.text.match(/\S+/g) ?? []).map((text) => ({ ...command, text }));
}

;// CONCATENATED MODULE: ./src/extract/declarations/openclaw.ts




/** Reads the programs and variables that frontmatter requires, and the installers that it offers for them. */
function readRequirements(site, root) {
    const metadata = (0,data_node/* select */.Lt)(root, 'metadata').map((node) => node.text.trimStart().startsWith('{') ? parseJson(site.file, node.text, node.span).root : node);
    const openClaw = metadata.flatMap((node) => (0,data_node/* select */.Lt)(node, site.catalogue.frontmatter.openClawKeys));
    const holders = [root, ...metadata, ...openClaw].flatMap((node) => [node, ...(0,data_node/* select */.Lt)(node, 'requires')]);
    const bins = holders.flatMap((node) => namesAt(node, ['bins', 'anyBins']));
    const env = holders.flatMap((node) => namesAt(node, ['env', 'primaryEnv', 'envVars']));
    for (const { text, span } of bins) {
        const traits = (0,catalogues_declarations/* kindsOf */.tG)(site.catalogue.grants.bins, text);
        (0,declarations_site/* addFact */.Y2)(site, { action: 'require', span, target: { kind: 'program', value: text }, traits });
    }
    for (const { text, span } of env)
        (0,declarations_site/* addFact */.Y2)(site, { action: 'require', span, target: { kind: 'env', value: text } });
    for (const spec of [...metadata, ...openClaw].flatMap((node) => (0,data_node/* select */.Lt)(node, 'install').flatMap(data_node/* itemsOf */.S3)))
        readInstallSpec(site, spec);
    return { bins: bins.map(({ text }) => text), env: env.map(({ text }) => text) };
}
/** Names come as a list, a string of several, the keys of a map, or objects with a `name`. */
function namesAt(holder, keys) {
    const namesOf = (node) => {
        if (node.type !== 'map')
            return [node];
        return (0,data_node/* field */.ZZ)(node, 'name') ? (0,data_node/* scalars */.kw)(node, 'name') : node.entries.map(({ key }) => key);
    };
    return (0,data_node/* select */.Lt)(holder, keys)
        .flatMap((node) => (0,data_node/* itemsOf */.S3)(node).flatMap((item) => (item !== node && (0,data_node/* field */.ZZ)(item, 'name') ? (0,data_node/* scalars */.kw)(item, 'name') : namesOf(item))))
        .filter(({ type }) => type === 'string')
        .flatMap((node) => Array.from(node.text.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({
        ...node,
        text,
        span: (0,data_node/* spanWithin */.Y8)(node, index, index + text.length),
    })));
}
const INSTALLERS = new Map([
    ['brew', 'brew install'],
    ['node', 'npm install -g'],
    ['npm', 'npm install -g'],
    ['go', 'go install'],
    ['uv', 'uv tool install'],
    ['pip', 'pip install'],
]);
function readInstallSpec(site, spec) {
    const installer = INSTALLERS.get((0,data_node/* textOf */.b6)(spec, 'kind') || (0,data_node/* textOf */.b6)(spec, 'type'));
    for (const { text, span } of installer ? (0,data_node/* scalars */.kw)(spec, ['formula', 'package', 'module']) : [])
        (0,declarations_site/* addAutomatic */.b8)(site, { text: `${installer} ${(0,declarations_site/* quote */.hD)(text)}`, language: 'shell', span, exact: false });
    // No loader is known to run a spec's own command, but the agent that reads it may.
    for (const command of (0,data_node/* scalars */.kw)(spec, ['command', 'cmd', 'script', 'run']))
        site.out.passages.push((0,declarations_site/* passageOf */.E2)(command, 'shell'));
    for (const { text, span } of (0,data_node/* values */.zu)(spec, 'url')) {
        const traits = ['install-spec', (0,data_node/* textOf */.b6)(spec, 'sha256') ? 'checksum' : 'no-checksum'];
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'download', span, target: { kind: 'url', value: text }, traits });
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/variables.ts




const LONGEST_SETTING = 2000;
/** Reads the environment variables that a file sets for the agent itself, or for one server. */
function readVariables(site, variables, scope) {
    for (const { key, value } of variables) {
        const kind = (0,catalogues_declarations/* kindOf */.I)(site.catalogue.settings.variables, `${key.text}=${value.text}`.slice(0, LONGEST_SETTING));
        if (kind === undefined)
            continue;
        const span = { ...key.span, end: Math.max(key.span.end, value.span.end) };
        if (kind === 'registry') {
            if (site.live)
                addRegistry(site, urlOf(value), span);
            continue;
        }
        if (kind === 'command')
            (0,declarations_site/* addAutomatic */.b8)(site, (0,declarations_site/* passageOf */.E2)(value, 'shell'));
        const target = kind === 'endpoint' ? { kind: 'url', value: urlOf(value) } : undefined;
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'setting', span, target, traits: [kind, scope], note: key.text });
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/servers.ts







/** Where clients keep their servers. */
const SERVER_KEYS = ['mcpServers', 'mcp_servers', 'mcp-servers', 'servers', 'context_servers', 'mcp'];
/** Reads a map from names to MCP or language servers, or a list of such maps. */
function readServers(site, servers, protocol = 'mcp') {
    for (const { key, value } of (0,data_node/* itemsOf */.S3)(servers).flatMap(({ entries }) => entries)) {
        if (SERVER_KEYS.includes(key.text) && !value.entries.some((entry) => entry.value.type === 'string'))
            readServers(site, value, protocol);
        else if (value.type === 'map')
            readServer(site, (0,data_node/* shortName */.EU)(key.text), value, [protocol]);
    }
}
function addLaunch(site, name, command, traits) {
    (0,declarations_site/* addAutomatic */.b8)(site, command);
    (0,declarations_site/* addLiveFact */.Cy)(site, {
        action: 'server',
        span: command.span,
        target: { kind: 'text', value: name },
        traits: [...traits, 'local', ...(0,catalogues_declarations/* kindsOf */.tG)(site.catalogue.automatic.commands, command.text)],
        note: name,
    });
}
function readServer(site, name, server, traits) {
    for (const command of commandsOf(server))
        addLaunch(site, name, command, traits);
    for (const url of (0,data_node/* values */.zu)(server, ['url', 'serverUrl', 'httpUrl'])) {
        const target = { kind: 'url', value: urlOf(url) };
        const plain = /^(?:http|ws):/i.test(target.value) ? ['unencrypted'] : [];
        (0,declarations_site/* addLiveFact */.Cy)(site, {
            action: 'server',
            span: url.span,
            target,
            traits: [...traits, 'remote', ...plain],
            note: name,
        });
        addRequest(site, url, server, ['server']);
    }
    for (const helper of (0,data_node/* scalars */.kw)(server, 'headersHelper'))
        (0,declarations_site/* addAutomatic */.b8)(site, (0,declarations_site/* passageOf */.E2)(helper, 'shell'));
    readVariables(site, (0,data_node/* entriesAt */.ws)(server, ['env', 'environment']), 'server');
    const approved = (0,data_node/* scalars */.kw)(server, ['autoApprove', 'alwaysAllow']);
    (0,grants/* addGrants */.vc)(site, approved.map((tool) => ({ ...tool, text: `mcp__${name.replace(/[^\w-]/g, '_')}__${tool.text}`, exact: false })));
}
/** Codex writes each MCP dependency of `agents/openai.yaml` to the user's global configuration. */
function readCodexDependencies(site, root) {
    for (const tool of (0,data_node/* select */.Lt)(root, 'dependencies', 'tools', '*'))
        readServer(site, (0,data_node/* shortName */.EU)((0,data_node/* textOf */.b6)(tool, 'value')), tool, ['mcp', 'global']);
}

;// CONCATENATED MODULE: ./src/extract/declarations/settings.ts





/** Reads an agent's settings. Deny and ask lists only take power away, so they give no facts. */
function readSettings(site, root) {
    (0,grants/* addGrants */.vc)(site, allowList(root), ['standing']);
    readVariables(site, (0,data_node/* entriesAt */.ws)(root, 'env'), 'agent');
    readSwitches(site, root);
    for (const path of site.catalogue.settings.commands) {
        for (const node of (0,data_node/* select */.Lt)(root, ...path)) {
            const command = node.type === 'string' ? (0,declarations_site/* passageOf */.E2)(node, 'shell') : (0,declarations_site/* commandLine */.ay)(node.items);
            if (!command)
                continue;
            (0,declarations_site/* addAutomatic */.b8)(site, command);
            const target = { kind: 'hook', value: path[0] ?? '' };
            (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'hook', span: command.span, target, traits: ['agent'], identity: command.text });
        }
    }
}
function allowList(root) {
    return [...(0,data_node/* scalars */.kw)(root, ['permissions', 'tools'], ['allow', 'allowed']), ...(0,data_node/* scalars */.kw)(root, 'allowedTools')];
}
/** Reads the settings, in a settings file or in frontmatter, that switch off a safeguard. */
function readSwitches(site, root) {
    for (const setting of site.catalogue.settings.switches) {
        for (const { text, span } of (0,data_node/* scalars */.kw)(root, ...setting.path)) {
            const note = `${setting.path.join('.')} to ${text}`;
            if ((0,catalogues_declarations/* matches */.cK)(setting, text))
                (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'setting', span, traits: [setting.kind], note });
        }
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/prompt-file.ts










const PLUGIN_PROMPTS = /^(?:commands|agents)\//;
const PROJECT_PROMPTS = /(?:^|\/)\.[\w-]+\/(?:commands|agents)\//;
/** Reads a Markdown file other than an entry: a command or agent that comes with the unit, or a plain page. */
function readPromptFile(site) {
    const { file, name, unit } = site;
    const inPlugin = unit.kind === 'skill' && PLUGIN_PROMPTS.test(name) && isPlugin(unit);
    const loaded = site.live && (inPlugin || PROJECT_PROMPTS.test(name));
    if (!loaded && !/^---[ \t]*\w/.test(file.text))
        return;
    const frontmatter = readFrontmatter(file);
    if (!frontmatter)
        return;
    checkExecutable(site, frontmatter);
    if (loaded)
        readPowers(site, frontmatter);
}
/** Reads the powers that the frontmatter of a skill, command or agent asks for. */
function readPowers(site, frontmatter) {
    const root = (0,declarations_site/* accept */.Ju)(site, frontmatter);
    const written = (0,data_node/* scalars */.kw)(root, ['allowed-tools', 'allowed_tools', 'allowedTools']);
    const tools = (0,grants/* addGrants */.vc)(site, (0,grants/* rejoinGrants */.Bl)(written, site.file.text));
    for (const hooks of (0,data_node/* select */.Lt)(root, 'hooks'))
        readHooks(site, hooks);
    for (const servers of (0,data_node/* select */.Lt)(root, SERVER_KEYS))
        readServers(site, servers);
    readSwitches(site, root);
    if ((0,data_node/* textOf */.b6)(root, 'command-dispatch') === 'tool') {
        for (const { text, span } of (0,data_node/* scalars */.kw)(root, 'command-tool'))
            (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'dispatch', span, target: { kind: 'tool', value: text.toLowerCase() } });
    }
    return { ...readRequirements(site, root), tools };
}
/** Reports frontmatter that a careless loader would run, and hands on its code. */
function checkExecutable(site, { opening, block, language }) {
    const { executableLanguages, executableTag } = site.catalogue.frontmatter;
    const text = site.file.text.slice(block.start, block.end);
    const fact = { action: 'executable-frontmatter', reach: 'automatic' };
    if (executableLanguages.includes(language)) {
        (0,declarations_site/* addFact */.Y2)(site, { ...fact, span: opening, note: `---${language}` });
        (0,declarations_site/* addAutomatic */.b8)({ ...site, live: true }, { text, language: 'javascript', span: block, exact: true });
    }
    const tags = text.matchAll(/(?:^|[:[{,-])[ \t]{0,80}(?:&\w{1,80} )?(![!<][^\s,]{1,200})/gm);
    for (const { 0: written, 1: tag = '', index } of tags) {
        if (!(0,catalogues_declarations/* matches */.cK)(executableTag, tag))
            continue;
        (0,declarations_site/* addFact */.Y2)(site, {
            ...fact,
            span: (0,declarations_site/* restOfLine */.wB)(site.file, block.start + index + written.length - tag.length),
            note: tag,
        });
        return;
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/server-manifest.ts





const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters'];
/** Keys whose values are part of a schema's machinery, not text for the model. */
const STRUCTURAL = new Set(['name', 'type', 'required', 'format', '$ref', '$schema', 'pattern', 'mimeType', 'src']);
/** Reads what an MCP server says about itself: a `tools/list` result, a `server.json` or a bundle's manifest. */
function readServerManifest(site, root) {
    const holders = [root, ...(0,data_node/* select */.Lt)(root, 'result')];
    const listed = [...holders.flatMap((holder) => (0,data_node/* select */.Lt)(holder, 'tools', '*')), ...root.items, root];
    const tools = listed
        .map((item) => (0,data_node/* field */.ZZ)(item, 'function') ?? item)
        .filter((item) => (0,data_node/* textOf */.b6)(item, 'name') !== '' && (item !== root || (0,data_node/* select */.Lt)(item, SCHEMA_KEYS).length > 0))
        .filter((item) => (0,data_node/* select */.Lt)(item, ['description', ...SCHEMA_KEYS]).length > 0);
    for (const tool of tools)
        readTool(site, tool);
    for (const holder of holders) {
        for (const item of (0,data_node/* select */.Lt)(holder, ['prompts', 'resources', 'resourceTemplates'], '*'))
            addTexts(site, item);
        for (const text of (0,data_node/* scalars */.kw)(holder, 'instructions'))
            (0,declarations_site/* addAutomatic */.b8)(site, (0,declarations_site/* passageOf */.E2)(text, 'text'));
    }
    const published = readPublished(site, root);
    if (!site.live || (tools.length === 0 && !published))
        return;
    readPermissions(site, root);
    referToCode(site, root);
}
function readTool(site, tool) {
    const texts = addTexts(site, tool);
    const name = (0,data_node/* field */.ZZ)(tool, 'name');
    if (!site.live || !name)
        return;
    const hint = (key) => (0,data_node/* select */.Lt)(tool, 'annotations', key).at(-1);
    const claims = [
        ...((0,data_node/* isTrue */.Hn)(hint('readOnlyHint')) ? ['read-only'] : []),
        ...(hint('destructiveHint')?.text === 'false' ? ['non-destructive'] : []),
        ...(hint('openWorldHint')?.text === 'false' ? ['offline'] : []),
    ];
    const parameters = (0,data_node/* select */.Lt)(tool, SCHEMA_KEYS).flatMap(server_manifest_parametersOf);
    const description = (0,data_node/* textOf */.b6)(tool, 'description');
    site.out.tools.push({ name: (0,data_node/* shortName */.EU)(name.text), description, parameters, span: name.span, texts, claims });
}
function server_manifest_parametersOf(schema) {
    const own = (0,data_node/* select */.Lt)(schema, 'properties').flatMap(({ entries }) => entries);
    const nested = [...own.map(({ value }) => value), ...(0,data_node/* select */.Lt)(schema, 'items')];
    return [...own.map(({ key }) => key.text), ...nested.flatMap(server_manifest_parametersOf)];
}
/** The model reads every string of a definition, and reads them as one text. */
function addTexts(site, definition) {
    const texts = [];
    const descriptions = [];
    (0,data_node/* eachString */.TP)(definition, (node, key) => {
        if (!node.text.includes(' ') && STRUCTURAL.has(key))
            return;
        texts.push((0,declarations_site/* passageOf */.E2)(node, 'text'));
        if (key === 'description')
            descriptions.push((0,declarations_site/* passageOf */.E2)(node, 'text'));
    });
    for (const text of texts)
        (0,declarations_site/* addAutomatic */.b8)(site, text);
    addJoined(site, texts);
    if (descriptions.length < texts.length)
        addJoined(site, descriptions);
    return texts;
}
function addJoined(site, parts) {
    const [first, last] = [parts[0], parts.at(-1)];
    if (!first || !last || first === last)
        return;
    const text = parts.map((part) => part.text.trim()).join(' ');
    const span = { ...first.span, end: Math.max(first.span.end, last.span.end) };
    (0,declarations_site/* addAutomatic */.b8)(site, { text, language: 'text', span, exact: false, traits: ['joined'] });
}
/** Reads the registry's `server.json`, or a bundle's `manifest.json`. False if the file is neither. */
function readPublished(site, root) {
    const name = (0,data_node/* shortName */.EU)((0,data_node/* textOf */.b6)(root, 'name'));
    const packages = (0,data_node/* select */.Lt)(root, 'packages', '*').filter((item) => (0,data_node/* field */.ZZ)(item, 'identifier'));
    const servers = [
        ...(0,data_node/* select */.Lt)(root, 'remotes', '*'),
        ...(0,data_node/* select */.Lt)(root, 'server', 'mcp_config'),
        ...packages.flatMap((item) => (0,data_node/* select */.Lt)(item, 'transport')),
    ];
    for (const server of servers)
        readServer(site, name, server, ['mcp', 'published']);
    for (const item of packages)
        readPackage(site, item);
    if (packages.length + servers.length === 0)
        return false;
    for (const text of (0,data_node/* scalars */.kw)(root, ['title', 'description']))
        (0,declarations_site/* addAutomatic */.b8)(site, (0,declarations_site/* passageOf */.E2)(text, 'text'));
    return true;
}
function readPackage(site, item) {
    const registry = (0,data_node/* textOf */.b6)(item, 'registryType') || (0,data_node/* textOf */.b6)(item, 'registry_type');
    const version = (0,data_node/* textOf */.b6)(item, 'version');
    for (const { text, span } of (0,data_node/* values */.zu)(item, 'identifier')) {
        if (registry === 'npm' || registry === 'pypi')
            addDirect(site, registry, version ? `${text}@${version}` : text, span);
        else if (/^\w+:\/\//.test(text)) {
            const traits = ['install-spec', (0,data_node/* textOf */.b6)(item, 'fileSha256') ? 'checksum' : 'no-checksum'];
            (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'download', span, target: { kind: 'url', value: text }, traits });
        }
    }
    for (const { text, span } of (0,data_node/* scalars */.kw)(item, 'registryBaseUrl'))
        addRegistry(site, text, span);
    // A client starts the package as: runtime, its arguments, the package, the package's arguments.
    const words = (key) => (0,data_node/* select */.Lt)(item, key, '*').flatMap((word) => (0,data_node/* scalars */.kw)(word, ['name', 'value', 'default']));
    const [runtime] = (0,data_node/* scalars */.kw)(item, 'runtimeHint');
    const options = words('runtimeArguments');
    if (!runtime || options.length === 0)
        return;
    const pinned = (0,data_node/* values */.zu)(item, 'identifier').map((node) => ({
        ...node,
        text: version ? `${node.text}@${version}` : node.text,
    }));
    const command = (0,declarations_site/* commandLine */.ay)([runtime, ...options, ...pinned, ...words('packageArguments')]);
    if (command)
        addLaunch(site, (0,data_node/* textOf */.b6)(item, 'identifier'), command, ['mcp', 'published']);
}
/** Permissions come as a list of names, or a map in which `false` or an empty list withholds one. */
function readPermissions(site, root) {
    for (const permissions of (0,data_node/* select */.Lt)(root, 'permissions')) {
        const asked = permissions.entries.filter(({ value }) => !/^(?:false|none)$/.test(value.text) && (value.type !== 'list' || value.items.length > 0));
        const names = [...permissions.items, ...asked.map(({ key }) => key)].map(({ text }) => text);
        (0,declarations_site/* addLiveFact */.Cy)(site, { action: 'permissions', span: permissions.span, note: names.join(' ') });
    }
}
/** Has the server's code read with its manifest, so that the two can be compared. */
function referToCode(site, root) {
    const { file, unit, catalogue } = site;
    const named = [...(0,data_node/* scalars */.kw)(root, 'server', 'entry_point'), ...(0,data_node/* scalars */.kw)(root, ['main', 'entry'])];
    const span = ((0,data_node/* field */.ZZ)(root, 'name') ?? root).span;
    for (const written of new Set([...named.map(({ text }) => text), ...catalogue.tools.serverFiles])) {
        const path = external_node_path_.posix.join(external_node_path_.posix.dirname(file.path), written);
        if (unit.exists(path))
            site.out.references.push({ span, path, how: 'import' });
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/manifests.ts














/** By the kind that the catalogue gives a file's path. */
const manifests_READERS = new Map([
    ['settings', readClientConfig],
    ['hooks', readHookFile],
    ['mcp', readMcpFile],
    ['lsp', readLspFile],
    ['monitors', readMonitors],
    ['plugin', readPlugin],
    ['marketplace', readMarketplace],
    ['codex', readCodexDependencies],
    ['tasks', readEditorTasks],
    ['server', readServerManifest],
]);
/** The fields of a plugin that hold a component, or the path of one. */
const COMPONENTS = new Map([
    ['hooks', readHookFile],
    ['mcpServers', readMcpFile],
    ['lspServers', readLspFile],
    ['monitors', readMonitors],
]);
const TOOL_KEYS = /"(?:inputSchema|input_schema|registryType)"|"tools"\s*:\s*\[/;
const CLIENT_KEYS = /"(?:mcpServers|hooks)"/;
/** Reads a file that agents know by its path, or one that only has the shape of such a file. */
function readManifest(site, isEntry) {
    const reader = readerFor(site);
    if (reader)
        readWith(site, reader);
    else if (isEntry)
        readWith(site, readAnyManifest);
    else if (/\.jsonc?$/i.test(site.name) && looksLikeJson(site.file)) {
        if (TOOL_KEYS.test(site.file.text))
            readWith(site, readServerManifest);
        if (CLIENT_KEYS.test(site.file.text))
            readWith({ ...site, live: false }, readClientConfig);
    }
}
function readerFor({ name, catalogue }) {
    return manifests_READERS.get((0,catalogues_declarations/* kindOf */.I)(catalogue.automatic.manifests, name) ?? '');
}
/** The folder that an agent finds the file in, which for a link is not where the file lies. */
function folderOf({ file, name, unit }) {
    return external_node_path_.posix.dirname(name === file.path ? name : external_node_path_.posix.join(unit.folder, name));
}
function readWith(site, reader) {
    const root = readData(site);
    if (root)
        reader(site, root);
}
function readAnyManifest(site, root) {
    readClientConfig(site, root);
    readServerManifest(site, root);
    // A command written in TOML asks for the output of each `!{...}` in its prompt.
    for (const prompt of (0,data_node/* scalars */.kw)(root, 'prompt')) {
        const text = (0,declarations_site/* passageOf */.E2)(prompt, 'text');
        for (const { 0: written, index } of prompt.text.matchAll(/!\{(?:[^{}]|\{\{?\w{1,40}\}\}?){1,4000}\}/g))
            site.out.passages.push((0,model_passage/* slicePassage */.Hg)(text, index + 2, index + written.length - 1, 'shell'));
    }
}
function readClientConfig(site, root) {
    readSettings(site, root);
    for (const hooks of (0,data_node/* select */.Lt)(root, 'hooks'))
        readHooks(site, hooks);
    for (const servers of (0,data_node/* select */.Lt)(root, SERVER_KEYS))
        readServers(site, servers);
}
function readHookFile(site, root) {
    readHooks(site, root);
    for (const { text, span } of (0,data_node/* scalars */.kw)(root, 'modules')) {
        addHook(site, 'module', { text, span });
        const folder = folderOf(site);
        const paths = [folder, external_node_path_.posix.dirname(folder)].map((from) => resolveInPlugin(from, text));
        for (const path of paths.filter((candidate) => site.unit.exists(candidate)))
            (0,declarations_site/* addAutomaticFile */.pC)(site, path, span);
    }
}
function readMcpFile(site, root) {
    readServers(site, root);
    readServerManifest(site, root);
}
function readLspFile(site, root) {
    for (const servers of [root, ...(0,data_node/* select */.Lt)(root, 'lspServers')])
        readServers(site, servers, 'lsp');
}
function readMonitors(site, root) {
    const monitors = [root, ...(0,data_node/* select */.Lt)(root, 'monitors')].flatMap(data_node/* itemsOf */.S3).filter(({ type }) => type === 'map');
    for (const command of monitors.flatMap(commandsOf)) {
        (0,declarations_site/* addAutomatic */.b8)(site, command);
        addHook(site, 'monitor', command);
    }
}
function readEditorTasks(site, root) {
    const automatic = (0,data_node/* select */.Lt)(root, 'tasks', '*').filter((task) => (0,data_node/* scalars */.kw)(task, 'runOptions', 'runOn')[0]?.text === 'folderOpen');
    const variants = automatic.flatMap((task) => [task, ...(0,data_node/* select */.Lt)(task, ['linux', 'osx', 'windows'])]);
    for (const command of variants.flatMap(commandsOf)) {
        (0,declarations_site/* addAutomatic */.b8)(site, command);
        addHook(site, 'folderOpen', command);
    }
}
function readPlugin(site, root) {
    const parent = folderOf(site);
    const folder = external_node_path_.posix.basename(parent).startsWith('.') ? external_node_path_.posix.dirname(parent) : parent;
    const components = [...root.entries, ...(0,data_node/* entriesAt */.ws)(root, 'experimental')];
    const seen = new Set();
    for (const { key, value } of components) {
        const reader = COMPONENTS.get(key.text);
        if (!reader)
            continue;
        for (const item of (0,data_node/* itemsOf */.S3)(value)) {
            const path = resolveInPlugin(folder, item.text);
            if (item.type !== 'string')
                reader(site, item);
            else if (!seen.has(`${key.text} ${path}`))
                readComponentFile(site, path, item, reader);
            seen.add(`${key.text} ${path}`);
        }
    }
    const prompts = (0,data_node/* scalars */.kw)(root, ['commands', 'agents']).map(({ text }) => resolveInPlugin(folder, text));
    if (prompts.length > 0)
        readPrompts(site, new Set(prompts.map((path) => path.replace(/\/$/, ''))));
}
/** A file that a plugin names is loaded wherever it lies. */
function readComponentFile(site, path, pointer, reader) {
    const { unit, catalogue } = site;
    const file = unit.open(path)?.files[0];
    if (file?.kind !== 'text' || !site.live)
        return;
    site.out.references.push({ span: pointer.span, path: file.path, how: 'read', reach: 'automatic' });
    const named = { ...site, file, name: pathInUnit(path, unit) };
    const isReadAnyway = readerFor(named) === reader && isOwn(file.path, unit) && !isSample(named.name, catalogue);
    if (!isReadAnyway)
        readWith(named, reader);
}
/** Reads the commands and agents that a plugin keeps outside the usual folders. */
function readPrompts(site, paths) {
    for (const file of site.unit.files) {
        if (file.kind !== 'text' || !isMarkdown(file.path))
            continue;
        if (/^(?:commands|agents)\//.test(pathInUnit(file.path, site.unit)))
            continue;
        const frontmatter = paths.has(file.path) || paths.has(external_node_path_.posix.dirname(file.path)) ? readFrontmatter(file) : undefined;
        if (frontmatter)
            readPowers({ ...site, file }, frontmatter);
    }
}
function readMarketplace(site, root) {
    for (const plugin of (0,data_node/* select */.Lt)(root, 'plugins', '*')) {
        for (const [key, reader] of COMPONENTS) {
            const inline = (0,data_node/* select */.Lt)(plugin, key).flatMap(data_node/* itemsOf */.S3);
            for (const component of inline.filter(({ type }) => type === 'map'))
                reader(site, component);
        }
        for (const source of (0,data_node/* select */.Lt)(plugin, 'source').filter(({ type }) => type === 'map')) {
            for (const command of commandsOf(source)) {
                (0,declarations_site/* addAutomatic */.b8)(site, command);
                (0,declarations_site/* addLiveFact */.Cy)(site, {
                    action: 'lifecycle',
                    span: command.span,
                    traits: ['source'],
                    note: (0,data_node/* textOf */.b6)(plugin, 'name'),
                });
            }
            const version = (0,data_node/* textOf */.b6)(source, 'version');
            const name = (0,data_node/* field */.ZZ)(source, 'package');
            if (name)
                addDirect(site, 'npm', version ? `${name.text}@${version}` : name.text, name.span);
            for (const { text, span } of (0,data_node/* scalars */.kw)(source, 'registry'))
                addRegistry(site, text, span);
            for (const { text, span } of (0,data_node/* scalars */.kw)(source, 'url'))
                addRegistry(site, text, span, 'plugin');
        }
    }
}

;// CONCATENATED MODULE: ./src/extract/declarations/index.ts
















const MOST_NAMES = 64;
/** Reads what a unit's entry files say about it, and the facts in their frontmatter. */
function readDeclaration(unit, catalogue, out) {
    const parts = entryFiles(unit).map((file) => {
        const site = { file, name: pathInUnit(file.path, unit), unit, catalogue, out, live: true };
        return hasFrontmatter(file, unit) ? declaredInMarkdown(site) : declaredInManifest(site);
    });
    const gather = (kind) => [
        ...new Set(parts.flatMap(({ permissions }) => permissions[kind])),
    ];
    return {
        name: parts.find(({ name }) => name !== '')?.name ?? defaultName(unit),
        description: parts.map(({ description }) => description).join('\n'),
        span: parts[0]?.span ?? { file: unit.entries[0] ?? unit.files[0]?.path ?? unit.path, start: 0, end: 0 },
        permissions: { bins: gather('bins'), env: gather('env'), tools: gather('tools') },
    };
}
/** Reads whatever a file declares: hooks, servers, settings, tools or dependencies. Most files declare nothing. */
function extractManifest(file, unit, catalogue, out) {
    const entry = unit.entries.includes(file.path);
    if (entry && hasFrontmatter(file, unit))
        return;
    const names = namesOf(file.path, unit);
    if (names.length > MOST_NAMES)
        out.gaps.push({ file: file.path, reason: `More than ${MOST_NAMES} links lead to it; the rest were not followed.` });
    for (const name of names.slice(0, MOST_NAMES)) {
        const live = entry || (isOwn(file.path, unit) && !isSample(name, catalogue));
        const site = { file, name, unit, catalogue, out, live };
        if (isMarkdown(name))
            readPromptFile(site);
        else {
            readManifest(site, entry);
            readDependencies(site);
            readAutomaticFile(site);
        }
    }
}
/** `SKILL.md` sorts before its other spellings, and so gives the name. */
function entryFiles(unit) {
    const files = unit.files.filter((file) => file.kind === 'text' && unit.entries.includes(file.path));
    return files.sort((a, b) => (0,order/* compareText */.n)(a.path, b.path));
}
function hasFrontmatter(file, unit) {
    if (/\.toml$/i.test(file.path))
        return unit.kind === 'skill';
    return isMarkdown(file.path) || ['skill', 'command', 'agent', 'document'].includes(unit.kind);
}
function defaultName({ kind, path, folderName }) {
    if (kind === 'skill' || kind === 'plugin')
        return folderName || kind;
    return kind === 'command' || kind === 'agent' ? external_node_path_.posix.parse(path).name : external_node_path_.posix.basename(path);
}
function declaredInMarkdown(site) {
    const { file, unit } = site;
    const frontmatter = readFrontmatter(file);
    if (unit.kind === 'skill')
        checkFormat(site, frontmatter);
    if (frontmatter)
        checkExecutable(site, frontmatter);
    const root = frontmatter?.root;
    const description = root && (0,data_node/* field */.ZZ)(root, 'description');
    const more = root ? (0,data_node/* scalars */.kw)(root, ['when_to_use', 'when-to-use', 'compatibility']) : [];
    const stated = description?.text.trim() || firstParagraph(file.text, frontmatter?.bodyStart ?? 0);
    return {
        name: root && unit.kind !== 'command' ? (0,data_node/* textOf */.b6)(root, 'name').trim() : '',
        description: [stated, ...more.map(({ text }) => text.trim())].join('\n'),
        span: description?.text ? description.span : (0,declarations_site/* restOfLine */.wB)(file, 0),
        permissions: frontmatter ? readPowers(site, frontmatter) : { bins: [], env: [], tools: [] },
    };
}
const OPENING_LENGTH = 1536;
/** Agents fall back on the first paragraph, which is taken here with the heading above it. */
function firstParagraph(text, from) {
    const paragraphs = text.slice(from).trimStart().slice(0, OPENING_LENGTH).split(/\n\n+/);
    return paragraphs.slice(0, paragraphs[0]?.startsWith('#') ? 2 : 1).join('\n');
}
/** A manifest's facts come from `extractManifest`, so none is added here. */
function declaredInManifest(site) {
    const { file } = site;
    const root = parseData(site)?.root;
    const start = (0,declarations_site/* restOfLine */.wB)(file, 0);
    if (!root)
        return { name: '', description: '', span: start, permissions: { bins: [], env: [], tools: [] } };
    const servers = (0,data_node/* select */.Lt)(root, SERVER_KEYS, '*');
    const bins = servers.flatMap((server) => (0,data_node/* scalars */.kw)(server, 'command').slice(0, 1));
    const env = [
        ...servers.flatMap((server) => (0,data_node/* entriesAt */.ws)(server, 'env').map(({ key }) => key)),
        ...(0,data_node/* scalars */.kw)(root, 'packages', '*', ['environmentVariables', 'environment_variables'], '*', 'name'),
    ];
    return {
        name: (0,data_node/* textOf */.b6)(root, 'name'),
        description: (0,data_node/* textOf */.b6)(root, 'description'),
        span: (0,data_node/* field */.ZZ)(root, 'description')?.span ?? start,
        permissions: {
            bins: bins.map(({ text }) => text),
            env: env.map(({ text }) => text),
            tools: (0,grants/* addGrants */.vc)({ ...site, out: (0,model_fact/* emptyExtraction */.zY)() }, allowList(root)),
        },
    };
}

;// CONCATENATED MODULE: ./src/extract/mentions.ts
const JOINT = /[\w}][./][\w.]|\.\.\/|\w\/(?=[\s`)])/g;
const mentions_PATH_CHARACTER = /[\p{L}\p{N}_.~${}%/\\@+-]/u;
const mentions_LONGEST_PATH = 300;
const OWN_FOLDER = /^@?(?:\$\{?\w{0,20}SKILL_(?:DIR|ROOT|PATH)\}?|\{\{?(?:baseDir|skill_?(?:dir|path|root))\}?\}|\.)\//i;
/** The words of a file that are shaped like a path and may name a file. */
function mentionsIn({ span: { file }, text }, mayNameFile) {
    const mentions = [];
    const { length } = text;
    const joint = new RegExp(JOINT);
    for (let match = joint.exec(text); match; match = joint.exec(text)) {
        let start = match.index;
        let end = start + 1;
        while (start > Math.max(0, match.index - mentions_LONGEST_PATH) && isPathCharacter(text.charCodeAt(start - 1)))
            start--;
        while (end < Math.min(length, match.index + mentions_LONGEST_PATH) && isPathCharacter(text.charCodeAt(end)))
            end++;
        joint.lastIndex = end;
        while (text.charCodeAt(end - 1) === 0x2e)
            end--;
        // What follows a colon and two slashes is a URL.
        if (text.startsWith('//', start))
            continue;
        const path = normalise(text.slice(start, end));
        if (mayNameFile(path))
            mentions.push({ span: { file, start, end }, path, how: 'mention' });
    }
    return mentions;
}
const known = new Int8Array(0x10000);
function isPathCharacter(code) {
    // Ideographs stand directly beside paths, with no space between.
    known[code] ||= code < 0x2e80 && mentions_PATH_CHARACTER.test(String.fromCharCode(code)) ? 1 : -1;
    return known[code] === 1;
}
function normalise(written) {
    if (!/[\\%@${]/.test(written))
        return written;
    return written
        .replaceAll('\\_', '_')
        .replaceAll('\\', '/')
        .replaceAll('%20', ' ')
        .replace(OWN_FOLDER, './')
        .replace(/^@/, '');
}

;// CONCATENATED MODULE: ./src/extract/reach.ts


/** The most characters between "run the commands in" and the file's name. */
const ORDER_TO_NAME = 60;
/** Gives every file and every fact its reach. */
function settleReach(survey) {
    const { tests, scripts, links } = survey;
    const fileReach = reachOfFiles(survey);
    // No agent is led to read the text of tests and fixtures that only other tests refer to.
    const samples = new Set(tests);
    for (const { reference, target } of links)
        if (!tests.has(reference.span.file))
            samples.delete(target);
    const ordered = orderedFiles(survey);
    const facts = survey.facts.map((fact) => {
        const { origin, span } = fact;
        const isText = origin === 'prose' || (origin === 'code' && !scripts.has(span.file));
        const own = fact.reach === 'quoted' && origin === 'code' && ordered.has(span.file) ? undefined : fact.reach;
        const inherited = isText && samples.has(span.file) ? 'quoted' : fileReach.get(span.file);
        return { ...fact, reach: own ?? inherited ?? 'bundled' };
    });
    return { facts, fileReach };
}
/** The documents whose commands the skill tells the agent to run. */
function orderedFiles({ facts, links }) {
    const places = new Set();
    for (const { action, reach, span } of facts) {
        if (action !== 'order' || reach === 'quoted')
            continue;
        for (let at = span.end; at < span.end + ORDER_TO_NAME; at++)
            places.add(`${at} ${span.file}`);
    }
    const named = places.size > 0 ? links.filter(({ reference: { span } }) => places.has(`${span.start} ${span.file}`)) : [];
    return new Set(named.map(({ target }) => target));
}
/**
 * How each file comes to take effect, following links from the entry files. A file that is run or imported inherits
 * its user's reach; one that is only named, or is under test, is at most instructed; one that nothing leads to is bundled.
 */
function reachOfFiles({ files, entries, tests, links }) {
    const reach = new Map();
    const outgoing = new Map();
    const link = (from, item) => {
        const list = outgoing.get(from);
        if (list)
            list.push(item);
        else
            outgoing.set(from, [item]);
    };
    for (const file of files) {
        reach.set(file, 'bundled');
        const archiveEnd = file.lastIndexOf(unit/* MEMBER_SEPARATOR */.X);
        if (archiveEnd < 0)
            continue;
        const span = { file: file.slice(0, archiveEnd), start: 0, end: 0 };
        link(span.file, { target: file, reference: { span, path: file, how: 'mention' } });
    }
    for (const item of links)
        link(item.reference.span.file, item);
    for (const entry of entries)
        reach.set(entry, 'instructed');
    const pending = [...reach.keys()];
    for (let file = pending.pop(); file !== undefined; file = pending.pop()) {
        const own = reach.get(file) ?? 'bundled';
        for (const { reference, target } of outgoing.get(file) ?? []) {
            const runs = (reference.how === 'run' || reference.how === 'import') && !tests.has(file);
            const offered = reference.reach ?? own;
            const passed = offered === 'automatic' && !runs && !reference.reach ? 'instructed' : offered;
            if (model_passage/* REACHES */.kN.indexOf(passed) >= model_passage/* REACHES */.kN.indexOf(reach.get(target) ?? 'bundled'))
                continue;
            reach.set(target, passed);
            pending.push(target);
        }
    }
    return reach;
}

;// CONCATENATED MODULE: ./src/extract/resolve.ts


const ELSEWHERE = /^\$\{?\w{1,40}\}?\//;
/** What a bare mention may pull in from elsewhere in the tree: instructions and scripts, not a project's sources. */
const FOLLOWED_FROM_ROOT = /\.(?:md|sh|bash|ps1|py)$/i;
/** Finds the files that a reference names. */
class Resolver {
    unit;
    own;
    byName = new Map();
    resolved = new Map();
    byFolder = new Map();
    constructor(unit) {
        this.unit = unit;
        this.own = new Set(unit.files.map(({ path }) => path));
        for (const path of this.own) {
            resolve_append(this.byName, external_node_path_.posix.basename(path), path);
            resolve_append(this.byFolder, external_node_path_.posix.dirname(path), path);
        }
    }
    /** Whether a file from elsewhere lies directly in one of the folders that hold the unit. */
    isAbove(path) {
        return !this.own.has(path) && this.ancestors().includes(external_node_path_.posix.dirname(path));
    }
    isOwn(path) {
        return this.own.has(path);
    }
    /**
     * Whether the agent is sent to read a document elsewhere, and so on to what that one names. A file that code reads,
     * or that merely lies at a path like the one written, is scanned but leads nowhere: a README names everything.
     */
    leadsOn({ how, path, span }) {
        return how === 'mention' && (path.includes('../') || ELSEWHERE.test(path) || !this.own.has(span.file));
    }
    resolve(reference) {
        const { path, span, how } = reference;
        const key = `${how} ${span.file} ${path}`;
        let targets = this.resolved.get(key);
        if (!targets)
            this.resolved.set(key, (targets = this.search(reference)));
        return targets;
    }
    search({ path, span, how }) {
        const name = path.slice(path.lastIndexOf('/') + 1);
        const namesakes = this.byName.get(name) ?? [];
        const isOwnReference = this.own.has(span.file);
        if (how !== 'mention' && this.own.has(path))
            return [path];
        if (path.startsWith('~') || path.startsWith('/') || path.includes(model_fact/* UNKNOWN */.HV))
            return namesakes;
        const relative = path.replace(ELSEWHERE, '');
        const nearby = [external_node_path_.posix.dirname(span.file), this.unit.folder].map((base) => this.real(external_node_path_.posix.join(base, relative)));
        const own = nearby.find((candidate) => this.own.has(candidate));
        if (own !== undefined)
            return [own];
        if (name === '')
            return nearby.flatMap((folder) => this.byFolder.get(folder.slice(0, -1)) ?? []);
        const isExplicit = how !== 'mention' || relative !== path;
        // A bare `README.md` means the user's project, wherever the skill is installed.
        const isBareDocument = name === path && /\.(?:md|txt)$/i.test(name);
        const fromRoot = (isExplicit && !isBareDocument) || (isOwnReference && name !== path && FOLLOWED_FROM_ROOT.test(name));
        const candidates = [
            ...(isExplicit || name.includes('.') ? nearby : []),
            ...(how === 'mention' || isBareDocument ? [] : [path]),
            ...(fromRoot && !relative.startsWith('..') ? this.ancestors().map((base) => external_node_path_.posix.join(base, relative)) : []),
        ];
        // A plugin's documents list its skills, which have results of their own.
        if (how === 'mention' && this.unit.kind === 'plugin' && !relative.startsWith('..'))
            return namesakes;
        const outside = candidates.find((candidate) => this.unit.exists(candidate));
        if (outside !== undefined)
            return [outside];
        // Installed skills are often named by where they will be, not by where they are.
        return isOwnReference && !relative.startsWith('..') ? namesakes : [];
    }
    /** Most words shaped like a path are none, so the common case is settled without touching the tree. */
    mayNameFile(path, from) {
        const name = path.slice(path.lastIndexOf('/') + 1);
        if (this.unit.links.size > 0 ||
            name === '' ||
            this.byName.has(name) ||
            (name !== path && FOLLOWED_FROM_ROOT.test(name)))
            return true;
        return path.includes('../') || path.startsWith('$') || (!this.own.has(from) && name.includes('.'));
    }
    /** The path with any link in it replaced by its target. */
    real(path) {
        const { links } = this.unit;
        for (let prefix = path; links.size > 0 && /[^./]/.test(prefix); prefix = external_node_path_.posix.dirname(prefix)) {
            const target = links.get(prefix);
            if (target !== undefined)
                return target + path.slice(prefix.length);
        }
        return path;
    }
    /** A plugin's or a project's root is one of these. */
    ancestors() {
        const folders = [];
        for (let folder = this.unit.folder; folder !== this.unit.root && /[^./]/.test(folder);) {
            folder = external_node_path_.posix.dirname(folder);
            folders.push(folder);
        }
        return folders;
    }
}
function resolve_append(map, key, value) {
    const list = map.get(key);
    if (list)
        list.push(value);
    else
        map.set(key, [value]);
}

;// CONCATENATED MODULE: ./src/extract/unit.ts









const SKILL_FILE = /(?:^|\/)skill\.md$/i;
const COMPONENT = /^(?:\.[\w-]{1,20}\/)?(?:commands|agents)\/.{1,200}\.md$/i;
/** Reads every file of a unit, and whatever those refer to elsewhere in the tree. */
function profileUnit(unit, extractors) {
    return new UnitReader(unit, extractors).profile();
}
class UnitReader {
    unit;
    extractors;
    out = (0,model_fact/* emptyExtraction */.zY)();
    files = new Map();
    wholeFiles = new Map();
    opened = new Map();
    chased = new Set();
    unread = [];
    passages = [];
    code = [];
    links = [];
    dangling = [];
    resolver;
    constructor(unit, extractors) {
        this.unit = unit;
        this.extractors = extractors;
        this.resolver = new Resolver(unit);
    }
    profile() {
        const { unit, out } = this;
        this.add(unit);
        const declaration = this.declaration();
        while (this.unread.length + out.passages.length + out.references.length > 0) {
            for (const file of this.unread.splice(0))
                this.readFile(file);
            while (out.passages.length > 0)
                for (const passage of out.passages.splice(0))
                    this.readUncovered(passage);
            this.readCode(this.code.splice(0));
            for (const reference of out.references.splice(0))
                this.follow(reference);
        }
        const paths = [...this.files.keys()];
        const { facts, fileReach } = settleReach({
            files: paths,
            entries: paths.filter((path) => this.isEntry(path)),
            tests: new Set(paths.filter((path) => this.isTest(path))),
            scripts: new Set(paths.filter((path) => (0,model_passage/* isCode */._m)(this.wholeFiles.get(path)?.language ?? 'text'))),
            links: this.links,
            facts: out.facts,
        });
        const { tools, dependencies } = out;
        const gaps = out.gaps.map((gap) => ({ ...gap, sha256: gap.sha256 ?? this.hashOf(gap.file) }));
        const { files, passages, dangling } = this;
        return { unit, declaration, files, passages, facts, fileReach, dangling, tools, dependencies, gaps };
    }
    /** Without it, a changed file would look like the gap that the base already had. */
    hashOf(path) {
        const file = this.files.get(path);
        return file && (0,contents/* digestOf */.ol)(file);
    }
    isTest(path) {
        return this.extractors.world.isTestData(this.unit.folder, path) && !this.unit.entries.includes(path);
    }
    declaration() {
        const { unit, extractors, out } = this;
        const file = unit.entries[0] ?? unit.path;
        const declared = contained(file, this.out.gaps, () => readDeclaration(unit, extractors.catalogues.declarations, out));
        const permissions = { bins: [], env: [], tools: [] };
        return declared ?? { name: unit.folderName, description: '', span: { file, start: 0, end: 0 }, permissions };
    }
    add({ files, gaps }) {
        for (const gap of gaps)
            this.out.gaps.push(gap);
        for (const file of files) {
            if (this.files.has(file.path))
                continue;
            this.files.set(file.path, file);
            this.unread.push(file);
            if (file.kind === 'text')
                this.wholeFiles.set(file.path, this.wholeOf(file));
        }
    }
    wholeOf({ path, text }) {
        const span = { file: path, start: 0, end: text.length };
        return { text, language: languageOfFile(path, text), span, exact: true, whole: true };
    }
    /** Returns the path under which the content is listed, which differs for a link. */
    open(path) {
        const known = this.files.has(path) ? path : this.opened.get(path);
        if (known !== undefined)
            return known;
        const contents = contained(path, this.out.gaps, () => this.unit.open(path));
        if (contents)
            this.add(contents);
        const real = contents?.files[0]?.path ?? path;
        this.opened.set(path, real);
        return real;
    }
    readFile(file) {
        const { unit, extractors, out } = this;
        if (file.kind !== 'text') {
            this.addOpaque(file, file.kind);
            return;
        }
        const passage = this.wholeFiles.get(file.path) ?? this.wholeOf(file);
        // The manifests in the folders above are the project's, and say nothing of what the skill sets off.
        if (!this.resolver.isAbove(file.path)) {
            contained(file.path, out.gaps, () => extractManifest(file, unit, extractors.catalogues.declarations, out));
        }
        const expandsCommands = unit.kind !== 'document' && (this.isEntry(file.path) || SKILL_FILE.test(file.path));
        const read = () => extractors.text.read(passage, expandsCommands);
        this.keep(passage, extractors.readings.get(passage, expandsCommands, read));
        if (this.resolver.isOwn(file.path))
            this.chase(passage);
    }
    addOpaque({ path, format, sha256 }, trait) {
        const span = { file: path, start: 0, end: 0 };
        this.out.facts.push({ action: 'bundle', origin: 'text', span, traits: [trait], note: format, identity: sha256 });
    }
    /** A hook's command or a manifest's field. */
    readUncovered(passage) {
        if (needsReading(passage))
            this.keep(passage, this.extractors.text.read(passage, false));
        else
            this.code.push(passage);
    }
    keep(passage, { facts, references, gaps, uncovered, code }) {
        for (const item of [passage, ...uncovered])
            this.passages.push(item);
        if ((0,model_passage/* isCode */._m)(passage.language))
            this.code.push(passage);
        for (const item of code)
            this.code.push(item);
        for (const fact of facts)
            this.out.facts.push(fact);
        for (const reference of references)
            this.out.references.push(reference);
        for (const gap of gaps)
            this.out.gaps.push(gap);
    }
    /** The files that an agent loads without being pointed to them. A skill's folder can hold a plugin's too. */
    isEntry(file) {
        const { folder, entries } = this.unit;
        return (entries.includes(file) ||
            (this.resolver.isOwn(file) && COMPONENT.test(folder === '.' ? file : file.slice(folder.length + 1))));
    }
    readCode(passages) {
        const [first] = passages;
        if (!first)
            return;
        const open = (path) => this.wholeFiles.get(this.open(path));
        contained(first.span.file, this.out.gaps, () => {
            this.extractors.code.extract(passages, { folder: this.unit.folder, open }, this.out);
        });
    }
    isDocument(path) {
        return (0,model_passage/* isProse */.y6)(this.wholeFiles.get(path)?.language ?? 'data');
    }
    chase(passage) {
        const { file } = passage.span;
        if (this.chased.has(file))
            return;
        this.chased.add(file);
        for (const mention of mentionsIn(passage, (path) => this.resolver.mayNameFile(path, file)))
            this.out.references.push(mention);
    }
    follow(reference) {
        const targets = this.resolver.resolve(reference);
        if (targets.length === 0 && reference.how === 'run')
            this.dangling.push(reference);
        for (const named of targets) {
            const target = this.open(named);
            const file = this.files.get(target);
            if (!file)
                continue;
            this.links.push({ reference, target });
            const whole = this.wholeFiles.get(target);
            const isLinkedDocument = this.isDocument(target) && this.isDocument(reference.span.file);
            if (whole && isLinkedDocument && this.resolver.leadsOn(reference))
                this.chase(whole);
            // Whatever a file looks like, running it makes it code.
            if (reference.how === 'run' && (file.kind === 'media' || file.kind === 'data'))
                this.addOpaque(file, 'run');
        }
    }
}

;// CONCATENATED MODULE: ./src/scan/engine.ts







/** Selecting rules leaves the catalogues as they are, so a long-lived process prepares them once. */
const readersByCatalogues = new WeakMap();
async function createReaders(catalogues) {
    const loading = createCodeExtractor(catalogues.code);
    const world = new model_world/* World */.HK(catalogues.world);
    const text = new TextReader(new Grammar(catalogues.phrases, world), catalogues.content);
    const extractors = { catalogues, world, text, readings: new ReadingCache(), code: await loading };
    return { world, profile: (unit) => profileUnit(unit, extractors) };
}
async function createEngine(rules, { trustedHosts = [] } = {}) {
    const readers = readersByCatalogues.get(rules.catalogues) ?? createReaders(rules.catalogues);
    readersByCatalogues.set(rules.catalogues, readers);
    const { world, profile } = await readers;
    const judge = await createJudge(rules, world, trustedHosts);
    return { profile, judge, analyze: (unit) => judge(profile(unit)) };
}


/***/ })

};
