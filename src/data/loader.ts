import { messageOf, PlanetError } from '../core/errors.ts';
import { memoize } from '../core/memoize.ts';
import { shorten } from '../core/text.ts';
import { Resource, type ResourceListener } from '../io/resource.ts';
import { showsCountries, urlOf, type FileReference, type PlanetSettings } from '../spec/settings.ts';
import { readCountryList } from './country-names.ts';
import type { Feature, Features, GlobeData, Outlines } from './features.ts';
import { openCountryNames, openData, openOutlines } from './files.ts';
import { tessellate } from './geometry/triangles.ts';
import { noFeatures } from './reading.ts';

/** From this radius in device pixels the coarse outlines would show their corners. */
const FINE_RADIUS = 330;
/** Dots that are closer than this many degrees are finer than the coarse outlines. */
const FINE_SPACING = 0.75;
const NO_FEATURES: Features = noFeatures();
const NO_CODES: readonly string[] = [];

let filesSeen = 0;
/** Each time that a file is set it is another, even at the same address. */
const numberOf = memoize(() => ++filesSeen);
const nameOf = ({ text, content }: FileReference): string => (content ? 'its data' : `data="${shorten(text, 200)}"`);

/** Loads what one planet needs of data, country names and outlines. */
export class DataLoader {
  data: GlobeData = {
    features: NO_FEATURES,
    outlines: undefined,
    highlighted: NO_CODES,
    isPending: true,
    failure: undefined,
    identity: '',
  };
  readonly #file: Resource<{ features: Features; identity: number }>;
  readonly #highlighted: Resource<readonly string[]>;
  readonly #outlines: Resource<Outlines>;
  readonly #warn: (message: string) => void;
  /** Of the files that it holds and has last asked for. */
  #urls: unknown[] = [];
  #lacksSome = false;
  #merged: { own: Features; arcs: readonly Feature[]; features: Features } | undefined;

  /** The listener's `changed()` should lead to another `update()`. Only one that `isHeard` warns. */
  constructor(listener: ResourceListener, isHeard = true) {
    this.#warn = (message) => void (isHeard && console.warn(`<flat-planet> ${message}.`));
    this.#file = new Resource(listener);
    this.#highlighted = new Resource(listener);
    this.#outlines = new Resource(listener);
  }

  get #resources() {
    return [this.#file, this.#highlighted, this.#outlines];
  }

  /** `radius` is in device pixels, and `arcs` are those between markers. */
  update(settings: PlanetSettings, radius: number, arcs: readonly Feature[]): GlobeData {
    this.#wantData(settings);
    this.#wantHighlighted(settings);
    this.#wantOutlines(settings, radius);
    const data: GlobeData = {
      features: this.#withArcs(this.#file.value?.features ?? NO_FEATURES, arcs),
      outlines: this.#outlines.value,
      highlighted: this.#highlighted.value ?? NO_CODES,
      isPending: this.#resources.some(({ pending }) => pending),
      failure: this.#resources.find(({ failure }) => failure)?.failure,
      identity: String(this.#file.value?.identity ?? ''),
    };
    const isSame = Object.entries(data).every(([name, value]) => this.data[name as keyof GlobeData] === value);
    return isSame ? this.data : (this.data = data);
  }

  /** Asks again for what has failed. */
  retry(): void {
    for (const resource of this.#resources) resource.retry();
  }

  release(): void {
    for (const resource of this.#resources) resource.want(undefined);
  }

  #wantData(settings: PlanetSettings): void {
    const file = settings.files.data;
    this.#file.want(
      file && {
        identity: String(numberOf(file)),
        file,
        load: async (until) => {
          const isSetAgain = this.#urls.includes(urlOf(file));
          this.#urls = [urlOf(file), this.#file.held?.file && urlOf(this.#file.held.file)];
          const { features, warnings } = await openData(file, settings, until, isSetAgain);
          await tessellate(
            features.polygon.flatMap(({ shapes = [] }) => shapes),
            until,
          );
          if (warnings.size > 0 && !until.aborted)
            this.#warn(`has read ${nameOf(file)}, but ${[...warnings].join('; and ')}`);
          return { features, identity: ++filesSeen };
        },
        describe: (cause) =>
          new PlanetError(
            'data',
            `<flat-planet> could not load ${nameOf(file)}: ${messageOf(cause)}`,
            'data',
            file.text || undefined,
          ),
      },
    );
  }

  #wantHighlighted(settings: PlanetSettings): void {
    const { highlight, assets } = settings.values;
    this.#highlighted.want(
      !highlight
        ? undefined
        : {
            identity: `${assets} ${highlight}`,
            load: async (until) => {
              const { codes, unknown } = readCountryList(highlight, await openCountryNames(settings, until));
              if (unknown.length > 0)
                this.#warn(
                  `cannot highlight "${shorten(unknown.join(', '))}": it knows no country by that code or English name`,
                );
              return codes;
            },
            describe: (cause) =>
              new PlanetError(
                'data',
                `<flat-planet> could not load the countries’ names from ${messageOf(cause)}`,
                'highlight',
              ),
          },
    );
  }

  #wantOutlines(settings: PlanetSettings, radius: number): void {
    const { surface, dotSpacing, assets } = settings.values;
    const isWanted = showsCountries(settings) || Boolean(this.#file.value?.features.country.length);
    const held = this.#outlines.value?.countries;
    const coloured = [
      ...(this.#highlighted.value ?? []),
      ...(this.#file.value?.features.country.map(({ code }) => code) ?? []),
    ];
    // The coarse set lacks the smallest countries, which would go unseen in silence.
    this.#lacksSome ||= surface === 'dots' && coloured.some((code) => held?.every((country) => country.code !== code));
    // The coarse one always comes first, as it is a seventh of the bytes.
    const isFine =
      held !== undefined &&
      (surface === 'dots'
        ? this.#lacksSome || (dotSpacing ?? Infinity) < FINE_SPACING || radius > 6 * FINE_RADIUS
        : radius > FINE_RADIUS);
    const scale = isFine ? '50m' : '110m';
    this.#outlines.want(
      !isWanted
        ? undefined
        : {
            identity: `${assets} ${scale}`,
            load: async (until) => {
              const outlines = await openOutlines(scale, settings, until);
              if (surface === 'atlas')
                await tessellate(
                  outlines.countries.flatMap(({ shapes }) => shapes),
                  until,
                );
              return outlines;
            },
            describe: (cause) =>
              new PlanetError(
                'data',
                `<flat-planet> could not load the countries’ outlines from ${messageOf(cause)}`,
                'preset',
              ),
          },
    );
  }

  /** For a picture that is drawn once. */
  async load(settings: PlanetSettings, radius: number, arcs: readonly Feature[]): Promise<GlobeData> {
    while (this.update(settings, radius, arcs).isPending)
      await Promise.all(this.#resources.map((resource) => resource.settled()));
    return this.data;
  }

  #withArcs(own: Features, arcs: readonly Feature[]): Features {
    if (arcs.length === 0) return own;
    if (own !== this.#merged?.own || arcs !== this.#merged.arcs)
      this.#merged = { own, arcs, features: { ...own, arc: [...own.arc, ...arcs] } };
    return this.#merged.features;
  }
}
