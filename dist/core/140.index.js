export const id = 140;
export const ids = [140];
export const modules = {

/***/ 46140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanCommits: () => (/* binding */ scanCommits),
  scanWorkingTree: () => (/* binding */ scanWorkingTree)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/order.ts
var order = __webpack_require__(26553);
// EXTERNAL MODULE: ./src/model/unit.ts
var unit = __webpack_require__(4167);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/source/difference.ts


/** The tree paths that were added, removed or altered. Git is not asked: it would trust its index and run filters. */
function changedPaths(base, head) {
    const before = new Map(base.list('').map((entry) => [entry.path, entry]));
    const changed = new Set();
    for (const entry of head.list('')) {
        const old = before.get(entry.path);
        before.delete(entry.path);
        if (!old || !isSame(base, old, head, entry))
            changed.add(entry.path);
    }
    for (const path of before.keys())
        changed.add(path);
    return changed;
}
function isSame(base, old, head, entry) {
    if (old.kind !== entry.kind)
        return false;
    if (old.id !== undefined && entry.id !== undefined)
        return old.id === entry.id;
    if (entry.kind !== 'file' && entry.kind !== 'link')
        return false;
    try {
        const bytes = head.read(entry, limits/* LIMITS */.b.textFileBytes);
        if (old.id === undefined)
            return bytes !== undefined && base.read(old, bytes.length)?.equals(bytes) === true;
        if (!bytes)
            return isBlob(old.id, head.size(entry), head.pieces(entry));
        if (isBlob(old.id, bytes.length, [bytes]))
            return true;
        // A checkout on Windows has CRLF where the commit has LF.
        if (bytes.includes(0) || !bytes.includes('\r\n'))
            return false;
        const committed = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
        return isBlob(old.id, committed.length, [committed]);
    }
    catch {
        // Scanning it will say why it cannot be read.
        return false;
    }
}
function isBlob(id, size, pieces) {
    const hash = (0,external_node_crypto_.createHash)(id.length === 40 ? 'sha1' : 'sha256').update(`blob ${size}\0`);
    for (const piece of pieces)
        hash.update(piece);
    return hash.digest('hex') === id;
}

// EXTERNAL MODULE: ./src/source/discover.ts
var discover = __webpack_require__(45766);
// EXTERNAL MODULE: ./src/source/load.ts
var load = __webpack_require__(72605);
// EXTERNAL MODULE: ./src/source/paths.ts
var source_paths = __webpack_require__(75261);
// EXTERNAL MODULE: ./src/source/referrers.ts + 1 modules
var source_referrers = __webpack_require__(25726);
;// CONCATENATED MODULE: ./src/source/renames.ts


const LEAST_SIMILARITY = 0.4;
const SAME_NAME_BONUS = 0.25;
/** A line that more units than this share is boilerplate, and suggests no pairing. */
const MOST_SHARERS = 20;
const MOST_LINES = 5000;
/** Pairs added units with the removed units that they most resemble, each at most once. */
function pairRenames(base, removed, head, added) {
    const pairs = new Map();
    if (removed.length === 0 || added.length === 0)
        return pairs;
    const holders = new Map();
    for (const old of removed.map((unit) => sketch(base, unit))) {
        for (const key of [old.name, ...old.entryLines]) {
            const sharers = holders.get(key) ?? [];
            sharers.push(old);
            holders.set(key, sharers);
        }
    }
    const scored = added.flatMap((unit) => {
        const now = sketch(head, unit);
        const lists = [now.name, ...now.entryLines].map((key) => holders.get(key) ?? []);
        const similar = new Set(lists.filter((sharers) => sharers.length <= MOST_SHARERS).flat());
        return Array.from(similar, (old) => ({ unit, old: old.unit, score: similarity(old, now) }));
    });
    const taken = new Set();
    for (const { unit, old, score } of scored.sort((a, b) => b.score - a.score)) {
        if (score < LEAST_SIMILARITY || pairs.has(unit) || taken.has(old))
            continue;
        pairs.set(unit, old);
        taken.add(old);
    }
    return pairs;
}
/** The entry files count most, since unrelated skills often share a licence or a library. */
function similarity(a, b) {
    if (a.unit.kind !== b.unit.kind)
        return 0;
    const content = (2 * overlap(a.entryLines, b.entryLines) + overlap(a.allLines, b.allLines)) / 3;
    return content + (a.name === b.name ? SAME_NAME_BONUS : 0);
}
function overlap(a, b) {
    let shared = 0;
    for (const line of a)
        if (b.has(line))
            shared++;
    return (2 * shared) / Math.max(1, a.size + b.size);
}
function sketch(tree, unit) {
    const [entryLines, allLines] = [new Set(), new Set()];
    for (const file of (0,load/* loadUnit */.LM)(tree, unit).files) {
        const isEntry = unit.entries.includes(file.path);
        for (const [line] of (file.kind === 'text' ? file.text : file.sha256).matchAll(/\S[^\n]*/g)) {
            if ((isEntry ? entryLines : allLines).size >= MOST_LINES)
                break;
            // A rename changes the name, and every skill has the fence around it.
            if (isEntry && /^(?:---|name:)/.test(line))
                continue;
            const hash = hashOf(line.trimEnd());
            allLines.add(hash);
            if (isEntry)
                entryLines.add(hash);
        }
    }
    return { unit, name: (0,source_paths/* nameOf */.Vb)(unit.path), entryLines, allLines };
}
/** FNV-1a. A collision can only nudge a similarity. */
function hashOf(line) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < line.length; at++)
        hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
    return hash;
}

