import { useEffect, useState } from 'react';
import { useLocation, type Location } from 'react-router';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { linkInBusiness, useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { returnPathIn } from '@/client/return-path';
import { leaveBusiness } from '@/client/session-sync';

// Selecting a business in any tab remounts this page, which must not then leave that business again.
const visitsBegun = new WeakSet<Location>();

interface Selection {
  /** Where to go instead of choosing, once there is a business. */
  onward?: string;
  linkTo: (businessId: string) => string;
}

/** Coming to the list to change business leaves the current one. An account made by a business stays in it. */
export function useSelection(): Selection {
  const location = useLocation();
  const business = useOptionalBusiness();
  const isManaged = useAccount().type === ACCOUNT_TYPES.managed;
  const wasRedirected = (location.state as { redirected?: boolean } | null)?.redirected === true;
  const [leaves] = useState(() => !isManaged && !wasRedirected && !visitsBegun.has(location));
  const destination = returnPathIn(location.search) ?? '/';

  useEffect(() => {
    visitsBegun.add(location);
    if (leaves) leaveBusiness();
  }, [leaves, location]);

  return {
    onward: business && !leaves ? destination : undefined,
    linkTo: (businessId) => linkInBusiness(destination, businessId),
  };
}
