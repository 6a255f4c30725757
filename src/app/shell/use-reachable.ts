import { worksOffline } from '@/app/route-table';
import { isOnline } from '@/providers/online';
import { useStore } from '@/providers/store';

/** Whether to offer a page now. With no network most would end the session, and nobody could log in again. */
export function useReachable(): (path: string) => boolean {
  const online = useStore(isOnline);
  return (path) => online || worksOffline(path);
}
