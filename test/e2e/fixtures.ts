import { test as base, expect } from '@playwright/test';
import { serve } from '../support/server.ts';
import { Table } from '../support/table.ts';

export { expect };

/** Every test fails on an error in the console, which a policy violation is, or a request elsewhere. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** A pattern for the errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],

  cleanConsole: [
    async ({ context, expectedErrors }, use) => {
      const faults = [];
      context.on('weberror', (event) => faults.push(String(event.error()?.stack ?? event.error())));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => {
        const isOwn = /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url());
        if (!isOwn) faults.push(`A request left the origin: ${request.url()}`);
      });
      await use();
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],

  /** A route that no request takes, as after a file is renamed, leaves its test nothing to prove. */
  routesTaken: [
    async ({ context }, use) => {
      const untaken = new Set();
      function watch(owner) {
        const route = owner.route.bind(owner);
        owner.route = (pattern, handler) => {
          untaken.add(pattern);
          return route(pattern, (...parts) => (untaken.delete(pattern), handler(...parts)));
        };
      }
      watch(context);
      context.on('page', watch);
      await use();
      expect([...untaken], 'Routes that no request took').toEqual([]);
    },
    { auto: true },
  ],

  table: async ({ page, server }, use) => use(new Table(page, server.url)),
});
