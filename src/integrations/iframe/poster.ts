import { fetchFile } from '../../io/fetch-file.ts';

/**
 * Shows the poster in `embed.html` as a `data:` URL. An `<img>` would send the user's cookies, so the file is fetched
 * instead. A `blob:` URL would have this site's origin, so an untrusted SVG opened in a new tab could run scripts on
 * it.
 */
export async function showPoster(planet: HTMLElement, poster: string): Promise<void> {
  const address = { url: new URL(poster, location.href).href, sendsCookies: false };
  const blob = await fetchFile(address, new AbortController().signal, () => {}, { keepsType: true });
  const reader = new FileReader();
  reader.onload = () => planet.setAttribute('poster', String(reader.result));
  reader.readAsDataURL(blob);
}
