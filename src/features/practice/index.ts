import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const PRACTISE: Action = {
  label: () => msg('Practise my mistakes'),
  run: async (services) => (await import('./practising.ts')).practise(services),
};

export const practice: Feature = { actions: [PRACTISE], later: () => import('./joining.ts') };
