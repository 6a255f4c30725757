import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import type { ReadCode } from './qr-reader';

const FRAME_PAUSE = 120;
const REAR_CAMERA = { video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } } };

export type ScanTrouble =
  'insecure' | 'denied' | 'noCamera' | 'noReader' | 'notALabel' | 'noCode' | 'unreadable';

interface Scanner {
  video: RefObject<HTMLVideoElement | null>;
  state: 'idle' | 'live' | 'reading';
  trouble?: ScanTrouble;
  start: () => void;
  stop: () => void;
  readPhoto: (file: File) => Promise<void>;
}

function troubleOf(error: unknown): ScanTrouble {
  return error instanceof DOMException && error.name === 'NotAllowedError' ? 'denied' : 'noCamera';
}

/** Reads a label through the camera, or from a photo. The reader loads on first use. */
export function useScanner(onToken: (token: string) => void): Scanner {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<Scanner['state']>('idle');
  const [trouble, setTrouble] = useState<ScanTrouble>();

  function enter(next: Scanner['state'], reason?: ScanTrouble): void {
    setState(next);
    setTrouble(reason);
  }

  function take(codes: ReadCode[]): boolean {
    const token = codes.find((code) => code.token)?.token;
    if (!token) return false;
    enter('idle');
    if ('vibrate' in navigator) navigator.vibrate(50);
    onToken(token);
    return true;
  }

  const watch = useEffectEvent(async (element: HTMLVideoElement, signal: AbortSignal) => {
    const { readCodes } = await import('./qr-reader');
    while (!signal.aborted) {
      const codes = element.readyState >= element.HAVE_CURRENT_DATA ? await readCodes(element) : [];
      if (signal.aborted || take(codes)) return;
      if (codes.length > 0) setTrouble('notALabel');
      await new Promise((resolve) => window.setTimeout(resolve, FRAME_PAUSE));
    }
  });

  useEffect(() => {
    const element = video.current;
    if (state !== 'live' || !element) return;
    const life = new AbortController();
    const { signal } = life;
    const fail = (reason: ScanTrouble): void => void (signal.aborted || enter('idle', reason));
    navigator.mediaDevices.getUserMedia(REAR_CAMERA).then(
      (stream) => {
        const release = (): void => stream.getTracks().forEach((track) => track.stop());
        if (signal.aborted) return release();
        signal.addEventListener('abort', release);
        element.srcObject = stream;
        watch(element, signal).catch(() => fail('noReader'));
      },
      (error: unknown) => fail(troubleOf(error)),
    );
    return () => life.abort();
  }, [state]);

  async function readPhoto(file: File): Promise<void> {
    enter('reading');
    try {
      const codes = await (await import('./qr-reader')).readCodesInPhoto(file);
      if (!codes) enter('idle', 'unreadable');
      else if (!take(codes)) enter('idle', codes.length > 0 ? 'notALabel' : 'noCode');
    } catch {
      enter('idle', 'noReader');
    }
  }

  function start(): void {
    if (!window.isSecureContext) enter('idle', 'insecure');
    else if ('mediaDevices' in navigator) enter('live');
    else enter('idle', 'noCamera');
  }

  return { video, state, trouble, start, stop: () => enter('idle'), readPhoto };
}
