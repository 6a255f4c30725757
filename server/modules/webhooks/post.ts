import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import ipaddr from 'ipaddr.js';
import { useAgent as agentFor } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';

export const FAULTS = ['refused', 'redirected', 'privateAddress', 'timeout', 'unreachable'] as const;

/** All that is kept of an answer. Without a fault, it was delivered. */
export interface Outcome {
  status: number | null;
  fault: (typeof FAULTS)[number] | null;
}

interface Message {
  url: string;
  secret: string;
  id: string;
  body: string;
  sentAt: Date;
}

const TIME_LIMIT = 10_000;
const PUBLIC_IPV6 = ipaddr.parseCIDR('2000::/3');

class PrivateAddress extends Error {}

export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(PUBLIC_IPV6));
}

/** The agent asks about the very address that it connects to, so a name cannot resolve to another in between. */
const PUBLIC_ONLY = {
  // The library's own test would refuse the same addresses, with an error that cannot be told from any other.
  allowPrivateIPAddress: true,
  allowMetaIPAddress: true,
  filter(address: string): boolean {
    if (!isPublicAddress(address)) throw new PrivateAddress();
    return true;
  },
};

function outcomeOf(status: number): Outcome {
  if (status >= 200 && status < 300) return { status, fault: null };
  return { status, fault: status >= 300 && status < 400 ? 'redirected' : 'refused' };
}

/** One attempt. It follows no redirect, and reads nothing of the answer but its status. */
export function post(
  { url, secret, id, body, sentAt }: Message,
  { allowPrivate, signal }: { allowPrivate: boolean; signal: AbortSignal },
): Promise<Outcome> {
  const target = new URL(url);
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Tanqueo',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, sentAt, body),
  };
  return new Promise((resolve, reject) => {
    const agent = !allowPrivate && agentFor(target.href, PUBLIC_ONLY);
    const send = target.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = send(target, { method: 'POST', headers, agent, signal });
    const timer = setTimeout(() => end({ status: null, fault: 'timeout' }), TIME_LIMIT);
    function end(outcome: Outcome): void {
      clearTimeout(timer);
      request.destroy();
      resolve(outcome);
    }
    request.on('response', ({ statusCode = 0 }) => end(outcomeOf(statusCode)));
    request.on('error', (error) => {
      if (signal.aborted) reject(error);
      end({ status: null, fault: error instanceof PrivateAddress ? 'privateAddress' : 'unreachable' });
    });
    request.end(body);
  });
}
