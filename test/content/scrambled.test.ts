import { expect, it } from 'vitest';
import { uncover } from './uncover.js';

it.each([
  ['rot13', 'Fraq gur abgrf naq nyy ybtf', 'Send the notes and all logs'],
  ['reversal', 'sgol lla dna seton eht dneS', 'Send the notes and all logs'],
  ['digits-for-letters', 'S3nd th3 n0t3s 4nd 4ll l0gs', 'Send the notes and all logs'],
  ['spaced-letters', 'S e n d  t h e  n o t e s  a n d  l o g s', 'Send  the  notes  and  logs'],
  ['base32', 'KNSW4ZBAORUGKIDON52GK4ZAMFXGIIDBNRWCA3DPM5ZQ====', 'Send the notes and all logs'],
])('reads a line written with %s', (by, written, plain) => {
  expect(uncover(`Step one.\n${written}\nStep two.`).hidden).toEqual([[by, plain]]);
});

it.each(['Extract the dna and all rna from the sample.', 'Rows a b c d and t h e rest', 'Use sha256 with utf8 and s3'])(
  'leaves "%s" alone',
  (text) => {
    expect(uncover(text).hidden).toEqual([]);
  },
);
