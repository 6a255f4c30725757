import { plainText } from '@/domain/import/words';
import type { PageResult } from './result';

/** The pages whose name holds every word, case and accents aside. A name that starts with them comes first. */
export function matchPages(pages: PageResult[], typed: string): PageResult[] {
  const wanted = plainText(typed);
  const leads = ({ label }: PageResult): number => Number(plainText(label).startsWith(wanted));
  return pages
    .filter(({ label }) => wanted.split(' ').every((word) => plainText(label).includes(word)))
    .sort((one, other) => leads(other) - leads(one));
}
