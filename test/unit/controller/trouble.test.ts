import { expect, it } from 'vitest';
import { tellOfTrouble } from '../../../src/features/saving/trouble.ts';
import { openApp } from './app.ts';

function appWith(saver) {
  const app = openApp();
  tellOfTrouble({ controller: app.controller, saver });
  return app;
}

it('keeps word of a damaged game on show until it is dismissed, and says it once', () => {
  const saver = { trouble: 'damaged' };
  const app = appWith(saver);
  saver.onTrouble();
  expect(app.notice).toContain('kept aside');
  app.act('Dismiss');
  saver.onTrouble();
  expect(app.notice).toBeUndefined();
});

it('takes back word of a failure once storage works', () => {
  const saver = { trouble: 'failed', failure: 'full' };
  const app = appWith(saver);
  expect(app.notice).toContain('no room');
  saver.trouble = saver.failure = undefined;
  saver.onTrouble();
  expect(app.notice).toBeUndefined();
});
