import { createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createApp, h } from 'vue';
import { Page } from './page';

hydrateRoot(document.querySelector('#hydrated') as Element, <Page />);

// What only a browser's render can pass.
createRoot(document.querySelector('#react') as Element).render(
  createElement('flat-planet', {
    size: 16,
    palette: ['red', 'lime'],
    rings: [1.5, 2],
    haloColor: 'teal',
    reliefShadows: false,
    'relief-refine': false,
    onLoad: () => console.error('React now calls onLoad, so the types should offer it.'),
  }),
);

// `^` is what a template's `.attr` compiles to.
createApp(() =>
  h('flat-planet', {
    size: 16,
    '^alt': undefined,
    '^spin': undefined,
    'relief-shadows': undefined,
    'relief-refine': false,
  }),
).mount('#vue');
