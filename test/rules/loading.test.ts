import { describe, expect, test } from 'vitest';
import { builtinRules } from '../../src/rules/builtin.js';
import { addCustomRules } from '../../src/rules/compile.js';
import { findRule, selectRules } from '../../src/rules/select.js';

const RULE = `id: house/no-drafts
severity: medium
title: Draft text
description: Drafts are not for publishing.
fix: Finish it.
patterns:
  - regex: '\\bdraft\\b'
examples: { match: [A draft.], ignore: [A giraffe.] }
`;

const add = (text) => addCustomRules(builtinRules(), [{ path: 'r.yml', text }]);

describe('a rule file', () => {
  test('adds its rule and changes the rules version', () => {
    const { ruleSet } = add(RULE);
    expect(findRule(ruleSet, 'house/no-drafts')).toMatchObject({ category: 'house', analyzer: 'static', custom: true });
    expect(ruleSet.version).not.toBe(builtinRules().version);
  });

  test.each([
    [RULE.replace('severity', 'severty'), 'r.yml:2: Unknown key "severty". Did you mean severity?'],
    [RULE.replace('medium', 'meduim'), /r\.yml:2: .*Did you mean medium\?/],
    [RULE.replace('fix: Finish it.\n', ''), '"fix" is missing'],
    [RULE.replace('\\bdraft', '(?<=a)(x)\\1'), /r\.yml:7: .*RE2/],
    [RULE.replace('house/no-drafts', 'execution/remote-script'), 'already taken'],
    [`${RULE}match: { action: sned }\n`, 'r.yml:9: Unknown action "sned". Did you mean send?'],
    [`${RULE}replaces: [execution/remote-script]\n`, 'Only built-in rules'],
    [RULE.replace('Draft text', 'Note: draft'), /r\.yml:3: .*Quote/],
    [RULE.replace('severity: ', 'severity:\u00a0'), 'no-break'],
    [`\`\`\`yaml\n${RULE}\`\`\`\n`, 'fence'],
  ])('names a mistake and its line (%#)', (text, message) => {
    expect(() => add(text)).toThrow(message);
  });
});

describe('selecting rules', () => {
  test('intersects every filter', () => {
    const selection = { analyzers: ['code'], categories: ['destruction'], exclude: ['destruction/miner'] };
    const ids = selectRules(builtinRules(), selection).rules.map(({ id }) => id);
    expect(ids).toContain('destruction/wipe');
    expect(ids.filter((id) => !id.startsWith('destruction/') || id === 'destruction/miner')).toEqual([]);
  });

  test('suggests the id that was meant', () => {
    expect(() => selectRules(builtinRules(), { exclude: ['remote-script'] })).toThrow('execution/remote-script?');
  });

  test('finds a rule by its SARIF id', () => {
    expect(findRule(builtinRules(), 'execution/remote-script/medium').id).toBe('execution/remote-script');
  });
});
