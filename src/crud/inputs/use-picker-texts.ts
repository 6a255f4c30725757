import { useTranslation } from 'react-i18next';

type PickerTexts = Record<`${'loading' | 'noOptions' | 'clear' | 'open' | 'close'}Text`, string>;

/** The words of MUI's autocomplete, which are English unless given. */
export function usePickerTexts(): PickerTexts {
  const { t } = useTranslation();
  return {
    loadingText: t('crud.picker.loading'),
    noOptionsText: t('crud.picker.none'),
    clearText: t('crud.picker.clear'),
    openText: t('crud.picker.open'),
    closeText: t('common.close'),
  };
}
