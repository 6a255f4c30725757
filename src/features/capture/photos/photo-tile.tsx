import CheckCircle from '@mui/icons-material/CheckCircle';
import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import PhotoLibraryOutlined from '@mui/icons-material/PhotoLibraryOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import CircularProgress from '@mui/material/CircularProgress';
import FormHelperText from '@mui/material/FormHelperText';
import { useId, useImperativeHandle, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useImageUrl } from '@/crud/inputs/image-file';
import type { Presentation } from '@/crud/inputs/input-props';
import { usePhotoPicker } from './use-photo-picker';

interface PhotoTileProps {
  value: unknown;
  busy: boolean;
  presentation: Presentation;
  onPick: (file: File) => void;
  onRemove: () => void;
}

const TILE = {
  display: 'grid',
  width: '100%',
  overflow: 'hidden',
  borderRadius: 1,
  border: 2,
  font: 'inherit',
};
const VIEW = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  height: 64,
  color: 'primary.main',
};
const CAPTION = { display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 0.5, p: 0.75 };

/** One tap opens the camera, also to take the photo again. */
export function PhotoTile({ value, busy, presentation, onPick, onRemove }: PhotoTileProps): ReactElement {
  const { label, error, helperText, inputRef } = presentation;
  const { t } = useTranslation();
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const { input, openCamera, openGallery } = usePhotoPicker(label, onPick);
  const url = useImageUrl(value);
  const [undecodable, setUndecodable] = useState<string>();
  const isTaken = Boolean(value);
  useImperativeHandle(inputRef, () => button.current as unknown as HTMLInputElement);

  return (
    <div>
      {input}
      <ButtonBase
        ref={button}
        onClick={openCamera}
        aria-describedby={helperText && `${id}-help`}
        sx={{
          ...TILE,
          gridTemplateColumns: '100%',
          bgcolor: 'background.paper',
          borderStyle: isTaken ? 'solid' : 'dashed',
          borderColor: error ? 'error.main' : isTaken ? 'success.main' : 'text.secondary',
        }}
      >
        <Box component="span" sx={VIEW}>
          {busy ? (
            <CircularProgress size={28} aria-label={t('common.loading')} />
          ) : (
            <PhotoCameraOutlined fontSize="large" />
          )}
          {!busy && url && url !== undecodable && (
            <Box
              component="img"
              alt=""
              src={url}
              onError={() => setUndecodable(url)}
              sx={{ position: 'absolute', inset: 0, width: '100%', height: '100%', objectFit: 'cover' }}
            />
          )}
        </Box>
        <Box component="span" sx={{ ...CAPTION, fontSize: 14, fontWeight: 600, lineHeight: 1.25 }}>
          <span id={id}>{label}</span>
          {isTaken && (
            <CheckCircle color="success" titleAccess={t('capture.photo.taken')} sx={{ fontSize: 16 }} />
          )}
        </Box>
      </ButtonBase>
      {helperText && (
        <FormHelperText id={`${id}-help`} error={error}>
          {helperText}
        </FormHelperText>
      )}
      {isTaken ? (
        <Button fullWidth color="inherit" aria-describedby={id} onClick={onRemove}>
          {t('crud.photo.remove')}
        </Button>
      ) : (
        openGallery && (
          <Button fullWidth startIcon={<PhotoLibraryOutlined />} aria-describedby={id} onClick={openGallery}>
            {t('capture.photo.gallery')}
          </Button>
        )
      )}
    </div>
  );
}
