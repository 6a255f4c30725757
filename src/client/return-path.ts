const RETURN_PARAMETER = 'to';

/** The page that a redirect interrupted. Only a path of this app is taken. */
export function returnPathIn(search: string): string | undefined {
  const path = new URLSearchParams(search).get(RETURN_PARAMETER) ?? '';
  return /^\/(?![/\\])\P{Cc}*$/u.test(path) ? path : undefined;
}

export function withReturnPath(route: string, path: string | undefined): string {
  return path && path !== '/' ? `${route}?${new URLSearchParams({ [RETURN_PARAMETER]: path })}` : route;
}
