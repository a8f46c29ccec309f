const entry = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type} | undefined;`;
const camel = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

const HEAD = `import type { FlatPlanet, FlatPlanetEventMap, FlatPlanetLayer } from '../lib/hosts/element/index.js';

type Value<Element, Name extends keyof Element> =
  | Element[Name]
  | string
  | null
  | (Name extends 'seed' | 'size' | 'at' | 'steps' | 'sizeRange' ? number : never);`;

/** Properties that have no attribute. */
const OBJECTS = ['source', 'data'];

/** With no `handlerName` it has only what markup can carry. */
function propsOf({ name: type, attributes, members, events }, handlerName) {
  const values = attributes.flatMap(({ name, fieldName, description, default: json }) => {
    const value = `Value<${type}, '${fieldName}'>`;
    // React leaves lists, objects, functions and `false` out of a server's markup, and sets no property as it hydrates.
    const allowed = handlerName ? value : `Exclude<${value}, object${json === 'true' ? ' | false' : ''}>`;
    return (name === 'halo-colour' ? [name] : [...new Set([name, fieldName])]).map((each) =>
      entry(each, allowed, description),
    );
  });
  const objects = members
    .filter(({ name, attribute }) => OBJECTS.includes(name) && !attribute)
    .map(({ name, description }) => entry(name, `${type}['${name}']`, description));
  const handlers = events.map(({ name, description }) =>
    entry(handlerName?.(name), `((event: FlatPlanetEventMap['${name}']) => void)`, description),
  );
  return `export interface ${type}Props {\n${[...values, ...(handlerName ? [...objects, ...handlers] : [])].join('\n')}\n}\n`;
}

/** Type declarations that teach JSX, Vue and Svelte the tags, from their entries in the manifest. */
export function frameworkTypes(elements) {
  const props = (handlerName) => `${HEAD}\n\n${elements.map((element) => propsOf(element, handlerName)).join('\n')}`;
  const tags = (typeOf) => elements.map(({ tagName, name }) => `'${tagName}': ${typeOf(name)};`).join('\n    ');

  // React listens for onLoad and its kin on built-in tags alone.
  const forReact = (handlerName) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${props(handlerName)}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
    ${tags((type) => `${type}Props & Omit<DetailedHTMLProps<HTMLAttributes<${type}>, ${type}>, 'onLoad' | 'onError' | 'onProgress' | keyof ${type}Props>`)}
    }
  }
}
`;

  return {
    'empty.js': 'export {};\n',
    'jsx.d.ts': forReact((name) => `on${name}`),
    'jsx-ssr.d.ts': forReact(),
    'vue.d.ts': `import type { HTMLAttributes, PublicProps } from 'vue';
${props((name) => `on${camel(name)}`)}
declare module 'vue' {
  interface GlobalComponents {
    ${tags((type) => `new () => ${type} & { $props: ${type}Props & Omit<HTMLAttributes, keyof ${type}Props> & PublicProps }`)}
  }
}
`,
    'svelte.d.ts': `import type { HTMLAttributes } from 'svelte/elements';
${props((name) => `on${name}`)}
declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    ${tags((type) => `${type}Props & Omit<HTMLAttributes<${type}>, keyof ${type}Props>`)}
  }
}
`,
  };
}
