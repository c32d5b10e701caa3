import { afterEach, describe, expect, it, vi } from 'vitest';
import { textOptionsFor, withProgress } from '../../src/adapters/cli/terminal.js';

describe('colour', () => {
  it.each([
    [true, {}, true],
    [false, {}, false],
    [true, { NO_COLOR: '1' }, false],
    [true, { NO_COLOR: '' }, true],
    [true, { TERM: 'dumb' }, false],
    [true, { FORCE_COLOR: '0' }, false],
    [false, { FORCE_COLOR: '1' }, true],
    [false, { FORCE_COLOR: '1', NO_COLOR: '1' }, true],
  ])('with a terminal: %s and %j is %s', (isTTY, env, color) => {
    expect(textOptionsFor({ isTTY }, env).color).toBe(color);
  });
});

describe('progress', () => {
  afterEach(() => vi.useRealTimers());

  async function drawn(isTTY: boolean, millisecondsEach: number) {
    vi.useFakeTimers();
    const written: string[] = [];
    const stream = { isTTY, write: (text: string) => written.push(text) };
    const work = async (onProgress?: (done: number, total: number) => void) => {
      for (const done of [1, 2]) {
        vi.advanceTimersByTime(millisecondsEach);
        onProgress?.(done, 2);
      }
    };
    await withProgress(work, stream, {});
    return written.join('');
  }

  it('counts on a terminal, and clears its line', async () => {
    expect((await drawn(true, 500)).split('\r\x1b[K')).toEqual([
      '',
      'Scanning skills: 1 of 2',
      'Scanning skills: 2 of 2',
      '',
    ]);
  });

  it('shows nothing for a quick scan or in a pipe', async () => {
    expect(await drawn(true, 10)).toBe('');
    expect(await drawn(false, 500)).toBe('');
  });
});
