import { decode, Parser } from 'saxen';
import { ProblemError } from '../../../../core/problems.ts';
import { decoderFor } from '../../../../io/fetch-text.ts';
import { quoted } from '../../../errors.ts';
import { damaged, type Member } from '../contents.ts';

/** Parses one of a workbook's XML files while it is unpacked, so that the whole of it is never in memory. */

/** No cell is nearly this long. The parser would search such a text again for each piece that it is given. */
const LONGEST_TEXT_BYTES = 2 ** 22;

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Tags are named without their namespace prefix. Attributes and texts are not yet decoded: see `plainText()`. */
export interface Visitor {
  open(tag: string, attributes: () => Attributes): void;
  /** `text` is what the element holds, if it has no elements in it. */
  close?(tag: string, text: string): void;
}

/** Decodes XML's entities, and Excel's own escapes such as `_x000D_`. The library would garble a numbered emoji. */
export const plainText = (text = ''): string =>
  !/[&_]/.test(text)
    ? text
    : text
        .replace(/&#(x[\da-f]{1,5}|\d{1,6});|&\w+;/gi, (entity, number?: string) =>
          number ? String.fromCodePoint(Number(`0${number}`)) : decode(entity),
        )
        .replace(/_x([\da-f]{4})_/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** `isDone` tells when the rest of the file is not needed. */
export async function visitXml(member: Member, visitor: Visitor, isDone?: () => boolean): Promise<void> {
  let [text, bytesSinceTag] = ['', 0];
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      [text, bytesSinceTag] = ['', 0];
      visitor.open(withoutPrefix(name), attributes);
    })
    .on('text', (more) => (text += more))
    .on('cdata', (more) => (text += more.replaceAll('&', '&amp;')))
    .on('closeTag', (name) => visitor.close?.(withoutPrefix(name), text));
  const invalid = () => damaged(`${quoted(member.path)} in it is not valid XML`);
  function parse(step: () => void): void {
    try {
      step();
    } catch (cause) {
      throw cause instanceof ProblemError ? cause : invalid();
    }
  }

  let decoder: TextDecoder | undefined;
  let isStopped = false;
  await member.read(
    (piece) => {
      if ((bytesSinceTag += piece.length) > LONGEST_TEXT_BYTES) throw invalid();
      parse(() => parser.write((decoder ??= decoderFor(piece)).decode(piece, { stream: true })));
      return (isStopped = isDone?.() ?? false);
    },
    { mayStop: isDone !== undefined },
  );
  if (!isStopped) parse(() => parser.end());
}
