import { create } from 'zustand';
import { formatRoute, parseRoute, type Route } from './route';

// A parsed copy of the fragment, written only by `readFragment`.
const useFragment = create(() => ({ text: location.hash, route: parseRoute(location.hash) }));

function readFragment(): void {
  const text = location.hash;
  if (text !== useFragment.getState().text) useFragment.setState({ text, route: parseRoute(text) });
}
addEventListener('hashchange', readFragment);

export function useRoute(): Route {
  return useFragment(({ route }) => route);
}

/** For a view that need not be drawn again at each keystroke, filter or sort. */
export function useRoutePart<Part extends 'subject' | 'tab' | 'row'>(part: Part): Route[Part] {
  return useFragment(({ route }) => route[part]);
}

export function currentRoute(): Route {
  return useFragment.getState().route;
}

/** The address of the current route with these parts changed. */
export function useHref(to: Partial<Route>): string {
  return useFragment(({ text, route }) => formatRoute({ ...route, ...to }, text));
}

/** `replace` is for steps too small for the Back button, such as a keystroke. */
export function navigate(to: Partial<Route>, mode: 'push' | 'replace' = 'push'): void {
  const fragment = formatRoute({ ...parseRoute(location.hash), ...to }, location.hash);
  // Unlike a change to `location`, this does not scroll to the top when the fragment is empty.
  if (mode === 'replace') history.replaceState(null, '', fragment);
  else history.pushState(null, '', fragment);
  readFragment();
}
