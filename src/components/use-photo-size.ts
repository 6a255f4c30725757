import { useEffect, useState } from 'react';

/** A photo's own size in pixels, once it has loaded. Without a `src`, nothing is loaded. */
export function usePhotoSize(src: string | undefined): { width: number; height: number } | undefined {
  const [loaded, setLoaded] = useState<{ src: string; width: number; height: number }>();
  useEffect(() => {
    if (!src) return;
    const image = new Image();
    image.onload = () => setLoaded({ src, width: image.naturalWidth, height: image.naturalHeight });
    image.src = src;
    return () => void (image.onload = null);
  }, [src]);
  return loaded?.src === src ? loaded : undefined;
}
