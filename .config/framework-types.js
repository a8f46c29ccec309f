const VALUE = `type Value<Name extends keyof FlatPlanet> = FlatPlanet[Name] | string | null | (Name extends 'seed' | 'size' ? number : never);`;

/** Type declarations that teach JSX, Vue and Svelte the tag, from its entry in the manifest. */
export function frameworkTypes(element) {
  const entry = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type} | undefined;`;
  const values = (typeOf) =>
    element.attributes
      .flatMap((attribute) => {
        const { name, fieldName, description } = attribute;
        const names = name === 'halo-colour' ? [name] : [...new Set([name, fieldName])];
        return names.map((each) => entry(each, typeOf(attribute), description));
      })
      .join('\n');
  const handlers = (nameOf) =>
    element.events
      .map(({ name, description }) =>
        entry(nameOf(name), `((event: FlatPlanetEventMap['${name}']) => void)`, description),
      )
      .join('\n');
  const camel = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

  const common = (handlerName) => `import type { FlatPlanet, FlatPlanetEventMap } from '../lib/element/index.js';

${VALUE}

export interface FlatPlanetProps {
${values(({ fieldName }) => `Value<'${fieldName}'>`)}
${entry('source', "FlatPlanet['source']", 'An image, canvas, video or ImageBitmap as the colour map.')}
${handlers(handlerName)}
}
`;

  // React leaves lists, objects, functions and `false` out of a server's markup, and sets no property as it hydrates.
  const markupOnly = `import type { FlatPlanet } from '../lib/element/index.js';

${VALUE}

export interface FlatPlanetProps {
${values(({ fieldName, default: json }) => `Exclude<Value<'${fieldName}'>, object${json === 'true' ? ' | false' : ''}>`)}
}
`;

  // React listens for onLoad and its kin on built-in tags alone.
  const forReact = (props) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'flat-planet': FlatPlanetProps & Omit<DetailedHTMLProps<HTMLAttributes<FlatPlanet>, FlatPlanet>, 'onLoad' | 'onError' | 'onProgress'>;
    }
  }
}
`;

  return {
    'empty.js': 'export {};\n',
    'jsx.d.ts': forReact(common((name) => `on${name}`)),
    'jsx-ssr.d.ts': forReact(markupOnly),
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
