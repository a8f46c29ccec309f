import { ProblemError } from '../../../core/problems.ts';
import { withTimeout } from '../../../io/code.ts';
import { listed } from '../../errors.ts';
import type { Table } from '../../table.ts';
import { encrypted, type ArchiveOptions, type Layers } from './contents.ts';
import { membersOf } from './zip.ts';

/** Tells from an archive's files whether it is a workbook, a shapefile or a KMZ, and loads the reader for that format. */

const COMPOUND_FILE_START = 0xd0;

/** Formats that are zip archives too, each with a file that only it has. */
const OTHER_FORMATS = {
  'xl/workbook.bin': 'a binary Excel workbook (.xlsb)',
  'content.xml': 'an OpenDocument file, such as .ods',
  'index/document.iwa': 'a file of Apple’s Numbers, Pages or Keynote',
};

const unreadable = (kind: string) => new ProblemError('binary-file', `it is ${kind}. Save it as .xlsx or CSV.`);

/** Excel uses Microsoft's compound file format for its old workbooks, and to wrap an encrypted new one. */
function refusalOfCompoundFile(bytes: Uint8Array): ProblemError {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const directory = bytes.length < 512 ? 0 : (header.getUint32(48, true) + 1) * 2 ** header.getUint16(30, true);
  const names = new TextDecoder('utf-16le').decode(bytes.subarray(directory, directory + 8192));
  return /Encrypt(edPackage|ionInfo)|DataSpaces/.test(names)
    ? encrypted()
    : unreadable('a workbook in the old .xls format, or another old Office file');
}

export async function readArchive(bytes: Uint8Array, options: ArchiveOptions): Promise<Table | Layers> {
  if (bytes[0] === COMPOUND_FILE_START) throw refusalOfCompoundFile(bytes);
  const members = await membersOf(bytes, options.pause);
  const has = (extension: string) => [...members.keys()].some((path) => path.endsWith(extension));
  if (members.has('xl/workbook.xml'))
    return (await withTimeout(import('./workbook/workbook.ts'))).readWorkbook(members, options);
  if (has('.shp')) return (await withTimeout(import('./shapefile/shapefile.ts'))).readShapefiles(members, options);
  if (has('.kml')) return (await withTimeout(import('./kmz.ts'))).readKmz(members, options);

  const [, kind] = Object.entries(OTHER_FORMATS).find(([path]) => members.has(path)) ?? [];
  if (kind) throw unreadable(kind);
  if (members.size === 0) throw new ProblemError('empty-file', 'it is a zip archive with no files.');
  const files = [...members.values()].map(({ path }) => path);
  throw new ProblemError(
    'unknown-format',
    `it is a zip archive with no .shp or .kml file, only ${listed(files, 5)}. Unzip any other kind of file first.`,
    { values: { files } },
  );
}
