import fc from 'fast-check';

fc.configureGlobal({ seed: 20_260_805, numRuns: 100 });

const realFetch = globalThis.fetch;
globalThis.fetch = (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== '127.0.0.1' && hostname !== 'localhost') {
    throw new Error(`Tests may reach only their own loopback servers, not ${hostname}.`);
  }
  return realFetch(input, init);
};
