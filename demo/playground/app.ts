import type { Editor } from './editor.ts';
import type { Job } from './export/job.ts';
import type { Form } from './form.ts';
import type { OwnFiles } from './files/own-files.ts';
import type { Tables } from './layers/tables.ts';
import type { Preferences } from './preferences.ts';

/** What a panel works with. */
export interface App {
  readonly editor: Editor;
  readonly files: OwnFiles;
  readonly form: Form;
  readonly job: Job;
  readonly tables: Tables;
  readonly preferences: Readonly<Preferences>;
  /** Changes preferences, and draws the page again. */
  prefer(changes: Partial<Preferences>): void;
  say(message: string): void;
}
