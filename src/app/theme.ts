import { alpha, createTheme, type PaletteOptions, type Theme, type ThemeOptions } from '@mui/material/styles';
import type { MouseEvent } from 'react';
import type { Plan } from '@/domain/plans';

/** `main` fills shapes; `text` is readable on the page and on a tint of `main`. */
type PlanColors = Record<Plan['color'], { main: string; text: string }>;

declare module '@mui/material/styles' {
  interface Palette {
    plan: PlanColors;
  }
  interface PaletteOptions {
    plan?: PlanColors;
  }
}

const INK = '#12161f';
const SELECT_MENU_HEIGHT = 200;

/** A double click presses a button once, even if the answer to its first half has already come. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

// index.html repeats the two page backgrounds, which are painted before any script loads.
const LIGHT: PaletteOptions = {
  mode: 'light',
  primary: { main: '#1d4ba3' },
  secondary: { main: '#4b5568' },
  success: { main: '#17703c' },
  warning: { main: '#9a4f00', light: '#d97706' },
  error: { main: '#bb2525' },
  info: { main: '#0b6591' },
  background: { default: '#f5f6f8', paper: '#ffffff' },
  text: { primary: INK, secondary: '#535d70', disabled: '#6f788a' },
  divider: '#e0e3ea',
  action: { hover: alpha(INK, 0.04), selected: alpha('#1d4ba3', 0.08), active: '#535d70' },
  plan: {
    green: { main: '#2e9e57', text: '#14602f' },
    orange: { main: '#f07f1a', text: '#8a3f00' },
    yellow: { main: '#f2bd00', text: '#6b5200' },
    teal: { main: '#14a3a0', text: '#085c5a' },
  },
};

const DARK: PaletteOptions = {
  mode: 'dark',
  primary: { main: '#ffc933', contrastText: INK },
  secondary: { main: '#b4bccb', contrastText: INK },
  success: { main: '#62d08c', contrastText: INK },
  warning: { main: '#ffab5c', contrastText: INK },
  error: { main: '#ff8a84', contrastText: INK },
  info: { main: '#72c3f0', contrastText: INK },
  background: { default: '#0d1017', paper: '#161b25' },
  text: { primary: '#edf0f5', secondary: '#a3adbf', disabled: '#838da0' },
  divider: '#2a3140',
  action: { hover: alpha('#ffffff', 0.05), selected: alpha('#ffc933', 0.12), active: '#a3adbf' },
  plan: {
    green: { main: '#43bd70', text: '#84e0a6' },
    orange: { main: '#f7923a', text: '#ffbc85' },
    yellow: { main: '#ffd23f', text: '#ffe083' },
    teal: { main: '#2cc2be', text: '#79e2df' },
  },
};

const heading = (fontSize: string, letterSpacing = '-0.01em'): Record<string, string | number> => ({
  fontSize,
  letterSpacing,
  fontWeight: 650,
  lineHeight: 1.3,
});

const typography: ThemeOptions['typography'] = {
  fontFamily: '"Inter Variable", system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  h1: heading('1.5rem', '-0.022em'),
  h2: heading('1.125rem'),
  h3: heading('1rem'),
  h4: heading('1.75rem', '-0.022em'),
  h5: heading('1.25rem'),
  h6: heading('1.0625rem'),
  subtitle1: { fontSize: '0.9375rem', fontWeight: 600 },
  subtitle2: { fontWeight: 600 },
  body1: { fontSize: '0.9375rem' },
  overline: { fontWeight: 600, letterSpacing: '0.06em' },
  button: { textTransform: 'none', fontWeight: 600 },
};

function components({ palette, breakpoints }: Theme): ThemeOptions['components'] {
  const border = `1px solid ${palette.divider}`;
  const floating = {
    border,
    boxShadow: `0 12px 32px ${alpha('#000', palette.mode === 'dark' ? 0.5 : 0.14)}`,
  };
  const focusRing = { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 };
  const touch = '@media (pointer: coarse)';
  return {
    MuiCssBaseline: {
      styleOverrides: {
        // Keeps a focused field clear of the top bar.
        html: { scrollPaddingTop: 96 },
        body: { fontVariantNumeric: 'tabular-nums' },
        // Tabular figures bring a wide hyphen, which pulls a plate or a name apart.
        'h1, h2': { fontVariantNumeric: 'normal' },
        ':where(a, summary):focus-visible': focusRing,
        '@media (prefers-reduced-motion: reduce)': {
          '*': { animationDuration: '0s !important', transitionDuration: '0s !important' },
        },
      },
    },
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true, onClickCapture: dropSecondClick },
      styleOverrides: {
        sizeMedium: { minHeight: 38, paddingInline: 16, [touch]: { minHeight: 44 } },
        sizeLarge: { minHeight: 48 },
        outlinedPrimary: { color: palette.text.primary, borderColor: alpha(palette.text.primary, 0.24) },
      },
    },
    MuiCheckbox: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -6 } } } },
    MuiSwitch: { styleOverrides: { switchBase: { '&.Mui-focusVisible': { outlineOffset: -4 } } } },
    MuiSlider: { styleOverrides: { thumb: { '&.Mui-focusVisible': focusRing } } },
    MuiToggleButton: { styleOverrides: { root: { color: palette.text.secondary } } },
    MuiTab: {
      styleOverrides: {
        root: {
          minHeight: 48,
          [breakpoints.down('sm')]: { minWidth: 0, paddingInline: 10 },
          '&.Mui-focusVisible': { outlineOffset: -2 },
        },
      },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' }, rounded: { borderRadius: 12 } } },
    MuiCard: { defaultProps: { variant: 'outlined' } },
    MuiChip: { styleOverrides: { root: { fontWeight: 600, borderRadius: 6 } } },
    MuiLink: { defaultProps: { underline: 'hover' }, styleOverrides: { root: { fontWeight: 550 } } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    // Under 16 px, iOS zooms the page in on the field.
    MuiInputBase: { styleOverrides: { root: { [touch]: { fontSize: '1rem' } } } },
    MuiOutlinedInput: {
      styleOverrides: {
        root: { backgroundColor: palette.background.paper },
        notchedOutline: { borderColor: alpha(palette.text.primary, 0.32) },
      },
    },
    MuiFormHelperText: {
      styleOverrides: {
        root: { marginInline: 2, fontSize: '0.8125rem', '&.Mui-disabled': { color: palette.text.secondary } },
      },
    },
    MuiPopover: { styleOverrides: { paper: { ...floating, borderRadius: 8 } } },
    MuiSelect: {
      defaultProps: { MenuProps: { slotProps: { paper: { sx: { maxHeight: SELECT_MENU_HEIGHT } } } } },
    },
    MuiMenuItem: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } } },
    MuiAutocomplete: {
      styleOverrides: {
        paper: { ...floating, borderRadius: 8 },
        listbox: { maxHeight: SELECT_MENU_HEIGHT },
        option: { '&.Mui-focusVisible': { ...focusRing, outlineOffset: -2 } },
      },
    },
    MuiDialog: {
      styleOverrides: {
        paper: {
          ...floating,
          [breakpoints.down('sm')]: { '&:not(.MuiDialog-paperFullScreen)': { margin: 16, width: '100%' } },
        },
        paperFullScreen: { border: 0, borderRadius: 0 },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { padding: '20px 24px 12px' } } },
    MuiDialogActions: { styleOverrides: { root: { padding: '8px 24px 20px', flexWrap: 'wrap', rowGap: 8 } } },
    MuiAlert: {
      styleOverrides: {
        root: { borderRadius: 8 },
        // MUI's own dark grounds are as black as the page.
        standard: ({ ownerState: { severity = 'success' } }) =>
          palette.mode === 'dark' ? { backgroundColor: alpha(palette[severity].main, 0.12) } : {},
      },
    },
    MuiTooltip: { styleOverrides: { tooltip: { backgroundColor: '#2a3140', fontSize: '0.75rem' } } },
    MuiTableCell: {
      styleOverrides: {
        root: { borderBottom: border },
        head: { color: palette.text.secondary, fontWeight: 600 },
      },
    },
  };
}

function build(palette: PaletteOptions): Theme {
  const options = { palette, typography, shape: { borderRadius: 8 } };
  return createTheme({ ...options, components: components(createTheme(options)) });
}

export const themes = { light: build(LIGHT), dark: build(DARK) };
