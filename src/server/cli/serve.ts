import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../../core/error-messages.ts';
import { createLog } from '../log.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { SECOND } from '../time.ts';

/** Within the ten seconds that Docker allows. */
const STOP_WITHIN = 9 * SECOND;

async function serveUntilSignalled(appFolder: string): Promise<void> {
  // A full collection slows moves for a fifth of a second. Under load, V8 would run one each time the heap grew by a fifth.
  setFlagsFromString('--heap-growing-percent=80');
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  // A second signal changes nothing: npm passes on the one that a terminal has already sent.
  const signalled = new Promise<string>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const server = await startServer(settings, log, appFolder);
  createLog('info').info('listening', { url: server.url, pid: process.pid });

  log.info('stopping', { signal: await signalled });
  setTimeout(() => {
    log.warn('stop-forced');
    process.exit(1);
  }, STOP_WITHIN).unref();
  await server.stop();
  log.info('stopped');
}

/** Unlike the other commands, it tells of a failure in its log. */
export function serve(appFolder: string): Promise<void> {
  return serveUntilSignalled(appFolder).catch((error: unknown) => {
    createLog('error').error('failed', messageOf(error));
    process.exit(1);
  });
}
