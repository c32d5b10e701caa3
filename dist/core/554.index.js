export const id = 554;
export const ids = [554];
export const modules = {

/***/ 58554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  emptyReport: () => (/* binding */ emptyReport),
  explainRule: () => (/* reexport */ explainRule),
  listRules: () => (/* reexport */ listRules),
  mergeReports: () => (/* reexport */ mergeReports),
  parseReport: () => (/* binding */ parseReport),
  passes: () => (/* reexport */ verdict_gate/* passes */.WE),
  scan: () => (/* binding */ scan),
  scanContent: () => (/* reexport */ scan_content/* scanContent */.n),
  scanFiles: () => (/* binding */ scanFiles),
  scanRepository: () => (/* binding */ scanRepository),
  statusOf: () => (/* reexport */ score/* statusOf */.c2),
  testRules: () => (/* reexport */ testRules),
  validate: () => (/* binding */ validate),
  validateContent: () => (/* binding */ validateContent)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/rules/builtin.ts
var builtin = __webpack_require__(33792);
// EXTERNAL MODULE: ./src/source/memory.ts
var memory = __webpack_require__(94298);
// EXTERNAL MODULE: ./src/source/text.ts
var source_text = __webpack_require__(35006);
// EXTERNAL MODULE: ./src/verdict/gate.ts
var verdict_gate = __webpack_require__(9074);
// EXTERNAL MODULE: ./src/scan/content.ts
var scan_content = __webpack_require__(33284);
// EXTERNAL MODULE: ./src/scan/options.ts
var scan_options = __webpack_require__(56383);
// EXTERNAL MODULE: ./src/scan/run.ts + 6 modules
var run = __webpack_require__(78802);
// EXTERNAL MODULE: ./src/source/directory.ts
var directory = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/source/entry-index.ts
var entry_index = __webpack_require__(27816);
// EXTERNAL MODULE: ./src/source/target.ts + 1 modules
var target = __webpack_require__(6935);
// EXTERNAL MODULE: ./src/scan/policy-source.ts
var policy_source = __webpack_require__(69345);
// EXTERNAL MODULE: ./src/scan/terms.ts
var scan_terms = __webpack_require__(45442);
;// CONCATENATED MODULE: ./src/scan/targets.ts







async function scanTargets(names, options, cwd) {
    const local = names.filter((name) => !(0,target/* isRemote */.Vx)(name));
    // Before any target, so that a wrong option does not cost a fetch.
    const terms = (0,scan_terms/* termsOf */.f)(await (0,policy_source/* namedPolicy */.W0)(options, cwd, local), options);
    const targets = [];
    try {
        for (const name of new Set(await (0,target/* expandTargets */.Vq)(names, cwd)))
            targets.push((0,target/* resolveTarget */.u1)(name, cwd));
        const seesPolicy = options.config === undefined && local.length > 0;
        const notices = seesPolicy ? (0,policy_source/* unreadPolicyHint */.dE)([(0,directory/* directoryTree */.u)(cwd, cwd), ...targets.map(({ tree }) => tree)]) : [];
        return await (0,run/* runPlan */.F)({ ...planOf(targets), notices }, terms, options);
    }
    finally {
        for (const target of targets)
            target.close();
    }
}
/** Where targets overlap, a unit is scanned once: in the widest tree, which holds the most of what it refers to. */
function planOf(targets) {
    const depthOf = ({ tree: { spec } }) => (spec.kind === 'directory' ? spec.folder.length : 0);
    const found = new Map();
    for (const { tree, units, commit } of targets.toSorted((a, b) => depthOf(a) - depthOf(b))) {
        for (const unit of units) {
            const earlier = found.get(unit.path);
            if (!earlier)
                found.set(unit.path, { tree, unit, commit });
            else if (earlier.commit !== commit) {
                throw new errors/* UsageError */.eb(`Two targets hold a different ${JSON.stringify(unit.path)}. Scan them one at a time.`);
            }
        }
    }
    const gaps = new Map(targets.flatMap((target) => target.gaps).map((gap) => [gap.file, gap]));
    const commits = new Set(targets.map(({ commit }) => commit));
    return {
        jobs: [...found.values()].sort((a, b) => (0,entry_index/* byPath */.f)(a.unit, b.unit)).map((head) => ({ head })),
        gaps: [...gaps.values()].filter(({ file }) => !found.has(file)),
        commit: commits.size === 1 ? targets[0]?.commit : undefined,
        folders: targets.filter(isWholeFolder).map(({ tree }) => tree.spec.mount.root),
    };
}
/** A target that is one file has its folder as its tree too. */
function isWholeFolder({ tree, units }) {
    const [first] = units;
    return tree.spec.kind === 'directory' && (units.length > 1 || first?.path === first?.folder);
}

// EXTERNAL MODULE: ./src/source/layout.ts
var layout = __webpack_require__(79247);
// EXTERNAL MODULE: ./src/verdict/recommendation.ts
var recommendation = __webpack_require__(5694);
;// CONCATENATED MODULE: ./src/scan/validation.ts



/** Format rules rate a breach of the specification `low` or above, and a note `info`. */
const FORMAT_ONLY = { categories: ['format'], failOn: 'low' };
/** Drops what has no say in the format: the hint at a policy, and unread files other than a unit's own entry. */
function asValidation(report) {
    const results = report.results.map((result) => {
        const unscanned = result.unscanned.filter((gap) => hidesFormat(gap, result));
        if (unscanned.length === result.unscanned.length)
            return result;
        return { ...result, unscanned, recommendation: (0,recommendation/* recommend */.v)({ ...result, unscanned, powers: [] }) };
    });
    return { ...report, results, notices: [], outcome: (0,verdict_gate/* outcomeOf */.sG)({ results, gate: report.gate, notices: [] }) };
}
function hidesFormat({ file }, { skill }) {
    return file === skill.path || layout/* SKILL_FILE */.LF.test(file) || layout/* PLUGIN_MANIFEST */.MC.test(file);
}

// EXTERNAL MODULE: ./src/model/order.ts
var order = __webpack_require__(26553);
// EXTERNAL MODULE: ./src/verdict/result.ts
var verdict_result = __webpack_require__(18364);
;// CONCATENATED MODULE: ./src/verdict/merge.ts




const MOST_NAMED = 10;
/** What must be equal for reports to be parts of one scan. */
const SHARED = {
    'skill-scan version': (report) => report.version,
    'rules version': (report) => report.rulesVersion,
    'number of shards': (report) => report.shard?.count.toString(),
    commit: (report) => report.commit,
    base: (report) => report.base,
    thresholds: ({ gate }) => `fail-on ${gate.failOn}, min-score ${gate.minScore}, allow-incomplete ${gate.allowIncomplete}`,
};
/** Joins all the shards of one scan, or unsharded scans of different skills, and decides the outcome again. */
function mergeReports(reports) {
    const [first] = reports;
    if (!first)
        throw new errors/* UsageError */.eb('There are no reports to merge.');
    requireOneScan(first, reports);
    requireEveryShardOnce(reports);
    const ordered = reports.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
    const results = ordered.flatMap((report) => report.results).sort(verdict_result/* compareResults */.ex);
    const repeated = results.find((result, index) => index > 0 && (0,verdict_result/* compareResults */.ex)(result, results[index - 1] ?? result) === 0);
    if (repeated)
        throw new errors/* UsageError */.eb(`${JSON.stringify(repeated.skill.path)} is in more than one of the reports.`);
    const { schemaVersion, tool, version, rulesVersion, gate, base, commit } = first;
    const notices = distinct(ordered.flatMap((report) => report.notices));
    const rules = new Map(ordered.flatMap((report) => report.rules).map((rule) => [rule.id, rule]));
    const usage = totalUsage(ordered.flatMap((report) => report.usage ?? []));
    // A report from another release may hold a cause of failure that this one does not know.
    const outcomes = new Set([(0,verdict_gate/* outcomeOf */.sG)({ results, gate, notices }), ...reports.map((report) => report.outcome)]);
    return {
        schemaVersion,
        tool,
        version,
        rulesVersion,
        outcome: ['fail', 'incomplete'].find((outcome) => outcomes.has(outcome)) ?? 'pass',
        results,
        skippedChecks: distinct(ordered.flatMap((report) => report.skippedChecks)),
        gate,
        notices,
        rules: [...rules.values()].sort((a, b) => (0,order/* compareText */.n)(a.id, b.id)),
        ...(base && { base }),
        ...(commit && { commit }),
        ...(usage && { usage }),
    };
}
function requireOneScan(first, reports) {
    for (const [name, valueOf] of Object.entries(SHARED)) {
        const odd = reports.find((report) => valueOf(report) !== valueOf(first));
        if (!odd)
            continue;
        const values = [first, odd].map((report) => valueOf(report) ?? 'none').join(' against ');
        throw new errors/* UsageError */.eb(`The reports are not from one scan: they differ in ${name} (${values}).`);
    }
}
function requireEveryShardOnce(reports) {
    const count = reports[0]?.shard?.count ?? 0;
    const seen = new Set();
    for (const { index } of reports.flatMap((report) => report.shard ?? [])) {
        if (seen.has(index))
            throw new errors/* UsageError */.eb(`Shard ${index}/${count} is given more than once.`);
        seen.add(index);
    }
    const missing = [];
    for (let index = 1; index <= count && missing.length < MOST_NAMED; index++) {
        if (!seen.has(index))
            missing.push(`${index}/${count}`);
    }
    if (missing.length === 0)
        return;
    const more = count - seen.size - missing.length;
    const named = missing.join(', ') + (more > 0 ? ` and ${more} more` : '');
    throw new errors/* UsageError */.eb(missing.length === 1 ? `Shard ${named} is missing.` : `Shards ${named} are missing.`);
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function totalUsage(usages) {
    if (usages.length === 0)
        return undefined;
    const sum = (key) => usages.reduce((n, usage) => n + usage[key], 0);
    return {
        model: distinct(usages.map(({ model }) => model)).join(', '),
        requests: sum('requests'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
    };
}

// EXTERNAL MODULE: ./src/verdict/score.ts
var score = __webpack_require__(26975);
// EXTERNAL MODULE: ./src/model/rule.ts
var rule = __webpack_require__(71799);
// EXTERNAL MODULE: ./src/rules/select.ts
var rules_select = __webpack_require__(27375);
// EXTERNAL MODULE: ./src/verdict/policy.ts
var verdict_policy = __webpack_require__(52815);
// EXTERNAL MODULE: ./src/scan/rule-files.ts
var rule_files = __webpack_require__(83037);
;// CONCATENATED MODULE: ./src/scan/reference.ts









/** The rules that a scan with these options would run. */
async function listRules(options = {}) {
    return (await rulesFor(options, false)).rules.map(rule/* ruleInfo */.PI);
}
async function explainRule(id, options = {}) {
    if (typeof id !== 'string')
        throw new errors/* UsageError */.eb('A rule id is a string, such as exfiltration/credentials-sent.');
    return (0,rule/* ruleInfo */.PI)((0,rules_select/* findRule */.I)(await rulesFor(options, true), id));
}
/** Runs the examples of the custom rules, from folders and from a policy, through the real pipeline. */
async function testRules(options) {
    (0,scan_options/* checkOptions */.Jr)(options);
    const cwd = (0,external_node_path_.resolve)(options.cwd ?? '.');
    const { ruleFiles = [] } = await (0,policy_source/* namedPolicy */.W0)(options, cwd, []);
    const files = (0,rule_files/* distinctFiles */.EV)([...ruleFiles, ...(0,rule_files/* ruleFilesOnDisk */.Q2)(options.customRules ?? [], cwd)]);
    if (files.length === 0) {
        const lead = options.config === undefined ? '' : `${options.config} has no custom-rules. `;
        throw new errors/* UsageError */.eb(`${lead}Name a folder of rules to test: skill-scan rules --test DIR`);
    }
    const { addCustomRules } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(815), __webpack_require__.e(856), __webpack_require__.e(632)]).then(__webpack_require__.bind(__webpack_require__, 86632));
    const { checkExamples } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(410), __webpack_require__.e(605), __webpack_require__.e(534), __webpack_require__.e(38)]).then(__webpack_require__.bind(__webpack_require__, 48038));
    const { ruleSet, examples } = addCustomRules((0,builtin/* builtinRules */.D)(), files);
    return checkExamples(ruleSet, examples);
}
async function rulesFor(options, keepOff) {
    (0,scan_options/* checkOptions */.Jr)(options);
    const { policy, rules } = await (0,policy_source/* namedPolicy */.W0)(options, (0,external_node_path_.resolve)(options.cwd ?? '.'), []);
    const settings = policy.rules.filter(({ setting }) => !(keepOff && setting === 'off'));
    return (0,verdict_policy/* applyRuleSettings */.mk)((0,rules_select/* selectRules */.u)(rules, options), settings);
}

