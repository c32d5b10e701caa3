export const id = 57;
export const ids = [57];
export const modules = {

/***/ 85438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanOwners: () => (/* binding */ scanOwners)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _source_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91994);
/* harmony import */ var _source_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45766);
/* harmony import */ var _source_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37692);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75261);
/* harmony import */ var _source_referrers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25726);
/* harmony import */ var _source_select_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90025);
/* harmony import */ var _policy_source_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69345);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78802);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45442);











async function scanOwners(files, options, cwd) {
    if (options.base !== undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('A list of files cannot be combined with a base.');
    const terms = (0,_terms_js__WEBPACK_IMPORTED_MODULE_10__/* .termsOf */ .f)(await (0,_policy_source_js__WEBPACK_IMPORTED_MODULE_8__/* .namedPolicy */ .W0)(options, cwd, files), options);
    const repository = (0,_source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryRoot */ .Hn)(cwd);
    const tree = (0,_source_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryTree */ .u)(repository ?? cwd, cwd);
    const { mount } = tree.spec;
    const paths = new Set(files.map((file) => {
        const path = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .treePath */ .ON)(mount, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withSlashes */ .sq)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file))) || '.');
        if (path === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${file} is outside the ${repository ? 'repository' : 'working directory'}.`);
        return path;
    }));
    const { sites, gaps } = (0,_source_select_js__WEBPACK_IMPORTED_MODULE_7__/* .select */ .Lt)(tree, undefined);
    const ownersOf = (owned) => new Set([...owned].flatMap((path) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nearest */ .pA)(sites, path) ?? []));
    // The files that were not named are as they are in the last commit, where git can search them quickly.
    const commit = repository && (0,_source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveRevision */ .eZ)(repository, 'HEAD');
    const referrers = (0,_source_referrers_js__WEBPACK_IMPORTED_MODULE_6__/* .findReferrers */ .S)(commit ? new _source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitTree */ .xn(repository, commit, mount) : tree, sites, paths);
    const links = tree.list('').flatMap(({ kind, path }) => (kind === 'link' ? path : []));
    const owners = ownersOf(paths);
    const named = new Set([...paths].map((path) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .reportPath */ .eG)(mount, path)));
    const isAffected = ({ head }) => head.some((path) => named.has(path));
    const jobs = [...(referrers ? ownersOf([...referrers, ...links]) : sites.values())].map((site) => ({
        head: { tree, unit: (0,_source_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .unitAt */ .aP)(tree, site) },
        ...(!owners.has(site) && { isAffected }),
    }));
    const notices = options.config === undefined && owners.size > 0 ? (0,_policy_source_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadPolicyHint */ .dE)([tree]) : [];
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .runPlan */ .F)({ jobs, gaps: gaps.filter(({ file }) => named.has(file)), notices }, terms, options);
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


/***/ })

};
