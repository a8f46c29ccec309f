import { codeBlock } from './code.ts';

const SCRIPT = '<script type="module" src="dist/flat-planet.js"></script>';

/** Markup with the script that it needs, to paste beside `dist/`. */
export const snippet = (markup: string): HTMLElement => codeBlock(`${SCRIPT}\n${markup}`, 'html');

/** The tag of a planet on the page, as it is now. */
export const snippetOf = (planet: Element): HTMLElement => snippet(planet.outerHTML);
