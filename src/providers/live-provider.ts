import type { LiveProvider } from '@refinedev/core';
import type { LiveMessage } from '@/domain/live';
import { findResource, resources } from '@/resources/registry';
import { fieldsOfKind } from '@/schema/fields';
import { liveEvents } from '@/client/live-events';

/** How long a change waits for the rest of its burst. */
const GATHER = 200;
/** The least time between two refetches of one query while changes keep coming. */
const REST = 1500;

function targetsOf(name: string): string[] {
  const resource = findResource(name);
  return resource ? fieldsOfKind(resource, 'reference', 'links').map(([, field]) => field.target) : [];
}

/** A resource, and those whose changes reach its labels, links and scope. */
function sourcesOf(name: string): string[] {
  const referrers = resources.map((other) => other.name).filter((other) => targetsOf(other).includes(name));
  return [name, ...targetsOf(name), ...referrers];
}

/**
 * Turns the socket's messages into few refetches. A channel is `resources/<name>`, or several names with commas.
 *
 * @param isFetching Refine does not restart a running fetch, which may miss the change, so the change waits for it to end.
 */
export function createLiveProvider(
  businessId: string | undefined,
  isFetching: (resource: string) => boolean,
): LiveProvider {
  return {
    subscribe: ({ channel, types, callback }) => {
      const names = channel.replace(/^resources\//, '').split(',');
      const sources = new Set(names.flatMap(sourcesOf));
      let timer: number | undefined;
      let restsUntil = 0;
      let type: LiveMessage['type'] = 'updated';

      function flush(): void {
        timer = undefined;
        if (names.some(isFetching)) return schedule(type);
        restsUntil = performance.now() + REST;
        callback({ channel, type, payload: {}, date: new Date() });
      }

      function schedule(latest: LiveMessage['type']): void {
        if (!types.includes('*') && !types.includes(latest)) return;
        type = latest;
        timer ??= window.setTimeout(flush, Math.max(GATHER, restsUntil - performance.now()));
      }

      const stops = [
        liveEvents.message.listen((message) => {
          if (message.businessId !== businessId || !sources.has(message.resource)) return;
          schedule(names.includes(message.resource) ? message.type : 'updated');
        }),
        liveEvents.joined.listen(() => schedule('updated')),
      ];
      return () => {
        window.clearTimeout(timer);
        for (const stop of stops) stop();
      };
    },
    unsubscribe: (stop: () => void) => stop(),
  };
}
