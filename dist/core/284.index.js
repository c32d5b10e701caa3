export const id = 284;
export const ids = [284];
export const modules = {

/***/ 27375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findRule),
/* harmony export */   u: () => (/* binding */ selectRules)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71799);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2691);



function selectRules(set, { analyzers, categories, rules, exclude }) {
    const ids = set.rules.map(({ id }) => id);
    requireKnown('analyzer', analyzers, _model_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .ANALYZERS */ .AX);
    requireKnown('category', categories, [...new Set(set.rules.map(({ category }) => category))]);
    requireKnown('rule', rules, ids);
    requireKnown('rule', exclude, ids);
    const selected = set.rules.filter(({ analyzer, category, id }) => (analyzers?.includes(analyzer) ?? true) &&
        (categories?.includes(category) ?? true) &&
        (rules?.includes(id) ?? true) &&
        !exclude?.includes(id));
    return { ...set, rules: selected };
}
/** Also takes an id as SARIF writes it for an adjusted severity, `category/name/severity`. */
function findRule(set, id) {
    const plainId = id.split('/', 2).join('/');
    const rule = set.rules.find((candidate) => candidate.id === plainId);
    if (rule)
        return rule;
    const ids = set.rules.map((candidate) => candidate.id);
    throw unknown('rule', id, ids);
}
function requireKnown(noun, names, known) {
    for (const name of names ?? [])
        if (!known.includes(name))
            throw unknown(noun, name, known);
}
function unknown(noun, name, known) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Unknown ${noun} "${name}".${(0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(name, known)}`);
}


/***/ }),

/***/ 33284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ scanContent),
/* harmony export */   s: () => (/* binding */ scanOpenTree)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _rules_builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33792);
/* harmony import */ var _source_archive_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52102);
/* harmony import */ var _source_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45766);
/* harmony import */ var _source_memory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94298);
/* harmony import */ var _source_select_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90025);
/* harmony import */ var _verdict_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52815);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56383);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4770);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78802);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45442);











const NEED_THE_DISK = ['base', 'config', 'customRules', 'exportTo'];
/** Never touches the disk or a policy, and starts no thread. */
async function scanContent(content, options = {}) {
    const tree = treeOf(content);
    const { units, gaps } = unitsIn(tree);
    if (units.length + gaps.length === 0) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('No skill found in the content: it has no SKILL.md, command, agent, plugin or agent settings.');
    }
    return scanOpenTree(tree, units, options, gaps);
}
/** Scans some units of a tree in this thread, with the built-in rules and no policy. */
async function scanOpenTree(tree, units, options = {}, gaps = []) {
    (0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .checkOptions */ .Jr)(options);
    const misplaced = NEED_THE_DISK.find((name) => options[name]?.length);
    if (misplaced)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${misplaced} applies to targets on disk, not to content.`);
    const terms = (0,_terms_js__WEBPACK_IMPORTED_MODULE_9__/* .termsOf */ .f)({ policy: _verdict_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_POLICY */ .zj, rules: (0,_rules_builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .builtinRules */ .D)(), notices: [] }, options);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runPlan */ .F)({ jobs: (0,_plan_js__WEBPACK_IMPORTED_MODULE_10__/* .jobsFor */ .c)(tree, units), gaps }, terms, { ...options, jobs: 1 });
}
function treeOf(content) {
    if (typeof content === 'string')
        return (0,_source_memory_js__WEBPACK_IMPORTED_MODULE_4__/* .memoryTree */ .KJ)({ 'SKILL.md': content });
    if (content instanceof Uint8Array)
        return (0,_source_archive_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveTree */ .H)(content);
    if (typeof content !== 'object' || content === null || Array.isArray(content)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Content is the text of a SKILL.md, an object of files by path, or the bytes of an archive.');
    }
    for (const [path, file] of Object.entries(content)) {
        const name = JSON.stringify(path.slice(0, 100));
        if (typeof file !== 'string' && !(file instanceof Uint8Array)) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The content of ${name} must be text or bytes.`);
        }
        if (/^(?:[/\\]|[a-z]:[/\\]|$)|(?:^|[/\\])\.\.(?:[/\\]|$)|\0/i.test(path)) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${name} is not a relative path within the content.`);
        }
    }
    return (0,_source_memory_js__WEBPACK_IMPORTED_MODULE_4__/* .memoryTree */ .KJ)(content);
}
/** A single file is taken as if it had been named: a manifest, a tool module, an archive or a Markdown file. */
function unitsIn(tree) {
    const found = (0,_source_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .discoverUnits */ .t)(tree);
    const [only, ...others] = tree.list('');
    return found.units.length === 0 && only?.kind === 'file' && others.length === 0 ? (0,_source_select_js__WEBPACK_IMPORTED_MODULE_5__/* .unitsAt */ .$j)(tree, [only.path]) : found;
}


/***/ }),

/***/ 73005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Exclusion)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _source_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45766);
/* harmony import */ var _source_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79247);
/* harmony import */ var _source_links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87104);
/* harmony import */ var _source_listings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6160);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75261);
/* harmony import */ var _source_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90025);
/* harmony import */ var _verdict_policy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52815);








