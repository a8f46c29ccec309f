import { onAbort } from '../core/abort.ts';

export function objectUrl(blob: Blob, life: AbortSignal): string {
  const url = URL.createObjectURL(blob);
  onAbort(life, () => URL.revokeObjectURL(url));
  return url;
}
