import { problem, type Problem } from '../../../../core/problems.ts';
import { quoted } from '../../../errors.ts';
import { choiceNote, damaged, partNamed, type ArchiveOptions, type Layers, type Members } from '../contents.ts';
import { readFields } from './dbf.ts';
import { reprojectionOf } from './prj.ts';
import { ShapeFile } from './shp.ts';

/** Reads zipped shapefiles. Each is several files of one name: `.shp` has the geometry, and `.dbf` the columns. */

interface Layer {
  readonly name: string;
  /** The lower-case path of its files, without an extension. */
  readonly stem: string;
  readonly size: number;
}

/** A layer is named after its file, with its folder only where two files have the same name. */
function layersIn(members: Members): Layer[] {
  const files = [...members.values()].filter(({ path }) => /\.shp$/i.test(path));
  const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1, -4);
  const areDistinct = new Set(files.map(({ path }) => nameOf(path))).size === files.length;
  return files.map(({ path, size }) => ({
    name: areDistinct ? nameOf(path) : path.slice(0, -4),
    stem: path.slice(0, -4).toLowerCase(),
    size,
  }));
}

async function readLayer({ name, stem }: Layer, members: Members, { encoding, pause }: ArchiveOptions) {
  const bytesOf = (extension: string) => members.get(`${stem}.${extension}`)?.bytes();
  const textOf = async (extension: string) => new TextDecoder().decode((await bytesOf(extension))?.subarray(0, 1e5));
  const notes: Problem[] = [];

  const shapes = new ShapeFile((await bytesOf('shp')) as Uint8Array);
  const reproject = reprojectionOf((await textOf('prj')).trim(), shapes.bounds, notes);
  const geometries = await shapes.read(reproject, pause);

  const dbf = await bytesOf('dbf');
  if (!dbf) notes.push(problem('left-out', `The zip has no ${quoted(`${name}.dbf`)}, so its shapes have no columns.`));
  const rows = dbf && (await readFields(dbf, { encoding, codePage: await textOf('cpg') }, notes, pause));
  if (rows && rows.length !== geometries.length)
    throw damaged(`its .shp file has ${geometries.length} shapes, and its .dbf file has ${rows.length} rows`);

  const features = [];
  for (const [index, geometry] of geometries.entries()) {
    const properties = rows ? rows[index] : {};
    if (properties) features.push({ type: 'Feature' as const, geometry, properties });
    if (index % 4096 === 0) await pause();
  }
  return { features, notes };
}

export async function readShapefiles(members: Members, options: ArchiveOptions): Promise<Layers> {
  const layers = layersIn(members);
  const notes: Problem[] = [];
  let chosen = options.object ? [partNamed(layers, options.object, 'layer')] : layers;
  if (chosen.length > 1 && !options.readsAllLayers) {
    const [largest, next] = layers.toSorted((a, b) => b.size - a.size) as [Layer, Layer];
    const names = layers.map(({ name }) => name);
    notes.push(choiceNote('layer', names, largest.name, next.name));
    chosen = [largest];
  }
  const lists = new Map();
  for (const layer of chosen) {
    const read = await readLayer(layer, members, options);
    lists.set(layer.name, read.features);
    notes.push(...read.notes);
  }
  return { lists, notes, otherParts: layers.filter((layer) => !chosen.includes(layer)).map(({ name }) => name) };
}
