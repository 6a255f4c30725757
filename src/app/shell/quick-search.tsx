import type { ReactNode } from 'react';
import { routeTable } from '@/app/route-table';
import { NamedIcon } from '@/components/named-icon';
import { SearchDialog } from '@/features/search/search-dialog';
import { useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { mayOpen } from '@/providers/access-control-provider';
import { useMenuLinks } from './use-menu-links';

/** Gives the search its pages: those of the menu, and every other that the user may open without naming a row. */
export function QuickSearch({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const viewer = useViewer();
  const { daily, records, more, lower } = useMenuLinks();
  const others = routeTable
    .filter(({ access = 'business', menu, path }) => access === 'business' && !menu && !path.includes(':'))
    .map(({ path, label, icon, ...needs }) => ({
      to: path,
      label: translate([label]),
      icon: <NamedIcon name={icon} />,
      needs,
    }));
  const pages = [...daily, ...records, ...more, ...others, ...lower].filter(({ needs = {} }) =>
    mayOpen(viewer, needs),
  );
  return <SearchDialog pages={pages} onClose={onClose} />;
}