/** Applies `exclude-paths`. A skill there stays in the scan if a link from elsewhere lets an agent load it. */
class Exclusion {
    terms;
    linked = new Map();
    constructor(terms) {
        this.terms = terms;
    }
    coversPath(path) {
        return (0,_verdict_policy_js__WEBPACK_IMPORTED_MODULE_7__/* .isExcluded */ .RF)(this.terms.policy, this.terms.policyPath(path));
    }
    /** A unit that moves out of an excluded path is added, and one that moves in is removed. */
    narrow(job) {
        if (job.isBroughtIn)
            return job;
        const [head, base] = [job.head, job.base].map((side) => (side && !this.covers(side) ? side : undefined));
        if (head === job.head && base === job.base)
            return job;
        return head || base ? { head, base } : undefined;
    }
    /** The excluded units that a change links to or lists in a manifest, and so brings into use. */
    broughtIn(base, head) {
        if (this.terms.policy.excludePaths.length === 0)
            return [];
        const before = new Set(this.loadedPaths(base));
        const paths = this.loadedPaths(head).filter((path) => !before.has(path));
        if (paths.length === 0)
            return [];
        const { sites } = (0,_source_select_js__WEBPACK_IMPORTED_MODULE_6__/* .select */ .Lt)(head, undefined);
        const units = Array.from(sites.values(), (site) => (0,_source_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .unitAt */ .aP)(head, site));
        return units
            .filter((unit) => paths.some((path) => holds(path, unit.path)) && this.covers({ tree: base, unit }))
            .map((unit) => ({ tree: head, unit }));
    }
    covers({ tree, unit }) {
        const isLinked = () => this.linkedPaths(tree).some((path) => this.coversPath(path) && holds(path, unit.path));
        return this.coversPath(unit.path) && !isLinked();
    }
    loadedPaths(tree) {
        const { mount } = tree.spec;
        const listed = tree
            .list('')
            .filter(({ path }) => /\.json$/i.test(path) && !this.coversPath((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPath */ .eG)(mount, path)))
            .flatMap(({ path }) => (0,_source_listings_js__WEBPACK_IMPORTED_MODULE_4__/* .listedIn */ .t)(tree, path))
            .map(({ kind, path }) => ({ kind, path: (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPath */ .eG)(mount, path) }))
            // A plugin at the top holds the whole repository, and loads only a part of it.
            .filter(({ kind, path }) => kind !== 'plugin' || this.coversPath(path));
        return [...this.linkedPaths(tree), ...listed.map(({ path }) => path)];
    }
    /** The folders that links lead to from outside the excluded paths: into those paths, or from where skills live. */
    linkedPaths(tree) {
        const known = this.linked.get(tree);
        if (known)
            return known;
        const { mount } = tree.spec;
        const linksIn = (folder) => tree.list(folder).filter(({ kind }) => kind === 'link');
        const isExcluded = (path) => this.coversPath((0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPath */ .eG)(mount, path));
        const folders = new Set();
        const follow = (link, isLoaded) => {
            const target = (0,_source_links_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o)(tree, link.path).entry;
            if (target?.kind === 'folder' && (isLoaded || isExcluded(target.path)))
                folders.add(target.path);
        };
        for (const link of linksIn(''))
            if (!isExcluded(link.path))
                follow(link, _source_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_HOME */ .gt.test(link.path));
        for (const folder of folders)
            for (const link of linksIn(folder))
                follow(link, true);
        const paths = Array.from(folders, (folder) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPath */ .eG)(mount, folder));
        this.linked.set(tree, paths);
        return paths;
    }
}
/** In report paths. */
function holds(folder, path) {
    return !(0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .leavesTop */ .ae)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(folder, path));
}


/***/ }),

/***/ 56383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ checkOptions),
/* harmony export */   RJ: () => (/* binding */ checkList),
/* harmony export */   Rv: () => (/* binding */ gateOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11502);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2691);
/* harmony import */ var _verdict_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9074);




