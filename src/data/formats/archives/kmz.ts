import { LongText } from '../../../core/long-text.ts';
import { problem, type Problem } from '../../../core/problems.ts';
import { decoderFor } from '../../../io/fetch-text.ts';
import { listed, NOT_DECODED } from '../../errors.ts';
import { readXml } from '../xml.ts';
import { unescaped, type ArchiveOptions, type Layers, type Member, type Members } from './contents.ts';

/** Reads a KMZ: its main KML file, and the KML files in the same archive that this links to. */

const NETWORK_LINK = /<NetworkLink[\s>](?:(?!<NetworkLink[\s>])[^])*?<\/NetworkLink>/g;

async function textOf(member: Member, encoding: string | undefined): Promise<LongText> {
  const text = new LongText(async (append) => {
    let decoder: TextDecoder | undefined;
    await member.read((piece) => {
      const declared = () => /<\?xml[^>]*encoding=["']([\w-]+)/.exec(new TextDecoder().decode(piece))?.[1];
      // A file that really is UTF-16 has a byte-order mark, and no declaration that can be read here.
      decoder ??= decoderFor(piece, encoding ?? declared()?.replace(/utf-16/i, ''));
      append(decoder.decode(piece, { stream: true }));
    });
    append(decoder?.decode() ?? '');
  });
  await text.whole;
  return text;
}

/** The path in the archive that a visible link leads to, in lower case. */
function targetOf(link: string, { path }: Member): string {
  const href = /<href>\s*([^<:]+?)\s*<\/href>/.exec(link)?.[1];
  if (!href || /<visibility>\s*(0|false)/.test(link)) return '';
  const steps = href.startsWith('/') ? [] : path.split('/').slice(0, -1);
  for (const step of unescaped(href.replaceAll('&amp;', '&')).split(/[/\\]/)) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/').toLowerCase();
}

export async function readKmz(members: Members, { encoding, pause }: ArchiveOptions): Promise<Layers> {
  const files = new Map([...members].filter(([path]) => path.endsWith('.kml')));
  const depthOf = ({ path }: Member) => path.split('/').length;
  const main = files.get('doc.kml') ?? ([...files.values()].sort((a, b) => depthOf(a) - depthOf(b))[0] as Member);
  const queue = new Set([main]);
  const parts = [];
  const notes = new Map<string, Problem>();
  for (const member of queue) {
    let text = await textOf(member, encoding);
    if (text.has('\ufffd')) notes.set(NOT_DECODED.message, NOT_DECODED);
    if (files.size > 1) {
      const withoutLinks = text.slice(0).replace(NETWORK_LINK, (link) => {
        const linked = files.get(targetOf(link, member));
        if (linked) queue.add(linked);
        return linked ? '' : link;
      });
      text = new LongText(withoutLinks);
    }
    const part = await readXml(text, pause);
    parts.push(part.features);
    for (const note of part.notes) notes.set(note.message, note);
  }
  // GDAL keeps the styles of a KMZ in a file of their own, which has no places.
  const leftOut = [...files.values()].filter((file) => !queue.has(file) && file.path !== 'style/style.kml');
  const paths = leftOut.map(({ path }) => path);
  const message = `These files in the KMZ are left out, because its main file does not show them: ${listed(paths)}.`;
  if (paths.length > 0) notes.set(message, problem('left-out', message, { values: { leftOut: paths } }));
  return { lists: new Map([['', parts.flat()]]), notes: [...notes.values()] };
}
