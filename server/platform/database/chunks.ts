/** Splits a list so that each part fits the parameters of one statement. */
export function chunksOf<Item>(items: readonly Item[], size = 5000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