;// CONCATENATED MODULE: ./src/scan/index.ts
















/** Scans skills, trees of skills, archives, manifests, tool modules, Markdown files and git URLs. */
async function scan(targets, options = {}) {
    (0,scan_options/* checkList */.RJ)('targets', targets);
    const cwd = checkedCwd(options);
    if (targets.length === 0)
        throw new errors/* UsageError */.eb('Name at least one target.');
    if (options.base === undefined)
        return scanTargets(targets, options, cwd);
    const { scanWorkingTree } = await __webpack_require__.e(/* import() */ 140).then(__webpack_require__.bind(__webpack_require__, 46140));
    return scanWorkingTree(targets, options.base, options, cwd);
}
/** Scans the units that own or reach some files, as a commit hook needs. With none, it is a pass. */
async function scanFiles(files, options = {}) {
    (0,scan_options/* checkList */.RJ)('files', files);
    const { scanOwners } = await __webpack_require__.e(/* import() */ 57).then(__webpack_require__.bind(__webpack_require__, 85438));
    return scanOwners(files, options, checkedCwd(options));
}
/** Scans a commit, or what it changes, as the Action needs. With no skills, it is a pass. */
async function scanRepository(options) {
    const { scanCommits } = await __webpack_require__.e(/* import() */ 140).then(__webpack_require__.bind(__webpack_require__, 46140));
    return scanCommits(options, checkedCwd(options));
}
/** Format findings only. The outcome is `fail` on a breach of the specification. */
async function validate(targets, options = {}) {
    const { cwd, jobs, onProgress } = options;
    return asValidation(await scan(targets, { cwd, jobs, onProgress, ...FORMAT_ONLY }));
}
async function validateContent(content) {
    return asValidation(await (0,scan_content/* scanContent */.n)(content, FORMAT_ONLY));
}
/** Reads a stored report in any common encoding. `name` says in an error which one was wrong. */
async function parseReport(stored, name) {
    const { readStoredReport } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(857)]).then(__webpack_require__.bind(__webpack_require__, 68857));
    return readStoredReport((0,source_text/* decodeText */.g7)((0,memory/* asBuffer */.bS)(stored)), name);
}
/** A passing report of nothing, to build on when a scan could not start. */
function emptyReport() {
    return (0,run/* reportOf */.E)([], { rules: (0,builtin/* builtinRules */.D)(), gate: { ...verdict_gate/* DEFAULT_GATE */.sV } }, []);
}
function checkedCwd(options) {
    (0,scan_options/* checkOptions */.Jr)(options);
    return (0,external_node_path_.resolve)(options.cwd ?? '.');
}


