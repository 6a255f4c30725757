import * as z from 'zod';
import { VEHICLE_FUELS } from '@/domain/fuel/fuel-types';
import { vehicles } from '@/resources/vehicles';
import { scopeFor } from '@/schema/access';
import { basicRowValidator, withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import { memberRoute, publicRoute } from '@server/platform/http/route';

const COMMON_BRANDS =
  `Audi,BMW,BYD,Changan,Chery,Chevrolet,Citroën,DAF,Dodge,Dongfeng,FAW,Fiat,Ford,Foton,Freightliner,
Fuso,Geely,GMC,Great Wall,Hino,Honda,Hyundai,International,Isuzu,Iveco,JAC,Jeep,Kenworth,Kia,Mack,MAN,Mazda,
Mercedes-Benz,Mitsubishi,Nissan,Opel,Peugeot,RAM,Renault,Scania,Sinotruk,Suzuki,Toyota,Volkswagen,Volvo,Yamaha`.split(
    /,\s*/,
  );

const brandsRoute = memberRoute({
  method: 'GET',
  path: '/vehicle/brands',
  summary: 'List common vehicle brands, and those that the business has typed',
  resource: vehicles.name,
  permits: (actor) => scopeFor(vehicles, actor.role, 'read') !== undefined,
  response: z.array(basicRowValidator),
  beside: withTotal,
  async handle(call) {
    const typed = await scopedRows(readerFor(call), vehicles)
      .select('brand')
      .distinct()
      .where('brand', 'is not', null)
      .execute();
    // Of two spellings, the common one is kept.
    const spellings = [...typed.map(({ brand }) => brand as string), ...COMMON_BRANDS];
    const brands = [...new Map(spellings.map((brand) => [brand.toLowerCase(), brand])).values()];
    const data = brands
      .sort((first, second) => first.localeCompare(second))
      .map((brand) => ({ id: brand, label: brand }));
    return { data, total: data.length };
  },
});

const fuelTypesRoute = publicRoute({
  method: 'GET',
  path: '/auth/fuel-type',
  summary: 'List the fuels that a vehicle can run on',
  response: z.array(z.object({ id: z.enum(VEHICLE_FUELS) })),
  beside: withTotal,
  handle: async () => ({ data: VEHICLE_FUELS.map((id) => ({ id })), total: VEHICLE_FUELS.length }),
});

const vehicleHooks = defineHooks(vehicles, {
  inBatches: true,
  beforeWrite(_work, { before, values }) {
    const { secondFuelType, secondTankCapacity, meter, meterUnit } = { ...before, ...values };
    if (!secondFuelType && secondTankCapacity) values.secondTankCapacity = null;
    if (meter !== 'distance' && meterUnit) values.meterUnit = null;
    if (before) return;
    values.initialMileage = values.mileage;
    values.initialFuelGaugePercent = values.fuelGaugePercent;
  },
});

export const serverModule = {
  routes: [fuelTypesRoute, brandsRoute],
  hooks: [vehicleHooks],
} satisfies ServerModule;
