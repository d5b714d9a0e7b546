import { expect } from 'chai';
import { nextShow } from '../../src/features/themes/next-show.ts';
import { ownedOf, REWARDS } from '../../src/features/themes/rewards.ts';
import { ThemesPanel } from '../../src/features/themes/themes-panel.ts';
import { CHOICES, DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { SHOWS } from '../../src/table/celebration/shows.ts';

const owned = (chapters) => ['back', 'table', 'show'].flatMap((name) => ownedOf(name, chapters));

describe('the rewards', () => {
  it('leave free all that a release had', () => {
    expect(owned([])).to.include.members(['lattice', 'deco', 'waves', 'stars', 'bloom', 'tartan']);
    expect(owned([])).to.include.members(['green', 'blue', 'wine', 'slate', 'walnut', 'dusk']);
  });

  it('are one new thing for each of twelve chapters', () => {
    const chapters = REWARDS.map((_, at) => at + 1);
    expect(chapters).to.have.length(12);
    for (const chapter of chapters) expect(owned([chapter])).to.have.length(owned([]).length + 1);
    expect(owned(chapters)).to.deep.equal([...CHOICES.back, ...CHOICES.table, ...CHOICES.show]);
  });

  it('are choices in Themes once earned, and until then are listed with their chapters', async () => {
    const panel = document.body.appendChild(Object.assign(new ThemesPanel(), { chapters: [1] }));
    await panel.updateComplete;
    const texts = (selector) =>
      [...panel.shadowRoot.querySelectorAll(selector)].map((each) =>
        each.textContent.replace(/\s+/g, ' ').trim(),
      );
    expect(texts('label')).to.include('Honeybee').and.not.include('Lagoon');
    expect(texts('.locked li')).to.have.length(11).and.include('Lagoon Chapter 2');
    panel.remove();
  });
});

describe('the win’s shows', () => {
  it('are taken in turn, without those that are not earned', async () => {
    const shows = [];
    for (let win = 0; win < 6; win++) shows.push(nextShow(DEFAULT_SETTINGS, []));
    const { cascade, wheel, fireworks, peacock, ribbons } = SHOWS;
    expect(shows.slice(0, 5)).to.have.members([cascade, wheel, fireworks, peacock, ribbons]);
    expect(shows[5]).to.equal(shows[0]);
  });

  it('give way to one that is chosen', async () => {
    expect(nextShow({ ...DEFAULT_SETTINGS, show: 'heart' }, [])).to.equal(SHOWS.heart);
  });
});