/***/ }),

/***/ 69345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ namedPolicy),
/* harmony export */   dE: () => (/* binding */ unreadPolicyHint),
/* harmony export */   tN: () => (/* binding */ repositoryPolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _source_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91994);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75261);
/* harmony import */ var _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52815);
/* harmony import */ var _rule_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83037);






/** Without a base, a policy applies only if the caller names it, so that a downloaded tree cannot excuse itself. */
async function namedPolicy(options, cwd, targets) {
    if (options.config === undefined)
        return defaults((0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleFilesOnDisk */ .Q2)(options.customRules ?? [], cwd));
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, options.config);
    const own = (0,_source_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryTree */ .u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), cwd);
    const holdsTargets = targets.every((target) => placeIn(own, target, cwd) !== undefined);
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX && holdsTargets ? own : (0,_source_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryTree */ .u)(cwd, cwd);
    return policyOnDisk(options.config, root, options, cwd);
}
/** A mistake in the policy is a notice here, never an exception, so that the report is still written. */
async function repositoryPolicy(trees, options, cwd) {
    const { head, base, trusted } = trees;
    const { config } = options;
    const path = config === undefined ? _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX : placeIn(head, config, cwd);
    if (path === undefined)
        return policyOnDisk(config ?? _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX, trusted, options, cwd);
    const named = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleFilesOnDisk */ .Q2)(options.customRules ?? [], cwd);
    const fallback = await defaults(named);
    if (!trusted) {
        const message = 'The base is not available, so the default policy applies and every finding counts.';
        return { ...fallback, notices: [{ level: 'warning', message }] };
    }
    const read = (tree) => readPolicy(() => (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettingsFile */ .ur)(tree, path), tree, named);
    const applied = await read(trusted);
    const notices = [];
    if (applied.mistake && trusted === head) {
        notices.push(noticeOf('error', 'The policy has a mistake, so the defaults apply.', applied.mistake));
    }
    else if (applied.mistake) {
        notices.push(noticeOf('warning', "The base's policy has a mistake, so the defaults apply.", applied.mistake));
    }
    else if (config !== undefined && applied.files.length === 0) {
        const isKnown = [head, base].some((tree) => tree?.entry(path));
        if (!isKnown)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The repository has no policy file ${config}.`);
        notices.push({ level: 'warning', message: `The base has no ${config}, so the default policy applies.` });
    }
    if (base && trusted !== head)
        notices.push(...editNotices(base === trusted ? applied : await read(base), await read(head)));
    return { ...(applied.loaded ?? fallback), root: head.spec.mount, notices };
}
/** Tells a person why the file that they wrote had no effect. */
function unreadPolicyHint(trees) {
    const tree = trees.find((candidate) => candidate.spec.kind === 'directory' && candidate.entry(_verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX));
    if (!tree)
        return [];
    const { root } = tree.spec.mount;
    const message = `${_verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX} was not applied. If it is your own, pass it with --config.`;
    return [{ level: 'note', message, file: root === '.' ? _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX : `${root}/${_verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .POLICY_FILE */ .CX}` }];
}
async function defaults(named) {
    return { policy: _verdict_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY */ .zj, rules: await (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesWith */ .qS)(named), notices: [] };
}
function placeIn(tree, name, cwd) {
    return (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(tree.spec.mount, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, name))) || '.');
}
async function policyOnDisk(name, root, options, cwd) {
    const { tree, path } = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .openNamed */ .S3)(name, cwd);
    const named = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleFilesOnDisk */ .Q2)(options.customRules ?? [], cwd);
    const { loaded, mistake } = await readPolicy(() => (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettingsFile */ .ur)(tree, path), root, named);
    if (mistake)
        throw mistake;
    return { ...loaded, root: root?.spec.mount };
}
/** `root` is where the policy's rule folders are read; `named` are the rule files that the caller adds. */
async function readPolicy(open, root, named) {
    let files = [];
    try {
        const source = open();
        if (!source)
            return { files, loaded: await defaults(named) };
        files = [source];
        const { parsePolicy, requireKnownRules } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(815), __webpack_require__.e(6), __webpack_require__.e(873)]).then(__webpack_require__.bind(__webpack_require__, 61873));
        const policy = parsePolicy(source.path, source.text);
        for (const { folder, line } of policy.customRules) {
            const found = root ? (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleFilesAt */ .t3)(root, folder === '.' ? '' : folder) : [];
            if (found.length === 0)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FileError */ .f6(source.path, line, `${folder} holds no rule: no .yml or .yaml file.`);
            files = files.concat(found);
        }
        const ruleFiles = files.slice(1);
        const rules = await (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesWith */ .qS)([...ruleFiles, ...named]);
        requireKnownRules(policy, rules);
        return { files, loaded: { policy, rules, ruleFiles, notices: [] } };
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FileError */ .f6)
            return { files, mistake: error };
        throw error;
    }
}
function editNotices(before, after) {
    const state = ({ files, mistake }) => JSON.stringify([files, mistake?.message]);
    if (state(before) === state(after))
        return [];
    if (after.mistake)
        return [noticeOf('error', 'This change leaves a mistake in the policy.', after.mistake)];
    const file = (after.files[0] ?? before.files[0])?.path;
    const verb = after.files.length === 0 ? 'removes' : 'edits';
    return [
        { level: 'note', message: `This change ${verb} the policy. That applies after merging, not to this scan.`, file },
    ];
}
function noticeOf(level, lead, { file, line, problem }) {
    return { level, message: `${lead} ${problem}`, file, line };
}


/***/ }),

/***/ 83037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ distinctFiles),
/* harmony export */   Q2: () => (/* binding */ ruleFilesOnDisk),
/* harmony export */   S3: () => (/* binding */ openNamed),
/* harmony export */   qS: () => (/* binding */ rulesWith),
/* harmony export */   t3: () => (/* binding */ ruleFilesAt),
/* harmony export */   ur: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _rules_builtin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33792);
/* harmony import */ var _source_directory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91994);
/* harmony import */ var _source_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49451);
/* harmony import */ var _source_links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87104);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75261);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35006);









const LARGEST_FILE = 1024 * 1024;
const YAML_FILE = /\.ya?ml$/i;
/** Reads a policy or rule file, through links that stay in the tree. Undefined if there is none. */
function readSettingsFile(tree, path) {
    const shown = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .reportPath */ .eG)(tree.spec.mount, path);
    const { entry, via } = (0,_source_links_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o)(tree, path);
    if (!entry && via.length === 0)
        return undefined;
    if (entry?.kind !== 'file')
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .FileError */ .f6(shown, 1, 'This is not a file, nor a link to one in the same tree.');
    let bytes;
    try {
        bytes = tree.read(entry, LARGEST_FILE);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .FileError */ .f6(shown, 1, `The file cannot be read: ${(0,_source_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .r)(error)}.`);
    }
    if (!bytes)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .FileError */ .f6(shown, 1, 'The file is larger than 1 MiB.');
    return { path: shown, text: (0,_source_text_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeText */ .g7)(bytes) };
}
/** The YAML files at or below a path of a tree. */
function ruleFilesAt(tree, path) {
    const { entry } = (0,_source_links_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o)(tree, path);
    const entries = entry?.kind === 'folder' ? tree.list(entry.path) : entry ? [entry] : [];
    return entries.filter((file) => YAML_FILE.test(file.path)).flatMap((file) => readSettingsFile(tree, file.path) ?? []);
}
/** Opens a file or folder that the caller named, and gives its path in the tree. */
function openNamed(name, cwd) {
    try {
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name));
        const from = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real).isDirectory())
            return { tree: (0,_source_directory_js__WEBPACK_IMPORTED_MODULE_4__/* .directoryTree */ .u)(real, from), path: '' };
        return { tree: (0,_source_directory_js__WEBPACK_IMPORTED_MODULE_4__/* .directoryTree */ .u)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real), from), path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(real) };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read ${name}: ${(0,_source_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .r)(error)}.`);
    }
}
function ruleFilesOnDisk(folders, cwd) {
    return folders.flatMap((folder) => {
        const { tree, path } = openNamed(folder, cwd);
        const files = ruleFilesAt(tree, path);
        if (files.length === 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${folder} holds no rule: no .yml or .yaml file.`);
        return files;
    });
}
/** A file that is named twice counts once, in its last version. */
function distinctFiles(files) {
    return [...new Map(files.map((file) => [file.path, file])).values()];
}
async function rulesWith(files) {
    if (files.length === 0)
        return (0,_rules_builtin_js__WEBPACK_IMPORTED_MODULE_3__/* .builtinRules */ .D)();
    const { addCustomRules } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(815), __webpack_require__.e(856), __webpack_require__.e(632)]).then(__webpack_require__.bind(__webpack_require__, 86632));
    return addCustomRules((0,_rules_builtin_js__WEBPACK_IMPORTED_MODULE_3__/* .builtinRules */ .D)(), distinctFiles(files)).ruleSet;
}


/***/ }),

/***/ 37692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xn: () => (/* binding */ GitTree),
  $G: () => (/* binding */ gitTree),
  wu: () => (/* reexport */ git_command/* mergeBase */.wu),
  Hn: () => (/* reexport */ git_command/* repositoryRoot */.Hn),
  eZ: () => (/* reexport */ git_command/* resolveRevision */.eZ)
});

// UNUSED EXPORTS: runGit, tryGit

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/source/git-command.ts
var git_command = __webpack_require__(46533);
;// CONCATENATED MODULE: ./src/source/blobs.ts

const LARGEST_BATCH = 16 * 1024 * 1024;
const MISSING = 'its content is not in this clone';
/** Reads git's blobs in batches, since starting git costs more than reading a skill. */
class Blobs {
    repository;
    /** A missing object has the size -1. */
    sizes = new Map();
    recent = new Map();
    older = new Map();
    recentBytes = 0;
    constructor(repository) {
        this.repository = repository;
    }
    /** `batch` gives the blobs worth asking about too, if git has to be asked. */
    size(id, batch) {
        if (!this.sizes.has(id))
            this.measure([id, ...batch()]);
        const size = this.sizes.get(id) ?? -1;
        if (size < 0)
            throw new Error(MISSING);
        return size;
    }
    read(id, batch) {
        const bytes = this.held(id) ?? this.fetch(id, batch());
        if (!bytes)
            throw new Error(MISSING);
        return bytes;
    }
    held(id) {
        return this.recent.get(id) ?? this.older.get(id);
    }
    measure(ids) {
        const unknown = new Set(ids.filter((id) => !this.sizes.has(id)));
        if (unknown.size === 0)
            return;
        for (const line of this.catFile('--batch-check', unknown).toString().split('\n')) {
            const [id = '', type, size] = line.split(' ');
            this.sizes.set(id, type === 'blob' ? Number(size) : -1);
        }
    }
    fetch(first, others) {
        this.measure(others);
        const ids = new Set([first]);
        let room = LARGEST_BATCH;
        for (const id of others) {
            const size = this.sizes.get(id) ?? -1;
            if (size < 0 || size > room || ids.has(id) || this.held(id))
                continue;
            ids.add(id);
            room -= size;
        }
        if (this.recentBytes > LARGEST_BATCH)
            [this.older, this.recent, this.recentBytes] = [this.recent, new Map(), 0];
        const output = this.catFile('--batch', ids);
        this.recentBytes += output.length;
        for (let at = 0; at < output.length;) {
            const start = output.indexOf('\n', at) + 1;
            const [id = '', type, size] = output.toString('latin1', at, start - 1).split(' ');
            const end = start + Number(size);
            if (type !== 'blob' || start === 0 || end > output.length)
                break;
            this.recent.set(id, output.subarray(start, end));
            at = end + 1;
        }
        return this.recent.get(first);
    }
    /** A failure part of the way leaves the objects before it usable. */
    catFile(mode, ids) {
        return (0,git_command/* tryGit */.Ii)(this.repository, ['cat-file', mode, '--buffer'], { input: `${[...ids].join('\n')}\n` }).stdout;
    }
}

// EXTERNAL MODULE: ./src/source/entry-index.ts
var entry_index = __webpack_require__(27816);
// EXTERNAL MODULE: ./src/source/paths.ts
var source_paths = __webpack_require__(75261);
;// CONCATENATED MODULE: ./src/source/git.ts







/** In files. */
const READ_AHEAD = { least: 24, most: 1500 };
const LONGEST_SEARCH = 16 * 1024;
/** A whole revision of the repository around `cwd`, read from its objects. Report paths start at `cwd`. */
function gitTree(cwd, revision) {
    const repository = (0,git_command/* repositoryRoot */.Hn)(cwd) ?? (0,external_node_path_.resolve)(cwd);
    const commit = (0,git_command/* resolveRevision */.eZ)(repository, revision);
    if (!commit)
        throw new errors/* UsageError */.eb(`The repository has no revision ${JSON.stringify(revision)}.`);
    return new GitTree(repository, commit, (0,source_paths/* mountAt */.LS)(repository, (0,external_node_path_.resolve)(cwd)));
}
class GitTree {
    repository;
    commit;
    spec;
    listed;
    blobs;
    expected = [];
    /** The stretch of the listing that was last read ahead. */
    window = { start: 0, length: 0 };
    constructor(repository, commit, mount) {
        this.repository = repository;
        this.commit = commit;
        this.blobs = new Blobs(repository);
        this.spec = { kind: 'git', repository, commit, mount };
    }
    list(folder) {
        return this.index.list(folder);
    }
    entry(path) {
        return this.index.entry(path);
    }
    size(file) {
        return this.blobs.size(idOf(file), () => this.batchFor(file));
    }
    read(file, maxBytes) {
        let chosen;
        const batch = () => (chosen ??= this.batchFor(file));
        return this.blobs.size(idOf(file), batch) > maxBytes ? undefined : this.blobs.read(idOf(file), batch);
    }
    pieces(file) {
        return [this.read(file, Infinity) ?? Buffer.alloc(0)];
    }
    prefetch(files) {
        this.expected = files;
    }
    search(words) {
        // A NUL may follow each character, so that UTF-16 matches too.
        const spell = (letter) => `[${letter === '/' ? '/\\\\' : letter}]\\x00?`;
        const pattern = words.map((word) => word.replace(/./g, spell)).join('|');
        if (pattern.length > LONGEST_SEARCH)
            return undefined;
        const flags = ['--text', '--no-textconv', '--no-color', '--full-name', '-l', '-z', '-i', '-P'];
        const { status, stdout } = (0,git_command/* tryGit */.Ii)(this.repository, ['grep', ...flags, '-e', pattern, this.commit, '--']);
        if (status !== 0 && status !== 1)
            return undefined;
        return (0,git_command/* records */.V0)(stdout).flatMap((record) => this.index.find(record.slice(this.commit.length + 1)) ?? []);
    }
    get index() {
        if (this.listed)
            return this.listed;
        const paths = new source_paths/* PathAllotter */.RG();
        const listing = (0,git_command/* runGit */.EO)(this.repository, ['ls-tree', '-r', '-z', '--full-tree', this.commit]);
        const entries = (0,git_command/* records */.V0)(listing).map((record) => {
            const tab = record.indexOf('\t');
            const kind = record.startsWith('120') ? 'link' : record.startsWith('160') ? 'submodule' : 'file';
            return { path: paths.allot(record.slice(tab + 1)), kind, id: record.slice(record.indexOf(' ', 7) + 1, tab) };
        });
        return (this.listed = new entry_index/* EntryIndex */.l(entries));
    }
    /** The files announced, then those that follow in the tree: more of them each time, while a scan moves forward. */
    batchFor(file) {
        const { sorted } = this.index;
        if (file.kind === 'link')
            return sorted.filter(({ kind }) => kind === 'link').map(idOf);
        const announced = this.expected.indexOf(file);
        const start = this.index.rank(file.path);
        let length = READ_AHEAD.least;
        if (announced >= 0) {
            const step = start - this.window.start;
            if (step > 0 && step <= this.window.length * 4)
                length = Math.min(READ_AHEAD.most, this.window.length * 2);
            this.window = { start, length };
        }
        const wanted = [...(announced < 0 ? [] : this.expected.slice(announced)), ...sorted.slice(start, start + length)];
        return wanted.filter(({ kind }) => kind === 'file').map(idOf);
    }
}
function idOf(file) {
    return file.id ?? '';
}


/***/ }),

/***/ 6935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vq: () => (/* binding */ expandTargets),
  Vx: () => (/* reexport */ isRemote),
  u1: () => (/* binding */ resolveTarget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/suggest.ts
var suggest = __webpack_require__(2691);
// EXTERNAL MODULE: ./src/source/archive/tree.ts
var archive_tree = __webpack_require__(52102);
// EXTERNAL MODULE: ./src/source/directory.ts
var directory = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/source/discover.ts
var discover = __webpack_require__(45766);
// EXTERNAL MODULE: ./src/source/failure.ts
var failure = __webpack_require__(49451);
// EXTERNAL MODULE: ./src/source/layout.ts
var layout = __webpack_require__(79247);
// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(75261);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/source/git-command.ts
var git_command = __webpack_require__(46533);
// EXTERNAL MODULE: ./src/source/git.ts + 1 modules
var git = __webpack_require__(37692);
;// CONCATENATED MODULE: ./src/source/remote.ts







const SCP_FORM = /^[\w.-]+@([a-z\d][a-z\d.-]*):(?!:)/i;
const WEB_VIEW = /^(https?:\/\/[^/]+\/[^/]+\/[^/]+?|https?:\/\/.+?(?=\/-\/))(?:\/-)?\/(?:tree|blob)\/([^?]+)/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]']);
const FETCH_TIMEOUT_MS = 10 * 60 * 1000;
function isRemote(target) {
    return /^[a-z][a-z\d+.-]+:(?:\/\/|:)/i.test(target) || SCP_FORM.test(target);
}
/** Takes `URL`, `URL#ref`, `URL#ref:folder`, `URL#:folder` and the address of a folder's page on GitHub or GitLab. */
function parseRemote(target) {
    const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(target.replace(/^git\+/, '')) ?? [];
    const [, repository, view] = WEB_VIEW.exec(address) ?? [];
    const url = repository ?? address;
    const parsed = parseUrl(url.replace(SCP_FORM, 'ssh://$1/'));
    const protocol = parsed?.protocol.slice(0, -1) ?? '';
    const isLocal = ['http', 'git'].includes(protocol) && LOOPBACK.has(parsed?.hostname ?? '');
    if (!parsed || !(['https', 'ssh', 'file'].includes(protocol) || isLocal)) {
        throw new errors/* UsageError */.eb(`Cannot fetch ${withoutCredentials(address)}: use an https, ssh or file URL.`);
    }
    const parts = partsOf(unescaped(parsed.pathname).replace(/\/?\.git\/?$/, ''));
    const name = parts.slice(protocol === 'file' ? -1 : -2).join('/') || 'repository';
    if (view)
        return { url, protocol, name, refThenFolder: partsOf(unescaped(view)).join('/'), folder: '' };
    const [, ref, folder = ''] = /^([^:]+)?:?(.*)$/s.exec(fragment) ?? [];
    return { url, protocol, name, ref, folder: partsOf(folder).join('/') };
}
/** Fetches one commit into a temporary bare repository, which `close` removes. Nothing is checked out. */
function fetchRemote(remote) {
    const repository = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'skill-scan-'));
    const close = () => {
        process.off('exit', close);
        (0,external_node_fs_.rmSync)(repository, { recursive: true, force: true });
    };
    process.on('exit', close);
    const contact = (args) => (0,git_command/* tryGit */.Ii)(repository, args, { protocols: [remote.protocol], timeoutMs: FETCH_TIMEOUT_MS });
    try {
        (0,git_command/* runGit */.EO)(repository, ['init', '--quiet', '--bare', '--template=']);
        const { ref = 'HEAD', folder } = remote.refThenFolder ? splitView(remote, contact) : remote;
        if (/^[-+^]|[\s:*?[\\~^]/.test(ref))
            throw new errors/* UsageError */.eb(`${JSON.stringify(ref)} is not a branch, tag or commit.`);
        const { status, problem } = contact(['fetch', '--quiet', '--depth=1', '--no-tags', '--', remote.url, ref]);
        const commit = status === 0 ? (0,git_command/* resolveRevision */.eZ)(repository, 'FETCH_HEAD') : undefined;
        if (!commit)
            throw new errors/* UsageError */.eb(withoutCredentials(`Cannot fetch ${remote.url}: ${problem}`));
        const tree = new git/* GitTree */.xn(repository, commit, { root: remote.name, trail: (0,paths/* nameOf */.Vb)(remote.name) });
        return { tree, commit, folder, close };
    }
    catch (error) {
        close();
        throw error;
    }
}
function splitView(remote, contact) {
    const path = remote.refThenFolder ?? '';
    const listing = contact(['ls-remote', '--heads', '--tags', '--', remote.url]).stdout.toString();
    const refs = listing.split('\n').map((line) => line.replace(/^\w+\trefs\/\w+\//, ''));
    const ref = refs.find((name) => name !== '' && `${path}/`.startsWith(`${name}/`)) ?? path.split('/')[0] ?? '';
    return { ref, folder: path.slice(ref.length + 1) };
}
function withoutCredentials(text) {
    return text.replace(/(https?:\/\/)[^/@\s]+@/gi, '$1');
}
function parseUrl(url) {
    return URL.canParse(url) ? new URL(url) : undefined;
}
function partsOf(path) {
    return path.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
}
function unescaped(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}

// EXTERNAL MODULE: ./src/source/select.ts
var source_select = __webpack_require__(90025);
;// CONCATENATED MODULE: ./src/source/target.ts














/** Opens what a person named. A target that is wrong, or has neither a unit nor a gap, is a `UsageError`. */
function resolveTarget(name, cwd = process.cwd()) {
    const target = isRemote(name) ? remoteTarget(name) : { ...localTarget(name, (0,external_node_path_.resolve)(cwd)), close: () => { } };
    if (target.units.length > 0 || target.gaps.length > 0)
        return target;
    target.close();
    throw new errors/* UsageError */.eb(`No skill found in ${withoutCredentials(name)}: it has no SKILL.md, command, agent, plugin or agent settings.`);
}
/** Expands patterns such as `skills/*`, for shells that do not. A name that exists is never a pattern. */
async function expandTargets(names, cwd = process.cwd()) {
    const expanded = [];
    for (const name of names) {
        if (isRemote(name) || !/[*?{]/.test(name) || (0,external_node_fs_.existsSync)(nativePath(name, cwd))) {
            expanded.push([name]);
            continue;
        }
        const { default: glob } = await __webpack_require__.e(/* import() */ 648).then(__webpack_require__.t.bind(__webpack_require__, 25648, 23));
        const options = { cwd, dot: true, onlyFiles: false, followSymbolicLinks: false, ignore: ['**/.git/**'] };
        const matches = await glob(name.replaceAll('\\', '/'), options);
        if (matches.length === 0)
            throw new errors/* UsageError */.eb(`Nothing matches ${name}.`);
        expanded.push(matches.sort());
    }
    return expanded.flat();
}
function remoteTarget(name) {
    const { folder, ...fetched } = fetchRemote(parseRemote(name));
    const { tree } = fetched;
    try {
        if (folder === '')
            return { ...fetched, ...(0,discover/* discoverUnits */.t)(tree) };
        if (!tree.entry(folder))
            throw new errors/* UsageError */.eb(`The repository has no ${folder} at that revision.`);
        return { ...fetched, ...(0,source_select/* unitsAt */.$j)(tree, [(0,paths/* reportPath */.eG)(tree.spec.mount, folder)]) };
    }
    catch (error) {
        fetched.close();
        throw error;
    }
}
/** A path written for Windows means the same everywhere, unless a file really has that name. */
function nativePath(name, cwd) {
    const literal = (0,external_node_path_.resolve)(cwd, name);
    return name.includes('\\') && !(0,external_node_fs_.existsSync)(literal) ? (0,external_node_path_.resolve)(cwd, name.replaceAll('\\', '/')) : literal;
}
function localTarget(name, cwd) {
    if (name === '')
        throw new errors/* UsageError */.eb('A target cannot be empty.');
    const path = nativePath(name, cwd);
    const stats = statTarget(name, path);
    if (stats.isDirectory())
        return folderTarget(path, cwd);
    if (!stats.isFile())
        throw new errors/* UsageError */.eb(`${name} is not a file or a folder.`);
    const slashed = (0,paths/* withSlashes */.sq)(path);
    if (layout/* SKILL_FILE */.LF.test(slashed))
        return folderTarget((0,external_node_path_.dirname)(path), cwd);
    const plugin = slashed.search(layout/* PLUGIN_MANIFEST */.MC);
    if (plugin >= 0)
        return folderTarget((0,external_node_path_.resolve)(`${slashed.slice(0, plugin)}/`), cwd);
    try {
        return fileTarget(path, cwd);
    }
    catch (error) {
        throw error instanceof errors/* UsageError */.eb ? error : new errors/* UsageError */.eb(`Cannot read ${name}: ${(0,failure/* causeOf */.r)(error)}.`);
    }
}
function statTarget(name, path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch (error) {
        if ((0,failure/* codeOf */.$)(error) !== 'ENOENT')
            throw new errors/* UsageError */.eb(`Cannot read ${name}: ${(0,failure/* causeOf */.r)(error)}.`);
        const isWebAddress = /^[\w-]+(?:\.[\w-]+)+\/[^/]+\/./.test(name);
        const hint = isWebAddress ? ` Did you mean https://${name}?` : (0,suggest/* suggest */.Z)((0,external_node_path_.basename)(path), namesIn((0,external_node_path_.dirname)(path)));
        throw new errors/* UsageError */.eb(`${name} does not exist.${hint}`);
    }
}
function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        return [];
    }
}
function folderTarget(folder, cwd) {
    const tree = new directory/* DirectoryTree */.G(folder, (0,paths/* mountAt */.LS)(folder, cwd));
    return { tree, ...(0,discover/* discoverUnits */.t)(tree) };
}
/** The tree is the file's folder, or its project's, so that what the file refers to can be read with it. */
function fileTarget(named, cwd) {
    // A link that a person names is followed; those that a tree holds are not.
    const isLink = (0,external_node_fs_.realpathSync)(named) !== (0,external_node_path_.resolve)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(named)), (0,external_node_path_.basename)(named));
    const slashed = (0,paths/* withSlashes */.sq)(isLink ? (0,external_node_fs_.realpathSync)(named) : named);
    const starts = [...layout/* PROJECT_FILES */._F.map(([, pattern]) => pattern), layout/* MARKETPLACE */.OC].map((file) => slashed.search(file));
    const start = starts.find((index) => index >= 0) ?? slashed.lastIndexOf('/');
    const folder = (0,external_node_path_.resolve)(`${slashed.slice(0, start)}/`);
    const tree = new directory/* DirectoryTree */.G(folder, (0,paths/* mountAt */.LS)(folder, cwd));
    const file = { path: slashed.slice(start + 1), kind: 'file' };
    const site = layout/* MARKETPLACE */.OC.test(file.path)
        ? { kind: 'plugin', path: file.path, folder: '', entries: [file.path] }
        : (0,source_select/* loneSite */.IU)(tree, file);
    return (site.isPackaged && archiveTarget(tree, site)) || { tree, units: [(0,discover/* unitAt */.aP)(tree, site)], gaps: [] };
}
/** Undefined for an archive that cannot be seen into in full: that is one unit, with a finding or a gap. */
function archiveTarget(outer, { path }) {
    const bytes = outer.read({ path, kind: 'file' }, limits/* LIMITS */.b.unpackedBytes);
    if (!bytes)
        return undefined;
    const tree = (0,archive_tree/* archiveTree */.H)(bytes, path, { root: `${(0,paths/* reportPath */.eG)(outer.spec.mount, path)}!`, trail: '' });
    if (tree.list('').some(({ problem }) => problem === archive_tree/* ENCRYPTED */.z))
        return undefined;
    const { units, gaps } = (0,discover/* discoverUnits */.t)(tree);
    return units.length === 0 && gaps.length > 0 ? undefined : { tree, units, gaps };
}


/***/ })

};
