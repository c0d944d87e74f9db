import { codedError } from '../../../../core/coded-message.ts';

/** The built-in lists that are fetched on demand, before compression. A test keeps these true. */
export const DOWNLOAD_KILOBYTES: Partial<Record<string, number>> = { french: 140, spanish: 250 };

export const LARGEST_LIST_MB = 100;

/** It is apart from the reader, so that a page can refuse a file before it reads any of it. */
export function checkListSize(bytes: number): void {
  if (bytes > LARGEST_LIST_MB * 1_000_000)
    throw codedError('list-too-large', 'The word list is over the limit of {most} MB.', {
      most: LARGEST_LIST_MB,
    });
}