// EXTERNAL MODULE: ./src/source/select.ts
var source_select = __webpack_require__(90025);
;// CONCATENATED MODULE: ./src/source/changes.ts









/** Compares two trees that are mounted alike. `paths` narrows the units as in `unitsAt`. */
function findChanges(base, head, paths) {
    const changed = changedPaths(base, head);
    const [before, after] = [(0,source_select/* select */.Lt)(base, paths), (0,source_select/* select */.Lt)(head, paths)];
    const selectedAfter = new Set([...after.sites.values()].filter(after.includes));
    const units = [];
    const removed = [];
    const untouched = [];
    const links = [base, head].flatMap((tree) => tree.list('').filter(({ kind }) => kind === 'link'));
    const suspects = ownersOf([...changed, ...links.map(({ path }) => path)], [before.sites, after.sites]);
    for (const site of [...before.sites.values()].filter(before.includes)) {
        const twin = after.sites.get(site.path);
        if (!twin || !selectedAfter.delete(twin)) {
            removed.push((0,discover/* unitAt */.aP)(base, site));
        }
        else if (isRecast(site, twin) || (suspects.has(site.path) && differs(base, site, head, twin, changed))) {
            units.push({ kind: 'modified', base: (0,discover/* unitAt */.aP)(base, site), head: (0,discover/* unitAt */.aP)(head, twin) });
        }
        else {
            untouched.push([site, twin]);
        }
    }
    const added = Array.from(selectedAfter, (site) => (0,discover/* unitAt */.aP)(head, site));
    const referrers = untouched.length > 0 ? (0,source_referrers/* findReferrers */.S)(base, before.sites, changed) : changed;
    const referring = referrers && ownersOf(referrers, [before.sites]);
    for (const [site, twin] of untouched) {
        const holds = () => (0,load/* holdingsOf */.QF)(base, (0,discover/* unitAt */.aP)(base, site)).entries.some(({ path }) => referrers?.has(path));
        if (referring && !((referring.has(site.path) || suspects.has(site.path)) && holds()))
            continue;
        units.push({ kind: 'candidate', base: (0,discover/* unitAt */.aP)(base, site), head: (0,discover/* unitAt */.aP)(head, twin) });
    }
    const oldGaps = new Set(before.gaps.map((gap) => JSON.stringify(gap)));
    return {
        units: [...units, ...arrivalsAndDepartures(base, removed, head, added)].sort(byUnitPath),
        files: new Set(Array.from(changed, (path) => (0,source_paths/* reportPath */.eG)(head.spec.mount, path))),
        gaps: after.gaps.filter((gap) => !oldGaps.has(JSON.stringify(gap))),
    };
}
/** Whether a candidate really changed, given the paths that its analysis read, or failed to, on each side. */
function reachesChange(changes, before, after) {
    const isChanged = (path) => changes.files.has(path.split(unit/* MEMBER_SEPARATOR */.X)[0] ?? path);
    return before.length !== after.length || before.some((path, index) => path !== after[index] || isChanged(path));
}
function ownersOf(paths, sides) {
    return new Set([...paths].flatMap((path) => sides.flatMap((sites) => (0,source_paths/* nearest */.pA)(sites, path)?.path ?? [])));
}
function isRecast(site, twin) {
    return site.kind !== twin.kind || site.folder !== twin.folder;
}
/** Goes by what the unit holds once links are followed and nearer units have taken their own. */
function differs(base, site, head, twin, changed) {
    const [before, after] = [(0,load/* holdingsOf */.QF)(base, (0,discover/* unitAt */.aP)(base, site)), (0,load/* holdingsOf */.QF)(head, (0,discover/* unitAt */.aP)(head, twin))];
    const outline = ({ entries, links, gaps }) => JSON.stringify([entries.map(({ path }) => path), [...links], gaps]);
    return after.entries.some(({ path }) => changed.has(path)) || outline(before) !== outline(after);
}
function arrivalsAndDepartures(base, removed, head, added) {
    const renames = pairRenames(base, removed, head, added);
    const renamed = new Set(renames.values());
    const arrivals = added.map((unit) => {
        const old = renames.get(unit);
        return old ? { kind: 'renamed', base: old, head: unit } : { kind: 'added', head: unit };
    });
    const departures = removed.filter((unit) => !renamed.has(unit));
    return [...arrivals, ...departures.map((unit) => ({ kind: 'removed', base: unit }))];
}
function byUnitPath(a, b) {
    return (0,order/* compareText */.n)((a.head ?? a.base).path, (b.head ?? b.base).path);
}

