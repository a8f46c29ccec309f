import { __ } from './translate.ts';

const DOCUMENTS: [RegExp, string][] = [
  [/\.(docx?|odt|rtf|pages)$/i, __('a text document')],
  [/\.(pptx?|odp|key)$/i, __('a presentation')],
  [/\.pdf$/i, __('a PDF')],
];

/** Describes a file whose extension shows that it is a document, such as "a PDF". `undefined` for any other file. */
export const documentKindOf = (fileName: string): string | undefined =>
  DOCUMENTS.find(([pattern]) => pattern.test(fileName))?.[1];

/** True for one of a shapefile's several files, which are read only from a zip that has them all. */
export const isShapefilePart = (fileName: string): boolean => /\.(shp|shx|dbf|prj|cpg)$/i.test(fileName);
