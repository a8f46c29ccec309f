/** A line of credit as pieces of text, some of which are links. */
export type Attribution = readonly { readonly text: string; readonly href?: string | undefined }[];

const LONGEST = 2000;

function piecesOf(node: Node): Attribution {
  if (/^(SCRIPT|STYLE|#comment)$/.test(node.nodeName)) return [];
  const href = node.nodeName === 'A' ? (node as Element).getAttribute('href') : undefined;
  if (href === undefined && node.nodeType !== node.TEXT_NODE) return [...node.childNodes].flatMap(piecesOf);
  return [{ text: node.textContent ?? '', href: /^https?:\/\//i.test(href ?? '') ? (href as string) : undefined }];
}

/** A file of tiles has its credit as HTML, from anyone. Only its text and its links to the web are kept. */
export const attributionOf = (html: string): Attribution =>
  piecesOf(new DOMParser().parseFromString(html.slice(0, LONGEST), 'text/html').body);
