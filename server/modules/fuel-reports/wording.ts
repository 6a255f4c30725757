import type { TFunction } from 'i18next';
import type { FuelType } from '@/domain/fuel/fuel-types';
import type { Measures } from '@/domain/fuel/measures';
import { appliesTo, type MeasureName } from '@/domain/fuel/shown-measures';
import { DEFAULT_LANGUAGE, type Language } from '@/domain/preferences';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import type { Dimension } from '@/schema/field-types';
import { sheetUnits } from '@/schema/sheet-columns';
import type { ShownUnit } from '@/schema/shown-units';
import { preferencesOf } from '@server/platform/accounts/account';
import type { Session } from '@server/platform/accounts/sessions';
import type { Actor } from '@server/platform/actor';
import { translatorFor } from '@server/platform/translator';
import type { Subject } from './subject';

/** How a figure is written in a file. */
export interface Figure {
  label: string;
  unit: string;
  decimals: number;
}

/** The words of a file: in the caller's saved language, and the business's units. */
export interface Wording {
  language: Language;
  t: TFunction;
  /** In the order of a summary. */
  figures: Record<MeasureName, Figure & ShownUnit>;
  units: Record<Dimension, ShownUnit>;
  fuelName: (fuelType: FuelType | null) => string;
}

export function wordingFor({ actor, session }: { actor: Actor; session: Session }): Wording {
  const { language = DEFAULT_LANGUAGE } = preferencesOf(session.account);
  const t = translatorFor(language);
  const { currency, distanceUnit, volumeUnit } = actor.business;
  const { maximumFractionDigits: cents = 2 } = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
  }).resolvedOptions();
  const units = sheetUnits(actor.business);
  const figure = (name: MeasureName, unit: ShownUnit | string, decimals: number): Figure & ShownUnit => ({
    label: t(`dashboard.measures.${name}.label`),
    ...(typeof unit === 'string' ? { ...units.plain, unit } : unit),
    decimals,
  });

  return {
    language,
    t,
    units,
    fuelName: (fuelType) => t(fuelType ? `options.fuelType.${fuelType}` : 'reports.unknownFuel'),
    figures: {
      cost: figure('cost', currency, cents),
      fuelBought: figure('fuelBought', units.volume, 1),
      distance: figure('distance', units.distance, 0),
      economy: figure('economy', units.economy, 1),
      dailyCost: figure('dailyCost', currency, cents),
      costPerVolume: figure('costPerVolume', units.unitPrice, 3),
      costPerDistance: figure('costPerDistance', `${currency}/${distanceUnit}`, 3),
      costEfficiency: figure('costEfficiency', `${distanceUnit}/${currency}`, cents === 0 ? 4 : 2),
      fuelUsed: figure('fuelUsed', units.volume, 1),
      volumePerDistance: figure('volumePerDistance', `${volumeUnit}/${distanceUnit}`, 4),
      efficiency: figure('efficiency', '%', 1),
      savings: figure('savings', currency, cents),
      co2Kg: figure('co2Kg', 'kg CO₂', 0),
      refills: figure('refills', '', 0),
      logs: figure('logs', '', 0),
      vehicles: figure('vehicles', '', 0),
      hours: figure('hours', units.hours, 1),
      volumePerHour: figure('volumePerHour', units.volumePerHour, 2),
      costPerHour: figure('costPerHour', `${currency}/h`, cents),
      energyBought: figure('energyBought', units.energy, 1),
      energyEconomy: figure('energyEconomy', units.energyEconomy, 1),
      massBought: figure('massBought', units.mass, 1),
      massEconomy: figure('massEconomy', units.massEconomy, 1),
      additiveBought: figure('additiveBought', units.volume, 1),
      fuelLost: figure('fuelLost', units.volume, 1),
      lossCost: figure('lossCost', currency, cents),
    },
  };
}

/** The measures that a report with these totals has, in the order of a summary. */
export function measuresShown(totals: Measures, { figures }: Wording): MeasureName[] {
  return (Object.keys(figures) as MeasureName[]).filter((name) => appliesTo(totals, name));
}

export function headerOf({ label, unit }: Figure): string {
  return unit ? `${label} (${unit})` : label;
}

/** What the report covers, as names and values. A supervisor's says that it is not the whole business. */
export function coverageOf(subject: Subject, { t, fuelName }: Wording): [name: string, value: string][] {
  const { reader, filter, fleetLabel, vehicleLabel } = subject;
  const { role, name } = reader.actor;
  const isPartial = scopeFor(fuelLogs, role, 'read')?.kind !== 'business' && !fleetLabel;
  const parts: [string, string | undefined][] = [
    [t('reports.coverage.label'), isPartial ? t('reports.coverage.fleetsOf', { name }) : undefined],
    [t('fields.fleetId'), fleetLabel],
    [t('fields.vehicleId'), vehicleLabel],
    [t('reports.fuelType'), filter.fuelType && fuelName(filter.fuelType)],
  ];
  const named = parts.filter((part): part is [string, string] => part[1] !== undefined);
  return named.length > 0 ? named : [[t('reports.coverage.label'), t('reports.coverage.business')]];
}

export function fileNameOf(subject: Subject, { t, fuelName }: Wording): string[] {
  const { reader, filter, period, fleetLabel = '', vehicleLabel = '' } = subject;
  const fuel = filter.fuelType ? fuelName(filter.fuelType) : '';
  const about = `${vehicleLabel || fleetLabel} ${fuel}`.trim() || reader.actor.business.name;
  return [t('reports.fuelReport'), about, period.startDate, period.endDate];
}
