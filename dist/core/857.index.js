export const id = 857;
export const ids = [857];
export const modules = {

/***/ 68857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ rule),
/* harmony export */   Q: () => (/* binding */ report),
/* harmony export */   readStoredReport: () => (/* binding */ readStoredReport)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37428);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_passage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29065);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71799);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11502);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9074);






// Objects are loose and later fields have defaults: a report of schema version 1 reads in every release.
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const position = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1);
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0);
const score = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(100);
const severity = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC);
const confidence = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIDENCES */ .ix);
const standing = {
    isNew: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    accepted: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ reason: text, expires: text.optional() }).optional(),
};
const finding = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ruleId: text,
    category: text,
    title: text,
    detail: text,
    fix: text,
    severity,
    confidence,
    file: text,
    line: position,
    column: position,
    endLine: position.optional(),
    endColumn: position.optional(),
    evidence: text,
    revealed: text.optional(),
    reach: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_passage_js__WEBPACK_IMPORTED_MODULE_4__/* .REACHES */ .kN).default('bundled'),
    flow: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ file: text, line: position, label: text })).optional(),
    fingerprint: text,
    lineHash: text.optional(),
    ...standing,
})
    .transform((value) => ({
    ...value,
    endLine: value.endLine ?? value.line,
    endColumn: value.endColumn ?? value.column + 1,
}));
const result = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    skill: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ name: text, path: text, kind: text }),
    score,
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['PASS', 'WARN', 'FAIL', 'DANGER']),
    recommendation: text,
    permissions: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ bins: texts, env: texts, tools: texts }),
    capabilities: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ id: text, file: text, line: position })),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(finding),
    unscanned: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ file: text, reason: text, sha256: text.optional(), ...standing })),
    change: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['added', 'modified', 'renamed', 'removed']),
        previousPath: text.optional(),
        previousScore: score.optional(),
        addedCapabilities: texts,
        removedCapabilities: texts,
        fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(finding),
    })
        .optional(),
    policyPath: text.optional(),
    exportedTo: text.optional(),
});
const rule = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    id: text,
    category: text,
    analyzer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .ANALYZERS */ .AX),
    severity,
    confidence,
    title: text,
    description: text,
    fix: text,
    threat: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ owasp: text.optional(), stride: text.optional(), cwe: position.optional() }),
});
const notice = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['note', 'warning', 'error']),
    message: text,
    file: text.optional(),
    line: position.optional(),
});
const report = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1, 'this release reads only schema version 1'),
    tool: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('skill-scan'),
    version: text,
    rulesVersion: text,
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'incomplete']),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(result),
    skippedChecks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ check: text, reason: text })),
    gate: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([..._model_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC, 'never']), minScore: score, allowIncomplete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })
        .default(() => ({ ..._gate_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_GATE */ .sV })),
    notices: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(notice).default([]),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(rule).default([]),
    base: text.optional(),
    commit: text.optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ index: position, count: position })
        .refine((shard) => shard.index <= shard.count, 'the index is greater than the count')
        .optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ model: text, requests: count, inputTokens: count, outputTokens: count }).optional(),
});
function readStoredReport(json, name) {
    const parsed = report.safeParse(parseJson(json, name), { reportInput: true });
    if (parsed.success)
        return { ...parsed.data, rules: rulesOf(parsed.data) };
    const [issue] = parsed.error.issues;
    const where = zod__WEBPACK_IMPORTED_MODULE_6__/* .toDotPath */ .sR(issue?.path ?? []) || 'the top level';
    const problem = issue?.input === undefined ? `${where} is missing` : `${where}: ${issue.message}`;
    throw notAReport(name, problem);
}
function parseJson(json, name) {
    if (json.trim() === '')
        throw notAReport(name, 'it is empty');
    try {
        return JSON.parse(json);
    }
    catch (error) {
        // The parser's own message quotes the file, which may be anything.
        const offset = /at position (\d+)/.exec((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1];
        const where = offset ? ` at line ${json.slice(0, Number(offset)).split('\n').length}` : '';
        throw notAReport(name, `it is not valid JSON${where}`);
    }
}
function notAReport(name, problem) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${name} is not a skill-scan report (${problem}). Write one with --format json.`);
}
/** A rule that the report does not describe is rebuilt from its worst finding. */
function rulesOf({ rules, results }) {
    const known = new Map(rules.map((info) => [info.id, info]));
    const undescribed = results.flatMap(({ findings }) => findings).filter(({ ruleId }) => !known.has(ruleId));
    for (const found of undescribed.sort((a, b) => (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity))) {
        const { ruleId: id, category, severity, confidence, title, fix } = found;
        if (known.has(id))
            continue;
        known.set(id, {
            id,
            category,
            analyzer: 'static',
            severity,
            confidence,
            title,
            description: title,
            fix,
            threat: {},
        });
    }
    return [...known.values()];
}



/***/ })

};
