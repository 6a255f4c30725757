import { decode } from 'saxen';

/**
 * The text that XML's entities and character references stand for. The library cuts a reference to 16 bits, so those
 * above U+FFFF, such as an emoji or a rare Chinese character, are read first. It does join a character that is
 * written as two references to its UTF-16 halves, which a strict decoder would lose.
 */
export function decodeXml(text: string): string {
  if (!text.includes('&')) return text;
  return decode(
    text.replace(/&#(x[\da-f]+|\d+);/gi, (reference, digits: string) => {
      const code = Number(`0${digits}`);
      return code > 0xffff && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
    }),
  );
}
