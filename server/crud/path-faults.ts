import type { Fault } from '@/schema/declaration-faults';
import type { Route } from '@server/platform/http/route';

/** The resources whose `path` gives them a route that a module has too. */
export function pathFaults(routes: readonly Pick<Route, 'method' | 'path' | 'resource'>[]): Fault[] {
  const nameOf = ({ method, path }: (typeof routes)[number]): string =>
    `${method} ${path.replace(/:\w+/g, ':')}`;
  const names = routes.map(nameOf);
  return routes.flatMap((route, index) => {
    const { method, path, resource } = route;
    if (!resource || !names.includes(nameOf(route), index + 1)) return [];
    return [
      { resource, field: 'path', message: `another route is ${method} ${path} too. Choose another path.` },
    ];
  });
}
