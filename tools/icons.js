// Renders the home-screen icons in public/ from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { launchOptions } from './browsers/chromium.js';

const BACKGROUND = '#1b1e2e';

// Android cuts a maskable icon to any shape around its central 80%, and iOS rounds an opaque square itself.
const ICONS = [
  { file: 'icon-192.png', size: 192, scale: 1, background: 'none' },
  { file: 'icon-512.png', size: 512, scale: 1, background: 'none' },
  { file: 'icon-maskable-512.png', size: 512, scale: 0.8, background: BACKGROUND },
  { file: 'apple-touch-icon.png', size: 180, scale: 1, background: BACKGROUND },
];

const svg = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
for (const { file, size, scale, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
