import { useRef, type ReactElement } from 'react';
import { IMAGE_TYPES } from '@/crud/inputs/image-file';
import { useBusiness } from '@/hooks/business-context';

interface PhotoPicker {
  /** To be rendered. It is hidden. */
  input: ReactElement;
  openCamera: () => void;
  /** Absent without the `useGallery` permission. */
  openGallery?: () => void;
}

export function usePhotoPicker(label: string, onPick: (file: File) => void): PhotoPicker {
  const { useGallery } = useBusiness().permissions;
  const input = useRef<HTMLInputElement>(null);

  function open(source: 'camera' | 'gallery'): void {
    if (!input.current) return;
    // Android opens the camera straight away only for the general type.
    input.current.accept = source === 'camera' ? 'image/*' : IMAGE_TYPES;
    if (source === 'camera') input.current.setAttribute('capture', 'environment');
    else input.current.removeAttribute('capture');
    input.current.click();
  }

  return {
    input: (
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          target.value = '';
        }}
      />
    ),
    openCamera: () => open('camera'),
    openGallery: useGallery ? () => open('gallery') : undefined,
  };
}
