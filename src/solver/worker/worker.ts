import { answer, type Reply, type Request } from './queries.ts';

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = ({ data }: MessageEvent<Request>) => {
  reply('started');
  reply({ answer: answer(data) });
};
