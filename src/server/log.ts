// One line of JSON for each event. No caller passes a header, a body or an address, so no secret can reach it.
export const LOG_LEVELS = ['info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

type Fields = Record<string, string | number | undefined>;

export interface Log {
  info(event: string, fields?: Fields): void;
  warn(event: string, fields?: Fields): void;
  error(event: string, error: unknown, fields?: Fields): void;
}

/** For a command, whose output is its answer. */
export const NO_LOG: Log = { info() {}, warn() {}, error() {} };

/** A failed write may have left half a line. */
let isLineCut = false;

// Without listeners, a full disk or a closed pipe would end the process. Lines are lost until they can be written again.
process.stdout.on('error', () => {
  isLineCut = true;
});
process.stderr.on('error', () => {});

export function createLog(least: LogLevel): Log {
  function write(level: LogLevel, event: string, fields?: Fields): void {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(least)) return;
    const line = JSON.stringify({ time: new Date().toISOString(), level, event, ...fields });
    console.log(isLineCut ? `\n${line}` : line);
    isLineCut = false;
  }
  return {
    info: (event, fields) => write('info', event, fields),
    warn: (event, fields) => write('warn', event, fields),
    // A database's error has the values of its row in other properties, so only the stack is taken.
    error: (event, error, fields) =>
      write('error', event, { ...fields, error: error instanceof Error ? error.stack : String(error) }),
  };
}