// EXTERNAL MODULE: ./src/source/directory.ts
var directory = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/source/git.ts + 1 modules
var git = __webpack_require__(37692);
// EXTERNAL MODULE: ./src/source/links.ts
var links = __webpack_require__(87104);
// EXTERNAL MODULE: ./src/source/submodules.ts
var submodules = __webpack_require__(55870);
// EXTERNAL MODULE: ./src/source/target.ts + 1 modules
var target = __webpack_require__(6935);
// EXTERNAL MODULE: ./src/scan/exclusion.ts
var scan_exclusion = __webpack_require__(73005);
// EXTERNAL MODULE: ./src/scan/plan.ts
var plan = __webpack_require__(4770);
// EXTERNAL MODULE: ./src/scan/policy-source.ts
var policy_source = __webpack_require__(69345);
// EXTERNAL MODULE: ./src/scan/run.ts + 6 modules
var run = __webpack_require__(78802);
// EXTERNAL MODULE: ./src/scan/terms.ts
var scan_terms = __webpack_require__(45442);
;// CONCATENATED MODULE: ./src/scan/repository.ts
















async function scanCommits(options, cwd) {
    const head = options.head === undefined ? (0,directory/* directoryTree */.u)(cwd, cwd) : (0,git/* gitTree */.$G)(cwd, options.head);
    const base = options.base === undefined ? undefined : (0,git/* gitTree */.$G)(cwd, options.base);
    const trusted = trustedTree(options, head, base, cwd);
    const terms = (0,scan_terms/* termsOf */.f)(await (0,policy_source/* repositoryPolicy */.tN)({ head, base, trusted }, options, cwd), options);
    const { paths, missing } = await findPaths(options.paths, base ? [head, base] : [head], cwd);
    const notices = missing.map((path) => ({
        level: 'warning',
        message: `Nothing is at ${path}, given in paths.`,
    }));
    const plan = base && options.scope === 'changed' ? planChanges(base, head, paths, terms) : planAll(head, paths);
    return (0,run/* runPlan */.F)({ ...plan, commit: commitOf(head), notices }, terms, options);
}
/** Compares the working tree with its merge base with a revision, under the policy that the revision has now. */
async function scanWorkingTree(targets, revision, options, cwd) {
    if (targets.some(target/* isRemote */.Vx))
        throw new errors/* UsageError */.eb('A git URL cannot be compared with a base. Clone it first.');
    const repository = (0,git/* repositoryRoot */.Hn)((0,external_node_path_.resolve)(cwd, targets[0] ?? '.'));
    if (!repository)
        throw new errors/* UsageError */.eb(`A base needs a git repository, and ${targets[0] ?? '.'} is not in one.`);
    const tip = (0,git/* resolveRevision */.eZ)(repository, revision);
    if (!tip)
        throw new errors/* UsageError */.eb(`The repository has no revision ${JSON.stringify(revision)}. Does it need fetching?`);
    const start = (0,git/* mergeBase */.wu)(repository, tip, 'HEAD');
    if (!start) {
        throw new errors/* UsageError */.eb(`HEAD shares no history with ${revision}. In a shallow clone, run git fetch --unshallow.`);
    }
    const head = (0,directory/* directoryTree */.u)(repository, cwd);
    const base = (0,submodules/* checkoutTree */.p)(repository, start, head.spec.mount);
    const trusted = tip === start ? base : (0,submodules/* checkoutTree */.p)(repository, tip, head.spec.mount);
    const terms = (0,scan_terms/* termsOf */.f)(await (0,policy_source/* repositoryPolicy */.tN)({ head, base, trusted }, options, cwd), options);
    const { paths, missing } = await findPaths(targets, [head, base], cwd);
    if (missing.length > 0)
        throw new errors/* UsageError */.eb(`${missing[0]} is in neither the working tree nor the base.`);
    return (0,run/* runPlan */.F)(planChanges(base, head, paths, terms), terms, options);
}
function trustedTree({ policyCommit, untrustedHead, head: headCommit }, head, base, cwd) {
    if (policyCommit === undefined)
        return base ?? (untrustedHead ? undefined : head);
    if (base && policyCommit === commitOf(base))
        return base;
    return policyCommit === headCommit && !untrustedHead ? head : (0,git/* gitTree */.$G)(cwd, policyCommit);
}
function commitOf({ spec }) {
    return spec.kind === 'git' ? spec.commit : undefined;
}
function planAll(tree, paths) {
    const { units, gaps } = paths ? (0,source_select/* unitsAt */.$j)(tree, paths) : (0,discover/* discoverUnits */.t)(tree);
    return { jobs: (0,plan/* jobsFor */.c)(tree, units), gaps, folders: paths ?? [tree.spec.mount.root] };
}
function planChanges(base, head, paths, terms) {
    const changes = findChanges(base, head, paths);
    const exclusion = new scan_exclusion/* Exclusion */.f(terms);
    const isAffected = affectedBy(changes, exclusion);
    const jobs = changes.units.map((change) => ({
        head: change.head && { tree: head, unit: change.head },
        base: change.base && { tree: base, unit: change.base },
        ...(change.kind === 'candidate' && { isAffected }),
    }));
    const broughtIn = exclusion.broughtIn(base, head).map((side) => ({ head: side, isBroughtIn: true }));
    const replaced = new Set(broughtIn.map(plan/* pathOf */.X));
    const others = jobs.filter((job) => !replaced.has((0,plan/* pathOf */.X)(job)));
    return { jobs: [...others, ...broughtIn], gaps: changes.gaps, base: commitOf(base) };
}
/** Skills name each other's pages often. An edit to one is told once, unless it alters another's result too. */
function affectedBy(changes, exclusion) {
    const edited = changes.units.flatMap(({ kind, head }) => (kind === 'modified' ? head.path : []));
    const owners = new Map(edited.filter((path) => !exclusion.coversPath(path)).map((path) => [path, path]));
    const isToldElsewhere = (path) => /\.md$/i.test(path) && (0,source_paths/* nearest */.pA)(owners, path) !== undefined;
    const untold = { ...changes, files: new Set([...changes.files].filter((path) => !isToldElsewhere(path))) };
    return ({ head, base, resultsDiffer }) => reachesChange(resultsDiffer ? changes : untold, base, head);
}
/** As report paths, with globs expanded in every tree, so that a removed skill is still found. */
async function findPaths(names, trees, cwd) {
    if (!names?.length)
        return { missing: [] };
    const paths = new Set();
    const missing = [];
    for (const name of names) {
        const path = (0,source_paths/* withSlashes */.sq)((0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(cwd, name.replaceAll('\\', '/')))) || '.';
        const isGlob = /[*?[{]/.test(path);
        const matches = trees.some((tree) => holds(tree, path)) ? [path] : isGlob ? await matching(path, trees) : [];
        if (matches.length === 0)
            missing.push(name);
        for (const match of matches)
            paths.add(match);
    }
    return { paths: [...paths], missing };
}
function holds(tree, reported) {
    const path = (0,source_paths/* treePath */.ON)(tree.spec.mount, reported);
    if (path === undefined)
        throw new errors/* UsageError */.eb(`${reported} is outside the repository.`);
    const { entry, via } = (0,links/* resolvePath */.o)(tree, path);
    return entry !== undefined || via.length > 0;
}
/** The outermost matches: a folder stands for all that it holds. */
async function matching(glob, trees) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
    const isMatch = picomatch(glob, { dot: true });
    const matches = new Set();
    for (const tree of trees) {
        const { sites } = (0,source_select/* select */.Lt)(tree, undefined);
        for (const entry of tree.list('')) {
            let outermost;
            for (let path = entry.path; path !== ''; path = (0,source_paths/* parentOf */.gN)(path)) {
                const reported = (0,source_paths/* reportPath */.eG)(tree.spec.mount, path);
                if (isMatch(reported))
                    outermost = reported;
            }
            if (outermost === undefined)
                continue;
            // `skills/*` also matches a licence or a logo, which nobody meant to name.
            const isOwnMatch = entry.kind === 'file' && outermost === (0,source_paths/* reportPath */.eG)(tree.spec.mount, entry.path);
            if (!isOwnMatch || (0,source_paths/* nearest */.pA)(sites, entry.path) || (0,source_select/* asLoneSite */.ij)(tree, entry))
                matches.add(outermost);
        }
    }
    return [...matches];
}


/***/ }),

