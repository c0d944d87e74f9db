// The built `tileturn-server`, for the commands that end by themselves.
import { execFile } from 'node:child_process';
import { expect } from 'vitest';

/** Runs it on `database`. Resolves with `{ code, stdout, stderr }`. */
export function runCommand(database, ...args) {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database.url };
  return new Promise((resolve) => {
    execFile(process.execPath, ['build/server/main.js', ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Runs a command that must fail with one line on standard error, and resolves with that. */
export async function failureOf(database, ...args) {
  const result = await runCommand(database, ...args);
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^error: .+\n$/) });
  return result.stderr;
}
