export interface Fitting {
  brand: string;
  fittedOn: string;
  fittedMileage: number;
  removedOn: string | null;
  removedMileage: number | null;
}

/** A stretch, by the day and the reading at which it ends. */
interface Driven {
  localDate: string;
  mileage: number;
  stretchDistance: number;
}

/**
 * The dates decide, because a meter change breaks the order of readings. The readings only rule out a stretch that
 * was driven, in part or in whole, before the fitting or after the removal on one of those two days.
 */
function wasFitted(tire: Fitting, { localDate, mileage, stretchDistance }: Driven): boolean {
  const { fittedOn, fittedMileage, removedOn, removedMileage } = tire;
  if (localDate < fittedOn || localDate > (removedOn ?? localDate)) return false;
  const beganBefore =
    mileage - stretchDistance < fittedMileage && (mileage >= fittedMileage || localDate === fittedOn);
  const endedAfter = localDate === removedOn && mileage > (removedMileage ?? Infinity);
  return !beganBefore && !endedAfter;
}

/** The brands of the tires that were on for the whole of a stretch, as they are spelled, in order. */
export function brandsDriven(tires: readonly Fitting[], stretch: Driven): string[] {
  return [...new Set(tires.flatMap((tire) => (wasFitted(tire, stretch) ? tire.brand : [])))].sort();
}
