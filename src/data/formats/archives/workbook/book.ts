import { damaged, type Member, type Members } from '../contents.ts';
import { kindsOfStyles, type NumberKind } from './number-formats.ts';
import { plainText, visitXml, type Visitor } from './xml-part.ts';

/** Reads what a workbook's sheets share: their names, their texts, their number formats and their date system. */

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly member: Member;
}

export interface Book {
  /** The sheets that have cells, in the order of their tabs. */
  readonly sheets: readonly Sheet[];
  readonly texts: readonly string[];
  readonly kinds: readonly NumberKind[];
  readonly isFrom1904: boolean;
}

/** Joins the runs of a text with mixed formatting, and leaves out the pronunciation that Japanese texts carry. */
export class RichText implements Visitor {
  #text = '';
  #isPhonetic = false;

  open(tag: string): void {
    if (tag === 'rPh') this.#isPhonetic = true;
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.#isPhonetic = false;
    else if (tag === 't' && !this.#isPhonetic) this.#text += plainText(text);
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

async function sharedTextsOf(member: Member): Promise<string[]> {
  const texts: string[] = [];
  const rich = new RichText();
  await visitXml(member, {
    open: (tag) => rich.open(tag),
    close: (tag, text) => (tag === 'si' ? texts.push(rich.take()) : rich.close(tag, text)),
  });
  return texts;
}

/** The files that the workbook refers to, by their ids. A `type` is a word such as `worksheet` or `styles`. */
async function partsOf(members: Members) {
  const list = members.get('xl/_rels/workbook.xml.rels');
  if (!list) throw damaged('the list of its sheets is missing');
  const parts = new Map<string | undefined, { type: string; member: Member | undefined }>();
  await visitXml(list, {
    open(tag, attributes) {
      if (tag !== 'Relationship') return;
      const { Id: id, Type: type = '', Target: target } = attributes();
      const path = plainText(target).replace(/^(\/|\.\.\/)|^(?:\.\/)?/, (_, root) => (root ? '' : 'xl/'));
      parts.set(id, { type: type.slice(type.lastIndexOf('/') + 1), member: members.get(path.toLowerCase()) });
    },
  });
  return parts;
}

export async function bookOf(members: Members): Promise<Book> {
  const parts = await partsOf(members);
  const sheets: Sheet[] = [];
  let isFrom1904 = false;
  await visitXml(members.get('xl/workbook.xml') as Member, {
    open(tag, attributes) {
      if (tag === 'workbookPr') isFrom1904 ||= /^(1|true)$/.test(attributes().date1904 ?? '');
      if (tag !== 'sheet') return;
      const { name, state = 'visible', ...others } = attributes();
      const part = parts.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (part?.type !== 'worksheet') return;
      if (!part.member) throw damaged('one of its sheets is missing');
      sheets.push({ name: plainText(name), isHidden: state !== 'visible', member: part.member });
    },
  });
  const partOf = (wanted: string) => [...parts.values()].find(({ type }) => type === wanted)?.member;
  const [texts, styles] = [partOf('sharedStrings'), partOf('styles')];
  return {
    sheets,
    isFrom1904,
    texts: texts ? await sharedTextsOf(texts) : [],
    kinds: styles ? await kindsOfStyles(styles) : [],
  };
}