const THRESHOLDS = [..._model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC, 'never'];
const LISTS = ['customRules', 'analyzers', 'categories', 'rules', 'exclude'];
const TEXTS = ['cwd', 'base', 'config', 'exportTo'];
/** Options also come from JavaScript and JSON, and a mistyped threshold must not quietly open the gate. */
function checkOptions(options) {
    const { failOn, minScore, allowIncomplete, jobs, shard } = options;
    if (failOn !== undefined && !THRESHOLDS.includes(failOn)) {
        const hint = (0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(String(failOn), THRESHOLDS.map(String));
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`failOn must be one of ${THRESHOLDS.join(', ')}.${hint}`);
    }
    if (minScore !== undefined && !isWholeNumber(minScore, 0, 100)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('minScore must be a whole number from 0 to 100.');
    }
    if (allowIncomplete !== undefined && typeof allowIncomplete !== 'boolean') {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('allowIncomplete must be true or false.');
    }
    if (jobs !== undefined && !isWholeNumber(jobs, 1))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('jobs must be a whole number, 1 or more.');
    if (shard !== undefined && !(isWholeNumber(shard.count, 1) && isWholeNumber(shard.index, 1, shard.count))) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('A shard is an index from 1 to the count of shards, such as 2 of 8.');
    }
    for (const name of LISTS)
        if (options[name] !== undefined)
            checkList(name, options[name]);
    for (const name of TEXTS) {
        const value = options[name];
        if (value !== undefined && (typeof value !== 'string' || value === '')) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${name} must be a string that is not empty.`);
        }
    }
}
function checkList(name, value) {
    if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${name} must be an array of strings.`);
}
/** An option beats the policy, which beats the default. */
function gateOf(options, policy) {
    return {
        failOn: options.failOn ?? policy.failOn ?? _verdict_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_GATE */ .sV.failOn,
        minScore: options.minScore ?? policy.minScore ?? _verdict_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_GATE */ .sV.minScore,
        allowIncomplete: options.allowIncomplete ?? policy.allowIncomplete ?? _verdict_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_GATE */ .sV.allowIncomplete,
    };
}
function isWholeNumber(value, least, most = Infinity) {
    return Number.isInteger(value) && value >= least && value <= most;
}


/***/ }),

/***/ 4770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ pathOf),
/* harmony export */   c: () => (/* binding */ jobsFor)
/* harmony export */ });
function jobsFor(tree, units) {
    return units.map((unit) => ({ head: { tree, unit } }));
}
function pathOf({ head, base }) {
    return (head ?? base)?.unit.path ?? '';
}


/***/ }),

/***/ 78802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ reportOf),
  F: () => (/* binding */ runPlan)
});

// EXTERNAL MODULE: ./src/model/rule.ts
var rule = __webpack_require__(71799);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/source/entry-index.ts
var entry_index = __webpack_require__(27816);
// EXTERNAL MODULE: ./src/source/paths.ts
var source_paths = __webpack_require__(75261);
// EXTERNAL MODULE: ./src/verdict/compare.ts
var compare = __webpack_require__(57666);
// EXTERNAL MODULE: ./src/verdict/gate.ts
var verdict_gate = __webpack_require__(9074);
// EXTERNAL MODULE: ./src/verdict/policy.ts
var verdict_policy = __webpack_require__(52815);
;// CONCATENATED MODULE: ./src/verdict/policy-notices.ts

function entryNotices(policy, used, coverage, today) {
    return policy.accept.flatMap((entry) => {
        const subject = `The entry that accepts ${entry.rule ?? entry.file} in ${entry.skill.text}`;
        const place = { file: policy.file, line: entry.line };
        if ((0,verdict_policy/* isExpired */._d)(entry, today)) {
            return [{ level: 'warning', message: `${subject} expired on ${entry.expires}. Renew or remove it.`, ...place }];
        }
        if (used.has(entry) || !isCovered(entry, coverage))
            return [];
        return [{ level: 'note', message: `${subject} is unused: it matches nothing.`, ...place }];
    });
}
function isCovered({ rule, skill }, { folders, units, rules }) {
    if (rule !== undefined && !rules.has(rule))
        return false;
    if (!skill.isGlob && units.has(skill.base))
        return true;
    return folders.some((folder) => folder === '.' || `${skill.base}/`.startsWith(`${folder}/`));
}

// EXTERNAL MODULE: ./src/verdict/result.ts
var result = __webpack_require__(18364);
// EXTERNAL MODULE: ./src/scan/exclusion.ts
var scan_exclusion = __webpack_require__(73005);
// EXTERNAL MODULE: ./src/scan/inspect.ts + 1 modules
var inspect = __webpack_require__(93287);
// EXTERNAL MODULE: ./src/scan/pool.ts
var pool = __webpack_require__(53247);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/source/load.ts
var load = __webpack_require__(72605);
;// CONCATENATED MODULE: ./src/scan/schedule.ts





