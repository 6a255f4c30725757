import Tab from '@mui/material/Tab';
import { useContext, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { PageTabs } from '@/components/page-tabs';
import { ExtensionsContext } from '@/crud/extensions/use-additions';
import { canOpenPages } from '@/crud/rights';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { resources } from '@/resources/registry';
import { routeOf } from '@/schema/resource';

/** The lists that share a module, and the pages that extensions put beside them. */
export function ModuleTabs({ module }: { module: string }): ReactElement | null {
  const translate = useTranslate();
  const viewer = useViewer();
  const { id } = useBusiness();
  const { pathname } = useLocation();
  const siblings = resources.filter(
    (resource) => resource.page.module === module && canOpenPages(resource, viewer),
  );
  const added = useContext(ExtensionsContext)
    .filter(({ resource }) => siblings.some(({ name }) => name === (resource ?? name)))
    .flatMap(({ additions }) => additions.tabs ?? [])
    .filter(({ when }) => when?.(viewer) ?? true);
  const tabs = [
    ...added.filter(({ leads }) => leads),
    // The list of businesses would leave this one, so its tab is the business's own page.
    ...siblings.map((resource) => ({
      label: `resources.${resource.name}.${resource.root ? 'one' : 'many'}`,
      to: routeOf(resource) + (resource.root ? `/${id}` : ''),
    })),
    ...added.filter(({ leads }) => !leads),
  ];
  if (tabs.length < 2) return null;

  return (
    <PageTabs value={tabs.find(({ to }) => to === pathname)?.to ?? false} mt={-1.5}>
      {tabs.map(({ label, to }) => (
        <Tab key={to} component={Link} to={to} value={to} label={translate([label])} />
      ))}
    </PageTabs>
  );
}
