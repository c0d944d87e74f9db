// Reaches into online play's storage, from any page of the app's origin.

/** Lays the database out as version 1 did. It is to be called before the app has run. */
export async function plantOnline(page, url, contents) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(({ localStorage: items, stores }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open('tileturn-online /', 1);
    request.onupgradeneeded = () => {
      for (const name of ['player', 'games', 'chats', 'moves', 'unsent']) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of Object.entries(stores[name] ?? {})) store.put(value, key);
      }
    };
    return new Promise((resolve) => request.addEventListener('success', () => resolve()));
  }, contents);
}

export function storedOnline(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tileturn-online /'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      stores[name] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }
    database.close();
    return stores;
  });
}
