import axe from 'axe-core';

export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Colours are judged as they end up, not halfway through a fade.
    const boards = [...document.querySelectorAll('turn-board, words-board')];
    const roots = [document, ...boards.map(({ shadowRoot }) => shadowRoot)];
    await Promise.allSettled(roots.flatMap((root) => root.getAnimations()).map(({ finished }) => finished));
    const results = await window.axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  });
}
