import type { Entry } from '../../data/places/gazetteer.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import { namesFailed, reportPlaceError } from './errors.ts';
import { idOf, type LayerNames } from './layer-names.ts';
import { builtInPlaces, namesOf, unknownPlace, warnOfDoubt } from './lookup.ts';
import type { FeatureHost } from '../host.ts';

/**
 * Finds the places of the markers' `data-place`. While layers are loading, a marker whose name the gazetteer knows
 * shows there, and the others wait.
 */
export class MarkerNames {
  readonly resource: Resource<ReadonlyMap<string, Entry | undefined>>;
  readonly #host: FeatureHost;
  readonly #layerNames: LayerNames;
  /** The unknown names that have been reported. */
  #told = new Set<string>();

  constructor(host: FeatureHost, layerNames: LayerNames, listener: ResourceListener) {
    this.resource = new Resource(listener);
    this.#host = host;
    this.#layerNames = layerNames;
  }

  update(): void {
    const { markers } = this.#host.features;
    const { settings } = this.#host.model;
    const wanted = (markers?.names ?? []).map((name) => ({
      name,
      own: this.#layerNames.get(name),
      isFinal: this.#layerNames.hasAnswer(name),
    }));
    const identities = wanted.map(({ name, own, isFinal }) => `${name} ${own ? idOf(own) : isFinal}`);
    this.resource.want(
      wanted.length === 0
        ? undefined
        : {
            identity: `${settings.values.assets} ${namedWorldOf(settings)} ${identities.join('\n')}`,
            load: async (until) => {
              const names = namesOf(settings, until);
              const found = new Map<string, Entry | undefined>();
              const finding = wanted.map(async ({ name, own, isFinal }) => {
                const entries = own ? [own] : await builtInPlaces(name, names);
                if (isFinal) warnOfDoubt(name, entries);
                if (isFinal || entries.length > 0) found.set(name, entries[0]);
              });
              await Promise.all(finding);
              const unknown = wanted.flatMap(({ name, isFinal }) => (isFinal && !found.get(name) ? name : []));
              const untold = unknown.filter((name) => !this.#told.has(name));
              const errors = await Promise.all(untold.map((name) => unknownPlace(name, names, 'data-place')));
              until.throwIfAborted();
              for (const error of errors) reportPlaceError(this.#host.element, error);
              this.#told = new Set(unknown);
              return found;
            },
            describe: (cause) => namesFailed(cause, 'data-place'),
          },
    );
    if (this.resource.value) markers?.setPlaces(this.resource.value);
  }
}
