import type { FeatureKind } from '../data/feature.ts';

/** The result of `featureAt()`, and the `detail` of the feature events. */
export interface PickedFeature {
  readonly kind: FeatureKind;
  /** Every column of the feature's row under its own heading, plus its `name`, and the ISO `code` of a country or a state. */
  readonly properties: Readonly<Record<string, unknown>>;
  /** The number or category behind the feature's colour, else the number behind its size. */
  readonly value?: number | string;
  readonly layer?: HTMLElementTagNameMap['flat-planet-layer'];
  /** The element, if the feature is a marker. Its `properties` are then its `data-` attributes. */
  readonly marker?: HTMLElement;
}
