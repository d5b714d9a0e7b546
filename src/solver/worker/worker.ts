import { answer } from './answer.ts';
import type { Reply, Request } from './questions.ts';

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = ({ data }: MessageEvent<Request>) => {
  reply('started');
  reply({ answer: answer(data) });
};
