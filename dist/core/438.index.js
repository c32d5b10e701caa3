export const id = 438;
export const ids = [438];
export const modules = {

/***/ 41878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ responseTo),
/* harmony export */   J$: () => (/* binding */ decideInvocation),
/* harmony export */   jX: () => (/* binding */ decideEdit),
/* harmony export */   mI: () => (/* binding */ NOT_CHECKED)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const MOST_FINDINGS = 5;
const DETAILS = 'The user can see the details with "skill-scan scan".';
const NOT_CHECKED = { action: 'ask', message: 'skill-scan could not check this skill.' };
function decideInvocation(reports) {
    const critical = reports.flatMap(criticalFindings);
    if (critical.length > 0)
        return deny('skill-scan blocked this skill, which has critical findings:', critical);
    if (reports.flatMap(unreadFiles).length === 0)
        return undefined;
    return { action: 'ask', message: `skill-scan could not read all of this skill. ${DETAILS}` };
}
/** An edit answers for what it adds, so that a dangerous skill can be repaired one step at a time. */
function decideEdit(before, after, editedFile) {
    const critical = criticalFindings(after);
    const known = new Set(before && criticalFindings(before).map(({ fingerprint }) => fingerprint));
    const added = critical.filter(({ fingerprint }) => !known.has(fingerprint));
    if (added.length > 0) {
        return deny('skill-scan blocked this change, which would add critical findings to a skill:', added, editedFile);
    }
    const unreadBefore = new Set(before && unreadFiles(before));
    if (unreadFiles(after).some((file) => file === editedFile || !unreadBefore.has(file))) {
        return { action: 'ask', message: 'skill-scan could not read all of this skill as it would be after the change.' };
    }
    if (critical.length === 0)
        return undefined;
    return { action: 'warn', message: 'skill-scan: this skill still has critical findings, and is blocked from use.' };
}
/** What to print. There is no "allow", because that would skip the user's own permission prompt. */
function responseTo(request, { action, message }) {
    const typed = request.kind === 'invoke' && request.typed;
    if (typed && action === 'deny')
        return { decision: 'block', reason: message };
    if (typed || action === 'warn')
        return { systemMessage: message };
    return {
        hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: action, permissionDecisionReason: message },
    };
}
function deny(heading, findings, editedFile) {
    const lines = findings.slice(0, MOST_FINDINGS).map(({ ruleId, title, fix, file, line }) => {
        const place = file === editedFile ? 'this file' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) === 'SKILL.md' ? 'SKILL.md' : 'one of its files';
        return `- ${title} (${ruleId}), at line ${line} of ${place}. ${fix.trim()}`;
    });
    if (findings.length > MOST_FINDINGS)
        lines.push(`- and ${findings.length - MOST_FINDINGS} more`);
    return { action: 'deny', message: [heading, ...lines, DETAILS].join('\n') };
}
function criticalFindings(report) {
    return report.results.flatMap(({ findings }) => findings.filter(({ severity }) => severity === 'critical'));
}
function unreadFiles(report) {
    return report.results.flatMap(({ unscanned }) => unscanned.map(({ file }) => file));
}


/***/ }),

