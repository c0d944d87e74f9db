// Reaches into the app's storage from a page of the same origin that does not run the app.

async function withDatabase(profile, host, work, argument) {
  const page = await (profile.context ?? (await profile.launch())).newPage();
  await page.goto(`${host.url}icon.svg`);
  const result = await page.evaluate(work, argument);
  await page.close();
  return result;
}

/** Creates the database as the first release laid it out, and fills it. */
export function plantStorage(profile, host, contents) {
  function plant({ version = 1, localStorage: items = {}, receipts = [], lists, ...stores }) {
    Object.assign(localStorage, items);
    const request = indexedDB.open('tileturn', version);
    request.onupgradeneeded = () => {
      for (const name of ['saves', 'current', 'aside']) {
        const store = request.result.createObjectStore(name);
        if (name === 'saves') store.createIndex('ranking', ['game', 'mode', 'ranked']);
        for (const [key, value] of Object.entries(stores[name] ?? {})) store.put(value, key);
      }
      const store = request.result.createObjectStore('receipts');
      for (const [key, value] of receipts) store.put(value, key);
    };
    const requests = [request];
    if (lists) {
      const ofLists = indexedDB.open('tileturn-words', 1);
      ofLists.onupgradeneeded = () => {
        const store = ofLists.result.createObjectStore('lists');
        for (const { name, lexicon } of lists) {
          store.put({ name, lexicon: { ...lexicon, graph: Int32Array.from(lexicon.graph) } }, lexicon.id);
        }
      };
      requests.push(ofLists);
    }
    return Promise.all(
      requests.map((each) => new Promise((resolve) => each.addEventListener('success', () => resolve()))),
    );
  }
  profile.hasStorage ||= 'saves' in contents;
  return withDatabase(profile, host, plant, contents);
}

export function storedValues(profile, host, storeName) {
  async function list(name) {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tileturn'));
    return resultOf(database.transaction(name).objectStore(name).getAll());
  }
  return withDatabase(profile, host, list, storeName);
}

export const storedSaves = (profile, host) => storedValues(profile, host, 'saves');
export const recordsIn = async (profile, host) =>
  (await storedSaves(profile, host)).map(({ record }) => record);

/** A backup from before the language was a setting, as it is exported again after its import. */
export const withLanguageSetting = (backup) => ({
  ...backup,
  settings: { ...backup.settings, language: 'auto' },
});
