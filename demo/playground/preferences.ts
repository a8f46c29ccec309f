/** Choices that are no part of the design. They last as long as the browser's tab. */

export type Tab = 'World' | 'Data' | 'Look' | 'Moons' | 'Places' | 'Frame' | 'All' | 'Export';

export const FORMATS = { html: 'HTML', iframe: 'iframe', shortcode: 'WordPress shortcode', link: 'link' };
export type Format = keyof typeof FORMATS;

const KEY = 'flat-planet-playground';

const DEFAULTS = {
  tab: 'World' as Tab,
  isWhite: false,
  filter: '',
  format: 'html' as Format,
  library: 'dist/',
  /** Whether this site has been seen to let other hosts read its copy of the library. */
  sendsCors: false,
  files: '',
  pictureWidth: 1024,
  mapWidth: 2048,
  loopWidth: 480,
  loopSeconds: 8,
};

export type Preferences = typeof DEFAULTS;

export const loadPreferences = (): Preferences => ({ ...DEFAULTS, ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') });

export const savePreferences = (preferences: Preferences): void =>
  sessionStorage.setItem(KEY, JSON.stringify(preferences));

export interface PageColors {
  readonly background: string;
  readonly text: string;
}

/** Those of the preview's page. */
export const colorsOf = ({ isWhite }: Pick<Preferences, 'isWhite'>): PageColors =>
  isWhite ? { background: '#ffffff', text: '#191b24' } : { background: '#06070c', text: '#ece8df' };
