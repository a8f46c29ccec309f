export type Attributes = ReadonlyMap<string, string>;
/** New attribute values by name. `null` removes the attribute. */
export type Changes = Readonly<Record<string, string | null>>;

export function changed(attributes: Attributes, changes: Changes): Attributes {
  const next = new Map(attributes);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) next.delete(name);
    else next.set(name, value);
  }
  return next;
}

const written = new WeakMap<Element, Attributes>();

/** Writes only the attributes that changed, since setting a URL again refetches its file. Returns their names. */
export function setAttributes(element: Element, attributes: Attributes): string[] {
  const before = written.get(element) ?? new Map<string, string>();
  const names = [...new Set([...before.keys(), ...attributes.keys()])].filter(
    (name) => before.get(name) !== attributes.get(name),
  );
  for (const name of names) {
    const value = attributes.get(name);
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  written.set(element, attributes);
  return names;
}
