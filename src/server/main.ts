#!/usr/bin/env node
// The command `tileturn-server`. It is built into build/server/, and serves the app from dist/, in the package too.
import { fileURLToPath } from 'node:url';

const APP = '../../dist';
const appFolder = fileURLToPath(new URL(APP, import.meta.url));

// A server without arguments loads no command, and no command loads the server.
if (process.argv.length > 2) void import('./cli/program.ts').then(({ runCommand }) => runCommand(appFolder));
else void import('./cli/serve.ts').then(({ serve }) => serve(appFolder));
