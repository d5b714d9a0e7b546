import { parseBoard } from '../../src/engine/board-reader.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';

export const DEAL_1 = `Talon: TS 6C 3H TH 7D 5S 9C 4S 7C KC 4D 2D 5C AD 3S QS QC 4H 2S AC QH TC KS 6H
9D
<4C> AS
<QD> <TD> JC
<9S> <JS> <8S> 6D
<6S> <8H> <5H> <8D> JH
<3D> <3C> <8C> <7H> <9H> AH
<2H> <5D> <KD> <7S> <2C> <KH> JD`;

/** Six face down and King to Ace: the longest column there can be. */
export const LONGEST_COLUMN = `Talon: AH AD 2C 2S 3H 3D 4C 4S 5H 5D 6C 6S 7H 7D 8C 8S 9H 9D TC TS
:
<JH> JD
<QC> QS
<AC> <2D> KH
<3C> <4D> 5C
<6D> <7C> 8D
<9C> <TD> <JC> <QD> <KC> <KD> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS`;

/** Has a card or a place for each kind of move and of tap. */
export const MIXED = `Foundations: H-2 C-0 D-0 S-A
Talon: 4C 4D 4H 4S 5C 5D 5H 5S 6D 6H 6S 7C 7D 7S 8H 8D 9C 9D 9H 9S TC
Waste: TD TH 7H
<TS> <JC> 8S
<JD> <JH> 3H
<JS> <QC> <2C> 8C
<QD> <QH> <2D> AC
<QS> <KC> <KD> <AD> 3S
:
<KS> <2S> <3C> <3D> <6C> KH`;

export function board(text, rules = {}) {
  const position = parseBoard(text, { ...DEFAULT_RULES, ...rules });
  if (!position.ok) throw new Error(JSON.stringify(position.problem));
  return position.value;
}
