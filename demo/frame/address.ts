/** A parameter of the page's address. */
export const asked = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** The address with one parameter set, or removed. Its fragment, which may hold a game, stays. */
export function withParameter(address: string, name: string, value: string | null): string {
  const url = new URL(address);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  return url.href;
}

export function setParameter(name: string, value: string | null): void {
  history.replaceState(history.state, '', withParameter(location.href, name, value));
}

/** Has the links that match hand a parameter on to their pages. */
export function passOn(selector: string, name: string, value: string | null): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(selector)) {
    link.href = withParameter(link.href, name, value);
  }
}
