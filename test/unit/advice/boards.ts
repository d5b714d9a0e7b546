/** Only the 5 of hearts, brought down to the 6 of clubs, lets the stock card in. */
export const ONLY_A_TAKE_BACK = `
Foundations: H-5 C-0 D-0 S-0
Talon: 4S
<AC> <3S> <6H> <8C> <TH> <QC> 6C
<AS> <3D> <6S> <8H> <TS> <QH> 9C
<AD> <4C> <6D> <8S> <TD> <QS> 9S
<2C> <4D> <7C> <8D> <JC> <QD> KH
<2S> <5C> <7H> <9H> <JH> KD
<2D> <5S> <7S> <9D> <JS> KS
<3C> <5D> <7D> <TC> <JD> KC`;

/** The 5 of hearts can go up once the 4 of spades has hopped to the other red 5. */
export const ONLY_A_PARTIAL_RUN = `
Foundations: H-4 C-0 D-0 S-0
Talon: JC
<AC> <3S> <6H> <8C> <TC> <QC> 5H 4S
<AS> <3D> <6S> <8H> <TH> <QH> 5D
<AD> <4C> <6D> <8S> <TS> <QS> 9S
<2C> <4D> <7C> <8D> <TD> <QD> KH
<2S> <5C> <7H> <9C> <JH> KD
<2D> <5S> <7S> <9H> <JS> KS
<3C> <6C> <7D> <9D> <JD> KC`;

/** The 8 of diamonds could be played, but lies under the top of the waste. */
export const ONLY_UNDER_THE_TOP = `
Foundations: H-2 C-0 D-0 S-0
Talon:
Waste: 8D JC
<AC> <3H> <5C> <7C> <9H> <JS> 6C
<AS> <3S> <5H> <7H> <9D> <JD> 9C
<AD> <3D> <5S> <7S> <TC> <QC> 9S
<2C> <4C> <5D> <7D> <TH> <QH> KH
<2S> <4H> <6H> <8C> <TS> <QS> KD
<2D> <4S> <6S> <8H> <TD> <QD> KS
<3C> <4D> <6D> <8S> <JH> KC`;