const MIB = 1024 * 1024;
/** A thread has to load and warm up an engine of its own, which less work than this does not repay. */
const BYTES_PER_THREAD = 4 * MIB;
/** What a file costs apart from its content, in bytes of content. */
const FILE_OVERHEAD = 1024;
const LARGE_JOB = MIB;
const RISKY_JOB = 12 * MIB;
const MOST_THREADS_BY_DEFAULT = 8;
/** Exists only in a build. From source, everything runs in one thread. */
function workerFile() {
    return (0,external_node_path_.resolve)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), ['..', 'worker', 'index.js'].join('/'));
}
function schedule(jobs, mostThreads) {
    if (mostThreads === 1 || !(0,external_node_fs_.existsSync)(workerFile()))
        return { jobs, workers: 0, risky: new Set() };
    const weights = weigh(jobs);
    const weightOf = (job) => weights.get(job) ?? 0;
    const risky = new Set(jobs.filter((job) => weightOf(job) > RISKY_JOB));
    const threads = Math.min(mostThreads ?? Math.min((0,external_node_os_.availableParallelism)(), MOST_THREADS_BY_DEFAULT), Math.floor(jobs.reduce((sum, job) => sum + weightOf(job), 0) / BYTES_PER_THREAD), jobs.length);
    const workers = Math.max(threads - 1, Math.min(risky.size, 1));
    if (workers === 0)
        return { jobs, workers, risky };
    // Large jobs go first, so that none is left to run alone. The rest keep their order, which git reads ahead in.
    const rank = (job) => Math.max(weightOf(job), LARGE_JOB);
    return { jobs: jobs.toSorted((a, b) => rank(b) - rank(a)), workers, risky };
}
/** An estimate, in bytes, from one side of each job. */
function weigh(jobs) {
    const listed = jobs.flatMap((job) => {
        const side = job.head ?? job.base;
        return side ? [{ job, tree: side.tree, files: filesOf(side) }] : [];
    });
    for (const tree of new Set(listed.map((item) => item.tree))) {
        tree.prefetch?.(listed.flatMap((item) => (item.tree === tree ? item.files : [])));
    }
    return new Map(listed.map(({ job, tree, files }) => [
        job,
        files.reduce((sum, file) => sum + FILE_OVERHEAD + sizeOf(tree, file), 0),
    ]));
}
function filesOf({ tree, unit }) {
    const top = tree.entry((0,load/* placeOf */.$t)(tree, unit));
    return (top?.kind === 'folder' ? tree.list(top.path) : top ? [top] : []).filter(({ kind }) => kind === 'file');
}
function sizeOf(tree, file) {
    try {
        return tree.size(file);
    }
    catch {
        return 0; // Reading it will say what is wrong.
    }
}

;// CONCATENATED MODULE: ./src/scan/execute.ts




let lastEngine;
/** Analyses each job, in no fixed order, and hands on those that turn out to be affected. */
async function execute(jobs, terms, options, onAnalysed) {
    if (jobs.length === 0)
        return { skippedChecks: [] };
    let done = 0;
    const isWanted = (job, revisions) => {
        options.onProgress?.(++done, jobs.length);
        return isAffected(job, revisions);
    };
    if (options.semantic || options.online) {
        const { executeWithServices } = await Promise.all(/* import() */[__webpack_require__.e(605), __webpack_require__.e(679)]).then(__webpack_require__.bind(__webpack_require__, 92679));
        return executeWithServices(await engineFor(terms), jobs, terms.rules, options, { isWanted, onAnalysed });
    }
    await executeInPool(jobs, terms, options.jobs, (job, revisions) => {
        if (isWanted(job, revisions))
            onAnalysed(job, revisions);
    });
    return { skippedChecks: [] };
}
async function executeInPool(jobs, terms, threads, onDone) {
    const { jobs: ordered, workers, risky } = schedule(jobs, threads);
    const numbers = new Map();
    const tasks = ordered.map((job) => (0,inspect/* mapSides */.$c)(job, ({ tree, unit }) => {
        if (!numbers.has(tree))
            numbers.set(tree, numbers.size);
        return { tree: numbers.get(tree), unit };
    }));
    const trees = [...numbers.keys()];
    await (0,pool/* runPool */.k)({
        tasks,
        workers,
        workerFile: workerFile(),
        setup: { rules: terms.rules, trustedHosts: terms.policy.trustedHosts, trees: trees.map(({ spec }) => spec) },
        async prepare() {
            const engine = await engineFor(terms);
            return (task) => (0,inspect/* runTask */.ZZ)(engine, trees, task);
        },
        isRisky: (index) => risky.has(ordered[index]),
        lost: (task, cause) => (0,inspect/* mapSides */.$c)(task, ({ unit }) => (0,inspect/* failedRevision */.RG)(unit, cause)),
        onDone: (index, revisions) => onDone(ordered[index], revisions),
    });
}
/** After a failure nothing is known, so the unit counts as affected. */
function isAffected(job, revisions) {
    if (!job.isAffected || revisions.head?.failed || revisions.base?.failed)
        return true;
    const reached = (0,inspect/* mapSides */.$c)(revisions, ({ analysis }) => [
        ...analysis.files,
        ...analysis.unscanned.map(({ file }) => file),
    ]);
    const resultsDiffer = !revisions.head || !revisions.base || (0,compare/* differ */.Tx)(revisions.head, revisions.base);
    return job.isAffected({ head: reached.head ?? [], base: reached.base ?? [], resultsDiffer });
}
/** A server scans thousands of times on the same terms. */
async function engineFor({ rules, policy }) {
    const { trustedHosts } = policy;
    const key = JSON.stringify([rules.version, rules.rules.map(({ id }) => id), policy.rules, trustedHosts]);
    if (lastEngine?.key === key)
        return lastEngine.engine;
    const { createEngine } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(410), __webpack_require__.e(605), __webpack_require__.e(534)]).then(__webpack_require__.bind(__webpack_require__, 5534));
    lastEngine = { key, engine: await createEngine(rules, { trustedHosts }) };
    return lastEngine.engine;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/unit.ts
var unit = __webpack_require__(4167);
;// CONCATENATED MODULE: ./src/source/export.ts





