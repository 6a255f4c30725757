import SwapHoriz from '@mui/icons-material/SwapHoriz';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { menuPages } from '@/app/route-table';
import { NamedIcon } from '@/components/named-icon';
import { Picture } from '@/components/picture';
import { ACCOUNT_TYPES, hasModule } from '@/domain/roles';
import { useAccount, useOptionalBusiness, useOptionalViewer } from '@/hooks/business-context';
import type { PageEntry } from '@/client/page-entry';
import { useTranslate } from '@/hooks/use-translate';
import { businesses } from '@/resources/businesses';

export interface MenuLink {
  to: string;
  label: string;
  icon: ReactNode;
  Badge?: ComponentType;
}

export function useMenu(): { main: MenuLink[]; lower: MenuLink[]; currentPath?: string } {
  const { t } = useTranslation();
  const translate = useTranslate();
  const { pathname } = useLocation();
  const account = useAccount();
  const business = useOptionalBusiness();
  const viewer = useOptionalViewer();

  function linkTo({ path, label, icon, Badge }: PageEntry): MenuLink {
    return { to: path, label: translate([label]), icon: <NamedIcon name={icon} />, Badge };
  }

  const main = menuPages('main', viewer).map(linkTo);
  const picture = <Picture name={account.name} src={account.profile_picture_url} size={24} />;
  const lower = [
    ...menuPages('lower', viewer).map(linkTo),
    { to: '/profile', label: t('profile.title'), icon: picture },
  ];
  if (business && hasModule(business, businesses.page.module)) {
    const icon = <NamedIcon name={businesses.page.icon} />;
    lower.push({ to: `/business/${business.id}`, label: t('resources.businesses.one'), icon });
  }
  if (account.type === ACCOUNT_TYPES.independent && (!business || hasModule(business, 'general'))) {
    lower.push({ to: '/business', label: t('shell.changeBusiness'), icon: <SwapHoriz /> });
  }

  const [currentPath] = [...main, ...lower]
    .map(({ to }) => to)
    .filter((to) => `${pathname}/`.startsWith(`${to}/`))
    .sort((one, other) => other.length - one.length);
  return { main, lower, currentPath };
}
