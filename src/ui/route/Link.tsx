import type { ComponentProps, ReactNode } from 'react';
import { useHref } from './navigation';
import type { Route } from './route';

/** A real link to the current route with some parts changed. */
export function Link({ to, ...rest }: ComponentProps<'a'> & { to: Partial<Route> }): ReactNode {
  return <a href={useHref(to)} {...rest} />;
}
