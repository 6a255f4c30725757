import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import CategoryOutlined from '@mui/icons-material/CategoryOutlined';
import ChecklistOutlined from '@mui/icons-material/ChecklistOutlined';
import CreditCard from '@mui/icons-material/CreditCard';
import EventOutlined from '@mui/icons-material/EventOutlined';
import HubOutlined from '@mui/icons-material/HubOutlined';
import InsertChartOutlined from '@mui/icons-material/InsertChartOutlined';
import KeyOutlined from '@mui/icons-material/KeyOutlined';
import LocalGasStationOutlined from '@mui/icons-material/LocalGasStationOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import OilBarrelOutlined from '@mui/icons-material/OilBarrelOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import QrCode from '@mui/icons-material/QrCode';
import SpaceDashboardOutlined from '@mui/icons-material/SpaceDashboardOutlined';
import TireRepairOutlined from '@mui/icons-material/TireRepairOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import type { SvgIconProps } from '@mui/material/SvgIcon';
import type { ComponentType, ReactNode } from 'react';

const ICONS: Record<string, ComponentType<SvgIconProps>> = {
  business: BusinessOutlined,
  card: CreditCard,
  checklist: ChecklistOutlined,
  due: EventOutlined,
  fleet: HubOutlined,
  fuel: LocalGasStationOutlined,
  home: SpaceDashboardOutlined,
  import: UploadFileOutlined,
  key: KeyOutlined,
  oil: OilBarrelOutlined,
  people: PeopleOutlined,
  qr: QrCode,
  report: InsertChartOutlined,
  tire: TireRepairOutlined,
  truck: LocalShippingOutlined,
};

/** The icon that a declaration or a page names. An unknown name gets a neutral one. */
export function NamedIcon({ name = '', ...props }: SvgIconProps & { name?: string }): ReactNode {
  const Icon = ICONS[name] ?? CategoryOutlined;
  return <Icon {...props} />;
}
