import { isLocalDate, type LocalDate } from '../../engine/dates.ts';
import { fail, succeed } from '../../engine/problems.ts';
import { dailyDeal } from '../../solver/deals/daily.ts';
import { excerpt } from '../../text/problems.ts';
import type { Command } from '../command.ts';
import { JSON_FLAG, report, type Input } from '../report.ts';
import { localDate } from '../../platform/calendar.ts';

const readDate = (text: string): Input<LocalDate> => ({
  name: excerpt(text),
  outcome: isLocalDate(text) ? succeed(text) : fail('This is not a real date, written YYYY-MM-DD.'),
});

export const daily: Command = {
  usage: '[YYYY-MM-DD…] [--json]',
  summary: "Print the Daily deal's number, for today or for each date.",
  flags: JSON_FLAG,

  run(args, host) {
    const dates = args.operands.length > 0 ? args.operands : [localDate()];
    return report({ inputs: dates.map(readDate), total: dates.length }, args, host, (date) => {
      const deal = dailyDeal(date);
      return { json: { date, deal }, text: String(deal) };
    });
  },
};