/**
 * Writes the text of some units into a folder for a person or an agent to review, and returns the paths written.
 * Each file is decoded, has no permission to run, and gets `.txt` added, so that no agent loads it as a skill, a
 * setting or an instruction file. Nothing is overwritten, and no link or binary is written.
 */
function exportUnits(tree, units, folder) {
    const paths = new source_paths/* PathAllotter */.RG((path) => path.normalize('NFC').toLowerCase());
    const seen = new Set();
    const written = [];
    for (const unit of units) {
        for (const file of (0,load/* loadUnit */.LM)(tree, unit).files) {
            if (file.kind !== 'text' || seen.has(file.path))
                continue;
            seen.add(file.path);
            const name = paths.allot(`${portable((0,source_paths/* treePath */.ON)(tree.spec.mount, file.path) ?? file.path)}.txt`);
            const path = (0,external_node_path_.join)(folder, name);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, file.text, { flag: 'wx', mode: 0o644 });
            written.push(name);
        }
    }
    return written;
}
const LONGEST_NAME = 60;
const DEEPEST = 12;
/** A path that any system accepts, in which no folder is hidden or could be taken for one of the files. */
function portable(path) {
    const names = path.replaceAll(unit/* MEMBER_SEPARATOR */.X, '/').split('/').slice(-DEEPEST);
    const safe = names.map((name) => name.slice(-LONGEST_NAME).replace(/^\.|\.$|[^\p{L}\p{N} .@+-]/gu, '_'));
    return safe.join('/').replace(/\.txt\//gi, '_txt/');
}

// EXTERNAL MODULE: ./src/source/failure.ts
var failure = __webpack_require__(49451);
;// CONCATENATED MODULE: ./src/scan/export.ts





/** So that a reviewer finds nothing there but what was scanned, and no file of the user's is mixed in. */
function requireEmptyFolder(folder, cwd = '.') {
    const path = (0,external_node_path_.resolve)(cwd, folder);
    const names = writing(folder, () => {
        (0,external_node_fs_.mkdirSync)(path, { recursive: true });
        return (0,external_node_fs_.readdirSync)(path);
    });
    if (names.length > 0)
        throw new errors/* UsageError */.eb(`Cannot export to ${folder}: the folder is not empty.`);
}
/** Gives the folder that each unit went to, by its path. With several targets, each gets a numbered folder. */
function exportPlaced(placed, folder, cwd = '.') {
    const trees = [...new Set(placed.map(({ tree }) => tree))];
    const places = new Map();
    for (const [index, tree] of trees.entries()) {
        const units = placed.filter((item) => item.tree === tree).map(({ unit }) => unit);
        const place = (0,external_node_path_.resolve)(cwd, folder, trees.length > 1 ? `${index + 1}` : '');
        writing(folder, () => exportUnits(tree, units, place));
        for (const { path } of units)
            places.set(path, place);
    }
    return places;
}
function writing(folder, write) {
    try {
        return write();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot export to ${folder}: ${(0,failure/* causeOf */.r)(error)}.`);
    }
}

// EXTERNAL MODULE: ./src/scan/plan.ts
var scan_plan = __webpack_require__(4770);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/scan/shard.ts

/** Depends on the path alone, so that machines agree and adding a skill moves no other. */
function isInShard(path, shard) {
    return !shard || (0,external_node_crypto_.createHash)('sha256').update(path).digest().readUInt32BE() % shard.count === shard.index - 1;
}

;// CONCATENATED MODULE: ./src/scan/run.ts














/** Every kind of scan ends here. */
async function runPlan(plan, terms, options) {
    const { shard, exportTo, cwd } = options;
    if (exportTo !== undefined)
        requireEmptyFolder(exportTo, cwd);
    const exclusion = new scan_exclusion/* Exclusion */.f(terms);
    const included = plan.jobs.flatMap((job) => exclusion.narrow(job) ?? []);
    const jobs = included.filter((job) => isInShard((0,scan_plan/* pathOf */.X)(job), shard));
    const gaps = (plan.gaps ?? []).filter(({ file }) => !exclusion.coversPath(file) && isInShard(file, shard));
    const today = new Date().toISOString().slice(0, 10);
    const judge = new Judge(terms, today, plan.base !== undefined);
    for (const gap of gaps)
        judge.add({ head: strayRevision(gap) });
    const scanned = [];
    const execution = await execute(jobs, terms, options, ({ head }, revisions) => {
        if (head)
            scanned.push(head);
        judge.add(revisions);
    });
    const results = judge.results.sort(result/* compareResults */.ex);
    if (exportTo !== undefined) {
        const places = exportPlaced(scanned.sort((a, b) => (0,entry_index/* byPath */.f)(a.unit, b.unit)), exportTo, cwd);
        for (const result of results)
            if (places.has(result.skill.path))
                result.exportedTo = places.get(result.skill.path);
    }
    const ran = execution.skippedChecks.length === 0 ? options : {};
    const coverage = {
        folders: shard ? [] : (plan.folders ?? []).map(terms.policyPath),
        units: new Set(results.map(({ skill }) => terms.policyPath(skill.path))),
        rules: new Set(terms.rules.rules.filter((rule) => couldFire(rule, ran)).map(({ id }) => id)),
    };
    const notices = [
        ...terms.notices,
        ...(plan.notices ?? []),
        ...exclusionNotices(plan.jobs.filter((job) => !job.isAffected && !exclusion.narrow(job)).length),
        ...entryNotices(terms.policy, judge.used, coverage, today),
    ];
    const { base, commit } = plan;
    return {
        ...reportOf(results, terms, notices),
        ...execution,
        ...(base && { base }),
        ...(commit && { commit }),
        ...(shard && { shard: { index: shard.index, count: shard.count } }),
    };
}
function reportOf(results, { rules, gate }, notices) {
    const found = new Set(results.flatMap(({ findings }) => findings.map(({ ruleId }) => ruleId)));
    return {
        schemaVersion: 1,
        tool: 'skill-scan',
        version: version/* VERSION */.x,
        rulesVersion: rules.version,
        outcome: (0,verdict_gate/* outcomeOf */.sG)({ results, gate, notices }),
        results,
        skippedChecks: [],
        gate,
        notices,
        rules: rules.rules.filter(({ id }) => found.has(id)).map(rule/* ruleInfo */.PI),
    };
}
/** Turns analyses into results as they arrive, so that nothing else of a unit is kept. */
class Judge {
    terms;
    isComparing;
    results = [];
    used = new Set();
    entries;
    constructor(terms, today, isComparing) {
        this.terms = terms;
        this.isComparing = isComparing;
        this.entries = terms.policy.accept.filter((entry) => !(0,verdict_policy/* isExpired */._d)(entry, today));
    }
    add(revisions) {
        // An entry that only the base needs is one that the change leaves unused.
        const base = revisions.base && { ...revisions.base, analysis: this.accept(revisions.base.analysis, new Set()) };
        const head = revisions.head && { ...revisions.head, analysis: this.accept(revisions.head.analysis, this.used) };
        if (head) {
            const { analysis, change } = this.isComparing ? (0,compare/* compareRevisions */.wo)(head, base) : { ...head, change: undefined };
            const policyPath = this.terms.policyPath(analysis.skill.path);
            this.results.push({ ...(0,result/* resultOf */.Bg)(analysis, change), ...(policyPath !== analysis.skill.path && { policyPath }) });
        }
        else if (base) {
            this.results.push((0,result/* removedResult */.Y_)(base));
        }
    }
    accept(analysis, used) {
        const path = this.terms.policyPath(analysis.skill.path);
        const entries = this.entries.filter(({ skill }) => skill.matches(path));
        return (0,verdict_policy/* applyAcceptances */.Rm)(analysis, entries, used);
    }
}
/** A gap outside every unit gets a result of its own, so that no reader of `results` can miss it. */
function strayRevision(gap) {
    const skill = { name: (0,source_paths/* nameOf */.Vb)(gap.file), path: gap.file, kind: 'unread' };
    return { analysis: (0,result/* emptyAnalysis */.wD)(skill, [gap]), digests: new Map() };
}
function couldFire({ category }, { semantic, online }) {
    return Boolean(category === 'semantic' ? semantic : category !== 'advisory' || online);
}
function exclusionNotices(count) {
    if (count === 0)
        return [];
    return [
        { level: 'note', message: `The policy's exclude-paths left out ${count} ${count === 1 ? 'skill' : 'skills'}.` },
    ];
}


/***/ }),

