/**
 * This folder has every use of a member that three does not promise to keep. Its minor version is pinned for them, and
 * each is looked up here, so that an upgrade which drops one fails at once and by name.
 */
export function privateMember<T>(owner: object, name: string): T {
  const member = (owner as Record<string, unknown>)[name];
  if (member === undefined) throw new TypeError(`this version of three has no ${name}, which flat-planet relies on.`);
  return member as T;
}
