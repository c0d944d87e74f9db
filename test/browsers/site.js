import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { startHost } from '../app/host.js';

const HTML = { 'content-type': 'text/html; charset=utf-8' };

// Whole pixels, and the same box in every engine, so that screenshots can be laid over one another.
const STYLE = `body { margin: 0; background: #12141f }
  turn-board { width: 400px; height: 500px; margin: 20px }
  words-board { width: 760px; height: 480px; margin: 20px }
  turn-hud { width: 400px; margin: 20px }
  iframe { display: block; width: 100vw; height: 100vh; border: 0 }`;

function filesFor(embed) {
  const head = '<!doctype html><title>Somebody’s page</title><link rel="stylesheet" href="/style.css">';
  const game = `${head}<script src="/probe.js"></script><script src="${embed.url}embed/turn.js"></script>
    <turn-board theme="dark"></turn-board><turn-hud></turn-hud>`;
  const policy = `default-src 'none'; script-src 'self' ${embed.origin}; style-src 'self'`;
  const trustedTypes = "require-trusted-types-for 'script'; trusted-types lit-html";
  return {
    '/plain': [HTML, game],
    '/csp': [{ ...HTML, 'content-security-policy': policy }, game],
    '/trusted-types': [{ ...HTML, 'content-security-policy': `${policy}; ${trustedTypes}` }, game],
    '/words': [HTML, game.replaceAll('turn', 'words')],
    '/sandbox': [HTML, `${head}<iframe sandbox="allow-scripts" src="/plain"></iframe>`],
    '/style.css': [{ 'content-type': 'text/css' }, STYLE],
    '/probe.js': [{ 'content-type': 'text/javascript' }, readFileSync('test/browsers/probe.js')],
  };
}

/** Somebody else's site, whose pages take the built script from a second origin. */
export async function startSite() {
  const embed = await startHost();
  const files = filesFor(embed);
  const server = createServer((request, response) => {
    const [headers, body] = files[request.url] ?? [];
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    async open(tab, page) {
      await tab.goto(`http://127.0.0.1:${server.address().port}/${page}`);
      if (page === 'sandbox') await tab.enterFrame();
    },
    stop() {
      embed.stop();
      server.close();
      server.closeAllConnections();
    },
  };
}
