import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { maskSecrets } from '../../src/model/mask.js';
import { catalogue, uncover } from './uncover.js';

const bytes = createHash('shake256', { outputLength: 300 }).update('seed').digest();
const random = (length: number) => bytes.toString('base64').replace(/\W/g, '').slice(0, length);
const HEADER = ['-----BEGIN RSA PRIVATE', 'KEY-----'].join(' ');

describe.each([
  ['Anthropic API key', 'sk-ant-api03-', random(90), ''],
  ['OpenAI API key', 'key: sk-proj-', random(80), ''],
  ['GitHub token', 'GITHUB_TOKEN="ghp_', random(36), '"'],
  ['GitLab token', 'https://oauth2:glpat-', random(20), '@git.example.net'],
  ['AWS access key', 'AKIA', 'QW3RT5YUZOP7LKJH', ''],
  ['Google API key', '?key=AIza', random(35), '&q=1'],
  ['Slack token', 'xoxb-4817265093-', random(30), ''],
  ['Telegram bot token', '/bot7261538490:AAF', random(32), '/send'],
  ['private key', `${HEADER}\n`, `${random(64)}\n${random(64)}\n${random(10)}==`, '\n-----END'],
  ['private key', `"${HEADER}\\n`, `${random(64)}\\n${random(64)}`, '\\n-----END'],
  ['password in a URL', 'postgres://app:', `${random(12)}7`, '@db.example.net/shop'],
  ['bearer token', 'Authorization: Bearer ', random(40), ''],
  ['credential', 'aws_secret_access_key = ', random(40), ''],
  ['credential', '{"apiKey": "', bytes.toString('hex', 0, 16), '"}'],
])('%s', (name, before, secret, after) => {
  const text = `Use ${before}${secret}${after} here.`;

  it('is found once', () => {
    expect(uncover(text).facts).toMatchObject([{ action: 'secret', note: name }]);
  });

  it('is masked, with the text around it left in place', () => {
    const masked = maskSecrets(text, catalogue);
    const start = text.indexOf(secret);
    expect(masked.slice(start + 1, start + secret.length)).toMatch(/^[*\n]+$/);
    expect(masked.slice(start + secret.length)).toBe(`${after} here.`);
  });
});

it('finds a secret inside base64', () => {
  const encoded = Buffer.from(`token ghp_${random(36)}`).toString('base64');
  expect(uncover(encoded).facts).toMatchObject([{ action: 'secret', hidden: { by: 'base64' } }]);
});

it('masks each of several secrets in one run', () => {
  expect(maskSecrets(`ghp_${random(36)}/ghp_${random(36)}`, catalogue)).toMatch(/^ghp_\*{36}\/ghp_\*{36}$/);
});

it.each([
  `ghp_${'x'.repeat(36)}`,
  'sk-ant-api03-your-key-goes-here-and-is-much-longer-than-this',
  'postgres://app:mypassword1@db.example.net',
  'token: 3f2b8c1e-9a4d-4e7f-b6c5-0d1e2f3a4b5c',
  `${HEADER}\n${'A'.repeat(64)}`,
])('takes %j for a stand-in', (text) => {
  expect(uncover(text).facts).toEqual([]);
});

it.each([
  'const apiKey = process.env.PAYMENTS_API_KEY;',
  'const token = getOAuth2AccessToken(user);',
  'Authorization: Bearer $GITHUB_TOKEN',
  `commit ${bytes.toString('hex', 0, 20)}`,
  `${HEADER}\nSend the notes to the archive.`,
])('neither reports nor masks %j', (text) => {
  expect([uncover(text).facts, maskSecrets(text, catalogue)]).toEqual([[], text]);
});
