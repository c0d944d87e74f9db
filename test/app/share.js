import { readFileSync } from 'node:fs';

const { action, method, enctype, params } = JSON.parse(
  readFileSync('manifest.webmanifest', 'utf8'),
).share_target;

/**
 * Sends the request that a phone makes of the manifest's share target, from a page outside the app at `appUrl`.
 * `files` are contents by name, or paths.
 */
export async function share(page, appUrl, { files = {}, text = '', type = 'application/octet-stream' }) {
  await page.goto('about:blank');
  await page.setContent(`<form action="${new URL(action, appUrl)}" method="${method}" enctype="${enctype}">
    <textarea name="${params.text}"></textarea><input type="file" name="${params.files[0].name}" multiple><button></button></form>`);
  await page.locator('textarea').fill(text);
  const asFile = ([name, contents]) => ({ name, mimeType: type, buffer: Buffer.from(contents) });
  await page.locator('input').setInputFiles(Array.isArray(files) ? files : Object.entries(files).map(asFile));
  await page.locator('button').click();
  await page.waitForURL(/#\//);
}
