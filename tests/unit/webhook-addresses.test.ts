import { expect, test } from 'vitest';
import { isPublicAddress } from '@server/modules/webhooks/post';

test.each([
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.0.0.7', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
  ...['169.254.10.10', '100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...[
    '::',
    '::1',
    'fe80::1',
    'fd00::1',
    'ff02::1',
    '::ffff:10.0.0.7',
    '::a00:7',
    '64:ff9b::a00:7',
    '2002:a00:7::',
  ],
])('%s is not a public address', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['93.184.215.14', '172.32.0.1', '::ffff:93.184.215.14', '2a00:1450::1'])('%s is', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});