/***/ 45442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var _rules_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27375);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75261);
/* harmony import */ var _verdict_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52815);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56383);




function termsOf({ policy, rules, root, notices }, options) {
    // Asking for a rule by name beats the policy that turns it off.
    const settings = policy.rules.filter(({ rule, setting }) => setting !== 'off' || !options.rules?.includes(rule));
    return {
        policy,
        notices,
        rules: (0,_verdict_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .applyRuleSettings */ .mk)((0,_rules_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRules */ .u)(rules, options), settings),
        gate: (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .gateOf */ .Rv)(options, policy.gate),
        policyPath: (path) => ((root && (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .treePath */ .ON)(root, path)) ?? path) || '.',
    };
}


/***/ }),

/***/ 45766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aP: () => (/* binding */ unitAt),
/* harmony export */   dv: () => (/* binding */ strayGaps),
/* harmony export */   t: () => (/* binding */ discoverUnits)
/* harmony export */ });
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4167);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56696);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68973);
/* harmony import */ var _entry_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27816);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79247);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87104);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75261);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69689);








function discoverUnits(tree) {
    const entries = tree.list('');
    const sites = (0,_sites_js__WEBPACK_IMPORTED_MODULE_5__/* .findSites */ .A)(tree, entries);
    const units = Array.from(sites.values(), (site) => unitAt(tree, site));
    return { units: units.sort(_entry_index_js__WEBPACK_IMPORTED_MODULE_6__/* .byPath */ .f), gaps: strayGaps(tree, entries, sites) };
}
function unitAt(tree, site) {
    const { mount } = tree.spec;
    const folder = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .reportPath */ .eG)(mount, site.folder);
    const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .reportPath */ .eG)(mount, site.path);
    const real = site.entries.map((entry) => (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o)(tree, entry).entry?.path ?? entry);
    const unit = {
        kind: site.kind,
        path: site.path === '' && tree.spec.kind === 'archive' ? path.replace(/!$/, '') : path,
        folder,
        folderName: (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .join */ .fj)(mount.trail, site.folder)),
        entries: [...new Set(real)].map((entry) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .reportPath */ .eG)(mount, entry)),
    };
    return site.isPackaged ? { ...unit, ...packagedEntries(tree, site.path) } : unit;
}
function packagedEntries(tree, path) {
    const reader = new _contents_js__WEBPACK_IMPORTED_MODULE_1__/* .ContentReader */ .pC(tree, new _budget_js__WEBPACK_IMPORTED_MODULE_0__/* .Budget */ ._());
    const archive = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o)(tree, path).entry;
    if (archive?.kind === 'file')
        reader.read(archive);
    const entries = reader.files.map((file) => file.path).filter((member) => _layout_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF.test(member));
    const [first] = entries.sort((a, b) => a.length - b.length);
    if (first === undefined)
        return {};
    const folder = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(first);
    return { entries, folder, folderName: `${folder}/`.endsWith(_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .MEMBER_SEPARATOR */ .X) ? '' : (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(folder) };
}
/** The gaps among entries that no unit owns. */
function strayGaps(tree, entries, sites) {
    const strays = entries.filter((entry) => entry.kind !== 'file' && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(sites, entry.path));
    if (strays.length === 0)
        return [];
    const skills = [...sites.values()].filter((site) => site.kind === 'skill');
    const homes = new Set(skills.map((site) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(site.path)));
    return strays.flatMap((entry) => {
        if (entry.kind === 'unreadable')
            return [(0,_contents_js__WEBPACK_IMPORTED_MODULE_1__/* .gapAt */ .Ui)(tree, entry)];
        const mayHoldSkills = homes.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(entry.path)) || _layout_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_HOME */ .gt.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .join */ .fj)(tree.spec.mount.trail, entry.path));
        if (!mayHoldSkills || entry.kind === 'special')
            return [];
        const resolution = entry.kind === 'link' ? (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o)(tree, entry.path) : { entry, via: [] };
        if (!resolution.entry)
            return resolution.problem === 'missing' ? [] : [(0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .linkGap */ .d)(tree, entry.path, resolution)];
        if (resolution.entry.kind !== 'submodule')
            return [];
        return [(0,_contents_js__WEBPACK_IMPORTED_MODULE_1__/* .gapAt */ .Ui)(tree, { ...resolution.entry, path: entry.path })];
    });
}


