/** Type declarations that teach JSX, Vue and Svelte the tag, from its entry in the manifest. */
export function frameworkTypes(element) {
  const entry = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type} | undefined;`;
  const values = element.attributes.flatMap(({ name, fieldName, description }) => {
    const names = name === 'halo-colour' ? [name] : [...new Set([name, fieldName])];
    return names.map((each) => entry(each, `Value<'${fieldName}'>`, description));
  });
  const handlers = (nameOf) =>
    element.events
      .map(({ name, description }) =>
        entry(nameOf(name), `((event: FlatPlanetEventMap['${name}']) => void)`, description),
      )
      .join('\n');
  const camel = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

  const common = (handlerName) => `import type { FlatPlanet, FlatPlanetEventMap } from '../lib/element/index.js';

type Value<Name extends keyof FlatPlanet> = FlatPlanet[Name] | string | null | (Name extends 'seed' | 'size' ? number : never);

export interface FlatPlanetProps {
${values.join('\n')}
${entry('source', "FlatPlanet['source']", 'An image, canvas, video or ImageBitmap as the colour map.')}
${handlers(handlerName)}
}
`;

  return {
    'empty.js': 'export {};\n',
    'jsx.d.ts': `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${common((name) => `on${name}`)}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'flat-planet': FlatPlanetProps & DetailedHTMLProps<HTMLAttributes<FlatPlanet>, FlatPlanet>;
    }
  }
}
`,
    'vue.d.ts': `import type { HTMLAttributes, PublicProps } from 'vue';
${common((name) => `on${camel(name)}`)}
declare module 'vue' {
  interface GlobalComponents {
    'flat-planet': new () => FlatPlanet & { $props: FlatPlanetProps & Omit<HTMLAttributes, keyof FlatPlanetProps> & PublicProps };
  }
}
`,
    'svelte.d.ts': `import type { HTMLAttributes } from 'svelte/elements';
${common((name) => `on${name}`)}
declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'flat-planet': FlatPlanetProps & Omit<HTMLAttributes<FlatPlanet>, keyof FlatPlanetProps>;
  }
}
`,
  };
}
