/**
 * Reads a private member of three. Every such use is in this folder and goes through here, so that an upgrade which
 * removes a member fails at once and names it. three's minor version is pinned for the same reason.
 */
export function privateMember<T>(owner: object, name: string): T {
  const member = (owner as Record<string, unknown>)[name];
  if (member === undefined) throw new TypeError(`this version of three has no ${name}, which flat-planet relies on.`);
  return member as T;
}
