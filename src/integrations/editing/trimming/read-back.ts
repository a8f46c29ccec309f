import { ProblemError } from '../../../core/problems.ts';
import type { Pause } from '../../../core/tasks.ts';
import type { Dataset } from '../../../data/dataset.ts';
import type { ReadOptions } from '../../../data/read/options.ts';
import { readTable } from '../../../data/read/read.ts';
import type { Table } from '../../../data/table.ts';
import { isSamePicture } from './same-picture.ts';

/** The layer as the preview drew it. A trimmed copy must draw the same. */
export interface Original {
  readonly dataset: Dataset;
  readonly tooltip: string;
  readonly pause: Pause;
}

/** True if a copy draws the same as the original, when it is read with the original's attributes plus `changes`. */
export async function drawsTheSame(
  { dataset, tooltip, pause }: Original,
  open: () => Table | Promise<Table>,
  changes: Partial<ReadOptions>,
): Promise<boolean> {
  try {
    return isSamePicture(
      dataset,
      await readTable(await open(), {
        ...dataset.options,
        ...changes,
        pause,
        workers: undefined,
        onGeometries: undefined,
        onStates: undefined,
      }),
      tooltip,
    );
  } catch (cause) {
    if (cause instanceof ProblemError) return false;
    throw cause;
  }
}
