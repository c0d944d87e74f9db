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

/**
 * Makes a device's storage fail while its `fault` cookie names how: `full` refuses every write, web storage's too, and
 * `unreadable` every opening of online play's database. The function that it gives sets that cookie.
 */
export async function addStorageFaults(device, url) {
  await device.addInitScript(() => {
    function failWhen(prototype, method, isFailing, name) {
      const real = prototype[method];
      prototype[method] = function (...args) {
        if (isFailing(...args)) throw new DOMException('Refused for the test', name);
        return real.apply(this, args);
      };
    }
    const has = (fault) => document.cookie.includes(`fault=${fault}`);
    failWhen(IDBObjectStore.prototype, 'put', () => has('full'), 'QuotaExceededError');
    failWhen(Storage.prototype, 'setItem', () => has('full'), 'QuotaExceededError');
    failWhen(
      IDBFactory.prototype,
      'open',
      (name) => has('unreadable') && name.includes('online'),
      'UnknownError',
    );
  });
  return (fault = 'none') => device.addCookies([{ name: 'fault', value: fault, url }]);
}

/** Leaves the app, and makes its stored games as a release from before `playerIds` had them. */
export async function removePlayerIds(page, url) {
  await page.goto(`${url}icon.svg`);
  const { games } = await storedOnline(page);
  await page.evaluate(async (games) => {
    const request = indexedDB.open('tileturn-online /');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('games', 'readwrite');
    for (const { playerIds, ...game } of games) transaction.objectStore('games').put(game, game.id);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, Object.values(games));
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
