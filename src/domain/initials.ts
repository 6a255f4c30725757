/** The letters that stand for a person or a business without a picture, on screen and on paper. */
export function initialsOf(name: string): string {
  const letters = name.match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]/gu) ?? [];
  // “Rutas del Litoral” is RL.
  const capitals = letters.filter((letter) => !/\p{Ll}/u.test(letter));
  return (capitals.length > 1 ? capitals : letters).slice(0, 2).join('').toUpperCase();
}
