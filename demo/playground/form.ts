import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { wrapDegrees } from '../../src/core/math.ts';
import { parameters, type Values } from '../../src/spec/parameters.ts';
import { readValue } from '../../src/spec/complete.ts';
import { changed, propertyOf, rounded, valuesOf, valuesOfDesign, type Attributes, type Design } from './design.ts';
import type { Editor } from './editor.ts';
import { fieldView, type Field } from './fields.ts';
import type { OwnFiles } from './files/own-files.ts';

const isValid = (attribute: string, text: string): boolean => readValue(propertyOf(attribute), text) !== undefined;

/** Binds fields to the design. */
export class Form {
  readonly #editor: Editor;
  readonly #files: OwnFiles;
  readonly #onType: () => void;
  /** What was typed last. Its box keeps it until the design changes otherwise, and a bad value goes no further. */
  #draft: { id: string; text: string; design?: Design } | undefined;

  constructor(editor: Editor, files: OwnFiles, onType: () => void) {
    this.#editor = editor;
    this.#files = files;
    this.#onType = onType;
  }

  get values(): Values {
    return valuesOfDesign(this.#editor.design);
  }

  /** Fields of the planet's attributes. */
  fields(attributes: readonly string[], hintOf?: (attribute: string) => unknown): unknown[] {
    const { design } = this.#editor;
    const { values } = this;
    // The field shows the longitude at the centre when the planet starts, which is what the preview shows.
    const turned = values.spin * values.time;
    const longitude = turned ? wrapDegrees(values.longitude - turned) : values.longitude;
    return attributes.map((attribute) => {
      const text = design.files.get(attribute)?.name ?? design.attributes.get(attribute);
      const field: Field = {
        attribute,
        id: attribute,
        text: attribute === 'longitude' && text && turned ? rounded(longitude) : text,
        value: attribute === 'longitude' ? longitude : values[propertyOf(attribute)],
        problem: this.#files.problemOf(attribute),
        set: (typed) => this.#editor.set(attribute, typed),
        useFile: (file) => this.#files.use(attribute, file),
      };
      return keyed(attribute, this.#view(field, hintOf?.(attribute)));
    });
  }

  moonFields(moon: Attributes, index: number, attributes: readonly string[]): TemplateResult[] {
    const values = valuesOf(moon);
    return attributes.map((attribute) => {
      const id = `moon-${index + 1}-${attribute}`;
      const set = (typed: string | null) =>
        this.#editor.change(
          (design) => ({ ...design, moons: design.moons.with(index, changed(moon, { [attribute]: typed })) }),
          id,
        );
      const value = values[propertyOf(attribute)];
      return this.#view({ attribute, id, text: moon.get(attribute), value, problem: undefined, set });
    });
  }

  #view(field: Field, hint?: unknown): TemplateResult {
    const { attribute, id } = field;
    const draft = this.#draft;
    const text =
      draft?.id === id && (draft.design ?? this.#editor.design) === this.#editor.design ? draft.text : field.text;
    const isBad = Boolean(text) && !isValid(attribute, text ?? '');
    const set = (typed: string | null) => {
      this.#draft = { id, text: typed ?? '' };
      if (typed === null || isValid(attribute, typed)) field.set(typed);
      this.#draft.design = this.#editor.design;
      this.#onType();
    };
    const problem = isBad ? `It takes ${parameters[propertyOf(attribute)].accepts}.` : field.problem;
    return fieldView({ ...field, text, problem, set }, hint);
  }
}
