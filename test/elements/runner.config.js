import { once } from 'node:events';
import { chromeLauncher } from '@web/test-runner';
import { createServer, runnerImport } from 'vite';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { wordListPlugin } from '../../tools/bundle.js';

/** Serves every module through Vite, which knows TypeScript, `?worker` and `?inline`. */
function vitePlugin() {
  let vite;
  return {
    name: 'vite',
    async serverStart({ app }) {
      const { module } = await runnerImport('./tools/localize/plugin.ts');
      vite = await createServer({
        configFile: false,
        plugins: [await wordListPlugin(), module.translations('elements')],
        appType: 'custom',
        logLevel: 'warn',
        server: { middlewareMode: true, hmr: false, ws: false, watch: null },
        optimizeDeps: { entries: ['test/elements/*.test.js'] },
      });
      app.use((context, next) => {
        if (/^\/($|__web-|wtr)/.test(context.path)) return next();
        context.respond = false;
        vite.middlewares(context.req, context.res);
        return once(context.res, 'close');
      });
    },
    serverStop: () => vite.close(),
  };
}

export default {
  rootDir: '.',
  files: 'test/elements/*.test.js',
  // The runner takes "127.0.0.1" to mean every interface.
  hostname: '127.1',
  // Only the front tab gets animation frames.
  concurrency: 1,
  testsFinishTimeout: 240_000,
  testFramework: { config: { timeout: 40_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  browsers: [chromeLauncher({ launchOptions: launchOptions() })],
  plugins: [vitePlugin()],
};
