import { HOUR, localDate } from '@/domain/calendar';
import { readDocumentNumber } from '@/domain/matching/document-number';
import type { Bill, Fill } from '@/domain/matching/match';
import { toThousandths } from '@/domain/units';

const START = Date.parse('2024-03-01T00:00:00Z');

interface Said {
  hour?: number;
  amount?: number | null;
  total?: number;
  number?: string | null;
  mileage?: number | null;
}

type Given<Made> = Said & Partial<Omit<Made, keyof Said>>;

function purchase(id: string, { hour = 0, amount = 40, total = 50, number = null, mileage = null }: Said) {
  const at = START + hour * HOUR;
  return {
    ...{ id, from: at, to: at, localDate: localDate(at, 'UTC'), number: readDocumentNumber(number) },
    ...{ amount: amount && toThousandths(amount), total: toThousandths(total) },
    mileage: mileage && toThousandths(mileage),
  };
}

/** By default, 40 for 50 by card on the van, at the first hour of March 2024. */
export function fill(id: string, { hour, amount, total, number, mileage, ...rest }: Given<Fill> = {}): Fill {
  const said = purchase(id, { hour, amount, total, number, mileage });
  return { ...said, vehicleId: 'van', fuelType: null, paymentType: 'card', ...rest };
}

export function bill(id: string, { hour, amount, total, number, mileage, ...rest }: Given<Bill> = {}): Bill {
  return {
    ...purchase(id, { hour, amount, total, number, mileage }),
    ...{ vehicleId: 'van', fuelType: null, kind: 'fuel', byCard: true },
    ...{ isSettled: false, linkedLogId: null, unlinkedLogIds: [], acceptedFigures: null },
    ...rest,
  };
}
