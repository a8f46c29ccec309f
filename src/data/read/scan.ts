import { inGroups } from '../../core/collections.ts';
import { runAll, type Job, type Pacing } from '../../core/jobs.ts';
import { parserOf } from '../formats/blocks.ts';
import { keepTessellations, tessellateAsRead } from '../geometry/tessellation.ts';
import { triangulate, type Tessellations } from '../geometry/triangles.ts';
import { shapesIn } from '../regions/region.ts';
import type { BlockFormat, Table } from '../table.ts';
import { canRunInWorker, type ScanPlan } from './scan-plan.ts';
import { Scanner, type ScannedPart } from './scanner.ts';

/** Takes all the rows of a table through a `Scanner`, with the help of workers if the table is a large text. */

/** The text that one job reads. A job of this size takes about 20 ms, so the cores stay evenly loaded. */
const JOB_CHARACTERS = 600_000;

interface ScanInput {
  readonly plan: ScanPlan;
  readonly format: BlockFormat;
  readonly texts: readonly string[];
}

interface ScanOutput {
  readonly part: ScannedPart;
  /** The number of rows in each block. */
  readonly counts: readonly number[];
  /** The triangles of the part's polygons. */
  readonly tessellations: Tessellations;
}

export const scanJob: Job<ScanInput, ScanOutput> = {
  name: 'scan',
  async run({ plan, format, texts }, pause) {
    const parse = parserOf(format);
    const counts: number[] = [];
    let scanner: Scanner | undefined;
    for (const text of texts) {
      const rows = parse(text);
      (scanner ??= new Scanner(plan, 1.1 * rows.length * texts.length)).scan(rows);
      counts.push(rows.length);
      await pause();
    }
    const { part, reader } = scanner as Scanner;
    const shapes = plan.fillsRegions ? shapesIn(reader.geometry.regions) : [];
    return { part, counts, tessellations: await triangulate(shapes, pause) };
  },
};

export async function scanTable(table: Table, plan: ScanPlan, scanner: Scanner, pacing: Pacing): Promise<void> {
  const { source, blocks, facts } = table;
  await facts.polygonsRead;
  const scanHere = (from: number, to: number) =>
    table.scanBlocks((rows) => scanner.scan(rows), pacing.pause, { from, to, isPassing: true });
  const { regions } = scanner.reader.geometry;
  async function* shapesOfEachBlock() {
    for (let block = 0, seen = 0; block < blocks.length; block++) {
      await scanHere(block, block + 1);
      yield shapesIn(regions.slice(seen, (seen = regions.length)));
    }
  }
  if (!source || table.isParsed || !canRunInWorker(plan))
    return pacing.workers && plan.fillsRegions && plan.mayHaveRegions
      ? tessellateAsRead(shapesOfEachBlock(), pacing)
      : scanHere(0, blocks.length);

  // A row of units comes first, and a row of totals last but for footnotes. Only the scanner of the whole table can recognise them.
  const [first, end] = facts.features ? [0, blocks.length] : [1, Math.max(blocks.length - 2, 1)];
  const groups = inGroups(source.texts.slice(first, end), ({ length }) => length, JOB_CHARACTERS);
  const inputs = groups.map((texts) => ({ plan, format: source.format, texts }));
  await scanHere(0, first);
  let block = first;
  for await (const { part, counts, tessellations } of runAll(scanJob, inputs, pacing)) {
    const firstRegion = regions.length;
    scanner.append(part);
    if (plan.fillsRegions) keepTessellations(shapesIn(regions.slice(firstRegion)), tessellations);
    for (const count of counts) table.countRows(block++, count);
  }
  await scanHere(end, blocks.length);
}
