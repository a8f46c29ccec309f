import type { FeatureKind } from '../data/feature.ts';

/** What `featureAt()` gives, and the `detail` of the feature events. */
export interface PickedFeature {
  readonly kind: FeatureKind;
  /** Every column of its row under its own heading, with its `name`, and a country's `code`. */
  readonly properties: Readonly<Record<string, unknown>>;
  /** The number or category that colours it, else the number that sizes it. */
  readonly value?: number | string;
  readonly layer?: HTMLElementTagNameMap['flat-planet-layer'];
  /** For a marker, whose `properties` are its `data-` attributes. */
  readonly marker?: HTMLElement;
}
