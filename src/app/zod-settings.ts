// zod probes `eval`, which the content security policy forbids. It reads its settings from this global when it
// loads, so this is `z.config({ jitless: true })` without making the login page load zod.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
