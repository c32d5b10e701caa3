export const id = 479;
export const ids = [479];
export const modules = {

/***/ 16479:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./src/source/archive/tree.ts
var tree = __webpack_require__(52102);
// EXTERNAL MODULE: ./src/source/directory.ts
var directory = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/source/git.ts + 1 modules
var git = __webpack_require__(37692);
// EXTERNAL MODULE: ./src/source/memory.ts
var memory = __webpack_require__(94298);
// EXTERNAL MODULE: ./src/source/submodules.ts
var submodules = __webpack_require__(55870);
;// CONCATENATED MODULE: ./src/source/open.ts





/** Opens the tree that another thread described with `tree.spec`. */
function openTree(spec) {
    switch (spec.kind) {
        case 'directory':
            return new directory/* DirectoryTree */.G(spec.folder, spec.mount);
        case 'git':
            if (spec.hasSubmodules)
                return (0,submodules/* checkoutTree */.p)(spec.repository, spec.commit, spec.mount);
            return new git/* GitTree */.xn(spec.repository, spec.commit, spec.mount);
        case 'archive':
            return (0,tree/* archiveTree */.H)(spec.bytes, spec.name, spec.mount);
        case 'memory':
            return (0,memory/* memoryTree */.KJ)(spec.files, spec.mount);
    }
}

// EXTERNAL MODULE: ./src/scan/engine.ts + 140 modules
var scan_engine = __webpack_require__(5534);
// EXTERNAL MODULE: ./src/scan/inspect.ts + 1 modules
var inspect = __webpack_require__(93287);
// EXTERNAL MODULE: ./src/scan/pool.ts
var pool = __webpack_require__(53247);
;// CONCATENATED MODULE: ./src/scan/worker.ts




// A failure here ends the thread, and the pool carries on without it.
void (0,pool/* servePool */.A)(async ({ rules, trustedHosts, trees: specs }) => {
    const engine = await (0,scan_engine.createEngine)(rules, { trustedHosts });
    const trees = specs.map(openTree);
    return (task) => (0,inspect/* runTask */.ZZ)(engine, trees, task);
});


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
