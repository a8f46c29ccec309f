import { __ } from './translate.ts';

const DOCUMENTS: [RegExp, string][] = [
  [/\.(docx?|odt|rtf|pages)$/i, __('a text document')],
  [/\.(pptx?|odp|key)$/i, __('a presentation')],
  [/\.pdf$/i, __('a PDF')],
];

/** What a file is, if its name shows that it is a document, which is neither a table nor a picture. */
export const documentKindOf = (fileName: string): string | undefined =>
  DOCUMENTS.find(([pattern]) => pattern.test(fileName))?.[1];
