export const id = 679;
export const ids = [679];
export const modules = {

/***/ 92679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeWithServices: () => (/* binding */ executeWithServices)
});

// EXTERNAL MODULE: ./src/analyze/declarations/index.ts + 6 modules
var declarations = __webpack_require__(85605);
// EXTERNAL MODULE: ./src/scan/inspect.ts + 1 modules
var inspect = __webpack_require__(93287);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/scan/services.ts


/** Asks the services that the options turn on, loading each only then. It never rejects: a failure is a skipped check. */
async function consultServices(profiles, analyses, rules, { online, semantic }) {
    const attempt = async (check, action, ask) => {
        const nothing = (reason) => ({ check, facts: [], skipped: [reason] });
        // Nothing leaves the machine for an answer that no rule would read.
        const isRead = rules.rules.some(({ match }) => match.some((condition) => condition.action?.includes(action)));
        if (!isRead)
            return nothing('All of its rules are turned off.');
        try {
            return { check, ...(await ask()) };
        }
        catch (error) {
            return nothing(`The check failed: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    };
    const pending = [];
    if (online && profiles.length > 0) {
        pending.push(attempt('online', 'advisory', async () => {
            const { checkDependencies } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(816)]).then(__webpack_require__.bind(__webpack_require__, 97816));
            return checkDependencies(profiles.map(declarations/* dependenciesOf */.h), online === true ? {} : online);
        }));
    }
    if (semantic && profiles.length > 0) {
        pending.push(attempt('semantic', 'opinion', async () => {
            const { judgeUnits } = await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(959), __webpack_require__.e(718)]).then(__webpack_require__.bind(__webpack_require__, 25718));
            return judgeUnits(profiles, analyses, rules.catalogues.content, semantic === true ? {} : semantic);
        }));
    }
    const answers = await Promise.all(pending);
    return {
        facts: profiles.map((_, index) => answers.flatMap(({ facts }) => facts[index] ?? [])),
        skippedChecks: answers.flatMap(({ check, skipped }) => skipped.map((reason) => ({ check, reason }))),
        usage: answers.find(({ usage }) => usage)?.usage,
    };
}

;// CONCATENATED MODULE: ./src/scan/consult.ts



/** The services read whole profiles and share one budget, so all units stay in this thread until they have answered. */
async function executeWithServices(engine, jobs, rules, options, { isWanted, onAnalysed }) {
    const asked = [];
    for (const job of jobs) {
        const { head, base } = (0,inspect/* mapSides */.$c)(job, (side) => (0,inspect/* contained */.k_)(side.unit, () => {
            const { profile, revision } = (0,inspect/* inspect */.Nn)(engine, side, job);
            return { ...revision, profile };
        }));
        if (!isWanted(job, { head, base }))
            continue;
        if (head?.profile)
            asked.push({ job, head: { ...head, profile: head.profile }, base });
        else
            onAnalysed(job, { head, base });
    }
    const profiles = asked.map(({ head }) => head.profile);
    const analyses = asked.map(({ head }) => head.analysis);
    const { facts, ...execution } = await consultServices(profiles, analyses, rules, options);
    for (const [index, { job, head, base }] of asked.entries()) {
        const rejudged = (profile, added) => (0,inspect/* contained */.k_)(profile.unit, () => (0,inspect/* revisionOf */.DT)(profile, engine.judge(profile, added), job));
        const added = facts[index] ?? [];
        if (added.length === 0) {
            onAnalysed(job, { head, base });
            continue;
        }
        const before = base?.profile
            ? { ...base, ...rejudged(base.profile, factsAlsoIn(base.profile, head.profile, added)) }
            : base;
        onAnalysed(job, { head: { ...head, ...rejudged(head.profile, added) }, base: before });
    }
    return execution;
}
/** Only the head is sent to a service. What it says of a package or a text that the base also has is true there too. */
function factsAlsoIn(base, head, facts) {
    const dependencies = { head: (0,declarations/* dependenciesOf */.h)(head), base: (0,declarations/* dependenciesOf */.h)(base) };
    return facts.flatMap((fact) => {
        const file = pathInBase(fact.span.file, base, head);
        const span = fact.target?.kind === 'package'
            ? sameDependency(fact, file, dependencies)
            : sameText(fact.span, textOf(head, fact.span.file), file, textOf(base, file));
        return span ? [{ ...fact, span }] : [];
    });
}
function pathInBase(file, { unit: base }, { unit: head }) {
    if (base.path === head.path)
        return file;
    if (file === head.path)
        return base.path;
    const prefixOf = (path) => (path === '.' ? '' : `${path}/`);
    return file.startsWith(prefixOf(head.path)) ? prefixOf(base.path) + file.slice(prefixOf(head.path).length) : file;
}
function sameDependency({ span, target }, file, { head, base }) {
    const isNamed = ({ ecosystem, name }) => `${ecosystem}/${name}` === target?.value;
    const now = head.find((item) => item.span.file === span.file && item.span.start === span.start && isNamed(item));
    if (!now)
        return undefined;
    const same = base.filter((item) => isNamed(item) && item.version === now.version && item.span.file === file);
    const repeats = head.filter((item) => isNamed(item) && item.version === now.version && item.span.file === span.file);
    return same[repeats.indexOf(now)]?.span;
}
/** The second occurrence of a text is old only if the base has a second. */
function sameText({ start, end }, head, file, base) {
    const text = head.slice(start, end);
    if (text === '')
        return undefined;
    let inHead = head.indexOf(text);
    let inBase = base.indexOf(text);
    while (inHead >= 0 && inHead < start && inBase >= 0) {
        inHead = head.indexOf(text, inHead + 1);
        inBase = base.indexOf(text, inBase + 1);
    }
    return inBase < 0 ? undefined : { file, start: inBase, end: inBase + text.length };
}
function textOf(profile, path) {
    const file = profile.files.get(path);
    return file?.kind === 'text' ? file.text : '';
}


/***/ })

};