/***/ 25726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ findReferrers)
});

// EXTERNAL MODULE: ./src/source/budget.ts
var budget = __webpack_require__(56696);
// EXTERNAL MODULE: ./src/source/contents.ts + 1 modules
var contents = __webpack_require__(68973);
// EXTERNAL MODULE: ./src/source/layout.ts
var layout = __webpack_require__(79247);
// EXTERNAL MODULE: ./src/source/links.ts
var links = __webpack_require__(87104);
;// CONCATENATED MODULE: ./src/source/mention.ts
/** An import leaves out the extension, and the whole name of a package's main file. */
const IMPORTABLE = /(?:(?:^|\/)(?:index|__init__|__main__))?\.(?:py|[cm]?[jt]sx?|psm1)$/;
const DOCUMENT = /\.(?:md|mdx|markdown|txt)$/;
function mentionable(path) {
    const lower = path.toLowerCase();
    return { names: (lower.replace(IMPORTABLE, '') || lower).split('/'), isDocument: DOCUMENT.test(lower) };
}
/** Says whether a file may refer to others. However a path is written, it names each folder on the way down. */
class Mentions {
    home;
    text;
    folders;
    answers = new Map();
    /** `home` is the folder of the file's unit, from which its references may start too. */
    constructor(path, text, home) {
        this.home = home;
        this.text = text.toLowerCase().replaceAll('\\', '/').replaceAll('%20', ' ');
        this.folders = path.toLowerCase().split('/').slice(0, -1);
    }
    includes({ names, isDocument }) {
        const shared = names.findIndex((name, depth) => name !== this.folders[depth]);
        if (shared < 0)
            return true;
        const way = names.slice(shared);
        if (!isDocument)
            return way.every((name) => this.has(name));
        const homeDepth = this.home === undefined ? this.folders.length : this.home.split('/').filter(Boolean).length;
        // A bare `README.md` is the skill's own, or that of the user's project: never one further up this tree.
        if (way.length > 1 || shared >= homeDepth)
            return this.has(way.join('/'));
        return (this.has(`../${way.join('')}`) || this.follows(/\$\{?\w{1,40}\}?$/, `/${way.join('')}`) || this.hasFullPath(names));
    }
    hasFullPath(names) {
        return names.length > 1 && this.has(names.slice(-2).join('/'));
    }
    has(name) {
        const answer = this.answers.get(name) ?? this.follows(/(?<![\w-])$/, name);
        this.answers.set(name, answer);
        return answer;
    }
    /** Whether the name occurs whole, with text before it that ends as given. */
    follows(before, name) {
        const { text } = this;
        for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
            const isWhole = !/[\w-]/.test(text.charAt(at + name.length));
            if (isWhole && before.test(text.slice(Math.max(0, at - 44), at)))
                return true;
        }
        return false;
    }
}

// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(75261);
;// CONCATENATED MODULE: ./src/source/referrers.ts






/** Past these, scanning every unit is no dearer than working out which need it. */
const LONGEST_CHAIN = 12;
const MOST_COMPARISONS = 500_000;
const MOST_FILES_PER_UNIT = 200;
/**
 * The changed files and those that may refer to one, directly or through others; undefined if any might.
 * Unchanged files are the same on both sides, so only the base is searched.
 */
function findReferrers(base, sites, changed) {
    const entries = base.list('');
    if (changed.size > 0 && entries.length > sites.size * MOST_FILES_PER_UNIT)
        return undefined;
    const search = new Search(base, sites);
    const aliases = entries.flatMap((entry) => (entry.kind === 'link' ? aliasOf(base, entry) : []));
    const affected = new Set(changed);
    let fresh = [...changed];
    for (let round = 0; fresh.length > 0; round++) {
        if (round >= LONGEST_CHAIN || fresh.length * aliases.length > MOST_COMPARISONS)
            return undefined;
        const paths = fresh.flatMap((path) => [path, ...aliases.flatMap((alias) => alias(path))]);
        const suspects = search.suspects(paths).filter(({ path }) => !affected.has(path));
        if (suspects.length * paths.length > MOST_COMPARISONS)
            return undefined;
        const targets = paths.map(mentionable);
        base.prefetch?.(suspects);
        fresh = [];
        for (const file of suspects) {
            const mentions = search.mentionsIn(file);
            if (targets.some((target) => mentions.includes(target)))
                fresh.push(file.path);
        }
        for (const path of fresh)
            affected.add(path);
    }
    return affected;
}
/** Gives the other path that a file has through a link. */
function aliasOf(tree, link) {
    const target = (0,links/* resolvePath */.o)(tree, link.path).entry?.path;
    if (target === undefined)
        return [];
    return [(path) => ((0,paths/* isWithin */.UO)(path, target) ? [(0,paths/* join */.fj)(link.path, (0,paths/* below */.Gz)(path, target))] : [])];
}
/** Narrows down the files to read. A search inflates the whole revision, so it is asked as seldom as possible. */
class Search {
    tree;
    sites;
    asked = new Set();
    found = new Map();
    read = new Map();
    listed = new Set();
    constructor(tree, sites) {
        this.tree = tree;
        this.sites = sites;
        // A search does not see into compressed files.
        this.add(tree.list('').filter(({ path }) => layout/* ARCHIVE_NAME */.rX.test(path) && (0,paths/* nearest */.pA)(sites, path)));
    }
    suspects(paths) {
        const words = new Set(paths.map((path) => this.wordFor(path)).filter((word) => !this.asked.has(word)));
        if (words.size > 0) {
            // A README lists the skills, so it is nearly always the next link of the chain.
            if (this.asked.size === 0)
                words.add('/readme.md');
            for (const word of words)
                this.asked.add(word);
            this.add(this.tree.search?.([...words]) ?? this.tree.list(''));
        }
        return [...this.found.values()];
    }
    mentionsIn(file) {
        const mentions = this.read.get(file.path) ??
            new Mentions(file.path, textOf(this.tree, file), (0,paths/* nearest */.pA)(this.sites, file.path)?.folder);
        this.read.set(file.path, mentions);
        return mentions;
    }
    /** What every file that refers to this one holds, apart from its neighbours, which are read anyway. */
    wordFor(path) {
        const home = (0,paths/* nearest */.pA)(this.sites, (0,paths/* parentOf */.gN)(path));
        const { names, isDocument } = mentionable(path);
        const name = names.at(-1) ?? '';
        if (home?.kind === 'skill' && home.path !== '') {
            this.addNeighbours(home.path, () => true);
            return plainPart((0,paths/* nameOf */.Vb)(home.path).toLowerCase());
        }
        if (!isDocument || plainPart(name) !== name)
            return plainPart(name);
        const folder = (0,paths/* parentOf */.gN)(path);
        this.addNeighbours(`${folder}/`, (entry) => {
            return ((0,paths/* nearest */.pA)(this.sites, entry.path)?.folder ?? (0,paths/* parentOf */.gN)(entry.path)).length <= folder.length;
        });
        return `/${name}`;
    }
    addNeighbours(folder, isNeighbour) {
        if (this.listed.has(folder))
            return;
        this.listed.add(folder);
        this.add(this.tree.list(folder.replace(/\/$/, '')).filter(isNeighbour));
    }
    add(entries) {
        for (const entry of entries)
            if (entry.kind === 'file')
                this.found.set(entry.path, entry);
    }
}
/** The longest part of a name that every encoding and every kind of quoting leaves alone. It may be empty. */
function plainPart(name) {
    return name.split(/[^\w.-]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
}
/** With that of its members. What cannot be read was a gap before the change, and is one still. */
function textOf(tree, file) {
    const reader = new contents/* ContentReader */.pC(tree, new budget/* Budget */._());
    reader.read(file);
    return reader.files.flatMap((content) => (content.kind === 'text' ? content.text : [])).join('\n');
}


/***/ }),

