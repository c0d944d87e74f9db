// The built server, as a process of its own. `vite build --mode server` builds it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Resolves once it listens, and rejects with its output if it ends first. `env` has its other settings. */
export async function startServer(database, env = {}) {
  const child = spawn(process.execPath, ['build/server/main.js'], {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database.url, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const logs = [];
  const exited = once(child, 'close').then(([code]) => code);
  child.stderr.on('data', (text) => logs.push({ level: 'error', event: 'stderr', error: String(text) }));
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const entry = JSON.parse(line);
      logs.push(entry);
      if (entry.event === 'listening') resolve(entry.url);
    });
    exited.then((code) => reject(new Error(`The server ended with ${code}: ${JSON.stringify(logs)}`)));
  });
  function end(signal) {
    child.kill(signal);
    return exited;
  }
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    logs,
    /** Each resolves with the exit code. */
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  };
}