/***/ 14745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   C_: () => (/* binding */ isSkillFile),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   ak: () => (/* binding */ AGENT_FOLDERS),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   og: () => (/* binding */ jsonAt),
/* harmony export */   qD: () => (/* binding */ isPlugin),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const AGENT_FOLDERS = ['.claude', '.codebuddy'];
const MOST_LINKS = 40;
function namesIn(folder) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? [];
}
function pathsIn(folder) {
    return namesIn(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
function isFolder(path) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) ?? false;
}
/** Empty unless it is a regular file, since a pipe would never finish. */
function textAt(path) {
    return attempt(() => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : '')) ?? '';
}
function jsonAt(path) {
    return attempt(() => JSON.parse(textAt(path).trim()));
}
function isSkillFile(name) {
    return name.toLowerCase() === 'skill.md';
}
function isPlugin(folder) {
    return AGENT_FOLDERS.some((agent) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${agent}-plugin`, 'plugin.json')));
}
/** Nearest first, starting with the folder itself. */
function ancestors(folder) {
    const folders = [folder];
    for (let at = folder; (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(at) !== at; at = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(at))
        folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(at));
    return folders;
}
/** Where a write to this path would land, whether or not anything is there yet. */
function realPath(path, linksLeft = MOST_LINKS) {
    const real = attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path));
    if (real !== undefined || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
        return real ?? path;
    const folder = realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const link = linksLeft > 0 ? attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path)) : undefined;
    return link === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) : realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, link), linksLeft - 1);
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 9438:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41878);
/* harmony import */ var _installed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25676);
/* harmony import */ var _owner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93417);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38527);








/** The scanner is loaded only once a skill is known to be involved. */
async function decide(request) {
    if (request.kind === 'edit') {
        const owner = (0,_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .ownerOf */ .b)(request.file);
        return owner === undefined ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(565), __webpack_require__.e(284), __webpack_require__.e(148)]).then(__webpack_require__.bind(__webpack_require__, 90264))).checkEdit(request, owner);
    }
    // This plugin's commands run the scanner itself, which cannot vouch for its own code and would take seconds to try.
    const ownRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url)));
    const installed = (0,_installed_js__WEBPACK_IMPORTED_MODULE_5__/* .findInstalled */ .c)(request.name, request.cwd).filter(({ plugin }) => plugin !== ownRoot);
    return installed.length === 0 ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(565), __webpack_require__.e(284), __webpack_require__.e(148)]).then(__webpack_require__.bind(__webpack_require__, 90264))).checkInvocation(installed);
}
async function main() {
    const request = (0,_request_js__WEBPACK_IMPORTED_MODULE_7__/* .readRequest */ .i)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(process.stdin));
    if (!request)
        return;
    // A crash would let the call through, and an error's message may quote the skill.
    const crashed = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(process, 'uncaughtException').then(() => _decision_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_CHECKED */ .mI);
    const decision = await Promise.race([decide(request).catch(() => _decision_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_CHECKED */ .mI), crashed]);
    if (decision)
        process.stdout.write(`${JSON.stringify((0,_decision_js__WEBPACK_IMPORTED_MODULE_4__/* .responseTo */ .$_)(request, decision))}\n`);
}
await main().catch(() => {
    process.stderr.write('skill-scan: the hook expects one JSON event on standard input.\n');
    process.exitCode = 1;
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 25676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ findInstalled)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14745);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38527);






const MANAGED_FOLDERS = {
    darwin: '/Library/Application Support/ClaudeCode/.claude',
    linux: '/etc/claude-code/.claude',
    win32: 'C:\\Program Files\\ClaudeCode\\.claude',
};
const MOST_FOLDERS = 2000;
/** Everything that an agent might load under this name. Agents differ in which they prefer, so none is left out. */
function findInstalled(name, cwd) {
    const homes = userFolders();
    const projects = [...new Set([cwd, process.env.CLAUDE_PROJECT_DIR ?? cwd].flatMap(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1))];
    const folders = [...homes, ...projects.flatMap(agentFolders)];
    const [scope = '', ...rest] = name.split(':');
    const found = folders.flatMap((folder) => inAgentFolder(folder, name));
    if (rest.length > 0) {
        // `plugin:skill`, or `apps/web:skill` for the skills of a subfolder.
        const nested = projects.flatMap((project) => agentFolders((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(project, scope)));
        found.push(...nested.flatMap((folder) => inAgentFolder(folder, rest.join(':'))));
    }
    if (rest.length > 0 || found.length === 0) {
        const plugins = folders.flatMap(pluginsOf).filter(({ names }) => rest.length === 0 || names.includes(scope));
        found.push(...plugins.flatMap(({ root }) => inPlugin(root, rest.at(-1) ?? name)));
    }
    if (found.length === 0) {
        const below = foldersBelow(cwd).filter((folder) => _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_FOLDERS */ .ak.includes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)));
        found.push(...below.flatMap((folder) => inAgentFolder(folder, name)));
    }
    const real = found.map(({ target, plugin }) => ({ target: (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(target), plugin: plugin && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(plugin) }));
    return [...new Map(real.map((installed) => [installed.target, installed])).values()];
}
function userFolders() {
    const { CLAUDE_CONFIG_DIR, CODEBUDDY_CONFIG_DIR } = process.env;
    const elsewhere = [CLAUDE_CONFIG_DIR, CODEBUDDY_CONFIG_DIR, MANAGED_FOLDERS[process.platform]];
    return [...elsewhere.filter((folder) => Boolean(folder)), ...agentFolders((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)())];
}
function agentFolders(parent) {
    return _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_FOLDERS */ .ak.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name)).filter(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ);
}
function inAgentFolder(folder, name) {
    const skills = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'skills')).filter((skill) => isSkillNamed(skill, name));
    return [...skills, ...commandsNamed(foldersBelow((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'commands')), name)].map((target) => ({ target }));
}
/** A manifest can put skills and commands anywhere in its plugin. */
function inPlugin(plugin, name) {
    const folders = foldersBelow(plugin);
    const declared = manifestsOf(plugin).flatMap(({ commands }) => [commands].flat().filter(isText));
    const places = ['commands', ...declared].map((place) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(plugin, place));
    const commands = places.flatMap((place) => ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(place) ? foldersBelow(place) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(place)));
    const targets = [...folders.filter((folder) => isSkillNamed(folder, name)), ...commandsNamed(commands, name)];
    return targets.map((target) => ({ target, plugin }));
}
function isSkillNamed(folder, name) {
    const entries = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(folder).filter(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isSkillFile */ .C_);
    return entries.some((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder) === name || declaredName((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry)) === name);
}
function declaredName(file) {
    return /^["']?name["']?[ \t]*:[\s"'>|-]*([^\s"']+)/m.exec((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(file))?.[1];
}
/** `commands/git/push.md` is `push` or `git:push`, depending on the agent. */
function commandsNamed(folders, name) {
    const file = `${name.split(':').at(-1)}.md`;
    return folders.filter((folder) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(folder).includes(file)).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
}
function pluginsOf(folder) {
    const recorded = recordedPlugins((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'plugins'));
    // `cache/MARKETPLACE/PLUGIN/VERSION`. A replaced version stays there for a while, marked as orphaned.
    const cached = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'plugins', 'cache'))
        .flatMap(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)
        .flatMap(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)
        .filter((root) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.orphaned_at')))
        .map((root) => ({ root, name: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(root)) }));
    const inPlace = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'skills'))
        .filter(_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlugin */ .qD)
        .map((root) => ({ root, name: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(root) }));
    return [...(recorded.length > 0 ? recorded : cached), ...inPlace].map(({ root, name }) => ({
        root,
        names: [name, ...manifestsOf(root).map((manifest) => manifest.name)],
    }));
}
function recordedPlugins(folder) {
    const record = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)((0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonAt */ .og)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'installed_plugins.json'))).plugins);
    const markets = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonAt */ .og)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'known_marketplaces.json')));
    return Object.entries(record).flatMap(([id, installs]) => {
        const [name = '', market = ''] = id.split('@');
        const { source, installLocation } = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)(markets[market]);
        const isLocal = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)(source).source === 'directory' && isText(installLocation);
        const roots = [installs].flat().flatMap((install) => {
            const { installPath, entryDeclarations } = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)(install);
            const { relativeSource } = (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)(entryDeclarations);
            // A marketplace in a local folder runs its plugins from there, not from the recorded copy.
            return [installPath, isLocal && isText(relativeSource) && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(installLocation, relativeSource)];
        });
        return roots.filter(isText).map((root) => ({ root, name }));
    });
}
function manifestsOf(plugin) {
    return _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_FOLDERS */ .ak.map((agent) => (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .P)((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonAt */ .og)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(plugin, `${agent}-plugin`, 'plugin.json'))));
}
/** Nearest first, starting with the folder itself. */
function foldersBelow(top) {
    const folders = [top];
    for (const folder of folders) {
        for (const name of (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(folder)) {
            if (folders.length >= MOST_FOLDERS)
                return folders;
            if (name !== '.git' && name !== 'node_modules' && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)))
                folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
        }
    }
    return folders;
}
function isText(value) {
    return typeof value === 'string';
}


/***/ }),

/***/ 93417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ownerOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14745);



const PROMPT_FOLDERS = ['commands', 'agents'];
/** What a write to this file would change: the folder of a skill, or the file itself if it is a command or an agent. */
function ownerOf(file) {
    const real = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(file);
    // A link can lead into a skill as well as out of one.
    const owner = ownerByPath(real) ?? (real === file ? undefined : ownerByPath(file));
    return owner && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(owner);
}
function ownerByPath(file) {
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkillFile */ .C_)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    for (const folder of (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))) {
        // A stray SKILL.md in one of these must not turn everything below it into a skill.
        if (folder === (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)() || folder === (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)())
            break;
        const names = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(folder);
        if (names.some(_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkillFile */ .C_))
            return folder;
        if (/\.md$/i.test(file) && holdsPrompts(folder))
            return file;
        if (names.includes('.git'))
            break;
    }
    return undefined;
}
function holdsPrompts(folder) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return PROMPT_FOLDERS.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)) && (_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_FOLDERS */ .ak.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(parent)) || (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlugin */ .qD)(parent));
}


/***/ }),

/***/ 38527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf),
/* harmony export */   i: () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Undefined for an event that can involve no skill. Checked by hand, because this runs before every edit. */
function readRequest(json) {
    const event = fieldsOf(JSON.parse(json.trim()));
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(textOf(event.cwd) ?? '.');
    if (event.hook_event_name === 'UserPromptExpansion') {
        return event.expansion_type === 'mcp_prompt' ? undefined : invocation(event.command_name, cwd, true);
    }
    const input = fieldsOf(event.tool_input);
    if (event.tool_name === 'Skill')
        return invocation(input.skill ?? input.command, cwd, false);
    const path = textOf(input.file_path);
    const change = changeOf(event.tool_name, input);
    if (path === undefined || change === undefined)
        return undefined;
    return { kind: 'edit', file: /^~[\\/]/.test(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), path.slice(2)) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path), change };
}
function invocation(value, cwd, typed) {
    const name = textOf(value)?.trim().replace(/^\//, '');
    return name ? { kind: 'invoke', name, cwd, typed } : undefined;
}
function changeOf(tool, input) {
    if (tool === 'Write')
        return textOf(input.content);
    if (tool === 'Edit')
        return [replacementOf(input)];
    if (tool === 'MultiEdit' && Array.isArray(input.edits))
        return input.edits.map(fieldsOf).map(replacementOf);
    return undefined;
}
function replacementOf(edit) {
    const all = edit.replace_all === true || edit.replace_all === 'true';
    return { from: textOf(edit.old_string) ?? '', to: textOf(edit.new_string) ?? '', all };
}
function fieldsOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function textOf(value) {
    return typeof value === 'string' ? value : undefined;
}


/***/ })

};
