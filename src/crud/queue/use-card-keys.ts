import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent, type RefObject } from 'react';

const MOVES: Partial<Record<string, number>> = { arrowdown: 1, j: 1, arrowup: -1, k: -1 };

/** The style of an `article` that the keys move between. */
export const KEYED_CARD = {
  outline: 0,
  scrollMarginBottom: 96,
  '&:focus-within': { borderColor: 'primary.main' },
  '&:focus-visible': { outline: '1px solid', outlineColor: 'primary.main' },
};

/** By `event.key` in lower case. `enter` counts only on the card itself, and not on one of its controls. */
export type Commands = Partial<Record<string, () => unknown>>;

export interface CardKeys<Item> {
  /** For the element that holds the cards. The keys work only while the focus is inside it. */
  area: {
    ref: RefObject<HTMLDivElement | null>;
    tabIndex: number;
    onKeyDown: (event: KeyboardEvent) => void;
  };
  current: Item | undefined;
  setCurrent: (item: Item) => void;
}

interface CardKeyOptions<Item> {
  commandsFor: (current: Item | undefined) => Commands;
  /** A dialog is open, and has the focus. */
  isAsking: boolean;
  /** Changes whenever a control that may have had the focus goes away. */
  revision: unknown;
  /** The item whose decision was last undone. Its card takes the focus once it is back, so the next key acts on it. */
  undone?: { id: string };
}

/** Keeps a current card, which the keys act on. When it leaves, the next takes its place. */
export function useCardKeys<Item extends { id: string }>(
  items: readonly Item[],
  { commandsFor, isAsking, revision, undone }: CardKeyOptions<Item>,
): CardKeys<Item> {
  const ref = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState({ id: '', index: 0 });
  const found = items.findIndex(({ id }) => id === place.id);
  const index = found >= 0 ? found : Math.min(place.index, items.length - 1);
  const current = items[index];
  const cardAt = (position: number): HTMLElement | undefined =>
    ref.current?.querySelectorAll('article')[position];

  useEffect(() => {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || focused === ref.current || focused?.tagName === 'MAIN';
    if (isAdrift && !isAsking) (cardAt(index) ?? ref.current)?.focus({ preventScroll: true });
  }, [index, current?.id, isAsking, revision]);

  const returned = items.findIndex(({ id }) => id === undone?.id);
  const isBack = returned >= 0;
  const focusReturned = useEffectEvent(() => isAsking || cardAt(returned)?.focus());
  useEffect(() => {
    if (isBack) focusReturned();
  }, [undone, isBack]);

  function commandFor(key: string, isOnCard: boolean): Commands[string] {
    const move = MOVES[key];
    if (move) return current && (() => cardAt(index + move)?.focus());
    if (key === 'enter' && !isOnCard) return undefined;
    // A button that an extension adds to the card names its own key.
    const buttons = cardAt(index)?.querySelectorAll<HTMLElement>('[aria-keyshortcuts]') ?? [];
    const added = [...buttons].find(
      (button) => button.getAttribute('aria-keyshortcuts')?.toLowerCase() === key,
    );
    return commandsFor(current)[key] ?? (added && (() => added.click()));
  }

  function onKeyDown(event: KeyboardEvent): void {
    // React bubbles a dialog's keys through its portal.
    const isInside = event.currentTarget.contains(event.target as Node);
    if (!isInside || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const command = commandFor(key, event.target === cardAt(index));
    if (!command) return;
    event.preventDefault();
    // A key that is held down must not work through the queue unread.
    if (!event.repeat || key in MOVES) command();
  }

  return {
    area: { ref, tabIndex: -1, onKeyDown },
    current,
    setCurrent: (item) => setPlace({ id: item.id, index: items.indexOf(item) }),
  };
}
