import { expect, test, vi } from 'vitest';
import { eager, lazy } from './lazy.ts';

const used = (source) => new Promise((resolve) => source.use(resolve));

test('an eager value is used at once', () => {
  const act = vi.fn();
  eager('module').use(act);
  expect(act).toHaveBeenCalledExactlyOnceWith('module');
});

test('a lazy value is downloaded once, at its first use, and used in order', async () => {
  const download = vi.fn(async () => 'module');
  const source = lazy(download);
  expect(download).not.toHaveBeenCalled();

  const calls = [];
  source.use(() => calls.push('first'));
  source.use(() => calls.push('second'));
  expect([source.value, calls]).toEqual([undefined, []]);
  await used(source);
  source.use(() => calls.push('at once'));
  expect([source.value, calls]).toEqual(['module', ['first', 'second', 'at once']]);
  expect(download).toHaveBeenCalledOnce();
});

test('a failed download drops the calls that waited, and the next use tries again', async () => {
  const download = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue('module');
  const source = lazy(download);
  const dropped = vi.fn();
  source.use(dropped);
  await vi.waitFor(() => expect(download.mock.settledResults[0].type).toBe('rejected'));
  expect(await used(source)).toBe('module');
  expect(dropped).not.toHaveBeenCalled();
});
