import SwapHoriz from '@mui/icons-material/SwapHoriz';
import { useMenu } from '@refinedev/core';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { routeTable } from '@/app/route-table';
import type { PageNeeds } from '@/client/page-entry';
import { NamedIcon } from '@/components/named-icon';
import { Picture } from '@/components/picture';
import { ACCOUNT_TYPES, hasModule } from '@/domain/roles';
import { useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { businesses } from '@/resources/businesses';

export interface MenuLink {
  to: string;
  label: string;
  icon: ReactNode;
  Badge?: ComponentType;
  /** The link is shown only to a member who has these. */
  needs?: PageNeeds;
}

/** Refine's menu: the three parts of its main group, and the lower one, which ends with the links of the account. */
export function useMenuLinks(): Record<'daily' | 'records' | 'more' | 'lower', MenuLink[]> {
  const { t } = useTranslation();
  const translate = useTranslate();
  const { menuItems } = useMenu();
  const account = useAccount();
  const business = useOptionalBusiness();

  const linksOf = (group: string, part?: string): MenuLink[] =>
    menuItems
      .filter(({ meta }) => meta?.group === group && meta.part === part)
      .map(({ route = '', label = '', icon, meta }) => ({
        to: route,
        label: translate([label]),
        icon,
        needs: meta?.needs as PageNeeds,
        Badge: routeTable.find(({ path }) => path === route)?.Badge,
      }));

  const picture = <Picture name={account.name} src={account.profile_picture_url} size={24} />;
  const lower = [...linksOf('lower'), { to: '/profile', label: t('menu.pages.profile'), icon: picture }];
  if (business) {
    const { icon, module } = businesses.page;
    const label = t('resources.businesses.one');
    lower.push({ to: `/business/${business.id}`, label, icon: <NamedIcon name={icon} />, needs: { module } });
  }
  if (account.type === ACCOUNT_TYPES.independent && (!business || hasModule(business, 'general'))) {
    lower.push({ to: '/business', label: t('shell.changeBusiness'), icon: <SwapHoriz /> });
  }
  return { daily: linksOf('main', 'daily'), records: linksOf('main'), more: linksOf('main', 'more'), lower };
}