/***/ 55870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ checkoutTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _directory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91994);
/* harmony import */ var _entry_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27816);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37692);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75261);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71689);






const DEEPEST = 8;
/**
 * A revision as a checkout would show it, for comparing with the working tree: each submodule that is on disk is
 * filled in from its own repository, at the commit that the revision records.
 */
function checkoutTree(repository, commit, mount, depth = 0) {
    const outer = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitTree */ .xn(repository, commit, mount);
    const disk = new _directory_js__WEBPACK_IMPORTED_MODULE_1__/* .DirectoryTree */ .G(repository, mount);
    const parts = outer.list('').flatMap(({ kind, path, id = '' }) => {
        if (kind !== 'submodule' || depth >= DEEPEST || !disk.entry((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(path, _tree_js__WEBPACK_IMPORTED_MODULE_4__/* .GIT_FOLDER */ .M)))
            return [];
        const inner = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repository, path);
        return hasCommit(inner, id) ? [{ tree: checkoutTree(inner, id, _paths_js__WEBPACK_IMPORTED_MODULE_3__/* .UNNAMED */ .rY, depth + 1), folder: path }] : [];
    });
    if (parts.length === 0)
        return outer;
    return joined({ kind: 'git', repository, commit, mount, hasSubmodules: true }, [
        { tree: outer, folder: '' },
        ...parts,
    ]);
}
/** Without the commit nothing shows that a file is old, so the submodule's files count as added. */
function hasCommit(repository, commit) {
    try {
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRevision */ .eZ)(repository, commit) !== undefined;
    }
    catch {
        return false;
    }
}
function joined(spec, parts) {
    const filled = new Set(parts.map(({ folder }) => folder));
    const origins = new Map();
    const entries = parts.flatMap(({ tree, folder }) => tree.list('').flatMap((entry) => {
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(folder, entry.path);
        if (filled.has(path))
            return [];
        origins.set(path, [tree, entry]);
        return { ...entry, path };
    }));
    const index = new _entry_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EntryIndex */ .l(entries);
    const at = (file, use) => {
        const origin = origins.get(file.path);
        if (!origin)
            throw new Error('it is not in this revision');
        return use(...origin);
    };
    return {
        spec,
        list: (folder) => index.list(folder),
        entry: (path) => index.entry(path),
        size: (file) => at(file, (tree, entry) => tree.size(entry)),
        read: (file, maxBytes) => at(file, (tree, entry) => tree.read(entry, maxBytes)),
        pieces: (file) => at(file, (tree, entry) => tree.pieces(entry)),
        prefetch(files) {
            const wanted = files.map(({ path }) => origins.get(path));
            for (const { tree } of parts)
                tree.prefetch?.(wanted.flatMap((origin) => (origin?.[0] === tree ? origin[1] : [])));
        },
        search: (words) => parts.flatMap(({ tree, folder }) => (tree.search?.(words) ?? tree.list('')).flatMap(({ path }) => index.find((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(folder, path)) ?? [])),
    };
}


/***/ })

};
