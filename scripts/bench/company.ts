/** What the measurements need to know of a generated business. */
export interface Company {
  businessId: string;
  today: string;
  owner: Member;
  supervisors: Member[];
  drivers: (Member & { vehicleId: string })[];
  fleetId: string;
  /** Two vehicles whose histories have the lengths in `HISTORIES`. */
  shortHistoryId: string;
  longHistoryId: string;
}

export interface Member {
  userId: string;
  sessionId: string;
  token: string;
}

export const TIME_ZONE = 'America/Guayaquil';
export const HISTORIES = { short: 50, long: 5000 };
export const COMPANY_FILE = 'company.json';
