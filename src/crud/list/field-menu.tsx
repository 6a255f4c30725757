import Box from '@mui/material/Box';
import ListSubheader from '@mui/material/ListSubheader';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import useAutocomplete from '@mui/material/useAutocomplete';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListField } from './use-list-fields';

const LIST_STYLE = {
  m: 0,
  p: 0,
  pb: 1,
  maxHeight: 320,
  overflowY: 'auto',
  position: 'relative',
  '& .Mui-focused': { bgcolor: 'action.focus' },
};

/** An open list of fields, which typing narrows. Those behind a reference come under its name. */
export function FieldMenu({
  fields,
  onPick,
}: {
  fields: ListField[];
  onPick: (field: ListField) => void;
}): ReactElement {
  const { t } = useTranslation();
  const label = t('lists.filter.find');
  const { getRootProps, getInputProps, getListboxProps, getOptionProps, groupedOptions } = useAutocomplete({
    open: true,
    autoHighlight: true,
    clearOnBlur: false,
    value: null,
    options: fields,
    getOptionLabel: (field: ListField) => field.label,
    getOptionKey: ({ key }) => key,
    onChange: (_event, field) => field && onPick(field),
  });
  const found = groupedOptions as ListField[];
  const { onKeyDown, ...root } = getRootProps();

  return (
    // Escape is left to the popover around it.
    <div {...root} onKeyDown={(event) => event.key !== 'Escape' && onKeyDown?.(event)}>
      <Box sx={{ p: 1.5 }}>
        <TextField
          autoFocus
          size="small"
          placeholder={label}
          slotProps={{ htmlInput: { ...getInputProps(), 'aria-label': label } }}
        />
      </Box>
      {found.length === 0 && (
        <Typography role="status" color="text.secondary" sx={{ px: 2, pb: 1 }}>
          {t('crud.list.noMatchTitle')}
        </Typography>
      )}
      <Box
        component="ul"
        {...getListboxProps()}
        aria-labelledby={undefined}
        aria-label={label}
        tabIndex={-1}
        sx={LIST_STYLE}
      >
        {found.map((option, index) => {
          const { key, ...props } = getOptionProps({ option, index });
          return (
            <Fragment key={key}>
              {option.group !== found[index - 1]?.group && (
                <ListSubheader
                  role="presentation"
                  disableSticky
                  sx={{ lineHeight: 2.5, bgcolor: 'transparent' }}
                >
                  {option.group}
                </ListSubheader>
              )}
              <MenuItem
                {...props}
                aria-label={option.label}
                sx={{ whiteSpace: 'normal', pl: option.group ? 3.5 : 2 }}
              >
                {option.ownLabel}
              </MenuItem>
            </Fragment>
          );
        })}
      </Box>
    </div>
  );
}
