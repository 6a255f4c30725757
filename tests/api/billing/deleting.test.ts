import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbookRows } from '@tests/support/sheets';
import { startShop } from './shop';

const { customer } = await startShop();

test('before a deletion the owner is told of paid days and receipts, and the download holds them', async () => {
  const [other, buyer] = [await customer(), await customer()];
  const { base } = buyer;
  await other.buy('pro', 'monthly');
  expect(await buyer.api.get(`${base}/deletion`)).toMatchObject({ receipts: 0, paidTime: [] });
  await buyer.refusal(await buyer.pay('plus', 'monthly', 'decline'));
  await buyer.buy('plus', 'monthly');
  await buyer.goTo('2027-04-21');
  expect(await buyer.api.get(`${base}/deletion`)).toMatchObject({
    receipts: 1,
    paidTime: [{ plan: 'plus', lastDay: '2027-04-30', days: 10 }],
  });

  const files = unzipSync((await buyer.api.send('GET', `${base}/archive`)).bytes);
  const [paid, declined] = await buyer.payments();
  const receipt = `receipts/${paid.clientTransactionId}.pdf`;
  expect(Object.keys(files).filter((name) => name.startsWith('receipts/'))).toEqual([receipt]);
  expect(Buffer.from(files[receipt]).toString('latin1')).toMatch(
    new RegExp(`^%PDF.*${paid.clientTransactionId}`, 's'),
  );
  const lines = Buffer.from(files['data/payments.jsonl']).toString().trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([declined, paid]);
  expect(await workbookRows(Buffer.from(files['Payments.xlsx']))).toMatchObject([
    { Reference: declined.clientTransactionId },
    { Status: 'Paid', 'Amount (USD)': 9, Receipt: receipt },
  ]);
});
