import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** The fenced code of a Markdown file. */
export function blocksOf(file) {
  const blocks = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), ({ type, lang, text }) => {
    if (type === 'code') blocks.push({ from: file, language: lang || 'text', text });
  });
  return blocks;
}

/** Presses each Copy button, and gives what reached the clipboard. */
export async function copyAll(page, from) {
  await page.browserContext().overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
  const blocks = [];
  for (const block of await page.$$('.code')) {
    const button = await block.$('button');
    await button.click();
    await page.waitForFunction(({ textContent }) => textContent === 'Copied', { polling: 'mutation' }, button);
    const text = await page.evaluate(() => navigator.clipboard.readText());
    const { language, shown, colors } = await block.evaluate((code) => ({
      language: code.dataset.language,
      shown: code.querySelector('pre').textContent,
      colors: new Set([...code.querySelectorAll('span')].map((span) => getComputedStyle(span).color)).size,
    }));
    assert.equal(text, shown);
    assert.ok(colors > 1 || ['text', 'sh'].includes(language), `it is coloured: ${text}`);
    blocks.push({ from, language, text });
  }
  return blocks;
}