/***/ }),

/***/ 90025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ unitsAt),
/* harmony export */   IU: () => (/* binding */ loneSite),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   ij: () => (/* binding */ asLoneSite)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _archive_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90719);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45766);
/* harmony import */ var _entry_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27816);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79247);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87104);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75261);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69689);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35006);










const MARKDOWN = /^(?:md|mdx|mdc|markdown)$/;
const MODULE = /^(?:py|[cm]?[jt]s|[jt]sx)$/;
const MANIFEST = /^(?:json[c5]?|ya?ml|toml|)$/;
const MCP_KEY = /\b(?:mcpServers|mcp_servers|context_servers|input_?[sS]chema|modelcontextprotocol)\b|"(?:mcp|servers|tools|packages|remotes)"\s*:\s*[[{]/;
const SETTINGS_KEY = /"(?:hooks|permissions)"\s*:\s*\{/;
/**
 * The units at or below some report paths. A path inside a unit selects that unit, and a lone file becomes one.
 * A path that the tree lacks selects nothing.
 */
function unitsAt(tree, paths) {
    const selection = select(tree, paths);
    const units = [...selection.sites.values()].filter(selection.includes).map((site) => (0,_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .unitAt */ .aP)(tree, site));
    return { units: units.sort(_entry_index_js__WEBPACK_IMPORTED_MODULE_9__/* .byPath */ .f), gaps: selection.gaps };
}
function select(tree, paths) {
    const entries = tree.list('');
    const sites = (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .findSites */ .A)(tree, entries);
    if (!paths)
        return { sites, includes: () => true, gaps: (0,_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .strayGaps */ .dv)(tree, entries, sites) };
    const places = [];
    const gaps = [];
    for (const reported of paths) {
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .treePath */ .ON)(tree.spec.mount, reported.replaceAll('\\', '/'));
        if (path === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${reported} is outside the scanned tree.`);
        const resolution = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o)(tree, path);
        const { entry } = resolution;
        if (!entry && resolution.problem !== 'missing')
            gaps.push((0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkGap */ .d)(tree, path, resolution));
        if (!entry)
            continue;
        const owner = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nearest */ .pA)(sites, entry.path);
        if (entry.kind === 'file' && !owner)
            sites.set(entry.path, loneSite(tree, entry));
        const holdsUnits = entry.kind === 'folder' && [...sites.keys()].some((place) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(place, entry.path));
        places.push(holdsUnits ? entry.path : (owner?.path ?? entry.path));
        // A skill that is only linked from here lies elsewhere.
        for (const link of tree.list(entry.path).filter(({ kind }) => kind === 'link')) {
            const target = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o)(tree, link.path).entry;
            if (target?.kind === 'folder' && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nearest */ .pA)(sites, link.path))
                places.push(target.path);
        }
    }
    const includes = ({ path }) => places.some((place) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, place));
    const strays = (0,_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .strayGaps */ .dv)(tree, entries.filter(includes), sites);
    return { sites, includes, gaps: [...gaps, ...strays] };
}
/** The unit that a file is when someone names it. */
function loneSite(tree, file) {
    const site = asLoneSite(tree, file);
    if (site)
        return site;
    const name = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .reportPath */ .eG)(tree.spec.mount, file.path);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${name} is not a skill, an archive, an MCP manifest, a tool module or a Markdown file.`);
}
function asLoneSite(tree, file) {
    const { path } = file;
    const site = { path, folder: (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(path), entries: [path] };
    const known = (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .projectFile */ .g)(tree, path);
    if (known)
        return { ...site, ...known };
    const bytes = tree.read(file, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.textFileBytes);
    if (bytes ? (0,_archive_index_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveFormatsOf */ .Gl)(bytes).length > 0 : _layout_js__WEBPACK_IMPORTED_MODULE_4__/* .ARCHIVE_NAME */ .rX.test(path)) {
        return { ...site, kind: 'skill', isPackaged: true };
    }
    const kind = loneKind((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .extensionOf */ .je)(path), bytes);
    return kind && { ...site, kind };
}
function loneKind(extension, bytes) {
    if (MARKDOWN.test(extension))
        return 'document';
    if (MODULE.test(extension))
        return 'tools';
    if (!MANIFEST.test(extension))
        return undefined;
    // One that is too large to look into is taken at its word, and becomes a gap.
    if (!bytes)
        return 'mcp';
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeText */ .g7)(bytes);
    return SETTINGS_KEY.test(text) && !/input_?schema/i.test(text) ? 'settings' : MCP_KEY.test(text) ? 'mcp' : undefined;
}


/***/ }),

/***/ 52815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ POLICY_FILE),
/* harmony export */   RF: () => (/* binding */ isExcluded),
/* harmony export */   Rm: () => (/* binding */ applyAcceptances),
/* harmony export */   _d: () => (/* binding */ isExpired),
/* harmony export */   mk: () => (/* binding */ applyRuleSettings),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
/* harmony import */ var _snippet_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3032);

