import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import PictureAsPdfOutlined from '@mui/icons-material/PictureAsPdfOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import { useId, useImperativeHandle, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '@/components/picture';
import { useWording } from '@/crud/use-wording';
import { PDF_TYPE } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import type { FieldOf } from '@/schema/field-types';
import { labelOf } from '@/schema/resource';
import { checkImage, IMAGE_TYPES, isPdf, readFile, useImageUrl } from './image-file';
import type { InputProps } from './input-props';

/** Takes an image, or for a file field a PDF too, by its button or dropped on it. */
export function ImageInput(props: InputProps<FieldOf<'image' | 'file'>>): ReactElement {
  const { resource, name, field, value, values, onChange, presentation } = props;
  const { label, required, disabled, inputRef } = presentation;
  const { t } = useTranslation();
  const wording = useWording(resource);
  const id = useId();
  const fileInput = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [refusal, setRefusal] = useState<Problem>();
  const takesPdf = field.kind === 'file';
  const url = useImageUrl(isPdf(value) ? null : value);
  const EmptyIcon = takesPdf ? UploadFileOutlined : AddPhotoAlternateOutlined;
  const chosenName = isPdf(value) && value instanceof File ? value.name : undefined;
  const error = presentation.error === true || refusal !== undefined;
  const helperText = refusal
    ? wording.problem({ ...refusal, field: name })
    : (presentation.helperText ?? chosenName);
  // The file input is hidden, so its button takes the focus.
  useImperativeHandle(inputRef, () => button.current as unknown as HTMLInputElement);

  async function take(file: File | undefined): Promise<void> {
    if (!file || disabled) return;
    const outcome = takesPdf ? await readFile(file) : { problem: await checkImage(file), value: file };
    setRefusal(outcome.problem);
    if (!outcome.problem) onChange(outcome.value);
  }

  return (
    <Box
      role="group"
      aria-labelledby={`${id}-label`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer.files[0]);
      }}
      sx={{ display: 'flex', alignItems: 'center', gap: 2 }}
    >
      {!takesPdf && field.picture ? (
        <Picture
          name={labelOf(resource, values)}
          src={url}
          size={72}
          variant={resource.root ? 'rounded' : 'circular'}
        />
      ) : (
        <Avatar
          variant="rounded"
          src={url}
          alt={label}
          sx={{
            width: 96,
            height: 72,
            bgcolor: 'action.hover',
            color: 'text.secondary',
            border: 1,
            borderColor: error ? 'error.main' : 'divider',
          }}
        >
          {isPdf(value) ? (
            <PictureAsPdfOutlined color="primary" fontSize="large" titleAccess="PDF" />
          ) : (
            <EmptyIcon />
          )}
        </Avatar>
      )}
      <Box sx={{ minWidth: 0 }}>
        <FormLabel
          id={`${id}-label`}
          component="div"
          required={required}
          error={error}
          sx={{ fontSize: 13, mb: 0.5 }}
        >
          {label}
        </FormLabel>
        <input
          ref={fileInput}
          hidden
          type="file"
          accept={takesPdf ? `${PDF_TYPE},${IMAGE_TYPES}` : IMAGE_TYPES}
          aria-label={label}
          disabled={disabled}
          onChange={({ target }) => {
            void take(target.files?.[0]);
            target.value = '';
          }}
        />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
          <Button
            ref={button}
            size="small"
            variant="outlined"
            disabled={disabled}
            aria-describedby={helperText && `${id}-help`}
            onClick={() => fileInput.current?.click()}
          >
            {t(value ? 'crud.photo.replace' : takesPdf ? 'crud.photo.chooseFile' : 'crud.photo.choose')}
          </Button>
          {Boolean(value) && !disabled && (
            <Button size="small" color="inherit" onClick={() => onChange(null)}>
              {t('crud.photo.remove')}
            </Button>
          )}
        </Box>
        {helperText && (
          <FormHelperText
            id={`${id}-help`}
            error={error}
            role={refusal && 'alert'}
            sx={{ overflowWrap: 'anywhere' }}
          >
            {helperText}
          </FormHelperText>
        )}
      </Box>
    </Box>
  );
}
