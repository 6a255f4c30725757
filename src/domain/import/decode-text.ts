const SAMPLE_BYTES = 4096;

function decodeAs(encoding: string, bytes: Uint8Array, fatal = true): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which has no euro sign and no curly quotes.
    return encoding === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8) return 'utf-16le';
  return zerosAt(0) > sample.length / 8 ? 'utf-16be' : undefined;
}

/** Western text is often valid GB18030 too, but its high bytes stand alone, and those of Chinese come in pairs. */
function looksChinese(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    const lead = bytes[at] ?? 0;
    if (lead < 0x80) continue;
    const next = bytes[at + 1] ?? 0;
    const isFourBytes = lead > 0x80 && next >= 0x30 && next <= 0x39 && (bytes[at + 2] ?? 0) > 0x80;
    const isPair = lead > 0xa0 && next > 0xa0;
    balance += isFourBytes || isPair ? 1 : -2;
    at += isFourBytes ? 3 : Number(isPair);
  }
  return balance > 0;
}

/** The text of a file in UTF-8, UTF-16, GB18030 or Windows-1252, or nothing if it is no text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = wideEncodingOf(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const text = wide
    ? decodeAs(wide, bytes)
    : (decodeAs('utf-8', bytes, !isMarkedUtf8) ??
      (looksChinese(bytes) ? decodeAs('gb18030', bytes) : undefined) ??
      decodeAs('windows-1252', bytes));
  const sample = text?.slice(0, SAMPLE_BYTES) ?? '';
  const controls = sample.match(/(?![\t\n\r])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + sample.length / 100) return undefined;
  // Old Windows programs end a file with Ctrl-Z.
  return (text?.endsWith('\x1a') ? text.slice(0, -1) : text)?.replace(/^\uFEFF+/, '');
}
