import { setImmediate as nextTurn } from 'node:timers/promises';

/** Works on every item, so that a damaged one holds up no other. Rejects with the first failure, at the end. */
export async function oneByOne<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  let failure: unknown;
  for (const item of items) {
    await work(item).catch((error: unknown) => {
      failure ??= error;
    });
    // SQLite answers at once, so no request would otherwise be served until the last was done.
    await nextTurn();
  }
  if (failure) throw failure;
}

export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
