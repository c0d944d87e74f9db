// The built `tileturn-server`, for the commands that end by themselves.
import { execFile } from 'node:child_process';

/** Runs it on `database`. Resolves with `{ code, stdout, stderr }`. */
export function runCommand(database, ...args) {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database.url };
  return new Promise((resolve) => {
    execFile(process.execPath, ['build/server/main.js', ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}
