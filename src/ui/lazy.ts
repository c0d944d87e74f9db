/** A value that may have to be downloaded first, such as a module. */
export interface Lazy<Value> {
  /** Undefined until it has arrived. */
  readonly value: Value | undefined;
  /** Calls `act` at once if the value is here, and otherwise when it arrives. */
  use(act: (value: Value) => void): void;
}

export function eager<Value>(value: Value): Lazy<Value> {
  return { value, use: (act) => act(value) };
}

/** The first `use` starts the download. If it fails, the calls that waited are dropped and the next tries again. */
export function lazy<Value>(download: () => Promise<Value>): Lazy<Value> {
  let value: Value | undefined;
  let downloading: Promise<void> | undefined;

  async function start(): Promise<void> {
    try {
      value = await download();
    } catch {
      downloading = undefined;
    }
  }

  return {
    get value() {
      return value;
    },
    use(act) {
      if (value !== undefined) return act(value);
      downloading ??= start();
      void downloading.then(() => value !== undefined && act(value));
    },
  };
}
