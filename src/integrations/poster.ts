import { fetchFile } from '../io/fetch-file.ts';

/**
 * An `<img>` always sends the visitor's cookies, so the poster is fetched like any other file and handed on as a `data:`
 * URL. A `blob:` URL would have this site's origin, and a stranger's SVG that was opened in a tab could run scripts there.
 */
export async function showPoster(planet: HTMLElement, poster: string): Promise<void> {
  const address = { url: new URL(poster, location.href).href, sendsCookies: false };
  const blob = await fetchFile(address, new AbortController().signal, () => {}, { keepsType: true });
  const reader = new FileReader();
  reader.onload = () => planet.setAttribute('poster', String(reader.result));
  reader.readAsDataURL(blob);
}
