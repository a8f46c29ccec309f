import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import css from 'highlight.js/lib/languages/css';
import javascript from 'highlight.js/lib/languages/javascript';
import plaintext from 'highlight.js/lib/languages/plaintext';
import xml from 'highlight.js/lib/languages/xml';
import './code.css';

for (const [name, grammar] of Object.entries({ bash, css, javascript, plaintext, xml }))
  hljs.registerLanguage(name, grammar);
hljs.registerAliases(['vue', 'svelte', 'astro'], { languageName: 'xml' });
hljs.registerAliases('tsx', { languageName: 'javascript' });

export type Language = 'html' | 'js' | 'css' | 'text' | 'sh' | 'jsx' | 'tsx' | 'vue' | 'svelte' | 'astro';

const CONFIRMATION_MS = 2000;

function copyButton(source: string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: 'Copy',
    ariaLive: 'polite',
  });
  let timer: number | undefined;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Not allowed: select the text';
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
  });
  return button;
}

/** Coloured code with a Copy button. The highlighter escapes `source`, so it may hold a visitor's text. */
export function codeBlock(source: string, language: Language): HTMLElement {
  const code = Object.assign(document.createElement('code'), { innerHTML: hljs.highlight(source, { language }).value });
  // A long block scrolls, which the keyboard has to be able to do.
  const pre = Object.assign(document.createElement('pre'), { tabIndex: 0 });
  pre.append(code);
  const block = Object.assign(document.createElement('div'), { className: 'code' });
  block.dataset.language = language;
  block.append(copyButton(source), pre);
  return block;
}
