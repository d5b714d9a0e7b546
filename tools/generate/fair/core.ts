// The process that trains on one core. Its one argument is the seed.
import { trainee, type Round } from './trainee.ts';

const train = trainee(Number(process.argv[2]));

process.on('message', (round: Round) => {
  const outcome = train(round);
  const { user, system } = process.cpuUsage();
  process.send?.({ ...outcome, cpuSeconds: (user + system) / 1e6 });
});
