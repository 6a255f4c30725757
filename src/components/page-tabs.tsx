import Tabs, { type TabsProps } from '@mui/material/Tabs';
import type { ReactElement } from 'react';

const STYLE = {
  position: 'relative',
  mb: 2,
  borderBottom: 1,
  borderColor: 'divider',
  // Over the ends of the strip, so that no tab moves when they appear.
  '& .MuiTabs-scrollButtons': {
    display: { sm: 'none' },
    position: 'absolute',
    inset: '0 0 2px auto',
    zIndex: 1,
    width: 20,
    bgcolor: 'background.default',
    '&:first-of-type': { inset: '0 auto 2px 0' },
    '&:not(.Mui-disabled)': { opacity: 1 },
  },
};

/** Tabs on the page's own ground. Those that do not fit scroll, and on a phone an arrow says that there are more. */
export function PageTabs({ mt, ...props }: Omit<TabsProps, 'sx'> & { mt: number }): ReactElement {
  return <Tabs variant="scrollable" allowScrollButtonsMobile sx={{ ...STYLE, mt }} {...props} />;
}