const POLICY_FILE = '.skill-scan.yml';
const DEFAULT_POLICY = {
    file: POLICY_FILE,
    gate: {},
    trustedHosts: [],
    excludePaths: [],
    customRules: [],
    rules: [],
    accept: [],
};
/** Leaving out a folder leaves out every unit below it. */
function isExcluded({ excludePaths }, unitPath) {
    if (excludePaths.length === 0)
        return false;
    for (let end = unitPath.length; end > 0; end = unitPath.lastIndexOf('/', end - 1)) {
        const path = unitPath.slice(0, end);
        if (excludePaths.some((pattern) => pattern.matches(path)))
            return true;
    }
    return false;
}
/** Settings go into the rules before analysis, so that a rule that is off or lowered cannot displace another. */
function applyRuleSettings(set, settings) {
    const byRule = new Map(settings.map(({ rule, setting }) => [rule, setting]));
    const rules = set.rules.flatMap((rule) => {
        const setting = byRule.get(rule.id);
        if (setting === 'off')
            return [];
        return setting ? { ...rule, severity: setting, adjust: [] } : rule;
    });
    return { ...set, rules };
}
/** An entry holds through its last day. `today` is a date in the same form, `2027-06-30`. */
function isExpired({ expires }, today) {
    return expires !== undefined && expires < today;
}
/** Marks what the entries accept, and adds each entry that applied to `used`. */
function applyAcceptances(analysis, entries, used) {
    if (entries.length === 0)
        return analysis;
    function mark(item, covers) {
        const covering = entries.filter(covers);
        for (const entry of covering)
            used.add(entry);
        const [first] = covering;
        if (!first)
            return item;
        return { ...item, accepted: { reason: first.reason, ...(first.expires && { expires: first.expires }) } };
    }
    return {
        ...analysis,
        findings: analysis.findings.map((finding) => mark(finding, (entry) => coversFinding(entry, finding))),
        unscanned: analysis.unscanned.map((gap) => mark(gap, (entry) => coversGap(entry, gap, analysis.skill.path))),
    };
}
function coversFinding({ rule, fingerprint }, finding) {
    return rule === finding.ruleId && (fingerprint === undefined || fingerprint === finding.fingerprint);
}
function coversGap({ file, sha256 }, gap, skillPath) {
    return sha256 !== undefined && sha256 === gap.sha256 && file === (0,_snippet_js__WEBPACK_IMPORTED_MODULE_0__/* .pathWithin */ .RY)(skillPath, gap.file);
}


/***/ })

};
