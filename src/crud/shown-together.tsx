import { useQueryClient, type Query } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

/** In milliseconds. After the longest wait, what has come is shown without the rest. */
const LONGEST_WAIT = 700;
const LOOK_EVERY = 25;

const isUnanswered = ({ state }: Query): boolean => state.data === undefined;

/**
 * Keeps parts that load separately out of sight until all have their first answer, so that a late one does not push
 * the others down. They are laid out meanwhile. A part that waits for anything but a query says so with `aria-busy`.
 */
export function ShownTogether({ children }: { children: ReactNode }): ReactElement {
  const client = useQueryClient();
  const area = useRef<HTMLDivElement>(null);
  const [isShown, setIsShown] = useState(false);

  useEffect(() => {
    if (isShown) return undefined;
    let wasQuiet = false;
    const looks = setInterval(() => {
      const isQuiet =
        client.isFetching({ predicate: isUnanswered }) === 0 &&
        !area.current?.querySelector('[aria-busy=true]');
      // An answer may lead to another question, so one quiet moment is not enough.
      if (isQuiet && wasQuiet) setIsShown(true);
      wasQuiet = isQuiet;
    }, LOOK_EVERY);
    const limit = setTimeout(() => setIsShown(true), LONGEST_WAIT);
    return () => {
      clearInterval(looks);
      clearTimeout(limit);
    };
  }, [client, isShown]);

  return (
    <div ref={area} style={isShown ? undefined : { opacity: 0 }}>
      {children}
    </div>
  );
}
