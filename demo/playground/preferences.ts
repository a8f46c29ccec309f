import type { Format } from './handover.ts';

/** Choices that are no part of the design. They last as long as the browser's tab. */

export type Tab = 'World' | 'Look' | 'Moons' | 'Places' | 'Frame' | 'All' | 'Export';

const KEY = 'flat-planet-playground';

const DEFAULTS = {
  tab: 'World' as Tab,
  isWhite: false,
  filter: '',
  format: 'html' as Format,
  library: 'dist/',
  files: '',
  pictureWidth: 1024,
  loopWidth: 480,
  loopSeconds: 8,
};

export type Preferences = typeof DEFAULTS;

export const loadPreferences = (): Preferences => ({ ...DEFAULTS, ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') });

export const savePreferences = (preferences: Preferences): void =>
  sessionStorage.setItem(KEY, JSON.stringify(preferences));

export const backgroundOf = ({ isWhite }: Preferences): string => (isWhite ? '#ffffff' : '#06070c');
